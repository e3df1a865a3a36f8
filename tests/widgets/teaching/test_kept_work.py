"""A reload keeps a lesson's answers, and two tabs add to one pool."""

import pytest

from dragonwidgets.lessons.design.labs import Designer
from dragonwidgets.lessons.seven.labs import Rolls
from dragonwidgets.teaching import ExitTicket, Quiz
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.fields import NumberField, PredictionForm
from dragonwidgets.teaching.pooling import ClassRolls, TotalsPrediction
from dragonwidgets.teaching.prediction import Prediction
from tests.widgets.tabs import Browser, shown

LESSON = lesson_named("3-due")
SIXES = PredictionForm("sixes", [NumberField("count", "How many sixes?")])
TICKET = {one.key: getattr(one, "options", ["1/6"])[0] for one in LESSON.exit_ticket}
CHART = {str(total): "3" for total in range(2, 13)} | {"vote": "same"}


@pytest.mark.parametrize(
    ("make", "action", "value", "form"),
    [
        (lambda: Quiz(LESSON, "two"), "check", "two", {"answer": "1/5"}),
        (lambda: ExitTicket(LESSON), "hand_in", "", TICKET),
        (lambda: Prediction(SIXES), "lock", "", {"count": "17"}),
        (TotalsPrediction, "lock", "", CHART),
        (Designer, "paint", "5", {}),
    ],
)
def test_work_outlives_a_reload_until_the_next_pupil_starts_afresh(make, action, value, form):
    tab = Browser().open(make)
    blank = shown(tab.panel)
    tab.panel.act(action, value, **form)
    done, piece = shown(tab.panel), tab.piece
    assert (tab.panel.problem, shown(tab.reload())) == ("", done)
    assert done != blank
    assert shown(tab.afresh()) == shown(tab.reload()) == shown(tab.browser.open(make).panel) == blank
    assert shown(tab.carry_on(piece)) == done


@pytest.mark.parametrize("make", [ClassRolls, lambda: Rolls(TotalsPrediction())])
def test_groups_added_in_two_tabs_are_all_kept_and_undo_takes_back_only_its_own(make):
    browser = Browser()
    one, two = browser.open(make), browser.open(make)
    one.panel.act("add", **{"7": "3"})
    two.panel.act("add", **{"8": "4"})
    assert [group.rolls for group in one.duplicate().panel.tally.groups] in ([3, 4], [4, 3])
    one.hear_other_tabs()
    one.panel.act("undo")
    assert one.panel.tally.rolls == two.reload().tally.rolls == 4


def test_groups_keep_their_order_and_a_new_class_is_ready_for_the_next():
    tab = Browser().open(ClassRolls)
    for count in range(1, 13):
        tab.panel.act("add", **{"7": str(count)})
    panel = tab.reload()
    assert [group.rolls for group in panel.pool.groups] == [*range(1, 13), 0]
    assert panel.group.name == "Group 13"


def test_a_mistyped_entry_stays_on_show_until_it_is_mended():
    rolls = ClassRolls()
    for typed in ("7", "4 13", "8"):
        rolls.act("list", rolls=typed)
    assert (rolls.tally.rolls, 'value="4 13"' in rolls.html) == (2, True)
    rolls.act("list", *rolls.refused, rolls="4 3")
    assert (rolls.tally.rolls, "Not counted" in rolls.html) == (4, False)
