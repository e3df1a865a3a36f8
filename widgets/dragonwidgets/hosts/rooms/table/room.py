"""A table as a whole: its seating, its game, its clock, and the devices that are told of each change."""

import asyncio
import logging
import sqlite3
from typing import Protocol

from dragonlib._catalogue import find_game
from dragonlib.classroom.live.store import new_code
from dragonlib.engine import Game, SetupError
from dragonlib.engine.record import open_record
from dragonwidgets.hosts.rooms.host import Venue

from .play import Play
from .seating import PACES, Seating
from .store import Store


class Device(Protocol):
    token: str

    def refresh(self) -> None: ...


class Room:
    def __init__(self, game: Game, store: Store, venue: Venue) -> None:
        self.game, self.venue, self._store = game, venue, store
        self.code = store.setting("code") or new_code()
        store.remember("code", self.code)
        self.devices: list[Device] = []
        self.unsaved = ""  # why saving fails, if it does
        self._timer: asyncio.TimerHandle | None = None
        self._step: tuple[Play, int] | None = None
        self._step_began = 0.0
        kept = store.read()
        self.seating = Seating.restored(game, kept["seating"]) if "seating" in kept else Seating.usual(game)
        self.play: Play | None = None
        if record := kept.get("record"):
            opened = open_record(record.encode(), find_game)
            self.play = Play(opened.run, self.seating.drivers)
            if opened.divergence:  # an upgrade changed the rules in mid-game
                logging.getLogger(__name__).warning(opened.divergence.notice)

    @property
    def link(self) -> str:
        return self.venue.link(self.code)

    def close(self) -> None:
        """With no device to play for, the clock stops."""
        self.devices.clear()
        self.show()

    def is_away(self, seat: int) -> bool:
        token = self.seating.holders[seat]
        return token is not None and all(device.token != token for device in self.devices)

    def start(self) -> None:
        if self.play and not self.play.run.result:
            raise SetupError("A game is being played. End it first.")
        self.play = Play(self.seating.deal(), self.seating.drivers)

    def changed(self, by: Device | None = None) -> None:
        """Save, and only then show, so that nobody sees a move that a kill could lose."""
        try:
            self._store.write(seating=self.seating.kept(), record=self.play and self.play.record())
            self.unsaved = ""
        except sqlite3.Error as cause:
            logging.getLogger(__name__).error("Cannot save the table: %s", cause)
            self.unsaved = f"The host's computer cannot save this game ({cause}). Play can go on."
        self.show(by)

    def show(self, but: Device | None = None) -> None:
        self._set_timer()
        for device in list(self.devices):
            if device is not but:
                device.refresh()

    def _set_timer(self) -> None:
        """The clock stands while every player is away, as after a restart."""
        if self._timer:
            self._timer.cancel()
        play, loop = self.play, asyncio.get_running_loop()
        if not play or not self.devices or (play.people and all(map(self.is_away, play.people))):
            self._step = None
            return
        if self._step != (play, play.steps):
            self._step, self._step_began = (play, play.steps), loop.time()
        if (beats := play.beats) is not None:
            self._timer = loop.call_at(self._step_began + beats * PACES[self.seating.pace], self._tick, play)

    def _tick(self, play: Play) -> None:
        play.tick()
        self.changed()
