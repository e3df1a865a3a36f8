"""All that lies on the table, face up or face down."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TypeVar

from dragonlib import engine

from .cards import Character
from .house import CARDS_A_TURN, CLOSING_TIME, FULL_TURNS, HouseRules
from .pending import Drink, Pending, Play
from .view import Countdown, Mat, Pot, View

LIMIT, HAND = 20, 7
DRAW, ACT, ORDER, DRINK, END = PHASES = ("draw", "action", "order", "drink", "end")
P = TypeVar("P", bound=Pending)


@dataclass(slots=True)
class Player:
    character: Character
    gold: int
    deck: list[str]
    fortitude: int = LIMIT
    alcohol: int = 0
    hand: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    pile: list[str] = field(default_factory=list)
    """The Drink Me! pile, whose top is the last."""
    prizes: list[str] = field(default_factory=list)
    out: str = ""
    outlasted: int = 0

    @property
    def passing_out(self) -> bool:
        return self.alcohol >= self.fortitude

    def mat(self) -> Mat:
        counts = len(self.hand), len(self.deck), len(self.pile)
        stats = self.fortitude, self.alcohol, self.gold
        return Mat(self.character, *stats, *counts, tuple(self.discards), tuple(self.prizes), self.out)


@dataclass(slots=True)
class Round:
    players: list[int]
    controller: int
    free_ante: bool
    gold: int = 0
    prize: str | None = None
    winning_hand: bool = False
    passed: list[int] = field(default_factory=list)

    def pot(self) -> Pot:
        return Pot(
            self.gold, self.prize, (*self.players,), self.controller, self.winning_hand, (*self.passed,)
        )


@dataclass(slots=True)
class EventDeck:
    key: str
    cards: list[str]
    counters: int
    discards: list[str] = field(default_factory=list)


def starting_gold(players: int) -> int:
    """I1."""
    return 8 if players == 2 else 10 if players <= 6 else 12


class Table(engine.Table):
    def __init__(self, names: Sequence[str], house: HouseRules) -> None:
        super().__init__(names)
        self.house = house
        self.cards = house.box.cards
        gold = starting_gold(len(names))
        self.players = [Player(character, gold, list(character.deck)) for character in house.cast(len(names))]
        self.inn = 0
        """Gold that the Inn has taken, less Gold that it has paid."""
        self.drink_deck = house.drink_deck()
        self.drink_discards: list[str] = []
        self.drinks_showing: list[str] = []
        self.drinks_remixed = False
        self.event_decks = [
            EventDeck(key, house.box.event_deck(key), counters)
            for counters, key in enumerate(house.event_decks(), 2)
        ]
        self.active: str | None = None
        self.inn_prizes = house.prize_cards()
        self.bin: list[str] = []
        self.stack: list[Pending] = []
        self.cups: list[Drink] = []
        self.round: Round | None = None
        self.turn: int | None = None
        self.turns = 0
        self.cards_played = 0
        self.cards_left = CARDS_A_TURN[house.edition]
        """How many more may be played in this turn."""
        self.phase = DRAW
        self.acted = False
        self.cut_short = False
        self.arranged = False
        """An example has laid the cards out, so there is no deal, and play opens in `phase`."""

    def begin_turn(self, seat: int) -> None:
        self.turn, self.acted, self.cut_short = seat, False, False
        self.turns += 1
        self.cards_left = CARDS_A_TURN[self.house.edition]

    @property
    def closing_time(self) -> bool:
        return (
            self.turns >= CLOSING_TIME or self.cards_played >= FULL_TURNS * CARDS_A_TURN[self.house.edition]
        )

    def standing(self, first: int = 0) -> list[int]:
        """The seats still in, going round from `first`."""
        return [seat for seat in self.round_from(first) if not self.players[seat].out]

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.standing(seat) if other != seat]

    def reached(self, play: Play, who: str = "everyone") -> list[int]:
        """X4: whom an effect reaches, going round from whoever played or revealed its card."""
        return [seat for seat in self.standing(play.seat) if play.reaches(who, seat)]

    def answered(self, kind: type[P]) -> P:
        """What the card that is resolving was played at."""
        subject = self.stack[-2]
        assert isinstance(subject, kind)
        return subject

    def in_force(self, verb: str) -> int:
        """X5: the number that the Active Event gives `verb`, or 1 if it takes none, or 0 if it is absent."""
        effects = self.cards[self.active].effects if self.active else ()
        return sum(effect.n or 1 for effect in effects if effect.verb == verb)

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            names=self.names,
            house=self.house,
            hand=() if seat is None else tuple(self.players[seat].hand),
            mats=tuple(player.mat() for player in self.players),
            turn=self.turn,
            turns=self.turns,
            phase=self.phase,
            stack=tuple(map(copy, self.stack)),
            cups=tuple(map(copy, self.cups)),
            pot=self.round.pot() if self.round else None,
            drink_deck=len(self.drink_deck),
            drinks_seen=(*self.drink_discards, *self.drinks_showing),
            drinks_remixed=self.drinks_remixed,
            countdowns=tuple(
                Countdown(deck.key, deck.counters, len(deck.cards), tuple(deck.discards))
                for deck in self.event_decks
            ),
            active=self.active,
            inn_prizes=tuple(self.inn_prizes),
            bin=tuple(self.bin),
        )
