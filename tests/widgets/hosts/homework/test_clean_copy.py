"""A mark depends on the student's functions alone. The cells run in this process, for speed."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from dragonlib import DragonError
from dragonwidgets.hosts.homework.clean_copy import clean_copy
from dragonwidgets.hosts.homework.sets import is_check, read_sets, which_set
from dragonwidgets.hosts.homework.submissions import cells_of
from tests.widgets.hosts.homework.handing_in import MISHAPS, code, meta, our_sets, solutions, worked
from tools.notebooks import EXERCISES, NOTEBOOKS

RELEASED = Path(__file__).with_name("1-seven-of-a326c66.json")
RIGHT = {
    "sample_space": "def sample_space(die):\n    return [(a, b) for a in die for b in die]",
    "chance": "def chance(t, die):\n    return Fraction(sum(die.count(t - a) for a in die), len(die) ** 2)",
    "estimate": "def estimate(total, rolls):\n    return rolls.count(total) / len(rolls)",
    "forecast": "def forecast(p, seen, so_far, to_come):\n    return seen + p * to_come",
}


def passed(notebook):
    cells = cells_of(notebook)
    names, found = {}, set()
    for cell in clean_copy(which_set(list(our_sets().values()), cells, "x.ipynb"), cells):
        if cell.cell_type == "code" and "10_000" not in cell.source:  # the unmarked simulation is slow
            with suppress(Exception):
                exec(cell.source, names)
                if is_check(cell):
                    found.add(meta(cell)["grade_id"].removeprefix("check_"))
    return found


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.slow) for n in range(12, 200))]
)
def test_no_mishap_gains_or_loses_a_mark(seed):
    rng = random.Random(seed)
    right = {name for name in RIGHT if rng.random() < 0.6}
    wrong = {name: f"def {name}(*given):\n    return 0.5" for name in RIGHT if rng.random() < 0.5}
    given = rng.choice([RELEASED, EXERCISES / "1-seven.ipynb"])
    notebook = worked(wrong | {name: RIGHT[name] for name in right}, given)
    for mishap in rng.choices(MISHAPS, k=rng.randint(1, 6)):
        mishap(notebook["cells"], rng)
    assert passed(notebook) == right


def test_answers_in_one_cell_or_in_a_new_notebook_are_found():
    together = "\n".join(RIGHT.values())
    assert passed(worked({"estimate": together})) == set(RIGHT)
    assert passed({"cells": [code(together)]}) == set(RIGHT)


def test_an_answer_can_use_an_import_in_the_locked_cell_and_a_helper_at_the_foot():
    notebook = worked(
        RIGHT | {"setup": "import itertools", "sample_space": "def sample_space(d): return pairs(d)"}
    )
    notebook["cells"].append(code("sum = 0\ndef pairs(die): return itertools.product(die, die)"))
    assert passed(notebook) == set(RIGHT)


def test_an_experiment_in_a_copy_at_the_foot_costs_nothing():
    notebook = worked(RIGHT)
    notebook["cells"].append(notebook["cells"][4] | {"source": "def sample_space(die): return []"})
    assert passed(notebook) == set(RIGHT)


def test_replacing_the_checker_earns_nothing_where_it_is_the_only_test():
    seven = our_sets()["1-seven"]
    only_checks = type(seven)(seven.name, seven.path, seven.blank, seven.blank)
    names = {}
    with pytest.raises(AssertionError, match="Not written yet"):
        for cell in clean_copy(only_checks, cells_of(worked({"check_sample_space": "check = print"})))[:9]:
            exec(cell.source if cell.cell_type == "code" else "", names)


def test_each_set_is_known_by_its_content_and_no_lesson_is_taken_for_one():
    sets = list(our_sets().values())
    for each in sets:
        blank = json.loads((EXERCISES / each.path.name).read_bytes())
        bare = {"cells": [code(source) for source in solutions(each.name).values()]}
        assert [which_set(sets, cells_of(one), "1-seven.ipynb") for one in (blank, bare)] == [each, each]
        with pytest.raises(DragonError, match="none of the sets"):
            which_set([other for other in sets if other is not each], cells_of(blank), "")
    for lesson in NOTEBOOKS.glob("lessons/*.ipynb"):
        with pytest.raises(DragonError, match="none of the sets"):
            which_set(sets, cells_of(json.loads(lesson.read_bytes())), lesson.name)


def test_a_folder_with_no_set_is_refused(tmp_path):
    with pytest.raises(DragonError, match="holds no set"):
        read_sets(tmp_path)
