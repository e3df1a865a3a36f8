"""The labs of "How much mayhem?" agree with the exact odds."""

from collections import Counter
from itertools import takewhile
from random import Random
from types import SimpleNamespace

import pytest

from dragonlib.engine import Estimate, Run, Setup
from dragonlib.inn import HouseRules, odds
from dragonlib.inn.game import GAME
from dragonlib.inn.simulation import event_turns, pour
from dragonwidgets.lessons.mayhem.labs import CheckLab, DrinkLab, EventLab
from dragonwidgets.teaching import Prediction
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson

lesson = SimpleNamespace(**run_lesson(OURS / "lessons/mayhem.ipynb"))


def words(panel):
    return panel.html.striptags()


def test_the_labs_trials_and_the_rules_agree_with_the_exact_odds():
    rng, trials = Random(1), 4000
    strengths = Counter(sum(card.alcohol for card in pour(lesson.DRINKS, rng)) for _ in range(trials))
    turns = Counter(
        turn for _ in range(trials) for turn in takewhile((9).__ge__, event_turns(lesson.GM, 2, rng))
    )
    for amount, chance in lesson.STRENGTH.items():
        assert strengths[amount] / trials == pytest.approx(chance, abs=0.02)
    for turn in range(1, 10):
        assert turns[turn] / trials == pytest.approx(odds.event_chance(lesson.GM, 2, turn), abs=0.02)

    fired = 0
    for seed in range(100):
        run = Run(Setup.checked(GAME, 2, {}, seed)).settle()
        while run.table.turns <= 5:
            run.choose(run.prompt.options[0])
        told = [event.kind for event in run.table.events if event.kind in ("turn", "event")]
        fired += told[-2] == "event"
    share = Estimate.of_share(fired, 100)
    assert share.low <= odds.events_on_turn(5, HouseRules())[1] <= share.high


def test_the_lessons_deck_has_as_many_actions_as_brunnas():
    assert odds.action_shares(1, HouseRules(characters="brunna")) == [lesson.SHARE]


def test_the_labs_report_what_was_drawn():
    events, drinks, check = (
        EventLab(lesson.TABLES, seed=1),
        DrinkLab(lesson.DRINKS, lesson.STRENGTH, seed=1),
        CheckLab(15),
    )
    events.act("set", decks="3", theory="on")
    events.act("run", "100")
    assert f"{events.tally.total():,} Events in 3,000 turns" in words(events)
    assert events.tally[2] == 100
    drinks.act("run", "1000")
    assert f"1,000 Drinks, with {sum(drinks.tally.elements()) / 1000:.2f} Alcohol" in words(drinks)
    check.act("set", actions="20")
    assert check.chances()[:3] == [3 / 4, 7 / 8, 11 / 16]


def test_quiet_turns_are_those_on_which_no_deck_strikes():
    events = EventLab(lesson.TABLES, seed=1)
    events.act("set", decks="3")
    events.act("run", "1000")
    exact = sum(odds.events_on_turn(turn, lesson.TABLES[3])[0] for turn in range(1, 31)) / 30
    assert events.quiet / 30_000 == pytest.approx(float(exact), abs=0.01)
    assert f"{events.quiet / 30_000:.0%} of the turns were quiet" in words(events)


def test_each_locked_guess_comes_back_in_its_lab(posted):
    guesses = Prediction(*lesson.LESSON.predictions)
    labs = [
        EventLab(lesson.TABLES, guesses=guesses),
        DrinkLab(lesson.DRINKS, lesson.STRENGTH, guesses=guesses),
        CheckLab(15, guesses=guesses),
    ]
    guesses.act("lock", quiet="20", strongest="3", fourth="easier")
    assert "strongest Drink must be a whole number from 4" in guesses.problem
    guesses.act("lock", quiet="20", strongest="9")
    assert "fourth player" in guesses.problem
    assert not any("Your prediction" in words(lab) for lab in labs)
    guesses.act("lock", quiet=" 20% ", strongest="9", fourth="easier")
    for lab, guess in zip(labs, ("20% of turns", "reach 9 Alcohol", "passing easier"), strict=True):
        assert posted[lab][-1]["html"] == lab.html
        assert guess in words(lab)
