"""The rooms that are opened from the tavern's pages. They run in its event loop, and so end with it."""

import asyncio
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler

from dragonlib import DragonError
from dragonlib._catalogue import find_game
from dragonwidgets.hosts.rooms.host import AlreadyOpenError
from dragonwidgets.teaching.course import current_course

if TYPE_CHECKING:
    from dragonwidgets.hosts.rooms.live_class.room import Room


class Rooms(AsyncExitStack):
    """One class, and a table for each game. Opening one gives the address of its leader's screen.

    `port` is the guests', as for the commands. A room's code is imported when it is first wanted.
    """

    def __init__(self, port: int | None) -> None:
        super().__init__()
        self._port, self._one_at_a_time = port, asyncio.Lock()
        self._tables: dict[str, str] = {}
        self._class: Room | None = None

    async def open(self, kind: str, name: str) -> str:
        async with self._one_at_a_time, AsyncExitStack() as opening:
            try:
                link = await (self._open_table if kind == "table" else self._open_class)(name, opening)
            except AlreadyOpenError as elsewhere:
                return elsewhere.link
            self.push_async_exit(opening.pop_all())
            return link

    async def _open_table(self, name: str, stack: AsyncExitStack) -> str:
        from dragonwidgets.hosts.rooms.table.server import kept_table, serving

        game = find_game(name)
        if game.key not in self._tables:
            store = stack.enter_context(kept_table(game))
            room = await stack.enter_async_context(serving(game, store, self._port, share=False))
            self._tables[game.key] = room.venue.leaders_link
        return self._tables[game.key]

    async def _open_class(self, name: str, stack: AsyncExitStack) -> str:
        from dragonwidgets.hosts.rooms.live_class.server import kept_classes, serving

        lesson = current_course().lesson(name) if name else None
        if self._class:
            self._class.turn_to(lesson)
        else:
            store = stack.enter_context(kept_classes())
            self._class = await stack.enter_async_context(serving(store, self._port, False, lesson))
            print(self._class.opening(), flush=True)
        return self._class.venue.leaders_link


class RoomHandler(BaseVoilaHandler):  # type: ignore[misc]
    """Answers a press on "Play with friends" or "Teach it live"."""

    async def post(self, kind: str, name: str) -> None:
        # A browser names the page that sent a form. Jupyter's own check lets in a request that names none.
        if self.request.headers.get("Origin") != f"http://{self.request.host}":
            raise HTTPError(403)
        try:
            self.redirect(await self.settings["rooms"].open(kind, name), status=303)
        except DragonError as fault:
            self.set_status(400)
            self.finish(self.render_template("error.html", own=(f"The {kind} did not open", str(fault))))
