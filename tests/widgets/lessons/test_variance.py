from math import sqrt
from statistics import fmean, pstdev

import pytest
from pytest import approx

from dragonlib.engine import DragonError
from dragonwidgets.lessons.variance.labs import Evenings, Stakes
from dragonwidgets.teaching.loader import run_lesson
from tests.widgets.lessons.editing import edited
from tools.notebooks import NOTEBOOKS


@pytest.fixture(scope="module")
def names():
    return run_lesson(NOTEBOOKS / "lessons/9-variance.ipynb")


def test_the_evenings_share_a_mean_and_spread_by_the_root_of_the_prize(names):
    lab = Evenings(names["guess"], names["BETS"], 36, 20, seed=1)
    lab.act("play", 1000)
    for nets, prize in zip(lab.nets.values(), (1, 5, 35), strict=True):
        assert pstdev(nets) == approx(sqrt(36 * prize), rel=0.1)
        assert abs(fmean(nets)) < 4 * sqrt(36 * prize / 1000)
    assert f"On Dragon, {lab.nets['Dragon'].count(-36)} of 1,000 evenings ended" in lab.html
    assert "Standard deviation" not in lab.html
    lab.act("theory")
    assert f"({(35 / 36) ** 36:.1%})" in lab.html


def test_a_loss_that_no_evening_can_reach_is_refused(names):
    with pytest.raises(DragonError, match="The loss"):
        Evenings(names["guess"], names["BETS"], 10, 20)


@pytest.mark.parametrize("counters", [1, 9, 100])
def test_separate_rolls_add_variances_and_one_roll_squares_the_stake(counters):
    lab = Stakes()
    lab.counters = counters
    assert [net.variance for net in lab.nets()] == [counters, counters**2]
    assert f"Separate rolls give √{counters} = {sqrt(counters):.1f}, and" in lab.draw()


def test_the_prediction_and_its_answer_follow_the_teachers_numbers(tmp_path):
    names = edited(tmp_path, "9-variance", {"ROLLS = 36": "ROLLS = 12", "LOSS = 20": "LOSS = 12"})
    assert "12 Dragon bets, how many lose 12" in names["guess"].html
    assert names["BAD"] == approx({"Evens": 2**-12, "Sevens": (5 / 6) ** 12, "Dragon": (35 / 36) ** 12})
