"""The panel in which a pupil makes any prediction, and locks it in."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

from dragonlib.engine import DragonError
from dragonlib.engine.language import N_, gettext, spoken
from dragonwidgets.ui.controls import announce, button, form, number_box, slider, submit
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .fields import Answers, ChoiceField, Field, NumberField, PercentField, PredictionForm, SketchField
from .lab import KIT_STYLE, Lab, RollingLab, afresh_button, fieldset, radios, row, until_run
from .lesson import Lesson

FRAME = "dt-lesson dt-column dt-box dt-stack dt-prediction"


def _sketch(field: SketchField, heights: dict[int | str, int]) -> Html:
    bars = (
        tag(
            "label",
            tag("input", type="range", name=label, min=0, max=field.high, value=heights.get(label, 0)),
            tag("span", tag("span.dt-hidden", f"{field.across} "), label),
        )
        for label in field.labels
    )
    return tag("div.dt-sketch", bars)


def _slider(field: NumberField, value: int) -> Child:
    dots = (tag("i", cls=dot < value and "dt-on") for dot in range(field.high))
    shown = spoken().percent.format(value) if isinstance(field, PercentField) else None
    return (
        field.control == "dots" and tag("div.dt-hundred", dots, aria_hidden=True),
        slider(field.label, field.key, value, field.low, field.high, shown),
    )


def _still(field: Field) -> Child:
    if isinstance(field, ChoiceField):
        return tag("ul", (tag("li", text) for text in field.options.values()))
    return isinstance(field, SketchField) and until_run(N_("draw your chart here, or draw it on paper"))


class Prediction(Lab):
    """Asks a `PredictionForm`. Labs that `watch` it are redrawn when it is locked in, or changed.

    Args:
        lesson: The lesson that it joins. It may be left out, if the lesson lists the form already.
        asked: What is asked.

    Example:
        >>> guess = Prediction(PredictionForm("sixes", [NumberField("count", "Sixes in 100 rolls?")]))
        >>> guess.act("lock", count="17")
        >>> guess.answers
        {'count': 17}
    """

    styles: tuple[Path, ...] = (KIT_STYLE, Path(__file__).with_name("prediction.css"))

    def __init__(self, lesson: Lesson | PredictionForm, asked: PredictionForm | None = None) -> None:
        super().__init__()
        if isinstance(lesson, PredictionForm):
            asked = lesson
        elif not isinstance(lesson, Lesson) or not isinstance(asked, PredictionForm):
            raise DragonError("Ask for a prediction as Prediction(LESSON, PredictionForm(…)).")
        else:
            lesson.add(asked)
        self.asked = asked
        self.answers: Answers = {}
        """Empty unless the prediction is locked in."""
        self._sliders = [one for one in asked.fields if isinstance(one, NumberField) and one.control != "box"]
        self._shown: Answers = {field.key: field.start for field in self._sliders}
        self.former_memory = f"prediction {asked.key} {crc32(asked.fields[0].ask.encode()):x}"
        self.memory = f"{self.former_memory} actions"

    def migrate(self, work: Work) -> None:
        with suppress(DragonError):  # one that no longer fits the question is asked again
            self.do_lock(Action(form=work))

    def lock(self, answers: Answers) -> None:
        """Lock in what `PredictionForm.read` gave."""
        self.answers, self._shown = answers, dict(answers)

    def do_lock(self, action: Action) -> None:
        # The second click of a double-click comes from a form whose fields are disabled, and so is empty.
        if action.form or not self.answers:
            self.lock(self.asked.read(action.form))

    def do_unlock(self, action: Action) -> None:
        self.answers = {}

    def do_slide(self, action: Action) -> None:
        if not self.answers:
            self._shown |= {field.key: field.read(action.form) for field in self._sliders}

    @property
    def reminder(self) -> str:
        """' You chose “…”.' for each choice that is locked in, to follow a lab's own remark."""
        choices = (one for one in self.asked.fields if isinstance(one, ChoiceField) and self.answers)
        chosen = (field.options[self.answers[field.key]] for field in choices)
        return "".join(" " + gettext("You chose “{option}”.", option=option) for option in chosen)

    def _inputs(self, field: Field) -> Child:
        if isinstance(field, ChoiceField):
            return radios(field.key, field.options, self._shown.get(field.key, ""))
        if isinstance(field, SketchField):
            return _sketch(field, self._shown.get(field.key, {}))
        if field.control == "box":
            return tag("div.dt-row.dt-answer", number_box(field.label, field.key, self._shown.get(field.key)))
        return _slider(field, self._shown[field.key])

    def draw(self) -> Child:
        locked, live = bool(self.answers), bool(self._sliders)
        asked = (
            fieldset(one.ask, one.note and tag("p.dt-soft", one.note), self._inputs(one), disabled=locked)
            for one in self.asked.fields
        )
        done = self.asked.done.format_map(self.answers) if locked else ""
        # A live form is sent at every move of a slider, so there locking needs a button of its own.
        label = gettext("Lock in my prediction")
        lock = button(label, "lock", cls="dt-primary", data_focus=True) if live else submit(label)
        unlock = (
            button(gettext("Change it"), "unlock", picture="undo", data_focus=True),
            tag("b", done),
            afresh_button(),
        )
        foot = row(unlock if locked else lock, announce(done))
        return form(
            "slide" if live else "lock",
            asked,
            foot,
            live=live,
            cls=FRAME,
            aria_label=gettext("Your prediction"),
        )

    def still(self) -> Child:
        return [(tag("p", tag("b", field.ask)), _still(field)) for field in self.asked.fields]


class GuessLab(RollingLab):
    """A lab whose rolls test a `guess`."""

    def __init__(self, guess: Prediction, seed: int | None = None) -> None:
        super().__init__(seed)
        self.guess = self.watch(guess)
