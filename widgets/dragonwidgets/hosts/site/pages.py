"""Each notebook as a page: its prose, a picture of each panel, and its cells for the browser to run."""

import gzip
import json
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from posixpath import normpath
from typing import Any

from jinja2 import Environment, FileSystemLoader

from dragonwidgets.hosts import jupyter
from dragonwidgets.hosts.jupyter.notebooks import INDEX, NOTEBOOKS, app_cells, originals
from dragonwidgets.hosts.jupyter.rendering import markdown
from dragonwidgets.ui import assets

from . import downloads
from .bundles import BUNDLES, STATIC

FOLDERS = ("play", "learn", "rules", "lessons", "teachers", "tools")
DEALS = range(101, 109)
"""A first visit to a game shows one of these at once, so that a move can be made while Python arrives."""
NEEDS_A_SERVER = "more.html"
_FRAME = Path(jupyter.__file__).with_name("voila") / "templates" / "dragon-tavern"
_TEMPLATES = Environment(loader=FileSystemLoader([STATIC, _FRAME, assets.STATIC]))
_LINK = re.compile(r'href="(?!\w+:)([^"#]+)\.ipynb')
_FOR_TEACHERS = re.compile(r'(For teachers: )?<a href="[./]*teachers/[^"]*"[^>]*>.*?</a>\.?', re.DOTALL)


@dataclass
class Notebook:
    name: str
    stored: dict[str, Any]
    runs: list[list[dict[str, Any]]] = field(default_factory=list)
    """For each of `seeds`, what each code cell shows."""

    @property
    def folder(self) -> str:
        return PurePosixPath(self.name).parent.name

    @property
    def cells(self) -> list[tuple[str, str]]:
        return [(cell["cell_type"], "".join(cell["source"])) for cell in app_cells(self.stored["cells"])]

    @property
    def code(self) -> list[str]:
        return [source for kind, source in self.cells if kind == "code"]

    @property
    def seeds(self) -> range:
        return DEALS if self.folder == "play" else DEALS[:1]

    def without_outputs(self) -> str:
        blank: dict[str, Any] = {"outputs": [], "execution_count": None}
        cells = [cell | blank if cell["cell_type"] == "code" else cell for cell in self.stored["cells"]]
        return json.dumps(self.stored | {"cells": cells}, indent=1, ensure_ascii=False)


def _read(teachers: bool) -> list[Notebook]:
    folders = [folder for folder in FOLDERS if teachers or folder != "teachers"]
    names = (name for name in originals() if name == INDEX or name.partition("/")[0] in folders)
    return [
        Notebook(name, json.loads((NOTEBOOKS / name).read_bytes()))
        for name in names
        if name.endswith(".ipynb")
    ]


def _run(notebooks: list[Notebook]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "pages.json")
        file.write_text(
            json.dumps([(one.code, seed) for one in notebooks for seed in one.seeds]), encoding="utf-8"
        )
        runner = (sys.executable, "-m", f"{__package__}.runner", file)
        downloads.run("A notebook failed, so the site was not built:", *runner, cwd=file.parent)
        runs = iter(json.loads(file.read_bytes()))
    for notebook in notebooks:
        notebook.runs = [next(runs) for _ in notebook.seeds]


def _prose(source: str, notebook: Notebook, built: Mapping[str, Notebook]) -> str:
    """A link to another notebook leads to its page. One that only JupyterLab can run has none."""

    def relink(link: re.Match[str]) -> str:
        has_page = normpath(f"{notebook.folder or '.'}/{link[1]}.ipynb") in built
        return (
            f'href="{link[1]}.html' if has_page else f'href="{"../" * bool(notebook.folder)}{NEEDS_A_SERVER}'
        )

    html = markdown(source)
    if "teachers/index.ipynb" not in built:
        html = _FOR_TEACHERS.sub('<span class="tavern-left-out"></span>', html)
    return _LINK.sub(relink, html)


def _parts(notebook: Notebook, built: Mapping[str, Notebook]) -> Iterator[dict[str, Any]]:
    outputs = enumerate(notebook.runs[0])
    for kind, source in notebook.cells:
        cell, output = next(outputs) if kind == "code" else (None, {"markdown": source})
        if "markdown" in output:
            yield {"prose": _prose(output["markdown"], notebook, built)}
        elif "still" in output:
            yield {"cell": cell, "still": _LINK.sub(r'href="\1.html', output["still"])}
        elif output:
            yield output


def _early_drawings(outputs: list[dict[str, Any]]) -> bytes:
    styles = dict.fromkeys(Path(path) for output in outputs for path in output.get("styles", ()))
    drawings = [output.get("drawing") for output in outputs]
    return gzip.compress(
        json.dumps({"sheets": assets.sheets(styles), "drawings": drawings}).encode(), mtime=0
    )


def site_files(teachers: bool) -> tuple[list[Notebook], dict[str, bytes]]:
    """The notebooks, run, and the files that their pages fetch, by name."""
    notebooks = _read(teachers)
    _run(notebooks)
    script = assets.script().replace("export default", "return")  # a page on a USB stick may load no module
    files = {"panel.js": f"window.tavernPanel = (() => {{\n{script}}})();\n".encode()}
    styles = '{% import "frame.html.j2" as frame %}{{ frame.styles() }}{% include "site.css" %}'
    files["page.css"] = _TEMPLATES.from_string(styles).render().encode()
    for notebook in notebooks:
        for seed, outputs in zip(notebook.seeds, notebook.runs, strict=True):
            if notebook.folder in ("play", "learn", "lessons"):
                files[f"{notebook.folder}-{Path(notebook.name).stem}-{seed}.data"] = _early_drawings(outputs)
    return notebooks, files


def render(notebook: Notebook, built: Mapping[str, Notebook], site: Mapping[str, Any]) -> str:
    """`site` has the name of the `assets` folder, the `sizes` of its files, and whether it is `zipped`."""
    stem, parts = Path(notebook.name).stem, list(_parts(notebook, built))
    early = {
        seed: name
        for seed in notebook.seeds
        if (name := f"{notebook.folder}-{stem}-{seed}.data") in site["sizes"]
    }
    start = {
        "cells": notebook.code,
        "early": early,
        "bundles": [name for name in BUNDLES if name != "core" and f"{name}.data" in site["sizes"]],
        "sizes": {name: size for name, size in site["sizes"].items() if not name.startswith(FOLDERS)},
    }
    return _TEMPLATES.get_template("page.html.j2").render(
        site,
        title=notebook.stored["metadata"].get("title"),
        fills_screen=notebook.stored["metadata"].get("fills_screen"),
        folder=notebook.folder,
        stem=stem,
        parts=parts,
        start=start if any("cell" in part for part in parts) else None,
    )


def more_page() -> Notebook:
    """Says how to get what needs Python on a computer."""
    source = (STATIC / "more.md").read_text(encoding="utf-8")
    cell = {"cell_type": "markdown", "metadata": {}, "source": source}
    name = NEEDS_A_SERVER.replace(".html", ".ipynb")
    return Notebook(name, {"cells": [cell], "metadata": {"title": "More than this site can do"}}, [[]])
