"""The things that players can answer. Each waits on the table's stack while its window is open.

Their fields hold only values that cannot change, so a shallow copy is safe to put in a view.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .cards import Card, Effect

HURT, ORDER, LULL, SHOWDOWN, LOSING = "hurt", "order", "lull", "showdown", "losing"


class Move(NamedTuple):
    """One way to play a card: the value of an option. `role` is the type that it counts as."""

    card: Card
    role: str
    effects: tuple[Effect, ...]
    rule: str = ""
    target: int | None = None


@dataclass(slots=True)
class Play:
    """A card taking effect: from a hand, or an Event, a Prize or a habit."""

    seat: int
    card: Card
    role: str
    effects: tuple[Effect, ...]
    target: int | None = None
    negated: bool = False
    ignored_by: tuple[int, ...] = ()
    wounded: tuple[int, ...] = ()

    def reaches(self, who: str, seat: int) -> bool:
        if seat in self.ignored_by:
            return False
        if who == "target":
            return seat == self.target
        return who == "everyone" or (seat == self.seat) == (who == "you")


@dataclass(slots=True)
class Drink:
    """A Drink with its Chasers, which `seat` is about to drink."""

    seat: int
    cards: tuple[Card, ...]
    alcohol: int
    fortitude: int
    strength: int
    """Its score in a Contest, which passing, splitting and Ignoring leave alone."""
    ignored: bool = False


@dataclass(slots=True)
class Payment:
    """Gold that `payers` owe to `payee`, or else to the pot if it is an ante, or else to the Inn."""

    seat: int
    payers: tuple[int, ...]
    amount: int
    payee: int | None = None
    ante: bool = False
    opening: bool = False
    covered: tuple[int, ...] = ()
    """Those for whom the Inn pays. They are no longer among `payers`."""


@dataclass(slots=True)
class Pause:
    """A wait: after `seat` has hurt `seats`, after an order, between phases, before `seat` takes the pot,
    or before `seats` lose.
    """

    seat: int
    kind: str
    seats: tuple[int, ...] = ()


Pending: TypeAlias = Play | Drink | Payment | Pause
