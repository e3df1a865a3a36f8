"""The notebooks of a course that its site will have, each run, and with the files that it needs."""

import json
import sys
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from posixpath import basename, dirname
from typing import Any

from dragonlib import DragonError
from dragonlib.engine.files import MIB
from dragonwidgets.hosts.pages import (
    INDEX,
    MORE,
    TEACHERS_INDEX,
    Cell,
    Pages,
    app_cells,
    code_cell,
    notebook_bytes,
    tags,
)
from dragonwidgets.hosts.rules_page import illustrated
from dragonwidgets.teaching.catalogues import compiled
from dragonwidgets.teaching.course import Course
from dragonwidgets.teaching.loader import LessonError, read_notebook

from . import downloads
from .bundles import BUNDLES, write_file

FOLDERS = ("play", "learn", "rules", "lessons", "teachers", "tools")
DEALS = range(101, 109)
"""A first visit to a game shows one of these at once, so that a move can be made while Python arrives."""
LARGEST_FILE = 10 * MIB
"""Of a picture or a data file, since every visitor's browser keeps the whole site."""
Outputs = list[list[dict[str, Any]]]
"""What each code cell shows."""


@dataclass
class Notebook:
    name: str
    stored: dict[str, Any]
    linked: dict[str, Path] = field(default_factory=dict)
    """By address, the files of the course that its cells name."""
    needed: dict[str, bytes] = field(default_factory=dict)
    """By address, those that its code reads."""
    loaded: list[tuple[str, str]] = field(default_factory=list)
    """The place and source of other code that it runs: a module, or a cell of its lesson."""
    runs: list[Outputs] = field(default_factory=list)
    """One for each of `seeds`."""

    @property
    def folder(self) -> str:
        return dirname(self.name)

    @property
    def cells(self) -> list[Cell]:
        return illustrated(app_cells(self.stored["cells"]))

    @property
    def code(self) -> list[Cell]:
        return [cell for cell in self.cells if cell["cell_type"] == "code"]

    @property
    def seeds(self) -> range:
        return DEALS if self.folder == "play" else DEALS[:1]

    def need(self, files: Mapping[str, Path]) -> None:
        self.needed |= {address: _read_small(file) for address, file in files.items()}
        modules = (address for address in files if address.endswith(".py"))
        self.loaded += [(address, self.needed[address].decode(errors="replace")) for address in modules]


class _Without(Course):
    def __init__(self, course: Course, left_out: Collection[str]) -> None:
        super().__init__(course.folder)
        self.left_out = left_out

    def notebooks(self) -> list[Path]:
        return [path for path in super().notebooks() if path.name not in self.left_out]


def _read_small(file: Path) -> bytes:
    if file.stat().st_size > LARGEST_FILE:
        raise LessonError(f"{file.name}, which is over {LARGEST_FILE // MIB} MB. Make that file smaller.")
    return file.read_bytes()


def _text(cells: list[Cell]) -> str:
    return "\n".join(cell["source"] for cell in cells)


def _add_lesson(notebook: Notebook, pages: Pages, file: str) -> None:
    """A teacher's page loads the lesson from its notebook. Each cell keeps its place, for the messages."""
    cells = [
        code_cell(cell["source"] if cell["cell_type"] == "code" and "lab" not in tags(cell) else "")
        for cell in read_notebook(pages.source(f"lessons/{file}"))["cells"]
    ]
    notebook.needed[f"lessons/{file}"] = notebook_bytes({"cells": cells})
    notebook.loaded += [(f"cell {number}", cell["source"]) for number, cell in enumerate(cells, 1)]
    notebook.need(pages.named(_text(cells), "lessons"))


