"""Cards and characters as values. A card's text is made from its data, so the two cannot differ."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dragonlib.engine.events import Narrator
from dragonlib.engine.text import JOINERS, isolated

from . import vocabulary as words
from .vocabulary import ACTION, CHEATING, DECKS, DRINK, DRINK_EVENT, EVENT, GAMBLING, TRIGGERS, VERBS, WHO

DECK_SIZE = 40
_FILL = Narrator({}, ())


def slug(name: str) -> str:
    """A name as it stands in an option's id: "gambling-im-in"."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", name.casefold())).strip("-")


def spelling(name: str) -> str:
    """What tells names apart: a `slug` that keeps the vowel signs and joiners of scripts like Devanagari."""
    words = [""]
    for letter in re.sub("['’]", "", name.casefold()):
        if letter.isalnum() or (words[-1] and (letter in JOINERS or unicodedata.category(letter)[0] == "M")):
            words[-1] += letter
        else:
            words.append("")
    return "-".join(filter(None, words))


class Effect(NamedTuple):
    verb: str
    who: str = ""
    n: int = 0

    @property
    def aimed(self) -> bool:
        """Whether it needs another player to be picked."""
        return self.who == "target" or self.verb in ("pass drink", "split drink")


@dataclass(frozen=True)
class Card:
    name: str
    type: str
    source: str
    effects: tuple[Effect, ...] = ()
    when: str = ""
    rule: str = ""
    """The card note that governs it."""
    stand_in: str = ""
    """What we made up, on a card that the rulebook names but does not print."""
    gambles: bool = False
    """An Action that also counts as a Gambling card, and takes control."""
    alcohol: int = 0
    fortitude: int = 0
    chaser: bool = False
    deck: str = ""
    level: int = 0
    active: bool = False
    copies: int = 1
    suffix: str = ""
    """Keeps its id apart from that of an earlier card with the same slug."""

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    @cached_property
    def id(self) -> str:
        return slug(self.name) + self.suffix

    @cached_property
    def quoted(self) -> str:
        """Its name as it goes into a question or a message."""
        return f"“{isolated(self.name)}”"

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(effect.verb for effect in self.effects)

    @property
    def is_gambling(self) -> bool:
        return self.type == GAMBLING or self.gambles

    @property
    def is_for_rounds(self) -> bool:
        return self.is_gambling or self.type == CHEATING

    @property
    def starts_round(self) -> bool:
        return not self.verbs.isdisjoint(("start round", "start free round"))

    @property
    def is_attack(self) -> bool:
        return self.type == ACTION and "hurt" in self.verbs

    @property
    def is_hard_counter(self) -> bool:
        return self.when == "sometimes card" and "negate" in self.verbs

    @property
    def place(self) -> str:
        """Where its effects happen, in the terms of `Verb.places`."""
        places = {EVENT: words.AN_EVENT, DRINK_EVENT: words.A_DRINK_EVENT, DRINK: words.A_DRINK}
        return words.ACTIVE if self.active else self.when or places.get(self.type, self.type)

    @property
    def kind(self) -> str:
        """Its type as a player says it."""
        if self.type == EVENT:
            return f"{'Active ' * self.active}{DECKS[self.deck]} Event"
        return self.type.title()

    @cached_property
    def text(self) -> str:
        parts = [TRIGGERS[self.when].words + ":"] if self.when else []
        if self.type == DRINK:
            parts.append(f"{measure(self.alcohol, self.fortitude)}{', with a Chaser' * self.chaser}.")
        known = self.when == "hurt"
        for effect in self.effects:
            who = "They" if known and effect.who == "target" else WHO.get(effect.who)
            known = known or effect.aimed
            plural = who in ("You", "They")
            parts.append(_FILL.format(VERBS[effect.verb].words, who=who, s="" if plural else "s", n=effect.n))
        if self.gambles:
            parts.append("Or, in a round, take control.")
        elif self.starts_round:
            parts.append("It cannot take control of a round.")
        if self.is_hard_counter:
            parts.append("Only a card like this can stop it.")
        return " ".join(parts)


def measure(alcohol: int, fortitude: int) -> str:
    """What a Drink does: "+2 Alcohol and −1 Fortitude"."""
    amounts = (("Alcohol", alcohol), ("Fortitude", fortitude))
    parts = [f"{amount:+} {what}".replace("-", "−") for what, amount in amounts if amount]
    return " and ".join(parts) or "0 Alcohol"


@dataclass(frozen=True)
class Character:
    key: str
    name: str
    source: str
    about: str
    deck: tuple[str, ...] = field(repr=False)
    habit: str = ""
    """The card that tells their own end-of-turn effect."""

    @property
    def short_key(self) -> str:
        """A one-word key, as far as its first vowel sign."""
        return "" if "-" in self.key else slug(self.key).split("-")[0]


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """All the cards that a table has, by name, and all the characters, by key."""

    cards: Mapping[str, Card]
    characters: Mapping[str, Character]

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        cards = self.cards.values()
        return {card.id: card for card in cards} | {spelling(card.name): card for card in cards}

    def card(self, name: str) -> Card | None:
        """The card that a user means, whatever their capitals and punctuation."""
        return self._by_name.get(spelling(name)) or self._by_name.get(slug(name))

    def character(self, key: str) -> Character | None:
        """The character that a user means. Older saves and card files give keys with no vowel signs."""
        alike = (one for one in self.characters.values() if slug(key) in (slug(one.key), one.short_key))
        return self.characters.get(spelling(key)) or next(alike, None)

    def of_type(self, *types: str) -> list[Card]:
        return [card for card in self.cards.values() if card.type in types]

    def event_deck(self, deck: str) -> list[str]:
        return [card.name for card in self.of_type(EVENT) if card.deck == deck for _ in range(card.copies)]
