"""Lesson 6's numbers, codes and designer."""

import json
from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dragonlib
from dragonwidgets.lessons.design.game import Design
from dragonwidgets.lessons.design.labs import Designer
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.loader import run_lesson
from tests.widgets.tabs import Browser

design = SimpleNamespace(**run_lesson(OURS / "lessons/6-design.ipynb"))

KEPT_FORMAT_1 = (
    '{"format": 1, "code": "TSRSSDSSSSH 111112", "terms": {"players": 3, "laps": 5, "ante_again": true}, '
    '"met": {"A happy Thief": "TSSSSHSSSSD"}}'
)
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def faces(*weights):
    return {f"face{face}": str(weight) for face, weight in enumerate(weights, 1)}


def test_the_answers_are_those_worked_by_hand():
    assert {question.key: question.answer for question in design.LESSON.questions} == {
        "both": Fraction(3, 36),
        "wait": 12,
        "sevens": 2,
        "heavy": Fraction(4, 49),
        "first": Fraction(6 * 4 - 25 - 1, 36),
    }


def test_loading_the_dice_can_narrow_the_gap_and_any_second_dragon_cuts_the_haul():
    printed = Design()
    assert design.LOADED.gap < printed.gap
    assert all(
        printed.with_action(total, "dragon").dragon_haul < printed.dragon_haul for total in range(2, 12)
    )


@pytest.mark.parametrize("challenge", design.CHALLENGES, ids=lambda challenge: challenge.title)
def test_the_teachers_answer_meets_each_challenge_and_the_printed_game_does_not(challenge):
    assert challenge.met(Design().with_code(challenge.solution))
    assert not challenge.met(Design())


@pytest.mark.parametrize("typed", ["TSRSSDSSSSH 111112", " tsr ssd sss sh-1,1,1,1,1,2 ", "TSRSSDSSSSH111112"])
def test_a_code_is_read_however_it_is_spaced(typed):
    assert Design().with_code(typed).code == "TSRSSDSSSSH 111112"


@pytest.mark.parametrize(
    "typed", ["", "TSRSS", "TSRSSXSSSSD", "TSRSSHSSSSD 111119", "<b>", "TSRSSHSSSSD 000000"]
)
def test_a_bad_code_is_refused_in_words_and_loses_nothing(typed):
    lab = Designer(design.CHALLENGES)
    lab.act("paint", "7")
    lab.act("code", code=typed)
    assert "Give " in lab.problem
    assert "<b>'" not in lab.html
    assert lab.design.code == "TSRSSDSSSSD"


def test_painting_the_board_changes_the_figures_and_can_be_undone():
    lab = Designer(design.CHALLENGES)
    lab.act("paint", "7")
    lab.act("brush", "hoard")
    lab.act("paint", "12")
    assert lab.design == design.SWAPPED
    assert "Mean wait for the Dragon: 6.00." in lab.html
    assert "Value of first roll</th><td>−2/36</td><td>−27/36</td>" in lab.html
    assert "Mean added to Hoard</th><td>1/6</td><td>6</td>" in lab.html
    for weight in (2, 3, 4):
        lab.act("dice", **faces(1, 1, 1, 1, 1, weight))
    lab.act("undo")
    assert lab.design == design.SWAPPED


def test_a_game_with_no_dragon_is_said_to_be_endless_until_it_is_given_laps():
    lab = Designer(design.CHALLENGES)
    lab.act("dice", **faces(1, 1, 1, 1, 1, 0))
    assert not lab.problem
    assert "would never end" in lab.html
    lab.act("terms", players="3", laps="5")
    assert "Expected net counters after 5 laps" in lab.html


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    st.text("SHTDR", min_size=11, max_size=11), st.text("015", min_size=6, max_size=6), st.sampled_from("015")
)
def test_every_design_can_be_drawn(letters, weights, laps):
    lab = Designer(design.CHALLENGES)
    lab.act("terms", players="12", laps=laps, ante_again="on")
    lab.act("code", code=letters + weights)
    assert bool(lab.problem) == (weights == "000000")
    assert lab.design.code in lab.html


def test_a_challenge_stays_met_until_the_designer_starts_again():
    lab = Designer(design.CHALLENGES)
    lab.act("paint", "10")
    lab.act("printed")
    assert lab.met == {"A quick game": "TSRSSHSSDSD"}
    lab.act("clear")
    assert not lab.met
    lab.act("undo")
    assert lab.met


def migrated(text):
    return Browser().open(lambda: Designer(design.CHALLENGES), former={"lesson-6-design": {"text": text}})


def test_what_an_earlier_release_kept_comes_back_and_is_kept_again():
    tab, kept = migrated(KEPT_FORMAT_1), Design(design.SWAPPED.board, design.LOADED.weights, 3, 5, True)
    assert tab.panel.design == tab.reload().design == kept


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.sampled_from(["format", "code", "terms", "met"]), JSON)
def test_a_spoilt_memory_is_refused_in_words(field, value):
    lab = migrated(json.dumps(json.loads(KEPT_FORMAT_1) | {field: value})).panel
    assert not lab.problem or ("cannot be read" in lab.problem and lab.design == Design())


def test_a_saved_design_is_a_game_that_can_be_played(monkeypatch, tmp_path):
    lab = Designer(design.CHALLENGES)
    monkeypatch.setattr(lab, "download", lambda name, content, mime: (tmp_path / name).write_bytes(content))
    lab.act("code", code="TSRSSDSSSSH 111112")
    lab.act("save")
    match = dragonlib.load(tmp_path / "my-tavern-game.json")
    assert (match.view().house.board, match.view().house.weights) == (lab.design.board, lab.design.weights)
    while match.prompt:
        match.choose("roll")
    assert "The first Dragon ends the game" in match.story()[-1]
