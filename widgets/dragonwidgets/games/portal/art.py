"""The quest's pictures: small signs, the land of the ring, portals, Kings and the treasure pile."""

from functools import cache
from math import isqrt

from dragonlib.portal.cards import ENEMY, OBJECT, PRIZE_DECKS, Card
from dragonlib.portal.view import Pile
from dragonwidgets.ui.art import coin_shape, dragon_shape, place
from dragonwidgets.ui.markup import Child, Html, tag

HIDES = {"yellow": ("#e3ac2b", "#7d5400"), "green": ("#3f9a55", "#17492a"), "red": ("#c8392b", "#6e150d")}
UNCLAIMED = ("#a37be0", "#3d2275")
_CONE = "M12 2 20 19c-3 4-13 4-16 0z"
_SIGNS = {  # a path in a box of 24, and its colour
    "strength": (_CONE, "#d9483a"),
    "craft": ("M12 1 21 12 12 23 3 12z", "#3f8be0"),
    "life": ("M12 22C-5 10 5-3 12 6c7-9 17 4 0 16z", "#45a860"),
    "fate": ("m12 1 3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z", "#9b72d9"),
    "gold": (
        "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 5 1.5 3.5L17 12l-3.5 1.5L12 17l-1.5-3.5L7 12l3.5-1.5z",
        "#f0bd35",
    ),
    "weapon": ("M22 2v5L12 17l2 2-2 2-3-3-4 4-3-3 4-4-3-3 2-2 2 2L17 2z", "#aab4c0"),
    "armour": ("m12 2 9 3c0 9-3 14-9 17C6 19 3 14 3 5z", "#aab4c0"),
    "object": ("M8 2h8l-2 5c9 6 9 15-2 15S1 13 10 7z", "#c08a4e"),
    "prize": ("M6 1h3l3 6 3-6h3l-4 8a7 7 0 1 1-4 0zm6 10-3 4.5 3 4.5 3-4.5z", "#f0bd35"),
    "follower": ("M12 2a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM3 22c0-12 18-12 18 0z", "#c9a27a"),
    "spell": ("M14 1 4 14h6l-2 9L20 9h-7z", "#4fc3cc"),
    "event": ("M6 2h15v16c0 3-2 4-4 4H3v-5h3zm3 4v2h9V6zm0 5v2h9v-2z", "#e6d3a3"),
    "beast": ("M2 1l6 5h8l6-5-1 12-6 10H9L3 13zm4 9 1 3 4 1zm12 0-5 4 4-1zm-8 8 2 3 2-3z", "#d9483a"),
    "spirit": ("M3 23V11C3-2 21-2 21 11v12l-4.5-4L12 23l-4.5-4zM7 9v4h3V9zm7 0v4h3V9z", "#3f8be0"),
    "trophy": ("M7 22v-5C-2 12 3 2 12 2s14 10 5 15v5zM6 9v4h4V9zm8 0v4h4V9zm-2 5-1 3h2z", "#efe6cf"),
}
_WAVE = "q6-7 13 0t13 0 13 0 13 0v4q-6 7-13 0t-13 0-13 0-13 0z"
_LANDS = (  # the words that call for it, the ground's colour, and a path in a box 60 by 36
    ("wood thicket orchard forest", "#a9c48a", "M8 34l8-22 8 22zM22 34l10-30 10 30zM40 34l7-18 7 18z"),
    ("scree quarry cairn crag hill", "#c9c0ae", "M2 34 18 10l9 13 9-18 22 29z"),
    ("ford tarn marsh bridge river", "#a8cbd6", f"M4 16{_WAVE}M4 27{_WAVE}"),
    ("inn mill hospice library shrine", "#efd9a3", "M14 34V19h-4L30 5l20 14h-4v15H34V23h-8v11z"),
    ("keep barrow ruin castle", "#c4b3b8", "M14 34V8h6v5h7V8h6v5h7V8h6v26H35v-9q-5-8-10 0v9z"),
)
_GRASS = ("M0 34q14-18 30-5 14-16 30 5zM14 16l-3-8 4 5 1-7 1 7 4-4-3 7z", "#cbd49a")


