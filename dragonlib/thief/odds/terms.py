"""The terms of a question: a user's arguments checked, and the house rules boiled down to counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from dragonlib.engine import SetupError
from dragonlib.engine.checks import whole

from ..house import DRAGON, HOARD, SQUARE, THIEF, HouseRules

Weights: TypeAlias = Sequence[int] | None

PRINTED = HouseRules()
"""The game as published, with fair dice."""


def seats(players: object) -> int:
    """T11: 2 to 12 seats."""
    return whole("players", players, 2, 12)


def agreed(house: HouseRules | None, laps: int | None = None, weights: Weights = None) -> HouseRules:
    """`house`, or the printed game, with `laps` and `weights` in place of its own if they are given."""
    house = HouseRules.given(house)
    if any(isinstance(value, HouseRules) for value in (laps, weights)):
        raise SetupError("Pass the house rules by name: house=thief.HouseRules(...).")
    changes: dict[str, Any] = {"laps": laps, "weights": weights}
    changes = {name: value for name, value in changes.items() if value is not None}
    return replace(house, **changes) if changes else house


def with_an_end(house: HouseRules) -> HouseRules:
    """T9: a table that has set no number of laps is followed to the first Dragon, which must be possible."""
    return replace(house, until_dragon=True) if house.laps is None else house


def refuse_latecomers(house: HouseRules) -> None:
    if house.latecomers:
        raise SetupError(
            "When latecomers sit down is their choice, not the dice's, so it has no odds. "
            "Set latecomers to 0, and count only the players who sit."
        )


def refuse_inexact(house: HouseRules) -> None:
    """Exact answers follow the board alone, so nobody may come, or go broke."""
    refuse_latecomers(house)
    if house.purse is not None:
        raise SetupError(
            "Exact answers need bottomless purses: once players can go broke there are too many states "
            "to follow. Leave out purse, or use thief.simulate, which takes it."
        )


def antes_again(house: HouseRules) -> bool:
    """T7: nobody antes for a game that the Dragon has just ended."""
    return house.ante_again and not house.until_dragon


@dataclass(frozen=True)
class Ways:
    """How many of `throws` equally likely throws do each thing."""

    throws: int
    thief: int
    hoard: int
    dragon: int
    squares: dict[int, int]

    @classmethod
    def of(cls, house: HouseRules) -> Self:
        ways = house.ways()
        thief, hoard, dragon = (
            sum(count for total, count in ways.items() if house.action(total) == action)
            for action in (THIEF, HOARD, DRAGON)
        )
        squares = {total: count for total, count in ways.items() if house.action(total) == SQUARE}
        return cls(sum(ways.values()), thief, hoard, dragon, squares)

    @property
    def sweep(self) -> int:
        """The throws that empty every square."""
        return self.thief + self.dragon
