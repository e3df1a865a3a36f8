"""A lesson is one notebook, and a course is a folder."""

from fractions import Fraction

import pytest
from ipywidgets import Widget

from dragonlib import DragonError
from dragonwidgets.teaching import (
    Chance,
    Choice,
    Distractor,
    ExitTicket,
    Guide,
    Lesson,
    Number,
    Quiz,
    Written,
    WrongNumber,
    load_lesson,
    loader,
    mark,
    pack_pdf,
)
from dragonwidgets.teaching import lesson as lesson_module
from dragonwidgets.teaching.course import OURS, Course, current_course
from tests.widgets.teaching.authoring import write_lesson

ODD = 'Quiz(LESSON, Chance("big", "An odd total over 8?", Fraction(1, 6)))'


def test_a_title_and_one_question_make_a_lesson(tmp_path):
    lesson = load_lesson(write_lesson(tmp_path, "odd", ODD))
    assert mark(lesson.question("big"), "6/36").grade == "right"
    assert "gambling" not in Guide(lesson).html
    assert pack_pdf(lesson).startswith(b"%PDF")
    lesson.gambling = True
    assert "gambling" in Guide(lesson).html


def test_teacher_cells_are_run_and_lab_cells_are_not(tmp_path, capsys):
    cells = (
        "%matplotlib inline\nprint(1)\ndisplay(2)",
        ("lab", "1 / 0"),
        ("teacher", 'LESSON.aims = ["Count."]'),
    )
    assert load_lesson(write_lesson(tmp_path, "odd", *cells)).aims == ["Count."]
    assert not capsys.readouterr().out


def test_a_lesson_reads_the_files_beside_it(tmp_path):
    path = write_lesson(tmp_path, "odd", 'LESSON.summary = open("summary.txt").read()')
    path.with_name("summary.txt").write_text("Beside it.")
    assert load_lesson(path).summary == "Beside it."


def test_loading_shows_no_panel_and_opens_no_lesson(tmp_path):
    opened = []
    Widget.on_widget_constructed(opened.append)
    try:
        load_lesson(write_lesson(tmp_path, "unseen", ODD))
    finally:
        Widget.on_widget_constructed(None)
    assert [widget.comm for widget in opened] == [None]
    assert "unseen" not in lesson_module.OPEN_LESSONS


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import no_such_library", "no_such_library"),
        ("Quiz(LESSON,", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("input()", "input"),
        ("while True:\n    pass", "seconds"),
        (ODD.replace("1, 6", "1, 5"), "'big' is used twice"),
        ('ExitTicket(LESSON, Number("big", "Other?", 2))', "'big' is used twice"),
        ("LESSON.aim = []", "no 'aim'"),
        ('LESSON.aims = "Count."', "list of text"),
        ('LESSON.plan = ["Roll."]', "list of Stage"),
    ],
)
def test_a_failure_names_its_notebook_cell_and_cause_and_takes_no_other_down(
    tmp_path, monkeypatch, source, cause
):
    write_lesson(tmp_path, "sound", ODD)
    write_lesson(tmp_path, "broken", ODD, ("lab", "pass"), source)
    course = Course(tmp_path)
    course.lesson("sound")
    monkeypatch.setattr(loader, "LONGEST_LOAD", 0.5)
    assert [lesson.key for lesson in course.lessons()] == ["sound"]
    with pytest.raises(DragonError, match=rf"broken\.ipynb fails in cell 4.*{cause}"):
        course.lesson("broken")


@pytest.mark.parametrize("content", [b"", b"[]", b'{"cells": [1]}', b"\xff", b'{"cells": []}'])
def test_a_file_that_is_no_lesson_is_named(tmp_path, content):
    write_lesson(tmp_path, "sound", ODD).with_name("junk.ipynb").write_bytes(content)
    assert [str(fault).split()[0] for fault in Course(tmp_path).faults()] == ["junk.ipynb"]


def test_an_edit_shows_at_once(tmp_path):
    course = Course(tmp_path)
    for bottom in (6, 16):
        write_lesson(tmp_path, "odd", ODD.replace("1, 6", f"1, {bottom}"))
        assert course.lesson("odd").question("big").answer == Fraction(1, bottom)


def test_a_copy_that_keeps_the_key_is_told_to_change_it(tmp_path):
    write_lesson(tmp_path, "a-copy", key="odd")
    write_lesson(tmp_path, "odd", ODD)
    assert Course(tmp_path).lesson("odd").questions
    with pytest.raises(DragonError, match='Write key="a-copy"'):
        Course(tmp_path).lesson("a-copy")


def test_covers_come_in_the_order_of_their_numbers_and_run_nothing(tmp_path):
    for name in ("extra", "10-ten", "9-nine"):
        write_lesson(tmp_path, name, "1 / 0")
    assert [cover.title for cover in Course(tmp_path).covers().values()] == ["9-Nine", "10-Ten", "Extra"]


def test_a_notebook_belongs_to_the_course_that_it_lies_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert current_course().folder == OURS
    monkeypatch.chdir(write_lesson(tmp_path, "odd").parent)
    assert current_course().folder == tmp_path


def test_running_a_cell_again_replaces_its_questions_in_their_place(monkeypatch):
    lesson = Lesson(key="odd", title="Odd")

    def run(cell, turn, *questions):
        monkeypatch.setattr(lesson_module, "running_cell", lambda: (cell, turn))
        Quiz(lesson, *(Number(key, "How many?", answer) for key, answer in questions))

    run("first", 1, ("a", 1), ("b", 2))
    run("second", 2, ("c", 3))
    lesson.worksheet = [lesson.question("a"), Written("why", "Why?", "So.")]
    run("first", 3, ("a", 5), ("d", 4))
    assert [(one.key, one.answer) for one in lesson.questions] == [("a", 5), ("d", 4), ("c", 3)]
    with pytest.raises(DragonError, match="'a' is used twice"):
        run("second", 4, ("a", 6))


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: Chance("q", "?", Fraction(7, 6)), "between 0 and 1"),
        (lambda: Chance("q", "?", -0.1), "between 0 and 1"),
        (lambda: Chance("q", "?", "1/6"), "where a number belongs"),
        (lambda: Number("q", "?", float("nan")), "where a number belongs"),
        (lambda: Chance("q", "?", Fraction(1, 6), wrong=[WrongNumber(6 / 36)]), "is the right one"),
        (lambda: Number("q", "?", 10, within=2, wrong=[WrongNumber(11)]), "is the right one"),
        (lambda: Number("q", "?", 1, wrong=[2]), "in a list"),
        (lambda: Choice("q", "?", "7", wrong=[Distractor("7")]), "is the right one"),
        (lambda: Choice("q", "?", "7", wrong=[Distractor("8"), Distractor("8")]), "twice"),
        (lambda: Choice("q", "?", "7"), "only one option"),
        (lambda: Lesson(key="../up", title="Up"), "will not do as a key"),
        (lambda: Quiz(Number("q", "?", 1)), "Name the lesson first"),
        (lambda: ExitTicket(Lesson(key="k", title="T"), Written("q", "?", "So.")), "Number or Choice"),
    ],
)
def test_an_authors_slip_is_refused_plainly(slip, words):
    with pytest.raises(DragonError, match=words):
        slip()
