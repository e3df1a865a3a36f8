"""Who plays what, under which house rules: all that is fixed before the first answer."""

import secrets
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

from .checks import is_whole
from .errors import SetupError, quoted
from .game import Game
from .house import HouseRules
from .recording import recorded
from .text import isolated

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lev")
LONGEST_NAME = 24
MAX_SEED = 2**128
_FIXED_SEED: ContextVar[int | None] = ContextVar("fixed_seed", default=None)


def fresh_seed() -> int:
    """A seed short enough to read out, from the system, so that no two kernels share a sequence."""
    seed = _FIXED_SEED.get()
    return recorded(lambda: secrets.randbelow(10**9) if seed is None else seed)


@contextmanager
def fixed_seed(seed: int | None) -> Iterator[None]:
    """Meanwhile `fresh_seed` gives this, as when a link names the seed for all of a lesson's labs."""
    before = _FIXED_SEED.set(seed)
    try:
        yield
    finally:
        _FIXED_SEED.reset(before)


def _name(name: object) -> str:
    if not isinstance(name, str):
        raise SetupError(f"A player's name must be text, not {quoted(name)}.")
    tidy = " ".join(name.split())
    if not 1 <= len(tidy) <= LONGEST_NAME:
        raise SetupError(f"The name {quoted(name)} will not fit: give 1 to {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise SetupError(f"The name {quoted(name)} holds a character that cannot be shown. Take it out.")
    return tidy


def _names(game: Game, players: Any) -> tuple[str, ...]:
    if isinstance(players, Iterable) and not isinstance(players, str | bytes):
        given = list(islice(players, 1000))
        count = len(given)
    elif hasattr(players, "__index__") and not isinstance(players, bool):
        count = int(players)
        given = list(NAMES[:count])
    else:
        raise SetupError(f"Give the players as a number or a list of names, not {quoted(players)}.")
    if count not in game.seats:
        raise SetupError(f"{game.title} seats {game.seats[0]} to {game.seats[-1]}, not {quoted(count)}.")
    names = tuple(map(_name, given))
    for name in names:
        if names.count(name) > 1:
            raise SetupError(f"Two players are called {isolated(name)}. Give each a name of their own.")
    return names


def _seed(seed: Any) -> int:
    if seed is None:
        return fresh_seed()
    if not is_whole(seed, 0, MAX_SEED - 1):
        raise SetupError(f"A seed is a whole number from 0 up, of 38 digits at most, not {quoted(seed)}.")
    return int(seed)


@dataclass(frozen=True)
class Setup:
    game: Game
    names: tuple[str, ...]
    house: HouseRules
    seed: int
    real_dice: bool = False
    scene: str | None = None
    """The example whose scene the match starts from."""

    @property
    def shown(self) -> tuple[str, ...]:
        """The names as they go into a sentence. `names` are as typed, for forms and saves."""
        return tuple(map(isolated, self.names))

    @classmethod
    def checked(
        cls,
        game: Game,
        players: object = None,
        house: Mapping[str, Any] | None = None,
        seed: object = None,
        real_dice: object = False,
        scene: str | None = None,
        begun: bool = False,
    ) -> Self:
        """A set-up from a user's values, or a `SetupError` that says what is wrong with them."""
        if not isinstance(real_dice, bool):
            raise SetupError(f"real_dice must be True or False, not {quoted(real_dice)}.")
        names = _names(game, game.usual_seats if players is None else players)
        if scene is not None and len(game.example(scene).players) != len(names):
            raise SetupError("A game that began as an example keeps that example's number of seats.")
        rules = game.house_rules.of(house or {})
        return cls(game, names, rules if begun else rules.respelt(), _seed(seed), real_dice, scene)
