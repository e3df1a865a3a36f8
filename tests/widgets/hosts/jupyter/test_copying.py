"""The folder that `lab` makes. lab-version-1.zip has some of one that version 1's own `lab` made."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dragonlib import DragonError
from dragonwidgets.cli import main
from dragonwidgets.hosts.copies import digest
from dragonwidgets.hosts.jupyter import notebooks
from dragonwidgets.hosts.jupyter.notebooks import LEDGER, copy_notebooks
from dragonwidgets.teaching.course import OURS
from tests.browser.pages import PAGES
from tests.widgets.hosts.links import dead_links
from tests.widgets.teaching.authoring import write_lesson

DUE = "lessons/3-due.ipynb"


@pytest.fixture
def mine(tmp_path):
    folder = tmp_path / "my things" / "tavern"
    assert copy_notebooks(folder) == []
    return folder


@pytest.fixture
def old(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("lab-version-1.zip"), tmp_path / "old")
    return tmp_path / "old"


def save_in_lab(path, *, typed=""):
    """As after Run All, which also leaves an empty cell at the end."""
    notebook = json.loads(path.read_bytes())
    notebook["metadata"]["language_info"] = {"name": "python", "version": "3.12.1"}
    blank = {"cell_type": "code", "metadata": {}, "source": typed, "outputs": [], "execution_count": 7}
    notebook["cells"].append(blank | {"id": "last"})
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path.read_bytes()


def test_the_copy_has_every_page_and_no_dead_link(mine):
    assert {path.relative_to(mine).as_posix() for path in mine.rglob("*.ipynb")} == set(PAGES)
    assert (mine / DUE).read_bytes() == (OURS / DUE).read_bytes()
    assert dead_links(mine) == []


def test_a_new_release_replaces_only_the_copies_that_were_not_changed(mine, tmp_path, monkeypatch):
    edited = save_in_lab(mine / DUE, typed="mine = 1")
    save_in_lab(mine / "play/thief.ipynb")
    monkeypatch.setattr(notebooks, "OURS", shipped := shutil.copytree(OURS, tmp_path / "shipped"))
    for name in (DUE, "play/thief.ipynb", "play/inn.ipynb"):
        save_in_lab(shipped / name, typed="release = 2")
    for _ in range(2):
        assert copy_notebooks(mine) == [mine / DUE]
        assert (mine / DUE).read_bytes() == edited
        assert all(b"release = 2" in (mine / f"play/{game}.ipynb").read_bytes() for game in ("thief", "inn"))


def test_a_copy_that_was_only_run_keeps_its_outputs_and_is_not_called_changed(mine):
    run = save_in_lab(mine / DUE)
    assert (copy_notebooks(mine), (mine / DUE).read_bytes()) == ([], run)


def test_a_deleted_copy_comes_back_only_with_lab(mine):
    (mine / DUE).unlink()
    copy_notebooks(mine, restore=False)
    assert ((mine / DUE).exists(), (mine / "teachers/3-due.ipynb").exists()) == (False, False)
    assert b"3-due" not in (mine / "index.ipynb").read_bytes()
    copy_notebooks(mine)
    assert ((mine / DUE).exists(), (mine / "teachers/3-due.ipynb").exists()) == (True, True)


def test_her_own_lesson_gets_a_door_and_a_teachers_page_and_loses_them_when_it_goes(mine):
    lesson = write_lesson(mine, "odd")
    save_in_lab(mine / "index.ipynb")
    assert copy_notebooks(mine) == []
    assert b"lessons/odd.ipynb" in (mine / "index.ipynb").read_bytes()
    assert (mine / "teachers/odd.ipynb").exists()
    lesson.unlink()
    copy_notebooks(mine)
    assert (dead_links(mine), (mine / "teachers/odd.ipynb").exists()) == ([], False)


@pytest.mark.parametrize("run", [False, True])
def test_version_1s_folder_is_brought_up_to_date_even_if_its_notebooks_were_run(old, mine, run):
    for path in old.rglob("*.ipynb") if run else ():
        save_in_lab(path)
    assert copy_notebooks(old) == []
    for name in ("index.ipynb", DUE, "teachers/3-due.ipynb", "teachers/index.ipynb"):
        assert digest((old / name).read_bytes()) == digest((mine / name).read_bytes())


def test_version_1s_folder_is_a_working_course_without_a_visit_to_lab(old, tmp_path, capsys):
    assert main(["handout", str(tmp_path / "out"), "--course", str(old)]) == 0
    assert capsys.readouterr().err == ""
    assert [path.name for path in (tmp_path / "out/lessons").iterdir()] == ["3-due.ipynb"]


def test_lab_keeps_an_edited_copy_that_imports_content_and_gives_the_step(old, monkeypatch, capsys):
    monkeypatch.setattr("dragonwidgets.hosts.jupyter.lab.open_lab", lambda *_, **__: None)
    names = (DUE, "index.ipynb", "teachers/3-due.ipynb")
    edited = [save_in_lab(old / name, typed="mine = 1") for name in names]
    assert main(["lab", str(old)]) == 0
    assert [(old / name).read_bytes() for name in names] == edited
    said = capsys.readouterr().out.splitlines()
    assert [("`.content`" in line, "fresh copy" in line) for line in said] == [
        (True, True),
        (False, True),
        (True, True),
    ]
    assert dead_links(old) == []


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.binary() | st.sampled_from([b"[]", b'{"format": 2}', b'{"format": 1, "copied": 3}', b"[" * 99999]))
def test_a_damaged_ledger_costs_no_one_their_work(mine, ledger):
    (mine / "index.ipynb").write_text("my notes")
    (mine / LEDGER).write_bytes(ledger)
    assert copy_notebooks(mine) == [mine / "index.ipynb"]
    assert (mine / "index.ipynb").read_text() == "my notes"


def test_the_originals_can_be_opened_where_they_are():
    assert copy_notebooks(OURS) == []
    assert not (OURS / LEDGER).exists()


def test_a_file_will_not_do_as_the_folder(mine):
    with pytest.raises(DragonError, match="Name a folder that you may write in"):
        copy_notebooks(mine / "index.ipynb")
