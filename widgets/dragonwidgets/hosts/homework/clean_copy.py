"""A student's own cells, put into a clean copy of the set.

Only their text is taken, so no tag, output or edit of a check comes with them.
"""

import builtins
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy

from nbformat import NotebookNode, from_dict
from nbgrader.utils import is_locked, is_solution

from .code import bound, called, defined, definitions, parsed, written
from .sets import HomeworkSet, is_check


def new_cell(source: str, kind: str = "code") -> NotebookNode:
    unrun: dict[str, object] = {"outputs": [], "execution_count": None} if kind == "code" else {}
    cell: NotebookNode = from_dict({"cell_type": kind, "source": source, "metadata": {}, **unrun})  # type: ignore[no-untyped-call]
    return cell


def grade_id(cell: NotebookNode) -> object:
    return cell.metadata.get("nbgrader", {}).get("grade_id")


def _same(one: NotebookNode, other: NotebookNode) -> bool:
    return bool(one.cell_type == other.cell_type and one.source.split() == other.source.split())


def _own_cells(homework: HomeworkSet, cells: Sequence[NotebookNode]) -> dict[int, list[NotebookNode]]:
    """What the student wrote, under the place in the set that each cell comes at or before."""
    blank = homework.blank
    places = {grade_id(cell): place for place, cell in enumerate(blank) if grade_id(cell)}
    first = next((place for place, cell in enumerate(blank) if is_solution(cell) or is_check(cell)), 0)
    own: dict[int, list[NotebookNode]] = defaultdict(list)
    here = first
    for cell in cells:
        place = places.get(grade_id(cell))
        if unchanged := [at for at, given in enumerate(blank) if _same(cell, given)]:
            place = (
                place if place in unchanged else next((at for at in unchanged if at >= here), unchanged[0])
            )
        elif not cell.source.strip():
            continue
        # A second copy of an answer, further down, is an experiment. It stays where it is.
        elif place is None or (place < here and grade_id(cell) in map(grade_id, own[place])):
            own[here].append(cell)
            continue
        else:
            own[place].append(cell)
        here = max(first, place + (not is_solution(blank[place])))
    return own


def _find_answers(homework: HomeworkSet, own: dict[int, list[NotebookNode]]) -> None:
    """Bring to each exercise an answer that was written somewhere else."""
    code = [(at, cell) for at in sorted(own) for cell in own[at] if cell.cell_type == "code"]
    checks = [place for place, cell in enumerate(homework.key) if is_check(cell)]
    answers = [place for place, cell in enumerate(homework.key) if is_solution(cell)]
    for place in answers:
        start = max((at for at in checks if at < place), default=-1)
        end = min((at for at in checks if at > place), default=place)
        names = homework.asked_for(place).difference(
            *(homework.asked_for(at) for at in answers if at != place)
        )
        found = [(at, cell) for at, cell in code if defined(cell.source) & names]
        if found and not any(start < at <= end for at, _ in found):
            own[place].append(found[-1][1])


def _helpers(homework: HomeworkSet, own: dict[int, list[NotebookNode]]) -> list[NotebookNode]:
    """In JupyterLab, an answer can use an import or a function from a cell below it."""
    taken = {"*", *dir(builtins)}.union(*(bound(parsed(cell.source)) for cell in homework.blank))
    taken = taken.union(*map(homework.asked_for, range(len(homework.key))))
    above, helpers = "", []
    for cell in (cell for at in sorted(own) for cell in own[at] if cell.cell_type == "code"):
        new = [statement for statement in definitions(cell.source) if not bound(statement) & taken]
        if any(name in above for statement in new for name in bound(statement)):
            helpers.append(new_cell(f"# Copied from a cell below.\n{written(new)}"))
        above += cell.source
    return helpers


def _put_back(given: Sequence[NotebookNode], check: NotebookNode, rebound: set[str]) -> list[NotebookNode]:
    """The set's own definition of what a check calls, if the student has used the name for another thing."""
    if not (names := called(parsed(check.source)) & rebound):
        return []
    locked = (cell for cell in given if is_locked(cell) and not is_check(cell))
    statements = [each for cell in locked for each in parsed(cell.source).body if bound(each) & names]
    return [new_cell(written(statements))] if statements else []


def clean_copy(homework: HomeworkSet, cells: Sequence[NotebookNode]) -> list[NotebookNode]:
    """The set's cells, with their hidden tests, and the student's work in place of the solutions."""
    own = _own_cells(homework, cells)
    _find_answers(homework, own)
    rebound = {name for each in own.values() for cell in each for name in bound(parsed(cell.source))}
    copy = _helpers(homework, own)
    for place, (key, blank) in enumerate(zip(homework.key, homework.blank, strict=True)):
        theirs = [new_cell(cell.source, cell.cell_type) for cell in own[place]]
        cell = deepcopy(blank)
        if not is_solution(key):
            cell.source = key.source
        elif theirs and theirs[-1].cell_type == cell.cell_type:
            cell.source = theirs.pop().source
        elif defined(cell.source) & rebound:
            cell.source = ""  # the blank would replace the student's function
        copy += [*theirs, *(_put_back(homework.blank[:place], key, rebound) if is_check(key) else []), cell]
    return copy + [new_cell(cell.source, cell.cell_type) for cell in own[len(homework.key)]]
