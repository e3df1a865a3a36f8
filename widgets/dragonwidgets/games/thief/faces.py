"""The faces round the table, each in a box 64 units square and dressed in its seat's colour."""

from functools import cache

from dragonlib.thief.bots import LOOKS
from dragonwidgets.ui.art import CREAM, GOLD, INK
from dragonwidgets.ui.markup import Html, tag

_CLOTH = "currentColor"
_SKINS = ("#f0c39b", "#c98d5e", "#f6d3b3", "#e8ad88", "#8d5a3a", "#dfa877", "#a8704a")
_LOOKS = (  # what is behind the head and what is before it: paths, each with its fill
    (  # a hood
        (("M32 6C17 10 12 26 13 44l19 10 19-10C52 26 47 10 32 6z", _CLOTH),),
        (("M19 30c2-9 7-13 13-13s11 4 13 13c-5-2-9-4-11-8-3 4-9 7-15 8z", "#5a3419"),),
    ),
    (  # a bun and an apron
        (("M32 5a7 7 0 1 0 .1 0z", "#7a2e14"), ("M23 53h18l2 11H21z", CREAM)),
        (("M18 34c-2-13 5-19 14-19s16 6 14 19c-3-7-9-8-14-12-5 4-11 5-14 12z", "#7a2e14"),),
    ),
    (  # a feathered cap
        (("M18 26l-3 12 6-2zM46 26l3 12-6-2z", "#d9822b"),),
        (
            ("M14 27C20 12 34 9 44 15l6 12c-12-3-24-3-36 0z", _CLOTH),
            ("M40 21C42 9 50 4 58 3c-2 9-8 15-18 18z", GOLD),
        ),
    ),
    (  # a great beard
        (),
        (
            ("M18 33c3 5 8 5 14 4 6 1 11 1 14-4 3 14-5 24-14 28-9-4-17-14-14-28z", "#d8d4cb"),
            ("M22 26l8 3M42 26l-8 3M28 43q4-3 8 0", "none"),
        ),
    ),
    (  # a pointed hat
        (("M18 26c-3 10-4 18-2 25h32c2-7 1-15-2-25z", "#241a2e"),),
        (("M20 22 36 1l8 21z", _CLOTH), ("M9 26c8-8 38-8 46 0-12 2-34 2-46 0z", _CLOTH)),
    ),
    (  # a tonsure and a cowl
        (("M13 52c2-9 36-9 38 0-8 9-30 9-38 0z", _CLOTH),),
        (("M18 33c-2-6 0-11 3-13 5 4 17 4 22 0 3 2 5 7 3 13-3-8-25-8-28 0z", "#6b4423"),),
    ),
)


@cache
def face(seat: int, look: str) -> Html:
    behind, before = (
        [tag("path", d=outline, fill=fill) for outline, fill in layer] for layer in _LOOKS[LOOKS.index(look)]
    )
    return tag(
        "svg.dt-thief-face",
        tag("path", d="M7 65c1-12 11-17 25-17s24 5 25 17z", fill=_CLOTH),
        behind,
        tag("ellipse", cx=32, cy=33, rx=13.5, ry=15.5, fill=_SKINS[seat % len(_SKINS)]),
        tag("path", d="M26.5 32v1M37.5 32v1", stroke_width=3),
        tag("path", d="M28 40q4 4 8 0", fill="none"),
        before,
        viewBox="0 0 64 64",
        stroke=INK,
        stroke_width=1.4,
        stroke_linejoin="round",
        stroke_linecap="round",
        aria_hidden=True,
    )
