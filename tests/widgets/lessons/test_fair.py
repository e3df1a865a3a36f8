"""Lesson 4's numbers and labs."""

import re
from fractions import Fraction
from functools import partial

import numpy as np
import pytest

from dragonlib import thief
from dragonlib.thief.odds import turn_values
from dragonwidgets.lessons.fair.labs import Results, RollValue, Seats
from dragonwidgets.lessons.fair.plans import Plans
from dragonwidgets.teaching import Prediction, mark
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson
from tests.widgets.lessons.editing import edited, words

NAMES = run_lesson(OURS / "lessons/4-fair.ipynb")
PLANS = NAMES["PLANS"]
seat_vote, plan_vote = (partial(Prediction, form) for form in NAMES["LESSON"].predictions)


@pytest.mark.parametrize("players", range(3, 9))
def test_the_first_roll_is_the_worst_and_the_seats_improve_in_order(players):
    rolls = turn_values(thief.HouseRules(until_dragon=True), players, 16)
    assert sorted(rolls) == rolls
    assert tuple(sorted(thief.seat_values(players))) == thief.seat_values(players)


@pytest.mark.parametrize("players", [3, 5, 6, 7, 8])
def test_the_number_of_players_reaches_the_prediction_the_questions_and_the_sheets(tmp_path, players):
    names = edited(tmp_path, "4-fair", {"PLAYERS = 4": f"PLAYERS = {players}"})
    lesson, last = names["LESSON"], names["LESSON"].question("last")
    assert not re.findall("(?:table|group) of 4|4 counters in", words(lesson))
    assert len(lesson.predictions[0].fields[0].options) == players + 1
    assert lesson.question("first").answer == Fraction(players - 31, 36)
    given = [Fraction(value) for value in re.findall(r"-?\d\.\d\d", last.ask.replace("−", "-"))]
    assert len(given) == players - 1
    assert mark(last, f"{float(-sum(given)):.2f}").grade == "right"
    lab = Seats(names["seat_guess"], players, seed=1)
    lab.act("play", "1")
    assert len(lab.last) == players and not lab.problem


def test_another_later_board_reaches_its_question_and_its_table(tmp_path):
    lesson = edited(tmp_path, "4-fair", {"({6, 8, 9}, 12)": "({3, 11}, 20)"})["LESSON"]
    assert lesson.question("rich").answer == Fraction(4 - 27 + 2 + 22, 36)
    assert words(lesson).count("Squares 3 and 11 hold counters, and the Hoard holds 20.") == 2


def test_a_vote_needs_a_choice_and_can_be_changed():
    vote = seat_vote()
    vote.act("lock")
    assert "Choose an answer" in vote.problem
    vote.act("lock", choice="last")
    assert vote.reminder == " You chose “Last”."
    vote.act("unlock")
    assert not vote.reminder


def test_what_is_said_of_the_seats_follows_the_games_played():
    vote = seat_vote()
    lab = Seats(vote, 4, seed=1)
    vote.act("lock", choice="first")
    lab.act("play", "1")
    assert sum(lab.last) == 0
    assert "luck could explain every gap" in lab.html
    lab.act("play", "10000")
    assert "The seats differ" in lab.html
    for _ in range(3):
        lab.act("play", "100000")
    assert "The last seat is the best" in lab.html
    assert "You chose “First”" in lab.html


def test_the_exact_values_stay_hidden_until_they_are_asked_for():
    lab = Seats(seat_vote(), 4, seed=1)
    assert "−0.36" not in lab.html
    lab.act("theory")
    assert "exact −0.36" in lab.html


def test_seeds_are_fresh_and_one_seed_gives_the_same_games():
    one, other = Seats(seat_vote(), 4), Seats(seat_vote(), 4)
    assert one.seed != other.seed
    other.act("seed", seed=str(one.seed))
    for lab in (one, other):
        lab.act("play", "100")
    assert one.results.means == other.results.means


def test_luck_is_seldom_taken_for_a_lead():
    rng, fooled = np.random.default_rng(1), 0
    for _ in range(300):
        results = Results(4)
        results.add(rng.integers(-9, 10, (100, 4)))
        fooled += results.surely_beats(results.ranking[0], results.ranking[-1])
    assert fooled <= 12


def test_a_board_is_valued_as_counters_come_and_go():
    lab = RollValue(4)
    assert "−27/36" not in lab.html
    lab.act("working")
    assert "expect to lose 27 counters" in lab.html
    for square in ("6", "8", "9", "9"):
        lab.act("square", square)
    lab.act("hoard", hoard="7")
    assert "This roll is fair" in lab.html
    lab.act("reset")
    assert lab.value == Fraction(-27, 36)


def test_the_plans_bear_out_what_the_lesson_says_of_them():
    lab = Plans(plan_vote(), PLANS, seed=1)
    lab.act("play", "1")
    assert "luck could explain" in lab.html
    for _ in range(4):
        lab.act("play", "20000")
    stay, quit_ahead, _, any_bad, very_bad = lab.results.means
    assert stay < quit_ahead < 0 < very_bad
    assert any_bad < very_bad
    assert PLANS[lab.results.ahead.argmax()].name == "Quit while ahead"
    assert lab.results.ahead.max() > lab.results.games / 2
    assert "“Refuse a very bad roll” has the best mean" in lab.html
