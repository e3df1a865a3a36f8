"""The things in a live class."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.language import ENGLISH, spoken

FACES = range(1, 7)
TOTALS = range(2, 13)

Switch: TypeAlias = Literal["paused", "revealed", "ticket_open"]
Tab: TypeAlias = Literal["predict", "lesson", "ticket"]
"""Where on the phones a step is asked."""
Pairs: TypeAlias = Counter[tuple[int, int]]
"""How often each (red, white) came."""


class ClassError(DragonError):
    """Something that a live class cannot take."""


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
    ended: bool
    """Its host was closed properly, and did not crash."""

    @property
    def date(self) -> str:
        if spoken() is not ENGLISH:  # in digits, which need no translation
            return f"{self.started:%Y-%m-%d, %H:%M}"
        return f"{self.started.day} {self.started:%B %Y, %H:%M}"


@dataclass(frozen=True)
class Roll:
    key: str
    red: int
    white: int
    undone: bool = False


class Asked(NamedTuple):
    """One version of a prediction, an experiment or a question, as a class was asked it."""

    key: str
    """Its kind and its name, as 'question next' or 'question next (version 2)'."""
    content: str
    """JSON, which the host writes and reads."""
    shown: float | None
    """When its key was first shown, if it has been."""
    tab: Tab | Literal[""]
    """Empty once another step has taken its place. It still takes the answers that were on their way."""

    @property
    def revealed(self) -> bool:
        return self.shown is not None


def kind_of(step: str) -> str:
    """'chart' (a prediction of the totals), 'prediction', 'experiment', 'question' or 'ticket'."""
    return step.partition(" ")[0]


class Response(NamedTuple):
    """A pupil's answer to a question, a field of their prediction, or a trial that they ran."""

    part: str
    value: str
    question: str
    answer: str
    grade: str = ""
    belief: str = ""
    key_shown: bool = False
    """It was given after its key had been shown, so it is kept, and counts for nothing."""


def as_given(step: str, response: Response) -> str:
    """In the pupil's own words. A ticket's `answer` is only the kind of answer that it is."""
    return response.value if kind_of(step) == "ticket" else response.answer


@dataclass(frozen=True)
class Pupil:
    id: int
    class_id: int
    group_id: int
    group: str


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
