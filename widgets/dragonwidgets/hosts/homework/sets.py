"""A teacher's sets of homework, and which of them a student's notebook is."""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors
from nbgrader.utils import is_grade, is_solution, is_task

from dragonlib import DragonError

from .code import defined

STEPS = ("LockCells", "ClearSolutions", "ClearHiddenTests", "ClearMarkScheme", "ClearOutput")
"""The part of `nbgrader generate_assignment` that takes the teacher's part out."""
ENOUGH = 0.5
"""A notebook is a set if it has this share of the set's lines, or of its answers' names."""


def blanked(key: NotebookNode) -> NotebookNode:
    """The same cells, without solutions or hidden tests."""
    notebook = deepcopy(key)
    for step in STEPS:
        notebook, _ = getattr(preprocessors, step)().preprocess(notebook, {})
    return notebook


def is_check(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and is_grade(cell) and not is_solution(cell)


def points(cell: NotebookNode) -> float:
    return float(cell.metadata.nbgrader.points) if is_grade(cell) or is_task(cell) else 0


def _lines(cells: Sequence[NotebookNode]) -> set[str]:
    return {line.strip() for cell in cells for line in cell.source.splitlines()} - {""}


def _share(wanted: set[str], found: set[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0


@dataclass(eq=False)
class HomeworkSet:
    name: str
    path: Path
    key: list[NotebookNode]
    blank: list[NotebookNode]
    """The key's cells as students are given them."""

    @classmethod
    def read(cls, path: Path) -> "HomeworkSet":
        try:
            key = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)  # type: ignore[no-untyped-call]
            return cls(path.stem, path, key.cells, blanked(key).cells)
        except Exception as fault:  # nbformat and nbgrader raise many kinds
            raise DragonError(f"{path} cannot be read as a set of homework: {fault}") from None

    @property
    def max_score(self) -> float:
        return sum(map(points, self.key))

    @property
    def files(self) -> Path | None:
        """The set's own folder, if it has one. Its code may read the files there."""
        folder = self.path.parent
        return folder if folder.parent.name == "source" or folder.name == self.path.stem else None

    def asked_for(self, place: int) -> set[str]:
        """The names that the answer in this cell must define."""
        return defined(self.blank[place].source) or defined(self.key[place].source)

    def title(self, place: int) -> str:
        """What students know the exercise in this cell as: its heading, or else the cell's id."""
        for cell in reversed(self.blank[:place]):
            if points(cell):
                break
            if cell.cell_type == "markdown" and (headings := re.findall(r"(?m)^#+ +(.+)", cell.source)):
                return re.sub(r" *\(\d+ marks?\)$", "", headings[-1])
        return str(self.key[place].metadata.nbgrader.grade_id)

    def likeness(self, cells: Sequence[NotebookNode]) -> float:
        """From 0, for a notebook that is not this set, to 2."""
        answers = (place for place, cell in enumerate(self.key) if is_solution(cell))
        asked = {name for place in answers for name in self.asked_for(place)}
        names = {name for cell in cells if cell.cell_type == "code" for name in defined(cell.source)}
        shares = _share(_lines(self.blank), _lines(cells)), _share(asked, names)
        return sum(shares) if max(shares) >= ENOUGH else 0


def read_sets(folder: Path, handed_in: Path | None = None) -> list[HomeworkSet]:
    """The sets in an nbgrader course, in its source/, or in the folder of one set."""
    source = folder / "source" if (folder / "source").is_dir() else folder
    paths = sorted([*source.glob("[!.]*.ipynb"), *source.glob("[!.]*/[!.]*.ipynb")])
    if handed_in and not source.resolve().is_relative_to(handed_in.resolve()):  # no student's file is a key
        paths = [path for path in paths if not path.resolve().is_relative_to(handed_in.resolve())]
    if not (sets := [each for each in map(HomeworkSet.read, paths) if each.max_score]):
        raise DragonError(
            f"{folder} holds no set of homework. Give --homework a folder with source/ in it, "
            "such as the project's homework/."
        )
    for each in sets:  # as nbgrader does, name a set for its folder
        if each.path.parent != source:
            alone = sum(other.path.parent == each.path.parent for other in sets) == 1
            each.name = each.path.parent.name if alone else f"{each.path.parent.name}/{each.path.stem}"
    return sets


def which_set(sets: Sequence[HomeworkSet], cells: Sequence[NotebookNode], file: str) -> HomeworkSet:
    """By its content. The file's name decides only between sets that students are given alike."""
    likeness = {each: each.likeness(cells) for each in sets}
    if not (best := max(likeness.values())):
        raise DragonError("This notebook is none of the sets in the homework folder.")
    alike = [each for each in sets if likeness[each] == best]
    if named := [each for each in alike if len(alike) == 1 or each.name in file]:
        return max(named, key=lambda each: len(each.name))
    names = " or ".join(each.name for each in alike)
    raise DragonError(f"This could be {names}. Put the set's name in the file's name.")
