"""What docs/lessons.md tells a teacher to do works, and so does what it told her in the last release."""

import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from dragonlib import DragonError
from dragonwidgets import teaching
from dragonwidgets.teaching import (
    Case,
    Exercise,
    Guide,
    Homework,
    Quiz,
    WrongResult,
    load_lesson,
    mark,
    pack_pdf,
)
from dragonwidgets.teaching.course import OURS
from dragonwidgets.ui.panel import Panel
from tests.widgets.cells import run_cells
from tests.widgets.teaching.authoring import write_lesson
from tests.widgets.teaching.pupils import answer, downloaded, forget_lessons, marked, table_of, totals

PAGE = (Path(__file__).parents[3] / "docs/lessons.md").read_text(encoding="utf-8")
CELLS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
RELEASED = json.loads(Path(__file__).with_name("manual-of-a326c66.json").read_bytes())
alone = pytest.fixture(autouse=True)(forget_lessons)


def test_the_pages_cells_make_a_lesson_that_is_answered_marked_and_printed(tmp_path):
    *_, quiz, ticket, marks, lab = (one for one in run_cells(CELLS) if isinstance(one, Panel))
    quiz.act("check", "big", answer="2/11")
    ticket.act("hand_in", which="9")
    marks.receive({"do": "add", "value": "ada.json"}, [downloaded(ticket, "download")[1]])
    [row] = table_of(marks, "odd-totals")
    assert (totals(row), row["question 2 belief"]) == (
        [(0, 2), (0, 2), (1, 1)],
        "All totals are equally likely.",
    )
    lab.act("roll", "100")
    assert "Rolls so far: 100." in lab.html

    tagged = [("".join(re.findall(r"Tag this cell: (\w+)", cell)), cell) for cell in CELLS]
    saved = load_lesson(write_lesson(tmp_path, "odd-totals", *tagged))
    assert (saved.questions, saved.minutes, len(saved.experiments)) == (quiz.lesson.questions, 20, 1)
    assert pack_pdf(saved).startswith(b"%PDF")


def test_the_change_to_lesson_3_is_marked_as_the_pupil_saw_it(tmp_path):
    before, after = re.search(r"change `(.*?)` to `(.*?)`", PAGE).groups()
    text = (OURS / "lessons/3-due.ipynb").read_text(encoding="utf-8")
    (copy := tmp_path / "3-due.ipynb").write_text(text.replace(before, after), encoding="utf-8")
    lesson = load_lesson(copy)
    answer(quiz := Quiz(lesson), lesson.question("cards"), "1/16")
    file = downloaded(quiz, "download")[1]
    assert totals(*table_of(marked(lesson, one=file)))[0] == (1, len(lesson.questions))
    assert totals(*table_of(marked(one=file)))[0] == (0, len(lesson.questions) - 1)


def test_every_name_in_the_reference_comes_from_the_kit():
    firsts = re.findall(r"^\| (`.*?) \|", PAGE[PAGE.index("\n| task |") :], re.MULTILINE)
    names = {name for cell in firsts for name in re.findall(r"`([A-Za-z_]+)[(`]", cell)}
    assert len(names) > 40
    assert [name for name in names if not hasattr(teaching, name)] == ["tree"]  # from dragonlib
    assert all(getattr(teaching, name) for name in dir(teaching))


def test_the_examples_of_the_last_release_still_run():
    lesson, figure, prediction = RELEASED
    given = "import matplotlib.pyplot as plt\nfrom dragonwidgets.teaching import *\ntotals, counts = [2], [1]"
    calls = ['Quiz(LESSON, "nine")', "Quiz(LESSON)", "ExitTicket(LESSON)", "Marks()", "PrintPack(LESSON)"]
    shown = run_cells([lesson, given, figure, prediction, "guess", *calls, "LESSON"])
    *panels, made = shown[-7:]
    assert all(panel.html for panel in panels)
    assert mark(made.question("nine"), "1/9").grade == "right"
    assert "worksheet 1 and 2; on screen 1" in Guide(made).html
    assert pack_pdf(made, paper="Letter").startswith(b"%PDF")
    for module, name in (
        ("lab", "RollingLab"),
        ("prediction", "GuessLab"),
        ("dice", "two_dice"),
        ("mat", "mat"),
    ):
        assert hasattr(import_module(f"dragonwidgets.teaching.{module}"), name)


def test_the_whole_kit_is_imported_without_numpy_or_matplotlib():
    code = "from dragonwidgets.teaching import *; import sys; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("cases", "cure"),
    [
        ([], "list of cases"),
        (Case("two dice", (2,), 36), "list of cases"),
        ([Case("two dice", 2, 36)], "in a tuple"),
        ([Case("two dice", (2,), ["odd", "even"])], "cannot check"),
        ([Case("two dice", (2,), 36, [WrongResult(36.0, "No.")])], "as a wrong one"),
    ],
)
def test_a_slip_in_homework_is_told_to_its_author_and_not_blamed_on_a_student(cases, cure):
    with pytest.raises(DragonError, match=f"Exercise 1 .*{cure}"):
        Homework(Exercise("A hint.", cases))
