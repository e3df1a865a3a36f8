"""Setting a scene and playing a script on it, for the tests of this game."""

from dataclasses import replace

import pytest

from dragonlib.engine import Card, ChoiceError, Performance, Step
from dragonlib.inn import HouseRules
from dragonlib.inn.examples.stage import IM_IN, ORDER, Scene, staged
from dragonlib.inn.game import GAME

__all__ = ["IM_IN", "ORDER", "START", "Card", "Scene"]

START = "play:gambling-im-in"


def stage(scene, *script, **house):
    """The run after `script`. Seats that can only pass have passed, and chance left out is seeded."""
    example = staged("test", "Test", "", scene, Step("", *script), **house)
    return Performance(replace(GAME, examples=[example]), example).run


def shown(example_id):
    """The run at the end of one of the game's own examples."""
    return Performance(GAME, GAME.example(example_id)).run


def stat(run, name):
    return [getattr(player, name) for player in run.table.players]


def offered(run):
    return run.prompt.seat, [option.id for option in run.prompt.options]


def kinds(run):
    return [event.kind for event in run.table.events]


def refused(run, choice):
    with pytest.raises(ChoiceError) as refusal:
        run.choose(choice)
    return str(refusal.value)


def chasers(*measures):
    """House rules with ten more Chasers of each (Alcohol, Fortitude)."""
    card = '[[card]]\nname = "Own {}"\ntype = "drink"\nalcohol = {}\nfortitude = {}\n'
    cards = (card.format(n, *measure) + "chaser = true\ncopies = 10\n" for n, measure in enumerate(measures))
    return HouseRules(cards="".join(cards))
