"""Why a choice is not on offer, by the rule that forbids it."""

from dragonlib.engine import Ask

from .cards import EVADE_ONE, HEAL
from .heroes import CONE
from .table import Table
from .view import KING

_REASONS = {
    ("partner", "partner"): "A partner is another living hero who is not on a quest (P4).",
    ("pack", "go"): "Followers stay behind, so only four Objects can come. Leave one more (P3).",
    ("turn", "retreat"): "Only a hero whose partner has just died may portal out, bar the house rule (P12).",
    ("turn", "trade"): f"A cone takes {CONE} points of one kind of trophy, traded on the ring (B6).",
    ("turn", "anticlockwise"): "Roll first, and then choose a way to go (B0).",
    ("turn", "clockwise"): "Roll first, and then choose a way to go (B0).",
    ("turn", "back"): "Heroes in the tower go backwards only from a space that says so (P15).",
    ("attack", "attack"): "The foe's card sets the kind of attack, unless an ability says otherwise (B1).",
    ("attack", "evade"): "An Enemy must be fought, unless an ability or a Spell evades it (P8).",
    ("attack", "retreat"): "Nobody leaves in the middle of a fight (P12).",
    ("attack", "fate"): "Fate is spent after both sides have rolled (B3).",
    ("draft", "take"): "Pick one cone, coin or Object that is still in the pile (P20).",
}


def refusal(table: Table, prompt: Ask, choice: str) -> str | None:
    verb, _, noun = choice.partition(":")
    if verb == "cast":
        spell = next((card for card in table.heroes[prompt.seat].spells if card.name == noun), None)
        if spell is None:
            return "A hero casts only their own Spells (P9)."
        if prompt.topic == "aid" and not spell.partner:
            return f"{spell.name} does not say that it may be cast on a partner's turn (P9)."
        if spell.effect == HEAL and prompt.topic != "turn":
            return f"By our ruling, {spell.name} is cast at the start of your own turn (B5)."
        verb = "evade" if spell.effect == EVADE_ONE else spell.effect
    if verb == "evade" and table.attack and table.attack.against == KING:
        return "A King cannot be evaded (P16)."
    if verb == "enter" and prompt.topic != "portal":
        return "A portal is entered by drawing it or landing on it, and never while its quest is on (P5)."
    return _REASONS.get((prompt.topic, verb))
