"""The keys of lesson 6, by counting throws and following a game until the Dragon has all but surely come."""

from collections import Counter
from fractions import Fraction
from itertools import product

THROWS = [red + white for red, white in product(range(1, 7), repeat=2)]
LOADED_DIE = [1, 2, 3, 4, 5, 6, 6]
SQUARES = (3, 5, 6, 8, 9, 10, 11)


def chance(*totals):
    return Fraction(sum(total in totals for total in THROWS), 36)


def to_the_dragon(dragons, hoard):
    """The mean wait, the mean added to the Hoard, and the mean on the squares when the Dragon comes."""
    ends, feeds = float(chance(*dragons)), float(chance(hoard))
    flips = {square: float(chance(square)) for square in SQUARES if square not in dragons}
    going, held = 1.0, dict.fromkeys(flips, 0.0)
    wait = added = found = 0.0
    while going > 1e-14:
        wait, added, found = wait + going, added + going * feeds, found + ends * sum(held.values())
        for square, flip in flips.items():
            held[square] = held[square] * (1 - flip - ends - 1 / 36) + (going - held[square]) * flip
        going *= 1 - ends
    return wait, added, found


def keys(second=11, players=4):
    boards = [([12], 7), ([7], 12), ([second, 12], 7)]
    printed, swapped, both = games = [to_the_dragon(*board) for board in boards]
    pairs = Counter(product(LOADED_DIE, repeat=2))
    deciding = [total for total in THROWS if total in (7, 12)]
    runs = Counter(
        "0" if first == 7 else "1" if then == 7 else "2 or more"
        for first, then in product(deciding, repeat=2)
    )
    return {
        "both": chance(second, 12),
        "wait": both[0],
        "sevens": both[1],
        "heavy": Fraction(pairs[6, 6], pairs.total()),
        "first": Fraction(sum({7: players, 2: 0, 4: 0}.get(total, -1) for total in THROWS), 36),
        "exit-where": [total for total in range(2, 12) if chance(total, 12) == 2 * chance(12)],
        "guess": [printed[0], swapped[0], players + sum(printed[1:]), players + sum(swapped[1:])],
        "boards": [
            figure
            for (dragons, hoard), game in zip(boards, games, strict=True)
            for figure in (chance(*dragons), chance(hoard), *game[:2])
        ],
        "faces": [7, *(Fraction(LOADED_DIE.count(face), 7) for face in range(1, 7)), 1],
        "experiment swapped": {added: Fraction(count, runs.total()) for added, count in runs.items()},
    }


KEYS = keys()
