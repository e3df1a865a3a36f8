"""Reading a number as a pupil types it. Where it has two meanings, as '1,667' has, both are given."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext, pgettext, spoken

LONGEST_ANSWER = 200
NOISE = Fraction(1, 10**12)
"""The share of itself by which a computer's result may be out."""
MARKS = ((".", ","), (",", "."))


@dataclass(frozen=True, kw_only=True)
class Notation:
    """How a language writes numbers. In each list of words, a comma stands between two phrases."""

    marks: Sequence[tuple[str, str]]
    """Each decimal mark, with the thousands' mark that goes with it. A space always does for that."""
    out_of: str
    percent: str
    minus: str
    recurring: str
    harmless: str
    before_unit: str


def spoken_notation() -> Notation:
    """English lessons are taken the world over, so they have both pairs of marks. Others have their own."""
    own = (",", ".") if _tidy(spoken().decimal_mark) == "," else (".", ",")
    return Notation(
        marks=MARKS if spoken().code == "en" else [own],
        # Translators: what a pupil may type between the two numbers of "1 in 6". List as many as you like.
        out_of=pgettext("typed", "in, in every, out of, over"),
        percent=pgettext("typed", "per cent, percent"),
        minus=pgettext("typed", "minus, negative"),
        # Translators: typed after a recurring decimal, or just before the digits that recur.
        recurring=pgettext("typed", "recurring, repeating, repeated, rec, r"),
        # Translators: words around an answer that change neither its sign nor its scale.
        harmless=pgettext(
            "typed",
            "about, around, roughly, approximately, approx, exactly, so, i think, it is, it's, is, the, a, "
            "an, of, answer, chance, probability, expected, value, mean, average, on average, more, times, "
            "ways, a roll, per roll, a turn, per turn, a game, per game",
        ),
        # Translators: in a question, the word after one of these may be typed as the answer's unit.
        before_unit=pgettext("typed", "how many, expected"),
    )


class TypedNumber(NamedTuple):
    """One meaning of what was typed. `step` is the worth of its last digit, and 0 if it is exact."""

    value: Fraction
    step: Fraction = Fraction(0)
    percent: bool = False

    def equals(self, truth: Fraction) -> bool:
        return abs(self.value - truth) <= min(abs(truth), Fraction(10**9)) * NOISE

    def rounds(self, truth: Fraction) -> bool:
        return abs(self.value - truth) <= self.step / 2

    def cuts_off(self, truth: Fraction) -> bool:
        return self.value * truth >= 0 and 0 < abs(truth) - abs(self.value) < self.step

    @property
    def fine(self) -> bool:
        """Whether it has digits enough to count: two, or three if it is a whole number."""
        return abs(self.value) >= self.step * (100 if self.step == 1 else 10)

    def fits(self, truth: Fraction) -> bool:
        """A calculator may cut off where it should round, so that passes from six digits on."""
        calculated = abs(self.value) >= self.step * 10**5 and self.cuts_off(truth)
        return self.equals(truth) or (self.fine and self.rounds(truth)) or calculated


_SIGNS = str.maketrans("−–—‐⁄∕÷≈≃~٫٬٪’", "----///===.,%'")  # noqa: RUF001
_WORD, _RECURS = "\ue000", "\ue001"
"""What stands for a harmless word and for one that means 'recurring', once they are known."""
_LETTER = r"[^\W\d_]"
_NAME = re.compile(rf"[ {_WORD}]*(?:{_LETTER}{{1,3}} ?[(\[][^)\]]*[)\]]|{_LETTER})?[ {_WORD}]*[=:]")
"""As in 'p = 1/6' and 'P(X = 7) = 1/6'."""
_FRACTION = re.compile(rf"(?P<top>[^/]+?)[ {_WORD}]*/ ?(?P<bottom>[^/]+)")
_SIGNED = re.compile(
    rf"[ {_WORD}]*(?P<sign>[-+]?)[ {_WORD}]*(?P<body>[\d.,(].*?) ?(?P<percent>%?)[ {_WORD}.,!?]*"
)


def _phrases(phrases: Iterable[str]) -> str:
    """A pattern for any of them, but not as part of a longer word."""
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    return rf"(?<!{_LETTER})(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!{_LETTER})"


@cache
def _words(phrases: str) -> tuple[str, ...]:
    return tuple(map(_tidy, phrases.split(",")))


def _tidy(text: str) -> str:
    """In lower case, with the digits 0 to 9 and one way to write each sign."""
    # NFKC would run '2½' together as 21/2, and '6²' as 62.
    text = re.sub("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+(?=[\u2044/])", r" \g<0>", text)
    text = re.sub("[⁺⁻⁰¹²³⁴-⁹]++(?![\u2044/])", r"^\g<0>", text)
    visible = (one for one in unicodedata.normalize("NFKC", text) if unicodedata.category(one) != "Cf")
    text = "".join(str(unicodedata.decimal(one, one)) for one in visible)
    return " ".join(text.lower().translate(_SIGNS).split())


