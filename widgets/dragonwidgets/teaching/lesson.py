"""A lesson as one value. Its panels, its teacher's page and its printed sheets are all made from this.

All text is Markdown of one paragraph. docs/lessons.md shows how to write a lesson.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeAlias
from zlib import crc32

from dragonlib.engine import DragonError, listed, quoted
from dragonlib.engine.formats import Value, briefly, exactly

from .fields import PredictionForm


class Mistake(NamedTuple):
    """What pupils tend to believe, and what in the lesson meets it."""

    belief: str
    cure: str


class WrongNumber(NamedTuple):
    """A wrong number that we foresee. Its hint points at the error, and does not give the answer."""

    answer: Value
    hint: str
    mistake: Mistake | None = None


class Distractor(NamedTuple):
    """A wrong option, with the hint for whoever picks it."""

    answer: str
    hint: str
    mistake: Mistake | None = None


def _diagnoses(wrong: Iterable[tuple[str, WrongNumber | Distractor]]) -> list[tuple[str, str]]:
    """Wrong answers as they are written, with those that mean the same put together."""
    groups = defaultdict(list)
    for written, (_, hint, mistake) in wrong:
        groups[f"they may think “{mistake.belief}”" if mistake else f"say “{hint}”"].append(written)
    return [(listed(group, "or"), meaning) for meaning, group in groups.items()]


@dataclass(frozen=True)
class Number:
    """A question with a number for its answer.

    Args:
        key: Its name in the lesson, by which a `Quiz` asks for it.
        ask: The question.
        answer: Exact, where it can be. A pupil may round it.
        why: The working, shown with the answer.

    Example:
        >>> Number("wait", "Mean wait for a 6?", 6, why="1 ÷ 1/6.", hint="", unit="rolls").solution
        '6 rolls'
    """

    key: str
    ask: str
    answer: Value
    _: KW_ONLY
    why: str
    hint: str
    """For a wrong answer that is not among the foreseen."""
    wrong: Sequence[WrongNumber] = ()
    unit: str = ""
    out_of: int | None = None
    """A denominator to show the answer over, beside its lowest terms."""
    within: Value = 0
    """For an estimate: how far from `answer` is still right."""

    @property
    def solution(self) -> str:
        return f"{exactly(self.answer, self.out_of)} {self.unit}".strip()

    def wrong_answers(self) -> list[tuple[str, str]]:
        """For the key: each foreseen wrong answer, and what it tells the teacher."""
        return _diagnoses((briefly(wrong.answer, self.out_of), wrong) for wrong in self.wrong)


class Chance(Number):
    """A question with a probability for its answer."""


@dataclass(frozen=True)
class Choice:
    """A question with one right option, which is `answer`. The other arguments are as for `Number`.

    Example:
        >>> Choice("more", "7 or 12?", "7", why="6 ways to 1.", wrong=[Distractor("12", "Count.")]).options
        ('12', '7')
    """

    key: str
    ask: str
    answer: str
    _: KW_ONLY
    why: str
    wrong: Sequence[Distractor]

    @property
    def options(self) -> tuple[str, ...]:
        """In an order that gives nothing away, and is the same on every screen and sheet."""
        texts = [self.answer, *(wrong.answer for wrong in self.wrong)]
        return tuple(sorted(texts, key=lambda text: crc32(f"{text} {self.key}".encode())))

    def letter(self, option: str) -> str:
        return chr(ord("A") + self.options.index(option))

    @property
    def solution(self) -> str:
        return f"{self.letter(self.answer)}: {self.answer}"

    def wrong_answers(self) -> list[tuple[str, str]]:
        """For the key: each wrong option's letter, and what it tells the teacher."""
        return _diagnoses(sorted((self.letter(wrong.answer), wrong) for wrong in self.wrong))


@dataclass(frozen=True)
class Written:
    """On paper only: a question to answer in words, with a model answer for the key."""

    key: str
    ask: str
    answer: str
    lines: int = 3


class Blank(NamedTuple):
    """A cell for the pupil to fill in. The key shows `answer`, if there is a right one."""

    answer: str | int = ""


@dataclass(frozen=True)
class Grid:
    """On paper only: a table to complete. Its first row and first column are headings, in plain text."""

    key: str
    ask: str
    rows: Sequence[Sequence[str | int | Blank]]
    why: str = ""

    @property
    def has_answers(self) -> bool:
        return any(isinstance(cell, Blank) and cell.answer != "" for row in self.rows for cell in row)


