"""Short games, scripted from a scene."""

from dataclasses import replace

from dragonlib.engine import Example, Performance, Step
from dragonlib.engine.setup import NAMES
from dragonlib.portal.cards import names
from dragonlib.portal.game import GAME


def shown(example_id, steps=None):
    """The run of a built-in example, after so many of its steps."""
    example = GAME.example(example_id)
    return Performance(GAME, replace(example, steps=example.steps[:steps])).run


def played(heroes, scene, *script, **house):
    steps = (Step("", *script),)
    example = Example("test", "", (), NAMES[: len(heroes)], steps, house | {"heroes": heroes}, scene)
    return Performance(replace(GAME, examples=(example,)), example).run


def ids(run):
    return [option.id for option in run.prompt.options]


def lives(run):
    return [hero.life for hero in run.table.heroes]


def on_ring(run, space):
    return names(run.table.ring[space])


def facts(run, kind):
    return [event.facts for event in run.table.events if event.kind == kind]
