"""The Dragon and the Thief, a tavern dice game published by Raging Swan Press."""

from .house import HouseRules
from .odds import (
    board_after,
    dragon_haul,
    occupancy,
    roll_value,
    sample_space,
    seat_values,
    thief_haul,
    total_chances,
    wait_for,
)

__all__ = [
    "HouseRules",
    "board_after",
    "dragon_haul",
    "occupancy",
    "roll_value",
    "sample_space",
    "seat_values",
    "thief_haul",
    "total_chances",
    "wait_for",
]
