import re
from fractions import Fraction as F
from functools import partial

import pytest

from dragonlib import DragonError
from dragonwidgets.lessons.due.labs import DroughtCounts, Droughts, Waits
from dragonwidgets.teaching import Prediction, mark
from dragonwidgets.teaching.course import lesson_named
from tests.widgets.lessons.editing import edited, words

Guess = partial(Prediction, *lesson_named("3-due").predictions)
DRAGON, SEVEN, FOUR = (6, 6), (3, 4), (1, 3)


def shown(panel):
    assert not panel.problem
    return panel.html.striptags()


def test_a_drought_of_50_reaches_the_prediction_the_questions_the_lab_and_the_sheets(tmp_path):
    names = edited(tmp_path, "3-due", {"DROUGHT = 30": "DROUGHT = 50", "DEALT = 30": "DEALT = 20"})
    lesson, lab = names["LESSON"], Droughts(names["guess"], names["DROUGHT"], names["DEALT"], seed=1)
    assert not re.findall(r"\b3[01]\b", words(lesson))
    for asked in (lesson.predictions[0].fields[0], lesson.question("next"), lesson.worksheet[0]):
        assert "50 rolls" in asked.ask
    assert (lesson.question("next").answer, lesson.question("more").answer) == (F(1, 36), 36)
    lab.act("count")
    assert "After a drought of 50 or more" in shown(lab)
    assert lab.counts[False].labels == ["0–9", "10–19", "20–29", "30–39", "40–49", "50+"]


def test_with_20_cards_dealt_the_answer_is_a_sixteenth_on_screen_and_on_the_worksheet(tmp_path):
    lesson = edited(tmp_path, "3-due", {"DEALT = 30": "DEALT = 20"})["LESSON"]
    question = lesson.question("cards")
    assert "You deal 20 " in question.ask
    assert (mark(question, "1/16").grade, mark(question, "1/6").grade) == ("right", "wrong")
    assert question in lesson.worksheet


@pytest.mark.parametrize("drought", [1, 11, 35, 36, 37, 50, 150])
def test_any_drought_leaves_the_pack_alone_and_foresees_only_answers_that_could_be_given(tmp_path, drought):
    lesson = edited(tmp_path, "3-due", {"DROUGHT = 30": f"DROUGHT = {drought}"})["LESSON"]
    assert lesson.question("cards").answer == F(1, 6)
    assert all(0 <= wrong.answer <= 1 for wrong in lesson.question("next").wrong)
    assert all(wrong.answer >= 0 for wrong in lesson.question("more").wrong)


@pytest.mark.parametrize("dealt", [0, 36, 50])
def test_a_deal_that_the_pack_does_not_allow_is_refused(tmp_path, dealt):
    with pytest.raises(DragonError, match="cards dealt as a whole number from 1 to 35"):
        edited(tmp_path, "3-due", {"DEALT = 30": f"DEALT = {dealt}"})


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
    tally = DroughtCounts(30)
    tally.add([SEVEN, *[FOUR] * 29, DRAGON, FOUR])
    assert (tally.late, tally.early) == ((1, 1), (0, 30))
    assert tally.per_turn(tally.hoards) == [0.8333, 1, 1, 1, 1, 1]


def test_a_drought_changes_the_chance_for_cards_and_not_for_dice():
    lab = Droughts(Guess(), 30, 30, seed=3)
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
