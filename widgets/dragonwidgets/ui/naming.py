"""The name under which a panel's work is kept: the same after a reload, and when its cell is run again."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from zlib import crc32

from .offstage import is_offstage

CellRun = tuple[str, str] | None
_NAMED: ContextVar[dict[str, list[CellRun]]] = ContextVar("named", default=defaultdict(list))  # noqa: B039
"""A kernel serves one page. For each name on it, the run of a cell that made each panel of that name."""


@contextmanager
def on_page(named: dict[str, list[CellRun]]) -> Iterator[None]:
    """For a process that holds several pages. Each has a `defaultdict(list)` of its own."""
    before = _NAMED.set(named)
    try:
        yield
    finally:
        _NAMED.reset(before)


def running_cell() -> CellRun:
    """The ids of the cell that JupyterLab is running, and of this run of it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules and not is_offstage() else None
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return cell and (cell, request["header"]["msg_id"])


def _label(argument: object) -> str:
    return str(getattr(argument, "key", None) or getattr(argument, "__name__", type(argument).__name__))


def name_of(kind: type, arguments: Sequence[object], keywords: Mapping[str, object]) -> str:
    """Other arguments make another panel, to which the earlier one's actions would not apply."""
    try:
        given = json.dumps([arguments, keywords], default=_label, skipkeys=True)
    except ValueError:  # a list that holds itself
        given = ""
    return f"{kind.__name__} {crc32(given.encode()):x}"


def take_place(name: str) -> tuple[int, bool]:
    """Which of the page's panels of this name a new one is, and whether it takes the place of an earlier."""
    runs, now = [] if is_offstage() else _NAMED.get()[name], running_cell()
    for place, run in enumerate(runs):
        if run and now and run[0] == now[0] and run != now:
            runs[place] = now
            return place, True
    runs.append(now)
    return len(runs) - 1, False
