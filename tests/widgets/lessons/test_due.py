from fractions import Fraction as F

import pytest

from dragonlib import DragonError
from dragonwidgets.lessons.due.content import LESSON
from dragonwidgets.lessons.due.labs import DroughtCounts, Droughts, Guess, Waits
from dragonwidgets.teaching import Blank

DRAGON, SEVEN, FOUR = (6, 6), (3, 4), (1, 3)


def shown(panel):
    assert not panel.problem
    return panel.html.striptags()


def test_the_answers_are_those_worked_by_hand():
    assert {question.key: question.answer for question in LESSON.questions} == {
        "next": F(1, 36),
        "two": F(1, 1296),
        "none": F(35, 36) ** 36,
        "more": 36,
        "cards": F(1, 6),
        "glimpse": F(1, 11),
    }
    table = next(task for task in LESSON.worksheet if task.key == "table")
    assert table.rows[2] == ["First misses", Blank("35"), Blank("1,225"), Blank("1,260")]


def test_a_guess_needs_both_answers_and_then_stands_beside_the_waits():
    guess = Guess()
    waits = Waits(guess, seed=1)
    guess.act("lock", wait="36")
    assert "Choose an answer" in guess.problem
    guess.act("lock", hunch="more", wait="soon")
    assert "whole number" in guess.problem
    guess.act("lock", hunch="more", wait="36")
    waits.act("wait", "1000")
    assert "(you guessed 36)" in shown(waits)


def test_a_wait_rolled_by_hand_is_the_wait_rolled_at_once():
    by_hand, at_once = Waits(Guess(), seed=5), Waits(Guess(), seed=5)
    while not by_hand.over:
        by_hand.act("roll")
    at_once.act("roll")
    at_once.act("wait", "1")
    assert by_hand.waits == at_once.waits == {len(by_hand.run): 1}
    assert by_hand.run.index(DRAGON) == len(by_hand.run) - 1


def test_many_waits_come_near_the_theory_which_is_hidden_until_asked_for():
    waits = Waits(Guess(), seed=2)
    for _ in range(4):
        waits.act("wait", "1000")
    assert 23 <= waits.median <= 27
    assert "In theory" not in shown(waits)
    waits.act("theory")
    assert "half are over by roll 25, and the mean is 36" in shown(waits)
    assert "<td>28.7%</td>" in waits.html


def test_each_roll_is_counted_under_the_drought_and_the_hoard_before_it():
    tally = DroughtCounts()
    tally.add([SEVEN, *[FOUR] * 29, DRAGON, FOUR])
    assert (tally.late, tally.early) == ((1, 1), (0, 30))
    assert tally.per_turn(tally.hoards) == [0.8333, 1, 1, 1, 1, 1]


def test_a_drought_changes_the_chance_for_cards_and_not_for_dice():
    lab = Droughts(Guess(), seed=3)
    lab.act("count")
    assert F(*lab.counts[False].late) == pytest.approx(1 / 36, abs=0.005)
    assert "Luck alone often makes a gap" in shown(lab)
    lab.act("source", "cards")
    assert "What do you expect now?" in shown(lab)
    lab.act("count")
    assert F(*lab.counts[True].late) == pytest.approx(6 / 21, abs=0.05)
    assert "far too wide to be luck" in shown(lab)


def test_seeds_are_fresh_shown_and_repeatable():
    first, second = Waits(Guess()), Waits(Guess())
    assert first.seed != second.seed
    assert f"Seed {first.seed}" in shown(first)
    second.act("seed", seed=str(first.seed))
    for lab in (first, second):
        lab.act("wait", "1000")
    assert first.waits == second.waits
    first.act("again")
    assert not first.waits
    assert first.seed != second.seed


@pytest.mark.parametrize("seed", [-1, "7", 1.5, True, 10**40])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(DragonError, match="whole number"):
        Waits(Guess(), seed=seed)
