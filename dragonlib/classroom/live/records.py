"""The things in a live class."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from dragonlib.engine import DragonError

FACES = range(1, 7)
TOTALS = range(2, 13)
FIRST_LESSON = "1-seven"

Switch: TypeAlias = Literal["paused", "revealed", "ticket_open"]
Pairs: TypeAlias = Counter[tuple[int, int]]
"""How often each (red, white) came."""


class ClassError(DragonError):
    """Something that a live class cannot take."""


@dataclass(frozen=True)
class Choice:
    id: str
    text: str
    right: bool = False
    why: str = ""


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    choices: tuple[Choice, ...]
    typed: bool = False
    """Whether pupils type a number. The choices then sort their answers, and no phone sees them."""


@dataclass(frozen=True)
class Class:
    id: int
    code: str
    name: str
    started: datetime
    used: datetime
    is_open: bool
    paused: bool
    revealed: bool
    ticket_open: bool
    lesson: str
    asking: str
    """The key of the step that is on the phones, if any."""

    @property
    def date(self) -> str:
        return f"{self.started.day} {self.started:%B %Y, %H:%M}"


@dataclass(frozen=True)
class Roll:
    key: str
    red: int
    white: int
    undone: bool = False


@dataclass(frozen=True)
class Prediction:
    """A chart drawn by hand. Only its shape counts, not how tall it is."""

    heights: tuple[int, ...]
    more: str

    @property
    def shares(self) -> dict[int, Fraction]:
        whole = sum(self.heights)
        return {total: Fraction(height, whole) for total, height in zip(TOTALS, self.heights, strict=True)}


class Response(NamedTuple):
    """A pupil's answer to a question, a field of their prediction, or a trial that they ran."""

    part: str
    value: str
    question: str
    answer: str
    grade: str = ""
    belief: str = ""


@dataclass(frozen=True)
class Parcel:
    """What a phone sends: all that it has not yet had acknowledged."""

    rolls: tuple[Roll, ...] = ()
    prediction: Prediction | None = None
    answers: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Pupil:
    id: int
    class_id: int
    group_id: int
    group: str
    prediction: Prediction | None
    answers: Mapping[str, str] | None


@dataclass(frozen=True)
class Group:
    id: int
    name: str
    hidden: bool
    pairs: Pairs


def by_total(pairs: Pairs) -> dict[int, int]:
    counts = dict.fromkeys(TOTALS, 0)
    for (red, white), count in pairs.items():
        counts[red + white] += count
    return counts


def pooled(groups: Iterable[Group]) -> Pairs:
    return sum((group.pairs for group in groups), Counter())


def mean_shares(predictions: Iterable[Prediction]) -> dict[int, float] | None:
    """The class's prediction, in which every pupil weighs the same."""
    charts = [prediction.shares for prediction in predictions]
    if not charts:
        return None
    return {total: sum(float(chart[total]) for chart in charts) / len(charts) for total in TOTALS}
