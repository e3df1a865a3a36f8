from fractions import Fraction
from statistics import fmean

import pytest
from pytest import approx

from dragonwidgets.lessons.ruin.labs import Doubling, Duels, Edge
from dragonwidgets.lessons.ruin.walk import doubling_mean, mean_length, win_chance
from tests.widgets.lessons.editing import edited
from tests.widgets.lessons.keys.ruin import mean_net, solved


@pytest.mark.parametrize("throws", [1, 12, 17, 18, 19, 35])
def test_the_formulas_solve_the_first_step_equations(throws):
    p = Fraction(throws, 36)
    for total in (2, 7, 20):
        assert [win_chance(mine, total, p) for mine in range(total + 1)] == solved(total, p, 0, 1)
        assert [mean_length(mine, total, p) for mine in range(total + 1)] == solved(total, p, 1, 0)
    assert [doubling_mean(bets, p) for bets in (1, 4)] == [mean_net(bets, p) for bets in (1, 4)]


def test_duels_are_won_by_your_share_and_last_the_product_of_the_purses(tmp_path):
    names = edited(tmp_path, "11-ruin", {"MINE = 5": "MINE = 3", "THEIRS = 50": "THEIRS = 9"})
    lab = Duels(names["guess"], names["MINE"], names["THEIRS"], seed=1)
    lab.act("play", 2000)
    lab.act("theory")
    assert (lab.wins / 2000, fmean(lab.lengths)) == approx((1 / 4, 27), rel=0.12)
    assert {path[-1] for path in lab.paths} == {0, 12}
    assert "In theory you win 25.0%, and the mean length is 27." in lab.html


def test_a_tiny_chance_of_winning_is_not_called_none():
    lab = Edge(5, 50)
    lab.throws = 14
    assert "you win <0.1% of duels" in lab.draw().striptags()


@pytest.mark.parametrize("throws", [18, 17])
def test_doubling_wins_one_counter_or_loses_the_purse(throws):
    lab = Doubling(5, seed=1)
    lab.act("bet", throws)
    lab.act("play", 200)
    nets = [net for nights in lab.players[throws] for net in nights]
    assert set(nets) == {1, -31}
    assert fmean(nets) == approx(float(mean_net(5, Fraction(throws, 36))), abs=0.14)
