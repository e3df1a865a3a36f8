"""Run the homework's sources, which are also its keys, and make the students' copies from them.

python -m tools.homework
"""

import nbformat
from nbgrader.preprocessors import ComputeChecksums

from dragonwidgets.hosts.homework.sets import blanked
from dragonwidgets.hosts.homework.settings import HandOut
from tools.notebooks import EXERCISES, NOTEBOOKS, refresh

COURSE = NOTEBOOKS.parent / "homework"
SOURCES = sorted(COURSE.glob("source/*/*.ipynb"))


def students_copy(source):
    """What `nbgrader generate_assignment` makes, by the steps that need no gradebook."""
    notebook = blanked(nbformat.read(source, as_version=4))
    for step in (ComputeChecksums, HandOut):
        notebook, _ = step().preprocess(notebook, {})
    return nbformat.writes(notebook) + "\n"


def main():
    for source in SOURCES:
        refresh(source)
        (EXERCISES / source.name).write_text(students_copy(source), encoding="utf-8", newline="\n")
        print(f"Made the key and the students' copy of {source.stem}")


if __name__ == "__main__":
    main()
