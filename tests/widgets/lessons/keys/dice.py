"""Chances by counting every throw."""

from fractions import Fraction
from itertools import product

FACES = range(1, 7)
THROWS = list(product(FACES, repeat=2))


def share(event, cases=THROWS):
    return Fraction(sum(map(event, cases)), len(cases))


def total(*totals):
    return share(lambda throw: sum(throw) in totals)
