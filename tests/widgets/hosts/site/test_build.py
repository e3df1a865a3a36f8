"""What the site's command refuses. tests/browser/test_site.py builds one."""

import sys

import pytest

from dragonwidgets.cli import main
from dragonwidgets.hosts.site import downloads


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_CACHE", str(tmp_path / "cache"))


def test_a_folder_that_we_did_not_write_is_left_alone(tmp_path, capsys):
    (tmp_path / "essay.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert "did not write" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["essay.txt"]


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site")]) == 1
    assert "needs Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        ("raise SystemExit('no network')", "no network"),
        ("open('pyodide.tgz', 'w').write('x')", "that we pinned"),
    ],
)
def test_a_failed_or_altered_download_is_refused_and_not_cached(tmp_path, monkeypatch, capsys, npm, message):
    run = downloads.run
    monkeypatch.setattr(downloads, "program", str)
    monkeypatch.setattr(
        downloads, "run", lambda trouble, *_, cwd: run(trouble, sys.executable, "-c", npm, cwd=cwd)
    )
    assert main(["site", str(tmp_path / "site")]) == 1
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.rglob("*")] == ["cache"]
