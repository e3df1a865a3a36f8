"""What a table may agree on before it plays. The rules, the odds and the simulation all take this."""

import re
from collections.abc import Mapping, Sized
from dataclasses import dataclass
from typing import Any

from dragonlib.engine import FAIR, SetupError, counted, house, listed
from dragonlib.engine.checks import is_whole

TOTALS = range(2, 13)
THIEF, SQUARE, REST, HOARD, DRAGON = ACTIONS = ("thief", "square", "rest", "hoard", "dragon")
PRINTED_BOARD = (THIEF, SQUARE, REST, SQUARE, SQUARE, HOARD, SQUARE, SQUARE, SQUARE, SQUARE, DRAGON)
"""What each total from 2 to 12 does."""

COINS = {
    "copper": "Copper",
    "silver": "Silver",
    "gold": "Gold",
    "platinum": "Platinum",
    "counter": "Plain counters",
}
HEAVIEST = 100
DEEPEST_PURSE = 10_000
CLOSING_TIME = 1000
"""Our ruling: after this many laps the tavern shuts, so that every match ends."""


def _items(value: Any) -> list[Any]:
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return list(value) if hasattr(value, "__len__") and hasattr(value, "__getitem__") else []


def _weights(value: Any) -> tuple[int, ...]:
    if value is None or (isinstance(value, str) and not value.strip()):
        return FAIR
    allowed = {str(weight): weight for weight in range(HEAVIEST + 1)}
    weights: list[Any] = [allowed.get(item) if isinstance(item, str) else item for item in _items(value)]
    if len(weights) != 6 or not all(hasattr(w, "__index__") and 0 <= w <= HEAVIEST for w in weights):
        raise SetupError(f"give six whole numbers from 0 to {HEAVIEST}, one for each face")
    if not any(weights):
        raise SetupError("at least one face must be able to come up")
    return tuple(int(weight) for weight in weights)


def typed_numbers(text: str) -> list[str]:
    """The numbers in a typed list, where a comma may also mark thousands: "1,500, 20" is 1500 and 20."""
    if re.fullmatch(r"\d\d?\s\d{3}", text.strip()):
        raise SetupError("Write one number with no space in it, or put a comma and a space between two.")
    return _items(re.sub(r"(?<!\S)(\d\d?),(\d{3})(?=,?(\s|$))", r"\1\2", text))


def _purse(value: Any) -> int | tuple[int, ...] | None:
    if isinstance(value, str):
        typed = [int(item) if item.isdecimal() and len(item) < 9 else item for item in typed_numbers(value)]
        value = typed[0] if len(typed) == 1 else typed or None
    if value is None:
        return None
    by_seat = isinstance(value, Sized) and not isinstance(value, Mapping)
    each = _items(value) if by_seat else [value]
    if not each or not all(is_whole(coins, 1, DEEPEST_PURSE) for coins in each):
        raise SetupError(f"give a whole number from 1 to {DEEPEST_PURSE:,}, or one for each seat: 30, 12, 5")
    return tuple(map(int, each)) if by_seat else int(value)


def _board(value: Any) -> tuple[str, ...]:
    actions = tuple(_items(value))
    if len(actions) != len(TOTALS) or not all(action in ACTIONS for action in actions):
        raise SetupError(f"give each total from 2 to 12 one of {listed(map(repr, ACTIONS), 'or')}")
    return actions


@dataclass(frozen=True)
class HouseRules(house.HouseRules):
    """What a table agrees on. With both `laps` and `until_dragon`, play ends at whichever comes first.

    Args:
        coin: "copper", "silver", "gold", "platinum" or "counter".
        laps: Stop after 1 to 1,000 laps.
        until_dragon: Stop at the first Dragon.
        ante_again: All ante again after a Dragon.
        purse: The coins that each player starts with, 1 to 10,000, or a list with a number for
            each seat. None is bottomless.
        latecomers: How many of the last seats start at the bar.
        weights: A weight from 0 to 100 for each face of both dice.
        board: For each total from 2 to 12: "thief", "square", "rest", "hoard" or "dragon".

    Raises:
        DragonError: If a value is out of range, or play would wait for a Dragon that cannot come.

    Example:
        >>> loaded = thief.HouseRules(weights=(1, 1, 1, 1, 1, 2))
        >>> thief.wait_for("dragon", loaded).mean
        Fraction(49, 4)
    """

    coin: str = house.one_of("Coin", COINS, "gold")
    laps: int | None = house.number("Stop after this many laps", 1, CLOSING_TIME, None, blank="When we wish")
    until_dragon: bool = house.switch("Stop at the first Dragon")
    ante_again: bool = house.switch("All ante again after a Dragon")
    purse: int | tuple[int, ...] | None = house.custom(
        "Coins in each purse, or seat by seat: 30, 12, 5", _purse, None, blank="Bottomless"
    )
    latecomers: int = house.number("Last seats that start at the bar", 0, 10, 0)
    weights: tuple[int, ...] = house.custom("Load the dice: a weight for each face", _weights, FAIR)
    board: tuple[str, ...] = house.custom("", _board, PRINTED_BOARD)

    def __post_init__(self) -> None:
        super().__post_init__()
        dragons = any(ways and self.action(total) == DRAGON for total, ways in self.ways().items())
        if self.until_dragon and self.laps is None and not dragons:
            raise SetupError(
                "The Dragon can never come with these dice on this board, so the wait for it would never "
                "end. Set a number of laps, or change the dice or the board."
            )

    def purses(self, seats: int) -> tuple[int, ...] | None:
        """What each of that many seats starts with. None if purses are bottomless."""
        if isinstance(self.purse, int):
            return (self.purse,) * seats
        if self.purse is not None and len(self.purse) != seats:
            raise SetupError(
                f"The table has {seats} seats and {counted(len(self.purse), 'purse')}. "
                "Give one number for each seat, or a single number for all."
            )
        return self.purse

    def action(self, total: int) -> str:
        return self.board[total - TOTALS.start]

    def ways(self) -> dict[int, int]:
        """How many of the `sum(weights) ** 2` equally likely throws give each total."""
        ways = dict.fromkeys(TOTALS, 0)
        for first, first_weight in enumerate(self.weights, 1):
            for second, second_weight in enumerate(self.weights, 1):
                ways[first + second] += first_weight * second_weight
        return ways
