"""Somebody joins a game of the Thief that has begun."""

import pytest

import dragonlib
import dragonwidgets
from tests.widgets.playing.test_play_panel import form_of


def bring_in(panel, **fields):
    panel.act("newcomer")
    panel.act("carry_on", **form_of(panel, name_2="Zed", **fields))
    return panel.match.view(None)


@pytest.mark.parametrize(
    ("purse", "fields", "purses"),
    [
        ([30, 5], {"purse_2": "1,200"}, (30, 5, 1200)),
        ([30, 5], {"house_purse": "30, 5, 9"}, (30, 5, 9)),
        (30, {"purse_2": "9"}, (30, 30, 9)),
        (30, {}, (30, 30, 30)),
    ],
)
def test_a_newcomer_brings_a_purse_of_their_own(purse, fields, purses):
    view = bring_in(dragonwidgets.play("thief", 2, seed=1, purse=purse), **fields)
    assert (view.house.purses(3), view.coins_left(2)) == (purses, purses[2] - 1)


@pytest.mark.parametrize(
    ("fields", "problem"),
    [({}, "how many coins seat 3 brings"), ({"house_purse": "30, 6, 9"}, "fixed once a game begins")],
)
def test_no_purse_is_guessed_and_no_other_changes(fields, problem):
    panel = dragonwidgets.play("thief", 2, seed=1, purse=[30, 5])
    assert len(bring_in(panel, **fields).names) == 2
    assert problem in panel.problem


@pytest.mark.parametrize("typed", range(7))
def test_one_who_comes_during_a_roll_sits_down_and_the_typed_die_is_kept(typed):
    panel, dice = dragonwidgets.play("thief", 2, real_dice=True, bots={1: None}), "115634"

    def enter(faces):
        for face in faces:
            if panel.match.prompt.topic == "turn":
                panel.act("option", "roll")
            panel.act("die", face)

    enter(dice[:typed])
    bring_in(panel)
    enter(dice[typed:])
    view = panel.match.view(None)
    assert (view.places[2], view.dice, view.hoard) == ("seated", (3, 4), 4)


def test_the_ending_ranks_one_who_left_but_nobody_who_never_sat_down():
    match = dragonlib.start("thief", ["Ada", "Bo", "Cy", "Zed"], seed=1, latecomers=1)
    match.choose("leave")
    while "stop" not in [option.id for option in match.prompt.options]:
        match.choose("watch")
    match.choose("stop")
    ranks = str(dragonwidgets.play(match).html).partition("dt-standings")[2].partition("</ol>")[0]
    assert (ranks.count("<li"), "Zed" in ranks) == (3, False)
