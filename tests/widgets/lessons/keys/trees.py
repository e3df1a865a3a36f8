from fractions import Fraction
from itertools import permutations, product

from tests.widgets.lessons.keys.dice import FACES, THROWS, share

PAID = [sum(throw) in (2, 6, 8, 12) for throw in THROWS]
TURNS = list(product(PAID, repeat=2))
DRAWS = list(permutations([True] * 2 + [False] * 4, 2))
PEOPLE, DICE, CARDS = set(range(30)), set(range(18)), set(range(10, 24))
assert (len(CARDS), len(DICE & CARDS)) == (14, 8)
DOUBLES, EIGHTS = {(face, face) for face in FACES}, {throw for throw in THROWS if sum(throw) == 8}


def tree_after_its_first_branch(pairs):
    def fork(first):
        seconds = [second for one, second in pairs if one == first]
        return [share(bool, seconds), share(lambda second: not second, seconds)]

    return [*fork(True), share(lambda pair: not pair[0], pairs), *fork(False)]


def path(*turn):
    return share(lambda one: one == turn, TURNS)


KEYS = {
    "twice": 90 * share(all, TURNS),
    "paid": 90 * share(any, TURNS),
    "once": share(lambda turn: sum(turn) == 1, TURNS),
    "three": 1 - share(any, list(product(PAID, repeat=3))),
    "union": share(lambda throw: throw in DOUBLES or sum(throw) == 10),
    "neither": len(PEOPLE - DICE - CARDS),
    "second": share(bool, [second for first, second in DRAWS if not first]),
    "gold": share(any, DRAWS),
    "exit-or": [share(lambda spins: 0 in spins, list(product(range(5), repeat=2)))],
    "exit-paths": [share(lambda pair: pair.count(0) == 1, list(product(range(4), repeat=2)))],
    "exit-bag": [Fraction(3, 5), share(bool, [b < 3 for a, b in permutations(range(5), 2) if a < 3])],
    "rolls": tree_after_its_first_branch(TURNS),
    "reply": [
        path(True, True),
        path(True, False),
        path(False, True),
        share(any, TURNS),
        18 * share(any, TURNS),
    ],
    "sort": [*map(len, (DOUBLES - EIGHTS, DOUBLES & EIGHTS, EIGHTS - DOUBLES, {*THROWS} - DOUBLES - EIGHTS))],
    "overlap": [Fraction(len(DOUBLES | EIGHTS), 36)],
    "bag": tree_after_its_first_branch(DRAWS),
    "experiment two-rolls": {str(n): share(lambda turn, n=n: sum(turn) == n, TURNS) for n in range(3)},
}
