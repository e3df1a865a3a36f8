"""Runs pages at the build, to picture them. It is a process of its own, with only the site's libraries.

It is given a file of JSON, which `notebooks.py` writes, and puts in its place what each page shows.
"""

import ast
import io
import json
import sys
from collections.abc import Collection, Iterator
from contextlib import redirect_stdout
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from dragonlib import DragonError
from dragonlib.engine.setup import fixed_seed

NOT_IN_PYODIDE = ("curses", "dbm", "multiprocessing", "tkinter", "turtle", "venv", "wsgiref", "xmlrpc")


class OnlyThese:
    """Refuses to import from any other distribution that this computer has."""

    def __init__(self, distributions: Collection[str]) -> None:
        self.lacking = {
            module
            for module, holders in packages_distributions().items()
            if not any(holder.lower().replace("-", "_") in distributions for holder in holders)
        }

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self.lacking:
            raise ModuleNotFoundError(f"The site lacks {name}.", name=name)


def _imported(node: ast.AST) -> Iterator[str]:
    """Every library that this code may import, in a function too, unless it is ready to do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0]
    handlers = node.handlers if isinstance(node, ast.Try) else []
    if not any(word in ast.dump(one) for one in handlers for word in ("ImportError", "ModuleNotFoundError")):
        for child in ast.iter_child_nodes(node):
            yield from _imported(child)


def _pictured(value: Any) -> dict[str, Any]:
    from dragonwidgets.playing.panel import PlayPanel
    from dragonwidgets.ui.widget import PanelWidget

    if isinstance(value, PanelWidget):
        panel: Any = value
        return {
            "still": panel.still_html(),
            "drawing": str(panel.html),
            "styles": [*map(str, panel.styles)],
            "game": value.game.key if isinstance(value, PlayPanel) else "",
        }
    for kind in ("markdown", "html"):
        if text := getattr(value, f"_repr_{kind}_", lambda: None)():
            return {kind: text}
    return {"text": repr(value)}


def _outputs(source: str, names: dict[str, Any]) -> list[dict[str, Any]]:
    from .runner import run_cell

    shown: list[object] = []
    with redirect_stdout(io.StringIO()) as printed:
        run_cell(source, names, shown.append)
    return [{"text": text} for text in [printed.getvalue()] if text] + [*map(_pictured, shown)]


def _cause(fault: BaseException) -> str:
    if isinstance(fault, ModuleNotFoundError):
        return f"It needs the library {fault.name}, which the site lacks. Move that to a cell tagged `lab`."
    if isinstance(fault, FileNotFoundError):
        return f"{fault}. A file goes to the site if it is in the course, and a cell has its name in quotes."
    return str(fault) if isinstance(fault, DragonError) else f"{type(fault).__name__}: {fault}"


def _picture(page: dict[str, Any]) -> dict[str, Any]:
    """The `outputs` of each cell, or else the `fault` and where it is."""
    from dragonwidgets.teaching.loader import parse_cell

    from .runner import enter

    enter(Path(page["course"]), page["folder"])
    own = {module.stem for module in Path(page["course"]).rglob("*.py")}
    names: dict[str, Any] = {}
    place, outputs = "", []
    try:
        for place, source in page["checked"]:  # noqa: B007
            for library in _imported(parse_cell(source)):
                if library not in own and (library in NOT_IN_PYODIDE or not find_spec(library)):
                    raise ModuleNotFoundError(name=library)
        with fixed_seed(page["seed"]):
            for place, source in page["cells"]:  # noqa: B007
                outputs.append(_outputs(source, names))
    except (Exception, SystemExit) as fault:
        return {"fault": f"{place}. {_cause(fault)}"}
    return {"outputs": outputs}


if __name__ == "__main__":
    file = Path(sys.argv[1])
    job = json.loads(file.read_bytes())
    # That is why the panels are imported only now: they must find no anywidget, as in the browser.
    sys.meta_path.insert(0, OnlyThese(job["distributions"]))
    file.write_text(json.dumps([*map(_picture, job["pages"])]), encoding="utf-8")
