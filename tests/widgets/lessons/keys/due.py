from fractions import Fraction
from itertools import permutations, product

from tests.widgets.lessons.keys.dice import THROWS, share, total

DRAGON = (6, 6)
TWO_ROLLS = list(product(THROWS, repeat=2))


def first_on(roll, hits=1):
    """Of all the runs of so many throws, those that miss until the last."""
    return Fraction((36 - hits) ** (roll - 1) * hits, 36**roll)


def by(roll):
    return sum(map(first_on, range(1, roll + 1)))


def players(first, second):
    return sum((one == DRAGON) in first and (two == DRAGON) in second for one, two in TWO_ROLLS)


KINDS = [{True}, {False}, {True, False}]
STOPS = (1, 12, 25, 36, 72, 100)
LEFT = THROWS[30:]

KEYS = {
    "next": share(lambda rolls: rolls[1] == DRAGON, [rolls for rolls in TWO_ROLLS if rolls[0] != DRAGON]),
    "two": share(lambda rolls: rolls == (DRAGON, DRAGON), TWO_ROLLS),
    "none": 1 - by(36),
    "more": sum(more * float(first_on(30 + more)) for more in range(1, 1500)) / float(1 - by(30)),
    "cards": share(lambda order: order[0] == DRAGON, list(permutations(LEFT))),
    "glimpse": share(lambda throw: throw == DRAGON, [throw for throw in THROWS if 6 in throw]),
    "exit-next": [total(12)],
    "exit-waits": [1 / total(12)],
    "table": [players(first, second) for first in KINDS for second in KINDS][:-1],
    "read": [Fraction(1, 36), Fraction(35, 1260), Fraction(1, 36)],
    "runs": [*(1 - by(roll) for roll in STOPS), *map(by, STOPS)],
    "sevens": [first_on(roll, hits=6) for roll in range(1, 11)],
    "reply": [total(12)],
    "experiment waits": {f"{end - 11}–{end}": by(end) - by(end - 12) for end in (12, 24, 36, 48, 60, 72)}
    | {"more": 1 - by(72)},
}
