"""The homework's checks and sets, run in this process. tests/test_nbgrader.py marks them for real."""

import re
from collections import Counter
from fractions import Fraction
from importlib import import_module

import nbformat
import numpy as np
import pytest

from dragonwidgets.hosts.jupyter.notebooks import copy_notebooks
from dragonwidgets.hosts.pages import app_cells
from dragonwidgets.teaching.course import Course
from dragonwidgets.teaching.homework import NotYet, agrees
from tools.homework import SOURCES, students_copy
from tools.notebooks import EXERCISES, NOTEBOOKS

SETS = {source.stem.partition("-")[2]: source for source in SOURCES}


def cells(path, kind):
    every = nbformat.read(path, as_version=4).cells
    return [cell.source for cell in every if cell.metadata.get("nbgrader", {}).get(kind)]


def defined(path):
    """The names that a notebook has once its first cell and its answers are run."""
    names = {}
    for source in [cells(path, "locked")[0], *cells(path, "solution")]:
        exec(source, names)
    return names


def exercises(name):
    """Each exercise with its number, its function's name, and its cell of tests."""
    homework = import_module(f"dragonwidgets.lessons.{name}.homework").check
    for exercise, tests in zip(homework.exercises, cells(SETS[name], "grade"), strict=True):
        number, function = re.match(r"check\((\d), (\w+)\)", tests).groups()
        yield exercise, int(number), function, tests


def test_each_numbered_lesson_has_a_set():
    assert {source.name for source in SOURCES} == {
        path.name
        for path, cover in Course(NOTEBOOKS).covers().items()
        if cover.number and not cover.translates
    }
    assert sorted(path.name for path in EXERCISES.glob("*.ipynb")) == [source.name for source in SOURCES]


@pytest.mark.parametrize("name", SETS)
def test_the_students_copy_is_made_from_the_source_and_gives_nothing_away(name):
    source = SETS[name]
    text = (EXERCISES / source.name).read_text(encoding="utf-8")
    assert text == students_copy(source), "run `make notebooks`"
    assert not re.search("SOLUTION|HIDDEN|hidden_tests|assert|output_type", text)
    for answer in cells(EXERCISES / source.name, "solution"):
        assert answer.splitlines()[1:] == ["    # YOUR CODE HERE", "    raise NotImplementedError()"]
    assert "## Hand it in" in text
    (only,) = app_cells(nbformat.reads(text, as_version=4).cells)
    assert "dragon-tavern lab" in only.source


def test_lab_gives_students_their_copies_and_no_key(tmp_path):
    copy_notebooks(tmp_path)
    assert len(list(tmp_path.glob("exercises/*.ipynb"))) == len(SOURCES)
    assert [path for path in tmp_path.rglob("*.ipynb") if b"BEGIN SOLUTION" in path.read_bytes()] == []


@pytest.mark.parametrize("name", SETS)
def test_pasted_answers_pass_the_check_and_fail_the_hidden_tests(name, capsys):
    for exercise, number, function, tests in exercises(name):
        answers = [case.answer for case in exercise.cases]
        pasted = iter([list(a.elements()) if isinstance(a, Counter) else a for a in answers] * 99)
        names = defined(SETS[name]) | {function: lambda *_, pasted=pasted: next(pasted)}
        with pytest.raises(AssertionError):
            exec(tests, names)
        assert f"Exercise {number} passes" in capsys.readouterr().out


@pytest.mark.parametrize("name", SETS)
def test_no_foreseen_result_is_right_or_hidden_behind_another(name):
    for exercise, *_ in exercises(name):
        for case in exercise.cases:
            known = [case.answer]
            for result, *_ in case.wrong:
                given = list(result.elements()) if isinstance(result, Counter) else result
                assert agrees(given, result)
                assert not any(agrees(given, other, case.within) for other in known), case.about
                known.append(result)