@cache
def sign_shape(name: str) -> Html:
    path, colour = _SIGNS[name]
    return tag("path", d=path, fill=colour, fill_rule="evenodd", stroke="#2b1d12", stroke_linejoin="round")


@cache
def sign(name: str) -> Html:
    """A small picture beside words that say the same."""
    return tag("svg.dt-portal-sign", sign_shape(name), viewBox="0 0 24 24", aria_hidden=True)


def sign_of(card: Card) -> Html:
    if card.kind == ENEMY:
        return sign("beast" if card.strength else "spirit")
    if card.deck in PRIZE_DECKS:
        return sign("prize")
    if card.kind == OBJECT:
        return sign("weapon" if card.weapon else "armour" if card.armour else "object")
    return sign(card.kind) if card.kind in _SIGNS else portal("")


@cache
def land(name: str) -> tuple[Html, str]:
    """A space's scenery and the colour of its ground, guessed from its name."""
    fits = ((path, ground) for words, ground, path in _LANDS if any(w in name.lower() for w in words.split()))
    path, ground = next(fits, _GRASS)
    return tag("svg.dt-portal-land", tag("path", d=path), viewBox="0 0 60 36", aria_hidden=True), ground


@cache
def portal_shape(deck: str) -> Html:
    """A stone arch round a whirl, in a box 100 square, in the colour of its King's deck."""
    light, dark = HIDES.get(deck, UNCLAIMED)
    whirl = "M50 57a5 5 0 0 1 6-8 10 11 0 0 1 2 19 16 18 0 0 1-22-16 21 24 0 0 1 24-24"
    return tag(
        "g",
        tag("path", d="M14 96V46a36 40 0 0 1 72 0v50z", fill=dark, stroke="#b9b0a2", stroke_width=13),
        tag(
            "path",
            d="M14 96V46a36 40 0 0 1 72 0v50",
            fill="none",
            stroke="#5c554c",
            stroke_width=13,
            stroke_dasharray="1.5 15",
        ),
        tag("ellipse", cx=50, cy=54, rx=26, ry=34, fill=light, opacity=0.75),
        tag("path", d=whirl, fill="none", stroke="#fff8e6", stroke_width=4, stroke_linecap="round"),
    )


@cache
def portal(deck: str) -> Html:
    return tag("svg.dt-portal-arch", portal_shape(deck), viewBox="0 -2 100 106", aria_hidden=True)


@cache
def king_head(deck: str) -> Html:
    """With no deck, a King who still lies face down."""
    hide = HIDES.get(deck, ("#4a4363", "#262036"))
    return tag("svg.dt-portal-head", dragon_shape(*hide), viewBox="0 0 120 100", aria_hidden=True)


@cache
def hearts(left: int, full: int) -> Html:
    """Lives: full hearts, then hollow ones."""
    hollow = tag("path", d=_SIGNS["life"][0], fill="none", stroke="#8d8678", stroke_width=2)
    shapes = (place(24 * n, 0, sign_shape("life") if n < left else hollow) for n in range(full))
    box, label = f"0 0 {24 * full} 24", f"{left} of {full} lives"
    return tag(
        "svg.dt-portal-hearts", shapes, viewBox=box, role="img", aria_label=label, style=f"width:{full}em"
    )


def heap(pile: Pile, prize: bool) -> Child:
    """The pile as a mound in a box 150 by 80. Each piece has its own place, so the mound grows."""
    pieces = [place(12, 12, coin_shape(), scale=0.7)] * pile.gold
    pieces += [sign_shape("trophy")] * len(pile.trophies) + [sign_shape("object")] * len(pile.objects)
    pieces += [sign_shape("strength")] * pile.strength + [sign_shape("craft")] * pile.craft
    pieces = (pieces + [sign_shape("prize")] * prize)[-28:]
    width = min(7, isqrt(2 * len(pieces)) + 1)
    spots = [(row, at, width - row) for row in range(width) for at in range(width - row)]
    laid = [
        place(63 + 19 * (at - (across - 1) / 2), 52 - 12 * row, tag("g.dt-pop", piece), data_key=number)
        for number, (piece, (row, at, across)) in enumerate(zip(pieces, spots, strict=False))
    ]
    return tag("ellipse", cx=75, cy=74, rx=70, ry=6, fill="#0005"), laid[::-1]
