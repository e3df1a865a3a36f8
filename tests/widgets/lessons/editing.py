"""One of our lessons, as a teacher might change it."""

from dataclasses import fields, is_dataclass

import nbformat

from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson


def edited(folder, key, changes):
    """The names that a copy defines, once each text of `changes`, which stands just once, is replaced."""
    notebook = nbformat.read(OURS / f"lessons/{key}.ipynb", as_version=4)
    for old, new in changes.items():
        [cell] = [cell for cell in notebook.cells for _ in range(cell.source.count(old))]
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, folder / f"{key}.ipynb")
    return run_lesson(folder / f"{key}.ipynb")


def words(part):
    """All the text in a lesson, or in a part of one."""
    if is_dataclass(part):
        part = [getattr(part, field.name) for field in fields(part)]
    if isinstance(part, list | tuple):
        return "\n".join(map(words, part))
    return part if isinstance(part, str) else ""
