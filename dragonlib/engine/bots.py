"""Bots as a user names them: a built-in one's name, or a function of their own."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from .cards import hint
from .errors import ChoiceError, SetupError, quoted
from .game import Bot, Result
from .requests import Ask, Option
from .run import Run

BotLike: TypeAlias = str | Callable[[Any, Ask, Random], Option | str]


def find_bot(given: BotLike, known: Mapping[str, Bot], player: str) -> Bot:
    """The bot that is to play for `player`. If a user's function fails, it does so with a `ChoiceError`."""
    if isinstance(given, str):
        if given not in known:
            raise SetupError(f"There is no bot {quoted(given)}. {hint(given, known)}")
        return known[given]
    if not callable(given):
        raise SetupError(f"{player} must be a function or a built-in bot's name, not {quoted(given)}.")

    def decide(view: Any, prompt: Ask, rng: Random) -> Any:
        try:
            return given(view, prompt, rng)
        except Exception as fault:
            raise ChoiceError(f"It failed with {type(fault).__name__}: {fault}. Mend the bot.") from fault

    return Bot(getattr(given, "__name__", player), decide)


def play_game(run: Run, bots: Sequence[Bot], names: Sequence[str], number: int) -> Result:
    """Play one game of many. If a bot goes wrong, say which, in which game, and at what question."""
    try:
        return run.play_out(bots)
    except ChoiceError as problem:
        assert run.prompt is not None
        asked = f"{names[run.prompt.seat]} was asked {run.prompt.question!r} (topic {run.prompt.topic!r})."
        raise ChoiceError(f"In game {number}, {asked} {problem}") from problem
