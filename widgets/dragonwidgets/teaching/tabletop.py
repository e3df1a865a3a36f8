"""What lessons 4 to 6 share: a vote, the game's own board with controls on it, and large figures."""

from collections.abc import Collection, Mapping
from pathlib import Path

from dragonlib.engine import DragonError, counted, listed
from dragonlib.thief.house import PRINTED_BOARD
from dragonwidgets.games.thief.art import HEIGHT, SPOTS, WIDTH, cloth, coins, halo
from dragonwidgets.ui.art import place
from dragonwidgets.ui.markup import Child, Html, image, svg_file, tag
from dragonwidgets.ui.panel import Action

from .prose import KIT_STYLE
from .rolling import Watched, prediction_form, radios

STYLES = (KIT_STYLE, Path(__file__).with_name("tabletop.css"))


class Vote(Watched):
    """A prediction with a few choices. `choice` is blank until one is locked in."""

    styles = STYLES

    def __init__(self, question: str, choices: Mapping[str, str]) -> None:
        super().__init__()
        self.question, self.choices = question, choices
        self.choice = ""

    def do_lock(self, action: Action) -> None:
        if action.form.get("choice") not in self.choices:
            raise DragonError("Choose an answer, then lock it in.")
        self.choice = action.form["choice"]

    def do_unlock(self, action: Action) -> None:
        self.choice = ""

    @property
    def reminder(self) -> str:
        return f" You chose “{self.choices[self.choice]}”." if self.choice else ""

    def draw(self) -> Child:
        options = radios("choice", self.choices, self.choice)
        return prediction_form(
            {self.question: options},
            bool(self.choice),
            "Locked in.",
            cls="dt-lesson dt-column dt-box dt-stack dt-vote",
        )

    def still(self) -> Child:
        return tag("p", tag("b", self.question)), tag(
            "ul", (tag("li", text) for text in self.choices.values())
        )


def _described(squares: Collection[int], hoard: int) -> str:
    held = f"Counters lie on {listed(sorted(squares))}." if squares else "The squares are empty."
    return f"The board. {held}" + (f" The Hoard holds {counted(hoard, 'counter')}." if hoard else "")


def mat(
    *over: Child,
    squares: Collection[int] = (),
    hoard: int = 0,
    board: tuple[str, ...] = PRINTED_BOARD,
    lit: int | None = None,
) -> Html:
    """The board. What lies `over` it is placed with `on`."""
    ring = lit and place(*SPOTS[lit], halo(board, lit))
    drawing = (cloth(board), ring, coins(squares, hoard, "counter"))
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag(
        "div.dt-mat",
        tag("svg", drawing, viewBox=box, role="img", aria_label=_described(squares, hoard)),
        over,
    )


def on(spot: tuple[int, int], selector: str, *children: Child, **attributes: object) -> Html:
    """An element centred on a spot of the `mat`."""
    x, y = spot
    return tag(selector, children, style=f"left:{x / WIDTH:.1%};top:{y / HEIGHT:.1%}", **attributes)


def place_button(total: int, do: str, label: str, **attributes: object) -> Html:
    """Makes one total's place on the `mat` a button."""
    return on(
        SPOTS[total],
        "button.dt-place",
        type="button",
        data_do=do,
        data_value=total,
        aria_label=label,
        **attributes,
    )


def still_mat(squares: Collection[int] = (), hoard: int = 0) -> Html:
    drawing = svg_file(WIDTH, HEIGHT, cloth(), coins(squares, hoard, "counter"))
    return image(drawing, _described(squares, hoard), width=420)


def figure(label: Child, value: Child, note: Child = None, **attributes: object) -> Html:
    """One large number, for a `div.dt-figures`."""
    return tag("p.dt-figure", tag("span", label), " ", tag("b", value), " ", tag("small", note), **attributes)


def until_run(what: str) -> Html:
    return tag("p", tag("i", f"Run the notebook to {what} here."))
