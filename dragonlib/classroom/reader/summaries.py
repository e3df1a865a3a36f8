"""What stands among the data and is not data, and why: sums, means, expected counts, titles and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, takewhile
from statistics import fmean, median

from ..tally import CSV_HEADINGS, WAYS
from .cells import counter, has_thousands, is_figure, is_when, number, strokes, whole
from .sheet import Row, Sheet
from .words import (
    COUNT,
    FORECAST,
    GROUP,
    MEAN,
    RESULT,
    SUM,
    alike,
    names_a_summary,
    names_theory,
    only_theory,
    says,
)

SUMMARY = "sums up other rows"
_FOOT = 12  # rows that summaries may take up below a table
_MANY = 200  # series past which a table is a form's export, with nothing worked out in it
_FORMULA = re.compile(r"=(SUM|AVERAGE|COUNTA?|MEDIAN|MODE|MIN|MAX|STDEV)\W[^:]*?(\d+):\D+(?!\2\))\d+", re.I)


@lru_cache(maxsize=2)
def other_rows(sheet: Sheet, start: int, stop: int | None) -> tuple[dict[int, str], dict[int, str]]:
    """The rows to set aside with their reasons, and the groups' names in those that are titles."""
    rows = range(len(sheet.rows))[start:stop]
    data = [row for row in rows if any(map(is_figure, reversed(sheet.rows[row])))]
    if not data:
        return {}, {}
    reasons = {}
    titles: dict[int, str] = {}
    above = sheet.rows[max(0, start - 3) : start]
    headings = {cells for cells in above if not _title(cells)} or set(above[-1:])
    first = next(filter(None, map(_title, reversed(above))), "")
    for row in sorted(set(rows).difference(data)):  # any that is not explained here is reported as a mistake
        cells, title = sheet.rows[row], _title(sheet.rows[row])
        text = " ".join(filter(None, cells))
        prose = sheet.after_gap(min(row, data[-1] + 1)) or names_a_summary(text) or len(set(text.split())) > 2
        if cells in headings:
            reasons[row] = "repeats the headings"
        elif text.startswith(("# ", "//")) or (row > data[-1] and prose and not re.match(r"\d\d? ", text)):
            reasons[row] = "is a note"
        elif title and row < data[-1]:
            series = says(title, GROUP) or alike(title, first) or (first and sheet.after_gap(row))
            if series or sheet.rows[row + 1] in headings:
                reasons[row] = "names a group"
                titles |= {start: first, row: title}
    if sheet.rows[0] != CSV_HEADINGS or not all(whole(sheet.rows[row][3]) in WAYS for row in data[-_FOOT:]):
        labels = {row: _own_label(sheet, row)[1] for row in data if not sheet.rows[row][0].isdecimal()}
        named = {row: label for row, label in labels.items() if names_a_summary(label)}
        # A name that comes again and again beside what could be a roll is a group's.
        ends = {row: filter(is_figure, sheet.rows[row][-2:]) for row in named}
        rolled = Counter(named[row] for row in named if all(whole(c) in range(1, 13) for c in ends[row]))
        reasons |= {row: SUMMARY for row, label in named.items() if rolled[label] < 5}
        reasons |= dict.fromkeys(_foot(sheet, data, set(reasons)), SUMMARY)
    return reasons, titles


def _title(cells: Row) -> str:
    filled = [cell for cell in cells if cell]
    return filled[0].rstrip(":") if len(filled) == 1 and not is_figure(filled[0]) else ""


def _own_label(sheet: Sheet, row: int) -> tuple[int, str]:
    """The last words before a row's figures, unless a row next to it has them too, as a group's rows do."""
    before = enumerate(takewhile(lambda cell: not is_figure(cell), sheet.rows[row]))
    column, label = max(((at, cell) for at, cell in before if cell), default=(0, ""))
    near = [*sheet.rows[max(0, row - 1) : row], *sheet.rows[row + 1 : row + 2]]
    runs_on = any(cells[column] == label and any(map(is_figure, cells)) for cells in near)
    return column, "" if runs_on or is_when(label) else label


