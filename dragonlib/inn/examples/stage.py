"""Laying out a table for an example, in place of the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dragonlib.engine import Card, Example, Step

from ..card_files import open_box
from ..table import ACT, Table

EDITION = "tavern-2"
BOX = open_box(EDITION)
TRIO = ("Ada", "Bo", "Cy")
PLAIN: dict[str, Any] = {"gm_events": False, "prizes": False, "edition": EDITION}
IM_IN = "Gambling? I'm in!"
ORDER = ("order:1", Card("Small Beer"))
"""The script of Ada ordering a Drink for Bo."""

BySeat = Mapping[int, Sequence[str]]


def _take(names: Sequence[str], source: list[str]) -> list[str]:
    """Move cards out of `source`. One that it lacks is lent by the box."""
    for name in names:
        if name in source:
            source.remove(name)
    return list(names)


@dataclass(frozen=True)
class Scene:
    """Ada's turn, from `phase`. Piles are listed from the top. What is not named stays in its deck."""

    phase: str = ACT
    hands: BySeat = field(default_factory=dict)
    discards: BySeat = field(default_factory=dict)
    piles: BySeat = field(default_factory=dict)
    prizes: BySeat = field(default_factory=dict)
    fortitude: Mapping[int, int] = field(default_factory=dict)
    alcohol: Mapping[int, int] = field(default_factory=dict)
    gold: Mapping[int, int] = field(default_factory=dict)
    counters: Sequence[int] = ()
    active: str | None = None
    bin: Sequence[str] = ()
    drinks_left: Sequence[str] | None = None
    """All that is left of the Drink deck. The other Drinks are in the discards."""

    def __call__(self, table: Table) -> None:
        table.arranged, table.phase, table.active = True, self.phase, self.active
        for seat, player in enumerate(table.players):
            player.hand = _take(self.hands.get(seat, ()), player.deck)
            player.discards = _take(self.discards.get(seat, ()), player.deck)
            player.pile = _take(self.piles.get(seat, ()), table.drink_deck)[::-1]
            player.prizes = _take(self.prizes.get(seat, ()), table.inn_prizes)
            player.fortitude = self.fortitude.get(seat, player.fortitude)
            player.alcohol = self.alcohol.get(seat, player.alcohol)
            player.gold = self.gold.get(seat, player.gold)
        for deck, counters in zip(table.event_decks, self.counters, strict=False):
            deck.counters = counters
        if self.active:
            table.event_decks[0].discards = _take([self.active], table.event_decks[0].cards)
        table.bin = _take(self.bin, table.inn_prizes)
        if self.drinks_left is not None:
            table.drink_discards, table.drink_deck = (
                table.drink_deck,
                _take(self.drinks_left, table.drink_deck),
            )

    def cast(self, seats: int) -> str:
        """For each seat, the character who owns the most of its cards; among equals, a new face."""
        cast: list[str] = []
        for seat in range(seats):
            cards = (*self.hands.get(seat, ()), *self.discards.get(seat, ()))
            fit = {
                key: (sum(card in character.deck for card in cards), key not in cast)
                for key, character in BOX.characters.items()
            }
            cast.append(max(fit, key=fit.__getitem__))
        return ", ".join(cast)


def staged(id: str, title: str, rules: str, scene: Scene, *steps: Step, **more: Any) -> Example:
    """An example with no Event deck and no Prizes, unless `more` asks for them."""
    cast = scene.cast(len(more.get("players", TRIO)))
    return Example.of(id, title, rules, *steps, scene=scene, **{**PLAIN, "characters": cast, **more})
