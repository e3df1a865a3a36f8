"""The five pieces of gear, each drawn in a box 48 units square, and the cards that bear them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from dragonlib.knights.cards import ARMOR, HELMET, HORSE, PIECES, SHIELD, WEAPON
from dragonwidgets.ui.art import GOLD, INK
from dragonwidgets.ui.markup import Child, Html, tag

CARD_STYLE = Path(__file__).with_name("cards.css")
_STEEL, _SHADE, _RED = "#dde3ea", "#9fabba", "#c0392b"
_DRAWINGS = {  # paths, each with its fill
    HORSE: (
        ("M20 7c15-4 27 10 25 38h-9z", "#4a2a14"),
        ("M14 45c0-9 6-12 8-19-3 2-6 2-9 5-2 2-5 1-7-1s-1-4 0-6l9-13 1-8 6 5c11 2 17 14 16 37z", "#c27f42"),
        ("M10 18.5l6 10.5-2.5 1.5-5.5-9z", _RED),
        ("M18 15a1.2 1.2 0 1 0 .1 0z", INK),
        ("M7.5 26.5h.1", "none"),
    ),
    WEAPON: (
        ("M45 3l-2 10-21 21-8-8L35 5z", _STEEL),
        ("M45 3l-2 10-21 21-4-4z", _SHADE),
        ("M15 29l4 4-8 8-4-4z", "#7a4520"),
        ("M8 24l4-4 16 16-4 4z", GOLD),
        ("M7 37a4 4 0 1 0 .1 0z", GOLD),
    ),
    SHIELD: (
        ("M7 7l17-4 17 4v17c0 10-8 17-17 22C15 41 7 34 7 24z", "#2a6fc0"),
        ("M7 24l17-12 17 12c0 3-1 6-2 8L24 21 9 32c-1-2-2-5-2-8z", GOLD),
        ("M24 29l4 5-4 5-4-5z", "#fffaf0"),
    ),
    HELMET: (
        ("M22 13C20 3 33-1 44 5c-5 0-3 6-8 5 0 4-5 1-8 4z", _RED),
        ("M10 42V26c0-9 6-14 14-14s14 5 14 14v16l-14 4z", _STEEL),
        ("M24 12c8 0 14 5 14 14v16l-14 4z", _SHADE),
        ("M14 25h20v4h-8.5v10h-3V29H14z", INK),
    ),
    ARMOR: (
        ("M15 6C7 6 2 12 2 21l10 2zM33 6c8 0 13 6 13 15l-10 2z", GOLD),
        ("M14 6h4c1 6 11 6 12 0h4l3 15-4 12 4 10c-8 4-18 4-26 0l4-10-4-12z", _STEEL),
        ("M24 10.5c3 0 5.5-1.5 6-4.5h4l3 15-4 12 4 10c-4 2-8 3-13 3z", _SHADE),
        ("M15 32h18l1.5 5h-21z", "#7a4520"),
    ),
}


def _inked(parts: Iterable[tuple[str, str]], *more: Child) -> Html:
    paths = (tag("path", d=outline, fill=fill) for outline, fill in parts)
    return tag(
        "g", paths, more, stroke=INK, stroke_width=1.6, stroke_linejoin="round", stroke_linecap="round"
    )


@cache
def shape(piece: str) -> Html:
    return _inked(_DRAWINGS[piece])


@cache
def gear_symbols() -> Html:
    """Every drawing once, for `picture` to refer to. A panel that shows gear includes this."""
    symbols = (tag("symbol", shape(piece), id=f"dt-gear-{piece}", viewBox="0 0 48 48") for piece in PIECES)
    return tag("svg.dt-hidden", symbols, aria_hidden=True)


@cache
def picture(piece: str, named: bool = False) -> Html:
    """A piece in a line of HTML. It is decoration unless it is `named`."""
    voice = {"role": "img", "aria_label": piece} if named else {"aria_hidden": True}
    return tag("svg.dt-gear", tag("use", href=f"#dt-gear-{piece}"), **voice)


@cache
def helm() -> Html:
    """A knight's head and shoulders, with a plume and a surcoat in the colour of the text."""
    parts = (
        ("M3 49c1-7 9-10 21-10s20 3 21 10z", "currentColor"),
        ("M22 12C19 2 32-2 43 4c-5 0-3 6-8 5 0 4-5 1-8 4z", "currentColor"),
        ("M12 38V24c0-8 5-13 12-13s12 5 12 13v14l-12 4z", _STEEL),
        ("M24 11c7 0 12 5 12 13v14l-12 4z", _SHADE),
        ("M15 23h18v5H15z", INK),
        ("M19 32v3M24 33v4M29 32v3", "none"),
    )
    eyes = tag("path", d="M20 25.5h.1M28 25.5h.1", stroke="#fff", stroke_width=2.6)
    return tag("svg.dt-knights-helm", _inked(parts, eyes), viewBox="0 0 48 48", aria_hidden=True)


def card(piece: str | None, *more: Child, element: str = "span", **attributes: object) -> Html:
    """A card, or with None the back of one."""
    if piece is None:
        return tag(f"{element}.dt-knights-card.dt-back", more, **attributes)
    return tag(f"{element}.dt-knights-card", picture(piece), tag("span", piece), more, **attributes)
