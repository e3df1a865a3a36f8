"""The Hint button names a move and marks it, and never gives a hand away."""

import re
from html import escape
from itertools import islice
from random import Random

import pytest

import dragonwidgets
from tests.widgets.playing.test_shared_screen import screens, three_people

HINT = 'data-do="hint"'


def marked(panel):
    (control,) = re.findall(r'data-wanted data-(?:option|do="pick" data-value)="([^"]*)"', panel.html)
    return control


@pytest.mark.parametrize("game", ["thief", "knights", "portal", "inn"])
def test_tapping_the_marks_makes_the_move_that_the_hint_names(game):
    panel, followed = dragonwidgets.play(game, seed=4), 0
    while panel.match.prompt and followed < 15:
        if panel.session.waiting:
            panel.act("skip")
            continue
        hint = panel.match.hint()
        assert "data-wanted" not in panel.html
        if len(panel.match.prompt.options) > 1:
            panel.act("hint")
            assert escape(hint.reason, quote=False) in panel.html
            if marked(panel) != escape(hint.option.id):
                panel.act("pick", marked(panel))
            assert marked(panel) == escape(hint.option.id)
            followed += 1
        panel.act("option", hint.option.id)
    assert followed >= 5


def test_a_second_press_puts_the_hint_away():
    panel = dragonwidgets.play("knights", seed=4)
    before = panel.html
    panel.act("hint")
    panel.act("hint")
    assert panel.html == before


@pytest.mark.parametrize("game", ["knights", "inn"])
def test_there_is_no_hint_while_a_hand_is_hidden_on_a_shared_screen(game):
    panel, hidden = three_people(game, seed=1), 0
    for session in islice(screens(panel, Random(1)), 40):
        if session.viewer is None:
            panel.act("hint")
            assert HINT not in panel.html
            assert "data-wanted" not in panel.html
            hidden += 1
        elif session.question and len(session.question.options) > 1:
            assert HINT in panel.html
            panel.act("hint")
    assert hidden >= 5


def test_a_real_die_and_a_real_box_have_no_hint_button():
    assert HINT not in dragonwidgets.play("thief", real_dice=True).html
    assert HINT not in dragonwidgets.play("portal", real_dice=True, real_cards=True).html
