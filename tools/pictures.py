"""Write the front door's pictures, which the games' boards draw: python -m tools.pictures"""

from pathlib import Path

from dragonlib._catalogue import GAMES
from dragonlib.thief.house import TOTALS
from dragonwidgets.art import die_shape, place
from dragonwidgets.board import find_board
from dragonwidgets.markup import Html, svg_file, tag

FOLDER = Path(__file__).parents[1] / "notebooks" / "pictures"


def blackboard() -> Html:
    """Every throw of two dice, stacked by its total."""
    throws = [
        place(
            36 + 60 * at,
            296 - 44 * row,
            die_shape(red, "red"),
            place(48, 0, die_shape(total - red)),
            scale=0.54,
        )
        for at, total in enumerate(TOTALS)
        for row, red in enumerate(range(max(1, total - 6), min(6, total - 1) + 1))
    ]
    chalk = {"fill": "#fbf1d9", "font_size": 28, "font_weight": 700, "text_anchor": "middle"}
    totals = [tag("text", total, x=62 + 60 * at, y=362, **chalk) for at, total in enumerate(TOTALS)]
    slate = tag(
        "rect", x=6, y=6, width=708, height=388, rx=20, fill="#26343a", stroke="#8a5a33", stroke_width=12
    )
    return svg_file(720, 400, slate, throws, totals)


def pictures() -> dict[str, str]:
    return {f"{key}.svg": find_board(key).poster() for key in GAMES} | {"lessons.svg": blackboard()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, drawing in pictures().items():
        (FOLDER / name).write_text(drawing + "\n", encoding="utf-8", newline="\n")
