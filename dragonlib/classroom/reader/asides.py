"""Rows among the data that are not data: totals, means, repeated headings, titles and notes."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ..tally import CSV_HEADINGS, FACES
from .cells import has_thousands, is_figure, is_when, number
from .sheet import Row, Sheet
from .words import GROUP, alike, names_a_summary, says

SUMMARY = "sums up other rows"
_FOOT = 12  # rows that summaries may take up below a table
_FORMULA = re.compile(r"=(SUM|AVERAGE|COUNTA?|MEDIAN|MODE|MIN|MAX|STDEV)\W[^:]*?(\d+):\D+(?!\2\))\d+", re.I)


@dataclass
class Asides:
    """Why each such row is passed over, and the rows that begin a group by naming it."""

    reasons: dict[int, str] = field(default_factory=dict)
    titles: dict[int, str] = field(default_factory=dict)


@lru_cache(maxsize=2)
def find_asides(sheet: Sheet, start: int, stop: int | None) -> Asides:
    asides = Asides()
    rows = range(len(sheet.rows))[start:stop]
    if not rows or not sheet.figure_columns:
        return asides
    first = sheet.figure_columns[0]
    wordy = []
    for row in rows:
        cells = sheet.rows[row]
        if not (cells[first].isdecimal() or any(map(is_figure, cells))):
            wordy.append(row)
        elif not cells[0].isdecimal() and _is_named_summary(sheet, row) and not _is_own_roll(sheet, row):
            asides.reasons[row] = SUMMARY
    _sort_wordy_rows(sheet, rows, wordy, asides)
    passed = asides.reasons.keys() | wordy
    _find_foot(sheet, [row for row in rows if row not in passed or row >= rows.stop - _FOOT], asides)
    return asides


def _label(cells: Row) -> tuple[int, str] | None:
    """The last words before a row's first figure, and their column."""
    found = None
    for column, cell in enumerate(cells):
        if is_figure(cell):
            break
        if cell:
            found = column, cell
    return found


def _is_named_summary(sheet: Sheet, row: int) -> bool:
    label = _label(sheet.rows[row])
    return bool(label and label[1][0].isalpha() and names_a_summary(label[1])) and not _label_runs_on(
        sheet, row
    )


def _is_own_roll(sheet: Sheet, row: int) -> bool:
    """In our own download, a row whose dice make its total is a roll, even of a group called Mean."""
    _, *figures = sheet.rows[row]
    if sheet.rows[0] != CSV_HEADINGS or not all(len(cell) < 3 and cell.isdecimal() for cell in figures):
        return False
    red, white, total = map(int, figures)
    return red in FACES and white in FACES and red + white == total


def _label_runs_on(sheet: Sheet, row: int) -> bool:
    """A word repeated from row to row is a group's name, or part of a log's every line."""
    label = _label(sheet.rows[row])
    if label is None:
        return False
    neighbours = [*sheet.rows[max(0, row - 1) : row], *sheet.rows[row + 1 : row + 2]]
    return any(cells[label[0]] == label[1] and any(map(is_figure, cells)) for cells in neighbours)


def _lone(cells: Row) -> str:
    filled = [cell for cell in cells if cell]
    return filled[0] if len(filled) == 1 and not is_figure(filled[0]) else ""


def _sort_wordy_rows(sheet: Sheet, rows: range, wordy: list[int], asides: Asides) -> None:
    """Rows without a figure. Any that are not explained here will be reported as mistakes."""
    above = sheet.rows[max(0, rows.start - 3) : rows.start]
    headings = {cells for cells in above if not _lone(cells)} or set(above[-1:])
    first_title = next((title for cells in reversed(above) if (title := _lone(cells))), "")
    shape = [bool(cell) for cell in sheet.rows[rows.start]]
    end = rows.stop
    for row in reversed(wordy):
        end -= row == end - 1
    for row in wordy:
        cells, title = sheet.rows[row], _lone(sheet.rows[row])
        text = " ".join(filter(None, cells))
        if cells in headings:
            asides.reasons[row] = "repeats the headings"
        elif text.startswith(("# ", "//")) or (row >= end and _is_note(text, sheet.after_gap(end))):
            asides.reasons[row] = "is a note"
        elif title and row < end:
            below = sheet.rows[row + 1]
            series = says(title, GROUP) or alike(title, first_title) or (first_title and sheet.after_gap(row))
            if below in headings or (series and [bool(cell) for cell in below] == shape):
                asides.reasons[row] = "names a group"
                asides.titles[row] = title.rstrip(":")
    if asides.titles:
        asides.titles[rows.start] = first_title.rstrip(":")


def _is_note(text: str, set_apart: bool) -> bool:
    if re.match(r"\d\d?\b", text) and not is_when(text):
        return False
    return set_apart or names_a_summary(text) or len(set(text.split())) > 2


