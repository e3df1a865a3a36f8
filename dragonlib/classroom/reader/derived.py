"""Which lines of a table of counts were counted, and which were worked out from the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import median

from ..tally import WAYS
from .cells import counter, has_thousands, is_figure, number, strokes
from .words import GROUP, MEAN, SUM, alike, names_a_summary, names_theory, says

_MANY = 200  # lines past which a table is a form's export, with nothing worked out in it


@dataclass(frozen=True)
class Line:
    """A row or a column of counts, one for each total."""

    index: int
    name: str
    heading: str
    cells: Sequence[str]

    @cached_property
    def counts(self) -> list[int]:
        count = counter(self.cells)
        return [count(cell) or 0 for cell in self.cells]


@dataclass
class Sorting:
    counted: list[Line]
    reasons: dict[int, str]
    doubt: str = ""


def sort_lines(lines: Sequence[Line], totals: Sequence[int]) -> Sorting:
    sorting = Sorting([], {})
    for line in lines:
        if reason := _not_counts(line):
            sorting.reasons[line.index] = reason
        elif any(line.cells):
            sorting.counted.append(line)
    if len(sorting.counted) > _MANY:
        return sorting
    # From the far end, so that of two equal lines the first is kept.
    for test in (_worked_from_one, _worked_from_several, _theory):
        for line in sorting.counted[::-1]:
            others = [other for other in sorting.counted if other is not line]
            if others and (reason := test(line, others, totals)):
                sorting.counted.remove(line)
                sorting.reasons[line.index] = reason
    sorting.doubt = next(
        filter(None, (_doubt(line, sorting.counted, totals) for line in sorting.counted)), ""
    )
    return sorting


def _not_counts(line: Line) -> str:
    filled = [cell for cell in line.cells if cell]
    if names_theory(line.heading) and not says(line.heading, GROUP - {"table", "pair"}):
        return "is worked out, not counted"
    count = counter(filled)
    unread = [cell for cell in filled if count(cell) is None]
    figures = [cell for cell in unread if is_figure(cell)]
    grouped = [cell for cell in filled if has_thousands(cell) and count(cell) != number(cell)]
    small = [cell for cell in filled if cell.isdecimal() and len(cell) < 3]
    if len(figures) > max(1, len(filled) / 4) or (grouped and (figures or small)):
        return "holds fractions or differences"
    return "holds words" if 3 * len(unread) > 2 * len(filled) else ""


def _near(counts: Sequence[int], exact: Sequence[float], margin: float = 0.5) -> bool:
    return all(abs(count - value) <= margin + 1e-9 for count, value in zip(counts, exact, strict=True))


def _in_series(line: Line, others: Sequence[Line]) -> bool:
    """Headed like another line, as "Group 2" is like "Group 1"."""
    return bool(line.heading) and any(
        alike(line.heading, other.heading) and not says(line.heading, SUM | MEAN) for other in others
    )


def _worked_from_one(line: Line, others: Sequence[Line], totals: Sequence[int]) -> str:
    if _in_series(line, others):
        return ""
    counts = line.counts
    if len(counts) > 3 and {b - a for a, b in pairwise(counts)} in ({0}, {1}):
        return "numbers the rows, or is the same all along"
    for other in others:
        base = other.counts
        rolls = sum(base) or 1
        shares = [100 * count / rolls for count in base]
        gaps = [abs(count - rolls * WAYS[total] / 36) for count, total in zip(base, totals, strict=True)]
        weighted = [count * total for count, total in zip(base, totals, strict=True)]
        if counts == base:
            return f"repeats {other.name}"
        if abs(sum(counts) - 100) < 6 and _near(counts, shares) and not _near(base, counts, 0):
            return f"is {other.name} as percentages"
        if counts in (list(accumulate(base)), weighted) or _near(counts, list(accumulate(shares))):
            return f"is worked out from {other.name}"
        if len(counts) > 8 and rolls > 35 and _near(counts, gaps):
            return f"is worked out from {other.name}"
    return ""


def _worked_from_several(line: Line, others: Sequence[Line], totals: Sequence[int]) -> str:
    """The sum or mean of the rest, or of a run of lines next to it."""
    if _in_series(line, others):
        return ""
    counts = line.counts
    before = [other.counts for other in others if other.index < line.index]
    after = [other.counts for other in others if other.index > line.index]
    runs = [before[-length:] for length in range(2, min(len(before), 40) + 1)]
    for run in (*runs, before, after, before + after):
        if len(run) > 1:
            across = list(zip(*run, strict=True))
            if counts == list(map(sum, across)):
                return "adds up the others"
            if run is not after and _near(counts, [sum(cells) / len(run) for cells in across]):
                return "is the mean of the others"
            if len(run) > 2 and counts in [list(map(pick, across)) for pick in (min, max, median)]:
                return "sums up the others"
    named = names_a_summary(line.heading) and not all(names_a_summary(other.heading) for other in others)
    return "sums up the others" if named and len(others) > 1 else ""


def _fits_theory(line: Line, totals: Sequence[int]) -> bool:
    counts, ways = line.counts, [WAYS[total] for total in totals]
    # Some number of rolls must round to every one of these counts.
    bounds = [
        ((count - 0.5) / way, (count + 0.5) / way) for count, way in zip(counts, ways, strict=True) if way
    ]
    return len(bounds) > 6 and sum(counts) > 25 and max(low for low, _ in bounds) <= min(x for _, x in bounds)


def _theory(line: Line, others: Sequence[Line], totals: Sequence[int]) -> str:
    """Real dice all but never match the theory at every total."""
    observed = [other for other in others if not _fits_theory(other, totals)]
    one_kind = all(alike(other.heading, observed[0].heading) for other in observed)
    if observed and one_kind and _fits_theory(line, totals) and not _in_series(line, others):
        return "is what theory expects"
    return ""


def _doubt(line: Line, lines: Sequence[Line], totals: Sequence[int]) -> str:
    filled = [cell for cell in line.cells if cell]
    if all("." in cell and has_thousands(cell) and not cell.endswith("000") for cell in filled):
        return f"{line.name} may hold thousands or decimals, as in {filled[0]}"
    others = [other for other in lines if other is not line]
    if not others or _in_series(line, others):
        return ""
    counts, rolls = line.counts, sum(line.counts)
    if sum(strokes(cell) is not None for cell in filled) > len(filled) / 2 and any(
        all(strokes(cell) is None for cell in other.cells) for other in others
    ):
        return f"the tally marks in {line.name} do not agree with the numbers beside them"
    if _fits_theory(line, totals):
        return f"{line.name} matches the theory exactly, so it may not be real rolls"
    rest = [sum(cells) for cells in zip(*(other.counts for other in others), strict=True)]
    slips = sum(count != total for count, total in zip(counts, rest, strict=True))
    if (slips <= 2 and len(counts) > 7) or (len(others) > 2 and abs(rolls - sum(rest)) < rolls / 10):
        return f"{line.name} nearly adds up the others, so it may be their total and not a group"
    if names_a_summary(line.heading):
        return f"{line.name} may be a total and not a group"
    expected = [rolls * WAYS[total] / sum(WAYS[each] for each in totals) for total in totals]
    misfit = sum((count - due) ** 2 / due for count, due in zip(counts, expected, strict=True) if due)
    return f"{line.name} does not look like counts of two dice" if misfit > max(70, rolls) else ""
