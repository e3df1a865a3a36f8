"""The keys of "Do doubles make it too easy?", by listing the falls of the dice."""

from fractions import Fraction
from itertools import product
from math import prod

FACES = range(1, 7)
PAIRS = list(product(FACES, repeat=2))
FALLS = set(product(FACES, repeat=3))


def keys(behind=4):
    by_score = {(red, white, foe) for red, white, foe in FALLS if red + white - behind > foe}
    by_double = {(red, white, foe) for red, white, foe in FALLS if red == white}
    plain, either = Fraction(len(by_score), 216), Fraction(len(by_score | by_double), 216)
    twice = [hero > foe and again > his for (hero, foe), (again, his) in product(PAIRS, repeat=2)]
    return {
        "double": Fraction(len(by_double), 216),
        "either": either,
        "run": prod([plain] * 5),
        "six": Fraction(sum(max(pair) == 6 for pair in PAIRS), 36),
        "twice": Fraction(sum(twice), len(twice)),
        "table": [
            *(face + face - behind for face in FACES),
            *(sum(red == face for red, _, _ in by_score & by_double) for face in FACES),
        ],
        "new": len(by_double - by_score),
        "advice": [behind, plain, either],
        "experiment attacks": {"A win": either, "No win": 1 - either},
    }


KEYS = keys()
