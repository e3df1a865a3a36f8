"""A card's face, and a hand of them."""

from collections import Counter
from functools import lru_cache
from math import ceil

from dragonlib.engine import Option
from dragonlib.inn.cards import Card
from dragonlib.inn.pending import Move
from dragonlib.inn.view import View
from dragonlib.inn.vocabulary import ANYTIME, SOURCES
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import sign_of

ASK_ANYTIME = "anytime"
"""The flag that is on when a player wants to be asked about Anytime cards."""
PHONE_ROWS = 5
"""How many rows of cards a phone has room for, if nothing else needs it."""
_MARKS = {"rulebook": "pack", "base": "base", "ours": "ours", "yours": "yours"}
_WAYS = {
    "play": "Play",
    "brawl": "Use as a hit",
    "bluff": "Take control",
    "discard": "Discard",
    "reveal": "Reveal",
    "prize": "Stake",
    "take": "Take back",
}


@lru_cache(maxsize=1024)
def _printed(card: Card) -> Html:
    mark = tag("small", _MARKS[card.source], title=SOURCES[card.source])
    level = card.level and f" Level {card.level}."
    return join(
        tag("span.dt-inn-band", sign_of(card), tag("span", card.kind), mark),
        tag("span.dt-inn-watermark", sign_of(card)),
        tag("b", card.name),
        tag("span.dt-inn-text", tag("i", f"{card.kind}. "), card.text, level or None),
    )


def card_face(card: Card, *extras: Child, cls: str = "", **attributes: object) -> Html:
    kind = "gambling" if card.gambles else card.type.replace(" ", "-")
    return tag("div.dt-inn-card", _printed(card), extras, cls=f"dt-inn-{kind} {cls}", **attributes)


def _card_of(option: Option) -> object:
    return option.value.card if isinstance(option.value, Move) else option.value


def _way(option: Option) -> str:
    return option.id.partition(":")[0]


def choosable(moment: Moment[View], card: Card, ways: list[Option], copies: int = 1, note: str = "") -> Html:
    """A card that answers the prompt in the first of `ways`. Any further way is a button below it."""
    count = copies > 1 and tag("span.dt-inn-copies", f"×{copies}")
    if not ways:
        face = card_face(card, count, note and tag("span.dt-inn-ribbon", note))
    else:
        offer = moment.offer(ways[0].id) | {"aria_label": f"{ways[0].label}. {card.kind}. {card.text}"}
        lit = "dt-inn-spare" if _way(ways[0]) == "discard" else "dt-inn-lit"
        face = card_face(card, count, tag("span.dt-inn-ribbon", _WAYS[_way(ways[0])]), cls=lit, **offer)
    more = [moment.button(way.id, _WAYS[_way(way)], aria_label=way.label) for way in ways[1:]]
    return tag("div.dt-inn-slot", face, more, data_key=card.id, data_vital=card.name)


def hand(moment: Moment[View], rows_taken: int) -> Child:
    """Where a phone needs the room for the question, a card that is no answer shows only its name."""
    view, prompt = moment.view, moment.prompt
    if view.seat is None or view.mats[view.seat].out:
        return None
    options = prompt.options if prompt and prompt.topic not in ("take", "prize") else ()
    aiming = _card_of(options[0]) if prompt and prompt.topic == "target" else None
    holding = bool(moment.drivers) and ASK_ANYTIME not in moment.flags
    slots = []
    for name, copies in Counter(view.hand).items():
        card = view.box.cards[name]
        ways = [option for option in options if _card_of(option) is card and aiming is None]
        note = "Pick a player" if card is aiming else "Held back" * (holding and card.type == ANYTIME)
        slots.append(choosable(moment, card, ways, copies, note))
    topic = prompt.topic if prompt else ""
    question_rows = {"": 0, "action": 0, "order": 0, "bargain": 3, "prize": 3, "take": 3}.get(topic, 1)
    crowded = topic != "discard" and ceil(len(slots) / 2) + rows_taken + question_rows > PHONE_ROWS
    flag = f"reading {view.turns}"  # it lapses with the turn, since the felt may have given way to it
    reading = flag in moment.flags
    unfold = crowded and bool(moment.drivers) and any("data-option" not in slot for slot in slots)
    looks = {
        "choosing": topic in ("action", "respond", "gamble", "fend off", "reveal"),
        "brief": crowded and not reading,
    }
    return tag(
        "div.dt-inn-hand",
        slots or tag("p.dt-inn-hush", "No cards in hand"),
        unfold and button("Fold my cards" if reading else "Read my cards", "flag", flag, picture="eye"),
        cls=" ".join(f"dt-inn-{look}" for look, holds in looks.items() if holds),
        role="group",
        tabindex=0,
        aria_label="Your hand" if moment.is_you(view.seat) else f"{view.names[view.seat]}'s hand",
    )
