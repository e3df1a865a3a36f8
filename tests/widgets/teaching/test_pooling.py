"""Pooling on one projector, and bringing rolls in from a paste or a file."""

import pytest

from dragonlib import read_tally
from dragonlib.classroom.pool import Pool
from dragonwidgets.teaching.pooling import BringIn, ClassRolls
from dragonwidgets.ui.panel import Action
from tests.classroom.layouts import LAYOUTS, Class, as_text, as_workbook

ONE_BAD_ROW = "Team,Red,White\nWyverns,3,4\nWyverns,6,6\nWyverns,1,9\nDrakes,1,2\nDrakes,5,2\nDrakes,2,2"


@pytest.fixture
def rolls():
    return ClassRolls()


@pytest.fixture
def bring(rolls):
    return BringIn(rolls)


def sizes(rolls):
    return {group.name: group.rolls for group in rolls.tally.groups}


def test_tallies_lists_and_taps_all_reach_the_pool(rolls):
    rolls.act("tally", **{"2": "1", "7": "5", "8": ""})
    rolls.act("list", rolls="7, 11 3 + 4")
    rolls.act("total", "12")
    rolls.act("red", "6")
    rolls.act("white", "5")
    assert sizes(rolls) == {"Group 1": 6, "Group 2": 5}
    assert (rolls.tally.counts[7], rolls.tally.pairs) == (7, {(3, 4): 1, (6, 5): 1})


@pytest.mark.parametrize(
    ("action", "form", "cause"),
    [
        ("list", {"rolls": "7 13"}, "Roll 2, '13'"),
        ("list", {"rolls": "3+7"}, "Roll 1"),
        ("tally", {"7": "-1"}, "The count for 7"),
        ("tally", {"7": "1000000", "8": "1"}, "room for 1,000,000"),
        ("rename", {"name": " "}, "a name of its own"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(rolls, action, form, cause):
    rolls.act("list", rolls="4 5")
    before = rolls.pool
    rolls.act(action, **form)
    assert cause in rolls.problem
    assert rolls.pool == before


def test_undo_brings_back_a_cleared_class_and_a_double_click_adds_once(rolls):
    click = Action(form={"rolls": "4 5"}, stamp="0")
    rolls.act("list", click)
    rolls.act("list", click)
    rolls.act("clear")
    assert sizes(rolls) == {}
    rolls.act("undo")
    assert sizes(rolls) == {"Group 1": 2}


def test_the_theory_shows_only_once_it_is_revealed_and_a_name_stays_text(rolls):
    rolls.act("list", rolls="4 5")
    rolls.act("rename", name='<b>&"')
    assert "6/36" not in rolls.html
    rolls.act("theory")
    assert "6/36" in rolls.html
    assert '<b>&"' not in rolls.html


def test_a_pool_kept_in_format_1_opens_whole(rolls):
    counts, pairs = [0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1], [0] * 35 + [1]
    group = f'"counts": {counts}, "pairs": {pairs}'
    kept = f'{{"name": "Zoë", {group}, "left_out": false}}, {{"name": "Bo", {group}, "left_out": true}}'
    rolls.act("recall", f'{{"format": 1, "groups": [{kept}]}}')
    assert (sizes(rolls), rolls.tally.pairs, rolls.pool.left_out) == ({"Zoë": 4}, {(6, 6): 1}, {"Bo"})
    assert Pool.from_json(rolls.pool.to_json()) == rolls.pool


@pytest.mark.parametrize(("kept", "cause"), [("{", "damaged"), ('{"format": 2}', "newer")])
def test_a_pool_that_cannot_be_opened_says_why(rolls, kept, cause):
    rolls.act("recall", kept)
    assert cause in rolls.problem


def test_nothing_is_added_until_the_teacher_says_so_and_then_only_once(rolls, bring):
    content = as_workbook(Form=LAYOUTS["microsoft_form"][0](rolled := Class(1)))
    bring.act("upload", Action("form.xlsx", content=content))
    assert f"Found {rolled.size} rolls" in bring.html
    assert ("@" in bring.html, sizes(rolls)) == (False, {})
    bring.act("add")
    bring.act("add")
    assert rolls.tally.counts == rolled.counts == read_tally(content=rolls.tally.to_csv()).counts


def test_one_bad_row_or_group_is_left_out_without_losing_the_rest(rolls, bring):
    bring.act("paste", text=ONE_BAD_ROW)
    assert "Row 4: 9 in column C" in bring.html.striptags()
    bring.act("add")
    assert ("Leave them out" in bring.problem, sizes(rolls)) == (True, {})
    bring.act("drop", "3")
    bring.act("group", "Drakes")
    bring.act("add")
    assert sizes(rolls) == {"Wyverns": 2}


def test_a_doubtful_layout_needs_a_tick_and_a_column_can_be_corrected(rolls, bring):
    three_dice = [[*one[1:], other[1]] for one, other in zip(Class(1).rolls, Class(2).rolls, strict=True)]
    bring.act("paste", text=as_text(three_dice))
    bring.act("add")
    assert "in doubt" in bring.problem
    bring.act("roles", **{"0": "die", "1": "die", "2": "nothing"})
    bring.act("add")
    assert rolls.tally.pairs == Class(1).pairs


def test_where_phones_cannot_reach_the_machine_it_says_so(bring, monkeypatch):
    assert "dragon-tavern class" in bring.html
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "/")
    assert "This page runs on Binder" in bring.html
