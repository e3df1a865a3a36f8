"""The search for a rival, on a game whose best play is known."""

from itertools import islice
from math import dist
from random import Random

from dragonlib.engine.search import Effort, Family, Outcome, Search

EFFORT = Effort(starts=2, generations=12, population=24, games=4, heat=50, final=400)
FREE = Family("free", tuple, (0, 0))
STUCK = Family("stuck on a line", lambda weights: (weights[0], -2), (0,))


def darts(aim, seed):
    miss = dist(aim, (2, 1))
    return Outcome(Random(seed).random() < 0.9 - miss / 4, -miss / 4)


def test_the_search_finds_the_best_policy_of_the_best_family():
    search = Search([STUCK, FREE], darts, EFFORT, seed=1)
    winner = search.run()
    assert winner.family is FREE
    assert dist(winner.decide, (2, 1)) < 0.2
    assert winner.wins.low < 0.9 - dist(winner.decide, (2, 1)) / 4 < winner.wins.high
    assert [rival.family for rival in search.heats] == [STUCK, STUCK, FREE, FREE]


def test_the_winner_is_scored_on_seeds_that_played_no_part_in_finding_it():
    seeds = []
    search = Search([FREE], lambda aim, seed: seeds.append(seed) or darts(aim, seed), EFFORT, seed=1)
    search.run()
    assert len(seeds) == search.played == search.total
    assert len(set(seeds[-400:]) - set(seeds[:-400])) == 400


def test_a_search_in_slices_finds_the_same_rival():
    search = Search([FREE], darts, EFFORT, seed=1)
    while search.winner is None:
        list(islice(search, 37))
    assert search.winner == Search([FREE], darts, EFFORT, seed=1).run()
