"""The cloth on which the game is played, and the coins upon it."""

from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

from dragonlib.engine.language import N_
from dragonlib.thief.house import DRAGON, HOARD, PRINTED_BOARD, REST, THIEF
from dragonwidgets.ui.art import (
    CREAM,
    FELT,
    coin_shape,
    dragon_shape,
    place,
    svg_text,
)
from dragonwidgets.ui.markup import Child, Html, join, tag

WIDTH, HEIGHT = 720, 400


class Layout(NamedTuple):
    """How far across the cloth each place lies."""

    width: int
    squares: tuple[int, int, int, int]
    thief: int
    hoard: int
    dragon: int

    @property
    def spots(self) -> dict[int, tuple[int, int]]:
        return {
            2: (self.thief, 200),
            **{3 + at: (x, 68) for at, x in enumerate(self.squares)},
            7: (self.hoard, 200),
            **{8 + at: (x, 332) for at, x in enumerate(self.squares)},
            12: (self.dragon, 200),
        }

    @property
    def pile(self) -> tuple[int, int]:
        """Where the Hoard's coins lie."""
        return self.hoard, 226

    def coin_spot(self, total: int) -> tuple[int, int]:
        x, y = self.spots[total]
        return x + 25, y - 1


WIDE = Layout(WIDTH, (150, 290, 430, 570), 84, 266, 636)
NARROW = Layout(540, (81, 207, 333, 459), 81, 270, 459)
"""For a phone, where the dice lie below the cloth."""
SPOTS, PILE, DICE_SPOT = WIDE.spots, WIDE.pile, (454, 200)

_BRASS, _INK = "#d9a93f", "#3a2413"
NAMES = ((THIEF, N_("Thief")), (DRAGON, N_("Dragon")), (HOARD, N_("Hoard")), (REST, N_("nothing")))
"""The words on the cloth. The game shows them as they are, and a lesson translates them."""
# A heap, in the order in which it grows.
_HEAP = ((0, 8), (-28, 9), (28, 9), (-14, -4), (14, -4), (-54, 6), (54, 6), (-41, -7), (41, -7), (0, -16))


_words = partial(svg_text, font_weight=700)


def thief_shape() -> Html:
    """A hooded head, centred on the origin."""
    return tag(
        "g",
        tag("path", d="M6-44C-22-36-33-12-30 12l-10 20h80L30 12C33-8 26-26 10-35z", fill="#4b3a78"),
        tag(
            "path",
            d="M0-24c-14 6-21 17-20 28C-16 17-8 23 0 25 8 23 16 17 20 4c1-11-6-22-20-28z",
            fill="#17122b",
        ),
        tag("path", d="M-19 6c12 4 26 4 38 0C15 17 8 23 0 25-8 23-15 17-19 6z", fill="#8471bd"),
        tag("path", d="M-14-6l10 4c-3 4-10 3-10-4zM14-6 4-2c3 4 10 3 10-4z", fill="#ffe066"),
    )


def _plaque(total: int, action: str, name: str) -> Html:
    """The Thief's and the Dragon's tall panels."""
    picture = (
        place(0, -4, thief_shape(), scale=1.1)
        if action == THIEF
        else place(-52, -54, dragon_shape(), scale=0.86)
    )
    return join(
        tag("rect", x=-58, y=-84, width=116, height=168, rx=18, fill=CREAM, stroke=_BRASS, stroke_width=4),
        _words(-34 if total > 9 else -38, -54, total, 30, _INK),
        place(0, 10, picture),
        _words(0, 70, name, 24, _INK),
    )


def _hoard(total: int, name: str) -> Html:
    return join(
        tag(
            "rect", x=-88, y=-66, width=176, height=132, rx=34, fill="#57190f", stroke=_BRASS, stroke_width=4
        ),
        _words(0, -30, f"{total} · {name}", 28, CREAM),
    )


def _square(total: int, action: str, name: str) -> Html:
    quiet = action == REST
    dish = tag("circle", cx=25, r=23, fill="#e6d5ae", stroke="#b99b62", stroke_dasharray="4 4")
    word = _words(0, 28, name, 22, CREAM if quiet else _INK)
    face = "#2c5d49" if quiet else CREAM
    return join(
        tag("rect", x=-58, y=-40, width=116, height=80, rx=24, fill=face, stroke=_BRASS, stroke_width=3),
        (_words(0, 2, total, 36, CREAM if quiet else _INK), word)
        if name
        else (_words(-27, 13, total, 38, _INK), dish),
    )


@cache
def cloth(
    board: tuple[str, ...] = PRINTED_BOARD, layout: Layout = WIDE, names: tuple[tuple[str, str], ...] = NAMES
) -> Html:
    """The empty board. A total that does something other than usual is drawn as a plain, labelled square."""
    places = []
    for (total, (x, y)), action, usual in zip(layout.spots.items(), board, PRINTED_BOARD, strict=True):
        name = dict(names).get(action, "")
        if action == usual and action in (THIEF, DRAGON):
            places.append(place(x, y, _plaque(total, action, name)))
        else:
            face = _hoard(total, name) if action == usual == HOARD else _square(total, action, name)
            places.append(place(x, y, face))
    flourish = tag("path", d="M0-16 5-5 16 0 5 5 0 16-5 5-16 0-5-5z", fill=_BRASS, opacity=0.7)
    return join(
        tag("rect", width=layout.width, height=HEIGHT, rx=26, fill=FELT),
        tag(
            "rect",
            x=10,
            y=10,
            width=layout.width - 20,
            height=380,
            rx=19,
            fill="none",
            stroke=_BRASS,
            stroke_dasharray="7 5",
        ),
        layout is WIDE and [place(x, y, flourish) for x in (50, 670) for y in (56, 344)],
        places,
    )


def halo(board: tuple[str, ...], total: int) -> Html:
    """A ring of light round the place that was rolled."""
    action = board[total - 2]
    big = {THIEF: (58, 84, 18), DRAGON: (58, 84, 18), HOARD: (88, 66, 34)}
    x, y, corner = big.get(action if action == PRINTED_BOARD[total - 2] else "", (58, 40, 24))
    return tag("rect.dt-thief-halo", x=-x - 6, y=-y - 6, width=2 * x + 12, height=2 * y + 12, rx=corner + 6)


def coins(squares: Collection[int], hoard: int, metal: str, layout: Layout = WIDE, landing: int = 0) -> Child:
    """The coin on the square `landing` is still in the air."""
    on_squares = [
        place(
            *layout.coin_spot(total),
            coin_shape(metal),
            scale=1.3,
            data_key=total,
            cls=total == landing and "dt-thief-landing",
        )
        for total in sorted(squares)
    ]
    heap = sorted(_HEAP[:hoard], key=lambda spot: spot[1])
    count = hoard > 0 and place(
        74, 30, tag("circle", r=21, fill=CREAM, stroke=_BRASS, stroke_width=3), _words(0, 8, hoard, 24, _INK)
    )
    return on_squares, place(*layout.pile, [place(x, y, coin_shape(metal)) for x, y in heap], count)
