from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from statistics import fmean

import pytest

from dragonlib import DragonError
from dragonlib.classroom import WAYS, WOLF, fit


def test_wolfs_totals_are_the_published_ones():
    assert list(WOLF.counts.values()) == [547, 1196, 1669, 1961, 2682, 3318, 2781, 2163, 1756, 1281, 646]


def test_wolfs_dice_were_biased():
    result = fit.try_model(WOLF.counts, seed=1)
    assert result.chi_square == pytest.approx(87.7708, abs=1e-4)
    assert (result.as_bad, result.surprising) == (0, True)


def test_wolfs_dice_show_no_sign_of_dependence():
    result = fit.try_independence(WOLF.pairs, trials=5000, seed=1)
    assert result.chi_square == pytest.approx(18.7586, abs=1e-4)
    assert result.share == pytest.approx(0.81, abs=0.02)
    assert fmean(result.simulated) == pytest.approx(25, abs=0.4)


def test_dice_that_always_agree_are_dependent():
    assert fit.try_independence({(face, face): 5 for face in range(1, 7)}, seed=1).surprising


def test_the_simulated_share_is_the_exact_one_for_a_tiny_sample():
    seen = Counter([2, 7, 7])
    exact = sum(
        Fraction(prod(WAYS[total] for total in rolls), 36**3)
        for rolls in product(WAYS, repeat=3)
        if fit.chi_square(Counter(rolls)) >= fit.chi_square(seen)
    )
    assert fit.try_model(seen, trials=40_000, seed=1).share == pytest.approx(exact, abs=0.01)


def test_the_same_seed_gives_the_same_test():
    assert fit.try_model({7: 9}, seed=5) == fit.try_model({7: 9}, seed=5) != fit.try_model({7: 9}, seed=6)


def test_no_rolls_cannot_be_tested():
    with pytest.raises(DragonError, match="no rolls"):
        fit.try_model({}, seed=1)


def test_seven_leads_as_often_as_counting_every_sequence_says():
    leading = (rolls for rolls in product(WAYS, repeat=4) if fit.leaders(Counter(rolls)) == [7])
    ways = sum(prod(WAYS[total] for total in rolls) for rolls in leading)
    assert fit.chance_seven_leads(4) == Fraction(ways, 36**4)
    assert fit.chance_seven_leads(50) == pytest.approx(0.35, abs=0.01)
    assert fit.chance_seven_leads(100) == pytest.approx(0.457248811324, abs=1e-12)


@pytest.mark.parametrize("at_least", [0, 3, Fraction(29, 5), 25, 26])
def test_one_dies_chi_square_has_the_chance_that_counting_every_sequence_gives(at_least):
    samples = Counter(tuple(sorted(rolls)) for rolls in product(range(1, 7), repeat=5))
    ways = sum(n for rolls, n in samples.items() if fit.chi_square(Counter(rolls), fit.ONE_DIE) >= at_least)
    assert fit.chance_of_chi_square(5, at_least) == Fraction(ways, 6**5)


def test_total_variation_is_the_share_of_rolls_that_must_move():
    assert fit.total_variation(WAYS) == 0
    assert fit.total_variation({7: 12}) == pytest.approx(5 / 6)
