"""The lesson kit, and the course on the tavern game. docs/lessons.md shows how to write a lesson."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dragonlib.engine.formats import decimal, exactly, fraction, percent

from .fields import ChoiceField, NumberField, PercentField, PredictionForm, SketchField
from .lesson import Code, Experiment, Lesson, Stage
from .loader import load_lesson
from .marking import mark
from .pack import pack_pdf
from .tasks import Blank, Chance, Choice, Distractor, Grid, Mistake, Number, Sketch, Written, WrongNumber

if TYPE_CHECKING:
    from .guide import Guide, at_a_glance
    from .marks import Marks
    from .prediction import Prediction
    from .printer import PrintPack
    from .prose import reveal, say
    from .quiz import ExitTicket, Quiz

__all__ = [
    "Blank",
    "Chance",
    "Choice",
    "ChoiceField",
    "Code",
    "Distractor",
    "ExitTicket",
    "Experiment",
    "Grid",
    "Guide",
    "Lesson",
    "Marks",
    "Mistake",
    "Number",
    "NumberField",
    "PercentField",
    "Prediction",
    "PredictionForm",
    "PrintPack",
    "Quiz",
    "Sketch",
    "SketchField",
    "Stage",
    "Written",
    "WrongNumber",
    "at_a_glance",
    "decimal",
    "exactly",
    "fraction",
    "load_lesson",
    "mark",
    "pack_pdf",
    "percent",
    "reveal",
    "say",
]

_PANELS = {
    "ExitTicket": "quiz",
    "Guide": "guide",
    "Marks": "marks",
    "Prediction": "prediction",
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
