"""Write the front door's pictures, which the games' boards draw: python -m tools.pictures"""

from pathlib import Path

from dragonlib._catalogue import GAMES
from dragonwidgets.playing.board import find_board
from dragonwidgets.ui.art import die_shape, place
from dragonwidgets.ui.markup import Html, svg_file, tag

FOLDER = Path(__file__).parents[1] / "notebooks" / "pictures"


def blackboard() -> Html:
    """The first lesson's question. It gives no answer away, since a class may see this page."""
    chalk = {"fill": "#fbf1d9", "text_anchor": "middle"}
    throws = [
        place(x, 170, die_shape(red, "red"), place(52, 0, die_shape(6)), scale=2.3)
        for x, red in ((80, 5), (410, 6))
    ]
    return svg_file(
        720,
        400,
        tag(
            "rect", x=6, y=6, width=708, height=388, rx=20, fill="#26343a", stroke="#8a5a33", stroke_width=12
        ),
        tag("text", "Which comes more often?", x=360, y=110, font_size=50, **chalk),
        throws,
        [
            tag("text", words, x=x, y=346, font_size=52, **chalk)
            for x, words in ((195, 11), (360, "or"), (525, 12))
        ],
    )


def pictures() -> dict[str, str]:
    return {f"{key}.svg": find_board(key).poster() for key in GAMES} | {"lessons.svg": blackboard()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, drawing in pictures().items():
        (FOLDER / name).write_text(drawing + "\n", encoding="utf-8", newline="\n")
