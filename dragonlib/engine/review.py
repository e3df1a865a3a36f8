"""A look back at one seat's costliest choices, judged on what that seat could know at the time.

The best bot names the choices that it doubts. Each is then tried against the bot's own, on many fresh deals
of the hidden cards. What really followed is reported beside that, as luck, and never counts against a choice.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .estimates import Estimate
from .game import Result
from .hints import Hint, give_hint
from .requests import PASS, Ask, Option
from .run import Run

SUSPECTS, SHOWN = 8, 3
SCREENING = 6
"""A suspect's first trial has this many times fewer deals."""
LEAST_COST = 0.005
LEAST_SWING = 0.1
T = TypeVar("T")
Sliced: TypeAlias = Generator[None, None, T]
"""Work that pauses often, and comes to a `T`."""


class Choice(NamedTuple):
    place: int
    """How many answers came before it."""
    stage: int
    question: str
    option: Option
    hint: Hint
    doubt: float


class Reading(NamedTuple):
    """The seat's estimated chance, at a place in the game as it was played."""

    place: int
    stage: int
    chance: float


@dataclass(frozen=True)
class Finding:
    choice: Choice
    cost: Estimate
    """How much more chance the hint's option gives."""
    expected: float
    """The chance that the choice left, over all deals."""
    actual: float
    """The chance a little later, in the game as it was played."""


def deal_out(piles: Sequence[list[str]], rng: Random) -> None:
    """Mix the piles, and give each as many cards as it had. Where a card lay has no effect on the deal."""
    cards = sorted(card for pile in piles for card in pile)
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


class Review:
    """Exhaust `steps`, at any pace, and the attributes fill in. The same game gives the same review."""

    def __init__(
        self, run: Run, seat: int, unasked: Callable[[Any, Ask], bool] = lambda view, prompt: False
    ) -> None:
        """Given a view and its prompt, `unasked` says whether a pass there was made for the player."""
        assert run.game.reviewer is not None and run.result is not None
        self.seat, self.reviewer = seat, run.game.reviewer
        self._setup, self._answers, self._result = run.setup, tuple(run.answers), run.result
        self._bot = run.game.bots[run.game.adviser.best]
        self._unasked = unasked
        self.choices = 0
        self.doubted: list[Choice] = []
        self.findings: list[Finding] = []
        """The costliest first."""
        self._readings: list[Reading] = []
        self.deals_done = 0
        self.finished = False
        self.steps = self._work()

    @property
    def _suspects(self) -> list[Choice]:
        """The most doubted. A move that was missed again and again in one stage counts once."""
        by_doubt = sorted(self.doubted, key=lambda choice: choice.doubt)
        distinct = {(choice.stage, choice.hint.option): choice for choice in by_doubt}
        return sorted(distinct.values(), key=lambda choice: -choice.doubt)[:SUSPECTS]

    @property
    def deals_in_all(self) -> int:
        suspects, deals = len(self._suspects), self.reviewer.deals
        return suspects * (deals // SCREENING) + min(suspects, SHOWN) * deals

    def before(self, place: int) -> Run:
        """The game as it stood, with the luck that it had."""
        return Run(self._setup, self._answers[:place])

    @property
    def swing(self) -> tuple[Reading, Reading] | None:
        """The largest step towards the result that came with no doubted choice, if any was large."""
        sign = 1 if self.seat in self._result.winners else -1
        swings = {
            (first, second): sign * (second.chance - first.chance)
            for first, second in pairwise(self._readings)
            if not any(first.place <= choice.place < second.place for choice in self.doubted)
        }
        largest = max(swings, key=swings.__getitem__, default=None)
        return largest if largest and swings[largest] >= LEAST_SWING else None

    def _work(self) -> Iterator[None]:
        yield from self._read_game()
        deals, screened, findings = self.reviewer.deals, [], []
        for choice in self._suspects:
            screened.append((yield from self.judge(choice, range(deals, deals + deals // SCREENING))))
        # Measured again on other deals, or the three that were picked would look worse than they are.
        for first in sorted(screened, key=lambda finding: -finding.cost.value)[:SHOWN]:
            findings.append((yield from self.judge(first.choice, range(deals))))
        costly = (finding for finding in findings if finding.cost.value >= LEAST_COST)
        self.findings = sorted(costly, key=lambda finding: -finding.cost.value)
        self.finished = True

    def _read_game(self) -> Iterator[None]:
        run, reviewer, seat = Run(self._setup), self.reviewer, self.seat
        for place, answer in enumerate(self._answers):
            if isinstance(prompt := run.request, Ask):
                stage = reviewer.stage(run.table)
                if (chance := reviewer.chance(run.table, prompt, seat)) is not None:
                    self._readings.append(Reading(place, stage, chance))
                if prompt.seat == seat and prompt.options[1:] and (option := prompt.find(answer.value)):
                    self._consider(run, prompt, option)
                    yield
            run.answer(answer.value)
        self._readings.append(Reading(len(self._answers), stage, self._outcome(self._result)))

    def _consider(self, run: Run, prompt: Ask, option: Option) -> None:
        view = run.table.view(self.seat)
        if option.id == PASS.id and self._unasked(view, prompt):
            return
        self.choices += 1
        if doubt := self.reviewer.doubt(view, prompt, option):
            stage = self.reviewer.stage(run.table)
            self.doubted.append(
                Choice(len(run.answers), stage, prompt.question, option, give_hint(run), doubt)
            )

    def judge(self, choice: Choice, deals: range) -> Sliced[Finding]:
        """Both options meet the same deals, so that luck cancels out of the difference."""
        chosen, gains = [], []
        for deal in deals:
            chosen.append(self._play_on(choice, choice.option, deal))
            yield
            gains.append(self._play_on(choice, choice.hint.option, deal) - chosen[-1])
            self.deals_done += 1
            yield
        later = (one for one in self._readings if one.stage >= choice.stage + self.reviewer.horizon)
        return Finding(choice, Estimate.of_mean(gains), fmean(chosen), next(later, self._readings[-1]).chance)

    def _play_on(self, choice: Choice, option: Option, deal: int) -> float:
        """The seat's chance a little after `option`, on another deal, with the best bot in each seat."""
        run = Run(replace(self._setup, seed=deal), self._answers[: choice.place])
        reviewer, rng = self.reviewer, Random(f"review {deal}")
        reviewer.redeal(run.table, self.seat, rng)
        run.choose(option)
        while prompt := run.prompt:
            far_enough = reviewer.stage(run.table) >= choice.stage + reviewer.horizon
            if far_enough and (chance := reviewer.chance(run.table, prompt, self.seat)) is not None:
                return chance
            run.ask_bot(self._bot, rng)
        assert run.result is not None
        return self._outcome(run.result)

    def _outcome(self, result: Result) -> float:
        return float(self.seat in result.winners)
