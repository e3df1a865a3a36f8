"""The tavern game's cloth board, with a lab's own controls and labels laid on it."""

from collections.abc import Collection
from pathlib import Path

from dragonlib.engine import listed
from dragonlib.engine.language import gettext, ngettext
from dragonlib.thief.house import PRINTED_BOARD
from dragonwidgets.games.thief.art import HEIGHT, NAMES, SPOTS, WIDE, WIDTH, cloth, coins, halo
from dragonwidgets.ui.art import place
from dragonwidgets.ui.markup import Child, Html, image, svg_file, tag

MAT_STYLE = Path(__file__).with_name("mat.css")


def lesson_cloth(board: tuple[str, ...] = PRINTED_BOARD) -> Html:
    """The empty board, in the lesson's language."""
    return cloth(board, WIDE, tuple((action, gettext(name)) for action, name in NAMES))


def described(squares: Collection[int], hoard: int) -> str:
    held = (
        gettext("The board. Counters lie on {squares}.", squares=listed(sorted(squares)))
        if squares
        else gettext("The board. The squares are empty.")
    )
    heap = ngettext("The Hoard holds {n} counter.", "The Hoard holds {n} counters.", hoard)
    return f"{held} {heap}" if hoard else held


def mat(
    *over: Child,
    squares: Collection[int] = (),
    hoard: int = 0,
    board: tuple[str, ...] = PRINTED_BOARD,
    lit: int | None = None,
) -> Html:
    """The board. What lies `over` it is placed with `on_mat`."""
    ring = lit and place(*SPOTS[lit], halo(board, lit))
    drawing = (lesson_cloth(board), ring, coins(squares, hoard, "counter"))
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag(
        "div.dt-mat",
        tag("svg", drawing, viewBox=box, role="img", aria_label=described(squares, hoard)),
        over,
    )


def on_mat(spot: tuple[int, int], selector: str, *children: Child, **attributes: object) -> Html:
    """An element centred on a spot of the `mat`."""
    x, y = spot
    return tag(selector, children, style=f"left:{x / WIDTH:.1%};top:{y / HEIGHT:.1%}", **attributes)


def place_button(total: int, do: str, label: str, **attributes: object) -> Html:
    """Makes one total's place on the `mat` a button."""
    return on_mat(
        SPOTS[total],
        "button.dt-place",
        type="button",
        data_do=do,
        data_value=total,
        aria_label=label,
        **attributes,
    )


def still_mat(squares: Collection[int] = (), hoard: int = 0) -> Html:
    drawing = svg_file(WIDTH, HEIGHT, lesson_cloth(), coins(squares, hoard, "counter"))
    return image(drawing, described(squares, hoard), width=420)
