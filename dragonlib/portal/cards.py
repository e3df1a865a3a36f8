"""The things in the box: heroes, Kings, spaces and cards. All are plain values."""

from collections.abc import Iterable
from typing import NamedTuple

STRENGTH, CRAFT = KINDS = ("strength", "craft")
ENEMY, OBJECT, FOLLOWER, EVENT, PORTAL, SPELL = "enemy", "object", "follower", "event", "portal", "spell"

ADVENTURE, SPELLS = "adventure", "spells"
DRAGON_DECKS = ("yellow", "green", "red")
PRIZE_DECKS = ("talismans", "treasures")
REAL = "real"
"""The deck of a card that was drawn from a real box, and only described to us."""

TWO_DICE, PSYCHIC, EVADE, REGENERATE = "two-dice", "psychic", "evade", "regenerate"
ABILITIES = {
    TWO_DICE: "Keeps the better of two dice in battle",
    PSYCHIC: "May choose psychic combat",
    EVADE: "May evade Enemies",
    REGENERATE: "Heals a life on moving with a 6",
}

EVADE_ONE, BOOST, STAND_OFF_SPELL, DISCARD, HEAL = "evade-one", "boost", "stand-off", "discard", "heal"
EFFECTS = {
    EVADE: "Evade the Enemies that you face",
    EVADE_ONE: "Evade one Enemy",
    BOOST: "{amount:+} to one attack",
    STAND_OFF_SPELL: "Turn a loss into a stand-off",
    DISCARD: "Discard a face-up card",
    HEAL: "Heal up to {amount}",
}


class Card(NamedTuple):
    """`strength` and `craft` are an Enemy's value, a belonging's bonus, or the cones that an event gives."""

    name: str
    deck: str
    kind: str
    strength: int = 0
    craft: int = 0
    weapon: bool = False
    armour: int = 0
    """The lowest roll that saves a life, or 0."""
    carries: int = 0
    gold: int = 0
    life: int = 0
    fate: int = 0
    spells: int = 0
    tokens: int = 0
    """How many dragon tokens the card mentions."""
    effect: str = ""
    amount: int = 0
    partner: bool = False
    """Whether a Spell may be cast on the partner's turn."""
    king: str = ""
    """The King whose token lies on a portal."""

    def value(self, kind: str) -> int:
        return self.strength if kind == STRENGTH else self.craft

    @property
    def title(self) -> str:
        return f"{self.king}'s portal" if self.king else self.name

    @property
    def described(self) -> str:
        return f"{self.title} ({self.text})" if self.text else self.title

    @property
    def text(self) -> str:
        """What the card does, in a few words."""
        if self.kind == SPELL:
            when = ", on a partner's turn too" if self.partner else ""
            return EFFECTS[self.effect].format(amount=self.amount) + when
        if self.kind == ENEMY:
            return f"Strength {self.strength}" if self.strength else f"Craft {self.craft}"
        gains = {"Strength": self.strength, "Craft": self.craft, "gold": self.gold, "life": self.life}
        gains |= {"fate": self.fate, "Spell": self.spells, "Objects carried": self.carries}
        parts = [f"{number:+} {what}".replace("-", "−") for what, number in gains.items() if number]
        parts += ["weapon"] * self.weapon + [f"saves on {self.armour}+"] * bool(self.armour)
        return ", ".join(parts)


class Role(NamedTuple):
    """A hero's card: the numbers that a hero starts with, and can heal back to."""

    name: str
    strength: int
    craft: int
    life: int
    fate: int
    abilities: tuple[str, ...] = ()
    start: int = 0

    @property
    def numbers(self) -> str:
        return f"{self.strength}/{self.craft}/{self.life}/{self.fate}"


class King(NamedTuple):
    name: str
    deck: str
    strength: int
    craft: int
    life: int
    strength_cones: int
    craft_cones: int
    gold: int
    rage: str
    """The kind of card that his Rage takes."""

    def value(self, kind: str) -> int:
        return self.strength if kind == STRENGTH else self.craft


class Space(NamedTuple):
    """A space of the ring, which may give a `boon`, or of the track, which may let heroes go `backwards`."""

    name: str
    draws: int
    boon: Card | None = None
    backwards: bool = False


Cards = tuple[Card, ...]


def without(cards: Cards, *gone: Card) -> Cards:
    """`cards`, less one copy of each of `gone`."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def distinct(cards: Iterable[Card]) -> list[Card]:
    """One card of each title, in order."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.title, card)
    return list(first.values())


def names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.title for card in cards)


def points(cards: Iterable[Card], kind: str) -> int:
    return sum(card.value(kind) for card in cards)
