"""Every numeric key of our lessons, against a value that keys/NAME.py works out without the library.

There `KEYS` gives, by the task's key: a number for a `Number`; a list for a `Sketch`, for a `Grid`'s filled
blanks, and for the numbers in a worded answer; and for 'experiment KEY', the chance of each outcome.
"""

import re
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

from dragonwidgets.teaching import Blank, Choice, Grid, Number, Sketch, Tree, Venn, Written
from dragonwidgets.teaching.course import OURS, Course
from tests.widgets.lessons.editing import edited
from tests.widgets.lessons.keys import due, trust

NUMBER = re.compile(r"[−+]?\d+(?:,\d{3})*(?:[./]\d+)?%?")


class Printed:
    """Text from a key. It equals the same text, or any number that would be printed so."""

    def __init__(self, text):
        self.text = str(text)

    def __eq__(self, value):
        if isinstance(value, str) or not NUMBER.fullmatch(self.text.replace("-", "−")):
            return self.text == value
        digits = self.text.replace("−", "-").replace(",", "").removesuffix("%")
        slack = 1e-9 if "/" in digits else 0.5 * 10 ** -len(digits.partition(".")[2]) + 1e-9
        return abs(Fraction(digits) - value * (100 if "%" in self.text else 1)) <= slack

    def __repr__(self):
        return self.text


def entries(task):
    """Row by row, region by region, or each branch and then those that grow from it."""

    def grown(branch):
        return [branch.value, *(value for later in branch.then for value in grown(later))]

    if isinstance(task, Tree):
        return grown(task.root)
    return task.regions if isinstance(task, Venn) else [cell for row in task.rows for cell in row]


def key_of(task):
    """What the lesson's key says, if any of it is a number."""
    if isinstance(task, Number):
        return task.answer
    if isinstance(task, Sketch):
        return list(task.answer) or None
    if isinstance(task, Grid | Tree | Venn):
        blanks = [cell.answer for cell in entries(task) if isinstance(cell, Blank)]
        filled = [Printed(blank) for blank in blanks if blank != ""]
        return filled if any(NUMBER.search(blank.text) for blank in filled) else None
    assert isinstance(task, Choice | Written)
    return [Printed(number) for number in NUMBER.findall(task.answer)] or None


def close(value):
    """Floats may differ in their last places. Fractions may not."""
    if isinstance(value, dict):
        return {name: close(each) for name, each in value.items()}
    if isinstance(value, list):
        return [close(each) for each in value]
    return pytest.approx(value, abs=1e-9) if isinstance(value, float) else value


def faults(lesson, worked_out):
    """Each key that differs from its worked value, or has none. A model answer in words need have none."""
    tasks = {task.key: task for part in lesson.parts.values() for task in part}
    keys = {key: key_of(task) for key, task in tasks.items()}
    keys |= {f"experiment {one.key}": dict(one.chances) for one in lesson.experiments}
    needed = {key for key in keys if keys[key] is not None and not isinstance(tasks.get(key), Written)}
    found = {}
    for key in needed | worked_out.keys():
        ours, theirs = keys.get(key), worked_out.get(key, "not worked out")
        if ours != (
            theirs if isinstance(tasks.get(key), Grid | Tree | Venn | Choice | Written) else close(theirs)
        ):
            found[key] = ours, theirs
    return found


@pytest.mark.parametrize("key", [path.stem for path in Course(OURS).notebooks()])
def test_each_numeric_key_is_the_value_worked_out_another_way(key):
    lesson = Course(OURS).lesson(key)
    name = (lesson.translates or key).rpartition("-")[2]
    module = import_module(f"tests.widgets.lessons.keys.{name}")
    assert not re.search(r"^\s*(from|import) dragon", Path(module.__file__).read_text("utf-8"), re.MULTILINE)
    assert faults(lesson, module.KEYS) == {}


def test_taking_wolfs_red_die_for_his_white_one_is_found_out(tmp_path):
    lesson = edited(tmp_path, "2-trust", {"WOLF_RED, WOLF_WHITE =": "WOLF_WHITE, WOLF_RED ="})["LESSON"]
    assert set(faults(lesson, trust.KEYS)) == {"wolf"}


def test_a_key_that_nobody_has_worked_out_is_a_fault():
    assert set(faults(Course(OURS).lesson("3-due"), {})) == due.KEYS.keys() - {"read", "reply"}
