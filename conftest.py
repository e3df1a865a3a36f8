"""Here at the top, so that it holds for the notebooks as well as for tests/."""

import os
import tempfile

import pytest

collect_ignore = ["notebooks/exercises"]  # the students' blanks; nbval runs their sources in homework/


def pytest_configure(config):
    """Keep autosaves and classes out of the user's own data folder, and pixels out of nbval's sight."""
    config.option.nbval_sanitize_with = config.rootpath / "tests" / "nbval.cfg"
    data = tempfile.TemporaryDirectory(prefix="tavern-data-", ignore_cleanup_errors=True)
    config.add_cleanup(data.cleanup)
    os.environ["DRAGON_TAVERN_DATA"] = data.name


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(config, items):
    """A browser test is slow, unless it is the smoke test of its host."""
    browser = config.rootpath / "tests" / "browser"
    for item in items:
        if item.path.is_relative_to(browser) and not item.get_closest_marker("smoke"):
            item.add_marker("slow")
