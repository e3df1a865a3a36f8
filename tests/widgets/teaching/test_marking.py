from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonwidgets.teaching import Chance, Choice, Distractor, Mistake, Number, WrongNumber, decimal
from dragonwidgets.teaching.marking import mark

FLAT = Mistake("All totals are equally likely.", "Count.")
SIXTH = Chance("q", "?", F(1, 6), why="why", hint="hint", wrong=[WrongNumber(F(1, 11), "flat", FLAT)])


def number(answer, **more):
    return Number("q", "?", answer, why="why", hint="hint", **more)


@pytest.mark.parametrize(
    "typed",
    [
        *("1/6", "6/36", " 6 / 36 ", "1 in 6", "6 out of 36", "⅙", "1÷6", "\uff11/\uff16"),
        *("0.167", "0,167", ".17", ",17", "0.1667", "≈ 0.167", "about 0.17", "0.167.", "0.1666666667"),
        *("16.7%", "16,7 %", "17%", "16.67 per cent", "16 2/3%", "16⅔ %"),
    ],
)
def test_a_sixth_is_right_in_any_usual_form(typed):
    assert mark(SIXTH, typed).grade == "right"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("0.2", "too far"),
        ("0.166", "rounding"),
        ("0.16", "rounding"),
        ("16%", "rounding"),
        ("16.7", "% sign"),
    ],
)
def test_the_right_idea_badly_written_is_nearly_right(typed, words):
    verdict = mark(SIXTH, typed)
    assert verdict.grade == "nearly"
    assert words in verdict.words


@pytest.mark.parametrize("typed", ["0.168", "0.18", "0.3", "0", "1", "1/5", "17/100", "-1/6", "6", "0.170"])
def test_a_number_that_is_no_rounding_of_the_answer_is_wrong(typed):
    verdict = mark(SIXTH, typed)
    assert verdict.grade == "wrong"
    assert verdict.words.endswith("hint")


@pytest.mark.parametrize("typed", ["1/11", "2/22", "0.091", "0.09", "9.1%", "9%"])
def test_a_foreseen_wrong_answer_gets_its_own_hint_in_any_form(typed):
    assert mark(SIXTH, typed) == ("wrong", "flat", FLAT)


@pytest.mark.parametrize(
    "typed",
    ["", " ", "seven", "1/0", "1:5", "1/6 or 1/11", "1..2", "1e9999", "6²", "1 sixth", "9" * 5000, "nan"],
)
def test_what_is_not_one_number_is_not_marked(typed):
    assert mark(SIXTH, typed).grade == "unread"


@pytest.mark.parametrize(
    ("answer", "typed", "grade"),
    [
        (F(-16, 9), "-16/9", "right"),
        (F(-16, 9), "−1,78", "right"),
        (F(-16, 9), "-1 7/9", "right"),
        (F(-16, 9), "1.78", "wrong"),
        (F(-16, 9), "-2", "nearly"),
        (F(5, 2), "2½", "right"),
        (F(107, 40), "2.68", "right"),
        (F(107, 40), "2,675", "right"),
        (F(507, 40), "13", "nearly"),
        (36, "36 rolls", "right"),
        (36, "36.0", "right"),
        (36, "35", "wrong"),
        (36, "36.4", "wrong"),
        (10_000, "10,000", "right"),
        (10_000, "10 000", "right"),
        (0, "0", "right"),
        (0, "0.01", "wrong"),
        (F(1, 36), "3%", "nearly"),
        (F(1, 36), "0.028", "right"),
        (0.05, "5%", "right"),
    ],
)
def test_negatives_counts_and_means_are_marked_by_the_same_rule(answer, typed, grade):
    assert mark(number(answer, unit="rolls"), typed).grade == grade


def test_an_estimate_is_right_within_its_leeway():
    question = number(F(35, 100), within=F(3, 100))
    assert [mark(question, typed).grade for typed in ("32%", "0.38", "0.39")] == ["right", "right", "wrong"]


def test_a_rounding_that_also_fits_a_wrong_answer_needs_another_digit():
    question = number(F(1, 6), wrong=[WrongNumber(F(6, 35), "close")])
    assert [mark(question, t).grade for t in ("0.17", "0.167", "0.171")] == ["nearly", "right", "wrong"]


def test_an_exact_answer_is_right_however_near_a_wrong_one_lies():
    assert mark(number(F(1, 4), wrong=[WrongNumber(F(251, 1000), "close")]), "0.25").grade == "right"


def test_an_option_is_marked_by_its_text():
    question = Choice("q", "?", "yes", why="why", wrong=[Distractor("no", "flat", FLAT)])
    assert mark(question, "yes") == ("right", "why", None)
    assert mark(question, "no") == ("wrong", "flat", FLAT)
    assert mark(question, "").grade == "unread"


@settings(derandomize=True, max_examples=150, database=None, deadline=None)
@given(st.text("0123456789.,/ -−%½²inoutf", max_size=12) | st.text(max_size=8))
def test_any_typing_gets_a_verdict_in_words(typed):
    assert mark(SIXTH, typed).words


@settings(derandomize=True, max_examples=100, database=None, deadline=None)
@given(st.fractions(-5000, 5000, max_denominator=5000).filter(lambda value: abs(value) > 0.01))
def test_the_answer_rounded_is_right_and_two_off_in_the_last_place_is_not(answer):
    assert mark(number(answer), decimal(answer, 4)).grade == "right"
    assert mark(number(answer), decimal(answer + F(2, 10**4), 4)).grade == "wrong"
