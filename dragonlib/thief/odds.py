"""Exact answers about the tavern game, as fractions."""

from collections.abc import Collection
from fractions import Fraction

from .house import DRAGON, HOARD, SQUARE, THIEF, HouseRules


def total_chances(house: HouseRules) -> dict[int, Fraction]:
    """The chance of each total from 2 to 12."""
    throws = sum(house.weights) ** 2
    return {total: Fraction(ways, throws) for total, ways in house.ways().items()}


def roll_gains(house: HouseRules, squares: Collection[int], hoard: int) -> dict[int, int]:
    """What each total would win or cost the roller, on a board with coins on `squares`."""
    fresh_ante = house.ante_again and not house.until_dragon
    gains = {THIEF: len(squares), DRAGON: len(squares) + hoard - fresh_ante, HOARD: -1}
    return {
        total: (1 if total in squares else -1) if action == SQUARE else gains.get(action, 0)
        for total, action in enumerate(house.board, 2)
    }


def roll_value(house: HouseRules, squares: Collection[int], hoard: int) -> Fraction:
    """The roller's expected gain from the next roll, if they can pay."""
    gains = roll_gains(house, squares, hoard)
    return sum((chance * gains[total] for total, chance in total_chances(house).items()), Fraction(0))
