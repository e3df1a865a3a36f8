"""The answers and the labs of "Should you call?"."""

from fractions import Fraction

import pytest

from dragonlib import DragonError, knights
from dragonwidgets.lessons.call.labs import Packs, Stranger
from dragonwidgets.lessons.call.mixing import Mix, RivalSearch
from dragonwidgets.lessons.call.tournament import Tournament
from dragonwidgets.teaching import Prediction
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson

NAMES = run_lesson(OURS / "lessons/call.ipynb")
LESSON = NAMES["LESSON"]


def words(panel):
    return panel.html.striptags()


def test_the_lessons_answers():
    answers = {question.key: question.answer for question in LESSON.questions}
    assert answers == {
        "second": Fraction(19, 24),
        "two": Fraction(11, 30),
        "size": 3,
        "held": Fraction(13, 70),
        "caught": Fraction(5, 6),
        "rare": Fraction(5, 14),
    }


def test_dealt_packs_agree_with_the_theory_which_waits_to_be_asked_for():
    guess = Prediction(*LESSON.predictions)
    lab = Packs(guess, seed=1, size=4, weapons=5, cards=25)
    guess.act("lock", chance="80%", decision="call")
    for _ in range(10):
        lab.act("deal", "1000")
    assert 1 - lab.weapons[0] / 10_000 == pytest.approx(1561 / 2530, abs=0.015)
    assert "You guessed 80%" in words(lab)
    assert "exact" not in words(lab)
    lab.act("theory")
    assert "The exact chance is 61.7%" in words(lab)
    lab.act("size", size="2")
    assert not lab.weapons


def test_the_stranger_is_sly_as_often_as_bayes_says_and_stays_masked():
    unmasked = []
    for seed in range(1500):
        lab = Stranger(seed, honest=Fraction(1, 10), sly=Fraction(1, 2), weapons=5, cards=25)
        lab.act("watch")
        if lab.bluffs == [True]:
            assert lab.belief(1) == Fraction(5, 6)
            unmasked.append(lab._sly)
    assert sum(unmasked) / len(unmasked) == pytest.approx(5 / 6, abs=0.05)
    assert "She was" not in words(lab)
    lab.act("unmask")
    assert "She was" in words(lab)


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
    assert Fraction(2, 5) == NAMES["BEST_MIX"]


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
