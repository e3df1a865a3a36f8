from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from tests.widgets.lessons.keys.dice import share, total

WOLFS_WHITE_DIE = (3246, 3449, 2897, 2841, 3635, 3932)
"""How often each face came, in Jaynes's account."""
GRUMS_DIE = (3, 7, 4, 5, 3, 8)
PARTS = [Fraction((seen - 5) ** 2, 5) for seen in GRUMS_DIE]


def orders(counts):
    return factorial(sum(counts)) // prod(map(factorial, counts))


TALLIES = [
    (*five, 30 - sum(five))
    for five in combinations_with_replacement(range(16), 5)
    if 30 - sum(five) >= five[-1]
]
"""Every tally of 30 rolls of a die, from its least count to its greatest."""


def chance_of_misfit(least):
    bad = (tally for tally in TALLIES if sum((seen - 5) ** 2 for seen in tally) >= 5 * least)
    return Fraction(sum(orders(tally) * orders(Counter(tally).values()) for tally in bad), 6**30)


KEYS = {
    "expect": 540 * total(11),
    "misfit": 3.6,
    "share": 0.31,
    "wolf": Fraction(WOLFS_WHITE_DIE[3], sum(WOLFS_WHITE_DIE)),
    "loaded": share(lambda face: face == 6, [1, 2, 3, 4, 5, 6, 6]),
    "grum": [5, 5, 5, 5, 5, 5, 30, -2, 2, -1, 0, -2, 3, 0, *PARTS, sum(PARTS)],
    "judge": [sum(PARTS), chance_of_misfit(sum(PARTS))],
    "why-many": [60, 60 * (1 / 6 - WOLFS_WHITE_DIE[3] / 20_000)],
}
