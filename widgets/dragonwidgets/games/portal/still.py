"""Pictures that stand alone, for a notebook that has not been run."""

from dragonlib.portal.view import Pile, Quest, View
from dragonwidgets.ui.art import (
    CREAM,
    FELT,
    GOLD,
    die_shape,
    dragon_shape,
    place,
    svg_text,
)
from dragonwidgets.ui.markup import Child, Html, svg_file, tag

from .art import HIDES, heap, portal_shape, sign_shape
from .places import CELLS, spotlight

NIGHT, STONE = "#231d38", "#6d6678"
SEATS = ("#b5372a", "#1f66ad", "#27743f", "#8f6200", "#7845a6", "#0b727a")


def _pawn(x: float, y: float, seat: int, name: str) -> Html:
    return place(
        x, y, tag("circle", r=13, fill=SEATS[seat], stroke=CREAM, stroke_width=2), svg_text(0, 6, name[0], 17)
    )


def _lives(x: float, y: float, lives: int) -> Child:
    return [place(x + 26 * n, y, sign_shape("life")) for n in range(lives)]


def _tower(view: View, quest: Quest) -> Child:
    steps = len(quest.cards)
    tall = 200 / steps
    floors = [
        tag("rect", x=400, y=340 - tall * (n + 1), width=130, height=tall - 2, fill=STONE)
        for n in range(steps)
    ]
    y = 340 - tall * (quest.step + 0.5)
    return (
        floors,
        place(405, 18, dragon_shape(*HIDES[quest.king.deck])),
        svg_text(625, 55, quest.king.name + ", slain" * (not quest.lives), 24),
        _lives(560, 70, quest.lives),
        [_pawn(448 + 32 * n, y, seat, view.names[seat]) for n, seat in enumerate(quest.party)],
        place(540, 235, heap(quest.pile, quest.prize is None), scale=1.15),
    )


def sketch(view: View) -> Html:
    spots = [(48 * column - 12, 48 * row - 12) for row, column in CELLS]
    spaces = [tag("rect", x=x - 22, y=y - 22, width=44, height=44, rx=6, fill="#cbd49a") for x, y in spots]
    portals = [
        place(x - 20, y - 21, portal_shape(""), scale=0.4)
        for (x, y), cards in zip(spots, view.ring, strict=True)
        if any(card.kind == "portal" for card in cards)
    ]
    pawns, lines = [], []
    for seat, hero in enumerate(view.heroes):
        x, y = spots[hero.space]
        pawns.append(
            hero.life > 0 and not hero.quest and _pawn(x + 5 * seat - 5, y + 6, seat, view.names[seat])
        )
        lines.append(
            svg_text(180, 130 + 30 * seat, f"{view.names[seat]}, {hero.role.name}: life {hero.life}", 20)
        )
    quest = spotlight(view)
    right = _tower(view, quest) if quest else place(440, 90, dragon_shape("#4a4363", "#171226"), scale=1.8)
    return svg_file(
        720, 360, tag("rect", width=720, height=360, rx=14, fill=NIGHT), spaces, portals, pawns, lines, right
    )


def poster() -> Html:
    stars = "".join(f"M{n * 173 % 700 + 10} {n * 97 % 190 + 12}h0" for n in range(28))
    battlements = "M430 400 445 205h-20v-45h30v20h30v-20h30v20h30v-20h30v20h30v-20h30v45h-20l15 195z"
    windows = "M480 275v-28q12-20 24 0v28zM556 275v-28q12-20 24 0v28z"
    return svg_file(
        720,
        400,
        tag("rect", width=720, height=400, rx=14, fill=NIGHT),
        tag("path", d=stars, stroke=CREAM, stroke_width=3, stroke_linecap="round"),
        tag("circle", cx=540, cy=105, r=92, fill=GOLD, opacity=0.22),
        place(430, 12, dragon_shape(*HIDES["red"]), scale=1.75),
        tag("path", d=battlements, fill=STONE, stroke="#171226", stroke_width=3),
        tag("path", d=windows, fill=GOLD),
        tag("path", d="M0 345q180-50 360-8t360 3v46q0 14-14 14H14Q0 400 0 386z", fill=FELT),
        place(45, 125, portal_shape(""), scale=2.2),
        place(425, 260, heap(Pile(3, 2, 14), True), scale=1.5),
        place(268, 312, tag("g", die_shape(5), transform="rotate(-12)"), scale=1.3),
        place(345, 302, tag("g", die_shape(5, "red"), transform="rotate(10)"), scale=1.3),
    )
