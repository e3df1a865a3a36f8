"""The keys of "Should you call?", by listing every Pack and counting a crowd."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations


def packs(size, weapons, cards):
    """How many Packs hold each number of Weapons."""
    return Counter(map(sum, combinations([1] * weapons + [0] * (cards - weapons), size)))


def at_least_one(size, weapons, cards):
    counts = packs(size, weapons, cards)
    return 1 - Fraction(counts[0], counts.total())


def keys(pack=4, weapons=5, cards=25, honest=Fraction(1, 10), sly=Fraction(1, 2)):
    odds = [at_least_one(size, weapons, cards) for size in range(1, 6)]
    none = [1, *(1 - chance for chance in odds)]
    seconds = [second >= weapons for first, second in permutations(range(cards), 2) if first >= weapons]
    dealt = packs(pack, weapons, cards)
    chance = 1 - Fraction(dealt[0], dealt.total())
    bluffers = [100 * honest, 100 * sly]
    return {
        "second": Fraction(sum(seconds), len(seconds)),
        "two": odds[1],
        "size": 1 + sum(chance <= 0.5 for chance in odds),
        "held": at_least_one(2, weapons - 3, cards - 4),
        "caught": bluffers[1] / sum(bluffers),
        "rare": 20 * sly / (20 * sly + 180 * honest),
        "exit-pack": [1, Fraction(8, 10), (1 - at_least_one(2, 2, 10)) / Fraction(8, 10)],
        "guess": [chance, chance],
        "sizes": [*(none[n + 1] / none[n] for n in range(5)), *none[1:], *odds],
        "rising": odds,
        "packs": [cards, pack, dealt.total(), cards - weapons, pack, dealt[0], chance],
        "crowd": [
            *(bluffers[0], 100 - bluffers[0]),
            *(bluffers[1], 100 - bluffers[1]),
            *(sum(bluffers), 200 - sum(bluffers)),
        ],
        "experiment packs": {str(held): Fraction(dealt[held], dealt.total()) for held in range(pack + 1)},
    }


KEYS = keys()
