"""A hero, and what heroes amount to together. The rules, the odds and the bots all count with these."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import (
    CRAFT,
    FOLLOWER,
    OBJECT,
    PRIZE_DECKS,
    SPELL,
    STRENGTH,
    TWO_DICE,
    Card,
    Cards,
    Role,
    points,
    without,
)

PACK = 4
CONE = 7
"""The trophy points that buy one cone."""


class Hero(NamedTuple):
    role: Role
    life: int
    fate: int
    space: int
    """A place on the ring. On a quest, where the hero stood before it."""
    gold: int = 1
    strength_cones: int = 0
    craft_cones: int = 0
    objects: Cards = ()
    followers: Cards = ()
    spells: Cards = ()
    trophies: Cards = ()
    stowed: Cards = ()
    """What lies face down until the hero is back from a quest."""
    quest: str = ""
    """The King whom the hero has gone to kill."""

    @classmethod
    def fresh(cls, role: Role) -> "Hero":
        return cls(role, role.life, role.fate, role.start)

    def held(self, kind: str) -> Cards:
        return {OBJECT: self.objects, FOLLOWER: self.followers, SPELL: self.spells}[kind]

    def given(self, *cards: Card) -> "Hero":
        return self._replace(
            objects=self.objects + tuple(card for card in cards if card.kind == OBJECT),
            followers=self.followers + tuple(card for card in cards if card.kind == FOLLOWER),
            spells=self.spells + tuple(card for card in cards if card.kind == SPELL),
        )

    def parted_from(self, *cards: Card) -> "Hero":
        return self._replace(
            objects=without(self.objects, *(card for card in cards if card.kind == OBJECT)),
            followers=without(self.followers, *(card for card in cards if card.kind == FOLLOWER)),
            spells=without(self.spells, *(card for card in cards if card.kind == SPELL)),
        )

    def with_cones(self, kind: str, cones: int) -> "Hero":
        if kind == STRENGTH:
            return self._replace(strength_cones=self.strength_cones + cones)
        return self._replace(craft_cones=self.craft_cones + cones)

    def own(self, kind: str) -> int:
        """Strength or Craft with no help from any card."""
        if kind == STRENGTH:
            return self.role.strength + self.strength_cones
        return self.role.craft + self.craft_cones

    @property
    def capacity(self) -> int:
        """B5: four Objects, and more with a Mule."""
        return PACK + sum(card.carries for card in self.followers)

    @property
    def spell_limit(self) -> int:
        """B5: one Spell at Craft 3, two at 4 or 5, three from 6. Packing for a quest costs none."""
        cards = self.objects + self.followers + self.stowed
        craft = self.own(CRAFT) + sum(card.craft for card in cards if not card.weapon)
        return (craft >= 3) + (craft >= 4) + (craft >= 6)

    @property
    def standing(self) -> tuple[int, int, int]:
        """What heroes rank by: Talismans, then cones gained, then gold."""
        prizes = sum(card.deck in PRIZE_DECKS for card in self.objects + self.stowed)
        return prizes, self.strength_cones + self.craft_cones, self.gold

    def rolls_two(self, kind: str) -> bool:
        return kind == STRENGTH and TWO_DICE in self.role.abilities


NOBODY = Hero(Role("", 0, 0, 0, 0), life=0, fate=0, space=0, gold=0)


def able(party: Sequence[Hero], ability: str) -> bool:
    """P9: partners share their abilities."""
    return any(ability in hero.role.abilities for hero in party)


def best_weapon(party: Sequence[Hero], kind: str) -> Card | None:
    """B4: one weapon an attack, whichever partner carries it."""
    weapons = [card for hero in party for card in hero.objects if card.weapon and card.value(kind)]
    return max(weapons, key=lambda card: card.value(kind), default=None)


def total(party: Sequence[Hero], kind: str, totals: str = "add") -> int:
    """B4, P9: the Strength or Craft that `party` brings to an attack."""
    own = [hero.own(kind) for hero in party]
    helps = (card for hero in party for card in hero.objects + hero.followers if not card.weapon)
    weapon = best_weapon(party, kind)
    return (
        (sum(own) if totals == "add" else max(own))
        + points(helps, kind)
        + (weapon.value(kind) if weapon else 0)
    )


def armours(party: Sequence[Hero]) -> list[Card | None]:
    """B4, P12: each wears their own best armour, or the partner's spare if that is better."""
    owned = [sorted((c for c in hero.objects if c.armour), key=lambda c: c.armour) for hero in party]
    spares = [cards[1:] for cards in reversed(owned)]
    return [
        min(own + spare, key=lambda c: c.armour, default=None)
        for own, spare in zip(owned, spares, strict=True)
    ]


def worth(card: Card) -> float:
    """A rough price in cones, by which bots choose cards, and the odds give them up to Rage."""
    if card.kind == SPELL:
        return 0.3 + 0.1 * card.amount
    bonus = (card.strength + card.craft) * (0.6 if card.weapon else 0.9)
    return bonus + (0.3 * (7 - card.armour) if card.armour else 0) + 5 * (card.deck in PRIZE_DECKS)