def _foot(sheet: Sheet, data: list[int], known: set[int]) -> Iterator[int]:
    """Summaries below the data, known by their arithmetic in any language."""
    body = [sheet.rows[row] for row in data[: max(2, len(data) - _FOOT)] if row not in known]
    seen = [Counter(row[column] for row in body) for column in range(sheet.width)]
    in_foot = False
    for row in data[max(2, len(data) - _FOOT) :]:
        column, label = _own_label(sheet, row)
        names, figures = seen[column], {c: x for c, x in enumerate(sheet.rows[row]) if is_figure(x)}
        votes = [_statistics(cell, seen[c]) for c, cell in figures.items() if len(seen[c]) < 1000]
        agreed = {name for name, n in Counter(n for v in votes for n in v).items() if 3 * n >= 2 * len(votes)}
        # A large number or a fraction is a sign only in a column that has none like it above, as dates have.
        values = [(_value(cell) or 0, seen[c]) for c, cell in figures.items()]
        large = (x > max([12, *(1.02 * (_value(n) or 0) for n in above)]) for x, above in values)
        fraction = (x % 1 and not any((_value(n) or 0) % 1 for n in above) for x, above in values)
        known_here = (cell for cell, above in zip(sheet.rows[row], seen, strict=True) if cell in above)
        owned = not all(is_figure(cell) or _is_no_name(cell) for cell in known_here)  # it is some group's row
        foreign = bool(label) and label not in names and not (owned or says(label, GROUP))
        misplaced = foreign and (names.total() > 12 or "1" in names) and all(map(_is_no_name, names))
        unusual = foreign and 3 * len(names) <= names.total() > 20
        enough = in_foot or names.total() > 2 or len(votes) > 2
        in_foot = (
            row in known
            or all(map(_FORMULA.match, figures.values()))
            or bool(agreed and (misplaced or (in_foot and foreign)))
            or (in_foot and misplaced)
            or ("sum" in agreed and enough and any(large))
            or ("mean" in agreed and enough and any(fraction))
            or ("exact mean" in agreed and (unusual or in_foot))
        )
        if in_foot:
            yield row
        else:
            for counts, cell in zip(seen, sheet.rows[row], strict=True):
                counts[cell] += 1


def _is_no_name(cell: str) -> bool:
    return not cell or is_when(cell) or number(cell) is not None


def _value(cell: str) -> float | None:
    return number(re.sub(r"\D", "", cell) if has_thousands(cell) else cell.rstrip("% "))


def _statistics(cell: str, above: Counter[str]) -> set[str]:
    """The statistics of a column that would be written as `cell`, to as many places as it has."""
    values = [(value, n) for text, n in above.items() if (value := _value(text)) is not None]
    written = [value for value in (_value(cell), number(cell)) if value is not None]
    if not values:
        return set()
    size, total = sum(n for _, n in values), sum(value * n for value, n in values)
    decimals = re.search(r"[.,](\d*[1-9])", cell)
    exact = [
        ("sum", total, total / 50 * any(value % 1 for value, _ in values)),
        ("mean", total / size, 0.5 * 10 ** -len(decimals[1] if decimals else "")),
        ("exact mean", total / size, 0),
        ("middle", total / size, 1),
        ("least", min(values)[0], 0),
        ("most", max(values)[0], 0),
        ("count", size, 0),
    ]
    return {name for name, due, margin in exact for x in written if abs(x - due) <= margin + 1e-9}


@dataclass(frozen=True, eq=False)
class Series:
    """A row or a column of counts, one for each total."""

    index: int
    name: str
    heading: str
    cells: Sequence[str]

    @cached_property
    def counts(self) -> list[int]:
        count = counter(self.cells)
        return [count(cell) or 0 for cell in self.cells]


