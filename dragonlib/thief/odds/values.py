"""What a roll, a turn and a seat are worth.

Expectation is linear, so a mean needs no walk over every board: each pile of coins is followed alone.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from dragonlib.engine import SetupError, listed, quoted
from dragonlib.engine.checks import whole
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.formats import decimal

from ..house import CLOSING_TIME, DRAGON, HOARD, SQUARE, THIEF, TOTALS, HouseRules
from .dice import total_chances
from .terms import Ways, Weights, agreed, antes_again, refuse_inexact, seats, with_an_end

LARGEST_HOARD = 10**9


def _position(house: HouseRules, squares: Collection[int], hoard: int) -> tuple[list[int], int]:
    known = [total for total in TOTALS if house.action(total) == SQUARE]
    held = list(islice(squares, 100)) if isinstance(squares, Iterable) else [None]
    if not all(square in known and held.count(square) == 1 for square in held):
        raise SetupError(
            f"Give the squares that hold a coin as a set, not {quoted(squares)}. "
            f"This board has squares on {listed(known)}."
        )
    return held, whole("the Hoard", hoard, 0, LARGEST_HOARD)


def roll_gains(house: HouseRules, squares: Collection[int], hoard: int) -> dict[int, int]:
    """What each total would win or cost the roller, on a board with coins on `squares`."""
    house = agreed(house)
    squares, hoard = _position(house, squares, hoard)
    gains = {THIEF: len(squares), DRAGON: len(squares) + hoard - antes_again(house), HOARD: -1}
    return {
        total: (1 if total in squares else -1) if action == SQUARE else gains.get(action, 0)
        for total, action in enumerate(house.board, 2)
    }


def roll_value(house: HouseRules, squares: Collection[int], hoard: int) -> Fraction:
    """The roller's expected gain from the next roll, if they can pay.

    Args:
        house: The house rules.
        squares: The squares that hold a coin.
        hoard: The coins in the Hoard.

    Raises:
        DragonError: If a square is not on the board or is given twice, or `hoard` is out of range.

    Example:
        >>> thief.roll_value(thief.HouseRules(), squares={6, 8}, hoard=10)
        Fraction(1, 12)
    """
    gains = roll_gains(house, squares, hoard)
    return sum((chance * gains[total] for total, chance in total_chances(house).items()), Fraction(0))


class _Pile(NamedTuple):
    """A square or the Hoard. Over all throws, `coins` become `keeps * coins + feeds`."""

    coins: int
    keeps: int
    feeds: int
    pays: int
    """What each of its coins adds to the roller's gain, over all throws."""


class _Means:
    """The mean size of every pile, roll by roll. Games that have ended count as 0."""

    def __init__(self, house: HouseRules, players: int, squares: Collection[int], hoard: int) -> None:
        ways = Ways.of(house)
        self.throws = ways.throws
        self.goes_on = ways.throws - ways.dragon * house.until_dragon
        self.cost = sum(ways.squares.values()) + ways.hoard
        self.antes = ways.dragon * antes_again(house)
        self.piles = [
            _Pile(hoard, ways.throws - ways.dragon, ways.hoard + self.antes * players, ways.dragon),
            *(
                _Pile(square in squares, ways.throws - 2 * own - ways.sweep, own, 2 * own + ways.sweep)
                for square, own in ways.squares.items()
            ),
        ]

    def gains(self, coins: Sequence[int | Fraction], live: int | Fraction) -> Iterator[int | Fraction]:
        """The roller's mean gain on roll 1, 2, ..., times `throws` to that power, so it can stay whole."""
        while True:
            yield sum(p.pays * held for p, held in zip(self.piles, coins, strict=True)) - self.cost * live
            coins = [p.keeps * held + p.feeds * live for p, held in zip(self.piles, coins, strict=True)]
            live *= self.goes_on

    def from_the_start(self) -> Iterator[int | Fraction]:
        return self.gains([pile.coins for pile in self.piles], 1)

    def over_all_laps(self, players: int) -> Iterator[int | Fraction]:
        """As `gains`, but each summed with its like in every later lap: a geometric series for each pile."""
        lap = self.throws**players
        live = Fraction(lap, lap - self.goes_on**players)
        coins = []
        for pile in self.piles:
            fed = sum(pile.feeds * self.goes_on**k * pile.keeps ** (players - 1 - k) for k in range(players))
            coins.append((pile.coins * lap + fed * live) / (lap - pile.keeps**players))
        return self.gains(coins, live)


def turn_values(
    house: HouseRules, players: int, rolls: int, squares: Collection[int] = (), hoard: int | None = None
) -> list[Fraction]:
    """The roller's expected gain on each of the next `rolls` rolls, from a given board or a new game's.

    Antes are left out.
    """
    house, players = agreed(house), seats(players)
    refuse_inexact(house)
    means = _Means(house, players, *_position(house, squares, players if hoard is None else hoard))
    gains = islice(means.from_the_start(), whole("rolls", rolls, 0, CLOSING_TIME))
    return [Fraction(gain, means.throws**roll) for roll, gain in enumerate(gains, 1)]


class SeatValues(Summarised, tuple[Fraction, ...]):
    """Each seat's expected net coins."""

    def _summary(self) -> Summary:
        rows = [(str(seat), decimal(coins, signed=True)) for seat, coins in enumerate(self)]
        return Summary("What each seat is worth", ("Seat", "Expected net coins"), rows, "Seat 0 rolls first.")


def seat_values(
    players: int = 4, laps: int | None = None, weights: Weights = None, *, house: HouseRules | None = None
) -> SeatValues:
    """Each seat's expected net coins, ante included. Seats count from whoever rolls first.

    Args:
        players: 2 to 12.
        laps: 1 to 1,000. With none, here or in `house`, play runs to the first Dragon.
        weights: A weight from 0 to 100 for each face, in place of those in `house`.
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If an argument is out of range, or `house` has purses or latecomers.

    Example:
        >>> [round(float(coins), 3) for coins in thief.seat_values(players=2)]
        [-0.233, 0.233]
    """
    house, players = with_an_end(agreed(house, laps, weights)), seats(players)
    refuse_inexact(house)
    means = _Means(house, players, (), players)
    gains = means.from_the_start() if house.laps else means.over_all_laps(players)
    laps, lap = house.laps or 1, means.throws**players
    won: list[int | Fraction] = [0] * players
    for roll, gain in enumerate(islice(gains, laps * players)):
        won[roll % players] = won[roll % players] * lap + gain
    antes = 1 + Fraction(means.antes * laps * players, means.throws)
    return SeatValues(
        Fraction(coins, lap ** (laps - 1) * means.throws ** (seat + 1)) - antes
        for seat, coins in enumerate(won)
    )
