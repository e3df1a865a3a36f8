"""Opening a room of any kind: one listener for its guests, and one on loopback for whoever leads it."""

import asyncio
import secrets
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tornado.ioloop import PeriodicCallback
from tornado.web import Application

from dragonlib.engine import DragonError
from dragonlib.engine.sqlite import claim, explained
from dragonwidgets.ui.cloud import cloud

from .network import EVERYWHERE, LOOPBACK, Address, Listener, addresses, allow_many_connections, bind

LOOK_FOR_NETWORKS_MS = 5000  # the computer may join the Wi-Fi later
LET_IN = "Let other devices in"


class Settings(Protocol):
    """A room's file, as far as the host uses it."""

    path: Path

    def setting(self, name: str) -> str | None: ...

    def remember(self, name: str, value: str) -> None: ...


@dataclass(frozen=True)
class Kind:
    """What a kind of room is called, and where it listens until it has a place to remember."""

    name: str
    guests: str
    """Such as "pupils'". This and `leader` also name the settings that are stored."""
    leader: str
    guests_port: int
    leaders_port: int
    otherwise: str
    """What to do where no phone can reach this computer."""
    afterwards: str = "Run the same command to carry on."

    def leaders_link(self, settings: Settings) -> str:
        port, key = (settings.setting(f"{self.leader} {what}") for what in ("port", "key"))
        return f"http://{LOOPBACK}:{port}/{key}/"


class AlreadyOpenError(DragonError):
    """Another process has this room, and `link` leads to its leader's screen."""

    def __init__(self, kind: Kind, link: str) -> None:
        super().__init__(
            f"A {kind.name} is already running. Its screen is at {link}\n"
            "To start again, first press Ctrl+C where it runs."
        )
        self.link = link


class Venue:
    """Where a room is found. It is where it was last time, so that open pages carry on after a restart."""

    def __init__(self, kind: Kind, settings: Settings, port: int | None, shared: bool) -> None:
        self.kind, self.shared, self._settings = kind, shared, settings
        self.addresses: list[Address] = []
        self.listeners: list[Listener] = []
        self._sockets: list[socket.socket] = []
        self._expected = port or int(settings.setting(f"{kind.guests} port") or 0)
        usual = kind.guests_port if port is None else 0
        self.port = self._bind(kind.guests, EVERYWHERE if shared else LOOPBACK, self._expected or usual)
        leaders = int(settings.setting(f"{kind.leader} port") or (kind.leaders_port if port != 0 else 0))
        self.leaders_port = self._bind(kind.leader, LOOPBACK, 0 if leaders == self.port else leaders)
        self.key = settings.setting(f"{kind.leader} key") or secrets.token_urlsafe(16)
        settings.remember(f"{kind.leader} key", self.key)
        self.look_for_networks()

    def _bind(self, whose: str, address: str, port: int) -> int:
        self._sockets.append(bind(address, port))
        port = int(self._sockets[-1].getsockname()[1])
        self._settings.remember(f"{whose} port", str(port))
        return port

    def look_for_networks(self) -> None:
        self.addresses = addresses() if self.shared else []

    def share(self, shared: bool) -> None:
        """Begin or cease to listen for guests on the network. The port stays, so open pages come back."""
        if shared != self.shared:
            self.listeners[0].hang_up()
            self.port = self._bind(self.kind.guests, EVERYWHERE if shared else LOOPBACK, self.port)
            self.listeners[0] = Listener.serving(self._for_guests, self._sockets[-1])
            self.shared = shared
            self.look_for_networks()

    @property
    def address(self) -> str:
        """The one that the leader chose, while the computer still has it; else the likeliest."""
        ips, chosen = [address.ip for address in self.addresses], self._settings.setting("address")
        return chosen if chosen and chosen in ips else next(iter(ips), LOOPBACK)

    def choose_address(self, ip: str) -> None:
        if ip not in [address.ip for address in self.addresses]:
            raise DragonError("This computer is no longer on that network. Choose another from the list.")
        self._settings.remember("address", ip)

    def link(self, code: str) -> str:
        return f"http://{self.address}:{self.port}/{code}"

    @property
    def leaders_link(self) -> str:
        return self.kind.leaders_link(self._settings)

    def serve(self, for_guests: Application, for_leader: Application) -> None:
        self._for_guests = for_guests
        self.listeners = list(map(Listener.serving, (for_guests, for_leader), self._sockets))

    async def close(self) -> None:
        for listener in self.listeners:
            await listener.shut()
        for listening in self._sockets:
            listening.close()

    async def stay_open(self, code: str, facts: Mapping[str, str], open_browser: bool) -> None:
        print(self._welcome(code, facts), flush=True)
        if open_browser:  # on a thread, since a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=(self.leaders_link,), daemon=True).start()
        await asyncio.Event().wait()

    def _welcome(self, code: str, facts: Mapping[str, str]) -> str:
        kind = self.kind
        places = {f"{kind.leader} screen": self.leaders_link, f"{kind.guests} page": self.link(code), **facts}
        width = max(map(len, places)) + 1
        lines = [f"{name.capitalize() + ':':{width}} {value}" for name, value in places.items()]
        if self._expected not in (0, self.port):
            lines.append(f"Port {self._expected} is not free, so phones must use this new address.")
        if not self.shared:
            lines.append(f"Only this computer can join. Press “{LET_IN}” on the screen, or add --share.")
        elif not self.addresses:
            lines.append(f"This computer is on no network, so no phone can reach it. {kind.otherwise}")
        else:
            lines.append("Nothing is encrypted, so use a network that you trust.")
        return "\n".join([*lines, "Press Ctrl+C to stop."])


@asynccontextmanager
async def opened(kind: Kind, settings: Settings, port: int | None, share: bool) -> AsyncIterator[Venue]:
    """`port` is the guests'. Without one it is the last that was used, and at first the kind's usual one."""
    async with AsyncExitStack() as stack:
        stack.enter_context(explained(settings.path, f"the {kind.name}"))
        if (lock := claim(settings.path)) is None:
            raise AlreadyOpenError(kind, kind.leaders_link(settings))
        stack.enter_context(closing(lock))
        venue = Venue(kind, settings, port, share)
        stack.push_async_callback(venue.close)
        looking = PeriodicCallback(venue.look_for_networks, LOOK_FOR_NETWORKS_MS)
        looking.start()
        stack.callback(looking.stop)
        yield venue


def run(kind: Kind, room: Callable[[], Coroutine[None, None, None]]) -> None:
    """Run a room until Ctrl+C. One that cannot save as it closes raises, so is never said to be saved."""
    if service := cloud():
        raise DragonError(
            f"A {kind.name} cannot run on {service}, because phones cannot reach this machine. "
            f"Run the command on your own computer with --share, or do without. {kind.otherwise}"
        )
    allow_many_connections()
    with suppress(KeyboardInterrupt):
        asyncio.run(room())
    print(f"The {kind.name} is saved. {kind.afterwards}")
