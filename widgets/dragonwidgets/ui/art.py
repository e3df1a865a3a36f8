"""Drawings that all the games share: dice, coins, icons and the dragon."""

from functools import cache

from dragonlib.engine.language import N_, gettext

from .markup import Child, Html, tag

CREAM, INK, GOLD, FELT, WOOD = "#fbf1d9", "#2b1d12", "#f0c24e", "#1f4636", "#43291a"
"""The theme's colours, for drawings that get no style sheet."""

_LEFT, _MID, _RIGHT = 13, 24, 35
_RISING = ((_LEFT, _RIGHT), (_RIGHT, _LEFT))
_CORNERS = (*_RISING, (_LEFT, _LEFT), (_RIGHT, _RIGHT))
_CENTRE = ((_MID, _MID),)
_PIPS = ((), _CENTRE, _RISING, _RISING + _CENTRE, _CORNERS, _CORNERS + _CENTRE)
_SIX = (*_CORNERS, (_LEFT, _MID), (_RIGHT, _MID))
_DIE_NAMES = {
    "white": (N_("white die"), N_("white die showing {face}")),
    "red": (N_("red die"), N_("red die showing {face}")),
    "dark": (N_("dark die"), N_("dark die showing {face}")),
}
_DICE = {  # face, edge, pips
    "white": ("#fffaf0", "#a8977a", INK),
    "red": ("#b92f22", "#6e150d", "#fffaf0"),
    "dark": ("#33303c", "#121016", "#f3e3bd"),
}
_METALS = {  # face, rim
    "copper": ("#dd9060", "#86431c"),
    "silver": ("#dfe3e8", "#6f7884"),
    "gold": ("#f6c945", "#96650a"),
    "platinum": ("#eaf7f8", "#4f8590"),
    "counter": ("#63a8ee", "#1c4f8c"),
}
_ICONS = {
    "undo": "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
    "new": "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
    "save": "M12 3v12m-5-5 5 5 5-5M4 17v3h16v-3",
    "open": "M12 15V3M7 8l5-5 5 5M4 17v3h16v-3",
    "setup": "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
    "coach": "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    "first": "M6 5v14M18 5l-8 7 8 7z",
    "back": "m15 5-8 7 8 7",
    "next": "m9 5 8 7-8 7",
    "last": "M18 5v14M6 5l8 7-8 7z",
    "play": "m7 4 13 8-13 8z",
    "pause": "M8 5v14m8-14v14",
    "skip": "m4 6 7 6-7 6zm9 0 7 6-7 6z",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
    "tick": "m4 13 5 5L20 6",
    "cross": "M6 6l12 12M18 6 6 18",
    "crown": "M4 19h16l1-12-5 4-4-7-4 7-5-4z",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "story": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
    "games": "M4 8h16v12H4zM7 4h10M9 12h6",
    "friends": "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zm-7 9c0-8 14-8 14 0M16 4c4 1 4 6 0 7m3 4q3 1 3 5",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
}


def place(x: float, y: float, *shapes: Child, scale: float = 1, **attributes: object) -> Html:
    """Shapes moved to a spot in a larger drawing."""
    resize = f" scale({scale:g})" if scale != 1 else ""
    return tag("g", shapes, transform=f"translate({x:g} {y:g}){resize}", **attributes)


def svg_text(x: float, y: float, text: Child, size: int, fill: str = CREAM, **attributes: object) -> Html:
    """Words in a drawing, centred on `x` unless a `text_anchor` is given."""
    attributes.setdefault("text_anchor", "middle")
    return tag("text", text, x=x, y=y, font_size=size, fill=fill, **attributes)


def line_icon(path: str) -> Html:
    """A path in a box 24 units square, stroked in the colour of the text beside it."""
    return tag("svg.dt-icon", tag("path", d=path), viewBox="0 0 24 24", aria_hidden=True)


@cache
def icon(name: str) -> Html:
    return line_icon(_ICONS[name])


