"""The real nbgrader marks the homework, by the steps in docs/homework.md."""

import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from functools import partial

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from dragonwidgets.hosts.homework.marking import mark_homework
from tools.homework import COURSE, SOURCES
from tools.notebooks import EXERCISES

UNORDERED = """
def chance(total, die):
    throws = [(a, b) for a in die for b in die if a <= b]
    return sum(a + b == total for a, b in throws) / len(throws)
"""
PASTED = "def forecast(p, seen, so_far, to_come):\n    return 12 if seen == 2 else 11"
SKIPPED = {"tags": ["skip-execution"]}
NOISY = """
import warnings

def estimate(total, rolls):
    warnings.warn("Careful")
    return rolls.count(total) / len(rolls)
"""


def by_id(path):
    cells = nbformat.read(path, as_version=4).cells
    return {cell.metadata.nbgrader.grade_id: cell for cell in cells if "nbgrader" in cell.metadata}


def hand_in(course, student, source, answers, given=EXERCISES, mishap=list):
    """The copy that `dragon-tavern lab` gives, with these cells filled in."""
    notebook = nbformat.read(given / source.name, as_version=4)
    for cell in notebook.cells:
        cell.source = answers.get(cell.metadata.get("nbgrader", {}).get("grade_id"), cell.source)
    folder = course / "submitted" / student / source.stem
    folder.mkdir(parents=True)
    mishap(notebook.cells)
    nbformat.write(notebook, folder / source.name)


def solutions(source):
    return {name: cell.source for name, cell in by_id(source).items() if cell.metadata.nbgrader.solution}


def run_nbgrader(course, *words):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])  # nbgrader runs alembic
    command = [sys.executable, "-m", "nbgrader", *words]
    done = subprocess.run(command, cwd=course, env=os.environ | {"PATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.slow
def test_the_solutions_get_full_marks_a_blank_none_and_a_mistake_part(tmp_path):
    course = shutil.copytree(COURSE, tmp_path / "my course")
    nbgrader = partial(run_nbgrader, course)
    nbgrader("generate_assignment", "*")
    for source in SOURCES:
        assert by_id(course / "release" / source.stem / source.name) == by_id(EXERCISES / source.name)
        hand_in(course, "solved", source, solutions(source))
        hand_in(course, "blank", source, {})
    first = SOURCES[0]
    hand_in(course, "mistaken", first, solutions(first) | {"chance": UNORDERED, "estimate": NOISY})
    hand_in(course, "pasted", first, solutions(first) | {"forecast": PASTED, "check_forecast": "pass"})
    hand_in(course, "tagged", first, {}, mishap=lambda cells: [c.metadata.update(SKIPPED) for c in cells])
    hand_in(course, "copied", first, solutions(first), mishap=lambda cells: cells.insert(4, cells[4].copy()))
    hand_in(course, "deleted", first, solutions(first), mishap=lambda cells: cells.pop(5))
    hand_in(
        course, "stripped", first, solutions(first), mishap=lambda cells: [c.metadata.clear() for c in cells]
    )
    nbgrader("autograde", "*")
    nbgrader("export")

    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    scores = {(row["student_id"], row["assignment"]): float(row["score"]) for row in rows}
    assert {float(row["max_score"]) for row in rows} == {10}
    assert [scores["solved", source.stem] for source in SOURCES] == [10] * len(SOURCES)
    assert [scores["blank", source.stem] for source in SOURCES] == [0] * len(SOURCES)
    assert (scores["mistaken", first.stem], scores["pasted", first.stem]) == (7, 8)
    assert [scores[name, first.stem] for name in ("tagged", "copied", "deleted", "stripped")] == [
        0,
        10,
        10,
        10,
    ]


@pytest.mark.slow
def test_the_set_that_the_manual_has_a_teacher_write_is_marked(tmp_path):
    page = (COURSE.parent / "docs/homework.md").read_text(encoding="utf-8")
    settings, *sources = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    plain = {"schema_version": 3, "grade": False, "locked": True, "solution": False, "task": False}
    kinds = [
        {"grade_id": "setup"},
        {"grade_id": "throws", "solution": True, "locked": False},
        {"grade_id": "check", "grade": True, "points": 2},
    ]
    cells = [
        new_code_cell(code, metadata={"nbgrader": plain | kind})
        for code, kind in zip(sources, kinds, strict=True)
    ]
    (source := tmp_path / "source/throws/throws.ipynb").parent.mkdir(parents=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), source)
    (tmp_path / "nbgrader_config.py").write_text(settings, encoding="utf-8")

    run_nbgrader(tmp_path, "generate_assignment", "throws")
    given = tmp_path / "release/throws"
    assert not re.search(r"7776|6\*\*dice", (given / source.name).read_text(encoding="utf-8"))
    bodies = {"right": "__import__('warnings').warn('Oh'); return 6**dice", "pasted": "return 36"}
    for student, body in bodies.items():
        hand_in(tmp_path, student, source, {"throws": f"def throws(dice): {body}"}, given)
    run_nbgrader(tmp_path, "autograde", "throws")
    run_nbgrader(tmp_path, "export")
    rows = csv.DictReader((tmp_path / "grades.csv").read_text(encoding="utf-8").splitlines())
    assert {row["student_id"]: float(row["score"]) for row in rows} == {"right": 2, "pasted": 0}
    marked = mark_homework(tmp_path / "submitted", tmp_path, tmp_path / "marks")
    assert {row.student: row.score for row in marked} == {"right": 2, "pasted": 0}
