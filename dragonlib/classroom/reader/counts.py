"""Recognising tables of counts: totals down the side, totals along the top, or a 6 × 6 grid."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import StatisticsError, correlation, median

from ..tally import FACES, TOTALS, WAYS
from .cells import counter, is_figure, numbers_in, whole
from .columns import Column, columns_of, group_column
from .derived import Line, sort_lines
from .plan import Holds, Plan, Role
from .sheet import Sheet
from .words import COUNT, GROUP, alike, names_theory, says

ONE_DIE = "the counts are for 1 to 6, which looks like one die and not the total of two"


def along_the_top(sheet: Sheet) -> Plan | None:
    """A row of headings that stand for 2 to 12, or for 1 to 6."""
    for row, cells in enumerate(sheet.rows[: min(40, len(sheet.rows) - 1)]):
        run = _longest_run(cells) if len(cells) < 200 else {}
        numbers = sorted(run.values())
        below = sheet.rows[row + 1 : row + 200]
        if numbers == list(FACES) and (plan := _grid(sheet, row + 1, run)):
            return plan
        if len(run) < 7 or numbers[-1] < 9 or sum(number > 12 for number in numbers) > 1:
            continue
        count = counter(line[column] for line in below for column in run)
        impossible = [column for column, number in run.items() if number < 2]
        if any(count(line[column]) for line in below for column in impossible if line != cells):
            continue  # rolls numbered from 1
        if row > sheet.first_data_row and any(_is_full(line, run) for line in sheet.rows[:row]):
            continue  # a list of rolls that happens to climb
        others = [column for column in columns_of(sheet, row + 1) if column.index not in run]
        roles: dict[int, Role] = {column: number for column, number in run.items() if number > 1}
        if group := group_column(others, min(run), a_row_each=True):
            roles[group.index] = Holds.GROUP
        return Plan.of(sheet, row + 1, roles)
    return None


def _is_full(cells: Sequence[str], run: dict[int, int]) -> bool:
    return all(is_figure(cells[column]) for column in run)


def _longest_run(cells: Sequence[str]) -> dict[int, int]:
    """Neighbouring headings whose numbers climb, or else are 2 to 12 in any order: column to number."""
    numbered = [(column, n) for column, n in enumerate(numbers_in(cells)) if n is not None]
    if sorted(n for _, n in numbered) == list(TOTALS):
        return dict(numbered)
    runs: list[dict[int, int]] = [{}]
    for (left, before), (column, number) in pairwise([(0, -1), *numbered]):
        kindred = alike(cells[left], cells[column]) or number == before + 1
        if not (before < number <= before + 3 and kindred):
            runs.append({})
        runs[-1][column] = number
    return max(runs, key=len)


def _grid(sheet: Sheet, start: int, faces: dict[int, int]) -> Plan | None:
    columns = columns_of(sheet, start)
    inner = [columns[column] for column in faces]
    roles: dict[int, Role] = dict(faces)
    for side in reversed(columns[: min(faces)]):
        numbers = [number for number in numbers_in(side.cells) if number is not None]
        if numbers and numbers == list(FACES) * (len(numbers) // 6):
            doubt = _doubt_about_grid(inner)
            if any(says(label, GROUP) for label in (side.heading, side.filled[0], inner[0].heading)):
                doubt = "this may be a 6 × 6 grid of counts, or six groups' results"
            if group := group_column(columns[: side.index], side.index):
                roles[group.index] = Holds.GROUP
            return Plan.of(sheet, start, roles | {side.index: Holds.DIE}, doubt)
    if not all(whole(sheet.rows[start - 1][column]) for column in faces) or start > sheet.first_data_row + 1:
        return None
    if len(inner[0].cells) == 6 and not any(column.filled for column in columns[: min(faces)]):
        return Plan.of(sheet, start, roles, "this may be a 6 × 6 grid, or six groups' counts of one die")
    if len(inner[0].cells) > 15 and all(column.could_be_totals for column in inner):
        return None
    return Plan.of(sheet, start, {}, ONE_DIE)


def _doubt_about_grid(inner: Sequence[Column]) -> str:
    cells = [column.by_row[:6] for column in inner]
    if cells == [[red + white for red in FACES] for white in FACES]:
        return "the grid shows the total of each pair of dice, and not how often it came"
    return ""


def bare_grid(sheet: Sheet, start: int, columns: Sequence[Column]) -> Plan | None:
    """Six rows of six counts with no labels, perhaps with each row's sum beside it."""
    inner = [column for column in columns if column.is_whole]
    if len(inner) == 7 and all(
        sum(value or 0 for value in row[:6]) == row[6] for row in zip(*(c.by_row for c in inner), strict=True)
    ):
        inner.pop()
    if len(inner) != 6 or any(len(column.values) != 6 or column.heading for column in inner):
        return None
    if any(column.filled for column in columns[: inner[0].index]):
        return None
    values = [value for column in inner for value in column.values]
    doubt = _doubt_about_grid(inner)
    if not doubt and (inner[0].is_index or max(values) > 50 + 5 * median(values)):
        return None
    if sum(value not in TOTALS for value in values) < 4 or set(values) <= set(FACES):
        doubt = doubt or "these 36 numbers may be a 6 × 6 grid of counts, or 36 rolls"

    return Plan.of(sheet, start, {column.index: face for face, column in enumerate(inner, 1)}, doubt)


