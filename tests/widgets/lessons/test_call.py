"""The answers and the labs of "Should you call?"."""

from fractions import Fraction

import pytest

from dragonwidgets.lessons.call.labs import Packs, Stranger
from dragonwidgets.teaching import Prediction
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson

LESSON = run_lesson(OURS / "lessons/call.ipynb")["LESSON"]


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
