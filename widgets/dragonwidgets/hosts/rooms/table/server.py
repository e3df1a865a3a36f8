"""Start and stop a table, and carry each device's messages over a WebSocket."""

import asyncio
import json
import secrets
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from dragonlib._catalogue import find_game
from dragonlib.classroom.live.database import claim
from dragonlib.classroom.live.messages import read_code, read_message, read_token
from dragonlib.classroom.live.store import CODE_LENGTH, CODE_SIGNS
from dragonlib.engine import DragonError, Game
from dragonlib.engine.files import data_folder
from dragonwidgets.hosts.rooms import network
from dragonwidgets.hosts.rooms.network import EVERYWHERE, LARGEST_MESSAGE, LOOPBACK, PATIENCE, Listener
from dragonwidgets.hosts.rooms.throttle import Throttle
from dragonwidgets.hosts.rooms.web import Fixed, Handler, Refusal, application, static_routes
from dragonwidgets.ui.assets import script
from dragonwidgets.ui.cloud import cloud

from .page import code_page, table_page
from .panel import STATIC, DevicePanel
from .room import Room
from .store import Store

PLAYERS_PORT = 8879
MOST_DEVICES = 40
MOST_UNSENT = 100
MESSAGES = (60, 20)
"""How many a device may send at once, and then each second."""
TOO_FAST, FULL = 1008, 1013


class Door:
    """One listener's way in. Its secret is the table's code, or the host's key."""

    def __init__(self, room: Room, secret: str, hosting: bool) -> None:
        self.room, self.hosting, self._secret = room, hosting, secret
        self.messages, self.arrivals = Throttle(*MESSAGES), Throttle(60, 2)
        self.sockets: set[Socket] = set()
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
            self.write(table_page(title))
        else:
            self.set_status(404 if secret else 200)
            self.write(code_page(title, wrong=bool(secret)))


class Socket(WebSocketHandler, Handler):
    _panel: DevicePanel | None = None
    _unsent = 0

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
        door, room = self._door, self._door.room
        own = [each for each in door.sockets if each._token == self._token]
        seated = room.seating.seat_of(self._token) is not None
        if len(own) >= MOST_DEVICES // 4 or (len(door.sockets) >= MOST_DEVICES and not seated):
            self.close(FULL, "This table has no room for another screen.")
            return
        self.set_nodelay(True)
        self._panel = DevicePanel(room, self._token, door.hosting, self._send)
        door.sockets.add(self)
        room.devices.append(self._panel)
        room.show()

    def on_message(self, message: str | bytes) -> None:
        if not self._panel:
            return
        if not self._door.messages.allows(self._token):
            self.dismiss(TOO_FAST, "Too many messages.")
            return
        try:
            self._panel.receive(read_message(message.encode() if isinstance(message, str) else message), [])
        except DragonError as garbled:
            self._panel.complain(str(garbled))

    def _send(self, message: dict[str, Any]) -> None:
        if self._unsent >= MOST_UNSENT:  # it has stopped reading, and would fill our memory
            self.close(TOO_FAST, "Too far behind.")
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(message)).add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, writing: asyncio.Future[None]) -> None:
        self._unsent -= 1
        if not writing.cancelled():
            writing.exception()  # a device that has gone is no error

    def dismiss(self, code: int, reason: str) -> None:
        self.close(code, reason)
        self.on_close()

    def on_close(self) -> None:
        if panel := self._panel:
            self._panel = None
            self._door.sockets.remove(self)
            self._door.room.devices.remove(panel)
            panel.close()
            self._door.room.show()


def _listen(door: Door, listening: Any) -> Listener:
    scripts = {"panel": script().encode(), "table": (STATIC / "table.js").read_bytes()}
    routes = [
        *static_routes(Fixed),
        ("/static/table.css", Fixed, {"content": (STATIC / "table.css").read_bytes(), "suffix": "css"}),
        *((f"/static/{name}.js", Fixed, {"content": text, "suffix": "js"}) for name, text in scripts.items()),
        (r"/([^/.]+)/socket", Socket, {"door": door}),
        (r"/([^/.]*)/?", Page, {"door": door}),
    ]
    app = application(routes, websocket_max_message_size=LARGEST_MESSAGE, websocket_ping_interval=PATIENCE)
    listener = Listener(
        app, max_body_size=LARGEST_MESSAGE, idle_connection_timeout=PATIENCE, body_timeout=PATIENCE
    )
    listener.add_socket(listening)
    return listener


@asynccontextmanager
async def serving(game: Game, store: Store, port: int | None, share: bool) -> AsyncIterator[tuple[Room, str]]:
    """The room and the host's address. Both listen where they did last time, so open pages carry on."""
    if (lock := claim(store.path)) is None:
        raise DragonError(f"A table of {game.title} is already running. First press Ctrl+C where it runs.")
    with closing(lock):
        kept = store.read()
        port = port or kept.get("port", PLAYERS_PORT if port is None else 0)
        for_players = network.bind(EVERYWHERE if share else LOOPBACK, port)
        for_host = network.bind(LOOPBACK, kept.get("host_port", 0))
        port, host_port = for_players.getsockname()[1], for_host.getsockname()[1]
        code = kept.get("code") or "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
        key = kept.get("key") or secrets.token_urlsafe(16)
        store.write(port=port, host_port=host_port, code=code, key=key)
        address = next((each.ip for each in network.addresses()), LOOPBACK) if share else LOOPBACK
        room = Room(game, store, f"http://{address}:{port}/{code}", code)
        doors = Door(room, code, hosting=False), Door(room, key, hosting=True)
        listeners = _listen(doors[0], for_players), _listen(doors[1], for_host)
        try:
            yield room, f"http://{LOOPBACK}:{host_port}/{key}"
        finally:
            for door, listener in zip(doors, listeners, strict=True):
                listener.stop()
                for socket in list(door.sockets):
                    socket.dismiss(1001, "The table has stopped.")
                await listener.close_all_connections()


async def _run(game: Game, port: int | None, share: bool, open_browser: bool) -> None:
    with closing(Store(data_folder() / f"table-{game.key}.sqlite")) as store:
        async with serving(game, store, port, share) as (room, host_link):
            print(f"Host's screen: {host_link}\nPlayers' page: {room.link}")
            if not share:
                print("Only this computer can join. For friends' phones, add --share.")
            elif LOOPBACK in room.link:
                print("This computer is on no network, so no phone can reach it. Join one, and start again.")
            else:
                print("Nothing is encrypted, so use a network that you trust.")
            print("Press Ctrl+C to stop.", flush=True)
            if open_browser:  # on a thread, since a browser in the terminal would not return
                threading.Thread(target=webbrowser.open, args=(host_link,), daemon=True).start()
            await asyncio.Event().wait()


def host(game: str, port: int | None, share: bool, open_browser: bool) -> None:
    """Run a table until Ctrl+C. `port` is the players'; without one, the last that was used."""
    rules = find_game(game)
    if service := cloud():
        raise DragonError(f"Phones cannot reach a table on {service}. Run this on your own computer.")
    network.allow_many_connections()
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(rules, port, share, open_browser))
    print("The table is saved. Run the same command to carry on.")