@dataclass(frozen=True)
class Sketch:
    """On paper only: empty axes for a bar chart. The key draws `answer`, if there is a right one."""

    key: str
    ask: str
    _: KW_ONLY
    labels: Sequence[str | int]
    top: Value
    across: str
    up: str
    answer: Sequence[Value] = ()
    why: str = ""


Question: TypeAlias = Number | Choice
Task: TypeAlias = Question | Written | Grid | Sketch


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """A chance experiment that pupils run from their phones in a live class, and the projector pools.

    Args:
        key: Its name among the lesson's `experiments`.
        ask: What one trial is, and what is noted.
        across: What an outcome is, for the chart's axis.
        trial: Runs one trial, in a few milliseconds at most, and gives its outcome.
        chances: Every outcome, in order, with its chance in theory.

    Example:
        >>> coin = Experiment(key="coin", ask="Toss a coin.", across="Side", chances={"H": 0.5, "T": 0.5},
        ...                   trial=lambda random: random.choice("HT"))
        >>> coin.trial(Random(1))
        'H'
    """

    key: str
    ask: str
    across: str
    trial: Callable[[Random], str]
    chances: Mapping[str, Value]


class Stage(NamedTuple):
    """One stretch of the timed plan."""

    minutes: int
    title: str
    what: str


class Code(NamedTuple):
    """A curriculum code, what it asks for, and the keys of the tasks that exercise it."""

    code: str
    about: str
    tasks: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """All that a lesson asks and tells. docs/lessons.md describes each field, and builds a whole one.

    `predictions` are made before any evidence, `questions` check themselves on screen, the `exit_ticket`
    is marked when it is handed in, and the `worksheet` is printed.

    Example:
        >>> from dragonwidgets.lessons.due.content import LESSON
        >>> LESSON.question("next").solution
        '1/36 ≈ 0.028'
    """

    key: str
    """Its notebooks' name: '1-seven' for lessons/1-seven.ipynb and teachers/1-seven.ipynb."""
    title: str
    summary: str
    age: str
    on_course: bool = True
    """Whether it belongs to the school course on the tavern game."""
    aims: Sequence[str]
    needs: Sequence[str] = ()
    plan: Sequence[Stage]
    codes: Sequence[Code] = ()
    mistakes: Sequence[Mistake]
    easier: Sequence[str]
    harder: Sequence[str]
    notes: Sequence[str] = ()
    predictions: Sequence[PredictionForm] = ()
    experiments: Sequence[Experiment] = ()
    questions: Sequence[Question]
    exit_ticket: Sequence[Question]
    worksheet: Sequence[Task]

    def __repr__(self) -> str:
        return f"<Lesson {self.key}: {self.title}>"

    @property
    def heading(self) -> str:
        """'Lesson 1: Why seven?', or the title alone for a lesson without a number."""
        number = self.key.partition("-")[0]
        return f"Lesson {number}: {self.title}" if number.isdigit() else self.title

    @property
    def minutes(self) -> int:
        return sum(stage.minutes for stage in self.plan)

    @property
    def parts(self) -> dict[str, Sequence[Task]]:
        """Each list of tasks, by its name. Tasks are numbered from 1 in each."""
        return {"Worksheet": self.worksheet, "Exit ticket": self.exit_ticket, "On screen": self.questions}

    @property
    def particulars(self) -> str:
        course = "On the school course" if self.on_course else "Off the school course"
        age = f"Age {self.age}" if self.age[0].isdigit() else self.age[0].upper() + self.age[1:]
        return f"{age} · {self.minutes} minutes · {course}"

    def timetable(self) -> list[tuple[str, Stage]]:
        """Each stage with its minutes on the clock, as '5–17'."""
        ends = accumulate(stage.minutes for stage in self.plan)
        return [(f"{end - stage.minutes}–{end}", stage) for end, stage in zip(ends, self.plan, strict=True)]

    def question(self, key: str) -> Question:
        for question in self.questions:
            if question.key == key:
                return question
        keys = listed((repr(question.key) for question in self.questions), "or")
        raise DragonError(f"{self.heading} has no question {quoted(key)}. Ask for {keys}.")

    def places(self, *keys: str) -> str:
        """Where a class meets these tasks, as 'worksheet 4; on screen 2 and 3'."""
        found = {
            part.lower(): [number for number, task in enumerate(tasks, 1) if task.key in keys]
            for part, tasks in self.parts.items()
        }
        return "; ".join(f"{part} {listed(numbers)}" for part, numbers in found.items() if numbers)
