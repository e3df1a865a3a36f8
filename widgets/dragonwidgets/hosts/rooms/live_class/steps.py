"""All that a class is asked is a step: how each kind is put to a phone, read, and shown on the projector."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NoReturn

from dragonlib.classroom.live.records import TOTALS, ClassError, Response, Tab, as_given, kind_of
from dragonlib.engine.formats import percent
from dragonlib.engine.language import N_, gettext, ngettext
from dragonwidgets.teaching.fields import PredictionForm, SketchField, Typed
from dragonwidgets.teaching.lesson import Experiment, Lesson
from dragonwidgets.teaching.markdown import inline, plain
from dragonwidgets.teaching.marking import LONGEST_ANSWER, mark
from dragonwidgets.teaching.spread import Share, belief, spread
from dragonwidgets.teaching.tasks import Chance, Choice, Question
from dragonwidgets.teaching.versions import from_data, to_data, version_of
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import text_box, whole_number
from dragonwidgets.ui.markup import Child, Html, filled, tag

from . import fields
from .votes import fieldset, option, poll

TRIALS_AT_ONCE, MOST_TRIALS = 5, 50
_TOTALS = list(map(str, TOTALS))
Own = Sequence[Response]
Counts = Counter[Response]
"""How many pupils gave each response."""


@dataclass(frozen=True, eq=False)
class Step(ABC):
    key: str
    """Its kind and its name in the lesson, which every version of it shares."""

    tab: ClassVar[Tab] = "lesson"
    send: ClassVar[str]
    """On the phones' button."""
    reveal: ClassVar[str]
    """On the teacher's."""
    has_key: ClassVar[bool] = True
    """Whether a reveal tells the pupils something, so that what they send after it does not count."""

    @property
    @abstractmethod
    def ask(self) -> str:
        """The words by which a pupil knows it."""

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """All that is needed to ask it and to mark it without its lesson. `restored` reads it."""

    @cached_property
    def content(self) -> str:
        return json.dumps(self.data(), default=int)  # such as numpy's whole numbers

    @cached_property
    def version(self) -> str:
        """The same for two steps if an answer to the one is an answer to the other."""
        return f"{self.key} {self.content}"

    @abstractmethod
    def read(self, typed: Typed, own: Own) -> list[Response]:
        """What to keep of a phone's form, beside its `own` responses so far; or a `DragonError`."""

    @abstractmethod
    def inputs(self, own: Own, revealed: bool) -> Child:
        """What a phone has to fill in, if anything. It holds no key, and nothing that depends on one."""

    @abstractmethod
    def on_phone(self, own: Own, revealed: bool) -> Child:
        """What has come of it for one pupil. Until it is `revealed`, this holds no key either."""

    @abstractmethod
    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        """Answers stay out of sight until they are `revealed`, so that nobody follows the crowd."""


def answered(counts: Counts) -> int:
    """How many pupils. Each of them has given the first part."""
    parts = Counter(response.part for response in counts.elements())
    return max(parts.values(), default=0)


def _sent(said: str) -> Html:
    if not said:
        return tag("p.dt-note", gettext("The answers have been shown, so it is too late for this one."))
    return tag("p.dt-note", filled(gettext("You said: {answer}"), answer=tag("b", tag("bdi", said))))


def _box(*children: Child) -> Html:
    return tag("section.dt-box.dt-stack.lc-question", children)


