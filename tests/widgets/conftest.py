from collections import defaultdict

import pytest

from dragonwidgets import cli
from dragonwidgets.teaching.course import COURSE_VARIABLE
from dragonwidgets.ui.widget import PanelWidget


@pytest.fixture(autouse=True)
def no_course_of_ones_own(monkeypatch, request):
    """The command neither finds a developer's own course, nor leaves its choice to the next test."""
    monkeypatch.setenv(COURSE_VARIABLE, "")
    monkeypatch.setattr(cli, "LAB_FOLDER", request.config.rootpath / "no-such-folder")


@pytest.fixture
def posted(monkeypatch):
    """`posted[panel]` lists the messages that the panel has sent to the browser."""
    messages = defaultdict(list)
    monkeypatch.setattr(PanelWidget, "send", lambda panel, message, buffers: messages[panel].append(message))
    return messages
