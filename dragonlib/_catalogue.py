"""The games on offer. Each is imported when it is first asked for."""

from importlib import import_module

from .engine import Game, SetupError, quoted
from .engine.cards import hint

GAMES = ("thief", "knights", "portal", "inn")


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise SetupError(f"There is no game {quoted(key)}. {hint(key, GAMES)}")
    game: Game = import_module(f"dragonlib.{key}.game").GAME
    return game
