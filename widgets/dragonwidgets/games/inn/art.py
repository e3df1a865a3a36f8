"""The Inn's own drawings: the signs on its cards, and its regulars' faces."""

from functools import cache
from typing import Any

from dragonlib.inn.cards import Card
from dragonwidgets.ui.art import (
    GOLD,
    line_icon,
)
from dragonwidgets.ui.markup import Html, tag

_SIGNS = {
    "blow": "M12 2l2.2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 .8-7-6-1.5 5-3L4 5l6 3z",
    "heart": "M12 21C5 15.5 3 12.5 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3.5-2 6.5-9 12z",
    "mug": "M5 8h11v13H5zM16 11h4v6h-4M5 8C2 5 7 2 9 4c2-3 9-1 7 4M9 12v5M12.5 12v5",
    "coin": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8l1.2 2.8L16 12l-2.8 1.2L12 16l-1.2-2.8L8 12l2.8-1.2z",
    "shield": "M12 3l8 3c0 7-2 12-8 15C6 18 4 13 4 6zM12 3v18",
    "ban": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
    "cards": "M9 3h11v15H9zM9 6 3 8l4 14 9-2.5V18",
    "mask": "M2 8c4-2 7 0 10 1 3-1 6-3 10-1 0 6-3 9-6 9l-4-3-4 3c-3 0-6-3-6-9zM6 11.5l3 1M18 11.5l-3 1",
    "glass": "M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4 0-8 2-11z",
    "drop": "M12 3c4 5 7 8 7 12a7 6.5 0 0 1-14 0c0-4 3-7 7-12z",
    "door": "M13 4H5v16h8M10 12h11m-4-4 4 4-4 4",
    "swap": "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
    "bolt": "M13 2 4 14h7l-1 8 10-13h-7z",
    "cup": "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6m-4 0h8",
}
_BY_VERB = {
    "blow": ("hurt", "sharpen"),
    "heart": ("heal", "sober"),
    "mug": ("drink", "fuddle", "pour", "order", "order anywhere"),
    "coin": ("collect", "fine", "earn", "inn pays", "waive", "pot to inn"),
    "shield": ("ignore",),
    "ban": ("negate",),
    "glass": ("end turn",),
    "flame": ("spike",),
    "drop": ("water",),
    "door": ("leave round",),
    "swap": ("pass drink", "split drink"),
}
_BY_TYPE = {"cheating": "mask", "drink": "mug", "drink event": "mug", "event": "bolt", "prize": "cup"}

# Backdrop, skin, and then shapes over the face, each a path and its colour.
_FACES: dict[str, tuple[Any, ...]] = {
    "moped": (
        "#8c2f22",
        "#e2b184",
        ("M10 22 5 11l8 3 1-10 6 7 4-9 4 9 6-7 1 10 8-3-5 11-5-6H15z", "#e8e2d4"),
        ("M14 30c3 3 6 0 10 0s7 3 10 0l-2 10-4-2-4 7-4-7-4 2z", "#e8e2d4"),
        ("M20 33h8c0 5-8 5-8 0z", "#5a1810"),
    ),
    "brunna": (
        "#1f5b8f",
        "#edb98f",
        ("M9 20h6v22l-3 4-3-4zM33 20h6v22l-3 4-3-4z", "#d2691e"),
        ("M10 21a14 14 0 0 1 28 0z", "#aab2bc"),
        ("M9 18h30v3H9zM11 16 4 7l10 4zM37 16l7-9-10 4z", GOLD),
    ),
    "tansy": (
        "#2c6e44",
        "#b9794c",
        ("M13 17c-7 3-6 14 0 15zM35 17c7 3 6 14 0 15z", "#3a2214"),
        ("M14 19v-6c-7-2-3-11 4-8 2-5 10-5 12 0 7-3 11 6 4 8v6z", "#fffaf0"),
    ),
    "sable": (
        "#5d3a82",
        "#d9c3b0",
        ("M24 3c11 4 17 17 15 38l-5-3c3-12-1-19-10-23-9 4-13 11-10 23l-5 3C7 20 13 7 24 3z", "#1d1826"),
        ("M13 22h22v6H13z", "#b92f22"),
    ),
    "orrin": (
        "#94620a",
        "#f0c9a0",
        ("M13 22 3 18l10 12zM35 22l10-4-10 12z", "#f0c9a0"),
        ("M12 19 26 1l10 18z", "#1f7078"),
        ("M19 20a5 5 0 1 0 .1 0zM29 20a5 5 0 1 0 .1 0z", "#cdeef2"),
        ("M24 30c-3 0-7 1-10 5 5 1 8 0 10-2 2 2 5 3 10 2-3-4-7-5-10-5z", "#fffaf0"),
    ),
}
_STRANGER = ("#566170", "#d8a97c", ("M6 20c6-3 8-13 18-13s12 10 18 13z", "#4a2f1c"))


@cache
def sign(name: str) -> Html:
    return line_icon(_SIGNS[name])


def sign_of(card: Card) -> Html:
    verb = card.effects[0].verb if card.effects else ""
    by_verb = next((name for name, verbs in _BY_VERB.items() if verb in verbs), "cards")
    return sign(_BY_TYPE.get(card.type, by_verb))


@cache
def face_shape(key: str) -> Html:
    """A character's head, in a box 48 units square."""
    backdrop, skin, *extras = _FACES.get(key, _STRANGER)
    features = "M19 24.5v1M29 24.5v1" + "M21 34q3 2 6 0" * (key not in ("moped", "orrin"))
    return tag(
        "g",
        tag("rect", width=48, height=48, rx=9, fill=backdrop),
        tag("ellipse", cx=24, cy=26, rx=11.5, ry=13.5, fill=skin),
        (tag("path", d=path, fill=colour) for path, colour in extras),
        tag("path", d=features, fill="none", stroke="#22130b", stroke_width=2.4, stroke_linecap="round"),
    )


@cache
def face(key: str) -> Html:
    return tag("svg.dt-inn-face", face_shape(key), viewBox="0 0 48 48", aria_hidden=True)
