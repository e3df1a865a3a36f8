"""What a lesson asks: questions that mark themselves, and tasks for paper. Text is a line of Markdown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from math import isclose, isfinite
from numbers import Real
from typing import NamedTuple, NoReturn, TypeAlias
from zlib import crc32

from dragonlib.engine import DragonError, listed, quoted
from dragonlib.engine.formats import Value, briefly, exactly
from dragonlib.engine.language import Language, gettext, speaking, spoken


class Mistake(NamedTuple):
    """What pupils tend to believe, and what in the lesson meets it."""

    belief: str
    cure: str = ""


class WrongNumber(NamedTuple):
    """A wrong number that we foresee. Its hint points at the error, and does not give the answer."""

    answer: Value
    hint: str = ""
    mistake: Mistake | None = None


class Distractor(NamedTuple):
    """A wrong option, with the hint for whoever picks it."""

    answer: str
    hint: str = ""
    mistake: Mistake | None = None


def _diagnoses(wrong: Iterable[tuple[str, WrongNumber | Distractor]]) -> list[tuple[str, str]]:
    """Wrong answers as they are written, with those that mean the same put together."""
    groups = defaultdict(list)
    for written, (_, hint, mistake) in wrong:
        if mistake:
            groups[gettext("they may think “{belief}”", belief=mistake.belief)].append(written)
        elif hint:
            groups[gettext("say “{hint}”", hint=hint)].append(written)
    return [(listed(group, "or"), meaning) for meaning, group in groups.items()]


def _refuse(question: "Question", slip: str) -> NoReturn:
    raise DragonError(f"The question {quoted(question.key)} {slip}.")


def _check_wrong(question: "Question", kind: type, example: str) -> None:
    if isinstance(question.wrong, kind) or not all(isinstance(wrong, kind) for wrong in question.wrong):
        _refuse(question, f"needs its wrong answers in a list, as wrong=[{example}]")


@dataclass(frozen=True)
class Number:
    """A question with a number for its answer.

    Args:
        key: Its name in the lesson, under which pupils' answers are kept.
        ask: The question.
        answer: Exact, where it can be. A pupil may round it.
        why: The working, shown with the answer.

    Example:
        >>> Number("wait", "Mean wait for a 6?", 6, why="1 ÷ 1/6.", unit="rolls").solution
        '6 rolls'
    """

    key: str
    ask: str
    answer: Value
    _: KW_ONLY
    why: str = ""
    hint: str = ""
    """For a wrong answer that is not among the foreseen."""
    wrong: Sequence[WrongNumber] = ()
    unit: str = ""
    out_of: int | None = None
    """A denominator to show the answer over, beside its lowest terms."""
    within: Value = 0
    """For an estimate: how far from `answer` is still right."""
    language: Language = field(default_factory=spoken, compare=False, repr=False)
    """Its lesson's, in which its numbers are read and written."""

    def __post_init__(self) -> None:
        _check_wrong(self, WrongNumber, "WrongNumber(Fraction(1, 11), 'A hint.')")
        for value in (self.answer, self.within, *(wrong.answer for wrong in self.wrong)):
            if not isinstance(value, Real) or not isfinite(value):
                _refuse(
                    self, f"has {quoted(value)} where a number belongs. Write one as Fraction(1, 6) or 0.25"
                )
        for wrong in self.wrong:
            if isclose(wrong.answer, self.answer, rel_tol=1e-12, abs_tol=abs(self.within)):
                _refuse(self, f"lists {briefly(wrong.answer)} as a wrong answer, but that is the right one")

    @property
    def solution(self) -> str:
        with speaking(self.language):
            return f"{exactly(self.answer, self.out_of)} {self.unit}".strip()

    def wrong_answers(self) -> list[tuple[str, str]]:
        """For the key: each foreseen wrong answer, and what it tells the teacher."""
        with speaking(self.language):
            return _diagnoses((briefly(wrong.answer, self.out_of), wrong) for wrong in self.wrong)


class Chance(Number):
    """A question with a probability for its answer."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.answer <= 1:
            _refuse(self, f"has the answer {briefly(self.answer)}, but a chance lies between 0 and 1")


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
    why: str = ""
    wrong: Sequence[Distractor] = ()
    language: Language = field(default_factory=spoken, compare=False, repr=False)

    def __post_init__(self) -> None:
        _check_wrong(self, Distractor, "Distractor('Neither', 'A hint.')")
        texts = [self.answer, *(wrong.answer for wrong in self.wrong)]
        if not all(isinstance(text, str) and text.strip() for text in texts):
            _refuse(self, "needs words for each option. Put a number in quotes, as '7'")
        if not self.wrong:
            _refuse(self, "has only one option. Add others, as wrong=[Distractor('Neither')]")
        if self.answer in texts[1:]:
            _refuse(self, f"lists {quoted(self.answer)} as a wrong answer, but that is the right one")
        if len(set(texts)) < len(texts):
            _refuse(self, "has the same option twice")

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
        with speaking(self.language):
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
        return _has_answers(cell for row in self.rows for cell in row)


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


Entry: TypeAlias = str | int | Blank


class Branch(NamedTuple):
    """A branch of a tree, with its count or its chance, and the branches that grow from its end."""

    label: str
    value: Entry
    then: Sequence["Branch"] = ()
    marked: bool = False
    """Whether it stands out on screen."""


@dataclass(frozen=True)
class Tree:
    """On paper only: a frequency tree to complete or, if the value of its `root` is "", a tree diagram."""

    key: str
    ask: str
    root: Branch
    why: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.root, Branch):
            raise DragonError("A tree grows from one Branch, as Branch('All', 36, [Branch('Double', 6)]).")

    @property
    def has_answers(self) -> bool:
        return _has_answers(_values(self.root))


@dataclass(frozen=True)
class Venn:
    """On paper only: a Venn diagram to complete. Its regions are: first only, both, second only, neither."""

    key: str
    ask: str
    names: Sequence[str]
    regions: Sequence[Entry]
    why: str = ""

    def __post_init__(self) -> None:
        check_venn(self.names, self.regions)

    @property
    def has_answers(self) -> bool:
        return _has_answers(self.regions)


def check_venn(names: Sequence[str], regions: Sequence[Entry]) -> None:
    if (len(names), len(regions)) != (2, 4):
        raise DragonError(
            "A Venn diagram needs two names and four regions: the first only, both, the second only, neither."
        )


def _values(branch: Branch) -> list[Entry]:
    return [branch.value, *(value for later in branch.then for value in _values(later))]


def _has_answers(entries: Iterable[Entry]) -> bool:
    return any(isinstance(entry, Blank) and entry.answer != "" for entry in entries)


Question: TypeAlias = Number | Choice
Task: TypeAlias = Question | Written | Grid | Sketch | Tree | Venn
