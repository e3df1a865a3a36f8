"""People at one screen hand it over seldom, and how they are asked betrays no hand."""

import re
from random import Random

import pytest

import dragonlib
import dragonwidgets
from dragonlib.engine import PASS
from dragonwidgets.playing.board import Asking
from tests.knights.scenes import table_of


def three_people(key, seed):
    return dragonwidgets.play(key, ["Ada", "Bo", "Cy"], seed=seed, bots={1: None, 2: None})


def screens(panel, rng):
    """Plays a game, and stops at each screen. People pass in the open when they may."""
    session = panel.session
    while panel.match.prompt:
        yield session
        if session.waiting:
            panel.act("beat")
        elif session.curtain is not None:
            panel.act("lift")
        else:
            panel.act("option", rng.choice(session.moment().prompt.options).id)
        assert panel.problem == ""


@pytest.mark.parametrize(
    ("key", "private"),
    [
        ("knights", {"excuse", "call", "give"}),
        ("inn", {"discard", "fend off", "action", "reveal", "take", "target"}),
    ],
)
def test_the_screen_is_asked_for_only_when_a_hand_must_be_seen(key, private):
    asked_for = {
        session.question.topic
        for seed in range(3)
        for session in screens(three_people(key, seed), Random(seed))
        if session.curtain is not None
    }
    assert asked_for
    assert asked_for <= private


def test_a_chance_to_respond_looks_the_same_whatever_the_seat_holds():
    panel, holding = three_people("inn", 1), set()
    for session in screens(panel, Random(1)):
        if session.asking is Asking.CALL and session.viewer is None:
            holding.add(not session.question.only_pass)
            assert session.moment().prompt.options == (PASS,)
            assert panel.html.count("data-option=") == panel.html.count('data-do="lift"') == 1
        if session.asking is Asking.WINDOW and session.waiting:
            assert (session.viewer, panel.html.count('data-do="speak_up"')) == (None, 3)
    assert holding == {True, False}


@pytest.mark.parametrize("seat", range(3))
def test_whoever_speaks_up_is_shown_their_own_hand_and_asked(seat):
    panel = three_people("inn", 1)
    session = next(one for one in screens(panel, Random(1)) if one.waiting and one.asking is Asking.WINDOW)
    panel.act("speak_up", str(seat))
    while session.question.seat != seat:  # the card touches someone before them
        panel.act("option", PASS.id)
    panel.act("lift")
    assert (session.viewer, session.question.topic) == (seat, "respond")
    panel.act("option", PASS.id)
    assert session.viewer != seat or session.asking is not Asking.WINDOW


def test_a_knight_may_challenge_aloud_but_not_play_a_card_unseen():
    panel = three_people("knights", 1)
    session = next(one for one in screens(panel, Random(1)) if one.open_answers)
    assert (session.viewer, panel.html.count("data-option=")) == (None, 1)
    panel.act("option", session.question.options[-1].id)
    assert "not your move" in panel.problem
    panel.act("option", "challenge")
    assert (panel.problem, session.question.topic) == ("", "stakes")


def test_the_knights_are_told_how_near_the_stalemate_is():
    ada = "Horse Horse Weapon | Weapon Shield Helmet Armor"
    bo = "Shield Shield Helmet | Horse Weapon Helmet Armor"
    run, told = table_of(ada, bo), set()
    panel = dragonwidgets.play(dragonlib.Match(run), bots={1: None})
    while prompt := panel.match.prompt:
        told.update(re.findall(r'dt-notice">(\d+) of 20 Packs', panel.html))
        panel.match.choose(
            next(o for o in prompt.options if not o.id.startswith(("hide:horse", "hide:shield")))
        )
    assert told == set(map(str, range(10, 20)))
