from statistics import NormalDist

import pytest
from pytest import approx

from dragonlib import die
from dragonwidgets.lessons.bell.labs import Bell, Intervals, Sevens, interval, overlap
from tests.widgets.lessons.editing import edited
from tests.widgets.lessons.keys.bell import sevens_in


@pytest.mark.parametrize(("rolls", "usual"), [(6, 1), (60, 10), (100, 17)])
def test_the_sevens_of_many_evenings_follow_the_binomial(tmp_path, rolls, usual):
    lab = Sevens(edited(tmp_path, "10-bell", {"ROLLS = 60": f"ROLLS = {rolls}"})["guess"], rolls, seed=1)
    lab.act("play", 1000)
    lab.act("theory")
    chances = [float(chance) for chance in sevens_in(rolls)]
    assert [lab.counts[k] / 1000 for k in range(rolls + 1)] == approx(chances, abs=0.05)
    assert f"In theory, {chances[usual]:.1%} have exactly {usual}." in lab.html


def test_one_bar_above_the_whole_bell_shares_just_the_area_over_its_base():
    assert overlap(die([0]), NormalDist(0, 0.5)) == approx(0.6827, abs=0.001)


def test_every_sum_nears_the_bell_and_the_dragons_are_slowest():
    def fit(one, rolls):
        total = one.sum_of(rolls)
        return overlap(total, NormalDist(float(total.mean), total.sd))

    fits = [[fit(one, rolls) for _, one in Bell.SOURCES] for rolls in (4, 36, 360)]
    assert all(score > sevens > dragons for score, sevens, dragons in fits)
    assert all(few < more < many for few, more, many in zip(*fits, strict=True))


def test_an_interval_is_the_share_give_or_take_its_standard_errors():
    assert interval(50, 100) == approx((0.402, 0.598))


@pytest.mark.parametrize(("event", "rolls", "held"), [(0, 400, 0.95), (1, 25, 1 - (35 / 36) ** 25)])
def test_intervals_keep_their_promise_unless_hits_are_few(event, rolls, held):
    lab = Intervals(seed=1)
    lab.act("sample", 40)
    lab.act("event", event)
    lab.act("rolls", rolls)
    assert "The students do not know it" in lab.html
    lab.act("sample", 600)
    count = sum(low <= [1 / 6, 1 / 36][event] <= high for low, high in lab.found[event, rolls])
    assert count / 600 == approx(held, abs=0.05)
    assert f"{count} of 600 intervals held" in lab.html