MISTAKES = [
    ("seven", 1, "lambda die: [(a, b) for a in die for b in die if a <= b]", "as likely as a double 6"),
    ("seven", 1, "lambda die: set(sample_space(die))", "Keep the repeats"),
    ("seven", 2, "lambda total, die: 1 / (2 * len(die) - 1)", "All totals are equally likely"),
    ("seven", 2, "lambda total, die: round(float(chance(total, die)), 3)", "leave the rounding out"),
    ("seven", 2, "lambda total, die: round(float(chance(total, die)), 2)", "leave the rounding out"),
    ("seven", 2, "lambda total, die: 100 * chance(total, die)", "percentage"),
    ("seven", 2, "lambda total, die: print(chance(total, die))", "with `return`"),
    ("seven", 2, "lambda total, die: [1, 18]", "needs one number"),
    ("seven", 2, "lambda total, die: 'an eighteenth'", "needs one number"),
    ("seven", 2, "lambda total, die: 0.9", "Count the throws"),
    ("seven", 2, "chance(7, DIE)", "no brackets"),
    ("seven", 4, "lambda p, seen, so_far, to_come: p * (so_far + to_come)", "is due"),
    ("trust", 1, "lambda chances, n: {t: round(p * n) for t, p in chances.items()}", "whole number"),
    ("trust", 2, "lambda c, e: sum((c[t] - e[t]) ** 2 / c[t] for t in c)", "not by the one seen"),
    ("trust", 3, "lambda real, many: np.mean(np.array(many) > real)", "equals yours"),
    ("trust", 4, "lambda *given: 1 - dice_test(*given)", "the chance that the dice are fair"),
    (
        "trust",
        4,
        "lambda c, _, n: dice_test(c, dict.fromkeys(c, 1 / 11), n)",
        "All totals are equally likely",
    ),
    ("trust", 5, "lambda share, line: 'doubt' if share < line else 'fair'", "proved fair"),
    ("due", 1, "lambda p, rolls: 1 - p * rolls", "sure to come"),
    ("due", 2, "lambda p: 1 / p", "close to the mean"),
    ("due", 3, "lambda d, cards, missed, _: 1 - drought(d / cards, missed + 1)", "is due"),
    ("due", 3, "lambda d, cards, missed, _: drought(d / cards, missed) * d / cards", "stay cold"),
    ("due", 5, "lambda *given: mean_wait(*given) - 1", "includes the roll"),
    ("fair", 1, "lambda chances, gains: np.mean(list(gains.values()))", "plain average"),
    ("fair", 4, "lambda nets: np.mean(nets, axis=1)", "A seat is a column"),
    ("fair", 5, "lambda plans: max(plans, key=lambda n: np.mean(np.array(plans[n]) > 0))", "usually wins"),
    ("markov", 1, "lambda *given: transition_matrix(*given).T", "changed places"),
    ("markov", 1, "lambda chances, square, _: transition_matrix(chances, square, [])", "chance 1/2"),
    ("markov", 1, "lambda *given: transition_matrix(*given)[0]", "2 rows of 2 numbers"),
    ("markov", 2, "lambda P, start, rolls: start @ P**rolls", "squares each entry"),
    ("markov", 2, "lambda P, start, rolls: P @ P @ start", "on the left"),
    ("markov", 4, "lambda _, a, b, sweeps: thief.occupancy()[a] * thief.occupancy()[b]", "independent"),
    ("trees", 4, "lambda p, rolls: p * rolls", "you always add"),
    ("trees", 5, "lambda a, b: (a * a + b * b) / (a + b) ** 2", "not put back"),
    ("design", 1, "lambda total, weights: weights[5] / 36", "double 6 twice as likely"),
    ("design", 2, "lambda action, _, board: list(board.values()).count(action) / 11", "Two Dragon totals"),
    ("design", 3, "lambda c, board, players: players + (1 / c[7] - 1) * c[12]", "not Dragons"),
]


@pytest.mark.parametrize(("name", "number", "attempt", "advice"), MISTAKES)
def test_a_typical_mistake_is_told_what_is_wrong(name, number, attempt, advice):
    names = defined(SETS[name])
    with pytest.raises(NotYet, match=advice):
        names["check"](number, eval(attempt, names))


@pytest.mark.parametrize(
    ("name", "number", "attempt"),
    [
        ("seven", 1, "lambda die: ((b, a) for a in die for b in die)"),
        ("seven", 1, "lambda die: np.array(sample_space(die))"),
        ("seven", 2, "lambda total, die: np.mean(np.add.outer(die, die) == total)"),
        ("seven", 3, "lambda total, rolls: [len(rolls) ** -1 * rolls.count(total), rolls.clear()][0]"),
        ("trust", 1, "lambda chances, rolls: rolls * np.array(list(chances.values()))"),
        ("fair", 2, "lambda *given: {total: gain for total, gain in roll_gains(*given).items() if gain}"),
        ("markov", 1, "lambda *given: [list(map(Fraction, row)) for row in transition_matrix(*given)]"),
        ("markov", 3, "lambda P: (v := (e := np.linalg.eig(P.T))[1][:, e[0].real.argmax()]) / v.sum()"),
        ("design", 4, "lambda *given: set(dragon_pairs(*given))"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_right_answer_in_another_form_passes_the_check_and_the_hidden_tests(name, number, attempt, capsys):
    _, _, function, tests = list(exercises(name))[number - 1]
    names = defined(SETS[name]) | {"np": np, "Fraction": Fraction}
    exec(tests, names | {function: eval(attempt, names)})
    assert "passes" in capsys.readouterr().out


def test_an_error_in_a_students_code_keeps_its_traceback_and_names_the_case():
    with pytest.raises(ZeroDivisionError) as raised:
        defined(SETS["seven"])["check"](2, lambda total, die: 1 / 0)
    assert "a total of 11" in raised.value.__notes__[0]
