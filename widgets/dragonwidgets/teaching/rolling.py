"""What labs share: a prediction to lock in, and dice whose seed is fresh, shown and can be set."""

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from random import Random

from dragonlib import thief
from dragonlib.engine import DragonError, fresh_seed, quoted
from dragonwidgets.ui.art import die
from dragonwidgets.ui.controls import announce, button, fold, form, number_box, submit
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Panel

from .prose import KIT_STYLE

Throw = tuple[int, int]
THROWS = tuple(thief.sample_space())
LARGEST_SEED = 10**18


def two_dice(throw: Throw | None, key: object = None) -> Html:
    """A red die and a white one, which tumble whenever `key` changes."""
    red, white = throw or (0, 0)
    return tag("span.dt-pair", die(red, "red"), die(white), cls=throw and "dt-tumble-all", data_key=key)


def radios(name: str, choices: Mapping[str, str], chosen: str) -> Html:
    buttons = (
        tag("label.dt-button", tag("input", type="radio", name=name, value=key, checked=key == chosen), text)
        for key, text in choices.items()
    )
    return tag("div.dt-options.dt-short", buttons)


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


class Watched(Panel):
    """A panel whose state other panels on the page show too."""

    watchers: tuple[Panel, ...] = ()

    def painted(self) -> None:
        for watcher in self.watchers:
            watcher.redraw()


class RollingLab(Panel):
    styles: tuple[Path, ...] = (KIT_STYLE,)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        if seed is not None and (type(seed) is not int or not 0 <= seed <= LARGEST_SEED):
            raise DragonError(f"A seed is a whole number from 0 to {LARGEST_SEED:,}, not {quoted(seed)}.")
        self._sow(fresh_seed() if seed is None else seed)

    @abstractmethod
    def clear(self) -> None:
        """Forget every roll."""

    def _sow(self, seed: int) -> None:
        self.seed, self.random = seed, Random(seed)
        self.clear()

    def do_again(self, action: Action) -> None:
        self._sow(fresh_seed())

    def do_seed(self, action: Action) -> None:
        self._sow(action.number("seed", 0, LARGEST_SEED, "The seed"))

    def seed_row(self) -> Html:
        box = number_box("The same seed gives the same rolls", "seed", self.seed)
        return tag(
            "div.dt-seed",
            button("Start again", "again", picture="new"),
            fold(f"Seed {self.seed}", form("seed", box, submit("Use this seed"), cls="dt-row")),
        )