@dataclass(frozen=True, eq=False)
class QuestionStep(Step):
    question: Question
    order: Sequence[str] = ()
    """The options as they were lettered, if that is not the question's own order."""

    send, reveal = N_("Send my answer"), N_("Reveal the answers")

    @property
    def ask(self) -> str:
        return plain(self.question.ask)

    def data(self) -> dict[str, Any]:
        return {"question": to_data(self.question)}

    @cached_property
    def version(self) -> str:
        return json.dumps([self.key, version_of(self.question), self.options])

    @cached_property
    def options(self) -> dict[str, str]:
        texts = self.order or (self.question.options if isinstance(self.question, Choice) else ())
        return {chr(ord("A") + place): text for place, text in enumerate(texts)}

    def read(self, typed: Typed, own: Own) -> list[Response]:
        given = answer = next(iter(typed.values()), "").strip()
        if self.options:
            given = self.options.get(given, "")
            answer = plain(given)
        verdict = mark(self.question, given)
        if verdict.grade == "unread":
            raise ClassError(verdict.words)
        return [Response("", given, self.ask, answer, verdict.grade, belief(verdict))]

    def inputs(self, own: Own, revealed: bool) -> Child:
        asked = self.question
        if own or revealed:
            return None
        if isinstance(asked, Choice):
            inputs: Child = [option(self.key, key, inline(text)) for key, text in self.options.items()]
        else:
            kind = gettext("fraction, decimal or %") if isinstance(asked, Chance) else asked.unit
            inputs = text_box((gettext("Answer"), kind and f" ({kind})"), self.key, maxlength=LONGEST_ANSWER)
        return fieldset(inline(asked.ask), inputs)

    def on_phone(self, own: Own, revealed: bool) -> Child:
        asked, right = self.question, bool(own) and own[0].grade == "right"
        solution = asked.answer if isinstance(asked, Choice) else asked.solution  # phones show no letters
        key = revealed and tag(
            "p.dt-note",
            tag(
                "b",
                right and (gettext("Right."), " "),
                filled(gettext("The answer is {answer}."), answer=inline(solution.rstrip("."))),
                " ",
            ),
            inline(asked.why),
            cls=right and "dt-good",
        )
        said = as_given(self.key, own[0]) if own else ""
        return bool(own or revealed) and (tag("p", inline(asked.ask)), _sent(said), key)

    def shares(self, counts: Counts) -> list[Share]:
        return spread(self.question, {response.value: pupils for response, pupils in counts.items()})

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        if revealed:
            below = poll(self.shares(counts), inline(self.question.why))
        else:
            below = tag("ul.lc-votes", (tag("li", plain(text)) for text in self.options.values()))
        return _box(tag("h3", inline(self.question.ask)), below)


class TicketStep(QuestionStep):
    """A question of the exit ticket, where a typed number stands as the kind of answer that it is."""

    tab, send = "ticket", N_("Hand it in")

    def read(self, typed: Typed, own: Own) -> list[Response]:
        (response,) = super().read(typed, own)
        kinds = spread(self.question, {response.value: 1})[: len(spread(self.question, {}))]
        kind = next((kind.answer for kind in kinds if kind.pupils), gettext("Another answer"))
        return [response._replace(value=response.answer, answer=kind)]

    def on_phone(self, own: Own, revealed: bool) -> Child:
        return revealed and super().on_phone(own, revealed)

    def shares(self, counts: Counts) -> list[Share]:
        shares = {share.answer: share for share in spread(self.question, {})}
        for given, pupils in counts.items():
            share = shares.get(given.answer, Share(given.answer, 0, given.grade == "right", given.belief))
            shares[given.answer] = share._replace(pupils=share.pupils + pupils)
        return list(shares.values())


@dataclass(frozen=True, eq=False)
class PredictionStep(Step):
    form: PredictionForm

    send, reveal = N_("Lock in my prediction"), N_("Show the predictions")

    @property
    def ask(self) -> str:
        return self.form.fields[0].ask

    def data(self) -> dict[str, Any]:
        return {"key": self.form.key, "fields": list(map(fields.to_data, self.form.fields))}

    def read(self, typed: Typed, own: Own) -> list[Response]:
        return [response for field in self.form.fields for response in fields.responses(field, typed)]

    def inputs(self, own: Own, revealed: bool) -> Child:
        return not (own or revealed) and list(map(fields.inputs, self.form.fields))

    def on_phone(self, own: Own, revealed: bool) -> Child:
        if not own:
            return revealed and _sent("")
        made = tag("p.dt-note.dt-good", icon("tick"), " ", gettext("Your prediction is made."))
        return made, [fields.inputs(field, own) for field in self.form.fields]

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        boxes = (
            _box(fields.heading(field), revealed and fields.guesses(field, counts))
            for field in self.form.fields
        )
        return tag("div.dt-columns", boxes)


class ChartStep(PredictionStep):
    """A prediction of the totals of two dice. It is asked from the start, and stands beside the rolls."""

    tab, send = "predict", N_("Send my prediction")

    @property
    def chart(self) -> SketchField:
        return next(_charts(self.form))


def _charts(form: PredictionForm) -> Iterator[SketchField]:
    return (one for one in form.fields if isinstance(one, SketchField) and [*map(str, one.labels)] == _TOTALS)


