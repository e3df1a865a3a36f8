import json

import pytest

from dragonlib import DragonError
from dragonwidgets import cli
from dragonwidgets.hosts.homework import submissions
from dragonwidgets.hosts.homework.students import students
from dragonwidgets.hosts.homework.submissions import read_submissions
from tests.widgets.hosts.homework.handing_in import code, zipped

NOTEBOOK = {"cells": [code("é = 1")]}
TEXT = json.dumps(NOTEBOOK, ensure_ascii=False)


@pytest.mark.parametrize(
    "layout",
    [
        "{}_4711_assignsubmission_file_/1-seven.ipynb",
        "Maths-Homework 1-99/{}_4711_assignsubmission_file_my work.ipynb",
        "{}_4711_assignsubmission_file/work.zip/exercises/1-seven.ipynb",
        "{}_12345_678901_1-seven-1.ipynb",
        "{}_LATE_12345_678901_homework.ipynb",
        "Homework 1/{} - 1-seven.ipynb",
        "Homework 1/Copy of 1-seven - {}(1).ipynb",
        "Student Work/Submitted files/{}/Homework 1/Version 2/1-seven.ipynb",
        "submitted/{}/1-seven/1-seven.ipynb",
        "{}/my homework.ipynb",
        "{}.zip/1-seven (1).ipynb",
        "1-seven_{}.ipynb.txt",
    ],
)
def test_a_students_name_is_found_where_each_platform_puts_it(layout):
    names = ["Ada Lovelace", "Żaneta O'Neil-Ng"]
    files = [layout.format(name) for name in names]
    assert students(files, files, {"1-seven"}) == names


def test_a_classs_folder_is_not_taken_for_one_student():
    files = ["9A/ada.ipynb", "9A/bo.ipynb", "9B/ada.ipynb", "9B/cy.ipynb"]
    assert students(files, files, {"1-seven"}) == ["9A/ada", "9A/bo", "9B/ada", "9B/cy"]


def test_every_file_but_litter_is_read_or_has_its_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_MB", 1)
    inner = zipped(tmp_path / "inner.zip", {"a.ipynb": NOTEBOOK}).read_bytes()
    good = {
        "../../out.ipynb": NOTEBOOK,
        "bom.ipynb": TEXT.encode("utf-8-sig"),
        "notepad.txt": TEXT.encode("utf-16"),
        "ada.zip": inner,
    }
    bad = {
        "cut.ipynb": (TEXT[:20], "damaged"),
        "list.ipynb": ("[1]", "damaged"),
        "deep.ipynb": ("[" * 100_000, "damaged"),
        "empty.ipynb": ("", "empty"),
        "work.pdf": ("%PDF", "not a notebook"),
        "bomb.ipynb": (" " * 2_000_000, "over 1 MB"),
        "long.ipynb": ({"cells": [code("")] * 501}, "over 500 cells"),
        "cut.zip": (inner[:30], "cannot be read"),
        "twice.zip": (zipped(tmp_path / "twice.zip", {"x.zip": inner}).read_bytes(), "zip in a zip"),
    }
    litter = dict.fromkeys(["__MACOSX/._a.ipynb", "a/.ipynb_checkpoints/a.ipynb", "a/.DS_Store"], NOTEBOOK)
    files = good | litter | {name: content for name, (content, _) in bad.items()}
    found = read_submissions(zipped(tmp_path / "all.zip", files))
    assert [each.cells[0].source for each in found if not each.fault] == ["é = 1"] * len(good)
    faults = {each.file.split("/")[0]: each.fault for each in found if each.fault}
    assert {name: cause in faults[name] for name, (_, cause) in bad.items()} == dict.fromkeys(faults, True)


def test_what_cannot_be_marked_at_all_is_refused_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_FILES", 2)
    (tmp_path / "empty").mkdir()
    (tmp_path / "cut.zip").write_bytes(b"PK")
    zipped(tmp_path / "many.zip", dict.fromkeys("abc", "x"))
    for name, cause in {
        "no": "no folder",
        "empty": "no files",
        "cut.zip": "again",
        "many.zip": "is over",
    }.items():
        with pytest.raises(DragonError, match=cause):
            read_submissions(tmp_path / name)


def test_without_nbgrader_the_command_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    assert cli.main(["mark", "in", "--homework", "homework", "--out", "out"]) == 1
    assert "pip install" in capsys.readouterr().err
