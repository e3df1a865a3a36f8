"""Who is at the table: heroes, and regulars who are written or drawn from our tables."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from dragonlib.engine import SetupError, listed, quoted
from dragonlib.engine.checks import whole
from dragonlib.engine.text import isolated

from ..bots import LOOKS, REGULARS
from ..house import DEEPEST_PURSE

HERO = "hero"
KINDS = ("local", "rival", "thief", "employer")
NOTES = {"manner": 200, "wish": 200, "knows": 200, "gloat": 40, "grumble": 40}
"""What may be written about a regular, and in how many characters."""


@cache
def read_tables(name: str) -> dict[str, list[Any]]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Character:
    name: str
    role: str = HERO
    purse: int = 20
    habit: str = "marta"
    """The bot that decides when a regular stays or goes."""
    look: str = "hood"
    manner: str = ""
    wish: str = ""
    knows: str = ""
    gloat: str = ""
    grumble: str = ""

    def __post_init__(self) -> None:
        who = isolated(str(self.name))
        whole(f"the purse of {who}", self.purse, 1, DEEPEST_PURSE)
        for field, choices in (("role", (HERO, *KINDS)), ("habit", tuple(REGULARS)), ("look", LOOKS)):
            if (value := getattr(self, field)) not in choices:
                raise SetupError(
                    f"The {field} of {who} must be {listed(choices, 'or')}, not {quoted(value)}."
                )
        for note, longest in NOTES.items():
            if not isinstance(text := getattr(self, note), str) or len(text) > longest:
                raise SetupError(f"{quoted(text)} will not fit {who}: give up to {longest} characters.")

    @property
    def is_hero(self) -> bool:
        return self.role == HERO


def draw_regular(kind: str, taken: Collection[str], rng: Random) -> Character:
    """One from our table of that kind, whose name is not `taken`."""
    free = [entry for entry in read_tables("regulars")[kind] if entry["name"] not in taken]
    if not free:
        raise SetupError(f"Every {kind} of ours is here already. Draw another kind, or write your own.")
    return Character(role=kind, **rng.choice(free))


def with_company(heroes: Collection[Character], rng: Random) -> list[Character]:
    """The heroes, then someone to gossip with, someone to distrust and someone with work to offer."""
    kinds = ("local", rng.choice(("rival", "thief")), "employer")
    return [*heroes, *(draw_regular(kind, [hero.name for hero in heroes], rng) for kind in kinds)]
