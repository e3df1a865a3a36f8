from collections import Counter
from fractions import Fraction
from itertools import product
from math import exp, pi, sqrt
from statistics import pstdev

from tests.widgets.lessons.keys.dice import FACES, share


def sevens_in(rolls):
    """The chance of each count, built up roll by roll."""
    chances = [Fraction(1)]
    for _ in range(rolls):
        chances = [(5 * same + fewer) / 6 for same, fewer in zip([*chances, 0], [0, *chances], strict=True)]
    return chances


def area_above(z, step=0.001):
    """Under the standard normal curve, by Simpson's rule."""
    heights = [exp(-((z + at * step) ** 2) / 2) / sqrt(2 * pi) for at in range(8001)]
    return step / 3 * (heights[0] + 4 * sum(heights[1::2]) + 2 * sum(heights[2::2]))


def one_in_six(rolls, hits):
    return share(lambda faces: faces.count(1) == hits, list(product(FACES, repeat=rolls)))


def error(values):
    return pstdev(values) / sqrt(len(values))


def rare(mean, hits):
    """Each Poisson chance is mean/k times the one before, and they add up to 1."""
    weights = [1.0]
    for k in range(1, 60):
        weights.append(weights[-1] * mean / k)
    return weights[hits] / sum(weights)


PIP = [1] * 80 + [0] * 320
SPREAD = sqrt(sum((count - 30) ** 2 * chance for count, chance in enumerate(sevens_in(180))))
ORDERS = Counter(map(sum, product([0, 1], repeat=4)))

KEYS = {
    "orders": [*map(sum, product([0, 1], repeat=7))].count(3),
    "two": one_in_six(5, 2),
    "spread": SPREAD,
    "forty": area_above((39.5 - 30) / SPREAD),
    "hundred": 1.96 * sqrt(sum([6**2] * 100)),
    "upper": 80 / 400 + 1.96 * error(PIP),
    "rolls": next(400 * copies for copies in range(1, 20) if error(PIP * copies) < 0.00501),
    "meaning": [Fraction(95, 100)],
    "poisson": rare(2, 3),
    "slow": [20],
    "exit-count": [one_in_six(3, 1)],
    "exit-error": [0.6 * error(PIP * 9) / error(PIP)],
    "table": [
        *(ORDERS[k] for k in range(5)),
        *(one_in_six(4, k) / ORDERS[k] for k in range(5)),
        *(one_in_six(4, k) for k in range(5)),
    ],
    "experiment sevens": {str(count): chance for count, chance in enumerate(sevens_in(12))},
}
