from fractions import Fraction

import pytest

from dragonlib.engine.formats import percent
from dragonwidgets.lessons.trust.labs import FairSamples, LoadedDie
from dragonwidgets.lessons.trust.significance import ModelTest
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.pooling import ClassRolls
from tests.widgets.lessons.editing import edited, words
from tests.widgets.lessons.keys.trust import chance_of_misfit


def task(lesson, key):
    return next(task for task in lesson.worksheet if task.key == key)


def test_the_table_of_misfits_is_that_of_every_possible_tally():
    misfits, often, surprising = (row[1:] for row in task(lesson_named("2-trust"), "line").rows)
    chances = [chance_of_misfit(least) for least in misfits]
    assert chance_of_misfit(0) == 1
    assert often == [percent(chance, 0) for chance in chances]
    assert [blank.answer == "yes" for blank in surprising] == [chance < 0.05 for chance in chances]


def test_the_size_of_a_group_reaches_the_prediction_the_questions_the_labs_and_the_sheets(tmp_path):
    names = edited(tmp_path, "2-trust", {"GROUP_ROLLS = 60": "GROUP_ROLLS = 48"})
    lesson = names["LESSON"]
    assert "60" not in words(lesson) and "540" not in words(lesson)
    assert "48 times" in lesson.predictions[0].fields[0].ask
    assert lesson.question("expect").answer == 24
    lab = FairSamples(names["hunch"], names["GROUP_ROLLS"], names["CLASS_ROLLS"], seed=1)
    names["hunch"].act("lock", guess="40")
    lab.act("roll", "48")
    assert "432 rolls each" in lab.html and "You guessed 40" in lab.html


def test_a_heavier_face_changes_the_question_and_the_die(tmp_path):
    question = edited(tmp_path, "2-trust", {"WEIGHT = 2": "WEIGHT = 5"})["LESSON"].question("loaded")
    assert question.answer == Fraction(1, 2) and "5 times as likely" in question.ask
    lab = LoadedDie(5, seed=1)
    lab.act("roll", "2000")
    assert lab.counts[lab.loaded][lab.favoured] == pytest.approx(1000, abs=100)


def test_the_line_for_surprising_reaches_the_worksheet_and_the_test(tmp_path):
    lesson = edited(tmp_path, "2-trust", {"Fraction(5, 100)": "Fraction(1, 100)"})["LESSON"]
    assert "less than 1%" in task(lesson, "line").ask
    assert {blank.answer for blank in task(lesson, "line").rows[2][1:]} == {"no"}
    lab = ModelTest(ClassRolls(), 48, Fraction(1, 100), seed=1)
    assert sum(lab.counts.values()) == 48
    lab.picked = "wolf"
    lab.act("sample", "100")
    assert "That is under 1%" in lab.html


def test_a_slip_that_comes_to_give_the_right_answer_is_no_longer_called_wrong(tmp_path):
    question = edited(tmp_path, "2-trust", {"= 10, 16": "= 10, 20"})["LESSON"].question("misfit")
    assert question.answer == 10
    assert [wrong.answer for wrong in question.wrong] == [100, 1, 5]
