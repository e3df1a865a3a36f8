"""Lesson 7's labs, and its cells for Lab."""

import re
from fractions import Fraction
from itertools import product

import pytest
from bs4 import BeautifulSoup
from pytest import approx

from dragonwidgets.lessons.trees.labs import TwoEvents, TwoRolls
from tests.widgets.cells import code_cells, run_cells
from tests.widgets.lessons.keys.dice import THROWS
from tests.widgets.lessons.spines import Spine, is_lab


@pytest.fixture
def labs():
    shown = run_cells(cell.source for cell in code_cells("lessons/7-trees.ipynb") if not is_lab(cell))
    return {kind: panel for panel in shown for kind in (TwoRolls, TwoEvents) if isinstance(panel, kind)}


def numbers(lab, selector):
    text = " ".join(part.text for part in BeautifulSoup(lab.html, "html.parser").select(selector))
    return [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", text)]


def test_the_tree_and_the_venn_diagram_count_the_same_players(labs):
    lab = labs[TwoRolls]
    lab.act("seed", seed="1")
    for size in ("1", "90", "9000"):
        lab.act("roll", size)
    players, paid, both, first, missed, second, neither = numbers(lab, ".dt-frequency-tree b")
    assert (players, paid, missed) == (9091, both + first, second + neither)
    assert numbers(lab, ".dt-venn text") == [first, both, second, neither]
    assert [both, first, second, neither] == approx([1010, 2020, 2020, 4040], abs=120)
    assert numbers(lab, ".dt-note") == [players - neither, players, approx(50, abs=1), 90]


def test_each_remark_on_two_events_counts_the_throws_that_are_shaded(labs):
    lab = labs[TwoEvents]
    for (one, (_, in_a)), (other, (_, in_b)) in product(enumerate(lab.firsts), enumerate(lab.seconds)):
        a, b = ({throw for throw in THROWS if event(*throw)} for event in (in_a, in_b))
        lab.act("first", str(one))
        lab.act("second", str(other))
        for shade, throws in {"and": a & b, "not": {*THROWS} - a, "or": a | b}.items():
            lab.act("shade", shade)
            assert numbers(lab, ".dt-note")[-2:] == [len(throws), 36]
            assert lab.html.count("--heat:0.5") == len(throws)
        assert ("No overlap" in lab.html) == a.isdisjoint(b)


def test_the_figure_and_the_sums_in_the_prose_are_right():
    spine = Spine("7-trees")
    assert 1 - spine.both_miss == spine.theory == Fraction(5, 9)
    assert spine.exact(spine.three_draws)[2] == Fraction(1, 5)
    bars = [bar.get_height() for bar in spine.axes("Paid").patches]
    assert bars == approx([sum(2**miss / 3 ** (miss + 1) for miss in range(n)) for n in range(1, 6)])
