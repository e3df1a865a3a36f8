"""The keys of lesson 5, by following every throw and solving each chain's equations."""

from fractions import Fraction
from itertools import product

import numpy as np

THROWS = [red + white for red, white in product(range(1, 7), repeat=2)]
SQUARES = (3, 5, 6, 8, 9, 10, 11)


def moves(squares):
    """The throws that lead from each state to each other. A state has a bit for each of these squares."""
    counts = np.zeros((2 ** len(squares),) * 2, dtype=object)
    for state, total in product(range(len(counts)), THROWS):
        flipped = state ^ 1 << squares.index(total) if total in squares else state
        counts[state, 0 if total in (2, 12) else flipped] += 1
    return counts


def stationary(matrix):
    equations = np.array(matrix, float).T - np.eye(len(matrix))
    equations[-1] = 1
    return np.linalg.solve(equations, np.eye(len(matrix))[-1]).tolist()


def keys(square=6, partner=8, other=9):
    chain = moves([square]) * Fraction(1, 36)
    after = [np.linalg.matrix_power(chain, rolls)[0, 1] for rolls in range(51)]
    board = stationary(moves(SQUARES) / 36)
    held = {each: stationary(moves([each]) / 36)[1] for each in SQUARES}
    hoard = np.zeros((300, 300))  # a larger Hoard is too rare to matter
    for size, total in product(range(300), THROWS):
        hoard[size, {7: min(size + 1, 299), 12: 0}.get(total, size)] += 1 / 36
    return {
        "leave": chain[1, 0],
        "two": after[2],
        "nine": held[other],
        "states": len(board),
        "pair": stationary(moves([square, partner]) / 36)[-1],
        "haul": sum(chance * state.bit_count() for state, chance in enumerate(board)),
        "hoard": sum(chance * size for size, chance in enumerate(stationary(hoard))),
        "exit-steady": [stationary([[0.9, 0.1], [0.3, 0.7]])[1]],
        "guess": [held[square]] * 2,
        "matrix": list(chain.flat),
        "steady": [
            *(moves([each])[0, 1] for each in SQUARES),
            *(moves([each])[1, 0] for each in SQUARES),
            *held.values(),
        ],
        "fade": [chain[0, 1], *[min(np.linalg.eigvals(chain.astype(float)))] * 2],
        "approach": after[1:9],
        "couple": [2, 12, Fraction(34, 36), 0.01, next(n for n in range(999) if (34 / 36) ** n < 0.01)],
        "bare": [Fraction(2, 36), board[0]],
        "experiment six": {"Held": after[50], "Empty": 1 - after[50]},
    }


KEYS = keys()