@cache
def die_shape(face: int, colour: str = "white") -> Html:
    """A die, 48 units square. Face 0 is blank. Colours: white, red, dark."""
    body, edge, ink = _DICE[colour]
    pips = "".join(f"M{x} {y}h0" for x, y in (*_PIPS, _SIX)[face])
    return tag(
        "g",
        tag("rect", x=2, y=2, width=44, height=44, rx=9, fill=body, stroke=edge, stroke_width=2),
        tag("path", d=pips, stroke=ink, stroke_width=8.5, stroke_linecap="round") if pips else None,
    )


def die(face: int, colour: str = "white") -> Html:
    """A die in a line of HTML. Its size follows the font's."""
    blank, showing = _DIE_NAMES[colour]
    label = gettext(showing if face else blank, face=face)
    return tag("svg.dt-die", die_shape(face, colour), viewBox="0 0 48 48", role="img", aria_label=label)


def tumbling(dice: Child, thrown: bool, key: str) -> Html:
    """Dice in a row. If they were just `thrown` they tumble, once for each `key`."""
    return tag("span", dice, cls=thrown and "dt-tumble-all", data_key=thrown and key)


@cache
def coin_shape(metal: str = "gold") -> Html:
    """A coin of radius 16 about the origin. Metals: copper, silver, gold, platinum, counter."""
    face, rim = _METALS[metal]
    stamp = metal != "counter" and tag("path", d="M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2z", fill=rim, opacity=0.75)
    return tag(
        "g",
        tag("circle", cy=2.5, r=15, fill=rim),
        tag("circle", r=15, fill=face, stroke=rim, stroke_width=1.5),
        tag("circle", r=10.5, fill="none", stroke=rim, opacity=0.55),
        stamp,
    )


@cache
def coin(metal: str = "gold") -> Html:
    """A coin in a line of HTML, for decoration beside a number."""
    return tag("svg.dt-coin", coin_shape(metal), viewBox="-18 -17 36 36", aria_hidden=True)


@cache
def dragon_shape(hide: str = "#b92f22", shade: str = "#741a11") -> Html:
    """A dragon's head facing left, in a box 120 by 100."""
    bone = "#f3e3bd"
    return tag(
        "g",
        tag("path", d="M88 40l24-3-11 14 17 7-14 8 13 13-15 2 8 17H84z", fill=shade),
        tag("path", d="M58 27C64 14 76 5 92 2 83 10 77 19 74 31z", fill=bone, stroke=shade),
        tag(
            "path",
            d="M6 44c0-6 4-10 9-9l4 3c10 0 17-3 23-9 8-7 22-6 33-1 18 9 27 30 26 48 0 8 0 15 3 22H56"
            "c8-8 12-18 9-28-10 5-20 8-32 9-8 1-14-1-16-6 13-1 25-6 33-16-14 1-27 0-38-3-4-2-6-5-6-10z",
            fill=hide,
            stroke=shade,
        ),
        tag("path", d="M72 32C84 22 98 16 116 17 103 23 92 31 84 42z", fill=bone, stroke=shade),
        tag("path", d="M56 98c8-8 12-18 9-28l8-4c6 10 5 22 0 32z", fill="#eeb44a", stroke=shade),
        tag("path", d="M66 76l10-2M65 84l11 0M61 91l14 2M62 48c7 3 10 9 9 15", fill="none", stroke=shade),
        tag(
            "path", d="M14 55l3 8 3-7zM25 57l3 7 3-7zM35 57l2 5 3-5zM22 72l2-6 3 5zM32 69l2-4 3 2z", fill=bone
        ),
        tag("path", d="M42 41c4-6 10-8 17-7-2 7-9 10-17 7z", fill="#ffe066", stroke=shade),
        tag(
            "path",
            d="M51 35v6M12 43l4 1M38 40c6-8 14-11 24-9",
            fill="none",
            stroke="#2b0d08",
            stroke_width=2.5,
        ),
        stroke_width=1.5,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
