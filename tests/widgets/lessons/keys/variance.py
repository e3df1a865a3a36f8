from fractions import Fraction
from itertools import product
from math import comb, sqrt
from statistics import pstdev, pvariance

from tests.widgets.lessons.keys.dice import FACES, THROWS, share


def variance(values):
    return pvariance([Fraction(value) for value in values])


def evens(throw):
    return -1 if sum(throw) % 2 else 1


def sevens(throw):
    return 5 if sum(throw) == 7 else -1


def of_sevens(rolls):
    """Each net, with its chance."""
    return {6 * k - rolls: Fraction(comb(rolls, k) * 5 ** (rolls - k), 6**rolls) for k in range(rolls + 1)}


def column(power):
    terms = [x**power * share(lambda throw, x=x: throw.count(6) == x) for x in range(3)]
    return [*terms, sum(terms)]


KEYS = {
    "fours": variance(11 if sum(throw) == 4 else -1 for throw in THROWS),
    "die": variance(FACES),
    "scale": variance(3 * sevens(throw) - 2 for throw in THROWS),
    "evening": sqrt(sum(net**2 * chance for net, chance in of_sevens(45).items())),
    "difference": variance((35 if x == (6, 6) else -1) - sevens(y) for x, y in product(THROWS, THROWS)),
    "both": variance(evens(throw) + sevens(throw) for throw in THROWS),
    "chebyshev": Fraction(10, 30) ** 2,
    "exit-variance": [pstdev([-1, 5])],  # these two have the mean 2 and the mean square 13
    "exit-sum": [pstdev(map(sum, product([-6, 6], [-8, 8])))],
    "table": [*column(0), *column(1), *column(2)],
    "sixes": variance(throw.count(6) for throw in THROWS),
    "four": [[*map(sum, product([-1, 1], repeat=4))].count(net) for net in range(-4, 5, 2)],
    "experiment evening": {str(net): chance for net, chance in of_sevens(6).items()},
}
