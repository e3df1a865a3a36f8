"""Pictures that stand alone, for a notebook that has not been run."""

from dragonlib.inn.table import LIMIT
from dragonlib.inn.view import View
from dragonwidgets.ui.art import (
    CREAM,
    WOOD,
    coin_shape,
    dragon_shape,
    place,
    svg_text,
)
from dragonwidgets.ui.markup import Child, Html, svg_file, tag

from .art import face_shape


def _mat(key: str, name: str, fortitude: int, alcohol: int, gold: int) -> Child:
    """A mat 560 by 60."""
    step = 420 / LIMIT
    return (
        face_shape(key),
        svg_text(60, 17, name, 17, text_anchor="start"),
        svg_text(480, 17, f"Alcohol {alcohol}, Fortitude {fortitude}", 15, text_anchor="end"),
        tag("rect", x=60, y=26, width=420, height=20, rx=4, fill="#a3271c"),
        tag("rect", x=60, y=26, width=step * fortitude, height=20, rx=4, fill=CREAM),
        tag("rect", x=60, y=26, width=step * alcohol, height=20, rx=4, fill="#e0a21f"),
        place(506, 32, coin_shape(), scale=0.8),
        svg_text(524, 39, gold, 19, text_anchor="start"),
    )


def sketch(view: View) -> Html:
    mats = [
        place(16, 14 + 60 * seat, _mat(mat.character.key, name, mat.fortitude, mat.alcohol, mat.gold))
        for seat, (name, mat) in enumerate(zip(view.names, view.mats, strict=True))
    ]
    height = 18 + 60 * len(mats)
    return svg_file(584, height, tag("rect", width=584, height=height, rx=12, fill=WOOD), mats)


def poster() -> Html:
    party = (
        ("moped", "Moped", 13, 6, 12),
        ("brunna", "Brunna", 18, 9, 7),
        ("tansy", "Tansy", 16, 3, 10),
        ("sable", "Sable", 11, 8, 15),
    )
    return svg_file(
        720,
        400,
        tag("rect", width=720, height=400, rx=14, fill=WOOD),
        place(80, 18, dragon_shape()),
        svg_text(222, 84, "The Red Dragon Inn", 44, text_anchor="start"),
        (place(80, 140 + 62 * at, _mat(*mat)) for at, mat in enumerate(party)),
    )
