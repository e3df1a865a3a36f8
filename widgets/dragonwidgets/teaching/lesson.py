"""A lesson, as its notebook builds it. Its panels, teacher's page and sheets are all made from this."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from dragonlib.engine import DragonError, listed, quoted
from dragonlib.engine.distributions import as_value
from dragonlib.engine.formats import Value
from dragonlib.engine.language import N_, Language, gettext, ngettext, speak, speaking
from dragonlib.engine.trials import NotExact, Trial, exact
from dragonwidgets.ui.naming import running_cell
from dragonwidgets.ui.offstage import is_offstage

from .catalogues import check_code, course_folder, find_language
from .fields import PredictionForm
from .tasks import Mistake, Question, Task

_TASKS = ("questions", "exit_ticket", "worksheet")
PLACES = {
    "Worksheet": N_("worksheet {numbers}"),
    "Exit ticket": N_("exit ticket {numbers}"),
    "On screen": N_("on screen {numbers}"),
}
"""How to refer to tasks in each of a lesson's `parts`."""
OPEN_LESSONS: dict[str, "Lesson"] = {}
"""The lessons that this notebook's own cells have made, by key."""


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """A chance experiment that pupils run from their phones in a live class, and the projector pools.

    Args:
        key: Its name among the lesson's `experiments`.
        ask: What one trial is, and what is noted.
        across: What an outcome is, for the chart's axis.
        trial: Runs one trial, in a few milliseconds at most, and gives its outcome.
        chances: Every outcome, in order, with its probability. Only for a trial that `exact` refuses.

    Example:
        >>> coin = Experiment(key="coin", ask="Toss a coin.", trial=lambda random: random.choice("HT"))
        >>> coin.chances
        {'H': Fraction(1, 2), 'T': Fraction(1, 2)}
    """

    key: str
    ask: str
    across: str = field(default_factory=lambda: gettext("Outcome"))
    trial: Trial
    chances: Mapping[Any, Value] = field(default_factory=dict)

    def __post_init__(self) -> None:
        try:
            chances = self.chances or exact(self.trial)
        except NotExact as refusal:
            raise DragonError(f"Give the experiment {quoted(self.key)} its `chances`. {refusal}") from None
        object.__setattr__(self, "chances", {str(outcome): chance for outcome, chance in chances.items()})

    def outcome(self, random: Random) -> str:
        return str(as_value(self.trial(random)))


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


Shared = TypeVar("Shared")
Asked = TypeVar("Asked", bound=Question | PredictionForm | Experiment)


