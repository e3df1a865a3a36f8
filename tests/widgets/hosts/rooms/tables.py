"""A table on loopback, and devices that record all that they are sent."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, closing

from tornado.websocket import websocket_connect

from dragonlib._catalogue import find_game
from dragonwidgets.hosts.rooms.table.server import serving
from dragonwidgets.hosts.rooms.table.store import Store


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


class Device:
    def __init__(self, room, link, token=None):
        self.room, self.link, self.token = room, link, token or secrets.token_hex(16)
        self.received, self.drawing, self.draws, self.closed = [], {}, 0, False

    async def connect(self):
        address = f"{self.link.replace('http', 'ws', 1)}/socket?token={self.token}"
        self.socket = await websocket_connect(address, on_message_callback=self._hear)
        await self.send({"kind": "hello"})
        return self

    def _hear(self, text):
        if text is None:
            self.closed = True
            return
        self.received.append(text)
        message = json.loads(text)
        assert message["kind"] != "fault"
        if message["kind"] == "draw":
            self.drawing, self.draws = message, self.draws + 1

    @property
    def html(self):
        return self.drawing["html"]

    @property
    def panel(self):
        return next(panel for panel in self.room.devices if panel.token == self.token)

    @property
    def seat(self):
        return self.room.seating.seat_of(self.token)

    async def caught_up(self):
        await until(lambda: self.html == self.panel.shown["html"])

    async def send(self, message):
        if self.drawing:
            await self.caught_up()
        draws = self.draws
        await self.socket.write_message(json.dumps(message))
        await until(lambda: self.draws > draws or self.closed)

    async def do(self, name, value="", /, stamp=None, **form):
        stamp = stamp or (self.room.play.stamps[self.seat] if self.room.play else "")
        await self.send({"do": name, "value": value, "stamp": stamp, "form": form})

    async def start(self):
        """With the house rules as they stand, which the host's form would send."""
        await self.do("new")


@asynccontextmanager
async def table(folder, game, names=("Ada", "Bo", "Cy"), start=True):
    """The room, the host, and a seated device for each name."""
    with closing(Store(folder / "table.sqlite")) as store:
        async with serving(find_game(game), store, 0, share=False) as room:
            host = await Device(room, room.venue.leaders_link.rstrip("/")).connect()
            players = [await Device(room, room.link).connect() for _ in names]
            for player, name in zip(players, names, strict=True):
                await player.do("sit", name=name)
            if start:
                await host.start()
            yield room, host, players
