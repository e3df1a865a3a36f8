from fractions import Fraction
from itertools import product

from tests.widgets.lessons.keys.dice import share, total

FAIR, TILTED = total(2, 4, 6, 8, 10, 12), total(4, 6, 8, 10, 12)


def solved(counters, p, cost, end):
    """x(i) = cost + p x(i + 1) + q x(i − 1), from x(0) = 0 to `end`. The last is linear in x(1)."""

    def run(first):
        x = [Fraction(0), Fraction(first)]
        while len(x) <= counters:
            x.append((x[-1] - cost - (1 - p) * x[-2]) / p)
        return x

    return run((end - run(0)[-1]) / (run(1)[-1] - run(0)[-1]))


def wins(counters, p=FAIR):
    return solved(counters, p, 0, 1)


def lengths(counters):
    return solved(counters, FAIR, 1, 0)


def doubled(results):
    net, stake = 0, 1
    for won in results:
        if won:
            return net + stake
        net, stake = net - stake, 2 * stake
    return net


def mean_net(bets, p):
    runs = product([0, 1], repeat=bets)
    return sum(doubled(run) * p ** sum(run) * (1 - p) ** (bets - sum(run)) for run in runs)


RUNS = list(product([0, 1], repeat=5))
FIRST_WINS = [(0,) * losses + (1,) for losses in range(5)] + [(0,) * 5]

KEYS = {
    "step": wins(4, total(3, 6, 9, 12))[2],
    "ruined": wins(40)[30],
    "length": lengths(101)[1],
    "edge": wins(40, TILTED)[20],
    "ahead": share(lambda run: doubled(run) == 1, RUNS),
    "double": mean_net(4, TILTED),
    "exit-win": [wins(12)[3]],
    "exit-double": [mean_net(6, FAIR)],
    "chances": wins(6),
    "lengths": lengths(6)[2:],
    "doubling": [
        *(-doubled(start[: start.count(0)]) for start in FIRST_WINS),
        *map(doubled, FIRST_WINS),
        *(share(lambda run, start=start: run[: len(start)] == start, RUNS) for start in FIRST_WINS),
    ],
    "experiment duel": {"Ruined": wins(6)[4], "Won": wins(6)[2]},
}
