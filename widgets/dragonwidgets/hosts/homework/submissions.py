"""The files that students handed in, from a folder or a zip. Nothing is unpacked on to the disk."""

import io
import json
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from nbformat import NotebookNode

from dragonlib import DragonError

from .clean_copy import new_cell

MOST_FILES = 5_000
MOST_MB = 50
"""Of one file, with its outputs."""
MOST_MB_IN_ALL = 2_000
MOST_CELLS = 500
MOST_CHARACTERS = 300_000
"""Of the text in one notebook's cells."""
ZIPS_DEEP = 2
"""A student's own zip is opened, in the platform's."""

_LITTER = re.compile(
    r"(^|/)(__MACOSX|__pycache__|\.ipynb_checkpoints|\.git|\.venv|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(/|$)"
)
_UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


@dataclass
class Submission:
    file: str
    """Its path in the folder or the zip."""
    cells: list[NotebookNode] = field(default_factory=list)
    fault: str = ""
    """Why it cannot be marked."""
    size: int = 0


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def cells_of(notebook: Any) -> list[NotebookNode]:
    """Each cell's kind, text and nbgrader id. All else is left behind, so it need not be valid."""
    cells = []
    for given in notebook["cells"]:
        cell = new_cell(_printable("".join(given.get("source") or "")), given["cell_type"])
        match given:
            case {"metadata": {"nbgrader": {"grade_id": str(name)}}}:
                cell.metadata.nbgrader = {"grade_id": name}
        cells.append(cell)
    return cells


def _notebook(file: str, content: bytes) -> Submission:
    """Whatever its name, since browsers and platforms change the ending."""
    try:
        cells = cells_of(json.loads(content))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if not content.strip():
            return Submission(file, fault="The file is empty.")
        if file.lower().endswith(".ipynb"):
            return Submission(file, fault="The file is damaged, or is not a notebook. Ask for it again.")
        return Submission(file, fault="This is not a notebook. Only the .ipynb file can be marked.")
    if len(cells) > MOST_CELLS or sum(len(cell.source) for cell in cells) > MOST_CHARACTERS:
        fault = f"The notebook has over {MOST_CELLS} cells, or over {MOST_CHARACTERS:,} characters in them."
        return Submission(file, fault=fault)
    return Submission(file, cells)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _read(file: str, opener: Callable[[], IO[bytes]], depth: int) -> Iterator[Submission]:
    if _LITTER.search(file := _printable(file)):
        return
    try:
        with opener() as stream:
            content = stream.read(MOST_MB * 10**6 + 1)
        if len(content) > MOST_MB * 10**6:
            fault = f"The file is over {MOST_MB} MB. Ask for it again, with its outputs cleared."
            yield Submission(file, fault=fault, size=len(content))
        elif not file.lower().endswith(".zip"):
            submission = _notebook(file, content)
            submission.size = len(content)
            yield submission
        elif depth < ZIPS_DEEP and (
            inside := _within_limits(_unzip(io.BytesIO(content), f"{file}/", depth + 1))
        ):
            yield from inside
        else:
            fault = "This zip is empty, or is in a zip in a zip. Unpack it, and mark again."
            yield Submission(file, fault=fault, size=len(content))
    except (*_UNREADABLE, DragonError) as cause:
        locked = "password" in str(cause)
        yield Submission(
            file, fault="The file needs a password." if locked else f"The file cannot be read: {cause}"
        )


def _unzip(source: Path | IO[bytes], prefix: str, depth: int) -> Iterator[Submission]:
    try:
        archive = zipfile.ZipFile(source, metadata_encoding="utf-8")  # macOS writes it, and does not say so
    except UnicodeDecodeError:
        archive = zipfile.ZipFile(source)
    with archive:
        entries = archive.infolist()
        if len(entries) > 4 * MOST_FILES:
            raise DragonError(_TOO_MUCH)
        for entry in sorted(entries, key=lambda entry: entry.filename):
            if not (name := entry.filename.replace("\\", "/")).endswith("/"):
                yield from _read(prefix + name, partial(archive.open, entry), depth)


def _walk(folder: Path, leave: Sequence[Path]) -> Iterator[Submission]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if Path(parent, name).resolve() not in leave)
        for path in (Path(parent, name) for name in sorted(names)):
            file = path.relative_to(folder).as_posix()
            if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
                yield Submission(_printable(file), fault="This is a link to somewhere else, and not a file.")
            elif path.resolve() not in leave:
                yield from _read(file, partial(_open, path), 0)


_TOO_MUCH = f"That is over {MOST_FILES:,} files or {MOST_MB_IN_ALL:,} MB. Mark one class at a time."


def _within_limits(found: Iterator[Submission]) -> list[Submission]:
    submissions, size = [], 0
    for submission in islice(found, MOST_FILES + 1):
        submissions.append(submission)
        size += submission.size
        if len(submissions) > MOST_FILES or size > MOST_MB_IN_ALL * 10**6:
            raise DragonError(_TOO_MUCH)
    return submissions


def read_submissions(path: Path, leave: Sequence[Path] = ()) -> list[Submission]:
    """Every file but an operating system's or Jupyter's litter, and what is in `leave`."""
    if not path.exists():
        raise DragonError(f"There is no folder or zip called {path}.")
    try:
        if path.is_dir():
            found = _walk(path, [each.resolve() for each in leave])
        elif path.suffix.lower() == ".ipynb":
            found = _read(path.name, partial(_open, path), 0)
        else:
            found = _unzip(path, "", 1)
        submissions = _within_limits(found)
    except DragonError:
        raise
    except _UNREADABLE as cause:
        raise DragonError(
            f"{path} cannot be read as a folder or a zip: {cause}. Download it again."
        ) from None
    if not submissions:
        raise DragonError(f"{path} holds no files to mark.")
    return submissions
