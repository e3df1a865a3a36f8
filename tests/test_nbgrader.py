"""The real nbgrader marks the homework, by the steps in docs/homework.md."""

import csv
import os
import shutil
import subprocess
import sys
import sysconfig

import nbformat
import pytest

from tools.homework import COURSE, SOURCES
from tools.notebooks import EXERCISES

UNORDERED = """
def chance(total, die):
    throws = [(a, b) for a in die for b in die if a <= b]
    return sum(a + b == total for a, b in throws) / len(throws)
"""
PASTED = "def forecast(p, seen, so_far, to_come):\n    return 12 if seen == 2 else 11"
NOISY = """
import warnings

def estimate(total, rolls):
    warnings.warn("Careful")
    return rolls.count(total) / len(rolls)
"""


def by_id(path):
    cells = nbformat.read(path, as_version=4).cells
    return {cell.metadata.nbgrader.grade_id: cell for cell in cells if "nbgrader" in cell.metadata}


def hand_in(course, student, source, answers):
    """The copy that `dragon-tavern lab` gives, with these cells filled in."""
    notebook = nbformat.read(EXERCISES / source.name, as_version=4)
    for cell in notebook.cells:
        cell.source = answers.get(cell.metadata.get("nbgrader", {}).get("grade_id"), cell.source)
    folder = course / "submitted" / student / source.stem
    folder.mkdir(parents=True)
    nbformat.write(notebook, folder / source.name)


def solutions(source):
    return {name: cell.source for name, cell in by_id(source).items() if cell.metadata.nbgrader.solution}


@pytest.mark.slow
def test_the_solutions_get_full_marks_a_blank_none_and_a_mistake_part(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)  # nbgrader runs alembic
    course = shutil.copytree(COURSE, tmp_path / "my course")

    def nbgrader(*words):
        done = subprocess.run([sys.executable, "-m", "nbgrader", *words], cwd=course, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    nbgrader("generate_assignment", "*")
    for source in SOURCES:
        assert by_id(course / "release" / source.stem / source.name) == by_id(EXERCISES / source.name)
        hand_in(course, "solved", source, solutions(source))
        hand_in(course, "blank", source, {})
    first = SOURCES[0]
    hand_in(course, "mistaken", first, solutions(first) | {"chance": UNORDERED, "estimate": NOISY})
    hand_in(course, "pasted", first, solutions(first) | {"forecast": PASTED, "check_forecast": "pass"})
    nbgrader("autograde", "*")
    nbgrader("export")

    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    scores = {(row["student_id"], row["assignment"]): float(row["score"]) for row in rows}
    assert {float(row["max_score"]) for row in rows} == {10}
    assert [scores["solved", source.stem] for source in SOURCES] == [10] * 6
    assert [scores["blank", source.stem] for source in SOURCES] == [0] * 6
    assert (scores["mistaken", first.stem], scores["pasted", first.stem]) == (7, 8)
