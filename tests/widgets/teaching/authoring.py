"""Notebooks as a teacher would write them."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

TOP = "from fractions import Fraction\nfrom dragonwidgets.teaching import *\n"


def write_lesson(folder, name, *cells, key=None):
    """A cell is its source, or its tag and its source. The first cell, which makes LESSON, is given."""
    first = f"{TOP}LESSON = Lesson(key={key or name!r}, title={name.title()!r})"
    tagged = (("", cell) if isinstance(cell, str) else cell for cell in (first, *cells))
    made = [new_code_cell(source, metadata={"tags": [tag]} if tag else {}) for tag, source in tagged]
    path = folder / "lessons" / f"{name}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(new_notebook(cells=made, metadata={"kernelspec": kernel}), path)
    return path
