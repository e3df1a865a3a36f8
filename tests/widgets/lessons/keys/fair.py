from collections import defaultdict
from fractions import Fraction

from pytest import approx

from tests.widgets.lessons.keys.dice import THROWS, share

TOTALS = [sum(throw) for throw in THROWS]
NEW, RICH = (set(), 4), ({6, 8, 9}, 12)


def gain(total, squares, hoard):
    return {2: len(squares), 4: 0, 12: len(squares) + hoard}.get(total, 1 if total in squares else -1)


def gains(board):
    return [gain(total, *board) for total in TOTALS]


def value(board):
    return Fraction(sum(gains(board)), 36)


def working(board):
    each = sorted(set(gains(board)))
    totals = [", ".join(str(total) for total in range(2, 13) if gain(total, *board) == won) for won in each]
    chances = [Fraction(gains(board).count(won), 36) for won in each]
    return [*totals, *chances, 1, *(won * p for won, p in zip(each, chances, strict=True)), value(board)]


def last_seat(players):
    """Follows every board, roll by roll. Of the rolls that are no Dragon, 6 in 35 are sevens."""
    boards, net = {frozenset(): 1.0}, -1.0
    chances = {total: TOTALS.count(total) / 36 for total in range(2, 13)}
    for roll in range(450):
        after = defaultdict(float)
        for squares, reached in boards.items():
            for total, chance in chances.items():
                if roll % players == players - 1:
                    net += reached * chance * gain(total, squares, players + roll * 6 / 35)
                if total != 12:
                    then = frozenset() if total == 2 else squares if total in (4, 7) else squares ^ {total}
                    after[then] += reached * chance
        boards = after
    return net


KEYS = {
    "cost": share(lambda won: won < 0, gains(NEW)),
    "first": value(NEW),
    "rich": value(RICH),
    "last": approx(last_seat(4), abs=1e-4),
    "even": next(hoard for hoard in range(99) if value((set(), hoard)) == 0),
    "exit-value": [Fraction(sum(12 if total == 12 else -1 for total in TOTALS), 36)],
    "games": [0, 0, 0],
    "first-table": working(NEW),
    "graph": [gains(NEW).count(won) for won in range(-1, 5)],
    "rich-table": working(RICH),
    "experiment first-roll": {
        label: Fraction(gains(NEW).count(won), 36) for label, won in {"−1": -1, "0": 0, "+4": 4}.items()
    },
}
