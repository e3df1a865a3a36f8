"""What a redraw sends to the browser."""

from random import Random
from statistics import median

import pytest

import dragonwidgets
from dragonlib._catalogue import GAMES
from dragonwidgets._surface import SEAM, Surface
from dragonwidgets.markup import tag


def drawing(state):
    """What a browser that has only `state` shows."""
    known, abridged = state["base"].split(SEAM), state["frame"]["abridged"]
    if not abridged:
        return state["base"]
    return SEAM.join(known[int(part)] if part.isdecimal() else part for part in abridged.split(SEAM))


@pytest.fixture
def sent(monkeypatch):
    states = []
    monkeypatch.setattr(Surface, "_send", lambda _, message, buffers: states.append(message.get("state")))
    return states


def updates(panel, sent):
    """What each of thirty moves sends."""
    rng = Random(1)
    for _ in range(30):
        sent.clear()
        question = panel.sitting.question
        panel.act("option", rng.choice(question.options).id) if question else panel.act("beat")
        [update] = filter(None, sent)
        yield update


@pytest.mark.parametrize("key", GAMES)
def test_a_browser_that_follows_and_one_that_joins_late_both_see_the_drawing(key, sent):
    panel = dragonwidgets.play(key, seed=1)
    follower = panel.widget.get_state()
    for update in updates(panel, sent):
        follower |= update
        assert drawing(follower) == drawing(panel.widget.get_state()) == panel.html


def test_a_move_sends_under_a_third_of_the_largest_drawing(sent):
    panel = dragonwidgets.play("portal", 6, seed=1)
    assert panel.widget.base == panel.html
    lengths = [len(update.get("base") or update["frame"]["abridged"]) for update in updates(panel, sent)]
    assert median(lengths) < len(panel.html) / 3


def test_the_same_drawing_is_answered_again(sent):
    surface = Surface()
    sent.clear()
    for _ in range(3):
        surface.show("<p>Again</p>")
    assert [state["frame"]["serial"] for state in sent] == [1, 2, 3]


@pytest.mark.parametrize("text", ["0", "1</2", "</", "", "length"])
def test_users_text_is_never_taken_for_a_part(text):
    surface = Surface()
    for words in ("first", text):
        html = tag("div", tag("p", "The same. " * 50), words, tag("b", words, title=words), words)
        surface.show(str(html))
    assert surface.frame["abridged"]
    assert drawing(surface.get_state()) == html
