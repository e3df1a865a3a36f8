"""The squares as one Markov chain. A state is a number whose bits say which squares hold a coin."""

import numpy as np
from numpy.typing import NDArray

from ..house import HouseRules
from ..odds.terms import PRINTED, Ways, agreed, whole
from .cup import Cup, Integers, generator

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


def walk(rolls: int, seed: int, house: HouseRules = PRINTED) -> Integers:
    """The state after each roll of one long game, from bare squares."""
    throws = Cup(agreed(house), generator(seed)).throw(whole("rolls", rolls, 1, LONGEST_WALK))
    # A square holds a coin if it has been hit an odd number of times since the last sweep.
    hits = np.bitwise_xor.accumulate(np.insert(throws.reach, 0, 0))
    last_sweep = np.maximum.accumulate(np.arange(1, rolls + 1) * ~throws.spares)
    return np.asarray(hits[1:] ^ hits[last_sweep], throws.reach.dtype)
