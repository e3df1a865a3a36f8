"""The ring, the heroes and the quests.

Nothing is one seat's secret. What lies face down, a King or a Talisman, is drawn only when it is turned up.
"""

from collections.abc import Sequence
from typing import Any

from dragonlib import engine
from dragonlib.engine import SetupError, counted

from .card_files import RING
from .cards import REAL, Card, Cards, without
from .entries import real_hero
from .heroes import NOBODY, Hero
from .house import HouseRules
from .sheets import hero_from
from .view import Attack, Pile, Quest, View


class Table(engine.Table):
    def __init__(self, names: Sequence[str], house: HouseRules) -> None:
        super().__init__(names)
        if len(house.heroes) > len(names):
            raise SetupError(f"There are {len(house.heroes)} heroes for {len(names)} players. Give one each.")
        self.house = house
        self.box = box = house.box
        self.decks = {deck: [card.name for card in cards] for deck, cards in box.decks.items()}
        self.discards: dict[str, list[str]] = {deck: [] for deck in box.decks}
        self.gone: list[Card] = []
        self.heroes = [NOBODY] * len(names)
        self.ring: list[Cards] = [()] * RING
        self.ring_gold = [0] * RING
        self.quests: dict[str, Quest] = {}
        self.sleeping = list(box.kings)
        self.stock = Pile(
            strength=sum(king.strength_cones for king in box.kings) + 1,
            craft=sum(king.craft_cones for king in box.kings) + 1,
            gold=sum(king.gold for king in box.kings),
        )
        self.turn: int | None = None
        self.round = 0
        self.die: int | None = None
        self.drawn: Cards = ()
        self.attack: Attack | None = None
        self.last_attack: Attack | None = None
        self.portal: Card | None = None
        for seat, line in enumerate(house.heroes):
            if line and house.companion:
                self.heroes[seat] = real_hero(box, line)
            elif line:
                hero = self.heroes[seat] = hero_from(box, line)
                for card in hero.objects + hero.followers + hero.spells:
                    self.take(card.deck, card.name)

    def take(self, deck: str, name: str) -> Card:
        """Look a card out of its deck."""
        card = self.box.faces[deck, name]
        if name not in self.decks[deck]:
            copies = counted(self.box.decks[deck].count(card), "copy", "copies")
            raise SetupError(f"The box has only {copies} of {name}. Give the heroes fewer.")
        self.decks[deck].remove(name)
        return card

    def discard(self, *cards: Card) -> None:
        for card in cards:
            if card.deck != REAL:
                self.discards[card.deck].append(card.name)

    def space_name(self, space: int) -> str:
        return "entrance" if self.house.companion else self.box.ring[space].name

    def amend(self, seat: int, **changes: Any) -> None:
        self.heroes[seat] = self.heroes[seat]._replace(**changes)

    def quest_of(self, seat: int) -> Quest:
        return self.quests[self.heroes[seat].quest]

    def amend_quest(self, king: str, /, **changes: Any) -> None:
        self.quests[king] = self.quests[king]._replace(**changes)

    def amend_pile(self, king: str, **changes: Any) -> None:
        self.amend_quest(king, pile=self.quests[king].pile._replace(**changes))

    def party_of(self, seat: int) -> tuple[int, ...]:
        """`seat`, and then the partner if there is one."""
        others = self.quest_of(seat).party if self.heroes[seat].quest else ()
        return (seat, *(other for other in others if other != seat))

    def party(self, seats: Sequence[int]) -> list[Hero]:
        return [self.heroes[seat] for seat in seats]

    def cards_at(self, seat: int) -> Cards:
        """P8: what lies where `seat` stands. Each quest has its own cards, and sees no others."""
        if not self.heroes[seat].quest:
            return self.ring[self.heroes[seat].space]
        quest = self.quest_of(seat)
        return quest.cards[quest.step]

    def lay(self, seat: int, *cards: Card) -> None:
        self._set_cards(seat, self.cards_at(seat) + cards)

    def lift(self, seat: int, *cards: Card) -> None:
        self._set_cards(seat, without(self.cards_at(seat), *cards))

    def _set_cards(self, seat: int, cards: Cards) -> None:
        hero = self.heroes[seat]
        if hero.quest:
            self.set_step(hero.quest, self.quest_of(seat).step, cards)
        else:
            self.ring[hero.space] = cards

    def set_step(self, king: str, step: int, cards: Cards) -> None:
        track = self.quests[king].cards
        self.amend_quest(king, cards=(*track[:step], cards, *track[step + 1 :]))

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            names=self.names,
            house=self.house,
            heroes=tuple(self.heroes),
            ring=tuple(self.ring),
            ring_gold=tuple(self.ring_gold),
            quests=tuple(self.quests.values()),
            sleeping=tuple(self.sleeping),
            stock=self.stock,
            turn=self.turn,
            round=self.round,
            die=self.die,
            drawn=self.drawn,
            attack=self.attack,
            last_attack=self.last_attack,
            portal=self.portal,
        )
