"""The parts of the predictions that do not yet use `prediction.py`."""

from collections.abc import Mapping

from dragonwidgets.ui.controls import announce, button, form, submit
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .dice import THROWS, Throw, two_dice
from .lab import Lab, RollingLab, radios

__all__ = ["THROWS", "RollingLab", "Throw", "radios", "two_dice"]


def lock_row(locked: bool, done: str) -> Html:
    """The foot of a prediction's form. Its panel has `do_unlock`."""
    change = button("Change it", "unlock", picture="undo", data_focus=True)
    row = (change, tag("b", done)) if locked else submit("Lock in my prediction")
    return tag("div.dt-row", row, announce(done if locked else ""))


def prediction_form(
    questions: Mapping[str, Child], locked: bool, done: str, cls: str = "dt-lesson dt-column dt-box dt-stack"
) -> Html:
    """Each question over the fields that answer it. Its panel has `do_lock` and `do_unlock`."""
    asked = (
        tag("fieldset", tag("legend", text), fields, disabled=locked) for text, fields in questions.items()
    )
    return form("lock", asked, lock_row(locked, done), cls=cls, aria_label="Your prediction")


def per_cent(action: Action, name: str, label: str) -> int:
    """A field from 0 to 100, with or without its sign."""
    typed = Action(form={name: action.form.get(name, "").strip().removesuffix("%")})
    return typed.number(name, 0, 100, f"{label}, in per cent,")


class Watched(Lab):
    """A lab."""
