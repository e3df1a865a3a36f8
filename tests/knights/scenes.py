"""Arranged tables for the tests. Each knight is "hand | face-up pieces"."""

from dataclasses import replace

from dragonlib.engine import Example, Run, Setup
from dragonlib.knights.examples import dealt
from dragonlib.knights.game import GAME

ADA, BO, CY = "Horse Weapon Shield Helmet", "Horse Weapon Shield Armor", "Horse Shield Helmet Armor"


def table_of(*knights, **house):
    names = ("Ada", "Bo", "Cy", "Di", "Eli")[: len(knights)]
    game = replace(GAME, examples=[Example("scene", "", (), names, (), scene=dealt(*knights))])
    return Run(Setup.checked(game, names, house, seed=1, scene="scene")).settle()


def after(run, *choices):
    for choice in choices:
        run.choose(choice)
    return run


def ids(run):
    return [option.id for option in run.prompt.options]
