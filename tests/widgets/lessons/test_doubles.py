"""The lesson's figures are the library's, and its words are true of them."""

from itertools import product
from types import SimpleNamespace

import pytest

from dragonlib import portal
from dragonlib.portal import study
from dragonlib.portal.study import (
    AS_WRITTEN,
    KINGS,
    PAIRS,
    PARTIES,
    VARIANTS,
    pace,
    result,
    ring,
)
from dragonwidgets.lessons.doubles import verdict
from dragonwidgets.lessons.doubles.labs import Attacks, Kings, OneAttack
from dragonwidgets.lessons.doubles.quests import OwnParty, StudyMaps
from dragonwidgets.teaching import Prediction
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson
from dragonwidgets.ui.panel import Action

lesson = SimpleNamespace(**run_lesson(OURS / "lessons/doubles.ipynb"))


def test_the_kept_study_is_whole_and_is_what_todays_rules_give():
    """If this fails after a change that is meant, run `python -m dragonlib.portal.study`."""
    assert set(study.kept()) == {"ring", *(study.key(*case) for case in product(PARTIES, VARIANTS, KINGS))}
    case = ("seasoned", PAIRS["better", "critical"], "Cadorus")
    assert study.measure_one(*case) == study.kept()[study.key(*case)]


def test_the_recommendation_is_one_change_that_meets_the_yardstick_which_the_rules_as_written_miss():
    assert study.recommended() == PAIRS["better", "critical"]
    assert result("won", "fresh", AS_WRITTEN).low > study.TOO_EASY
    assert not any(study.fits(PAIRS["add", doubles]) for doubles in lesson.RULES)
    assert "Keep the doubles. Count only the better" in verdict.recommendation(4)


def test_adding_totals_matters_more_than_doubles_both_exactly_and_in_whole_quests():
    plain, better = PAIRS["add", "plain"], PAIRS["better", "critical"]
    assert study.exact_gain(better) > 2 * study.exact_gain(plain) > 0
    for party in ("fresh", "seasoned"):
        assert result("won", party, better).high < result("won", party, plain).low


def test_loading_the_lesson_does_not_wait_for_the_advice(monkeypatch):
    monkeypatch.setattr(verdict, "recommendation", lambda behind: pytest.fail("It takes over a second."))
    assert run_lesson(OURS / "lessons/doubles.ipynb")["LESSON"].exit_ticket


def test_the_quest_pays_more_a_turn_than_the_ring():
    for party in PARTIES:
        cones, turns = (result(measure, party, study.recommended()) for measure in ("cones", "turns"))
        assert pace(party, study.recommended()) >= cones.low / turns.high > ring().high


def test_a_heat_map_cell_is_the_librarys_exact_figure():
    exact = portal.king_odds("Grilipus", ["4/4/4/0 + Mend"] * 2, doubles="split")
    assert study.kill_chance("Grilipus", 4, PAIRS["add", "split"]) == pytest.approx(float(exact))


def test_the_worksheets_table_is_the_overlap_and_far_behind_only_doubles_win():
    assert sum(lesson.beaten((face, face)) for face in range(1, 7)) == lesson.BOTH * 216 == 15
    assert lesson.gain(lesson.FAR_BEHIND) == lesson.DOUBLE > lesson.gain(lesson.FAR_BEHIND - 1)


def test_rolled_attacks_settle_near_the_exact_odds_beside_the_guess():
    lab = Attacks(guess := Prediction(*lesson.LESSON.predictions), seed=1, behind=4)
    guess.act("lock", wins="54")
    for _ in range(5):
        lab.act("roll", "1000")
    assert all(abs(lab.wins[rule] / 5000 - odds.win) < 0.02 for rule, odds in lesson.ODDS.items())
    assert "Your guess" in lab.html


@pytest.mark.parametrize(
    ("lab", "form"),
    [
        (OneAttack, {"fate": "on"}),
        (Kings, {"king": "Varthrax", "totals": "better", "lives": "6", "cards": "2"}),
        (StudyMaps, {"party": "veteran"}),
    ],
)
def test_a_labs_controls_change_its_maps(lab, form):
    panel = lab()
    before = panel.html.striptags()
    panel.act("set", **form)
    assert not panel.problem
    assert panel.html.striptags() != before


def test_a_party_of_ones_own_is_simulated_on_ones_own_cards_and_mistakes_lose_nothing():
    lab = OwnParty(seed=1)
    cards = b'track = [{name="Door", draws=0}]\nyellow = [{name="Dust", kind="event"}]'
    lab.act("cards", Action("box.toml", content=cards))
    lab.act("run", first="30/1/1/0", second="", quests="50")
    while lab.running:
        lab.act("slice")
    assert "Your own cards" in lab.html
    assert lab.results[0][1].won.value == 1
    lab.act("run", first="Wizzard")
    assert ("Did you mean 'Wizard'?" in lab.problem, len(lab.results)) == (True, 1)


def test_a_partys_quests_are_played_in_slices_and_stopping_keeps_those_so_far():
    lab = OwnParty(seed=1)
    lab.act("run", quests="5000")
    first = lab.results[0][1].quests
    lab.act("run")
    lab.act("slice")
    lab.act("stop")
    lab.act("slice")
    ((label, outcome),) = lab.results
    assert first < outcome.quests < 5000
    assert (f"{outcome.quests:,} quests" in label, "data-after" in lab.html) == (True, False)
