"""Exact odds: the Thief's against icepool, and those whose cost grows fastest against a small case."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product

import icepool

from dragonlib import DragonError, die, exact, portal, thief
from dragonlib.inn import drink_strength, odds
from tests.benchmarks.bench_inn import winners
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race, tenfold
from tests.inn.staging import chasers
from tests.thief.oracles import icepool_board

PLAYERS = 4


def exact_board(calls=100):
    (icepool_time, expected), (our_time, boards) = race(
        lambda: icepool_board(40, PLAYERS),
        lambda: [thief.board_after(rolls=40, players=PLAYERS) for _ in range(calls)],
        rounds=2,
    )
    assert boards[0] == expected
    ours = our_time / calls
    detail = f"{ours * 1e3:.2f} against {icepool_time * 1e3:.0f} ms, identical fractions"
    return Row("`board_after(rolls=40)`, times as fast as icepool", icepool_time / ours, detail, at_least=100)


def sum_of_totals():
    ours, theirs = die() + die(), 2 @ icepool.d6
    (icepool_time, expected), (our_time, found) = race(
        lambda: 100 @ icepool.Die(dict(theirs)), lambda: ours.sum_of(100), rounds=5
    )
    assert found == {total: Fraction(ways, expected.denominator()) for total, ways in expected.items()}
    detail = f"{our_time * 1e3:.1f} against {icepool_time * 1e3:.0f} ms, identical fractions"
    return Row(
        "The sum of 100 totals, times as fast as icepool", icepool_time / our_time, detail, at_least=10
    )


def three_rolls():
    def trial(random):
        return sum(random.randint(1, 6) + random.randint(1, 6) for _ in range(3))

    (ten, counts), (ours, found) = race(
        tenfold(lambda: Counter(sum(faces) for faces in product(range(1, 7), repeat=6))),
        lambda: exact(trial),
        rounds=25,
    )
    bare = ten / 10
    assert found == {total: Fraction(ways, counts.total()) for total, ways in counts.items()}
    detail = f"{ours * 1e3:.0f} against {bare * 1e3:.1f} ms, for 46,656 branches"
    return Row(
        "`exact` on three rolls, over a bare `itertools.product` count", ours / bare, detail, at_most=10
    )


def kings():
    def fight(life, fate):
        return lambda: portal.king_odds("Cadorus", [f"5/5/{life}/{fate} + Armour"] * 2)

    def too_large():
        with suppress(DragonError):
            fight(12, 9)()

    (small, _), (whole, _), (rounded, _), (refusal, _) = race(
        fight(3, 1), fight(4, 2), fight(6, 4), too_large, rounds=2
    )
    for what, seconds, most in (("4 lives and 2 fate", whole, 8), ("6 lives and 4 fate", rounded, 25)):
        detail = f"{seconds:.2f} s against {small:.2f} s"
        yield Row(f"`king_odds` at {what}, over 3 lives and 1 fate", seconds / small, detail, at_most=most)
    yield Row("Refusing 12 lives and 9 fate, over the same", refusal / small, f"{refusal:.4f} s", at_most=0.1)


def count_or_refuse(house):
    with suppress(DragonError):
        return drink_strength(house)


def drinks():
    """Against one game among four bots, as a unit that any machine can time."""
    for kinds in (1, 4, 9, 200):
        house = chasers(*((n * 7 % 19 - 9, n * 11 % 19 - 9) for n in range(kinds)))
        deck = [house.box.cards[name] for name in house.drink_deck()]
        (unit, _), (whole, counted), (coach, _) = race(
            partial(winners, ["shrewd"] * 4, 1),
            partial(count_or_refuse, house),
            lambda deck=deck: [odds.quick_swigs(deck, depth) for depth in range(1, 9)],
            rounds=3,
        )
        what = f"{kinds * 10} more Chasers, over a bots' game"
        told = f"{whole:.3f} s{'' if counted else ', refused'}"
        yield Row(f"`drink_strength` with {what}", whole / unit, told, at_most=40)
        yield Row(f"The Inn's coach with {what}", coach / unit, f"{coach:.3f} s", at_most=4)


def measure():
    yield exact_board()
    yield sum_of_totals()
    yield three_rolls()
    yield from kings()
    yield from drinks()
