"""The lesson kit, and the course on the tavern game. docs/lessons.md shows how to write a lesson."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dragonlib.engine.formats import decimal, exactly, fraction, percent

from .fields import ChoiceField, NumberField, PercentField, PredictionForm, SketchField
from .lesson import Code, Experiment, Lesson, Stage
from .loader import load_lesson
from .marking import mark
from .tasks import (
    Blank,
    Branch,
    Chance,
    Choice,
    Distractor,
    Grid,
    Mistake,
    Number,
    Sketch,
    Tree,
    Venn,
    Written,
    WrongNumber,
)

if TYPE_CHECKING:
    from dragonwidgets.ui.chance_charts import histogram, interval_chart, path_chart
    from dragonwidgets.ui.charts import Series, bar_chart, heat_map, line_chart
    from dragonwidgets.ui.controls import button, form, slider, table
    from dragonwidgets.ui.markup import tag
    from dragonwidgets.ui.panel import Action
    from dragonwidgets.ui.trees import tree_diagram

    from .diagrams import People, frequency_tree, people_grid, venn_diagram
    from .dice import two_dice
    from .figures import STYLE as STYLE
    from .figures import show as show
    from .guide import Guide, at_a_glance
    from .homework import Case as Case
    from .homework import Exercise as Exercise
    from .homework import Homework as Homework
    from .homework import WrongResult as WrongResult
    from .homework import agrees as agrees
    from .lab import (
        Lab,
        RollingLab,
        batch_buttons,
        fieldset,
        lab_box,
        radios,
        row,
        spoken_note,
        stat_card,
        toggles,
    )
    from .marks import Marks
    from .pack import pack_pdf
    from .prediction import GuessLab, Prediction
    from .printer import PrintPack
    from .prose import reveal, say
    from .quiz import ExitTicket, Quiz
    from .repeat import Repeat

# Figures and homework are left out, since `import *` must work on the site, which has no numpy.
__all__ = [
    "Action",
    "Blank",
    "Branch",
    "Chance",
    "Choice",
    "ChoiceField",
    "Code",
    "Distractor",
    "ExitTicket",
    "Experiment",
    "Grid",
    "GuessLab",
    "Guide",
    "Lab",
    "Lesson",
    "Marks",
    "Mistake",
    "Number",
    "NumberField",
    "People",
    "PercentField",
    "Prediction",
    "PredictionForm",
    "PrintPack",
    "Quiz",
    "Repeat",
    "RollingLab",
    "Series",
    "Sketch",
    "SketchField",
    "Stage",
    "Tree",
    "Venn",
    "Written",
    "WrongNumber",
    "at_a_glance",
    "bar_chart",
    "batch_buttons",
    "button",
    "decimal",
    "exactly",
    "fieldset",
    "form",
    "fraction",
    "frequency_tree",
    "heat_map",
    "histogram",
    "interval_chart",
    "lab_box",
    "line_chart",
    "load_lesson",
    "mark",
    "pack_pdf",
    "path_chart",
    "people_grid",
    "percent",
    "radios",
    "reveal",
    "row",
    "say",
    "slider",
    "spoken_note",
    "stat_card",
    "table",
    "tag",
    "toggles",
    "tree_diagram",
    "two_dice",
    "venn_diagram",
]

_ON_FIRST_USE = {
    name: module
    for module, names in {
        "..ui.chance_charts": "histogram interval_chart path_chart",
        "..ui.charts": "Series bar_chart heat_map line_chart",
        "..ui.controls": "button form slider table",
        "..ui.markup": "tag",
        "..ui.panel": "Action",
        "..ui.trees": "tree_diagram",
        ".diagrams": "People frequency_tree people_grid venn_diagram",
        ".dice": "two_dice",
        ".figures": "STYLE show",
        ".guide": "Guide at_a_glance",
        ".homework": "Case Exercise Homework WrongResult agrees",
        ".lab": "Lab RollingLab batch_buttons fieldset lab_box radios row spoken_note stat_card toggles",
        ".marks": "Marks",
        ".pack": "pack_pdf",
        ".prediction": "GuessLab Prediction",
        ".printer": "PrintPack",
        ".prose": "reveal say",
        ".quiz": "ExitTicket Quiz",
        ".repeat": "Repeat",
    }.items()
    for name in names.split()
}


def __getattr__(name: str) -> Any:
    """Import a name on first use, so that nobody waits for ipywidgets, numpy or matplotlib without need."""
    if name in _ON_FIRST_USE:
        return getattr(import_module(_ON_FIRST_USE[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*__all__, *_ON_FIRST_USE})
