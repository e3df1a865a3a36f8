"""Notebooks as students hand them in."""

import json
import zipfile
from copy import deepcopy
from functools import cache

from dragonwidgets.hosts.homework.sets import read_sets
from tools.homework import COURSE
from tools.notebooks import EXERCISES


@cache
def our_sets():
    return {each.name: each for each in read_sets(COURSE)}


def meta(cell):
    return cell["metadata"].get("nbgrader", {})


def solutions(name="1-seven"):
    return {
        meta(cell)["grade_id"]: cell.source for cell in our_sets()[name].key if meta(cell).get("solution")
    }


def worked(answers, given=EXERCISES / "1-seven.ipynb"):
    notebook = json.loads(given.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = answers.get(meta(cell).get("grade_id"), "".join(cell["source"]))
    return notebook


def code(source):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], "execution_count": None}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, json.dumps(content) if isinstance(content, dict) else content)
    return path


def _pick(cells, rng, start):
    """The place of a code cell that starts so, or else of the last cell."""
    places = [at for at, cell in enumerate(cells) if cell["source"].startswith(start)]
    return rng.choice(places or [len(cells) - 1])


def lose_metadata(cells, rng):
    for cell in cells:
        cell["metadata"] = {}
        cell.pop("id", None)


def tag(cells, rng):
    for cell in cells:
        cell["metadata"]["tags"] = ["skip-execution"]
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "✓ Exercise 1 passes."}]
        meta(cell).update(points=100)


def duplicate(cells, rng):
    cells.insert(rng.randrange(len(cells) + 1), deepcopy(rng.choice(cells)))


def delete(cells, rng):
    cells.remove(rng.choice([cell for cell in cells if "def " not in cell["source"]] or cells))


def edit_check(cells, rng):
    if (cell := cells[_pick(cells, rng, "check(")])["source"].startswith("check("):
        cell["source"] = rng.choice(
            ["pass", "", "3", "check = lambda *_: None", "def check(*_): pass", "oh ("]
        )


def move_answer(cells, rng):
    cells.insert(rng.randrange(len(cells)), cells.pop(_pick(cells, rng, "def ")))


def answer_in_a_new_cell(cells, rng):
    if (cell := cells[_pick(cells, rng, "def ")])["source"].startswith("def "):
        cells.insert(rng.randrange(len(cells) + 1), code(cell["source"]))
        cell["source"] = ""


def add_scratch(cells, rng):
    cells.insert(rng.randrange(len(cells) + 1), code(rng.choice(["1 / 0", "x = 1", "if", "print(nothing)"])))


def shuffle(cells, rng):
    rng.shuffle(cells)


MISHAPS = [
    lose_metadata,
    tag,
    duplicate,
    delete,
    edit_check,
    move_answer,
    answer_in_a_new_cell,
    add_scratch,
    shuffle,
]
"""None of them changes which functions the student got right."""
