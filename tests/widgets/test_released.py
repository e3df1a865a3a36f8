"""A copy of a released notebook keeps working."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from dragonwidgets._released import MOVED
from dragonwidgets.ui.panel import Panel
from tests.widgets.cells import run_cells

RELEASED = json.loads(Path(__file__).with_name("released-cells-edffa10.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", RELEASED)
def test_the_cells_of_a_released_notebook_run_and_draw(path):
    shown = run_cells(RELEASED[path])
    assert shown
    for panel in (one for one in shown if isinstance(one, Panel)):
        assert panel.html
        panel.close()


def test_the_released_lesson_kit_is_whole():
    kit = import_module("dragonwidgets.lessons")
    names = """Blank Chance Choice Code ExitTicket Grid Guide Lesson Lure Mistake Number PrintPack Quiz Sketch
    Slip Stage Written at_a_glance decimal exactly fraction pack_pdf percent reveal say"""
    assert [name for name in names.split() if not hasattr(kit, name)] == []


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_imports_and_refuses_a_name_that_it_never_had(old):
    with pytest.raises(AttributeError, match=f"dragonwidgets.{old}' has no attribute 'nonesuch'"):
        import_module(f"dragonwidgets.{old}").nonesuch  # noqa: B018
