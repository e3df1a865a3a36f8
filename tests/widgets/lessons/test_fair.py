"""Lesson 4's numbers and labs."""

from fractions import Fraction

import numpy as np

from dragonwidgets.lessons.fair import content as fair
from dragonwidgets.lessons.fair.labs import Results, RollValue, Seats, seat_vote
from dragonwidgets.lessons.fair.plans import PLANS, Plans, plan_vote


def test_the_answers_are_those_worked_by_hand():
    answers = {question.key: question.answer for question in fair.LESSON.questions}
    assert answers["cost"] == Fraction(31, 36)
    assert answers["first"] == Fraction(4 - 31, 36)
    assert answers["rich"] == Fraction(-17 + 14 + 3 + 15, 36)
    assert answers["even"] == 31


def test_the_first_roll_is_the_worst_and_the_seats_improve_in_order():
    assert sorted(fair.ROLL_VALUES) == fair.ROLL_VALUES
    assert tuple(sorted(fair.SEATS)) == fair.SEATS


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
    lab = Seats(vote, seed=1)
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
    lab = Seats(seat_vote(), seed=1)
    assert "−0.36" not in lab.html
    lab.act("theory")
    assert "exact −0.36" in lab.html


def test_seeds_are_fresh_and_one_seed_gives_the_same_games():
    one, other = Seats(seat_vote()), Seats(seat_vote())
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
    lab = RollValue()
    assert "−27/36" not in lab.html
    lab.act("working")
    assert "expect to lose 27 counters" in lab.html
    for square in ("6", "8", "9", "9"):
        lab.act("square", square)
    lab.act("hoard", hoard="7")
    assert "This roll is fair" in lab.html
    lab.act("reset")
    assert lab.value == fair.FIRST_ROLL


def test_the_plans_bear_out_what_the_lesson_says_of_them():
    lab = Plans(plan_vote(), seed=1)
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
