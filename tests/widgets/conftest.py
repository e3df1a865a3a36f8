from collections import defaultdict

import pytest

from dragonwidgets.ui.widget import PanelWidget


@pytest.fixture
def posted(monkeypatch):
    """`posted[panel]` lists the messages that the panel has sent to the browser."""
    messages = defaultdict(list)
    monkeypatch.setattr(PanelWidget, "send", lambda panel, message, buffers: messages[panel].append(message))
    return messages
