"""The labs of "How often should you bluff?"."""

from fractions import Fraction

import pytest

from dragonlib import DragonError, knights
from dragonwidgets.lessons.bluff.mixing import Mix, RivalSearch
from dragonwidgets.lessons.bluff.tournament import Tournament


def words(panel):
    return panel.html.striptags()


def entered(lab, *seats):
    lab.act("start", call="50", bluff="10", games="100", **{f"enter-{at}": "on" for at in seats})
    while 'data-then="more"' in lab.html:
        lab.act("more")
    return lab


def test_a_tournament_plays_out_in_bursts_and_ranks_the_table():
    lab = entered(Tournament({"Mine": lambda view, prompt, rng: prompt.options[-1]}, seed=1), 0, 1)
    assert "Games played: 100 of 100" in words(lab)
    assert [name for name, _ in lab.standings()] == ["Your rule", "Mine"]
    assert "Your rule rode off least often, by more than luck" in words(lab)


def test_a_tournament_explains_a_broken_bot_or_an_empty_table():
    assert "Mine was asked" in entered(Tournament({"Mine": lambda view: None}, seed=1), 0, 1).problem
    assert "seats 2 to 8" in entered(Tournament(), 0).problem
    with pytest.raises(DragonError, match="another name"):
        Tournament({"Champion": "squire"})


@pytest.mark.parametrize(
    ("bluffs", "remark"),
    [(0, "always accepts. You lose 66.7%"), (100, "always calls. You lose 100"), (40, "does, you lose 40")],
)
def test_in_the_small_game_a_mix_loses_less_than_either_fixed_habit(bluffs, remark):
    lab = Mix(truth_accepted=Fraction(2, 3))
    lab.act("set", bluffs=str(bluffs))
    assert remark in words(lab)


def searched(bot):
    lab = RivalSearch({"Mine": bot}, seed=1)
    lab.act("start", "Mine")
    while 'data-then="more"' in lab.html:
        lab.act("more")
    return lab


def test_the_search_in_slices_finds_what_the_function_finds():
    lab = searched("always-challenge")
    assert lab.found == {"Mine": knights.weakness("always-challenge", seed=1)}
    assert "has found a weakness" in words(lab)


def test_a_broken_bot_ends_the_search_and_is_explained():
    lab = searched(lambda view, prompt, rng: 1 / 0)
    assert "ZeroDivisionError" in lab.problem
    assert not lab.found
