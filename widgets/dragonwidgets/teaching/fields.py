"""What a prediction asks, as plain data that reads and checks its own answers. It needs no ipywidgets."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext
from dragonwidgets.ui.controls import whole_number

Typed: TypeAlias = Mapping[str, str]
"""A form as a browser sends it: the text of each input, by its name."""
Answers: TypeAlias = dict[str, Any]
"""By each field's key: a choice's key, a whole number, or a sketch's heights by their labels."""


@dataclass(frozen=True)
class _Field:
    key: str
    ask: str
    _: KW_ONLY
    note: str = ""
    """A line under the question."""


@dataclass(frozen=True)
class ChoiceField(_Field):
    """One of a few `options`, which maps each one's key to its text. The answer is the key."""

    options: Mapping[str, str]

    def read(self, typed: Typed) -> str:
        if typed.get(self.key) not in self.options:
            raise DragonError(
                gettext("Choose an answer to “{question}”, then lock it in.", question=self.ask)
            )
        return typed[self.key]


@dataclass(frozen=True, kw_only=True)
class NumberField(_Field):
    """A whole number from `low` to `high`, in a box or on a slider that has this `label`."""

    low: int = 0
    high: int = 100
    label: str = field(default_factory=lambda: gettext("Your guess"))
    name: str = field(default_factory=lambda: gettext("Your guess"))
    """What a complaint calls it."""
    control: Literal["box", "slider", "dots"] = "box"
    """'dots' is a slider under `high` dots, of which it fills in that many."""
    start: int = 0
    """Where a slider stands at first."""

    def read(self, typed: Typed) -> int:
        return whole_number(typed.get(self.key, ""), self.low, self.high, self.name)


class PercentField(NumberField):
    """A whole per cent, typed with or without its sign."""

    def read(self, typed: Typed) -> int:
        text = typed.get(self.key, "").strip().removesuffix("%")
        return whole_number(text, self.low, self.high, gettext("{what}, in per cent,", what=self.name))


@dataclass(frozen=True, kw_only=True)
class SketchField(_Field):
    """A bar from 0 to `high` for each of `labels`, which also name the inputs: a form has one sketch."""

    labels: Sequence[int | str]
    across: str
    """What a label is, such as 'Total'."""
    high: int = 20

    def read(self, typed: Typed) -> dict[int | str, int]:
        heights = {
            label: whole_number(
                typed.get(str(label), ""), 0, self.high, gettext("The bar for {label}", label=label)
            )
            for label in self.labels
        }
        if not any(heights.values()):
            raise DragonError(gettext("Your chart is empty. Drag the bars up, then lock it in."))
        return heights


Field: TypeAlias = ChoiceField | NumberField | SketchField


@dataclass(frozen=True)
class PredictionForm:
    """Questions that a pupil answers together, before seeing any evidence. None of them is marked.

    Args:
        key: Its name among the lesson's `predictions`.
        fields: The questions, in order.
        done: Shown once it is locked in. `{key}` stands for that field's answer.

    Example:
        >>> form = PredictionForm("sixes", [PercentField("share", "How often does a die show 6?")])
        >>> form.read({"share": "17%"})
        {'share': 17}
    """

    key: str
    fields: Sequence[Field]
    done: str = field(default_factory=lambda: gettext("Locked in."))

    def read(self, typed: Typed) -> Answers:
        """Every field's answer, or a `DragonError` that tells the pupil what the first bad one needs."""
        return {one.key: one.read(typed) for one in self.fields}
