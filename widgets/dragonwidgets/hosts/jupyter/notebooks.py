"""Where the notebooks are, which cells make an app, and making a copy that a person may change."""

import hashlib
import json
from pathlib import Path
from typing import Any

from dragonlib import DragonError
from dragonlib.engine.files import write_text
from dragonwidgets.teaching.course import OURS

PACKAGE = Path(__file__).resolve().parents[2]
NOTEBOOKS = OURS
INDEX = "index.ipynb"
LEDGER = ".dragon-tavern.json"


def app_cells(cells: list[Any]) -> list[Any]:
    """What an app runs and shows: all but the cells tagged `lab` or `teacher`, as nbformat's or as JSON."""
    return [cell for cell in cells if {"lab", "teacher"}.isdisjoint(cell["metadata"].get("tags", ()))]


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def originals() -> list[str]:
    """The notebooks and their pictures, each by its path in a URL."""
    files = (file.relative_to(NOTEBOOKS) for file in sorted(NOTEBOOKS.rglob("*")) if file.is_file())
    return [file.as_posix() for file in files if not any(part.startswith((".", "__")) for part in file.parts)]


def _read_ledger(folder: Path) -> dict[str, str]:
    """The digest of each file as it was copied. Without one, any file that differs counts as changed."""
    try:
        ledger = json.loads((folder / LEDGER).read_text(encoding="utf-8"))
        return dict(ledger["copied"]) if ledger["format"] == 1 else {}
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return {}


def copy_notebooks(folder: Path) -> list[Path]:
    """Bring the copies in `folder` up to date. Returns those that were left alone for being changed."""
    copied, kept = _read_ledger(folder), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if folder.samefile(NOTEBOOKS):
            return []
        for name in originals():
            original, copy = NOTEBOOKS / name, folder / name
            if copy.exists() and _digest(copy) not in (_digest(original), copied.get(name)):
                kept.append(copy)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(original.read_bytes())
            copied[name] = _digest(original)
        write_text(folder / LEDGER, json.dumps({"format": 1, "copied": copied}, indent=1))
    except OSError as cause:
        raise DragonError(
            f"Cannot copy the notebooks to {folder}: {cause.strerror}. Name a folder that you may write in."
        ) from None
    return kept