def down_the_side(sheet: Sheet, start: int, columns: Sequence[Column]) -> Plan | None:
    """A column that names each total once, or once for each group, with counts beside it."""
    if any(column.is_when and len(set(column.filled)) > len(column.cells) / 2 > 1 for column in columns):
        return None  # a log or a form, whose numbered rows are not totals
    filled = [column for column in columns if column.filled]
    plans = (_with_axis(sheet, start, axis, filled) for axis in filled[:5])
    return next(filter(None, plans), None)


def _with_axis(sheet: Sheet, start: int, axis: Column, columns: Sequence[Column]) -> Plan | None:
    labels = numbers_in(axis.cells)
    rows = [row for row, label in enumerate(labels) if label is not None]
    totals = [label for label in labels if label is not None]
    if len(rows) < max(2, len(labels) * 0.6) or sum(total in TOTALS for total in totals) < len(rows) / 2:
        return None
    others = [column for column in columns if column is not axis]
    repeats = len(set(totals)) < len(totals) - 1
    group = group_column(others, sheet.width) if repeats else None
    names = [group.cells[row] if group else "" for row in rows]
    sure = _surely_an_axis(totals, names)
    if not (sure or len(set(zip(names, totals, strict=True))) == len(rows) > len(set(names))):
        return None
    if axis.names_groups or _is_a_sum(axis, others) or _overrun(others, rows):
        return None
    lines = [
        Line(column.index, str(column), column.heading, [column.cells[row] for row in rows])
        for column in others
        if column is not group and not (column.is_index and (column.values[0] < 2 or repeats))
    ]
    sorting = sort_lines(lines, totals)
    counted = sorting.counted
    seen = {total for line in counted for total, times in zip(totals, line.counts, strict=True) if times}
    if not seen:
        blank = sure and not repeats and len(totals) > 8 and min(totals) > 1
        return Plan.of(sheet, start, {}, f"nothing counts the totals in {axis}") if blank else None
    if min(seen) < 2:
        return None  # rolls numbered from 1
    doubt = sorting.doubt
    if sum(total > 12 for total in seen) > 1:
        doubt = f"{axis} runs up to {max(seen)}, which two ordinary dice cannot make"
    elif not (sure or _surely_counts(totals, counted)):
        if max(totals) <= 6 or len(counted) > 1:
            return None
        doubt = f"{counted[0].name} may count the totals in {axis}, or be something else"
    elif max(seen) < 9 and sum(sum(line.counts) for line in counted) > 40 and len(seen) > 3:
        doubt = f"{axis} stops at {max(seen)}, which looks like one die, or smaller dice"
    roles: dict[int, Role] = {line.index: Holds.COUNT for line in counted}
    roles |= {axis.index: Holds.TOTAL} | ({group.index: Holds.GROUP} if group else {})
    return Plan.of(sheet, start, roles, doubt)


def _surely_an_axis(totals: Sequence[int], groups: Sequence[str]) -> bool:
    """Whether rolls would all but never come in such good order, or with so few repeats."""
    steps = [b - a for a, b in pairwise(totals)]
    climbing = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps))
    if (len(steps) > 3 and set(steps) == {1}) or (len(steps) > 6 and climbing >= 0.87 * len(steps)):
        return climbing == len(steps) or len(steps) > 9
    distinct = len(set(zip(groups, totals, strict=True))) == len(totals)
    each = len(totals) / len(set(groups))
    return distinct and each >= {1: 10, 2: 7}.get(len(set(groups)), 6)


def _surely_counts(totals: Sequence[int], lines: Sequence[Line]) -> bool:
    """In a short table the totals prove little, so the numbers beside them must."""
    counts = lines[0].counts
    if len(lines) == 1 and says(lines[0].heading, COUNT) and max(totals) > 6:
        return True
    unlike_totals = sum(count not in TOTALS for line in lines for count in line.counts)
    in_order = list(totals) == sorted(totals) or counts == sorted(counts, reverse=True)
    return max(totals) > 6 and len(totals) > 3 and in_order and unlike_totals >= len(lines) + (len(lines) > 1)


def _is_a_sum(axis: Column, others: Sequence[Column]) -> bool:
    """Whether these totals are only those of two dice beside them."""
    dice = [column for column in others if column.share(FACES) > 0.7]
    return any(column.holds_pairs for column in others) or any(
        sum((a or 0) + (b or 0) == c for a, b, c in zip(red.by_row, white.by_row, axis.by_row, strict=True))
        > 0.7 * len(axis.filled)
        for red, white in pairwise(dice)
    )


def _overrun(others: Sequence[Column], rows: Sequence[int]) -> bool:
    """Whether rolls go on past the table, which then only sums them up."""
    return any(len(column.values) > len(rows) + 3 for column in others)


def unlabelled(sheet: Sheet, start: int, columns: Sequence[Column]) -> Plan | None:
    """Eleven numbers that rise and fall, which are likelier to be counts than rolls."""
    lines = [column for column in columns if column.is_whole and not column.is_index]
    lines = [column for column in lines if not names_theory(column.heading)]
    if not lines or any(len(column.cells) != len(TOTALS) for column in lines):
        return None
    heights = [sum(column.by_row[row] or 0 for column in lines) for row in range(len(TOTALS))]
    try:
        if correlation(heights, [WAYS[total] for total in TOTALS]) < 0.7:
            return None
    except StatisticsError:
        return None
    doubt = "these eleven numbers may be how often 2 to 12 came, or eleven rolls"
    return Plan.of(sheet, start, {column.index: Holds.COUNT for column in lines}, doubt)
