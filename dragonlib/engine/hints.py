"""What a bot would do in a player's place, and why, from that player's view alone."""

from dataclasses import dataclass
from random import Random

from .bots import find_bot
from .errors import ChoiceError, SetupError, quoted
from .requests import Option
from .run import DIE, Run


@dataclass(frozen=True)
class Hint:
    """An option of the prompt, and one sentence of why."""

    option: Option
    reason: str

    def __str__(self) -> str:
        return f"{self.option.label}: {self.reason}"


def why_no_hint(run: Run) -> str:
    """Why there is nothing to advise on just now, if that is so."""
    if run.prompt is None:
        return "The game is over, so there is no move to hint at. Undo, or start a new one."
    if refusal := run.game.adviser.refusal(run.setup.house):
        return refusal
    if run.prompt.topic == DIE:
        return "A real die is no choice, so there is no hint. Roll it, and enter what it shows."
    return ""


def give_hint(run: Run, bot: str | None = None) -> Hint:
    """Advice for the seat that is asked. With no `bot`, the game's best gives it."""
    adviser, prompt = run.game.adviser, run.prompt
    if not isinstance(bot, str | None):
        raise SetupError(f"A hint takes a built-in bot's name, such as {adviser.best!r}, not {quoted(bot)}.")
    name = adviser.best if bot is None else bot
    decide = find_bot(name, run.game.bots, "The adviser").decide
    if refusal := why_no_hint(run):
        raise ChoiceError(refusal)
    assert prompt is not None
    if len(prompt.options) == 1:
        return Hint(prompt.options[0], "You have no other choice.")
    view = run.table.view(prompt.seat)
    if name == adviser.best and adviser.favourite:
        option = adviser.favourite(view, prompt)
    else:  # not seeded from the match, whose seed knows the hidden cards
        option = decide(view, prompt, Random(f"hint {len(run.seen(prompt.seat))}"))
    return Hint(option, adviser.explain(view, prompt, option))
