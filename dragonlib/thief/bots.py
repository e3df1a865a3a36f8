"""The tavern's regulars, who are our invention. The dice leave them one decision: to stay or to go."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from dragonlib.engine import Ask, Bot, Option

from .rules import JOIN, LEAVE, ROLL, WATCH
from .view import SEATED, View

LOOKS = ("hood", "bun", "cap", "beard", "hat", "tonsure")
"""The faces that can be drawn."""


@dataclass(frozen=True)
class Regular:
    name: str
    habit: str
    wants_in: Callable[[View, int], bool]
    """Whether they would be at the table, given the view and their own net coins."""
    gloat: str
    grumble: str
    look: str

    def decide(self, view: View, prompt: Ask, rng: Random) -> Option:
        wants_in = self.wants_in(view, view.net[prompt.seat])
        if prompt.topic == "bar":
            return JOIN if wants_in else WATCH
        # A regular never breaks up the game by leaving one player alone.
        return ROLL if wants_in or view.places.count(SEATED) <= 2 else LEAVE


REGULARS = {
    "marta": Regular(
        "Marta",
        "stays until closing time",
        lambda view, net: True,
        "That pays for the candles.",
        "Easy come, easy go.",
        "bun",
    ),
    "pip": Regular(
        "Pip",
        "quits when five coins up",
        lambda view, net: net < 5,
        "Don't mind if I do!",
        "I was saving that one.",
        "cap",
    ),
    "grum": Regular(
        "Old Grum",
        "storms off when eight coins down, until the Hoard tempts him",
        lambda view, net: net > -8 or view.hoard >= 12,
        "About time, too.",
        "These dice hate me.",
        "beard",
    ),
    "vesper": Regular(
        "Vesper",
        "plays only for a Hoard of three or more",
        lambda view, net: view.hoard >= 3 or view.lap <= 1,
        "Just as I calculated.",
        "A small investment.",
        "hat",
    ),
    "tobin": Regular(
        "Brother Tobin",
        "slips off to prayers every fifth lap",
        lambda view, net: view.lap % 5 != 0,
        "For the abbey roof.",
        "Call it alms.",
        "tonsure",
    ),
}

BOTS = {key: Bot(f"{regular.name}, who {regular.habit}", regular.decide) for key, regular in REGULARS.items()}
