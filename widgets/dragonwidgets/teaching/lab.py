"""The base of every lab, which is a lesson's panel to experiment in, and the controls that labs share."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from dragonlib.engine import DragonError, fresh_seed, quoted
from dragonlib.engine.language import N_, Language, gettext, spoken
from dragonwidgets.ui.controls import announce, button, fold, form, number_box, submit
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Panel

from .lesson import Lesson

KIT_STYLE = Path(__file__).with_name("kit.css")
LARGEST_SEED = 10**18
AnyLab = TypeVar("AnyLab", bound="Lab")


def lab_box(*children: Child, **attributes: object) -> Html:
    """A lab's frame, with projector-sized type."""
    return tag("div.dt-lesson.dt-lab.dt-box.dt-stack", children, **attributes)


def batch_buttons(do: str, labels: Mapping[int, str], **attributes: Any) -> list[Html]:
    """A main button for each size of batch, which `do_<do>` gets as its action's value."""
    return [button(label, do, size, cls="dt-primary", **attributes) for size, label in labels.items()]


def toggles(do: str, labels: Mapping[Any, Child], chosen: object) -> list[Html]:
    """Buttons of which the `chosen` one is pressed. `do_<do>` gets a label's key as its action's value."""
    return [
        button(label, do, key, aria_pressed=key == chosen, data_repeat=True) for key, label in labels.items()
    ]


def row(*children: Child) -> Html:
    return tag("div.dt-row", children)


def fieldset(legend: Child, *children: Child, **attributes: object) -> Html:
    return tag("fieldset", tag("legend", legend), children, **attributes)


def spoken_note(remark: str, **attributes: object) -> Child:
    """A remark that is shown, and also read aloud."""
    return tag("p.dt-note", remark, **attributes), announce(remark)


def radios(name: str, choices: Mapping[str, str], chosen: str) -> Html:
    buttons = (
        tag("label.dt-button", tag("input", type="radio", name=name, value=key, checked=key == chosen), text)
        for key, text in choices.items()
    )
    return tag("div.dt-options.dt-short", buttons)


def stat_card(label: Child, value: Child, note: Child = None, **attributes: object) -> Html:
    """One large number, for a `div.dt-figures`."""
    return tag("p.dt-figure", tag("span", label), " ", tag("b", value), " ", tag("small", note), **attributes)


def afresh_button() -> Html:
    """Begins another piece of work on the whole page. The last stays in the list, as do a class's rolls."""
    return button(
        gettext("Start afresh, for the next pupil"), "afresh", picture="new", cls="dt-quiet dt-last"
    )


def until_run(purpose: str) -> Html:
    return tag("p", tag("i", gettext("Run the notebook to {purpose}.", purpose=gettext(purpose))))


class Lab(Panel):
    """A panel in the lessons' style, which other labs on the page can `watch`. Subclasses write `draw`."""

    styles: tuple[Path, ...] = (KIT_STYLE,)
    purpose = N_("use this lab")
    """Ends 'Run the notebook to', which is all that the lab shows until then."""
    theory = False
    """Whether the pupil has asked for the theory, with the `theory_button`."""

    def choose_language(self, arguments: Sequence[object]) -> Language:
        """Its lesson's, or for want of one, that which is spoken as it is made."""
        return next((one.locale for one in arguments if isinstance(one, Lesson)), spoken())

    def watch(self, other: AnyLab) -> AnyLab:
        """Have this lab redrawn after every action in `other`, which is returned."""
        self._keeper.link(other._keeper)
        other._keeper.watchers[self] = None
        return other

    def painted(self) -> None:
        for watcher in self._keeper.watchers:
            watcher.redraw()

    def do_theory(self, action: Action) -> None:
        self.theory = not self.theory

    def theory_button(self, cls: str = "dt-last") -> Html:
        return button(gettext("Show the theory"), "theory", picture="eye", aria_pressed=self.theory, cls=cls)

    def still(self) -> Child:
        return until_run(self.purpose)


class RollingLab(Lab):
    """A lab that rolls with `self.random`. Subclasses write `clear` too, and draw in a `frame`.

    Args:
        seed: Fresh by default, so that thirty pupils do not get the same rolls.

    Raises:
        DragonError: If the seed is not a whole number from 0 to `LARGEST_SEED`.

    Example:
        >>> class Die(RollingLab):
        ...     def clear(self): self.rolls = []
        ...     def do_roll(self, action): self.rolls.append(self.random.randint(1, 6))
        ...     def draw(self): return self.frame(button("Roll", "roll"), remark=f"So far: {self.rolls}")
        >>> die = Die(seed=1)
        >>> die.act("roll")
        >>> die.rolls
        [2]
    """

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        if seed is not None and (type(seed) is not int or not 0 <= seed <= LARGEST_SEED):
            raise DragonError(f"A seed is a whole number from 0 to {LARGEST_SEED:,}, not {quoted(seed)}.")
        self._reseed(fresh_seed() if seed is None else seed)

    @abstractmethod
    def clear(self) -> None:
        """Forget every roll."""

    def _reseed(self, seed: int) -> None:
        self.seed, self.random = seed, Random(seed)
        self.clear()

    def do_again(self, action: Action) -> None:
        self._reseed(fresh_seed())

    def do_seed(self, action: Action) -> None:
        self._reseed(action.number("seed", 0, LARGEST_SEED, gettext("The seed")))

    def seed_row(self) -> Html:
        box = number_box(gettext("The same seed gives the same rolls"), "seed", self.seed)
        return tag(
            "div.dt-seed",
            button(gettext("Start again"), "again", picture="new"),
            fold(
                gettext("Seed {seed}", seed=self.seed),
                form("seed", box, submit(gettext("Use this seed")), cls="dt-row"),
            ),
        )

    def frame(self, *children: Child, remark: str) -> Html:
        """The usual lab: `children`, a remark on the rolls that is also read aloud, and the seed."""
        return lab_box(children, spoken_note(remark), self.seed_row())
