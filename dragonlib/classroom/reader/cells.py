"""What one cell can mean. Cells stay text until a column's role says how to read them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]++@(?:[\w-]++\.)+[^\W\d]{2,}")
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\0-\b\v\f\x0e-\x1f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_WIDE = re.compile(r"[\xa0\u2000-\u200a\u202f\u2460-\u2473\u3000\uff01-\uff5e]+")
_DASH = re.compile(r"[−–](?! ?[^\W\d])")
_FACES = str.maketrans({face: f"{pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_NUMBER = re.compile(r"'?([+-]?\d{1,15}(?:[.,]\d{0,20})?(?:[eE][+-]?\d\d?)?)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[., '’]\d{3}){1,3}")
_WITH_UNIT = re.compile(r"(\d{1,9}) ?(?:[x×]|times?|rolls?|throws?)|[x×] ?(\d{1,9})", re.IGNORECASE)
_STROKES = dict.fromkeys("|/\\Il!xX*#✓✔𝍷", 1) | dict.fromkeys("卌正𝍸", 5) | {" ": 0}
_GATE = re.compile(r"(?<![|Il])[|Il]{4}[/\\]")
_PAIR = re.compile(r"[=(\[]? ?(\d\d?) ?(?:[-+,;&/.: ]|and) *(\d\d?) ?[)\]]?(?: ?= ?(\d\d?))?(?!\d)[,; \n]*")
_PAIRS = re.compile(f"(?>{_PAIR.pattern})++")
_WHEN = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d:\d\d|\d\d? \w{3,9} \d{4}")
_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SPELLING = re.compile(rf"\b({'|'.join(_SPELLED)})(?:e?s)?\b")


def tidy(text: str) -> str:
    """Plain digits and spaces, nothing invisible, and no email address. Names keep their letters."""
    if not text.isascii():
        text = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
        text = _DASH.sub("-", unicodedata.normalize("NFC", text)).translate(_FACES)
    text = _UNSEEN.sub("", text)
    return _EMAIL.sub("", text) if "@" in text else text


@lru_cache(maxsize=4096)
def number(cell: str) -> float | None:
    match = _NUMBER.fullmatch(cell)
    return float(match[1].replace(",", ".")) if match else None


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    """6, 6.0 and 6,0 are all six."""
    value = number(cell)
    return int(value) if value is not None and value.is_integer() else None


def strokes(cell: str) -> int | None:
    """Tally marks. Four strokes and a slash make five, as do the single signs for a gate."""
    marks = cell and set(cell) <= _STROKES.keys() and not cell.startswith("# ")
    return sum(_STROKES[mark] for mark in _GATE.sub("卌", cell)) if marks else None


def counter(cells: Iterable[str]) -> Callable[[str], int | None]:
    """A reader for these counts. 1.000 is a thousand, unless all its fellows have three decimals too."""
    padded = all(cell.endswith((".000", ",000")) for cell in cells if number(cell) is not None)

    def count(cell: str) -> int | None:
        if cell in ("", "-", "—"):
            return 0
        if not padded and has_thousands(cell):
            return int(re.sub(r"\D", "", cell))
        if unit := _WITH_UNIT.fullmatch(cell):
            return int(unit[1] or unit[2])
        value = whole(cell)
        return strokes(cell) if value is None else value if value >= 0 else None

    return count


def has_thousands(cell: str) -> bool:
    return bool(_THOUSANDS.fullmatch(cell))


def pairs(cell: str) -> list[tuple[str, str, str]]:
    """Each "3+4", "(3, 4)" or "3+4=7" of a cell that holds nothing else, with any total that it states."""
    if 10 < (both := whole(cell) or 0) < 100:
        return [(str(both // 10), str(both % 10), "")]
    return _PAIR.findall(cell) if _PAIRS.fullmatch(cell) else []


def items(cell: str) -> list[str]:
    """The entries of a list typed into one cell."""
    return re.findall(r"[^\s,;\[\]()]+", cell.rstrip("."))


def is_when(cell: str) -> bool:
    """A date or a time."""
    return bool(_WHEN.search(cell[:40]))


@lru_cache(maxsize=4096)
def is_figure(cell: str) -> bool:
    """Something that was entered as data, well or badly, and not as a name for it."""
    if cell.isdecimal() or number(cell) is not None:
        return True
    if not cell or is_when(cell):
        return False
    if cell.startswith("=") or _WITH_UNIT.fullmatch(cell) or pairs(cell):
        return True
    return any(map(str.isdecimal, cell)) and not any(map(str.isalpha, cell))


def numbers_in(labels: Iterable[str]) -> list[int | None]:
    """The number that each label stands for, as in "7", "Sum of 7", "Sevens" or "7s in 60 rolls"."""
    found = []
    for label in labels:
        if (value := whole(label)) is not None:
            found.append([value])
        elif is_when(label) or is_figure(label):
            found.append([])
        else:
            digits = [int(run) for run in re.findall(r"\d{1,9}", label)]
            found.append(digits or [_SPELLED.index(word) + 2 for word in _SPELLING.findall(label.lower())])
    # A number that runs through a row of questions, like their 60, tells none of them apart.
    several = [set(values) for values in found if len(values) > 1]
    for shared in set.intersection(*several) if len(several) > 4 else ():
        for values in found:
            if len(values) > 1 and shared in values:
                values.remove(shared)
    return [values[0] if len(values) == 1 else None for values in found]
