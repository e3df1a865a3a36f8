"""A right number is right however it is written, and what cannot be read is asked for again."""

from fractions import Fraction as F
from random import Random

import pytest

from dragonwidgets.teaching import Number, mark
from dragonwidgets.teaching.course import every_lesson

ZEROS = "٠۰०০๐０"  # noqa: RUF001


def grade(answer, typed, unit="counters", ask="What is the expected gain? Give a loss a minus sign."):
    return mark(Number("q", ask, answer, unit=unit), typed).grade


def long_division(value):
    """The digits before the point, those after it that do not recur, and those that do."""
    (whole, rest), digits, seen = divmod(value.numerator, value.denominator), "", []
    while rest not in seen:
        seen.append(rest)
        digit, rest = divmod(rest * 10, value.denominator)
        digits += str(digit)
    return whole, digits[: seen.index(rest)], digits[seen.index(rest) :]


def spellings(value, random):
    top, bottom = value.numerator * 1000, value.denominator * 1000
    whole, part, period = long_division(value)
    yield from (str(value), repr(float(value)), f"{float(value):.4e}", f"{float(value):.5E}")
    yield f"{float(value):.3e}".replace("e", random.choice([" x 10^", "×10^", "*10**"]))
    yield from (f"{top:,}/{bottom:,}".replace(",", comma) for comma in ",. '\u202f")
    yield from (f"{whole}{point}{part}({period})" for point in ".,")
    yield from (f"{whole}.{part}{period}{end}" for end in (" recurring", " repeating", "r", period + "..."))
    yield f"{whole}.{part}" + "".join(digit + "\u0305" for digit in period)
    yield f"{whole}.{part}{period[0]}\u0307" + (period[1:] and period[1:] + "\u0307")


@pytest.mark.parametrize("seed", range(20))
def test_every_spelling_of_a_number_is_right_for_it_and_wrong_for_another(seed):
    random = Random(seed)
    size, sign = F(random.randint(1, 200), random.randint(1, 40)), random.choice([1, -1])
    minus = random.choice(["-", "−", "minus "]) if sign < 0 else ""
    for spelling in spellings(size, random):
        zero = ord(random.choice("0" * 6 + ZEROS))
        typed = minus + spelling.translate({ord("0") + digit: zero + digit for digit in range(10)})
        before = random.choice(["", "p = ", "E(X) = ", "about ", "≈ ", f"{sign * size} = "])
        typed = before + typed + random.choice(["", "", " counters", " of a counter", f" = {sign * size}"])
        grades = [grade(answer, typed) for answer in (sign * size, -sign * size, sign * size * 3)]
        assert grades == ["right", "wrong", "wrong"], typed


@pytest.mark.parametrize("lesson", every_lesson(), ids=lambda lesson: lesson.key)
def test_what_python_prints_and_what_the_key_says_are_right(lesson):
    for question in (*lesson.questions, *lesson.exit_ticket):
        if isinstance(question, Number):
            for typed in (repr(float(question.answer)), str(question.answer), question.solution):
                assert mark(question, typed).grade == "right", (question.key, typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("0.1666...", "0.16…", "0.16 recurring", "16.6% recurring", "16.(6)%", "16.66...%", "0.1666666"),
        *("6/36 = 1/6 ≈ 0.167", "1/6 = 17%", "1/6 = 0.2", "P(X = 7) = 1/6", "Answer: 1/6", "a 1 in 6 chance"),
        *("1.67 × 10⁻¹", "¹⁄₆", "٠٫١٦٧", "١٦٫٧٪", "\u200f1/6", "0·167", "(1/6)", "Fraction(1, 6)"),  # noqa: RUF001
        *("1 296/7 776", "1/6 gain", "approx. 0.17", repr(1 - 5 / 6)),
    ],
)
@pytest.mark.parametrize("answer", [F(1, 6), 1 / 6])
def test_a_sixth_is_right_even_if_the_teacher_wrote_a_float(answer, typed):
    assert grade(answer, typed) == "right"


@pytest.mark.parametrize("typed", ["0.1 recurring", "0.(16)", "7/36 = 0.194", "1.67e-2", "0.15..."])
def test_another_number_is_wrong_in_these_forms_too(typed):
    assert grade(F(1, 6), typed) == "wrong"


@pytest.mark.parametrize(
    "word",
    ["loss", "lost", "less", "down", "negative", "not", "no", "million", "dozen", "k", "squared", "cats"],
)
def test_a_word_that_is_not_the_unit_is_asked_about(word):
    for typed in (f"5/12 {word}", f"5/12 counters {word}", f"5/12 = 5/12 {word}"):
        assert grade(F(5, 12), typed) == "unread"
    assert grade(F(5, 12), f"{word} 5/12") != "right"


@pytest.mark.parametrize(
    "typed",
    ["7/36 = 1/6", "1/6 = 7/36", "1/6 = 0", "loss = 1/6", "2 times 1/12", "1/6 =", "1/2/3", "1 - 5/6"],
)
def test_what_says_two_things_is_asked_for_again(typed):
    assert grade(F(1, 6), typed) == "unread"


@pytest.mark.parametrize(
    ("unit", "typed"),
    [("£", "-£3"), ("%", "-3%"), ("per cent", "-3 %"), ("cm²", "-3 cm²"), ("boxes", "-3 box")],
)
def test_a_unit_may_be_a_sign(unit, typed):
    assert grade(-3, typed, unit) == "right"


def test_a_question_names_its_unit_when_it_asks_how_many():
    assert [grade(2, "2 cells", "", ask) for ask in ("How many cells?", "Of the cells?")] == [
        "right",
        "unread",
    ]
