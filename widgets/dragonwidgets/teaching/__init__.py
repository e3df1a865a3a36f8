"""The lesson kit, and the course on the tavern game. docs/lessons.md shows how to write a lesson."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dragonlib.engine.formats import decimal, exactly, fraction, percent

from .lesson import (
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
from .pack import pack_pdf

if TYPE_CHECKING:
    from .guide import Guide, at_a_glance
    from .printer import PrintPack
    from .prose import reveal, say
    from .quiz import ExitTicket, Quiz

__all__ = [
    "Blank",
    "Chance",
    "Choice",
    "Code",
    "ExitTicket",
    "Grid",
    "Guide",
    "Lesson",
    "Lure",
    "Mistake",
    "Number",
    "PrintPack",
    "Quiz",
    "Sketch",
    "Slip",
    "Stage",
    "Written",
    "at_a_glance",
    "decimal",
    "exactly",
    "fraction",
    "pack_pdf",
    "percent",
    "reveal",
    "say",
]

_PANELS = {
    "ExitTicket": "quiz",
    "Guide": "guide",
    "PrintPack": "printer",
    "Quiz": "quiz",
    "at_a_glance": "guide",
    "reveal": "prose",
    "say": "prose",
}


def __getattr__(name: str) -> Any:
    """Import panels on first use, so that the class server reads a lesson without ipywidgets."""
    if name in _PANELS:
        return getattr(import_module(f"{__name__}.{_PANELS[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
