"""Whose move it is at a table, and the Inn's chances to answer."""

import re
from html import unescape
from random import Random

import pytest

from dragonlib.engine import PASS
from dragonwidgets.hosts.rooms.table import panel, seating
from dragonwidgets.hosts.rooms.table.window import is_response
from tests.widgets.hosts.rooms.simulated_friends import for_each_turn
from tests.widgets.hosts.rooms.tables import Device, asked, hands, in_a_loop, step, table, until

pytestmark = pytest.mark.usefixtures("still_table", "any_speed")
RELEASE_TAPS = 36.1
"""For each turn, as `simulated_friends` counts them with the code of 1.0.0."""


def headline(device):
    return unescape(re.search('<div class="dt-ask"><p><b>(.*?)</b>', device.panel.shown["html"])[1])


async def play_until(room, players, condition):
    rng = Random(2)
    while not condition():
        await step(room, players, rng)


def a_chance(play):
    """One person can answer, and another cannot."""
    return (
        is_response(play.run)
        and play.window
        and {play.needs(seat) for seat in play.window.prompts} == {True, False}
    )


@pytest.mark.slow
def test_four_friends_need_under_a_quarter_of_the_taps_that_they_did(monkeypatch):
    monkeypatch.setitem(seating.PACES, "steady", 1.3)
    turn = for_each_turn(range(5))
    assert turn["taps"] < RELEASE_TAPS / 4
    assert turn["calls with only Pass"] < 0.25
    assert turn["seconds"] < 60


@pytest.mark.parametrize("game", ["thief", "knights", "portal", "inn"])
@in_a_loop
async def test_every_other_screen_names_whoever_the_table_waits_for(tmp_path, game):
    async with table(tmp_path, game) as (room, host, players):
        play, rng, named = room.play, Random(3), set()
        for _ in range(120):
            if play.run.result:
                break
            mover = asked(room, players)
            if mover and not (play.window and is_response(play.run)):
                name = play.run.setup.shown[mover.seat]
                named.add(name)
                assert {headline(each) for each in (host, *players) if each is not mover} == {
                    f"Waiting for {name}."
                }
            elif is_response(play.run) and not play.window and play.mover in play.people:
                assert headline(host) == f"Waiting for {play.run.setup.shown[play.mover]}.", "asked or not"
            await step(room, players, rng)
        assert len(named) > 1


@in_a_loop
async def test_a_window_lasts_and_looks_the_same_to_the_rest_whatever_anyone_holds(tmp_path):
    async with table(tmp_path, "inn") as (room, host, players):
        play, rng, lengths, changes = room.play, Random(2), set(), 0
        while len(play.run.answers) < 250:
            for holder in players if play.window else ():
                hand, rest = (
                    hands(room)[holder.seat],
                    [each for each in (host, *players) if each is not holder],
                )
                true, beats, could = list(hand), play.beats, play.needs(holder.seat)
                deck = play.run.table.view(None).mats[holder.seat].character.deck
                hand[:] = rng.sample(deck, len(hand))
                play._open()
                assert play.beats == beats
                assert all(each.panel.drawing() == each.panel.shown for each in rest)
                changes += could != play.needs(holder.seat)
                hand[:] = true
                play._open()
                lengths.add((could, beats))
                shown = holder.panel.shown
                assert ("data-option" in shown["html"]) == ("dt-yours" in shown["html"]) == could
                assert ("●" in shown["title"]) == could
                assert "Your move" not in shown["html"] + shown["title"]
            await step(room, players, rng)
        assert changes > 10
        assert min(beats for could, beats in lengths if could) >= 3 > min(beats for _, beats in lengths)


@in_a_loop
async def test_a_late_tap_never_answers_the_next_window(tmp_path, monkeypatch):
    async with table(tmp_path, "inn") as (room, _, players):
        play = room.play
        await play_until(room, players, lambda: a_chance(play))
        holder, answers = asked(room, players), len(play.run.answers)
        await holder.do("option", PASS.id)
        assert play.needs(holder.seat)
        monkeypatch.setattr(panel, "TOO_SOON", 1000)
        await holder.do("option", play.question(holder.seat).options[0].id)
        assert len(play.run.answers) == answers


@in_a_loop
async def test_the_line_shows_the_time_that_is_left_as_people_ask_for_more_and_the_pace_changes(
    tmp_path, monkeypatch
):
    monkeypatch.setitem(seating.PACES, "slow", 2e6)
    async with table(tmp_path, "inn") as (room, host, players):
        play = room.play
        await play_until(room, players, lambda: a_chance(play))
        short = play.beats

        async def shows(beats, pace=1e6):
            await until(lambda: host.drawing.get("wait") == pytest.approx([beats * pace] * 2, abs=100))

        await shows(short)
        bluffer = next(
            each for each in players if each.seat in play.window.prompts and not play.needs(each.seat)
        )
        await bluffer.do("wait")
        await shows(20)
        assert headline(host) == f"Waiting for {play.run.setup.shown[bluffer.seat]}."
        await bluffer.do("option", PASS.id)
        await shows(short)
        await host.do("pace", pace="slow")
        await shows(short, 2e6)


@in_a_loop
async def test_somebody_who_is_away_is_given_no_time_until_they_are_back(tmp_path):
    async with table(tmp_path, "inn") as (room, _, players):
        play = room.play
        await play_until(
            room, players, lambda: play.window and len(play.window.times) == 1 and play.beats < 8
        )
        [seat], full = play.window.times, play.beats
        players[seat].socket.close()
        await until(lambda: room.is_away(seat))
        assert play.beats == full, "it may be only reconnecting"
        play._open()
        assert play.beats <= 2 < full
        await Device(room, room.link, players[seat].token).connect()
        await until(lambda: play.beats == full)
