"""What holds for each lesson that the course lists."""

import re

import nbformat
import pytest

from dragonlib.engine.formats import briefly, exactly
from dragonwidgets.teaching import Chance, Choice, ExitTicket, Grid, Guide, Number, Quiz, Sketch, Written
from dragonwidgets.teaching.course import OURS, Course, lesson_named
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.teaching.marking import mark
from dragonwidgets.teaching.tasks import Question

DEFINES = re.compile(r"\b(Chance|Number|Choice|Mistake|Experiment)\(|reveal\(\n")


@pytest.fixture(params=[path.stem for path in Course(OURS).notebooks()])
def lesson(request):
    return lesson_named(request.param)


def tasks(lesson, kind=object):
    return [task for part in lesson.parts.values() for task in part if isinstance(task, kind)]


def cells(lesson):
    return nbformat.read(OURS / f"lessons/{lesson.key}.ipynb", as_version=4).cells


def is_teachers(cell):
    return "teacher" in cell.metadata.get("tags", ())


def test_it_has_all_that_a_teacher_needs(lesson):
    assert all([lesson.aims, lesson.mistakes, lesson.easier, lesson.harder, *lesson.parts.values()])
    assert 10 <= lesson.minutes <= 120
    assert len(lesson.exit_ticket) <= 3
    assert all(isinstance(question, Question) for question in (*lesson.questions, *lesson.exit_ticket))


def test_a_key_names_one_task(lesson):
    by_key = {task.key: task for task in tasks(lesson)}
    assert all(by_key[task.key] == task for task in tasks(lesson))
    assert all(len({task.key for task in part}) == len(part) for part in lesson.parts.values())


def test_each_code_is_exercised_by_a_task(lesson):
    assert lesson.codes or not lesson.on_course
    for code in lesson.codes:
        assert code.tasks
        assert set(code.tasks) <= {task.key for task in tasks(lesson)}, code.code


def test_each_form_of_the_answer_in_the_key_is_marked_right(lesson):
    for question in tasks(lesson, Number):
        for form in re.split(" [=≈] ", exactly(question.answer, question.out_of)):
            assert mark(question, form).grade == "right", (question.key, form)
        assert not isinstance(question, Chance) or 0 <= question.answer <= 1


def test_each_foreseen_wrong_answer_gets_its_own_hint(lesson):
    for question in tasks(lesson, Question):
        for wrong in question.wrong:
            given = wrong.answer if isinstance(question, Choice) else briefly(wrong.answer)
            assert mark(question, given) == ("wrong", wrong.hint, wrong.mistake), (question.key, given)
            assert wrong.mistake in (None, *lesson.mistakes)


def test_options_differ(lesson):
    for question in tasks(lesson, Choice):
        assert 2 <= len(set(question.options)) == len(question.options)


def test_one_letter_does_not_pass_the_whole_exit_ticket(lesson):
    letters = [q.letter(q.answer) for q in lesson.exit_ticket if isinstance(q, Choice)]
    assert len(letters) < 3 or len(set(letters)) > 1, "Change one question's key, which reorders its options."


def test_tables_are_rectangular_and_bars_fit_their_axes(lesson):
    for grid in tasks(lesson, Grid):
        assert len({len(row) for row in grid.rows}) == 1, grid.key
    for sketch in tasks(lesson, Sketch):
        assert len(sketch.answer) in (0, len(sketch.labels))
        assert all(0 <= value <= sketch.top for value in sketch.answer), sketch.key
    assert all(task.answer for task in tasks(lesson, Written))


def test_its_panels_draw_and_leave_no_markdown_or_python_showing(lesson):
    guide = Guide(lesson)
    guide.act("key")
    for panel in (guide, Quiz(lesson), ExitTicket(lesson)):
        words = re.sub("<code>.*?</code>|<[^>]*>", " ", panel.html)
        assert not re.findall(r"\*\*|Fraction\(|\{[a-zA-Z_]{3,}[}(.\[]|\d\.\d{9}", words)
    assert all(" ".join(plain(task.ask).split()) in guide.html.striptags() for task in tasks(lesson))


def test_its_notebook_ends_its_questions_with_the_exit_ticket(lesson):
    code = "\n".join(cell.source for cell in cells(lesson))
    assert code.rindex("ExitTicket(") > code.rindex("Quiz(")


def test_its_definitions_are_folded_under_a_comment_and_the_teachers_cells_come_last(lesson):
    for cell in cells(lesson):
        if cell.cell_type == "code" and (is_teachers(cell) or DEFINES.search(cell.source)):
            assert cell.metadata.jupyter.source_hidden and cell.source.startswith("# "), cell.source
    order = [is_teachers(cell) for cell in cells(lesson)]
    assert order == sorted(order)