@dataclass(kw_only=True, slots=True)
class Lesson:
    """All that a lesson asks and tells. docs/lessons.md describes each field.

    A notebook makes it at the top. Questions join it where they are asked, and the cells tagged
    `teacher` set the rest, as `LESSON.aims = [...]`.

    Raises:
        DragonError: If a field holds the wrong kind of thing, or two tasks have one key.

    Example:
        >>> lesson = Lesson(key="7-odd", title="Odd totals")
        >>> lesson.plan = [Stage(5, "Predict", "Take a vote."), Stage(15, "Try", "Roll.")]
        >>> lesson.heading, lesson.minutes
        ('Lesson 7: Odd totals', 20)
    """

    _course: Path = field(default_factory=course_folder, init=False, compare=False)
    key: str
    """Its notebook's name: '1-seven' for lessons/1-seven.ipynb. Answers are kept under it."""
    title: str
    summary: str = ""
    age: str = ""
    language: str = "en"
    """The code of the language in which its pupils meet it, such as 'es'."""
    translates: str = ""
    """The key of the lesson that it is a translation of."""
    on_course: bool = True
    """Whether it belongs to the school course on the tavern game."""
    gambling: bool = False
    """Whether its plan ends with the word on gambling."""
    paths: Sequence[str] = ()
    """The paths through the course that it is on, such as 'school' and 'university'."""
    assumes: Sequence[str] = ()
    """The keys of the lessons that it builds on."""
    aims: Sequence[str] = ()
    needs: Sequence[str] = ()
    plan: Sequence[Stage] = ()
    codes: Sequence[Code] = ()
    mistakes: Sequence[Mistake] = ()
    easier: Sequence[str] = ()
    harder: Sequence[str] = ()
    notes: Sequence[str] = ()
    predictions: Sequence[PredictionForm] = ()
    experiments: Sequence[Experiment] = ()
    questions: Sequence[Question] = ()
    exit_ticket: Sequence[Question] = ()
    worksheet: Sequence[Task] = ()
    given_away: Sequence[str] = ()
    """The keys of the questions that some `reveal` answers."""
    _cells: dict[tuple[str, str], tuple[str, str] | None] = field(
        default_factory=dict, init=False, compare=False
    )
    """For each part and key, the run of the cell that added it."""
    _shared: dict[type, Any] = field(default_factory=dict, init=False, compare=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w .-]{0,59}", self.key):
            raise DragonError(
                f"{quoted(self.key)} will not do as a key. Use the notebook's name, as 'odd-totals'."
            )
        if self.key in OPEN_LESSONS and running_cell():  # its cell is being run again
            self._shared = OPEN_LESSONS[self.key]._shared
        speak(self.locale)
        if not is_offstage():
            OPEN_LESSONS[self.key] = self

    def __setattr__(self, name: str, value: Any) -> None:
        """Refuse a slip in the cell that makes it, and not on some later page."""
        kind = FIELDS.get(name)
        if kind is None:
            known = listed((one for one in FIELDS if one[0] != "_"), "or")
            raise DragonError(f"A lesson has no {quoted(name)}. Set {known}.")
        if kind is str and not isinstance(value, str):
            raise DragonError(f"A lesson's {name} is text in quotes, not {quoted(value)}.")
        if get_origin(kind) is Sequence:
            value = self._checked(name, value, *get_args(kind))
        object.__setattr__(self, name, value)

    def _checked(self, name: str, given: object, kind: Any) -> list[Any]:
        items: list[Any] = (
            list(given) if isinstance(given, Iterable) and not isinstance(given, kind) else [None]
        )
        if not all(isinstance(item, kind) for item in items):
            kinds = listed(("text" if one is str else one.__name__ for one in get_args(kind) or [kind]), "or")
            raise DragonError(f"A lesson's {name} is a list of {kinds}, not {quoted(given)}.")
        keyed = [item for item in items if hasattr(item, "key")]
        others = (getattr(self, part, ()) for part in _TASKS if name in _TASKS and part != name)
        elsewhere = {task.key: task for part in others for task in part}
        for number, item in enumerate(keyed):
            if item.key in (one.key for one in keyed[:number]) or elsewhere.get(item.key, item) != item:
                raise DragonError(
                    f"The key {quoted(item.key)} is used twice in this lesson. Change one of them."
                )
        return [*map(self._in_its_language, items)]

    def _in_its_language(self, item: Any) -> Any:
        foreign = isinstance(item, Question) and item.language is not self.locale
        return replace(item, language=self.locale) if foreign else item

    def shared(self, kind: type[Shared]) -> Shared:
        """The one `kind()` that all the lesson's panels have in common, such as the pupil's answers."""
        found: Shared = self._shared.setdefault(kind, kind())
        return found

    def add(self, item: Asked) -> Asked:
        """Have a question, a prediction or an experiment join the lesson, and give it back."""
        kinds = {PredictionForm: "predictions", Experiment: "experiments"}
        item = self._in_its_language(item)
        self.join(kinds.get(type(item), "questions"), item)
        return item

    def join(self, part: str, *items: Any) -> None:
        """Add to one of the lesson's lists. What an earlier run of the same cell added gives way."""
        run, held = running_cell(), list(getattr(self, part))

        def outdated(item: Any) -> bool:
            before = self._cells.get((part, item.key))
            return bool(run and before and before[0] == run[0] and before != run)

        old = [item for item in held if outdated(item)]
        kept = [item for item in held if item not in old]
        new = [item for item in items if item not in kept]
        place = held.index(old[0]) if old else len(kept)
        # The worksheet may share the old question. Its own cell, when it is run again, takes the new.
        self.worksheet = [task for task in self.worksheet if task not in old or task in new]
        setattr(self, part, [*kept[:place], *new, *kept[place:]])
        self._cells |= {(part, item.key): run for item in new}

    def __repr__(self) -> str:
        return f"<Lesson {self.key}: {self.title}>"

    @property
    def locale(self) -> Language:
        """For `speaking`, around all that is written for this lesson."""
        check_code(self.language)
        return find_language(self.language, self._course)

    @property
    def number(self) -> str:
        """'3' for '3-due', and '' for a key that begins with none."""
        start = self.key.partition("-")[0]
        return start if start.isdigit() else ""

    @property
    def heading(self) -> str:
        """'Lesson 1: Why seven?', or the title alone for a lesson without a number."""
        if not self.number:
            return self.title
        with speaking(self.locale):
            return gettext("Lesson {number}: {title}", number=self.number, title=self.title)

    @property
    def minutes(self) -> int:
        return sum(stage.minutes for stage in self.plan)

    @property
    def parts(self) -> dict[str, Sequence[Task]]:
        """Each list of tasks, by its name in English. Tasks are numbered from 1 in each."""
        return {
            N_("Worksheet"): self.worksheet,
            N_("Exit ticket"): self.exit_ticket,
            N_("On screen"): self.questions,
        }

    @property
    def particulars(self) -> str:
        course = gettext("On the school course") if self.on_course else gettext("Off the school course")
        age = (
            gettext("Age {age}", age=self.age)
            if self.age[:1].isdigit()
            else self.age[:1].upper() + self.age[1:]
        )
        minutes = ngettext("{n} minute", "{n} minutes", self.minutes) if self.plan else ""
        return " · ".join(filter(None, [age, minutes, course]))

    def timetable(self) -> list[tuple[str, Stage]]:
        """Each stage with its minutes on the clock, as '5–17'."""
        ends = accumulate(stage.minutes for stage in self.plan)
        return [(f"{end - stage.minutes}–{end}", stage) for end, stage in zip(ends, self.plan, strict=True)]

    def question(self, key: str) -> Question:
        for question in self.questions:
            if question.key == key:
                return question
        keys = listed((repr(question.key) for question in self.questions), "or")
        cure = f"Ask for {keys}." if keys else "Write the question itself where its key is."
        raise DragonError(f"{self.heading} has no question {quoted(key)}. {cure}")

    def places(self, *keys: str) -> str:
        """Where a class meets these tasks, as 'worksheet 4; on screen 2 and 3'."""
        found = {
            PLACES[part]: [number for number, task in enumerate(tasks, 1) if task.key in keys]
            for part, tasks in self.parts.items()
        }
        return "; ".join(gettext(part, numbers=listed(numbers)) for part, numbers in found.items() if numbers)


FIELDS: dict[str, Any] = {one.name: one.type for one in fields(Lesson)}
