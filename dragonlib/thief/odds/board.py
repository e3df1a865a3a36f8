"""How many coins lie on the board, and so what the Thief and the Dragon carry off."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from operator import add, sub
from typing import TypeVar

from dragonlib.engine import SetupError, counted, listed, quoted
from dragonlib.engine.chances import Chances
from dragonlib.engine.checks import whole
from dragonlib.engine.distributions import Distribution

from ..house import DRAGON, HouseRules
from .dice import wait_for
from .terms import PRINTED, Ways, Weights, agreed, antes_again, refuse_inexact, seats

MOST_ROLLS = 1000
Number = TypeVar("Number", int, Fraction)


def occupancy(weights: Weights = None, *, house: HouseRules | None = None) -> Chances[int]:
    """The long-run chance that each square holds a coin, at a table that plays on and on.

    Its `.mean` is the mean number of squares that hold one.

    Args:
        weights: A weight from 0 to 100 for each face, in place of those in `house`.
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If the weights will not do, or `house` has purses or latecomers.

    Example:
        >>> thief.occupancy()[6]
        Fraction(5, 12)
    """
    house = agreed(house, weights=weights)
    refuse_inexact(house)
    ways = Ways.of(house)
    held = {square: Fraction(own, 2 * own + ways.sweep or 1) for square, own in ways.squares.items()}
    return Chances(held, "The long-run chance that each square holds a coin", "Square")


def square_chain(square: int, house: HouseRules = PRINTED) -> list[list[Fraction]]:
    """One square's transition matrix. Rows are now and columns are next, each as (empty, held)."""
    ways = Ways.of(agreed(house))
    fills = Fraction(_own_ways(ways, square), ways.throws)
    empties = fills + Fraction(ways.sweep, ways.throws)
    return [[1 - fills, fills], [empties, 1 - empties]]


def all_held(squares: Collection[int], house: HouseRules = PRINTED) -> Fraction:
    """The long-run chance that every one of these squares holds a coin. They are not independent."""
    ways = Ways.of(agreed(house))
    own = [_own_ways(ways, square) for square in set(squares)]
    parts = (part for size in range(len(own) + 1) for part in combinations(own, size))
    return Fraction(sum((-1) ** len(part) * _steady_sign(ways, sum(part)) for part in parts), 2 ** len(own))


def _own_ways(ways: Ways, square: int) -> int:
    if square not in list(ways.squares):
        raise SetupError(f"{quoted(square)} is not a square. Choose {listed(ways.squares, 'or')}.")
    return ways.squares[square]


def _steady_sign(ways: Ways, flips: int) -> Fraction:
    """The long-run mean sign (see `_count_coins`) of a set of squares that `flips` throws hit."""
    return Fraction(ways.sweep, ways.sweep + 2 * flips) if flips else Fraction(1)


def thief_haul(house: HouseRules = PRINTED) -> Fraction:
    """The mean number of coins that the Thief finds, in the long run (T3).

    Args:
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If `house` has purses or latecomers.

    Example:
        >>> thief.thief_haul()
        Fraction(107, 40)
    """
    return sum(occupancy(house=house).values(), Fraction(0))


def thief_hauls(house: HouseRules = PRINTED) -> Distribution[int]:
    """T3: the long-run chance of each number of coins on the squares."""
    refuse_inexact(agreed(house))
    ways = Ways.of(house)
    chances = _count_coins(ways, lambda flips: [_steady_sign(ways, flips)])
    hauls = {coins: chance for coins, chance in enumerate(chances) if chance}
    return Distribution(hauls, "What the Thief finds, in the long run", "Coins")


def dragon_haul(players: int = 4, house: HouseRules = PRINTED, *, first: bool = True) -> Fraction:
    """The mean number of coins that the Dragon finds (T7).

    Args:
        players: 2 to 12.
        house: The house rules. By default, the printed game.
        first: The first Dragon of a game, which finds the antes. If False, any later one.

    Raises:
        DragonError: If the Dragon can never come, or `house` has purses or latecomers.

    Example:
        >>> float(thief.dragon_haul(players=4))
        12.675
    """
    players, wait = seats(players), wait_for(DRAGON, house)
    ways = Ways.of(house)
    antes = players if first or house.ante_again else 0
    # A Dragon leaves the squares as bare as a new game's, so even the first finds their long-run mean.
    return antes + wait.mean * Fraction(ways.hoard, ways.throws) + thief_haul(house)


