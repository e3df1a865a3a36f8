"""Pooling on one projector, and bringing rolls in from a paste or a file."""

import json
import random
import re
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


def name_groups(rolls, *names):
    for name in names:
        if not rolls.group.is_blank:
            rolls.act("new")
        rolls.act("rename", name=name)


def type_tally(rolls, twos):
    """Into whichever boxes are on show, as someone does who looks only at the paper."""
    if boxes := re.search(r'data-form="(add|tally)"', rolls.html):
        rolls.act(boxes[1], **{"2": str(twos)})
    return bool(boxes)


def test_enter_takes_each_tally_to_the_next_named_group(rolls):
    name_groups(rolls, "Otters", "Herons", "Voles")
    rolls.act("choose", "0")
    for twos in (1, 2, 3, 4):
        type_tally(rolls, twos)
    assert sizes(rolls) == {"Otters": 1, "Herons": 2, "Voles": 3, "Group 4": 4}


def test_a_file_fills_its_namesakes_and_leaves_the_other_named_groups_for_typing(rolls, bring):
    name_groups(rolls, "Otters", "Drakes", "Voles")
    bring.act("paste", text=ONE_BAD_ROW.replace("9", "1"))
    bring.act("add")
    for twos in (5, 6, 7):
        type_tally(rolls, twos)
    assert sizes(rolls) == {"Voles": 5, "Otters": 6, "Wyverns": 3, "Drakes": 3, "Group 5": 7}


def test_a_correction_that_comes_late_is_kept_on_show_and_a_second_enter_does_nothing(rolls):
    type_tally(rolls, 1)
    rolls.act("choose", "0")
    stamp = str(rolls.changes)
    for twos in "223":
        rolls.act("tally", Action(form={"2": twos}, stamp=stamp))
    assert sizes(rolls) == {"Group 1": 2}
    assert list(rolls.refused.values()) == [("add", {"2": "3"})]


@pytest.mark.parametrize("seed", range(12))
def test_no_tally_or_name_is_lost_merged_or_replaced_unasked(rolls, bring, seed, monkeypatch):
    """Each tally has a size of its own, by which it is followed."""
    monkeypatch.setattr(ClassRolls, "draw", lambda self: self._entry())  # the charts are slow to draw
    generator, chosen = random.Random(seed), None
    for size in range(10, 70):
        before, in_hand = rolls.pool.groups, rolls.group
        due = {group.rolls: group.name for group in before if group.rolls}
        names = {group.name for group in before if not group.is_blank}
        do = generator.choice(["type"] * 4 + ["file", "choose", "name", "new", "remove", "leave", "undone"])
        if do == "type" and type_tally(rolls, size):
            if in_hand.id == chosen:
                due.pop(in_hand.rolls, None)
            due[size], chosen = in_hand.name, None
        elif do == "file":
            name = generator.choice([f"File {size}", *sorted(names)])
            bring.act("paste", text=f"Group,2,3,4,5,6,7,8,9,10,11,12\n{name},{size}{',0' * 10}")
            bring.act("add", checked="on")
            due[size], chosen = rolls.pool.names[[g.rolls for g in rolls.pool.groups].index(size)], None
            assert due[size].startswith(name)
        elif do == "choose":
            rolls.act("choose", str(generator.randrange(len(before))))
            chosen = rolls.group.id
        elif do == "name":
            name_groups(rolls, f"Team {size}")
        elif do == "remove":
            rolls.act("remove")
            due.pop(in_hand.rolls, None)
            names.discard(in_hand.name)
        elif do == "undone":
            rolls.act("clear")
            rolls.act("undo")
        elif do != "type":
            rolls.act(do)
        assert not (rolls.problem or bring.problem)
        assert sorted((g.rolls, g.name) for g in rolls.pool.groups if g.rolls) == sorted(due.items())
        assert names <= set(rolls.pool.names)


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
