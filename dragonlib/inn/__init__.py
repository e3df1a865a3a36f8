"""The Red Dragon Inn with the Adventure Is Nigh! Extras Pack, both published by SlugFest Games."""

from .house import HouseRules
from .odds import drink_strength, event_rate, skill_check

__all__ = ["HouseRules", "drink_strength", "event_rate", "skill_check"]


def __dir__() -> list[str]:
    return __all__