def board_after(
    rolls: int = 40, players: int = 4, *, weights: Weights = None, house: HouseRules | None = None
) -> Distribution[int]:
    """The chance of each number of coins on the board, Hoard included, after so many rolls of a new game.

    Args:
        rolls: 0 to 1,000. If `house` ends the game sooner, the board stays as it was left.
        players: 2 to 12.
        weights: A weight from 0 to 100 for each face, in place of those in `house`.
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If an argument is out of range, or `house` has purses or latecomers.

    Example:
        >>> thief.board_after(rolls=1, players=4)[5]
        Fraction(31, 36)
    """
    house, players = agreed(house, weights=weights), seats(players)
    refuse_inexact(house)
    rolls = whole("rolls", rolls, 0, MOST_ROLLS)
    rolls = min(rolls, house.laps * players) if house.laps else rolls
    ways = Ways.of(house)
    plain = ways.throws - ways.dragon - ways.hoard
    hoards = cache(lambda others: _hoards(house, ways, players, rolls, others))

    def sign(flips: int) -> list[int]:
        # A throw keeps the sign or flips it, but a Thief resets it: split each run at its last Thief.
        if not flips:
            return hoards(plain)
        lost = ways.thief + 2 * flips
        pairs = zip(hoards(plain - lost), hoards(plain), strict=True)
        return [(2 * flips * signed + ways.thief * every) // lost for signed, every in pairs]

    runs = ways.throws**rolls
    chances = {coins: count / runs for coins, count in enumerate(_count_coins(ways, sign)) if count}
    return Distribution(chances, f"The coins on the board after {counted(rolls, 'roll')}", "Coins")


def _hoards(house: HouseRules, ways: Ways, players: int, rolls: int, others: int) -> list[int]:
    """Runs of throws, counted by the Hoard that they leave.

    Since the last Dragon, the throws that miss the Hoard are taken to number `others`.
    """
    # The binomial terms of (others + hoard * z) ** rolls: the runs with no Dragon.
    calm = [others**rolls] if others else [0] * rolls + [ways.hoard**rolls]
    for fed in range(len(calm), rolls + 1):
        calm.append(calm[-1] * (ways.hoard * (rolls - fed + 1)) // (others * fed))
    counts = [0] * players + calm
    if house.until_dragon:
        counts[0] += ways.throws**rolls - (ways.throws - ways.dragon) ** rolls
    elif ways.dragon:
        # Summing over where the last Dragon came gives a geometric series; this is its long division.
        carry = ways.throws**rolls
        for hoard, count in enumerate(calm[:-1], players * antes_again(house)):
            share = (carry - count) // (ways.throws - others)
            counts[hoard] += ways.dragon * share
            carry = ways.hoard * share
    return counts


def _count_coins(ways: Ways, sign: Callable[[int], Sequence[Number]]) -> list[Fraction]:
    """The weight of each number of coins on the board, by a Walsh-Hadamard transform.

    A set of squares has the sign +1 while it holds an even number of coins, and -1 otherwise. `sign`
    gives the weighted sum of that sign for each size of Hoard, and needs only the ways to hit the set.
    So a few dozen signs stand in for a walk over every board.
    """
    sets = Counter({(0, 0): 1})
    for own in ways.squares.values():
        sets.update({(flips + own, size + 1): count for (flips, size), count in sets.items()})
    by_flips = defaultdict(list)
    for (flips, size), count in sets.items():
        by_flips[flips].append((size, count))

    squares, zero = len(ways.squares), [0 * weight for weight in sign(0)]
    by_size = [zero] * (squares + 1)
    for flips, sizes in by_flips.items():
        signs = sign(flips)
        for size, count in sizes:
            by_size[size] = [old + count * new for old, new in zip(by_size[size], signs, strict=True)]

    # Each square multiplies by 1 - z if it is in the set and by 1 + z if not, where z marks a coin.
    def times(terms: list[Number], plus_or_minus: Callable[[Number, Number], Number]) -> list[Number]:
        return list(map(plus_or_minus, terms + zero[:1], zero[:1] + terms))

    total = by_size[squares]
    for outside in range(1, squares + 1):
        terms = by_size[squares - outside]
        for _ in range(outside):
            terms = times(terms, add)
        total = list(map(add, times(total, sub), terms))
    return [Fraction(weight, 2**squares) for weight in total]
