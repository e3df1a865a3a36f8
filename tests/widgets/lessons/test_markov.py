"""Lesson 5's numbers and labs."""

import re
from base64 import b64decode
from fractions import Fraction
from io import BytesIO
from types import SimpleNamespace

import numpy as np
import pytest
from matplotlib.image import imread

from dragonwidgets.lessons.markov.labs import LONG_GAME, OneSquare
from dragonwidgets.lessons.markov.matrix import WholeBoard, by_count, if_independent, picture, power
from dragonwidgets.teaching import Prediction
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson

markov = SimpleNamespace(**run_lesson(OURS / "lessons/5-markov.ipynb"))


def test_the_answers_are_those_worked_by_hand():
    assert {question.key: question.answer for question in markov.LESSON.questions} == {
        "leave": Fraction(7, 36),
        "two": Fraction(5 * 29 + 31 * 5, 36**2),
        "nine": Fraction(2, 5),
        "states": 128,
        "pair": Fraction(25, 132),
        "haul": Fraction(107, 40),
        "hoard": 6,
    }


def test_the_formula_for_one_square_is_the_matrix_power():
    for rolls in range(9):
        assert np.linalg.matrix_power(np.array(markov.CHAIN), rolls)[0, 1] == markov.held_after(rolls)


def test_the_claims_in_the_harder_tasks_and_the_worksheet_hold():
    sets = [0]
    for square in markov.HELD:
        sets += [ways + markov.WAYS[square] for ways in sets]
    claimed = [(34 - 2 * ways) / 36 if ways else 1 for ways in sets]
    assert np.sort(np.linalg.eigvals(power(1)).real) == pytest.approx(sorted(claimed), abs=1e-7)
    assert sum(Fraction(1, ways + 1) for ways in sets) / 128 == markov.COUNTS[0]
    assert markov.BARE_IF_INDEPENDENT < markov.SWEEP < markov.COUNTS[0]


def test_a_locked_guess_stays_and_is_drawn_for_square_6_alone():
    guess = Prediction(*markov.LESSON.predictions)
    lab = OneSquare(guess, seed=1, square=6)
    guess.act("slide", share="50")
    assert "Your guess" not in lab.html
    guess.act("lock", share="55")
    guess.act("slide", share="10")
    assert guess.answers == {"share": 55}
    assert "Your guess" in lab.html
    lab.act("square", "9")
    assert "Your guess" not in lab.html


def test_the_square_obeys_the_dice_that_are_shown():
    lab, held = OneSquare(Prediction(*markov.LESSON.predictions), square=6, seed=2), False
    for roll in range(60):
        lab.act("roll", "1")
        total = int(lab.game.dice[roll].sum())
        held = total not in (2, 12) and held != (total == 6)
        assert f"Square 6 is now {'held' if held else 'empty'}" in lab.html


def test_a_long_game_nears_the_formula_which_is_hidden_until_asked_for():
    lab = OneSquare(Prediction(*markov.LESSON.predictions), square=6, seed=1)
    for _ in range(2):
        lab.act("roll", str(LONG_GAME))
    assert lab.rolls == LONG_GAME
    assert lab.held.mean() == pytest.approx(5 / 12, abs=0.015)
    assert "5/12" not in lab.html
    lab.act("theory")
    assert "5/12" in lab.html
    assert "7/36" in lab.html
    dice = lab.game.dice
    lab.act("again")
    assert lab.rolls == 0
    assert (lab.game.dice != dice).any()


def test_formula_matrix_and_simulation_meet_and_independence_does_not():
    exact = [float(chance) for chance in markov.COUNTS.values()]
    assert by_count(power(50)[-1]) == pytest.approx(exact, abs=1e-3)
    assert WholeBoard(seed=1).simulated == pytest.approx(exact, abs=0.01)
    assert if_independent()[0] == pytest.approx(float(markov.BARE_IF_INDEPENDENT))


def test_the_start_is_forgotten_at_least_as_fast_as_the_coupling_says():
    lab = WholeBoard(seed=1)
    for rolls in (0, 1, 10, 50):
        lab.act("set", rolls=str(rolls), start="127", formula="on")
        assert 0 < lab.memory_of_start <= (34 / 36) ** rolls + 1e-12
    assert "Long run, by formula" in lab.html
    assert "Simulation of" not in lab.html


def test_the_matrix_picture_is_a_png_with_a_pixel_for_each_entry():
    png = b64decode(re.search('base64,([^"]+)', picture(np.array([[0, 1, 0], [0, 0, 1.0]]), ""))[1])
    paper, ink = [255, 250, 239], [58, 13, 8]
    pixels = (255 * imread(BytesIO(png))[..., :3]).round().tolist()
    assert pixels == [[paper, ink, paper], [paper, paper, ink]]
