"""Pictures that stand alone, for a notebook that has not been run."""

from dragonlib.knights.cards import PIECES
from dragonlib.knights.view import View
from dragonwidgets.ui.art import (
    CREAM,
    FELT,
    GOLD,
    INK,
    WOOD,
    dragon_shape,
    place,
    svg_text,
)
from dragonwidgets.ui.markup import Child, Html, svg_file, tag

from .art import shape
from .round_table import bearing, on_show

WIDTH, HEIGHT = 720, 400


def _gear(piece: str, x: float, y: float, size: float) -> Html:
    return place(x, y, tag("use", href=f"#{piece}"), scale=round(size / 48, 2))


def _card(piece: str | None, x: float, y: float) -> Child:
    face = CREAM if piece else "#8c2318"
    back = tag("rect", x=x, y=y, width=46, height=62, rx=6, fill=face, stroke=GOLD, stroke_width=2)
    return back, piece and _gear(piece, x + 4, y + 12, 38)


def _table(*things: Child) -> Html:
    return svg_file(
        WIDTH,
        HEIGHT,
        tag("defs", (tag("g", shape(piece), id=piece) for piece in PIECES)),
        tag("rect", width=WIDTH, height=HEIGHT, rx=16, fill=WOOD),
        tag("ellipse", cx=360, cy=200, rx=320, ry=172, fill=FELT, stroke="#a9713a", stroke_width=12),
        things,
    )


def sketch(view: View) -> Html:
    seats = []
    for seat, name in enumerate(view.names):
        x, y = bearing(view, seat)
        plaque = tag("rect", x=-72, y=-31, width=144, height=62, rx=10, fill=CREAM)
        gear = [_gear(piece, 27 * PIECES.index(piece) - 67, 0, 26) for piece in view.shown[seat]]
        seats.append(
            place(round(360 + 278 * x), round(200 + 160 * y), plaque, svg_text(0, -8, name, 21, INK), gear)
        )
    reveal = on_show(view)
    cards, claims = (reveal.cards, reveal.claims) if reveal else (view.pack, view.claims)
    step = min(52, 330 // max(1, len(cards)))
    pack = [_card(piece, 337 + step * (at - (len(cards) - 1) / 2), 185) for at, piece in enumerate(cards)]
    said = [svg_text(360, 165, f"{view.names[c.seat]}: “No {c.piece}.”", 24) for c in claims[-1:]]
    return _table(seats, pack, said)


def poster() -> Html:
    cards = [
        place(360, 620, tag("g", place(-46, -410, _card(piece, 0, 0), scale=2), transform=f"rotate({turn})"))
        for piece, turn in zip(PIECES, (-28, -14, 0, 14, 28), strict=True)
    ]
    bubble = tag(
        "path",
        d="M150 70h270q16 0 16 16v64q0 16-16 16H230l-36 30 6-30h-50q-16 0-16-16V86q0-16 16-16z",
        fill="#fff",
    )
    words = svg_text(285, 110, "I would fight", 29, INK), svg_text(285, 145, "the dragon, but…", 29, INK)
    return _table(place(452, 58, dragon_shape(), scale=1.3), bubble, words, cards)
