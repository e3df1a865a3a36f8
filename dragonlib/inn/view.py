"""What one seat can see. Other hands, the order of decks and the Drink Me! piles are only counts."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Box, Character
from .house import HouseRules
from .pending import Drink, Pending


class Mat(NamedTuple):
    """What everyone knows of one player."""

    character: Character
    fortitude: int
    alcohol: int
    gold: int
    hand: int
    deck: int
    pile: int
    discards: tuple[str, ...]
    prizes: tuple[str, ...]
    out: str
    """Why they are out, if they are: "passed out" or "broke"."""

    @property
    def margin(self) -> int:
        """How far Alcohol is from Fortitude."""
        return self.fortitude - self.alcohol


class Pot(NamedTuple):
    """A round of gambling."""

    gold: int
    prize: str | None
    players: tuple[int, ...]
    controller: int
    winning_hand: bool
    passed: tuple[int, ...]


class Countdown(NamedTuple):
    """An Event deck."""

    deck: str
    counters: int
    cards: int
    discards: tuple[str, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    names: tuple[str, ...]
    house: HouseRules
    hand: tuple[str, ...]
    mats: tuple[Mat, ...]
    turn: int | None
    turns: int
    """How many turns have begun."""
    phase: str
    stack: tuple[Pending, ...]
    """What is pending. Each answers the one before it."""
    cups: tuple[Drink, ...]
    """The Drinks that are being served together."""
    pot: Pot | None
    drink_deck: int
    drinks_seen: tuple[str, ...]
    """The Drink discards, then the Drinks that lie face up."""
    drinks_remixed: bool
    """Whether known cards have gone back among the unseen Drinks, which are then not all alike."""
    countdowns: tuple[Countdown, ...]
    active: str | None
    inn_prizes: tuple[str, ...]
    bin: tuple[str, ...]

    @property
    def box(self) -> Box:
        return self.house.box

    @property
    def standing(self) -> list[int]:
        return [seat for seat, mat in enumerate(self.mats) if not mat.out]

    def unseen_drinks(self) -> Counter[str]:
        """The Drinks in the deck and on the piles."""
        return Counter(self.house.drink_deck()) - Counter(self.drinks_seen)

    def unseen_cards(self, seat: int) -> Counter[str]:
        """What may be in `seat`'s deck and, if it is another's, in their hand."""
        mat = self.mats[seat]
        seen = [*mat.discards, *(self.hand if seat == self.seat else ())]
        seen += [item.card.name for item in self.stack if hasattr(item, "card") and item.seat == seat]
        return Counter(mat.character.deck) - Counter(seen)
