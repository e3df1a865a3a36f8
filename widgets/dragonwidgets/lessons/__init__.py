"""The lesson kit, and the course on the tavern game. docs/lessons.md shows how to write a lesson."""

from .figures import decimal, exactly, fraction, percent
from .model import (
    Blank,
    Chance,
    Choice,
    Code,
    Grid,
    Lesson,
    Lure,
    Mistake,
    Number,
    Sketch,
    Slip,
    Stage,
    Written,
)

__all__ = [
    "Blank",
    "Chance",
    "Choice",
    "Code",
    "Grid",
    "Lesson",
    "Lure",
    "Mistake",
    "Number",
    "Sketch",
    "Slip",
    "Stage",
    "Written",
    "decimal",
    "exactly",
    "fraction",
    "percent",
]
