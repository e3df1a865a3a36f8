"""A short example for any card: its moment is brought about, and then it takes effect."""

from dataclasses import replace
from typing import Any, NamedTuple

from dragonlib import engine
from dragonlib.engine import Example, Step

from ..cards import Card
from ..vocabulary import CHEATING, DRINK, DRINK_EVENT, EVENT, GAMBLING, HABIT, PRIZE
from .stage import BOX, IM_IN, ORDER, Scene, staged

_START = "play:gambling-im-in"
_DRINKS = ("Plum Wine", "Black Mead", "Small Beer")


class Cue(NamedTuple):
    """How a card's moment comes about. `seat` holds the card."""

    seat: int
    scene: Scene
    caption: str
    script: tuple[str | engine.Card, ...] = ()
    house: tuple[str, ...] = ()


_STOOL = Scene(hands={0: ["Flying stool"]})
_THROW = ("play:flying-stool", "target:1")
_MEAD = Scene("order", piles={0: ["Black Mead"]})
_ROUND = Cue(1, Scene(hands={0: [IM_IN]}), "Ada starts a round of gambling.", (_START,))
_BLOW = Cue(1, _STOOL, "Ada throws a stool at Bo.", _THROW)
_OWN_ACTION = Cue(0, Scene(piles={1: ["Plum Wine"], 2: ["Small Beer"]}), "Ada comes to her Action.")
_CUES = {
    GAMBLING: _ROUND,
    CHEATING: _ROUND,
    "ante": _ROUND,
    "card hurts you": _BLOW,
    "card costs you": _BLOW,
    "hurt": _BLOW,
    "sometimes card": Cue(
        2, Scene(hands={0: ["Flying stool"], 1: ["Duck!"]}), "Bo ducks Ada's stool.", (*_THROW, "play:duck")
    ),
    "drink card": Cue(
        1,
        replace(_MEAD, hands={0: ["Water the fern"]}),
        "Ada tries to pour her Drink away.",
        (*ORDER, "play:water-the-fern"),
    ),
    "your drink": Cue(0, _MEAD, "Ada orders, and turns up her own Drink.", ORDER),
    "any drink": Cue(1, _MEAD, "Ada orders, and turns up her own Drink.", ORDER),
    "your order": Cue(0, Scene("order"), "Ada orders a Drink for Bo.", ORDER),
    "your payment": Cue(
        1,
        Scene(hands={0: ["A friendly loan"]}),
        "Ada wants Gold of Bo.",
        ("play:a-friendly-loan", "target:1"),
    ),
    "round": Cue(2, Scene(hands={0: [IM_IN], 1: [IM_IN]}), "Bo reaches for Ada's pot.", (_START, _START)),
    "cheat": Cue(
        2,
        Scene(hands={0: [IM_IN], 1: ["Fifth ace"]}),
        "Bo cheats in Ada's round.",
        (_START, "play:fifth-ace"),
    ),
    "event": Cue(
        1,
        Scene("end", counters=[1]),
        "An Event turns up.",
        (engine.Card("The Table Is a Mimic"),),
        ("gm_events",),
    ),
}


def _from_hand(card: Card) -> tuple[Cue, Step]:
    cue = _CUES.get(card.place, _OWN_ACTION)
    hands = {**cue.scene.hands, cue.seat: [*cue.scene.hands.get(cue.seat, ()), card.name]}
    script = [f"play:{card.id}"]
    if card.when != "hurt" and any(effect.aimed for effect in card.effects):
        script.append("target:1")
    script += ["order:1", "order:2"] * ("order" in card.verbs)
    step = Step(f"{('Ada', 'Bo', 'Cy')[cue.seat]} plays the card. {card.text}", *script)
    return cue._replace(scene=replace(cue.scene, hands=hands)), step


def _prize(card: Card) -> tuple[Cue, Step]:
    cue = _CUES[card.when]
    scene = replace(cue.scene, prizes={cue.seat: [card.name]})
    return Cue(cue.seat, scene, f"This Prize waits for its moment. {card.text}", (), ("prizes",)), Step(
        f"{cue.caption} The Prize must be used.", *cue.script
    )


def _drink(card: Card) -> tuple[Cue, Step]:
    cue = Cue(0, Scene("order", piles={0: [card.name, "Well Water"]}), "A Drink waits on top of Ada's pile.")
    poured = _DRINKS[: 3 if "contest" in card.verbs else 1] if card.type == DRINK_EVENT else ()
    return cue, Step(f"She orders, and turns it up. {card.text}", *ORDER, *map(engine.Card, poured))


def _event(card: Card) -> tuple[Cue, Step]:
    if card.active:
        scene = replace(_MEAD, active=card.name, counters=[card.level])
        cue = Cue(0, scene, f"This Event is Active. {card.text}", (), ("gm_events",))
        return cue, Step("Ada orders, and drinks.", *ORDER)
    cue = Cue(0, Scene("end", counters=[1]), "Ada's turn ends.", (), (f"{card.deck}_events",))
    return cue, Step(f"The Event turns up. {card.text}", engine.Card(card.name))


def _habit(card: Card) -> tuple[Cue, Step]:
    return Cue(0, Scene(), "Ada plays no Action this turn.", ("skip",)), Step(card.text, *ORDER)


def showcase(card: Card) -> Example:
    """Everyone starts a little hurt and a little merry, so that healing and sobering show."""
    recipes = {PRIZE: _prize, DRINK: _drink, DRINK_EVENT: _drink, EVENT: _event, HABIT: _habit}
    cue, step = recipes.get(card.type, _from_hand)(card)
    scene = replace(cue.scene, fortitude=dict.fromkeys(range(3), 16), alcohol=dict.fromkeys(range(3), 4))
    house: dict[str, Any] = dict.fromkeys(cue.house, True)
    if card.type == HABIT:
        house["characters"] = next(key for key, owner in BOX.characters.items() if owner.habit == card.name)
    opening = Step(cue.caption, *cue.script)
    return staged(f"card-{card.id}", card.name, "", scene, opening, step, seat=cue.seat, **house)
