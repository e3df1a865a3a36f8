"""The keys of "How much mayhem?", from the cards as printed, by playing every case out."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, cycle, permutations, product
from math import lcm, prod

LEVELS = [[2, 2, 3, 3, 3, 3, 4, 4, 4, 4], [2, 3, 4, 4], [3, 3, 4, 5]]
CHASERS = [1, 1, 1, 2, 3]
ENDERS = [-1] + [0] * 8 + [1] * 7 + [2] * 4 + [3] * 2 + [4] * 3


def rate(*decks):
    """Count the Events until all the decks end a pass together."""
    turns, events = lcm(*map(sum, decks)), 0
    for deck in decks:
        events += next(n for n, turn in enumerate(accumulate(cycle(deck)), 1) if turn == turns)
    return Fraction(events, turns)


def strengths():
    chances = Counter()
    for length in range(len(CHASERS) + 1):
        for chain, last in product(permutations(CHASERS, length), ENDERS):
            chances[str(sum(chain) + last)] += Fraction(1, prod(range(30 - length, 31)))
    return dict(chances)


def keys(actions=15):
    def passes(players):
        reveals = (shown for shown in product((0, 1), repeat=players) if sum(shown) >= players // 2)
        return sum(prod(Fraction(actions if one else 40 - actions, 40) for one in shown) for shown in reveals)

    tops = list(permutations([True] * len(CHASERS) + [False] * len(ENDERS), 2))
    return {
        "rate": rate(LEVELS[0]),
        "two-decks": rate(*LEVELS[:2]),
        "chain": Fraction(sum(map(all, tops)), len(tops)),
        "three": passes(3),
        "small-deck": list(rate([1, 3]).as_integer_ratio()),
        "pair": passes(2),
        "decks": [figure for deck in LEVELS for figure in (sum(deck), rate(deck))],
        "sawtooth": [passes(5), passes(4)],
        "experiment drinks": strengths(),
    }


KEYS = keys()