@dataclass(frozen=True, eq=False)
class ExperimentStep(Step):
    experiment: Experiment

    send, reveal, has_key = N_("Run {trials} trials"), N_("Reveal the theory"), False

    @property
    def ask(self) -> str:
        return self.experiment.ask

    def data(self) -> dict[str, Any]:
        chances = {
            str(outcome): round(float(chance), 12) for outcome, chance in self.experiment.chances.items()
        }
        words = {name: getattr(self.experiment, name) for name in ("key", "ask", "across")}
        return words | {"chances": chances}

    def read(self, typed: Typed, own: Own) -> list[Response]:
        """A phone says how many trials it wants in all, so a message that comes twice runs none again."""
        wanted = whole_number(typed.get("trials", ""), 1, MOST_TRIALS, "The number of trials")
        numbers, random = range(len(own), min(wanted, len(own) + TRIALS_AT_ONCE)), Random()
        outcomes = {number: self.experiment.outcome(random) for number in numbers}
        return [Response(str(n), outcome, self.experiment.ask, outcome) for n, outcome in outcomes.items()]

    def inputs(self, own: Own, revealed: bool) -> Child:
        wanted = tag("input", type="hidden", name="trials", value=len(own) + TRIALS_AT_ONCE)
        return len(own) < MOST_TRIALS and (tag("p", self.experiment.ask), wanted)

    def on_phone(self, own: Own, revealed: bool) -> Child:
        full = tag("p.dt-note", gettext("That is {most} trials, the most for one phone.", most=MOST_TRIALS))
        title = ngettext("Your {n} trial", "Your {n} trials", len(own))
        return len(own) >= MOST_TRIALS and full, self._chart(title, Counter(own), False)

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        title = ngettext("The class's {n} trial", "The class's {n} trials", counts.total())
        return _box(tag("h3", self.experiment.ask), self._chart(title, counts, revealed))

    def _chart(self, title: str, counts: Counts, revealed: bool) -> Html:
        chances, trials = self.data()["chances"], counts.total()
        outcomes = Counter(response.value for response in counts.elements())
        series = [
            Series(gettext("Trials"), [outcomes[label] / max(1, trials) for label in chances], colour=8)
        ]
        if revealed:
            series.append(Series(gettext("Theory"), list(chances.values()), "dot", 2))
        top = None if trials else 1
        return bar_chart(
            title, list(chances), series, high=top, show=percent, x_title=gettext(self.experiment.across)
        )


def steps_of(lesson: Lesson) -> dict[str, Step]:
    """In the order in which a lesson runs."""
    try:
        chart = next((form for form in lesson.predictions if any(_charts(form))), None)
        steps = [
            *([ChartStep(f"chart {chart.key}", chart)] if chart else []),
            *(PredictionStep(f"prediction {one.key}", one) for one in lesson.predictions if one is not chart),
            *(ExperimentStep(f"experiment {one.key}", one) for one in lesson.experiments),
            *(QuestionStep(f"question {one.key}", one) for one in lesson.questions),
            *(TicketStep(f"ticket {one.key}", one) for one in lesson.exit_ticket),
        ]
        for step in steps:  # so that a slip is met here, and not on thirty phones
            restored(kind_of(step.key), json.loads(step.content)).inputs((), False)
    except (TypeError, ValueError, AttributeError, ArithmeticError) as slip:
        raise ClassError(
            f"{lesson.heading} has a prediction or an experiment that is not well made: {slip}."
        ) from slip
    return {step.key: step for step in steps}


def _no_trial(_: Random) -> NoReturn:
    raise ClassError(gettext("This experiment has been changed. Wait for your teacher to start it again."))


def restored(kind: str, data: dict[str, Any]) -> Step:
    """The step that gave `data`. An experiment's trial is code, which only its lesson has."""
    if kind in ("question", "ticket"):
        question = from_data(data["question"])
        return (TicketStep if kind == "ticket" else QuestionStep)(f"{kind} {question.key}", question)
    key = f"{kind} {data['key']}"
    if kind == "experiment":
        return ExperimentStep(key, Experiment(**data, trial=_no_trial))
    form = PredictionForm(data["key"], list(map(fields.from_data, data["fields"])))
    return (ChartStep if kind == "chart" else PredictionStep)(key, form)
