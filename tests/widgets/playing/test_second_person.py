"""The story as it is told to the one person at the screen."""

import re
from random import Random

import pytest

import dragonlib
import dragonwidgets
from dragonlib.engine import Event
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.panel import PlayPanel
from dragonwidgets.playing.story import told

NAMES = ["Ada", "Bo", "Cy"]
VIEW = dragonlib.start("thief", players=NAMES).view(None)


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{ada:name} passes, and goes first.", "You pass, and go first."),
        ("{ada:name} is out! {bo:name} takes {ada:name}'s word.", "You are out! Bo takes your word."),
        ("{ada:name}'s hero dies, and leaves a sword.", "Your hero dies, and leaves a sword."),
        ("{ada:name} packs {gear:list}, and carries on.", "You pack a rope and oars, and carry on."),
        ("{bo:name} gives {ada:name} keys, and sits.", "Bo gives you keys, and sits."),
        ("{ada:name} has none, so {bo:name} starts and draws.", "You have none, so Bo starts and draws."),
        ("{ada:name}, the last one in, wins.", "You, the last one in, win."),
        ("{ada:name} orders a Drink for {ada:name}.", "You order a Drink for yourself."),
        ("{ada:name} says: “It rains and pours.”", "You say: “It rains and pours.”"),
        ("{all:names} each pay.", "You, Bo and Cy each pay."),
        ("On a 6, {one:names} moves.", "On a 6, you move."),
    ],
)
def test_a_sentence_agrees_with_you(template, said):
    moment = Moment(VIEW, 0, (), "", drivers=[None, "marta", "pip"])
    assert moment.phrase(template, ada=0, bo=1, all=(1, 0, 2), one=(0,), gear=["a rope", "oars"]) == said


@pytest.mark.parametrize("game", ["thief", "knights", "portal", "inn"])
def test_no_line_of_a_whole_game_names_you_or_gives_you_a_wrong_verb(game):
    match, rng = dragonlib.start(game, players=NAMES, seed=2), Random(2)
    while match.prompt:
        match.choose(rng.choice(match.prompt.options).id)
    lines = [told(match._run, event, you=0) for event in match._run.table.events]
    assert any(line.startswith("You ") for line in lines)
    wrong = r"\bAda\b|(^|\. )You (\w*[^s\W]s\b|[^.:“]*, and [a-z]*[^s\W]s\b)"
    assert [line for line in lines if re.search(wrong, line)] == []


@pytest.mark.parametrize(
    ("game", "seed"), [("thief", 1), ("knights", 1), ("inn", 1), *(("portal", seed) for seed in range(4))]
)
def test_no_screen_of_a_whole_game_shows_your_name(game, seed, monkeypatch):
    monkeypatch.setattr(PlayPanel, "painted", lambda panel: None)
    panel = dragonwidgets.play(game, NAMES, seed=seed, **{"thief": {"laps": 3}}.get(game, {}))

    def naming_you():
        return [words for words in re.split("<[^>]*>", panel.html) if re.search(r"\bAda\b", words)]

    while panel.match.prompt:
        assert naming_you() == []
        if panel.session.waiting:
            panel.act("beat")
        else:
            panel.act("option", panel.match.hint().option.id)
    assert naming_you() == []
    panel.act("read")
    assert naming_you() == []


def test_a_duel_is_told_to_the_one_who_is_attacked():
    run = dragonlib.start("portal", NAMES)._run
    blow = Event("B1", "face", {"seats": (1,), "foe": "Ada", "of": "Strength", "ours": 5, "theirs": 7}, None)
    assert told(run, blow, you=0) == "Bo attacks you: Strength 5 against 7."
    assert told(run, blow, you=1) == "You attack Ada: Strength 5 against 7."


def test_only_a_lone_person_is_called_you_and_the_matchs_own_story_keeps_names():
    alone, shared = (dragonwidgets.play("thief", NAMES, seed=4, bots=bots) for bots in (None, {1: None}))
    for panel in (alone, shared):
        panel.act("option", "roll")
    assert "You roll " in alone.html
    assert "You roll" not in shared.html
    assert any(line.startswith("Ada rolls") for line in alone.match.story())


def test_what_is_recent_begins_with_your_last_move():
    panel = dragonwidgets.play("thief", NAMES, seed=4)
    for _ in range(2):
        panel.act("option", "roll")
        panel.act("skip")
        assert [event.facts["seat"] for event in panel.session.moment().recent if event.kind == "roll"] == [
            0,
            1,
            2,
        ]
