from dataclasses import replace
from random import Random

import pytest

import dragonlib
from dragonlib.engine import Ask
from dragonlib.thief.bots import BOTS
from dragonlib.thief.rules import JOIN, LEAVE, ROLL, WATCH


def decide(bot, topic, players=3, **state):
    view = replace(dragonlib.start("thief", players, seed=1).view(0), **state)
    return BOTS[bot].decide(view, Ask(0, "", topic=topic), Random(0))


@pytest.mark.parametrize(
    ("bot", "stays", "goes"),
    [
        ("pip", {"net": (4, 0, 0)}, {"net": (5, 0, 0)}),
        ("grum", {"net": (-8, 0, 0), "hoard": 12}, {"net": (-8, 0, 0), "hoard": 11}),
        ("vesper", {"hoard": 3, "lap": 2}, {"hoard": 2, "lap": 2}),
        ("tobin", {"lap": 6}, {"lap": 5}),
    ],
)
def test_each_regular_keeps_to_their_habit(bot, stays, goes):
    assert (decide(bot, "turn", **stays), decide(bot, "bar", **stays)) == (ROLL, JOIN)
    assert (decide(bot, "turn", **goes), decide(bot, "bar", **goes)) == (LEAVE, WATCH)


def test_a_regular_never_leaves_one_player_alone():
    assert decide("pip", "turn", players=2, net=(9, -9)) == ROLL
