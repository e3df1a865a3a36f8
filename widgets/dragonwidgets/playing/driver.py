"""Driving a game: the bots' moves, what people say without being asked, and how far play goes by itself."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from dragonlib import Match
from dragonlib.engine import PASS, Ask, Bot, ChoiceError
from dragonlib.engine.record import SaveWriter

from .board import find_board


class BotError(ChoiceError):
    """A user's own bot failed, or chose what it may not."""


class GameDriver(ABC):
    """A match, and who plays each of its seats: None for a person, or the name of one of `bots`."""

    _hurried = False

    def __init__(
        self, match: Match, drivers: Sequence[str | None], own_bots: Mapping[str, Bot] | None = None
    ) -> None:
        self.match = match
        self.run = run = match._run
        self.bots = {**run.game.bots, **(own_bots or {})}
        self.board = find_board(run.game.key).for_house(run.setup.house)
        self.drivers = [driver if self.board.has_bots else None for driver in drivers]
        self.flags: defaultdict[int | None, frozenset[str]] = defaultdict(frozenset)
        self._save_writer = SaveWriter(run)
        self._auto_passed: set[int] = set()  # where a person was answered for

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.drivers) if bot is None]

    @property
    @abstractmethod
    def waiting(self) -> bool:
        """Whether the next answer is given without asking anybody."""

    def _standing_answer(self, prompt: Ask) -> str:
        """What a person is taken to say without being asked, if anything."""
        view, flags = self.run.table.view(prompt.seat), self.flags[prompt.seat]
        if prompt.only_pass or (prompt.find(PASS.id) and self.board.passes_for(view, prompt, flags)):
            return PASS.id
        return self.board.sits_out(view, prompt, self.people, self._hurried)

    def _answer(self) -> None:
        """A bot's move, or what a person says without being asked."""
        run, prompt = self.run, self.run.prompt
        assert prompt is not None
        if (driver := self.drivers[prompt.seat]) is None:
            self._auto_passed.add(len(run.answers))
            run.choose(self._standing_answer(prompt) or PASS)
            return
        rng = Random(f"bots {run.setup.seed} {len(run.answers)}")  # so that Undo does not change its mind
        try:
            run.ask_bot(self.bots[driver], rng)
        except ChoiceError as problem:
            name = run.setup.shown[prompt.seat]
            raise BotError(f"The bot that plays {name} is stuck. {problem}") from problem

    def _play_until_seen(self, viewer: int | None, since: int) -> None:
        """Go on until `viewer` has something to see. Passes take no time, so a pause betrays no hand."""
        while self.waiting and not self.run.seen(viewer, since):
            self._answer()

    def record(self) -> str:
        return self._save_writer.text(self.drivers)
