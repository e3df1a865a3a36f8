"""Exact answers about the tavern game, as fractions. docs/mathematics.md gives the methods."""

from .board import all_held, board_after, dragon_haul, occupancy, square_chain, thief_haul, thief_hauls
from .dice import Wait, action_chances, sample_space, total_chances, wait_for
from .values import roll_gains, roll_value, seat_values, turn_values

__all__ = [
    "Wait",
    "action_chances",
    "all_held",
    "board_after",
    "dragon_haul",
    "occupancy",
    "roll_gains",
    "roll_value",
    "sample_space",
    "seat_values",
    "square_chain",
    "thief_haul",
    "thief_hauls",
    "total_chances",
    "turn_values",
    "wait_for",
]
