"""The tavern game's cloth board, with a lab's own controls and labels laid on it."""

from collections.abc import Collection
from pathlib import Path

from dragonlib.engine import counted, listed
from dragonlib.thief.house import PRINTED_BOARD
from dragonwidgets.games.thief.art import HEIGHT, SPOTS, WIDTH, cloth, coins, halo
from dragonwidgets.ui.art import place
from dragonwidgets.ui.markup import Child, Html, image, svg_file, tag

MAT_STYLE = Path(__file__).with_name("mat.css")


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
    """The board. What lies `over` it is placed with `on_mat`."""
    ring = lit and place(*SPOTS[lit], halo(board, lit))
    drawing = (cloth(board), ring, coins(squares, hoard, "counter"))
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag(
        "div.dt-mat",
        tag("svg", drawing, viewBox=box, role="img", aria_label=_described(squares, hoard)),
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
    drawing = svg_file(WIDTH, HEIGHT, cloth(), coins(squares, hoard, "counter"))
    return image(drawing, _described(squares, hoard), width=420)
