"""A lesson's spine, the cells for Lab, run in this process with its figures kept and not drawn."""

import re
from contextlib import redirect_stdout
from io import StringIO
from itertools import product
from unittest.mock import patch

import matplotlib.pyplot as plt

from dragonwidgets.teaching import figures
from dragonwidgets.teaching.loader import run_lesson
from tests.widgets.cells import code_cells
from tools.notebooks import NOTEBOOKS


def is_lab(cell):
    return "lab" in cell.metadata.get("tags", ())


def lab_sources(key):
    return [cell.source for cell in code_cells(f"lessons/{key}.ipynb") if is_lab(cell)]


class Spine:
    """`changes` maps text in a cell to what the reader types in its place.

    Its names become attributes, as do those that the lesson's other cells define.
    """

    def __init__(self, key, changes=None):
        code = "\n".join(lab_sources(key))
        for old, new in (changes or {}).items():
            assert code.count(old) == 1, old
            code = code.replace(old, new)
        self.drawn, self.names = [], run_lesson(NOTEBOOKS / f"lessons/{key}.ipynb")
        with (
            patch.object(figures, "show", self._keep),
            plt.rc_context(),
            redirect_stdout(StringIO()) as printed,
        ):
            plt.switch_backend("agg")
            exec(code, self.names)
        self.checks = re.findall(r"simulated (-?[\d.]+) +exact (-?[\d.]+)", printed.getvalue())

    def _keep(self, figure, alt):
        self.drawn.append(figure)
        plt.close(figure)

    def __getattr__(self, name):
        return self.names[name]

    @property
    def sliders(self):
        """The functions that `interact` calls."""
        return [value for value in self.names.values() if "widget" in getattr(value, "__dict__", ())]

    def axes(self, title):
        """Of the latest figure whose title has these words."""
        every = (figure.axes[0] for figure in reversed(self.drawn))
        return next(
            ax for ax in every if title in ax.get_title("left") + ax.get_title() + ax.figure.get_suptitle()
        )


def ends(control):
    """The two settings of a stock control that lie furthest apart."""
    if hasattr(control, "min"):
        return control.min, control.max
    return (
        ((), control.options)
        if isinstance(control.value, tuple)
        else (control.options[0], control.options[-1])
    )


def corners(slider):
    """Every way to set all of an interact's controls to an end, as keyword arguments."""
    controls = slider.widget.kwargs_widgets
    names = [control.description for control in controls]
    return [dict(zip(names, values, strict=True)) for values in product(*map(ends, controls))]
