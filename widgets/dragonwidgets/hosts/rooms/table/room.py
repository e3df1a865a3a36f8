"""A table as a whole: its seating, its game, its clock, and the devices that are told of each change."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from dragonlib._catalogue import find_game
from dragonlib.classroom.live.store import new_code
from dragonlib.engine import DragonError, Game, SetupError
from dragonlib.engine.record import open_record
from dragonlib.engine.review import Review
from dragonwidgets.hosts.rooms.host import Venue
from dragonwidgets.playing.review import work_on

from .play import Play
from .seating import PACES, Seating
from .store import Store

REMATCH_BEATS = 8
_REVIEWER = ThreadPoolExecutor(1)
"""Reviews take seconds, so they take turns off the loop that serves everyone."""
_log = logging.getLogger(__name__)


class Device(Protocol):
    token: str
    hosting: bool

    def refresh(self) -> None: ...


class Room:
    def __init__(self, game: Game, store: Store, venue: Venue) -> None:
        self.game, self.venue, self._store = game, venue, store
        self.code = store.setting("code") or new_code()
        store.remember("code", self.code)
        self.devices: list[Device] = []
        self.unsaved = ""  # why saving fails, if it does
        self.play: Play | None = None
        self.rematch = False
        """Whether the clock is running down to a new deal."""
        self.reviews: dict[int, Review] = {}
        """Of the game that has just ended, by seat."""
        self._reviewing: list[asyncio.Task[None]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._step: tuple[Play, int, bool] | None = None
        self._step_began = 0.0
        with store.restoring():
            kept = store.read()
            self.seating = (
                Seating.restored(game, kept["seating"]) if "seating" in kept else Seating.usual(game)
            )
            if record := kept.get("record"):
                self._resume(record)

    def _resume(self, record: str) -> None:
        opened = open_record(record.encode(), find_game)
        if opened.run.game is not self.game or len(opened.run.setup.names) != len(self.seating.bots):
            raise ValueError("the game is not this seating's")
        self.play = Play(opened.run, self.seating.drivers)
        if opened.divergence:  # an upgrade changed the rules in mid-game
            _log.warning(opened.divergence.notice)

    @property
    def link(self) -> str:
        return self.venue.link(self.code)

    def close(self) -> None:
        """The clock stops. What could not be saved is tried once more, since there may be room by now."""
        self.devices.clear()
        self.show()
        self._forget_reviews()
        if self.unsaved:
            self._save()
        if self.unsaved:
            raise DragonError(
                f"The latest moves are not saved in {self._store.path}: {self.unsaved}. "
                "Make room on the disk, and the table will carry on from the last move that was saved."
            )

    @property
    def names(self) -> Sequence[str]:
        """Those of the game in hand, if there is one."""
        return self.play.run.setup.names if self.play else self.seating.names

    def is_here(self, token: str) -> bool:
        return any(device.token == token for device in self.devices)

    def is_away(self, seat: int) -> bool:
        token = self.seating.holders[seat]
        return token is not None and not self.is_here(token)

    # One game after another

    def start(self) -> None:
        if self.play and not self.play.run.result:
            raise SetupError("A game is being played. End it first.")
        run = self.seating.deal()
        self.end()
        self.play = Play(run, self.seating.drivers)

    def end(self) -> None:
        self.play, self.rematch = None, False
        self.seating.left.clear()
        self._forget_reviews()

    def reseat(self, seat: int) -> None:
        """Tell the game that a seat has changed hands."""
        if self.play:
            self.play.hand(seat, self.seating.drivers[seat])
        else:
            self.seating.left.clear()

    def review(self, review: Review) -> None:
        """It belongs to the seat, and so goes on while a phone sleeps."""
        self.reviews[review.seat] = review
        self._reviewing.append(asyncio.create_task(self._work_on(review)))

    async def _work_on(self, review: Review) -> None:
        while not review.finished:
            await asyncio.get_running_loop().run_in_executor(_REVIEWER, work_on, review)
            for device in list(self.devices):
                if device.token == self.seating.holders[review.seat]:
                    device.refresh()

    def _forget_reviews(self) -> None:
        self.reviews.clear()
        while self._reviewing:
            self._reviewing.pop().cancel()

    # Telling the devices

    def changed(self, by: Device | None = None) -> None:
        """Save, and only then show, so that nobody sees a move that a kill could lose."""
        self._save()
        self.show(by)

    def _save(self) -> None:
        try:
            self._store.write(seating=self.seating.kept(), record=self.play and self.play.record())
            self.unsaved = ""
        except sqlite3.Error as cause:
            if not self.unsaved:
                _log.error("Cannot save the table: %s. Make room on the disk before you stop it.", cause)
            self.unsaved = str(cause)

    def show(self, but: Device | None = None) -> None:
        self._set_timer()
        for device in list(self.devices):
            if device is not but:
                device.refresh()

    def show_host(self) -> None:
        """All that a guest with no seat may cause."""
        for device in list(self.devices):
            if device.hosting:
                device.refresh()

    # The clock

    @property
    def wait(self) -> tuple[float, float] | None:
        """The seconds that are left of the present wait, and all that it had, if the clock is running."""
        if not self._timer:
            return None
        due = self._timer.when()
        return max(0, due - asyncio.get_running_loop().time()), due - self._step_began

    def _set_timer(self) -> None:
        """The clock stands while every player is away, as after a restart."""
        if self._timer:
            self._timer.cancel()
        play, loop, self._timer = self.play, asyncio.get_running_loop(), None
        if play:
            play.note_away(set(filter(self.is_away, play.people)))
        nobody = play and play.people and play.away == set(play.people) and not self.rematch
        if not play or not self.devices or nobody:
            self._step = None
            return
        if self._step != (step := (play, play.steps, self.rematch)):
            self._step, self._step_began = step, loop.time()
        if (beats := REMATCH_BEATS if self.rematch else play.beats) is not None:
            self._timer = loop.call_at(self._step_began + beats * PACES[self.seating.pace], self._tick, play)

    def _tick(self, play: Play) -> None:
        if self.rematch:
            self.start()
        else:
            play.tick()
        self.changed()
