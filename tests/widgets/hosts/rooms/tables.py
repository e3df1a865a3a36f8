"""A table on loopback, and devices that record all that they are sent."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, closing, suppress
from functools import wraps

from tornado.websocket import WebSocketClosedError, websocket_connect

from dragonlib._catalogue import find_game
from dragonwidgets.hosts.rooms.table.server import serving
from dragonwidgets.hosts.rooms.table.store import Store
from tests.loops import run_alone

SEED = 2**127 + 20240229


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        run_alone(test(*args, **kwargs))

    return run


def asked(room, players):
    return next((player for player in players if room.play.question(player.seat)), None)


def sensible(room, player, rng):
    bot, play = room.game.bots[room.seating.bots[1]], room.play
    question = play.question(player.seat)
    one = len(question.options) == 1
    if play.window:
        question = play.window.prompts[player.seat]
    elif one:
        return question.options[0].id
    choice = bot.decide(play.run.table.view(player.seat), question, rng)
    return getattr(choice, "id", choice)


async def step(room, players, rng):
    """Somebody moves, or the time runs out."""
    player = asked(room, players)
    if player and room.play.question(player.seat).find(choice := sensible(room, player, rng)):
        await player.do("option", choice)
        assert not player.panel.problem
    else:
        room._tick(room.play)


def hands(room):
    table = room.play.run.table
    return [player.hand for player in table.players] if room.game.key == "inn" else table.hands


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
        with suppress(WebSocketClosedError):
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
