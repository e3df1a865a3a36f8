"""I Would Fight the Dragon, a bluffing game for knights who would rather not."""

from .odds import chance_false, pack_odds
from .rivals import weakness
from .simulation import tournament

__all__ = ["chance_false", "pack_odds", "tournament", "weakness"]


def __dir__() -> list[str]:
    return __all__