def derived_series(every: Sequence[Series], totals: Sequence[int]) -> tuple[dict[int, str], str]:
    """The series that were worked out and not counted, with reasons, and any doubt about the rest."""
    reasons = {series.index: why for series in every if (why := _not_counts(series))}
    kept = [series for series in every if series.index not in reasons and any(series.cells)]
    every = kept.copy()
    for formulas in (_from_one, _from_several, _from_theory) if len(kept) <= _MANY else ():
        for series in kept[::-1]:  # from the far end, so that of two equal series the first is kept
            for why, values in formulas(series, _rivals(series, kept), totals):
                if all(abs(n - value) <= 0.5001 for n, value in zip(series.counts, values, strict=True)):
                    kept.remove(series)
                    reasons[series.index] = why
                    break
    doubts = (_doubt(series, _rivals(series, kept), totals) for series in kept if len(kept) <= _MANY)
    return reasons, _copies(every if len(kept) > 1 else []) or next(filter(None, doubts), "")


def _copies(every: Sequence[Series]) -> str:
    """Two groups all but never get the same counts. One tally may have been written for each player."""
    large = [s for s in every if sum(s.counts) > 14 and len(s.counts) > 6 and not names_a_summary(s.heading)]
    first = {tuple(series.cells): series for series in reversed(large)}
    again = [series for series in large if first[tuple(series.cells)] is not series]
    if 20 * len(again) <= len(large):
        return ""
    return f"{again[0].name} repeats {first[tuple(again[0].cells)].name}, and may be the same rolls"


def _not_counts(series: Series) -> str:
    filled = [cell for cell in series.cells if cell]
    if only_theory(series.heading):
        return "is worked out, not counted"
    count = counter(filled)
    unread = sum(count(cell) is None and is_figure(cell) for cell in filled)
    grouped = any(has_thousands(cell) and count(cell) != number(cell) for cell in filled)
    small = any(cell.isdecimal() and len(cell) < 3 for cell in filled)
    fractions = unread > max(1, len(filled) / 4) or (grouped and (unread or small))
    return "holds fractions or differences" if fractions else ""


def _rivals(series: Series, kept: Sequence[Series]) -> list[Series]:
    """The other series, or none if this one is headed like one of them, as "Group 2" is like "Group 1"."""
    others = [other for other in kept if other is not series]
    named = series.heading and not says(series.heading, SUM | MEAN | {"whole", "all"})
    return [] if named and any(alike(series.heading, other.heading) for other in others) else others


Formulas = Iterator[tuple[str, Sequence[float]]]


def _from_one(series: Series, others: Sequence[Series], totals: Sequence[int]) -> Formulas:
    if others and len(totals) > 3 and {b - a for a, b in pairwise(series.counts)} in ({0}, {1}):
        yield "numbers the rows, or is the same all along", series.counts
    for other in others:
        counts, rolls, why = other.counts, sum(other.counts) or 1, f"is worked out from {other.name}"
        shares = [100 * count / rolls for count in counts]
        yield f"repeats {other.name}", counts
        yield f"is {other.name} as percentages", shares
        yield why, list(accumulate(counts))
        yield why, list(accumulate(shares))
        yield why, [count * total for count, total in zip(counts, totals, strict=True)]
        if len(totals) > 8 and rolls > 35:
            yield why, [abs(n - rolls * WAYS[total] / 36) for n, total in zip(counts, totals, strict=True)]


def _from_several(series: Series, others: Sequence[Series], totals: Sequence[int]) -> Formulas:
    before = [other.counts for other in others if other.index < series.index]
    after = [other.counts for other in others if other.index > series.index]
    runs = [before[-length:] for length in range(2, min(len(before), 40))]
    for run in (*runs, before, after, before + after):
        across = list(zip(*run, strict=True))
        if len(run) > 1:
            yield "adds up the others", [sum(cells) for cells in across]
        if len(run) > 1 and run is not after:
            yield "is the mean of the others", [fmean(cells) for cells in across]
        if len(run) > 2:
            yield "is the least of the others", [min(cells) for cells in across]
            yield "is the most of the others", [max(cells) for cells in across]
            yield "is the median of the others", [median(cells) for cells in across]


