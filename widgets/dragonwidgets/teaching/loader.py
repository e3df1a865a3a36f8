"""Reading a lesson from its notebook, with no kernel and no server."""

import ast
import io
import json
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import FrameType
from typing import Any

from dragonlib.engine import DragonError, listed, quoted
from dragonlib.engine.files import MIB, PathLike, read_bytes
from dragonlib.engine.language import ENGLISH, speaking
from dragonwidgets.ui.offstage import offstage

from .lesson import FIELDS, Code, Lesson

LARGEST_NOTEBOOK = 50 * MIB
LONGEST_LOAD = 20
"""In seconds of work, so that one endless loop cannot hold up a whole course."""
_COVER = {name for name, kind in FIELDS.items() if kind in (str, bool)} | {"paths", "assumes"}
_LINE_MAGIC = re.compile(r"^([ \t]*)(?:%(?!%)|!).*", re.MULTILINE)


class LessonError(DragonError):
    """A notebook that gives no lesson. The message names the notebook, the cell and the cause."""


def read_notebook(path: Path) -> dict[str, Any]:
    """A notebook's metadata and cells. Each cell has its type, its metadata, and its source in one string."""
    content = read_bytes(path, LARGEST_NOTEBOOK, LessonError)
    try:
        stored = json.loads(content)
        cells = [
            cell
            | {"cell_type": str(cell["cell_type"]), "source": "".join(cell["source"])}
            | {"metadata": dict(cell.get("metadata", {}))}
            for cell in stored["cells"]
        ]
        return {"cells": cells, "metadata": dict(stored.get("metadata", {}))}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise LessonError(f"{path.name} is not a notebook, or is damaged. Open it in JupyterLab.") from None


def _code_cells(path: Path) -> list[tuple[int, str]]:
    """The source of all but the `lab` cells, each with its place in the notebook."""
    return [
        (number, cell["source"])
        for number, cell in enumerate(read_notebook(path)["cells"], 1)
        if cell["cell_type"] == "code" and "lab" not in cell["metadata"].get("tags", ())
    ]


def parse_cell(source: str, name: str = "<cell>") -> ast.Module:
    """A cell's code, less such lines as `%matplotlib inline`, which need a kernel and define nothing."""
    try:
        return ast.parse(source, name)
    except SyntaxError:
        return ast.parse(_LINE_MAGIC.sub(r"\1pass", source), name)


@contextmanager
def _as_in_its_kernel(path: Path) -> Iterator[None]:
    """In the notebook's own folder, showing nothing, and for a limited time."""
    deadline, tracer = time.process_time() + LONGEST_LOAD, sys.gettrace()

    def watch(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != str(path):
            return None
        if time.process_time() > deadline:
            raise DragonError(f"It has run for {LONGEST_LOAD} seconds. Tag a slow cell `lab`.")
        return watch

    with ExitStack() as stack:
        # Or plt.show() would open a window, and wait. A kernel that inherited this would show no figures.
        if "MPLBACKEND" not in os.environ:
            os.environ["MPLBACKEND"] = "agg"
            stack.callback(os.environ.pop, "MPLBACKEND", None)
        for manager in (offstage(), speaking(ENGLISH), chdir(path.parent), redirect_stdout(io.StringIO())):
            stack.enter_context(manager)
        if "IPython" in sys.modules:
            from IPython.utils.capture import capture_output

            stack.enter_context(capture_output(stdout=False, stderr=False))
        sys.path.insert(0, str(path.parent))
        stack.callback(sys.path.remove, str(path.parent))
        stack.callback(sys.settrace, tracer)
        sys.settrace(watch)
        yield


def _no_input(*_: object) -> str:
    raise DragonError("Nobody is there to answer input(). Tag the cell `lab`.")


def run_lesson(path: PathLike) -> dict[str, Any]:
    """Every name that the notebook's untagged and `teacher` cells define."""
    file = Path(path).absolute()
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *_, **__: None, "input": _no_input}
    cells = _code_cells(Path(path))
    with _as_in_its_kernel(file):
        for number, source in cells:
            try:
                exec(compile(parse_cell(source, f"cell {number}"), file, "exec"), names)
            except (Exception, SystemExit) as fault:
                cause = str(fault) if isinstance(fault, DragonError) else f"{type(fault).__name__}: {fault}"
                start = quoted(source.strip().partition("\n")[0])
                raise LessonError(
                    f"{file.name} fails in cell {number}, which begins {start}. {cause}"
                ) from fault
    return names


def load_lesson(path: PathLike) -> Lesson:
    """The lesson that a notebook defines. This runs its code, all but the cells tagged `lab`.

    Args:
        path: The notebook.

    Raises:
        DragonError: If it cannot be read, makes no `Lesson`, or fails. It names the cell and the cause.

    Example:
        >>> from dragonwidgets.teaching.course import OURS
        >>> load_lesson(OURS / "lessons/3-due.ipynb").question("next").solution
        '1/36 ≈ 0.028'
    """
    names = run_lesson(path)
    lesson = next((one for one in (names.get("LESSON"), *names.values()) if isinstance(one, Lesson)), None)
    if lesson is None:
        raise LessonError(
            f'{Path(path).name} makes no lesson. Begin with LESSON = Lesson(key="…", title="…").'
        )
    keys = {task.key for part in lesson.parts.values() for task in part}
    for namer, named in [
        *((code.code, code.tasks) for code in lesson.codes),
        ("a reveal", lesson.given_away),
    ]:
        if unknown := [quoted(key) for key in named if key not in keys]:
            raise LessonError(f"{Path(path).name} has no task {listed(unknown, 'or')}, which {namer} names.")
    return lesson


def _calls(path: Path, name: str) -> Iterator[ast.Call]:
    for _, source in _code_cells(path):
        for node in ast.walk(parse_cell(source)) if f"{name}(" in source else ():
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name:
                yield node


def read_cover(path: Path) -> Lesson | None:
    """A lesson with only its key, title, paths, codes and the like, if those can be read without a run."""
    with suppress(SyntaxError, ValueError, TypeError, StopIteration), offstage():
        plain = (word for word in next(_calls(path, "Lesson")).keywords if word.arg in _COVER)
        given = {word.arg or "": ast.literal_eval(word.value) for word in plain}
        with speaking(ENGLISH):
            language, cover = given.pop("language", "en"), Lesson(**given)
        cover.language = language  # only now, so that no catalogue is read
        with suppress(SyntaxError, ValueError, TypeError):
            claims = (map(ast.literal_eval, call.args[:2]) for call in _calls(path, "Code"))
            cover.codes = [Code(str(code), str(about), ()) for code, about in claims]
        return cover
    return None
