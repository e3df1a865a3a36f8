"""Saying how near a pupil's answer is."""

from dataclasses import replace
from typing import Literal, NamedTuple

from dragonlib.engine import DragonError
from dragonlib.engine.formats import as_written, decimal
from dragonlib.engine.language import gettext, speaking

from .numerals import LONGEST_ANSWER as LONGEST_ANSWER
from .numerals import MARKS, Notation, TypedNumber, read, spoken_notation, units_of
from .tasks import Chance, Choice, Mistake, Number, Question


class Verdict(NamedTuple):
    """`nearly` is the right idea written badly; `unread` is no answer at all."""

    grade: Literal["right", "nearly", "wrong", "unread"]
    words: str
    mistake: Mistake | None = None


def mark(question: Question, given: str) -> Verdict:
    """Judge an option's text, or a typed number. What cannot be read is `unread`, and never `wrong`."""
    with speaking(question.language):
        if isinstance(question, Choice):
            return _mark_choice(question, given)
        own = spoken_notation()
        verdict = _mark_typed(question, given, own)
        foreign = verdict.grade == "wrong" and not verdict.mistake and own.marks != MARKS
        if foreign and _mark_typed(question, given, replace(own, marks=MARKS)).grade == "right":
            words = gettext(
                "Check your points and commas. Write numbers like this: {example}.",
                example=decimal(1234.5, 1),
            )
            return Verdict("nearly", words)
        return verdict


def _mark_typed(question: Number, given: str, notation: Notation) -> Verdict:
    if not given.strip():
        return Verdict("unread", gettext("Type your answer."))
    try:
        numbers = read(given, units_of(question.ask, question.unit, notation), notation)
    except DragonError as doubt:
        return Verdict("unread", str(doubt))
    if not numbers and isinstance(question, Chance):
        return Verdict("unread", gettext("Type one number, as a fraction, a decimal or a percentage."))
    if not numbers:
        return Verdict("unread", gettext("Type one number, as digits."))
    verdicts = (_mark_number(question, number) for number in numbers)
    foreseen = [("wrong", wrong.hint or question.hint, wrong.mistake) for wrong in question.wrong]
    return min(verdicts, key=lambda v: (v.grade != "right", v.grade != "nearly", v not in foreseen))


def _mark_choice(question: Choice, given: str) -> Verdict:
    if given == question.answer:
        return Verdict("right", question.why)
    for distractor in question.wrong:
        if given == distractor.answer:
            return Verdict("wrong", distractor.hint, distractor.mistake)
    return Verdict("unread", gettext("Choose one of the answers."))


def _mark_number(question: Number, typed: TypedNumber) -> Verdict:
    truth, leeway = as_written(question.answer), as_written(question.within)
    foreseen = sorted(
        ((as_written(wrong.answer), wrong) for wrong in question.wrong),
        key=lambda pair: abs(pair[0] - typed.value),
    )
    ambiguous = any(typed.fits(value) for value, _ in foreseen)
    if typed.equals(truth) or abs(typed.value - truth) <= leeway or (typed.fits(truth) and not ambiguous):
        return Verdict("right", question.why)
    near = typed.rounds(truth) or (typed.fine and typed.cuts_off(truth))
    for value, wrong in foreseen:
        # A hint costs nothing, so a rough form of a foreseen answer earns it too.
        roughly = 0 < abs(typed.value) != 1 and typed.rounds(value) and not near
        if roughly or typed.equals(value) or abs(typed.value - value) <= leeway:
            return Verdict("wrong", wrong.hint or question.hint, wrong.mistake)
    if typed.fits(truth):
        return Verdict("nearly", gettext("A common wrong answer rounds to that too. Give another digit."))
    if isinstance(question, Chance) and not 0 <= typed.value <= 1:
        if not typed.percent and TypedNumber(typed.value / 100, typed.step / 100).fits(truth):
            return Verdict("nearly", gettext("If that is a percentage, it needs its % sign."))
        return Verdict("wrong", gettext("A chance lies between 0 and 1.") + f" {question.hint}")
    certain = isinstance(question, Chance) and typed.value == 1
    if typed.value and typed.rounds(truth) and not certain:
        return Verdict(
            "nearly", gettext("That is close, but rounded too far. Give more digits, or a fraction.")
        )
    if typed.fine and typed.cuts_off(truth):
        return Verdict("nearly", gettext("Check the rounding of your last digit."))
    return Verdict("wrong", question.hint)
