"""Settings for a teacher who runs nbgrader itself."""

from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import NbGraderPreprocessor
from traitlets.config import Config

from .clean_copy import clean_copy, new_cell
from .sets import HomeworkSet
from .submissions import cells_of

HOW_TO_HAND_IN = """\
## Hand it in

1. Choose **Kernel → Restart Kernel and Run All Cells**, and read what each check says.
2. Choose **File → Save Notebook**, and then **File → Download**.
3. Add your name to the file's name, and keep `.ipynb` at its end.
4. Upload that file where your teacher collects homework. A PDF or a picture cannot be marked.

Hand it in even if a check still fails. Each exercise has its own marks."""


class HandOut(NbGraderPreprocessor):  # type: ignore[misc]
    """Let Run All carry on past a failed check, and end with how to hand the set in."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        for cell in nb.cells:
            if cell.cell_type == "code":
                cell.metadata.tags = sorted({*cell.metadata.get("tags", ()), "raises-exception"})
        last = new_cell(HOW_TO_HAND_IN, "markdown")
        last.metadata.tags = ["lab"]
        if nb.nbformat_minor >= 5:
            last.id = "hand-in"
        nb.cells.append(last)
        return nb, resources


class CleanCopy(NbGraderPreprocessor):  # type: ignore[misc]
    """Mark the student's own cells in a clean copy of the set, as `dragon-tavern mark` does."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        course, names = CourseDirectory(config=self.config), resources["nbgrader"]
        folder = Path(course.format_path(course.source_directory, ".", names["assignment"]))
        nb.cells = clean_copy(HomeworkSet.read(folder / f"{names['notebook']}.ipynb"), cells_of(nb))
        nb.nbformat_minor = 5
        for number, cell in enumerate(nb.cells, 1):
            cell.id = f"cell-{number}"
        return nb, resources


def configure(c: Config) -> None:
    """Call this in a course's nbgrader_config.py."""
    c.GenerateAssignment.preprocessors.append(HandOut)
    c.Autograde.sanitize_preprocessors.prepend([CleanCopy])
    # nbgrader gives no marks to a cell that writes to stderr. A warning should cost none.
    c.IgnorePattern.enabled = True
    c.IgnorePattern.pattern = "(?s).*"
