"""A play panel among other widgets, and driven from code."""

import gc
import weakref

import ipywidgets
import pytest

import dragonlib
import dragonwidgets
from dragonlib import DragonError
from dragonwidgets.ui.panel import Action


def first_option(view, prompt, rng):
    return prompt.options[0]


def test_panels_go_into_other_widgets():
    panels = [dragonwidgets.play("thief"), dragonwidgets.example("inn", "turn")]
    assert ipywidgets.VBox(panels).children == ipywidgets.Tab(panels).children == tuple(panels)


def test_no_drawing_is_in_the_state_that_a_notebook_may_save():
    panel = dragonwidgets.play("thief", ["Bo", "Zebedee"])
    assert "Zebedee" in panel.html
    assert "Zebedee" not in str(panel.get_state())


def test_a_move_or_an_undo_in_code_redraws_the_panel(posted):
    panel = dragonwidgets.play("thief", seed=2)
    stale = Action("roll", stamp=panel.session.stamp)
    panel.match.choose("roll")
    drawings = lambda: [message["html"] for message in posted[panel] if message["kind"] == "draw"]  # noqa: E731
    assert 'data-then="beat"' in drawings()[-1]
    panel.match.undo()
    assert 'data-option="roll"' in drawings()[-1]
    before = panel.match.story()
    panel.act("option", stale)
    assert panel.match.story() == before


def test_an_observer_hears_of_each_move_however_it_is_made():
    panel, heard = dragonwidgets.play("thief", seed=2), []
    panel.observe(lambda change: heard.append(len(change.new.story())), "match")
    panel.act("option", "roll")
    panel.act("beat")
    panel.match.choose("roll")
    assert len(heard) == 3
    assert heard[0] < heard[1] < heard[2] == len(panel.match.story())
    panel.act("coach")
    assert len(heard) == 3
    panel.act("undo")
    panel.act("new")
    assert len(heard) == 5


def test_a_match_is_carried_on_and_two_panels_on_it_agree(posted):
    match = dragonlib.start("thief", ["Ada", "Bo"], seed=3)
    story = match.story()
    one, other = (dragonwidgets.play(match, bots={0: None, 1: None}) for _ in range(2))
    assert (one.match, match.story()) == (match, story)
    one.act("option", "roll")
    assert len(match.story()) > len(story)
    assert match.story()[-1] in other.html
    assert posted[other][0]["html"] == other.html


def test_seats_go_to_functions_named_bots_and_people():
    asked = set()

    def mine(view, prompt, rng):
        asked.add(prompt.seat)
        return rng.choice(prompt.options).id

    panel = dragonwidgets.play("knights", 3, seed=1, bots={0: "steward", 1: mine, 2: "squire"})
    panel.act("skip")
    assert (asked, panel.match.prompt) == ({1}, None)
    panel.act("new")
    panel.act("setup")
    assert 'selected data-key="function 1">Bot: mine<' in panel.html
    assert dragonwidgets.play("knights", 3, bots={2: None}).session.people == [0, 2]


def test_a_save_says_that_it_cannot_hold_a_function_and_still_opens(posted):
    panel = dragonwidgets.play("knights", seed=1, bots={1: first_option})
    panel.act("save")
    assert "cannot hold a function" in panel.problem
    assert posted[panel][0]["kind"] == "download"
    elsewhere = dragonwidgets.play("knights")
    elsewhere.act("load", Action(content=panel.session.record().encode()))
    assert (elsewhere.match.story(), elsewhere.problem) == (panel.match.story(), "")


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: "juggle", lambda *_: None])
def test_a_broken_bot_is_named_and_not_asked_again_unbidden(bot):
    panel = dragonwidgets.play("knights", ["Ada", "Bo"], seed=7, bots={1: bot})
    panel.act("option", panel.match.prompt.options[0].id)
    panel.act("beat")
    assert "The bot that plays Bo is stuck" in panel.problem
    assert "data-after" not in panel.html


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ({9: None}, "no seat 9"),
        ({1: "sqire"}, "squire"),
        ({1: 3}, "a function"),
        (["squire"], "dict"),
    ],
)
def test_bots_that_will_not_do_are_explained(bots, message):
    with pytest.raises(DragonError, match=message):
        dragonwidgets.play("knights", bots=bots)


def test_a_match_keeps_its_own_set_up():
    with pytest.raises(DragonError, match="already"):
        dragonwidgets.play(dragonlib.start("thief"), seed=1)


def test_closing_a_panel_frees_it_though_its_match_lives_on():
    def widgets_alive():
        gc.collect()
        return sum(isinstance(thing, ipywidgets.Widget) for thing in gc.get_objects())

    before, match = widgets_alive(), dragonlib.start("thief")
    panel, stepper = dragonwidgets.play(match), dragonwidgets.example("inn", "turn")
    stepper.act("take_over")
    panel.close()
    stepper.close()
    gone = weakref.ref(panel)
    del panel, stepper
    assert (widgets_alive(), gone()) == (before, None)
    match.choose("roll")