def _read(pages: Pages, name: str) -> Notebook:
    notebook = Notebook(name, pages.notebook(name))
    notebook.linked = pages.named(_text(app_cells(notebook.stored["cells"])), notebook.folder)
    for file in notebook.linked.values():
        _read_small(file)
    notebook.need(pages.named(_text(notebook.code), notebook.folder))
    if notebook.folder in ("lessons", "teachers"):
        for lesson in pages.covers if name == TEACHERS_INDEX else [basename(name)]:
            if (code := getattr(pages.covers[lesson], "language", "en")) != "en":
                notebook.needed[f"locale/{code}.json"] = compiled(code, pages.course.folder)
            if notebook.folder == "teachers":
                _add_lesson(notebook, pages, lesson)
    return notebook


def _jobs(notebook: Notebook, course: Path) -> list[dict[str, Any]]:
    """It runs in a folder that holds only what the browser will be given."""
    for address, content in notebook.needed.items():
        write_file(course / address, content)
    cells = [
        (
            f"cell {number}" if (number := cell["metadata"].get("number")) else "its teacher's page",
            cell["source"],
        )
        for cell in notebook.code
    ]
    job = {
        "course": str(course),
        "folder": notebook.folder,
        "cells": cells,
        "checked": notebook.loaded + cells,
    }
    return [job | {"seed": seed} for seed in notebook.seeds]


def _run(pages: Pages, names: list[str]) -> tuple[dict[str, Notebook], dict[str, str]]:
    """The notebooks that ran, and what stopped each of the others."""
    notebooks, faults = [], {}
    for name in names:
        try:
            notebooks.append(_read(pages, name))
        except LessonError as fault:
            faults[name] = str(fault)
    with tempfile.TemporaryDirectory() as scratch:
        jobs = [job for place, one in enumerate(notebooks) for job in _jobs(one, Path(scratch, str(place)))]
        distributions = ["dragon_tavern", *(wheel for wheels in BUNDLES.values() for wheel in wheels)]
        file = Path(scratch, "pages.json")
        file.write_text(json.dumps({"distributions": distributions, "pages": jobs}), encoding="utf-8")
        command = (sys.executable, "-m", f"{__package__}.picturing", file)
        downloads.run("The notebooks could not be run, so the site was not built:", *command, cwd=file.parent)
        results = iter(json.loads(file.read_bytes()))
    for notebook in notebooks:
        for result in (next(results) for _ in notebook.seeds):
            if "fault" in result:
                faults[notebook.name] = result["fault"]
            else:
                notebook.runs.append(result["outputs"])
    return {one.name: one for one in notebooks if one.name not in faults}, faults


def run_lessons(course: Course, teachers: bool) -> tuple[Pages, dict[str, Notebook], dict[str, str]]:
    """The pages of the lessons that can run on the site, and by its file's name why each other cannot."""
    left_out = {path.name: str(one) for path, one in course.loaded().items() if isinstance(one, LessonError)}
    pages = Pages(_Without(course, left_out), teachers=teachers)
    names = [f"{folder}/{file}" for folder in ("lessons", "teachers") for file in pages.covers]
    ran, faults = _run(pages, [name for name in names if name in pages.names])
    for name, fault in faults.items():
        left_out.setdefault(basename(name), f"{basename(name)} cannot run on the site, because of {fault}")
    pages = Pages(_Without(course, left_out), teachers=teachers)
    for name, notebook in ran.items():
        if name in pages.names:
            notebook.stored = pages.notebook(name)  # its Next link may have changed
    return pages, {name: one for name, one in ran.items() if name in pages.names}, left_out


def site_notebooks(course: Course, teachers: bool) -> list[Notebook]:
    """A lesson that cannot be on the site is named and left out. Any other page's fault stops it all."""
    pages, lessons, left_out = run_lessons(course, teachers)
    for why in left_out.values():
        print(f"Left out: {why}", flush=True)
    names = [name for name in pages.names if name in (INDEX, MORE) or dirname(name) in FOLDERS]
    others, faults = _run(pages, [name for name in names if name not in lessons])
    for name, fault in faults.items():
        raise DragonError(f"The site was not built. {name} cannot run there, because of {fault}")
    return [(lessons | others)[name] for name in names]