def _find_foot(sheet: Sheet, rows: list[int], asides: Asides) -> None:
    """Summaries below the data, known by their arithmetic in any language."""
    rows = [row for row in rows if any(map(is_figure, sheet.rows[row][:100]))] if len(rows) < 100 else rows
    for place in range(max(2, len(rows) - _FOOT), len(rows)):
        row = rows[place]
        if row in asides.reasons:
            continue
        in_foot = asides.reasons.get(rows[place - 1]) == SUMMARY
        closing = all(asides.reasons.get(later) == SUMMARY for later in rows[place + 1 :])
        if not (in_foot or _stands_out(sheet, rows, place)) or _label_runs_on(sheet, row):
            continue
        body = [sheet.rows[earlier] for earlier in rows[:place] if earlier not in asides.reasons]
        if body and _sums_up(sheet.rows[row], body, in_foot or (closing and row != rows[-1])):
            asides.reasons[row] = SUMMARY


def _stands_out(sheet: Sheet, rows: Sequence[int], place: int) -> bool:
    """A quick look, which spares the arithmetic for most rows of a long list."""
    if len(rows) < 500:
        return True
    above = zip(*(sheet.rows[row] for row in rows[place - 200 : place]), strict=True)
    return not all(map(_is_ordinary, sheet.rows[rows[place]], above))


def _is_ordinary(cell: str, above: Sequence[str]) -> bool:
    """Seen before, or a time, or the next of a run of numbers, or one more of many different names."""
    last = above[-1]
    if cell in above or is_when(cell):
        return True
    if cell.isdecimal() and last.isdecimal():
        return int(cell[:9]) < int(last[:9]) + 99
    return bool(cell) and not (is_figure(cell) or is_figure(last) or is_when(last)) and len(set(above)) > 100


@lru_cache(maxsize=4096)
def _value(cell: str) -> float | None:
    return float(re.sub(r"\D", "", cell)) if has_thousands(cell) else number(cell.removesuffix("%").strip())


def _sums_up(cells: Row, body: list[Row], among_summaries: bool) -> bool:
    figures = {column: cell for column, cell in enumerate(cells) if is_figure(cell)}
    if figures and all(_FORMULA.match(cell) for cell in figures.values()):
        return True
    label = _label(cells)
    names = Counter(row[label[0]] for row in body) if label else Counter()
    # A label is out of place among row numbers or dates, and unusual among names that each run for many rows.
    foreign = label is not None and label[1] not in names and not is_when(label[1])
    misplaced = foreign and _only_numbers_rows(list(names), len(body))
    unusual = foreign and 3 * len(names) <= len(body) > 20 and not says(" ".join(cells), GROUP)
    votes: Counter[str] = Counter()
    for column, cell in figures.items():
        seen = Counter(row[column] for row in body)
        values = [value for text, n in seen.items() if (value := _value(text)) is not None for _ in range(n)]
        if values and _value(cell) is not None:
            votes.update(["any", *_statistics_matching(cell, values)])
    agreed = {name for name, times in votes.items() if 3 * times >= 2 * votes["any"]} - {"any"}
    if misplaced or (among_summaries and foreign):
        return bool(agreed) or (among_summaries and misplaced)
    impossible = any((value := _value(cell)) and (value > 12 or value % 1) for cell in figures.values())
    if "sum" in agreed and impossible and (len(body) > 2 or votes["any"] > 2):
        return True
    fractional = any((_value(cell) or 0) % 1 for cell in figures.values())
    exact = "exact mean" in agreed and (unusual or among_summaries)
    return exact or ("mean" in agreed and fractional and (foreign or among_summaries or len(body) > 2))


def _only_numbers_rows(cells: list[str], rows: int) -> bool:
    """Whether a column, given by its different cells, is empty or holds dates or a running number."""
    numbers = [value for cell in cells if (value := number(cell)) is not None]
    numbering = bool(numbers) and (max(numbers) > 12 or (numbers[0] <= 1 and len(numbers) == rows))
    return numbering or all(not cell or is_when(cell) for cell in cells)


def _statistics_matching(cell: str, values: list[float]) -> list[str]:
    """The statistics of `values` that would be written as `cell`, to as many places as it has."""
    decimals = re.search(r"[.,](\d*[1-9])", cell)
    rounding = 0.5 * 10 ** -len(decimals[1]) if decimals else 0.5
    mean = statistics.fmean(values)
    exact = {
        "sum": (sum(values), 0 if all(value % 1 == 0 for value in values) else sum(values) / 50),
        "mean": (mean, rounding),
        "exact mean": (mean, 0),
        "median": (statistics.median(values), 0),
        "least": (min(values), 0),
        "most": (max(values), 0),
        "range": (max(values) - min(values), 0),
        "count": (len(values), 0),
    }
    written = {value for value in (_value(cell), number(cell)) if value is not None}
    found = [
        name
        for name, (value, margin) in exact.items()
        if any(abs(value - figure) <= margin + 1e-9 for figure in written)
    ]
    return found + ["mode"] * bool(written & set(statistics.multimode(values)))
