"""The Dragon and the Thief, a tavern dice game published by Raging Swan Press."""

from .house import HouseRules

__all__ = ["HouseRules"]
