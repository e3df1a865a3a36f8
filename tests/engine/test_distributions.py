"""The vocabulary of probability, against icepool and against plain enumeration."""

import random as shared_random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb
from random import Random
from statistics import pvariance

import icepool
import pytest

from dragonlib import Distribution, DragonError, die, exact, inn, repeat, thief, tree

FACES = range(1, 7)


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def from_icepool(other):
    return {value: Fraction(ways, other.denominator()) for value, ways in other.items()}


@pytest.mark.parametrize("seed", range(30))
def test_arithmetic_agrees_with_icepool_and_with_enumeration(seed):
    random = Random(seed)
    a, b = ([random.randint(-4, 9) * (seed % 3 + 1) for _ in range(random.randint(1, 6))] for _ in "ab")
    x, y, copies = die(a), die(b), random.randint(1, 12)
    assert x + y == from_icepool(icepool.Die(a) + icepool.Die(b))
    assert x.sum_of(copies) == from_icepool(copies @ icepool.Die(a))
    assert x - y == shares(i - j for i, j in product(a, b))
    assert 2 * x * y + 1 == shares(2 * i * j + 1 for i, j in product(a, b))
    assert (x / 3).sum_of(2) == shares(Fraction(i + j, 3) for i, j in product(a, a))
    assert (-x).map(abs) == shares(map(abs, a))
    assert (x.mean, x.variance) == (Fraction(sum(a), len(a)), pvariance(map(Fraction, a)))
    assert x.sd == pytest.approx(pvariance(a) ** 0.5)
    assert x.median == sorted(a)[(len(a) - 1) // 2]
    assert x.given(lambda value: value >= a[0]) == shares(i for i in a if i >= a[0])
    assert x.probability(b) == Fraction(sum(i in b for i in a), len(a))
    assert list(x + y) == sorted(x + y)


def test_a_sum_of_many_is_the_binomial():
    sixes = die().map(lambda face: face == 6).sum_of(1000)
    assert sixes[150] == Fraction(comb(1000, 150) * 5**850, 6**1000)


def test_an_event_is_a_function_a_collection_or_a_value():
    total = sum([die(), die()])
    events = [lambda t: t in (7, 11), {7, 11}, [7, 11], (7, 11), range(7, 12, 4), iter([7, 11])]
    assert {total.probability(event) for event in events} == {Fraction(8, 36)}
    assert (total.probability(7), total.probability(13)) == (Fraction(1, 6), 0)
    assert thief.sample_space().probability((3, 4)) == Fraction(1, 36)
    assert die(["ab", "a"]).probability("ab") == Fraction(1, 2)


def test_the_librarys_own_distributions_are_in_the_vocabulary():
    made = [thief.total_chances(), thief.sample_space(), thief.board_after(4), inn.drink_strength()]
    assert all(isinstance(one, Distribution) and sum(one.values()) == 1 for one in made)
    assert thief.sample_space().map(sum) == thief.total_chances() == die() + die()
    assert thief.sample_space().variance == (Fraction(35, 12),) * 2
    wait = thief.wait_for(7)
    assert wait.variance == 30 == pytest.approx(wait.up_to(300).variance)


def test_a_sample_follows_its_seed_and_its_weights():
    loaded = die(weights=[0, 0, 0, 0, 0.1, 0.3])
    assert loaded.sample(50, seed=1) == loaded.sample(50, seed=1) != loaded.sample(50, seed=2)
    assert shares(loaded.sample(10_000, seed=1)) == pytest.approx({5: 0.25, 6: 0.75}, abs=0.02)


PACK = [1, 2, 2, 3, 4]


def shuffled_in_place(random):
    random.shuffle(PACK)
    return PACK[:2]


def one_then_that_many(random):
    return sum(random.randrange(2) for _ in range(random.choice([1, 1, 2])))


@pytest.mark.parametrize(
    ("trial", "expected"),
    [
        (lambda r: max(r.randint(1, 6), r.randint(1, 6)), shares(map(max, product(FACES, FACES)))),
        (lambda r: set(r.sample(range(5), 3)), shares(map(frozenset, combinations(range(5), 3)))),
        (lambda r: r.sample("ab", 2, counts=[2, 3]), shares(permutations("aabbb", 2))),
        (lambda r: r.choices("abc", [0.1, 0, 0.3], k=2), shares(product("accc", repeat=2))),
        (lambda r: r.choices("ab", cum_weights=[1, 3])[0], shares("abb")),
        (lambda r: repr(r.choice([1, True, 1.0, 1])), shares(["1", "True", "1.0", "1"])),
        (shuffled_in_place, shares(permutations([1, 2, 2, 3, 4], 2))),
        (one_then_that_many, {0: Fraction(5, 12), 1: Fraction(1, 2), 2: Fraction(1, 12)}),
        (lambda r: "sure", {"sure": 1}),
    ],
)
def test_one_trial_gives_the_same_answer_every_way(trial, expected):
    assert exact(trial) == expected
    assert Distribution((end, chance) for _, chance, end in tree(trial).root.paths()) == expected
    came = repeat(trial, 4000, seed=1)
    assert came == pytest.approx(expected, abs=0.03)
    assert came.counts.total() == came.runs == 4000
    PACK.sort()


def until(face):
    def trial(random):
        rolls = 1
        while random.randint(1, 6) != face:
            rolls += 1
        return rolls

    return trial


def recursive(random):
    return 1 if random.randrange(2) else 1 + recursive(random)


@pytest.mark.parametrize(
    "trial",
    [
        until(6),
        pytest.param(until(1), marks=pytest.mark.slow),
        recursive,
        lambda r: sum(r.randint(1, 6) for _ in range(100)),
        lambda r: r.randint(1, 10**30) % 2,
        lambda r: r.sample(range(52), 52)[0],
        lambda r: r.random() < 0.5,
        lambda r: r.gauss(0, 1) > 0,
    ],
)
def test_what_cannot_be_followed_is_refused_and_can_still_be_simulated(trial):
    with pytest.raises(DragonError, match="repeat"):
        exact(trial)
    assert repeat(trial, 20, seed=1) == repeat(trial, 20, seed=1)


def test_a_trial_with_luck_or_memory_of_its_own_is_refused():
    seen = []
    for trial in (lambda r: shared_random.randint(1, 6), lambda r: seen.append(r.randint(1, 6)) or len(seen)):
        with pytest.raises(DragonError, match="only on the `random`"):
            exact(trial)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: die().given({7}), "impossible"),
        (lambda: die(weights=[1, 0]).given(2), "impossible"),
        (lambda: die(weights=[1, 1, 1, 1, 1, -1]), "negative"),
        (lambda: Distribution({1: float("nan")}), "a number"),
        (lambda: die(weights=[0, 0]), "above 0"),
        (lambda: die([]), "at least one"),
        (lambda: die(0), "faces"),
        (lambda: die(4, weights=[1, 2]), "4 weights"),
        (lambda: die("HT").mean, "not a number"),
        (lambda: die().sum_of(-1), "copies"),
        (lambda: die(100).sum_of(10_000), "too large"),
        (lambda: exact(3), "a function"),
        (lambda: exact(lambda r: r.choices("ab", [1, -1])), "negative"),
        (lambda: repeat(lambda r: 1, 0), "runs"),
        (lambda: tree(lambda r: r.sample(range(6), 4)), "too large to draw"),
    ],
)
def test_a_slip_gets_a_plain_message(slip, words):
    with pytest.raises(DragonError, match=words):
        slip()


def test_words_and_far_apart_numbers_show_themselves_as_text():
    assert "&lt;b&gt;" in die(["<b>", "x"])._repr_html_()
    assert "1000000000" in die([0, 10**9])._repr_html_()
    assert "&lt;b&gt;" in tree(lambda r: r.choice(["<b>", "x"]))._repr_html_()
