"""Start and stop a table, and say who may come in."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from tornado.web import Application

from dragonlib._catalogue import find_game
from dragonlib.classroom.live.messages import read_code, read_token
from dragonlib.engine import Game
from dragonlib.engine.files import data_folder
from dragonwidgets.hosts.rooms.host import Kind, opened, run
from dragonwidgets.hosts.rooms.page import panel_page
from dragonwidgets.hosts.rooms.panel import GONE, TOO_FAST, PanelSocket
from dragonwidgets.hosts.rooms.throttle import Throttle
from dragonwidgets.hosts.rooms.web import Fixed, Handler, Refusal, application, static_routes

from .lobby import STYLE, code_page
from .panel import DevicePanel
from .room import Room
from .store import Store

TABLE = Kind("table", "players'", "host's", 8879, 0, "Each game's own page lets friends share one screen.")
MOST_DEVICES = 40
MESSAGES = (60, 20)
"""How many a device may send at once, and then each second."""
HOLD = 1.0
"""Seconds that every code waits, from an address that has sent too many wrong ones."""
PING = 6
"""Seconds between the pings by which a phone is found to be away."""
FULL = 1013


class Door:
    """One listener's way in. Its secret is the table's code, or the host's key."""

    def __init__(self, room: Room, secret: str, hosting: bool) -> None:
        self.room, self.hosting, self._secret = room, hosting, secret
        self.messages, self.arrivals = Throttle(*MESSAGES), Throttle(60, 2)
        self._guesses, self._held = Throttle(10, 0.2), Throttle(30, 10)

    async def admits(self, given: str, caller: str) -> bool:
        """A whole house may share one address, so its wrong codes slow it down and do not shut it out."""
        if self._guesses.spent(caller):
            if not self._held.allows(caller):
                raise Refusal(429, "Too many wrong codes. Wait a moment, and try again.")
            await asyncio.sleep(HOLD)  # the right code too, or a guesser would learn from the speed
        if secrets.compare_digest(
            (given if self.hosting else read_code(given)).encode(), self._secret.encode()
        ):
            return True
        self._guesses.allows(caller)
        return False


class Page(Handler):
    def initialize(self, door: Door) -> None:
        self._door = door

    async def get(self, secret: str) -> None:
        title = self._door.room.game.title
        try:
            if secret and not await self._door.admits(secret, str(self.request.remote_ip)):
                raise Refusal(404, "That is not this table's code. Look at the host's screen.")
        except Refusal as refusal:
            self.set_status(refusal.status_code)
            self.write(code_page(title, refusal.words))
        else:
            lost = "The table is out of reach. Trying again…"
            self.write(panel_page(title, lost) if secret else code_page(title, ""))


class Socket(PanelSocket):
    def initialize(self, door: Door) -> None:
        self._door = door

    @property
    def ping_interval(self) -> float:
        return PING

    async def prepare(self) -> None:
        caller = str(self.request.remote_ip)
        self._admitted = await self._door.admits(self.path_args[0], caller)
        if self._admitted and not self._door.arrivals.allows(caller):
            raise Refusal(429, "Too many connections. Wait a moment.")
        self._token = read_token(self.get_query_argument("token", None))

    def open(self, *args: str, **kwargs: str) -> None:
        """A page can read why a socket closed, but not why one was refused."""
        room, hosting = self._door.room, self._door.hosting
        own = [each for each in room.devices if each.token == self._token]
        expected = hosting or room.seating.seat_of(self._token) is not None
        if not self._admitted:
            self.close(GONE, "That table has closed.")
        elif len(own) >= MOST_DEVICES // 4 or (len(room.devices) >= MOST_DEVICES and not expected):
            self.close(FULL, "This table has no room for another screen.")
        else:
            self.panel = DevicePanel(room, self._token, hosting, self.send)

    def on_message(self, message: str | bytes) -> None:
        if not self.panel or self._door.messages.allows(self._token):
            super().on_message(message)
        else:
            self.close(TOO_FAST, "Too many messages.")
            self.on_close()


def _app(door: Door) -> Application:
    return application(
        [
            *static_routes(Fixed, STYLE, panel=True),
            (r"/([^/.]+)/socket", Socket, {"door": door}),
            (r"/([^/.]*)/?", Page, {"door": door}),
        ]
    )


@asynccontextmanager
async def serving(game: Game, store: Store, port: int | None, share: bool) -> AsyncIterator[Room]:
    async with opened(TABLE, store, port, share) as venue:
        room = Room(game, store, venue)
        venue.serve(_app(Door(room, room.code, hosting=False)), _app(Door(room, venue.key, hosting=True)))
        with closing(room):
            yield room


def kept_table(game: Game) -> closing[Store]:
    return closing(Store(data_folder() / f"table-{game.key}.sqlite"))


def host(game: str, port: int | None, share: bool, open_browser: bool) -> None:
    """Run a table until Ctrl+C."""
    rules = find_game(game)

    async def play() -> None:
        with kept_table(rules) as store:
            async with serving(rules, store, port, share) as room:
                await room.venue.stay_open(room.code, {}, open_browser)

    run(TABLE, play)
