"""Run the homework's sources, which are also its keys, and make the students' copies from them.

python -m tools.homework
"""

import nbformat
from nbgrader import preprocessors

from tools.notebooks import EXERCISES, NOTEBOOKS, refresh

COURSE = NOTEBOOKS.parent / "homework"
SOURCES = sorted(COURSE.glob("source/*/*.ipynb"))
STEPS = ("LockCells", "ClearSolutions", "ClearHiddenTests", "ClearOutput", "ComputeChecksums")
"""The part of `nbgrader generate_assignment` that needs no gradebook."""


def students_copy(source):
    notebook, resources = nbformat.read(source, as_version=4), {}
    for step in STEPS:
        notebook, resources = getattr(preprocessors, step)().preprocess(notebook, resources)
    return nbformat.writes(notebook) + "\n"


def main():
    for source in SOURCES:
        refresh(source)
        (EXERCISES / source.name).write_text(students_copy(source), encoding="utf-8", newline="\n")
        print(f"Made the key and the students' copy of {source.stem}")


if __name__ == "__main__":
    main()
