"""`dragon-tavern mark`, with real kernels."""

import csv
import json
import shutil

import pytest
from openpyxl import load_workbook

from dragonwidgets.cli import main
from dragonwidgets.hosts.homework.marking import mark_homework
from dragonwidgets.hosts.homework.running import Limits
from tests.widgets.hosts.homework.handing_in import our_sets, solutions, worked, zipped
from tools.homework import COURSE
from tools.notebooks import EXERCISES

pytestmark = pytest.mark.slow


def estimating(body):
    return worked(solutions() | {"estimate": f"def estimate(total, rolls):\n    {body}"})


def test_a_zip_gives_marks_a_workbook_and_feedback_with_nothing_hidden_in_it(tmp_path, capsys):
    quoting = "assert len(rolls) != 7, rolls; return rolls.count(total) / len(rolls)"
    files = {
        "=Ada_1_assignsubmission_file_/2-trust.ipynb": worked(solutions()),
        "Bo_2_assignsubmission_file_/a.ipynb": estimating(quoting),
        "Bo_2_assignsubmission_file_/b.ipynb": estimating("return '<script>'"),
        "../Cy_3_assignsubmission_file_/a.ipynb": "{",
    }
    (out := tmp_path / "out").mkdir()
    (out / "marks.csv").write_text("her own")
    handed_in = zipped(tmp_path / "in.zip", files)
    assert main(["mark", str(handed_in), "--homework", str(COURSE), "--out", str(out)]) == 0
    assert "[3/3]" in capsys.readouterr().out

    header, *rows = csv.reader((out / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert header == ["file", "student", "assignment", "score", "max_score", "note"]
    assert [row[1:5] for row in rows] == [
        ["Cy", "", "", ""],
        ["'=Ada", "1-seven", "10", "10"],
        *[["Bo", "1-seven", "8", "10"]] * 2,
    ]
    assert "damaged" in rows[0][5] and "One of 2" in rows[2][5]
    assert [cell.value for cell in load_workbook(out / "marks.xlsx")["Marks"]["D"]] == [
        "score",
        None,
        10,
        8,
        8,
    ]
    assert (out / "earlier/1/marks.csv").read_text() == "her own"
    pages = [page.read_text(encoding="utf-8") for page in (out / "feedback").iterdir()]
    text = "".join(pages)
    assert len(pages) == 3 and "tests with other numbers" in text and "&lt;script&gt;" in text
    assert [secret for secret in ("12, 3, 12", "hidden_tests", "for red in die") if secret in text] == []


def test_what_one_exercise_does_costs_only_its_own_marks(tmp_path):
    cases = {
        "while True: print('x' * 99)": "was stopped",
        "import os; os._exit(0)": "crashed",
        "exit()": "exit()",
        "return input()": "input()",
        "return [b'x' * 10**7 for _ in range(200)] and __import__('time').sleep(9)": "memory",
        "return (": "SyntaxError",
    }
    files = {f"{number}.ipynb": estimating(body) for number, body in enumerate(cases)}
    right = solutions()["estimate"]
    files["ends.ipynb"] = worked(solutions() | {"estimate": f"{right}\nimport os; os._exit(0)"})
    files["loud.ipynb"] = worked(solutions() | {"estimate": f"{right}\nprint('x' * 10**7)\n'x' * 10**6"})
    rows = mark_homework(zipped(tmp_path / "in.zip", files), COURSE, tmp_path / "out", Limits(15, 500))
    assert [row.score for row in rows] == [8] * len(cases) + [10, 10]
    assert [cause for row, cause in zip(rows, cases.values(), strict=False) if cause not in row.note] == []


def test_the_solutions_to_every_set_get_full_marks(tmp_path):
    for number, name in enumerate(our_sets()):
        notebook = worked(solutions(name), EXERCISES / f"{name}.ipynb")
        (tmp_path / f"{number}.ipynb").write_text(json.dumps(notebook))
    rows = mark_homework(tmp_path, COURSE, tmp_path / "out")
    assert {row.assignment: row.score for row in rows} == dict.fromkeys(our_sets(), 10)


def test_a_fault_in_the_key_is_not_blamed_on_a_student(tmp_path):
    key = shutil.copytree(COURSE / "source/1-seven", tmp_path / "1-seven") / "1-seven.ipynb"
    key.write_bytes(key.read_bytes().replace(b"4 / 7", b"5 / 7"))
    [row] = mark_homework(
        zipped(tmp_path / "in.zip", {"a": worked(solutions())}), key.parent, tmp_path / "out"
    )
    assert row.score is None and "own solutions" in row.note
