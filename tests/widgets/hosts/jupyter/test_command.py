import subprocess
import sys

import pytest

from dragonwidgets.cli import main
from dragonwidgets.hosts.jupyter.settings import url_prefix


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("class", {"port": None, "share": False, "open_browser": True}),
        ("class --share --port 9000 --no-browser", {"port": 9000, "share": True, "open_browser": False}),
        ("--share --port 9000 --no-browser class", {"port": 9000, "share": True, "open_browser": False}),
    ],
)
def test_class_gets_its_options_from_either_side_of_its_name(monkeypatch, words, expected):
    calls = []
    host = "dragonwidgets.hosts.rooms.live_class.server.host"
    monkeypatch.setattr(host, lambda **options: calls.append(options))
    assert main(words.split()) == 0
    assert calls == [expected | {"lesson": None}]


@pytest.mark.parametrize("words", ["--port 70000", "--port -1", "--port eighty", "--visitors 61", "--port ²"])
def test_a_bad_number_is_refused_with_the_range(capsys, words):
    with pytest.raises(SystemExit) as stopped:
        main(words.split())
    assert stopped.value.code == 2
    assert "Give a whole number from 0 to" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("binder-link dragons", "Give the address of its front page"),
        ("--share lab", "Leave out --share"),
        ("--base-url /a(b/", "Use letters, digits"),
    ],
)
def test_a_mistake_is_one_line_and_a_failing_exit(capsys, words, cure):
    assert main(words.split()) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cure in line


@pytest.mark.parametrize(
    ("given", "prefix"), [("", "/"), ("/", "/"), ("games", "/games/"), ("//a/b-2_c", "/a/b-2_c/")]
)
def test_a_prefix_gets_a_slash_at_each_end(given, prefix):
    assert url_prefix(given) == prefix


def test_the_command_starts_without_loading_a_server_or_widgets():
    code = "import sys, dragonwidgets.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"voila", "jupyterlab", "ipywidgets", "numpy"} & set(loaded.split())
