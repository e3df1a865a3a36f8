"""The squares as one Markov chain. A state is a number whose bits say which squares hold a coin."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dragonlib.engine.checks import whole

from ..house import DRAGON, THIEF, TOTALS, HouseRules
from ..odds.terms import PRINTED, Ways, agreed
from .cup import Integers, generator

LONGEST_WALK = 10**7


def board_chain(house: HouseRules = PRINTED) -> NDArray[np.float64]:
    """The transition matrix. Rows are now and columns are next; bit 0 is the lowest square."""
    ways = Ways.of(agreed(house))
    states = np.arange(2 ** len(ways.squares))
    matrix = np.zeros((len(states), len(states)))
    matrix[states, states] = ways.throws - ways.sweep - sum(ways.squares.values())
    matrix[:, 0] += ways.sweep
    for bit, own in enumerate(ways.squares.values()):
        matrix[states, states ^ (1 << bit)] += own
    return matrix / ways.throws


class Walk(NamedTuple):
    dice: Integers
    """Two faces for each roll."""
    states: Integers
    """The state that each roll leaves."""


def walk(rolls: int, seed: int) -> Walk:
    """One long game on the printed board, from bare squares."""
    dice = generator(seed).integers(1, 7, (whole("rolls", rolls, 1, LONGEST_WALK), 2), np.uint8)
    totals = dice[:, 0] + dice[:, 1]
    flips, sweeps = np.zeros(TOTALS.stop, np.uint8), np.zeros(TOTALS.stop, bool)
    for bit, square in enumerate(Ways.of(PRINTED).squares):
        flips[square] = 1 << bit
    sweeps[TOTALS] = [action in (THIEF, DRAGON) for action in PRINTED.board]
    # A square holds a coin if it has been hit an odd number of times since the last sweep.
    hits = np.bitwise_xor.accumulate(np.insert(flips[totals], 0, 0))
    last_sweep = np.maximum.accumulate(np.arange(1, rolls + 1) * sweeps[totals])
    return Walk(dice, np.bitwise_xor(hits[1:], hits[last_sweep]))
