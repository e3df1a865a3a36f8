import json
from html import unescape
from random import Random

import pytest
from pypdfium2 import PdfDocument

from dragonwidgets.game_master import Tavern
from dragonwidgets.ui.panel import Action
from tests.widgets.test_every_panel import use_at_random


@pytest.fixture
def tavern():
    panel = Tavern(seed=1)
    while panel.scene.view.lap < 2:
        panel.act("beat") if panel.scene.waiting else panel.act("option", "roll")
    yield panel
    panel.close()


@pytest.fixture
def files(tavern, monkeypatch):
    downloads = []
    monkeypatch.setattr(tavern, "download", lambda name, content, mime: downloads.append(content))
    return downloads


def test_hidden_notes_are_not_in_the_drawing_even_after_a_reload(tavern):
    tavern.act("prompt", "rumour")
    regulars = [one for one in tavern.scene.cast if not one.is_hero]
    secrets = [text for one in regulars for text in (one.role, one.manner, one.wish, one.knows)]
    secrets += tavern.scene.prompts[-1][1:]
    assert all(secret in unescape(str(tavern.html)) for secret in secrets)
    tavern.act("notes", "hide")
    tavern.act("cast")
    reloaded = Tavern()
    reloaded.restore(json.loads(json.dumps(tavern.work())))
    assert reloaded.scene.view == tavern.scene.view
    for panel in (tavern, reloaded):
        words = unescape(str(panel.html)).replace("dt-thief", "")
        assert not [secret for secret in secrets if secret in words]


def test_a_written_regular_joins_and_a_slip_loses_nothing_typed(tavern):
    tavern.act("cast")
    tavern.act("add", "local")
    tavern.act("carry_on", **{"name-6": "<Marta>", "purse-6": "lots", "knows-6": "The <b>way</b>"})
    assert "The purse of <Marta> must be a whole number" in tavern.problem
    tavern.act("carry_on", **{"purse-6": "5"})
    assert tavern.scene.view.coins_left(6) == 4
    assert "The &lt;b&gt;way&lt;/b&gt;" in tavern.html


def test_undo_brings_back_a_scene_that_was_replaced(tavern):
    old = tavern.scene
    tavern.act("new")
    assert not tavern.scene.begun
    tavern.act("undo")
    assert tavern.scene.record() == old.record()


def test_the_board_prints_in_coins(tavern, files):
    tavern.act("print", "Letter")
    with PdfDocument(files[0]) as pdf:
        [words] = [page.get_textpage().get_text_range() for page in pdf]
    assert "Everyone puts one coin on the Hoard" in words
    assert "counter" not in words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_scene_loads(tavern, files, encoding):
    tavern.act("save")
    other = Tavern()
    other.act("load", Action(content=files[0].decode().encode(encoding)))
    assert other.scene.record() == tavern.scene.record()


@pytest.mark.slow
def test_no_action_crashes_a_scene_in_play(tavern, posted, monkeypatch):
    monkeypatch.setattr(tavern, "do_print", lambda action: None)
    use_at_random([tavern], 400, Random(1), posted)


def test_the_sheet_keeps_the_evenings_notes_unless_they_are_hidden(tavern, files):
    tavern.act("prompt", "rumour")
    tavern.act("stop")
    tavern.act("sheet")
    tavern.act("notes", "hide")
    tavern.act("sheet")
    full, for_players = (file.decode() for file in files)
    assert full.startswith(for_players)
    for secret in (tavern.scene.cast[-1].knows, *tavern.scene.prompts[-1][1:]):
        assert secret in full and secret not in for_players


def test_undo_finds_the_played_scene_behind_several_new_ones(tavern):
    played = tavern.scene.record()
    for action in ["new"] * 3 + ["undo"] * 3:
        tavern.act(action)
    assert tavern.scene.record() == played
