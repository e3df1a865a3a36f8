"""Each notebook as a page: its prose, a picture of each panel, and its cells for the browser to run."""

import gzip
import hashlib
import json
import lzma
import re
import zipfile
from collections.abc import Iterator, Mapping
from html import unescape
from io import BytesIO
from itertools import count
from pathlib import Path, PurePosixPath
from posixpath import join, normpath
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader

from dragonwidgets.hosts import jupyter
from dragonwidgets.hosts.jupyter.rendering import markdown
from dragonwidgets.hosts.pages import MORE, TEACHERS_INDEX
from dragonwidgets.teaching.versions import UNVERSIONED
from dragonwidgets.ui import assets

from .bundles import BUNDLES, STATIC
from .notebooks import Notebook, Outputs

NEEDS_A_SERVER = MORE.replace(".ipynb", ".html")
_FRAME = Path(jupyter.__file__).with_name("voila") / "templates" / "dragon-tavern"
_TEMPLATES = Environment(loader=FileSystemLoader([STATIC, _FRAME, assets.STATIC]))
_LINK = re.compile(r'href="(?!\w+:)([^"#]+)\.ipynb')


def _relinked(html: str, notebook: Notebook, built: Mapping[str, Notebook]) -> str:
    """A link to another notebook leads to its page. One that only JupyterLab can run has none."""

    def relink(link: re.Match[str]) -> str:
        has_page = normpath(join(notebook.folder, f"{unquote(unescape(link[1]))}.ipynb")) in built
        return (
            f'href="{link[1]}.html' if has_page else f'href="{"../" * bool(notebook.folder)}{NEEDS_A_SERVER}'
        )

    return _LINK.sub(relink, html)


def _parts(notebook: Notebook, built: Mapping[str, Notebook]) -> Iterator[dict[str, Any]]:
    outputs, panels = iter(notebook.runs[0]), count()
    for cell in notebook.cells:
        if cell["metadata"].get("tavern_html"):
            yield {"page": _relinked(cell["source"], notebook, built)}
        shown = {"markdown": [{"markdown": cell["source"]}]}.get(cell["cell_type"], [])
        for output in next(outputs) if cell["cell_type"] == "code" else shown:
            if "markdown" in output:
                html = markdown(output["markdown"], cell.get("attachments"))
                yield {"prose": _relinked(html, notebook, built)}
            elif "still" in output:
                yield {"panel": next(panels), "still": _relinked(output["still"], notebook, built)}
            else:
                yield output


def _panels(outputs: Outputs) -> list[dict[str, Any]]:
    return [output for cell in outputs for output in cell if "still" in output]


def _early_drawings(outputs: Outputs) -> bytes:
    styles = dict.fromkeys(Path(path) for panel in _panels(outputs) for path in panel["styles"])
    drawings = [panel["drawing"] for panel in _panels(outputs)]
    return gzip.compress(
        json.dumps({"sheets": assets.sheets(styles), "drawings": drawings}).encode(), mtime=0
    )


def _own_bundle(notebook: Notebook) -> bytes:
    """What only this page's code reads, to be unpacked beside the libraries."""
    files = {f"course/{address}": content for address, content in notebook.needed.items()}
    if notebook.name == TEACHERS_INDEX:  # the keys to answer files that name no version
        files[f"dragonwidgets/teaching/{UNVERSIONED.name}"] = UNVERSIONED.read_bytes()
    with zipfile.ZipFile(stored := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return lzma.compress(stored.getvalue()) if files else b""


def _stem(notebook: Notebook) -> str:
    """Of the names of a page's own files. A notebook's name may hold anything."""
    return f"page-{hashlib.sha256(notebook.name.encode()).hexdigest()[:8]}"


def page_assets(notebooks: list[Notebook]) -> dict[str, bytes]:
    """The files that these pages fetch, by name."""
    script = f"tavern.connect = (() => {{\n{assets.plain_script()}return connect;\n}})();\n"
    styles = '{% import "frame.html.j2" as frame %}{{ frame.styles() }}{% include "site.css" %}'
    files = {
        "panel.js": script.encode(),  # a page on a USB stick may load no module
        "page.css": _TEMPLATES.from_string(styles).render().encode(),
    }
    for notebook in notebooks:
        if bundle := _own_bundle(notebook):
            files[f"{_stem(notebook)}.data"] = bundle
        for seed, outputs in zip(notebook.seeds, notebook.runs, strict=True):
            if notebook.folder in ("play", "learn", "lessons"):
                files[f"{_stem(notebook)}-{seed}.data"] = _early_drawings(outputs)
    return files


def render(notebook: Notebook, built: Mapping[str, Notebook], site: Mapping[str, Any]) -> str:
    """`site` has the name of the `assets` folder, the `sizes` of its files, and whether it is `zipped`."""
    own, sizes, panels = _stem(notebook), site["sizes"], _panels(notebook.runs[0])
    start = {
        "cells": [cell["source"] for cell in notebook.code],
        "folder": notebook.folder,
        "game": panels[0]["game"] if panels and notebook.folder == "play" else "",
        "early": {seed: name for seed in notebook.seeds if (name := f"{own}-{seed}.data") in sizes},
        "needs": ["core", "tavern", *[own] * (f"{own}.data" in sizes)],
        "bundles": [name for name in BUNDLES if name != "core"],
        "sizes": {name: size for name, size in sizes.items() if name == f"{own}.data" or "page-" not in name},
    }
    stem = PurePosixPath(notebook.name).stem
    return _TEMPLATES.get_template("page.html.j2").render(
        site,
        **notebook.stored["metadata"].get("frame", {"lang": "en-GB", "words": {}}),
        title=notebook.stored["metadata"].get("title", stem),
        fills_screen=notebook.stored["metadata"].get("fills_screen"),
        folder=notebook.folder,
        stem=stem,
        parts=list(_parts(notebook, built)),
        start=start if panels else None,
    )
