import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dragonlib import DragonError
from dragonwidgets.hosts.jupyter import notebooks
from dragonwidgets.hosts.jupyter.notebooks import LEDGER, copy_notebooks


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "shipped"
    for name in ("index.ipynb", "play/thief.ipynb", "play/.ipynb_checkpoints/thief.ipynb"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("first release")
    monkeypatch.setattr(notebooks, "NOTEBOOKS", folder)
    return folder


@pytest.fixture
def mine(shipped, tmp_path):
    folder = tmp_path / "my things" / "tavern"
    assert copy_notebooks(folder) == []
    return folder


def test_the_notebooks_are_copied_without_their_checkpoints(mine):
    assert {path.relative_to(mine).as_posix() for path in mine.rglob("*.ipynb")} == {
        "index.ipynb",
        "play/thief.ipynb",
    }


def test_a_new_release_replaces_only_the_copies_that_were_not_changed(shipped, mine):
    (mine / "index.ipynb").write_text("my notes")
    for path in shipped.rglob("*.ipynb"):
        path.write_text("second release")
    for _ in range(2):
        assert copy_notebooks(mine) == [mine / "index.ipynb"]
        assert (mine / "index.ipynb").read_text() == "my notes"
        assert (mine / "play/thief.ipynb").read_text() == "second release"


def test_a_deleted_copy_comes_back(mine):
    (mine / "index.ipynb").unlink()
    copy_notebooks(mine)
    assert (mine / "index.ipynb").read_text() == "first release"


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.binary() | st.sampled_from([b"[]", b'{"format": 2}', b'{"format": 1, "copied": 3}', b"[" * 99999]))
def test_a_damaged_ledger_costs_no_one_their_work(mine, ledger):
    (mine / "index.ipynb").write_text("my notes")
    (mine / LEDGER).write_bytes(ledger)
    assert copy_notebooks(mine) == [mine / "index.ipynb"]
    assert (mine / "index.ipynb").read_text() == "my notes"


def test_the_originals_can_be_opened_where_they_are(shipped):
    assert copy_notebooks(shipped) == []
    assert not (shipped / LEDGER).exists()


def test_a_file_will_not_do_as_the_folder(mine):
    with pytest.raises(DragonError, match="Name a folder that you may write in"):
        copy_notebooks(mine / "index.ipynb")
