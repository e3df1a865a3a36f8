"""Pooling on one projector, and bringing rolls in from a paste or a file."""

import json
from pathlib import Path

import pytest

from dragonlib import read_tally
from dragonlib.classroom.pool import Pool
from dragonwidgets.lessons.seven.labs import Rolls
from dragonwidgets.teaching.pooling import BringIn, ClassRolls, TotalsPrediction
from dragonwidgets.ui.panel import Action
from tests.classroom.layouts import LAYOUTS, Class, as_text, as_workbook

# Written by release edffa10: lesson 2 took two of lesson 1's groups, and lesson 1 then got a third.
KEPT = json.loads(Path(__file__).with_name("kept-by-edffa10.json").read_text())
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
    rolls.act("add", **{"2": "1", "7": "5", "8": ""})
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


def test_undo_brings_back_a_cleared_class(rolls):
    rolls.act("list", rolls="4 5")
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


def recalled(panel, kept=KEPT):
    panel.receive({"kind": "shared", "items": {"": kept[panel.shared_memory]}}, [])
    assert not panel.problem
    return panel


def test_all_that_the_release_kept_opens_whole(rolls):
    prediction = recalled(TotalsPrediction())
    assert (prediction.vote, list(prediction.heights.values())[:6]) == ("same", [3, 6, 9, 12, 15, 18])
    first = recalled(Rolls(prediction))
    assert (sizes(first), first.tally.counts[7]) == ({"Group 1": 10, "Group 2": 10, "Group 3": 5}, 18)
    assert sizes(recalled(rolls)) == {"Zoë": 4, "Group 1": 10, "Group 2 (2)": 10}
    assert rolls.tally.pairs == {(6, 6): 1}
    assert [(group.name, group.rolls) for group in rolls.pool.groups if group.left_out] == [("Group 2", 2)]
    for pool in (first.pool, rolls.pool):
        assert Pool.from_text(pool.to_text()) == pool


def test_a_kept_pool_opens_even_if_it_is_past_the_limit():
    assert Pool.from_text("1 \n" + "1000000 " * 11).tally.rolls == 11_000_000


def test_a_group_of_lesson_one_is_offered_only_while_the_class_lacks_it(rolls, bring):
    recalled(bring), recalled(rolls)
    assert "Add lesson 1's 5 rolls" in bring.html.striptags()
    bring.act("earlier")
    bring.act("earlier")
    rolls.act("total", "7")
    assert rolls.tally.rolls == 24 + 5 + 1

    kept = {
        rolls.shared_memory: rolls.pool.to_text(),
        bring.shared_memory: Pool.from_text(KEPT[bring.shared_memory]).to_text(),
    }
    reloaded = recalled(BringIn(recalled(ClassRolls(), kept)), kept)
    assert "Add lesson 1" not in reloaded.html
    reloaded.class_rolls.act("clear")
    assert "Add lesson 1's 25 rolls" in reloaded.html.striptags()


def test_damaged_rolls_of_lesson_one_are_not_offered(bring):
    assert "Add lesson 1" not in recalled(bring, {bring.shared_memory: "1 \n1 2"}).html


def test_two_copies_of_a_pool_merge_with_no_group_lost_or_doubled():
    shared = Pool().with_new_group().with_rolls(0, [7])
    one, other = (shared.with_new_group().with_rolls(1, [8]) for _ in range(2))
    merged = one.merged(other.groups)
    assert (merged.names, merged.tally.rolls) == (["Group 1", "Group 2", "Group 2 (2)"], 3)
    assert merged.merged(other.groups) == merged


@pytest.mark.parametrize(("kept", "cause"), [("{", "damaged"), ('{"format": 2}', "newer")])
def test_a_pool_that_cannot_be_opened_says_why(rolls, kept, cause):
    rolls.receive({"kind": "shared", "items": {"": kept}}, [])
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


def test_a_group_s_name_cannot_turn_the_sentence_round_it(rolls):
    rolls.act("rename", name="\u202eאדה")
    rolls.act("add", **{"7": "3"})
    assert rolls.news == "\u2068אדה\u2069: 3 rolls."
