"""Pictures that stand alone, for a notebook that has not been run."""

from collections.abc import Sequence

from dragonlib.thief.view import View
from dragonwidgets.ui.art import die_shape, place
from dragonwidgets.ui.markup import Child, Html, svg_file

from .art import DICE_SPOT, HEIGHT, WIDTH, cloth, coins


def _dice(dice: Sequence[int]) -> Child:
    x, y = DICE_SPOT
    spots = zip(dice, (x - 66, x + 4), ("red", "white"), strict=False)
    return [place(left, y - 31, die_shape(face, colour), scale=1.3) for face, left, colour in spots]


def sketch(view: View) -> Html:
    on_board = coins(view.squares, view.hoard, view.house.coin)
    return svg_file(WIDTH, HEIGHT, cloth(view.house.board), on_board, _dice(view.dice))


def poster() -> Html:
    return svg_file(WIDTH, HEIGHT, cloth(), coins({3, 6, 8, 9}, 7, "gold"), _dice((6, 6)))
