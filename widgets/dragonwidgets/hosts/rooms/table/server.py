"""Start and stop a table, and say who may come in."""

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
from dragonwidgets.hosts.rooms.panel import TOO_FAST, PanelSocket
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
FULL = 1013


class Door:
    """One listener's way in. Its secret is the table's code, or the host's key."""

    def __init__(self, room: Room, secret: str, hosting: bool) -> None:
        self.room, self.hosting, self._secret = room, hosting, secret
        self.messages, self.arrivals = Throttle(*MESSAGES), Throttle(60, 2)
        self._guesses = Throttle(10, 0.2)

    def admits(self, given: str, caller: str) -> bool:
        if self._guesses.spent(caller):
            raise Refusal(429, "Too many wrong codes. Wait a moment, and try again.")
        if secrets.compare_digest(
            (given if self.hosting else read_code(given)).encode(), self._secret.encode()
        ):
            return True
        self._guesses.allows(caller)
        return False


class Page(Handler):
    def initialize(self, door: Door) -> None:
        self._door = door

    def get(self, secret: str) -> None:
        title = self._door.room.game.title
        if secret and self._door.admits(secret, str(self.request.remote_ip)):
            self.write(panel_page(title, "The table is out of reach. Trying again…"))
        else:
            self.set_status(404 if secret else 200)
            self.write(code_page(title, wrong=bool(secret)))


class Socket(PanelSocket):
    def initialize(self, door: Door) -> None:
        self._door = door

    def prepare(self) -> None:
        caller = str(self.request.remote_ip)
        if not self._door.arrivals.allows(caller):
            raise Refusal(429, "Too many connections. Wait a moment.")
        if not self._door.admits(self.path_args[0], caller):
            raise Refusal(404, "That is not this table's code.")
        self._token = read_token(self.get_query_argument("token", None))

    def open(self, *args: str, **kwargs: str) -> None:
        room, hosting = self._door.room, self._door.hosting
        own = [each for each in room.devices if each.token == self._token]
        expected = hosting or room.seating.seat_of(self._token) is not None
        if len(own) >= MOST_DEVICES // 4 or (len(room.devices) >= MOST_DEVICES and not expected):
            self.close(FULL, "This table has no room for another screen.")
        else:
            self.panel = DevicePanel(room, self._token, hosting, self.send)

    def on_message(self, message: str | bytes) -> None:
        if self._door.messages.allows(self._token):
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


def host(game: str, port: int | None, share: bool, open_browser: bool) -> None:
    """Run a table until Ctrl+C."""
    rules = find_game(game)

    async def play() -> None:
        with closing(Store(data_folder() / f"table-{rules.key}.sqlite")) as store:
            async with serving(rules, store, port, share) as room:
                await room.venue.stay_open(room.code, {}, open_browser)

    run(TABLE, play)
