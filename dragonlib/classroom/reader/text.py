"""CSV, TSV, pastes and typed lists, as a sheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from dragonlib.engine.files import decode

from ..tally import TOTALS, TallyError
from .cells import is_figure, numbers_in, strokes, tidy
from .sheet import Row, Sheet, check_extent
from .words import GROUP, OCCASION, says

_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_DECORATION = re.compile(r"^(?:```.*|[|+ :]*+[-=_]{3}[-=_|+ :]*+)$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_PROSE = re.compile(r"[\w'][:=] ?[\[(]?\d+(?![\d:])|[(\[] ?\d+ ?,|^[^\W\d][^\d,;]* \d+ (?:- )?\d\d?,")
_MAPPING = re.compile(r"""(?:\w+\()?\{?(?:["']?\d\d?["']? ?[:=] ?\d+[,; ]*+){3,20}[})]*\s*""")
_REMARK = re.compile(
    r"""
    ^(?: (?:[^\n]{0,60}?[,;:\t]\ ?)? ["]?[\d(][\d\ ,;+=()/"-]{0,200} (?<=[\d)])\ *(?P<a>(?:\#|//)\ ?[^\s#/].*)
       | \d[\d\ ,;+]{0,200} (?<=\d)\ +(?P<b>(?:\(|-+\ )[^\W\d][^\d\n,;\t]*)
       | \d[,;]\ ?\d\ +(?P<c>[^\W\d][^\d\n,;\t]*)
    )$""",
    re.VERBOSE,
)
_MORE_CELLS = re.compile(r"#[A-Z/0]{3}|.*[,;\t] ?\d+\W*([,;\t]|$)")
_TOKEN = re.compile(
    r"""
      \d{1,4}[-/.]\d\d?[-/.]\d{2,4}(?:[T\ ]\d\d?:[\d:.,]*\d)? | \d\d?:\d\d:[\d.]+   # a date or a time
    | (?:[(\[]\ ?\d\d?\ ?[,;\ ]\ ?\d\d?\ ?[)\]] | \d\d?\ ?[+&]\ ?\d\d? | \d[-/]\d(?!\d))
      (?:\ ?=\ ?\d+)?                                                             # two dice
    | [^\W\d][^\d:=,;\t\n]{0,60}+\d{0,7}+(?=\ ?:)                                   # a label and its colon
    | -?\d++(?:\.\d+)?+[^\s,;:=()\[\]{}'"|]*                                       # a number
    | [|/\\]++(?:\ [|/\\]++)*+                                                     # tally marks
    | [^\s\d,;:=()\[\]{}'".-][^\s,;:=()\[\]{}]*+(?:\ [^\W\d][^\s,;:=()\[\]{}]*+)*+  # words
    """,
    re.VERBOSE,
)


def text_sheet(content: str | bytes, encoding: str | None) -> Sheet:
    text = content if isinstance(content, str) else decode(content, encoding)
    if text is None:
        raise TallyError("That is not text or a workbook. Save it as CSV or .xlsx, or paste its cells.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_extent(text.count("\n"), max(map(text.count, ",;\t")))
    lines, remarks = _DECORATION.sub("", tidy(text)).split("\n"), {}
    for at, line in enumerate(lines):
        found = (" " in line or "#" in line) and _REMARK.match(line)
        remark = found and (found["a"] or found["b"] or found["c"])
        if remark and not strokes(remark.strip("(-) ")) and not _MORE_CELLS.match(remark):
            lines[at], remarks[at + 1] = line.removesuffix(remark).rstrip(), remark.rstrip('"')
            lines[at] += '"' * (lines[at].count('"') % 2)
    return replace(Sheet.of("", _rows("\n".join(lines))), remarks=remarks)


def _rows(text: str) -> Iterable[Row]:
    if declared := _DECLARED.match(text):
        return _records(text[declared.end() :], declared[1])
    if _MAPPING.fullmatch(text):  # a whole table on one line, like "2: 1, 3: 4, 4: 6"
        return re.findall(r"(\d+)\D+(\d+)", text)
    separator = _separator(text[:20_000])
    return _records(text, separator) if separator else _typed(text)


def _separator(head: str) -> str | None:
    """The mark between a table's cells, or None for what was typed freely."""
    bare = _QUOTED.sub("0", head)
    lines = [line for line in bare.split("\n") if any(map(str.isdecimal, line))] or bare.split("\n")

    def common(mark: str) -> bool:
        title = mark != "," and len(lines) == 2 and lines[1].count(mark) > 1
        return title or 2 * sum(mark in line for line in lines) > len(lines)

    if common("\t") or (sum("\t" in line for line in lines) > 1 and not common(",") and not common(";")):
        return "\t"
    if common("|") and "||" not in bare:
        return "|"
    quoted = 2 * head.count('"') > len(lines)
    if not quoted and 2 * sum(map(_is_prose, lines)) > len(lines):
        return None
    marks = [mark for mark in ";," if common(mark)]
    spaced_pairs = 2 * sum(bool(re.search(r"\d,\d +\d,\d", line)) for line in lines) > len(lines)
    if marks == [","] and not quoted and spaced_pairs:
        return " "
    return marks[0] if marks else "," if quoted else None


def _is_prose(line: str) -> bool:
    """Like "Group 1: 7, 8" or "(3, 4), (5, 6)", which a comma would cut in the wrong places."""
    return bool(_PROSE.search(re.sub(r"\d\d?:\d\d(:\d\d)?|\+\d+=", "", line[:200])))


def _records(text: str, separator: str) -> Iterator[Row]:
    if '" ' in text and separator != " ":
        text = re.sub(rf'" ++(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    done = 0
    try:
        for record in reader:
            done = reader.line_num
            yield tuple(map(str.strip, record))
    except csv.Error:
        fault = "has a quotation mark that is not closed, or a cell too long to read"
        raise TallyError(f"Row {done + 1} {fault}. Mend that row and try again.") from None


def _typed(text: str) -> Iterator[Row]:
    """Freely typed lines. With no marks between cells, only their number keeps them under their headings."""
    counts = 0
    for line in io.StringIO(text):
        cells, colon = _tokens(line), bool(re.match(r"\D*:", line))
        named = bool(cells) and not is_figure(cells[0])
        if 10 < len(cells) < 20 and [n for n in numbers_in(cells) if n] == list(TOTALS):
            counts, cells = len(TOTALS), cells if named else ("", *cells)
        elif named and len(cells) > 4 and cells[1].isdecimal() and not colon and _is_numbered(cells, counts):
            cells = (f"{cells[0]} {cells[1]}", *cells[2:])
        elif counts and cells and not named:
            cells = ("", *cells) if len(cells) <= counts else cells
        # Which count was left out cannot be told, so the row is reported.
        yield cells + ("?",) * (counts + 1 - len(cells)) if len(cells) > 5 else cells


def _is_numbered(cells: Row, counts: int) -> bool:
    """Whether a line starts like "Table 2", with a number that is part of its name."""
    heading = cells[1:5] == ("1", "2", "3", "4") and cells[-1] == str(len(cells) - 1)
    return says(cells[0], GROUP) and cells[0].isalpha() and len(cells) != counts + 1 and not heading


def _tokens(line: str) -> Row:
    """The cells of a freely typed line."""
    line = line.strip()
    if line.isdecimal() or line.startswith("#") or re.fullmatch(r"\d\d?,\d+", line):
        return (line,)  # among single numbers, "6,5" is one entry
    if line[:1].isalpha() and not re.search(r"[:=(\[]|\d[ ,;]+\d", line):
        cells = tuple(map(str.strip, re.split(r" {2,}|[,;\t]", line)))
        if len(cells) > 1 or says(line, GROUP | OCCASION):  # "Ada 7" is a roll, but "Year 7" a title
            return cells
    line = re.sub(r"^(\d+)[.)] +(?=\d)", r"\1 ", line)
    return tuple(token.strip(" '\"") for token in _TOKEN.findall(line))
