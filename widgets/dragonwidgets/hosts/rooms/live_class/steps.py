"""A lesson as the steps that a teacher asks: how each is put to a phone, read, and shown on the projector."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median_low

from dragonlib.classroom.live.records import ClassError, Response
from dragonlib.engine import counted
from dragonlib.engine.formats import percent
from dragonwidgets.teaching.fields import ChoiceField, Field, NumberField, PredictionForm, SketchField, Typed
from dragonwidgets.teaching.lesson import Experiment, Lesson
from dragonwidgets.teaching.markdown import inline, plain
from dragonwidgets.teaching.marking import LONGEST_ANSWER, mark
from dragonwidgets.teaching.spread import Share, belief, spread
from dragonwidgets.teaching.tasks import Chance, Choice, Question
from dragonwidgets.teaching.totals import TOTALS_FORM
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import form, number_box, submit, text_box, whole_number
from dragonwidgets.ui.markup import Child, Html, tag

from .votes import option, poll

TRIALS_AT_ONCE, MOST_TRIALS = 5, 50
MOST_BANDS = 10
Counts = Mapping[str, Counter[str]]
"""For each part of a step, how many pupils gave each value."""


@dataclass(frozen=True)
class Step(ABC):
    key: str
    title: str

    reveal = "Reveal the answers"

    @abstractmethod
    def read(self, typed: Typed, done: int, revealed: bool) -> list[Response]:
        """What to keep of a phone's form, when `done` responses of its own are kept; or a `DragonError`."""

    @abstractmethod
    def on_phone(self, own: Sequence[Response], revealed: bool) -> Child:
        """Until it is `revealed`, this holds no key, and nothing that depends on one."""

    @abstractmethod
    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        """Answers stay out of sight until they are `revealed`, so that nobody follows the crowd."""

    def _form(self, label: str, *children: Child) -> Html:
        return form("reply", children, submit(label), cls="dt-stack", data_key=self.key)


def _in_time(done: int, revealed: bool) -> None:
    if revealed and not done:
        raise ClassError("Your answer arrived after the answers were shown, so it is not counted.")


def _sent(own: Sequence[Response]) -> Html:
    if not own:
        return tag("p.dt-note", "The answers are on the screen, so it is too late for this one.")
    return tag("p.dt-note", "You said: ", tag("b", tag("bdi", own[0].answer)))


def _box(*children: Child) -> Html:
    return tag("section.dt-box.dt-stack.lc-question", children)


def _fieldset(ask: Child, *children: Child) -> Html:
    return tag("fieldset.lc-options.dt-box", tag("legend", ask), children)


@dataclass(frozen=True)
class QuestionStep(Step):
    question: Question

    def _options(self) -> dict[str, str]:
        asked = self.question
        return {asked.letter(text): text for text in asked.options} if isinstance(asked, Choice) else {}

    def read(self, typed: Typed, done: int, revealed: bool) -> list[Response]:
        _in_time(done, revealed)
        given = answer = typed.get("answer", "").strip()
        if options := self._options():
            given = options.get(given, "")
            answer = plain(given)
        verdict = mark(self.question, given)
        if verdict.grade == "unread":
            raise ClassError(verdict.words)
        return [Response("", given, plain(self.question.ask), answer, verdict.grade, belief(verdict))]

    def on_phone(self, own: Sequence[Response], revealed: bool) -> Child:
        asked = self.question
        if own or revealed:
            right = revealed and bool(own) and own[0].grade == "right"
            key = revealed and tag(
                "p.dt-note",
                tag("b", right and "Right. ", "The answer is ", inline(asked.solution.rstrip(".")), ". "),
                inline(asked.why),
                cls=right and "dt-good",
            )
            return tag("p", inline(asked.ask)), _sent(own), key
        if isinstance(asked, Choice):
            inputs: Child = [option("answer", key, inline(text)) for key, text in self._options().items()]
        else:
            kind = "fraction, decimal or %" if isinstance(asked, Chance) else asked.unit
            inputs = text_box(("Answer", kind and f" ({kind})"), "answer", maxlength=LONGEST_ANSWER)
        return self._form("Send my answer", _fieldset(inline(asked.ask), inputs))

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        if revealed:
            below = poll(spread(self.question, counts.get("", {})), inline(self.question.why))
        else:
            below = tag("ul.lc-votes", (tag("li", plain(text)) for text in self._options().values()))
        return _box(tag("h3", inline(self.question.ask)), below)


@dataclass(frozen=True)
class PredictionStep(Step):
    asked: PredictionForm

    reveal = "Show the predictions"

    def read(self, typed: Typed, done: int, revealed: bool) -> list[Response]:
        _in_time(done, revealed)
        return [response for field in self.asked.fields for response in _responses(field, typed)]

    def on_phone(self, own: Sequence[Response], revealed: bool) -> Child:
        fields = self.asked.fields
        if own:
            return [(tag("p", each.question), _sent([each])) for each in own]
        if revealed:
            return _sent(own)
        boxes = (_fieldset(one.ask, one.note and tag("p.dt-soft", one.note), _inputs(one)) for one in fields)
        return self._form("Lock in my prediction", boxes)

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        boxes = (_box(tag("h3", one.ask), revealed and _guesses(one, counts)) for one in self.asked.fields)
        return tag("div.dt-columns", boxes)


