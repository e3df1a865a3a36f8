"""The rules and mathematics of Dragon Tavern's four games. docs/api.md lists what is offered."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ._catalogue import GAMES as _GAMES
from ._match import Match, load, start
from ._play_out import play_out
from .engine import DragonError
from .engine.distributions import Distribution, die
from .engine.trees import tree
from .engine.trials import exact, repeat

if TYPE_CHECKING:
    from . import inn, knights, portal, thief
    from .classroom.reader import read_tally

__all__ = [
    "Distribution",
    "DragonError",
    "Match",
    "die",
    "exact",
    "inn",
    "knights",
    "load",
    "play_out",
    "portal",
    "read_tally",
    "repeat",
    "start",
    "thief",
    "tree",
]


def __getattr__(name: str) -> Any:
    """Import the rest on first use, so that a page loads only the game that it plays."""
    if name in _GAMES:
        return import_module(f"dragonlib.{name}")
    if name == "read_tally":
        return import_module("dragonlib.classroom.reader").read_tally
    raise AttributeError(f"module 'dragonlib' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
