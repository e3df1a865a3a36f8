"""The package as users get it. Every other browser test runs from a wheel; this adds a git URL."""

from pathlib import Path

import pytest

from tests.browser.pages import NOTEBOOKS, PLAY, kernel_of, make_a_move
from tests.browser.servers import CHECKOUT, Server, install
from tools.notebooks import every_notebook


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="This copy is not a git checkout")
def test_the_last_commit_installs_from_a_git_url_and_plays(open_page, tmp_path):
    command, env = install(f"git+{CHECKOUT.as_uri()}", tmp_path)
    with Server(command, "--no-browser", "--port", 0, env=env) as server:
        page = open_page(server.page(PLAY))
        make_a_move(page)
        assert Path(server.kernels()[kernel_of(page)].cwd()).is_relative_to(tmp_path)


def test_the_wheel_carries_every_notebook(installed):
    _, env = installed
    if not env:
        pytest.skip("The checkout is being served")
    folder = Path(env["PYTHONPATH"], "dragonwidgets", "notebooks")
    carried = (NOTEBOOKS / path.relative_to(folder) for path in folder.rglob("*.ipynb"))
    assert sorted(carried) == every_notebook()