def _in_signs(text: str, units: Sequence[str], notation: Notation) -> str:
    """With a sign for each word that is known, and one way to write a power of ten or a recurring part."""
    percent, out_of, harmless = (
        ["%", *_words(notation.percent)],
        _words(notation.out_of),
        _words(notation.harmless),
    )
    recurs_from = rf"{_RECURS} ?(\d+)" if notation.marks != MARKS else "(?!)()"
    for pattern, sign in (
        (r"fraction\((-?\d+), ?(\d+)\)", r"\1/\2"),
        (r" ?[x×*·] ?10 ?(?:\^|\*\*) ?\(?([-+]?\d+)\)?", r"e\1"),
        (r"(?<=\d)·(?=\d)", "."),
        # A dot or a bar over the digits that recur, or over the first and the last of them.
        ("\\d[\u0304\u0305\u0307](?:\\d*[\u0304\u0305\u0307])*", r"(\g<0>)"),
        ("(?<=\\d)[\u0304\u0305\u0307]", ""),
        (_phrases(percent), _WORD if set(percent) & set(units) else "%"),
        (rf"^(\D*){_phrases(set(out_of) & set(harmless))}", rf"\1{_WORD}"),  # as in 'cerca de 1 de 6'
        (_phrases(out_of) + r"(?= ?\d)", "/"),
        (_phrases(_words(notation.minus)) + r"(?= ?[\d.,])", "-"),
        (_phrases([*units, *harmless]) + r"(?:\.(?= ))?", _WORD),
        (" ?" + _phrases(_words(notation.recurring)), _RECURS),
        (recurs_from, r"(\1)"),  # as in '0,1 Periode 6'
        (f"( ?%){_RECURS}", rf"{_RECURS}\1"),
        (r"(?<=\d) ?\.{2,}(?!\d)", "…"),
    ):
        text = re.sub(pattern, sign, text)
    return text


def _decimals(text: str, point: str, comma: str) -> Iterator[TypedNumber]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{re.escape(comma)}]\d\d)*(?:[{re.escape(comma)} ']\d{{3}})+"
    found = re.fullmatch(
        rf"(?=\D?\d)(?P<whole>{grouped}|\d*)"
        rf"(?:{re.escape(point)}(?P<part>\d*) ?(?:[(\[](?P<period>\d+)[)\]])?)?"
        rf"(?P<more>[…{_RECURS}]?)(?:e(?P<power>[-+]?\d{{1,3}}))?",
        text,
    )
    if not found or (found["more"] == _RECURS and not (found["part"] or found["period"])):
        return
    part, more = found["part"] or "", found["more"]
    step = Fraction(10) ** (int(found["power"] or 0) - len(part))
    digits = int(re.sub(r"\D", "", found["whole"]) + part or 0)
    # Unless it is marked, the part that recurs may begin at any digit.
    periods = [found["period"]] if found["period"] else [part[at:] for at in range(len(part)) if more]
    for period in periods:
        yield TypedNumber((digits + Fraction(int(period), 10 ** len(period) - 1)) * step)
    if not found["period"] and more != _RECURS:
        yield TypedNumber(digits * step, step)
        if more and part:  # the digits were cut off here
            yield TypedNumber((digits + Fraction(1, 2)) * step, step)


def _unsigned(text: str, point: str, comma: str) -> Iterator[TypedNumber]:
    yield from _decimals(text, point, comma)
    if found := _FRACTION.fullmatch(text):
        for bottom in _decimals(found["bottom"], point, comma):
            if bottom.value:
                for top in _decimals(found["top"], point, comma):
                    yield TypedNumber(top.value / bottom.value)
                if (mixed := re.fullmatch(r"(\d+) ([1-9]\d*)", found["top"])) and int(
                    mixed[2]
                ) < bottom.value:
                    yield TypedNumber(int(mixed[1]) + int(mixed[2]) / bottom.value)


def _meanings(text: str, notation: Notation) -> list[TypedNumber]:
    found = _SIGNED.fullmatch(text)
    if not found:
        return []
    body = re.sub(r"^\((.*)\)$", r"\1", found["body"])
    scale, sign = Fraction(1, 100 if found["percent"] else 1), -1 if found["sign"] == "-" else 1
    own = [one for marks in notation.marks for one in _unsigned(body, *marks)]
    # A calculator's 0.167 can mean only one thing, whatever the class writes.
    numbers = dict.fromkeys(own or (one for marks in MARKS for one in _unsigned(body, *marks)))
    return [TypedNumber(sign * value * scale, step * scale, scale != 1) for value, step, _ in numbers]


def _may_stand_for(typed: TypedNumber, exact: Fraction) -> bool:
    """In a chain, a rough form does no harm, since the exact one is there too."""
    rough = typed.step < 1 and bool(typed.value) and typed.rounds(exact)
    return rough or typed.fits(exact) or (typed.fine and typed.cuts_off(exact))


def units_of(ask: str, unit: str, notation: Notation) -> list[str]:
    """What may follow the answer to a question, in the singular or the plural."""
    named = re.findall(rf"{_phrases(_words(notation.before_unit))} ({_LETTER}+)", _tidy(ask))
    units = filter(None, [_tidy(unit), *_tidy(unit).split()[:1], *named])
    return [form for one in units for form in (one, f"{one}s", one.removesuffix("s"), one.removesuffix("es"))]


def read(text: str, units: Sequence[str] = (), notation: Notation | None = None) -> list[TypedNumber]:
    """Each number that `text` could mean, if it is a number at all. Of '6/36 = 0.17', the most exact.

    Raises:
        DragonError: If it holds a number, but also a word that may change it, or another that differs.

    Example:
        >>> [str(one.value) for one in read("p = 0.1(6)")]
        ['1/6']
    """
    if len(text) > LONGEST_ANSWER:
        return []
    notation = notation or spoken_notation()
    signs = _in_signs(_tidy(text), units, notation)
    while name := _NAME.match(signs):
        signs = signs[name.end() :]
    links = [_meanings(link, notation) for link in signs.split("=")]
    if not all(links):
        if re.search(r"\d", signs) and (word := re.search(f"{_LETTER}{{2,}}", signs)):
            raise DragonError(gettext("Type the number alone, without “{word}”.", word=word[0]))
        return []
    numbers = [
        number
        for link in links
        for number in link
        if all(other is link or any(_may_stand_for(one, number.value) for one in other) for other in links)
    ]
    if not numbers:
        raise DragonError(gettext("Those numbers are not equal. Type the one that you mean."))
    return numbers
