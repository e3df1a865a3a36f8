"""T8: a visitor joins a game in full swing. When should they get up and leave?"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dragonlib.engine.checks import whole

from ..odds import roll_value
from ..odds.terms import PRINTED, Ways
from .cup import Cup, Flags, Integers, generator
from .tables import move_squares

PLAYERS = 4
"""The visitor and three others, who stay all evening."""
ROLLS_BEFORE = 60
TURNS = 20
MOST_VISITS = 10**6


@dataclass(frozen=True, eq=False)
class Visits:
    """What the visitor sees as the dice reach them: a row for each turn, and a column for each visit.

    Nobody's leaving changes an earlier roll, so one evening's dice can try every plan.
    """

    net: Integers
    """Their net coins, ante included."""
    next_roll: NDArray[np.float32]
    """What the roll that they are offered is worth."""

    def leave_when(self, signal: Flags) -> Integers:
        """Each visit's net coins, on leaving at the first `signal`, or else after the last turn."""
        net: Integers = self.net[-1]
        for turn in reversed(range(TURNS)):
            net = net + (self.net[turn] - net) * signal[turn]
        return net


def visits(count: int, seed: int, batch: int = 0) -> Visits:
    """So many evenings of the printed game. Each `batch` of one seed has dice of its own."""
    cup, ways = Cup(PRINTED, generator(seed, batch)), Ways.of(PRINTED)
    count = whole("visits", count, 1, MOST_VISITS)
    squares, hoard = np.zeros(count, cup.squares_type), np.full(count, PLAYERS - 1, np.int16)

    def roll() -> Integers:
        throws = cup.throw(count)
        haul = hoard * throws.dragon
        hoard[:] += throws.hoard - haul
        return haul + move_squares(squares, throws)

    # A roll's value is linear in the coins. It is kept in whole 36ths so that 0 is exactly 0.
    bare = roll_value(PRINTED, (), 0)
    worth = np.array([int(bare * ways.throws)], np.int16)
    for square in ways.squares:
        worth = np.append(worth, worth + int((roll_value(PRINTED, {square}, 0) - bare) * ways.throws))

    for _ in range(ROLLS_BEFORE):
        roll()
    hoard += 1
    net, offered = np.full((TURNS + 1, count), -1, np.int16), np.zeros((TURNS + 1, count), np.float32)
    for turn in range(TURNS):
        offered[turn] = worth.take(squares) + hoard * ways.dragon
        net[turn + 1] = net[turn] + roll()
        for _ in range(PLAYERS - 1):
            roll()
    offered /= ways.throws
    return Visits(net, offered)
