"""Reading what a pupil typed, and saying how near it is."""

import re
import unicodedata
from fractions import Fraction
from typing import Literal, NamedTuple

from dragonlib.engine.formats import as_written

from .tasks import Chance, Choice, Mistake, Number, Question

LONGEST_ANSWER = 60

_TYPED = re.compile(
    r"""(?:about|roughly|[≈~=])?\ ?(?P<sign>[-+]?)\ ?
    (?: (?:(?P<whole>\d+)\ (?=\d+\ ?/))? (?P<top>[\d.,]+)\ ?(?:/|÷|in|out\ of)\ ?(?P<bottom>[\d.,]+)
      | (?P<digits>\d{1,3}(?:\ \d{3})+|[\d.,]+?) )
    \ ?(?P<percent>%|per\ ?cent)? (?:\ ?(?P<unit>[a-z][a-z ]*))? \.*""",
    re.VERBOSE | re.ASCII,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?: \d{3})+)")
_PLAIN = re.compile(r"\d+|\d*[.,]\d+")
_NOT_UNITS = re.compile(r"\b(half|halves|thirds?|quarters?|[a-z]*ths?|hundred|thousand|million|k)\b")


class Verdict(NamedTuple):
    """`nearly` is the right idea written badly; `unread` is no answer at all."""

    grade: Literal["right", "nearly", "wrong", "unread"]
    words: str
    mistake: Mistake | None = None


class TypedNumber(NamedTuple):
    """One meaning of what was typed. `step` is the worth of its last digit, and 0 for a fraction."""

    value: Fraction
    step: Fraction
    percent: bool = False

    def rounds(self, truth: Fraction) -> bool:
        return abs(self.value - truth) <= self.step / 2

    def cuts_off(self, truth: Fraction) -> bool:
        return self.value * truth >= 0 and 0 < abs(truth) - abs(self.value) < self.step

    @property
    def fine(self) -> bool:
        """Whether it has digits enough to count: two, or three if it is a whole number."""
        return abs(self.value) >= self.step * (100 if self.step == 1 else 10)

    def fits(self, truth: Fraction) -> bool:
        return self.value == truth or (self.fine and self.rounds(truth))


def _decimals(digits: str) -> list[TypedNumber]:
    """'1,667' has two meanings, and a pupil gets the benefit of both."""
    spellings = []
    if _GROUPED.fullmatch(digits):
        spellings.append(re.sub("[, ]", "", digits))
    if _PLAIN.fullmatch(digits):
        spellings.append(digits.replace(",", "."))
    return [TypedNumber(Fraction(text), Fraction(1, 10 ** len(text.partition(".")[2]))) for text in spellings]


def _tidy(text: str) -> str:
    # NFKC would run '2½' together as 21/2, and '6²' as 62.
    text = re.sub("([¼-¾⅐-⅞⁰²³¹⁴-⁹])", r" \1", text)
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{FRACTION SLASH}", "/")
    return " ".join(re.sub("[−–—]", "-", text).split())


def read(text: str) -> list[TypedNumber]:
    """Each number that `text` could mean, if it is a number at all."""
    typed = _TYPED.fullmatch(_tidy(text)) if len(text) <= LONGEST_ANSWER else None
    if not typed or _NOT_UNITS.search(typed["unit"] or ""):
        return []
    if typed["digits"]:
        numbers = _decimals(typed["digits"])
    else:
        numbers = [
            TypedNumber(int(typed["whole"] or 0) + top.value / bottom.value, Fraction(0))
            for top in _decimals(typed["top"])[:1]
            for bottom in _decimals(typed["bottom"])[:1]
            if bottom.value
        ]
    scale = Fraction(1, 100 if typed["percent"] else 1)
    sign = -1 if typed["sign"] == "-" else 1
    return [TypedNumber(sign * value * scale, step * scale, scale != 1) for value, step, _ in numbers]


def mark(question: Question, given: str) -> Verdict:
    """Judge an option's text, or a typed number."""
    if isinstance(question, Choice):
        return _mark_choice(question, given)
    verdicts = [_mark_number(question, number) for number in read(given)]
    if not verdicts:
        forms = "a fraction, a decimal or a percentage" if isinstance(question, Chance) else "digits"
        return Verdict("unread", f"Type one number, as {forms}." if given.strip() else "Type your answer.")
    return min(verdicts, key=lambda v: (v.grade != "right", v.grade != "nearly", v.words == question.hint))


def _mark_choice(question: Choice, given: str) -> Verdict:
    if given == question.answer:
        return Verdict("right", question.why)
    for distractor in question.wrong:
        if given == distractor.answer:
            return Verdict("wrong", distractor.hint, distractor.mistake)
    return Verdict("unread", "Choose one of the answers.")


def _mark_number(question: Number, typed: TypedNumber) -> Verdict:
    truth, leeway = as_written(question.answer), as_written(question.within)
    foreseen = sorted(
        ((as_written(wrong.answer), wrong) for wrong in question.wrong),
        key=lambda pair: abs(pair[0] - typed.value),
    )
    ambiguous = any(typed.fits(value) for value, _ in foreseen)
    if abs(typed.value - truth) <= leeway or (typed.fits(truth) and not ambiguous):
        return Verdict("right", question.why)
    near = typed.rounds(truth) or (typed.fine and typed.cuts_off(truth))
    for value, wrong in foreseen:
        # A hint costs nothing, so a rough form of a foreseen answer earns it too.
        roughly = 0 < abs(typed.value) != 1 and typed.rounds(value) and not near
        if roughly or abs(typed.value - value) <= leeway:
            return Verdict("wrong", wrong.hint or question.hint, wrong.mistake)
    if typed.fits(truth):
        return Verdict("nearly", "A common wrong answer rounds to that too. Give another digit.")
    if isinstance(question, Chance) and not 0 <= typed.value <= 1:
        if not typed.percent and TypedNumber(typed.value / 100, typed.step / 100).fits(truth):
            return Verdict("nearly", "If that is a percentage, it needs its % sign.")
        return Verdict("wrong", f"A chance lies between 0 and 1. {question.hint}")
    certain = isinstance(question, Chance) and typed.value == 1
    if typed.value and typed.rounds(truth) and not certain:
        return Verdict("nearly", "That is close, but rounded too far. Give more digits, or a fraction.")
    if typed.fine and typed.cuts_off(truth):
        return Verdict("nearly", "Check the rounding of your last digit.")
    return Verdict("wrong", question.hint)