def _from_theory(series: Series, others: Sequence[Series], totals: Sequence[int]) -> Formulas:
    # A telling word may be in a group's name too, so the numbers must agree with it.
    groups = [each for each in others if not (names_theory(each.heading) or names_a_summary(each.heading))]
    if groups and names_theory(series.heading) and not says(series.heading, GROUP - {"table", "pair"}):
        beside_results = says(groups[0].heading, COUNT | RESULT) or says(series.heading, FORECAST)
        if (len(groups) == 1 and beside_results) or series.counts == series.counts[::-1]:
            yield "is worked out, not counted", series.counts
    if len(groups) > 1 and names_a_summary(series.heading) and not could_be_a_group(series, groups):
        yield "sums up the others", series.counts
    observed = [other.heading for other in others if not _fits_theory(other, totals)]
    if observed and all(alike(heading, observed[0]) for heading in observed) and _fits_theory(series, totals):
        yield "is what theory expects", series.counts


def could_be_a_group(series: Series, groups: Sequence[Series]) -> bool:
    sizes = [sum(group.counts) for group in groups]
    return 0.9 * min(sizes) <= sum(series.counts) <= 1.1 * max(sizes)


def _fits_theory(series: Series, totals: Sequence[int]) -> bool:
    """Whether some number of rolls would round to every count, as real dice all but never do."""
    due = [(n, WAYS[total]) for n, total in zip(series.counts, totals, strict=True) if WAYS[total]]
    enough = len(due) > 6 and sum(series.counts) > 25
    return enough and max((n - 0.5) / way for n, way in due) <= min((n + 0.5) / way for n, way in due)


def _may_be_a_forecast(series: Series) -> bool:
    """Like "Predicted by Sam" and "Sam's guess", but not "Guess Who"."""
    counts, peak = series.counts, series.counts.index(max(series.counts))
    smooth = counts == sorted(counts[:peak]) + sorted(counts[peak:], reverse=True)
    ending = names_theory(series.heading.rpartition(" ")[2]) and not says(series.heading, GROUP)
    owned = bool(re.search("['’]s ", series.heading))
    return says(series.heading, FORECAST) or (ending and (smooth or owned))


def _may_be_a_sum(series: Series, others: Sequence[Series]) -> bool:
    """Like a class's row that was not brought up to date when groups were added or mended."""
    rolls, parts = sum(series.counts), [other.counts for other in others]
    if len(parts) < 2 or rolls < 1.2 * max(map(sum, parts)):
        return False
    runs = [parts[:n] for n in range(2, len(parts) + 1)]
    runs += [parts[:n] + parts[n + 1 :] for n in range(len(parts))]
    slips = (sum(abs(n - sum(cells)) for n, *cells in zip(series.counts, *run, strict=True)) for run in runs)
    above = all(n >= max(cells) for n, *cells in zip(series.counts, *parts, strict=True))
    whole_class = len(parts) > 2 and abs(rolls / (sum(map(sum, parts)) or 1) - 1) < (0.5 if above else 0.1)
    return whole_class or (len(series.counts) > 7 and min(slips) <= rolls**0.5)


def _doubt(series: Series, others: Sequence[Series], totals: Sequence[int]) -> str:
    name, counts, rolls = series.name, series.counts, sum(series.counts)
    filled = [cell for cell in series.cells if cell]
    if all("." in cell and has_thousands(cell) and not cell.endswith("000") for cell in filled):
        return f"{name} may hold thousands or decimals, as in {filled[0]}"
    if not others:
        return ""
    if all(map(strokes, filled)) and any(not any(map(strokes, other.cells)) for other in others):
        return f"the tally marks in {name} do not agree with the numbers beside them"
    if _fits_theory(series, totals):
        return f"{name} matches the theory exactly, so it may not be real rolls"
    if _may_be_a_forecast(series):
        return f"{name} may be a prediction, and not a group"
    if _may_be_a_sum(series, others) or names_a_summary(series.heading):
        return f"{name} may be a total of other groups, and not a group"
    expected = [rolls * WAYS[total] / (sum(WAYS[each] for each in totals) or 1) for total in totals]
    chi_square = sum((count - due) ** 2 / due for count, due in zip(counts, expected, strict=True) if due)
    return f"{name} does not look like counts of two dice" if chi_square > max(70, rolls) else ""
