"""What is drawn beside the cloth."""

import re
from fractions import Fraction

import pytest

import dragonlib
import dragonwidgets
from dragonlib import thief
from dragonwidgets.games.thief.coach import coach
from dragonwidgets.games.thief.players import usual_persona
from dragonwidgets.games.thief.purses import purse_chart
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.markup import join


def views(players, laps):
    match = dragonlib.start("thief", players=players, laps=laps, seed=1)
    while match.prompt:
        match.choose("roll")
        yield match.view(None)


def last_row(chart):
    roll, *nets = re.findall(r">([−\d]+)<", chart.rpartition("<tr>")[2])
    return int(roll), tuple(int(net.replace("−", "-")) for net in nets)


@pytest.mark.parametrize(("players", "laps", "most_behind"), [(4, 10, 0), (12, 30, 11)])
def test_the_chart_of_purses_is_never_a_lap_behind_and_is_whole_at_the_end(players, laps, most_behind):
    for view in views(players, laps):
        roll, nets = last_row(purse_chart(view, over=False))
        assert len(view.history) - 1 - roll <= most_behind
        assert nets == view.history[roll]
    assert last_row(purse_chart(view, over=True)) == (players * laps, view.net)


def test_the_coach_gives_the_librarys_value_of_the_next_roll():
    for view in views(4, 10):
        exact = re.search(r"exactly (−?\d+/36)", join(coach(Moment(view, None, (), ""))))[1]
        assert Fraction(exact.replace("−", "-")) == thief.roll_value(view.house, view.squares, view.hoard)


@pytest.mark.parametrize("bots", [None, {3: "grum"}])
def test_marta_speaks_her_own_lines_in_any_seat(bots):
    panel = dragonwidgets.play("thief", ["Ada", "Bo", "Cy", "Marta"], seed=1, bots=bots)
    assert panel.session.drivers[3] == (bots[3] if bots else "marta")
    assert usual_persona(panel.session.moment(), 3) == (
        "bun",
        "That pays for the candles.",
        "Easy come, easy go.",
    )
