"""Lesson 8's labs, and its cells for Lab."""

from fractions import Fraction

import pytest
from pytest import approx

from dragonwidgets.lessons.bayes.labs import BaseRate, Taverns
from dragonwidgets.teaching import Lesson, PercentField, Prediction, PredictionForm
from tests.widgets.lessons.spines import Spine
from tests.widgets.lessons.test_trees import numbers

DICE = Fraction(1, 10), Fraction(1, 4), Fraction(1, 36)


@pytest.mark.parametrize(("dragons", "posterior"), [(1, 50), (2, 90)])
def test_many_taverns_give_the_posterior_and_the_pictures_agree_with_the_remark(dragons, posterior):
    guess = Prediction(Lesson(key="dice", title="Dice"), PredictionForm("guess", [PercentField("one", "?")]))
    lab = Taverns(guess, 360, *DICE, seed=1)
    assert numbers(lab, ".dt-legend b") == [36, 324]
    lab.act("roll", "100")
    lab.act("evidence", str(dragons))
    everybody, loaded, cheats, _, fair, lucky, _ = numbers(lab, ".dt-frequency-tree b")
    assert (everybody, loaded, fair) == (36_000, 3600, 32_400)
    assert numbers(lab, ".dt-note") == [cheats + lucky, cheats, approx(posterior, abs=4)]
    assert sum(numbers(lab, ".dt-legend b")[::2]) == 36
    assert sum(numbers(lab, ".dt-legend b")) == 360


@pytest.mark.parametrize("in_100", [0, 1, 10, 37, 50])
def test_each_dragon_from_fair_dice_is_matched_by_nine_from_as_many_loaded_dice(in_100):
    lab = BaseRate(3600, *DICE)
    lab.act("slide", loaded=str(in_100))
    assert numbers(lab, ".dt-legend b") == [9 * in_100, 100 - in_100]
    assert numbers(lab, ".dt-note")[:2] == [9 * in_100, 8 * in_100 + 100]


@pytest.mark.slow
def test_the_figures_multiply_the_odds_by_nine_and_find_the_stranger_out():
    spine = Spine("8-bayes")
    assert spine.theory == Fraction(9, 10)
    bars = [float(bar.get_height()) for bar in spine.axes("1 in 10").patches]
    assert bars == approx([9**dragons / (9**dragons + 9) for dragons in range(7)])
    assert spine.beliefs[-1]["loaded"] > 0.95
