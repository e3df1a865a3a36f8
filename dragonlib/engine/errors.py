"""A user's mistakes. Each message names the cause and the cure."""

from .text import JOINERS, isolated


class DragonError(ValueError):
    """Something that was asked for cannot be done. Nothing has changed."""


class SetupError(DragonError):
    """The game, the players or a house rule will not do."""


class ChoiceError(DragonError):
    """An answer that the rules do not allow now."""


class SaveError(DragonError):
    """A saved game that cannot be read or written."""


class CardError(DragonError):
    """A mistake in a file of cards."""


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short if it is long."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an enormous integer, or a bottomless list
        return "that value"
    for joiner in JOINERS:
        text = text.replace(ascii(joiner)[1:-1], joiner)
    return isolated(text if len(text) <= 60 else text[:59] + "…")
