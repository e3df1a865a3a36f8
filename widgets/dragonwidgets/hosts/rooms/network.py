"""Where a room can be reached. Nothing here sends a packet."""

import socket
from collections import Counter
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Any, NamedTuple

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from dragonlib.engine import DragonError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
MOST_CONNECTIONS = 400  # Windows can watch 512 sockets
LARGEST_MESSAGE = 32 * 1024
PATIENCE = 10  # seconds for a request's head, and again for its body
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "vir", "vm", "wg")


class Address(NamedTuple):
    ip: str
    interface: str


def addresses() -> list[Address]:
    """This computer's addresses on its networks, the likeliest to be the room's first."""
    import psutil

    up = {interface for interface, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Address(each.address, interface)
        for interface, bound in psutil.net_if_addrs().items()
        for each in bound
        if interface in up and each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    ip = IPv4Address(address.ip)
    return ip.is_link_local, address.interface.lower().startswith(_VIRTUAL), not ip.is_private


def bind(address: str, port: int) -> socket.socket:
    """Listen on `port`, or on any free one if that is taken."""
    if not 0 <= port <= 65535:
        raise DragonError(f"There is no port {port}. Choose one from 1024 to 65535.")
    with suppress(OSError):
        return bind_sockets(port, address, backlog=1024)[0]
    try:
        return bind_sockets(0, address, backlog=1024)[0]
    except OSError as cause:
        raise DragonError(f"Cannot listen on {address}: {cause.strerror}.") from None


def allow_many_connections() -> None:
    """macOS starts a program with room for only 256 open files."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 4 * MOST_CONNECTIONS:
            resource.setrlimit(resource.RLIMIT_NOFILE, (4 * MOST_CONNECTIONS, hard))


class Listener(HTTPServer):
    """A server that a caller cannot fill up by opening connections and saying nothing."""

    @classmethod
    def serving(cls, application: Application, listening: socket.socket) -> "Listener":
        listener = cls(
            application,
            no_keep_alive=application.settings.get("no_keep_alive", False),
            max_body_size=LARGEST_MESSAGE,
            idle_connection_timeout=PATIENCE,
            body_timeout=PATIENCE,
        )
        listener.add_socket(listening)
        return listener

    def initialize(self, *args: Any, **kwargs: Any) -> None:
        super().initialize(*args, **kwargs)
        self._callers: dict[IOStream, str] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._callers = {each: ip for each, ip in self._callers.items() if not each.closed()}
        if len(self._callers) >= MOST_CONNECTIONS:
            [(greediest, _)] = Counter(self._callers.values()).most_common(1)
            next(each for each, ip in self._callers.items() if ip == greediest).close()
        self._callers[stream] = address[0]
        super().handle_stream(stream, address)

    def hang_up(self) -> None:
        """Stop listening, and end every connection. `close_all_connections` alone leaves WebSockets open."""
        self.stop()
        for stream in self._callers:
            stream.close()

    async def shut(self) -> None:
        self.hang_up()
        await self.close_all_connections()
