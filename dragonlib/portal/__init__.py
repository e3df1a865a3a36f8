"""The Dragon Portal, one group's side quest for Talisman and its Dragon expansion."""

from .comparison import compare
from .house import HouseRules
from .odds import attack_odds
from .siege import king_odds
from .simulation import simulate
from .variants import built_in_cards

__all__ = ["HouseRules", "attack_odds", "built_in_cards", "compare", "king_odds", "simulate"]


def __dir__() -> list[str]:
    return __all__