def _responses(field: Field, typed: Typed) -> Iterator[Response]:
    if isinstance(field, SketchField):
        heights = field.read(typed)
        for label, height in heights.items():
            share = f"{height / sum(heights.values()):.4f}"
            yield Response(f"{field.key} {label}", share, f"{field.ask} {field.across} {label}", share)
    else:
        value = str(field.read(typed))
        words = field.options[value] if isinstance(field, ChoiceField) else value
        yield Response(field.key, value, field.ask, words)


def _inputs(field: Field) -> Child:
    if isinstance(field, ChoiceField):
        return [option(field.key, key, text) for key, text in field.options.items()]
    if isinstance(field, NumberField):
        return number_box(f"{field.label} ({field.low:,} to {field.high:,})", field.key, None)
    return [number_box(f"{field.across} {one} (0 to {field.high})", str(one), 0) for one in field.labels]


def _guesses(field: Field, counts: Counts) -> Child:
    given = counts.get(field.key, Counter())
    if isinstance(field, ChoiceField):
        return poll([Share(text, given[key]) for key, text in field.options.items()])
    if isinstance(field, SketchField):
        bars = [counts.get(f"{field.key} {label}", Counter()) for label in field.labels]
        means = [sum(map(float, bar.elements())) / max(1, bar.total()) for bar in bars]
        return bar_chart("The average chart", field.labels, [Series("Predicted", means)], show=percent)
    guesses = sorted(map(int, given.elements()))
    if not guesses:
        return tag("p", "Nobody made a guess.")
    low, high = guesses[0], guesses[-1]
    width = next(n for n in (1, 2, 5, 10, 20, 50, 100, high - low + 1) if high // n - low // n < MOST_BANDS)
    bands, starts = Counter(guess // width for guess in guesses), range(low // width, high // width + 1)
    pupils = Series("Pupils", [bands[start] for start in starts])
    across = f"Guess, rounded down to a multiple of {width}" if width > 1 else "Guess"
    return (
        bar_chart("Pupils", [start * width for start in starts], [pupils], x_title=across),
        tag("p", f"The middle guess is {median_low(guesses):,}. They run from {low:,} to {high:,}."),
    )


@dataclass(frozen=True)
class ExperimentStep(Step):
    experiment: Experiment

    reveal = "Reveal the theory"

    def read(self, typed: Typed, done: int, revealed: bool) -> list[Response]:
        """A phone says how many trials it wants in all, so a message that comes twice runs none again."""
        wanted = whole_number(typed.get("trials", ""), 1, MOST_TRIALS, "The number of trials")
        numbers, random = range(done, min(wanted, done + TRIALS_AT_ONCE)), Random()
        outcomes = {number: self.experiment.trial(random) for number in numbers}
        return [Response(str(n), outcome, self.experiment.ask, outcome) for n, outcome in outcomes.items()]

    def on_phone(self, own: Sequence[Response], revealed: bool) -> Child:
        wanted = tag("input", type="hidden", name="trials", value=len(own) + TRIALS_AT_ONCE)
        full = tag("p.dt-note", f"That is {MOST_TRIALS} trials, the most for one phone.")
        return (
            tag("p", self.experiment.ask),
            self._form(f"Run {TRIALS_AT_ONCE} trials", wanted) if len(own) < MOST_TRIALS else full,
            self._chart("Your", Counter(each.value for each in own), False),
        )

    def on_projector(self, counts: Counts, revealed: bool) -> Child:
        pool = sum(counts.values(), Counter[str]())
        return _box(tag("h3", self.experiment.ask), self._chart("The class's", pool, revealed))

    def _chart(self, whose: str, outcomes: Counter[str], revealed: bool) -> Html:
        chances, trials = self.experiment.chances, outcomes.total()
        series = [Series("Trials", [outcomes[label] / max(1, trials) for label in chances], colour=8)]
        if revealed:
            series.append(Series("Theory", [float(chance) for chance in chances.values()], "dot", 2))
        title, top = f"{whose} {counted(trials, 'trial')}", None if trials else 1
        return bar_chart(title, list(chances), series, high=top, show=percent, x_title=self.experiment.across)


def steps_of(lesson: Lesson) -> dict[str, Step]:
    """In the order in which a lesson runs. The chart of totals is not here, since it has a tab of its own."""

    def named(kind: str, key: str, place: int, among: Sequence[object]) -> tuple[str, str]:
        return f"{kind} {key}", kind.capitalize() + f" {place}" * (len(among) > 1)

    forms = [one for one in lesson.predictions if one != TOTALS_FORM]
    experiments, questions = lesson.experiments, lesson.questions
    steps = [
        *(PredictionStep(*named("prediction", one.key, n, forms), one) for n, one in enumerate(forms, 1)),
        *(
            ExperimentStep(*named("experiment", one.key, n, experiments), one)
            for n, one in enumerate(experiments, 1)
        ),
        *(QuestionStep(*named("question", one.key, n, questions), one) for n, one in enumerate(questions, 1)),
    ]
    return {step.key: step for step in steps}
