"""The Dragon Portal, one group's side quest for Talisman and its Dragon expansion."""

from .house import HouseRules
from .odds import attack_odds
from .siege import king_odds
from .simulation import simulate

__all__ = ["HouseRules", "attack_odds", "king_odds", "simulate"]


def __dir__() -> list[str]:
    return __all__
