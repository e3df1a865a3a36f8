"""The Dragon and the Thief, a tavern dice game published by Raging Swan Press."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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

if TYPE_CHECKING:
    from .simulation import simulate

__all__ = [
    "HouseRules",
    "board_after",
    "dragon_haul",
    "occupancy",
    "roll_value",
    "sample_space",
    "seat_values",
    "simulate",
    "thief_haul",
    "total_chances",
    "wait_for",
]


def __getattr__(name: str) -> Any:
    """Import numpy only for a simulation, so that a play page opens sooner."""
    if name == "simulate":
        return import_module(f"{__name__}.simulation").simulate
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
