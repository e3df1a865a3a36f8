"""Results that show themselves as a notebook cell's last line. They say what to show, and draw nothing."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple


def renderer() -> Any:
    """The one place where the library names what is above it. It is imported at the first display."""
    return import_module("dragonwidgets.display")


class Summary(NamedTuple):
    """A small table of plain text. Each row's first cell is its heading."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


class Summarised:
    """A result that a notebook shows as a small table."""

    def _summary(self) -> Summary:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return str(renderer().summary_html(self._summary()))
