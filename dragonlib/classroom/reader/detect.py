"""Working out a sheet's layout from its values. Tables of counts are found here, and lists in `rolls`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import correlation

from ..tally import CSV_HEADINGS, FACES, TOTALS, WAYS
from .cells import counter, is_figure, items, numbers_in, whole
from .columns import Column, columns_of, group_role
from .layout import Layout, Role
from .rolls import one_by_one
from .sheet import Sheet
from .summaries import Series, derived_series, other_rows
from .words import COUNT, GROUP, alike, says

MAX_COLUMNS = 400
_ONE_DIE = "the counts are for 1 to 6, which looks like one die and not the total of two"


def detect(sheet: Sheet) -> Layout:
    """The likeliest layout, read down the sheet or across it."""
    if sheet.rows and sheet.rows[0] == CSV_HEADINGS:  # our own download
        return Layout(sheet, 1, dict(enumerate((Role.GROUP, Role.DIE, Role.DIE, Role.TOTAL))))
    down = detect_down(sheet)
    counted = down.numbered or down.doubt == _ONE_DIE or (down.columns(Role.COUNT) and not down.doubt)
    if sheet.width <= MAX_COLUMNS and (counted or not sheet.runs_across):
        return _unless_prose(down, sheet)
    across = detect_down(sheet.sideways)
    if across.columns(Role.DIE) and across.start == 0 and not across.doubt:
        return replace(across, doubt="these rows may be two dice, or one die rolled many times")
    names, firsts = across.sheet.rows[0], [whole(cell) or 0 for cell in across.sheet.rows[across.start]]
    climbing = len(firsts) > 2 and {b - a for a, b in pairwise(firsts)} == {1}
    one_name = across.start == 1 and names[0] and len(set(names)) == 1 < len(firsts) == len(set(firsts))
    if (climbing or one_name) and across.columns(Role.TOTAL) and not across.doubt:
        return replace(across, doubt="the first number of each row may be a roll, or part of its name")
    return _unless_prose(across, sheet)


def _unless_prose(layout: Layout, sheet: Sheet) -> Layout:
    """Rolls stand under headings, or among few words. A sentence has more words of its own than numbers."""
    start = sheet.first_data_row
    headed = start and sheet.width > 1 and layout.sheet is sheet and all(sheet.rows[start - 1][-2:])
    if headed or layout.doubt or layout.numbered or layout.columns(Role.COUNT):
        return layout
    said = {row: {*filter(str.islower, " ".join(sheet.rows[row]).split())} for row in sheet.sample(0)}
    uses, aside = Counter(word for row in said for word in said[row]), other_rows(sheet, start, None)[0]
    figures = {row: sum(is_figure(item) for item in items(" ".join(sheet.rows[row]))) for row in said}
    wordy = len(uses) > 2 * sum(figures.values()) < 24
    for row in (row for row in said if figures[row] and row >= start and row not in aside):
        if wordy or sum(uses[word] == 1 for word in said[row]) > figures[row] + is_figure(sheet.rows[row][0]):
            return replace(layout, doubt=f"{sheet.row_name(row)} may be a sentence that mentions numbers")
    return layout


def detect_down(sheet: Sheet, start: int | None = None) -> Layout:
    """The likeliest layout for the sheet as it stands, with its data from `start` if that is known."""
    if not 0 < sheet.width <= MAX_COLUMNS:
        crowded = f"it has more than {MAX_COLUMNS} rows and more than {MAX_COLUMNS} columns"
        return Layout(sheet, 0, {}, crowded if sheet.rows else "there is nothing in it")
    if layout := _along_the_top(sheet):
        return layout
    start = sheet.first_data_row if start is None else start
    columns = [column for column in columns_of(sheet, start) if column.filled]
    # The numbered rows of a log or a form are not totals.
    log = any(column.is_when and len(set(column.filled)) > len(column.cells) / 2 > 1 for column in columns)
    tables = (_down_the_side(sheet, start, axis, columns) for axis in columns[:5] if not log)
    table = _bare_grid(sheet, start, columns) or next(filter(None, tables), None)
    if table and not table.doubt:
        return table
    rolls = Layout(sheet, start, *one_by_one(columns))
    if rolls.columns(Role.DIE) and not rolls.doubt and (rolls.columns(Role.TOTAL) or not table):
        return rolls
    return table or _bare_counts(sheet, start, columns) or rolls


def _along_the_top(sheet: Sheet) -> Layout | None:
    """A row of headings that stand for 2 to 12, or for 1 to 6."""
    for row, cells in enumerate(sheet.rows[: min(40, len(sheet.rows) - 1)]):
        run = _longest_run(cells) if len(cells) < 200 else {}
        numbers, below = sorted(run.values()), sheet.rows[row + 1 : row + 200]
        if numbers == list(FACES) and (grid := _grid(sheet, row + 1, run)):
            return grid
        if len(run) < 7 or numbers[-1] < 9 or numbers[-2] > 12:
            continue
        count = counter(line[column] for line in below for column in run)
        if any(count(line[c]) for line in below for c, n in run.items() if n < 2 and line != cells):
            continue  # rolls numbered from 1
        above = sheet.rows[sheet.first_data_row : row]
        if any(all(is_figure(line[column]) for column in run) for line in above):
            continue  # a list of rolls that happens to climb
        return _counts_across(sheet, row + 1, run)
    return None


def _counts_across(sheet: Sheet, start: int, run: dict[int, int]) -> Layout:
    columns = columns_of(sheet, start)
    others = [column for column in columns if column.index not in run]
    roles: dict[int, Role | int] = {column: number for column, number in run.items() if number > 1}
    roles |= group_role(others, min(run), a_row_each=True)
    sums = [sum(filter(None, row)) for row in zip(*(columns[column].by_row for column in run), strict=True)]
    doubt = ""
    for column in others:  # any that stands where a total is missing, or has lost its heading
        near = min(run, key=lambda at: abs(at - column.index))
        total = run[near] + column.index - near
        adds_up = column.mostly(value == due for value, due in zip(column.by_row, sums, strict=True))
        numbering = column.is_index and not column.index
        if column.index in roles or not any(column.values) or adds_up or numbering:
            continue
        if total in TOTALS and total not in roles.values():
            roles[column.index], doubt = total, f"{column} may count the {total}s"
        elif column.index > max(run) and not column.heading and column.is_whole:
            doubt = f"some rows have more numbers than there are headings, in {column}"
    return Layout(sheet, start, roles, doubt)


def _longest_run(cells: Sequence[str]) -> dict[int, int]:
    """Neighbouring headings whose numbers climb, or else are 2 to 12 in any order: column to number."""
    numbered = [(column, n) for column, n in enumerate(numbers_in(cells)) if n is not None]
    if sorted(n for _, n in numbered) == list(TOTALS):
        return dict(numbered)
    runs: list[dict[int, int]] = [{}]
    for (left, before), (column, number) in pairwise([(0, -1), *numbered]):
        if number != before + 1 and not (before < number <= before + 3 and alike(cells[left], cells[column])):
            runs.append({})
        runs[-1][column] = number
    return max(runs, key=len)


def _grid(sheet: Sheet, start: int, faces: dict[int, int]) -> Layout | None:
    columns = columns_of(sheet, start)
    inner = [columns[column] for column in faces]
    for side in reversed(columns[: min(faces)]):
        numbers = [number for number in numbers_in(side.cells) if number is not None]
        if len(set(numbers) & set(TOTALS)) > 6 and 1 not in numbers:
            return None  # six numbered groups, with the totals down the side
        if numbers and numbers == list(FACES) * (len(numbers) // 6):
            doubt = _doubt_about_grid(inner)
            if any(says(label, GROUP) for label in (side.heading, side.filled[0], inner[0].heading)):
                doubt = "this may be a 6 × 6 grid of counts, or six groups' results"
            group = group_role(columns[: side.index], side.index)
            return Layout(sheet, start, {**faces, side.index: Role.DIE, **group}, doubt)
    if not all(whole(sheet.rows[start - 1][column]) for column in faces) or start > sheet.first_data_row + 1:
        return None
    rolls = len(inner[0].cells) > 15 and all(column.could_be_totals for column in inner)
    return None if rolls else Layout(sheet, start, faces if len(inner[0].cells) == 6 else {}, _ONE_DIE)


def _doubt_about_grid(inner: Sequence[Column]) -> str:
    sums = [column.by_row[:6] for column in inner] == [[red + white for red in FACES] for white in FACES]
    return "the grid shows the total of each pair of dice, and not how often it came" * sums


def _bare_grid(sheet: Sheet, start: int, columns: Sequence[Column]) -> Layout | None:
    """Six rows of six counts with no labels, perhaps with each row's sum beside it."""
    inner, values = columns[:6], [value for column in columns[:6] for value in column.values]
    if len(inner) < 6 or any(len(column.values) != 6 or column.heading for column in inner):
        return None
    sums = [sum(values[row::6]) for row in range(6)]
    doubt = _doubt_about_grid(inner)
    wider = any(column.is_whole and column.values != sums for column in columns[6:])
    if wider or (inner[0].is_index and not doubt):
        return None
    if sum(value not in TOTALS for value in values) < 4 or set(values) <= set(FACES):
        doubt = doubt or "these 36 numbers may be a 6 × 6 grid of counts, or 36 rolls"
    return Layout(sheet, start, {column.index: face for face, column in enumerate(inner, 1)}, doubt)


def _down_the_side(sheet: Sheet, start: int, axis: Column, columns: Sequence[Column]) -> Layout | None:
    """A column that names each total once, or once for each group, with counts beside it."""
    labels = {row: label for row, label in enumerate(numbers_in(axis.cells)) if label is not None}
    totals, others = list(labels.values()), [column for column in columns if column is not axis]
    if len(totals) < max(2, len(axis.cells) * 0.6) or 2 * sum(t in TOTALS for t in totals) < len(totals):
        return None
    repeats = len(set(totals)) < len(totals) - 1
    group = group_role(others, sheet.width) if repeats else {}
    names = [next((c.cells[row] for c in others if c.index in group), "") for row in labels]
    distinct = len(set(zip(names, totals, strict=True))) == len(totals) > len(set(names))
    # Rolls would all but never come in such good order, or with so few repeats.
    sure = _in_order(totals) or (distinct and len(totals) >= 4 + 5.5 * len(set(names)))
    listed = any(column.holds_pairs or len(column.values) > len(totals) + 3 for column in others)
    dice = any(axis.adds(red, white) for red, white in pairwise(others))
    if not (sure or distinct) or (axis.names_groups and totals != list(TOTALS)) or listed or dice:
        return None
    numbering = [c for c in others if c.index in group or (c.is_index and (c.values[0] < 2 or repeats))]
    owned = {c: {(name, c.cells[row]) for name, row in zip(names, labels, strict=True)} for c in others}
    numbering += [c for c in others if len(owned[c]) == len({*names}) > 1]  # one value a group, like its room
    others = [column for column in others if column.holds_counts and column not in numbering]
    every = [Series(c.index, str(c), c.heading, [c.cells[row] for row in labels]) for c in others]
    reasons, doubt = derived_series(every, totals)
    kept = [series for series in every if series.index not in reasons and any(series.cells)]
    seen = {total for series in kept for total, times in zip(totals, series.counts, strict=True) if times}
    if not seen or min(seen) < 2:  # a table that is not filled in, or rolls numbered from 1
        blank = sure and not repeats and len(totals) > 8 and min(totals) > 1
        return Layout(sheet, start, {}, f"nothing counts the totals in {axis}") if blank else None
    # In a short table the totals prove little, so the numbers beside them must.
    odd = sum(n not in TOTALS for series in kept for n in series.counts) >= len(kept) + (len(kept) > 1)
    in_order = totals == sorted(totals) or kept[0].counts == sorted(kept[0].counts, reverse=True)
    counts = (len(kept) == 1 and says(kept[0].heading, COUNT)) or (len(totals) > 3 and in_order and odd)
    if sum(total > 12 for total in seen) > 1:
        doubt = f"{axis} runs up to {max(seen)}, which two ordinary dice cannot make"
    elif not sure and not (counts and max(totals) > 6):
        if max(totals) <= 6 or len(kept) > 1:
            return None
        doubt = f"{kept[0].name} may count the totals in {axis}, or be something else"
    elif max(seen) < 9 and sum(sum(series.counts) for series in kept) > 40 and len(seen) > 3:
        doubt = f"{axis} stops at {max(seen)}, which looks like one die, or smaller dice"
    elif kept[0].index < axis.index - 1 and len(kept) > 1:
        doubt = f"{kept[0].name} may hold counts, or the rolls that the table beside it counts"
    elif min(totals) > 2 and any(whole(series.heading.rpartition("\n")[2]) is not None for series in kept):
        doubt = f"{sheet.row_name(start - 1)} may hold headings, or the counts of a total that is not named"
    roles = {series.index: Role.COUNT for series in kept} | {axis.index: Role.TOTAL} | group
    return Layout(sheet, start, roles, doubt, reasons=reasons)


def _in_order(totals: Sequence[int]) -> bool:
    steps = [b - a for a, b in pairwise(totals)]
    slips = min(sum(step <= 0 for step in steps), sum(step >= 0 for step in steps))
    if len(steps) > 9:
        return slips <= 0.13 * len(steps)
    return not slips and len(steps) > (3 if set(steps) == {1} else 6)


def _bare_counts(sheet: Sheet, start: int, columns: Sequence[Column]) -> Layout | None:
    """Eleven numbers that rise and fall, which are likelier to be counts than rolls."""
    series = [column for column in columns if column.is_whole and not column.is_index]
    heights = [sum(filter(None, row)) for row in zip(*(column.by_row for column in series), strict=True)]
    eleven = len(heights) == len(TOTALS) and len(set(heights)) > 1
    if not eleven or correlation(heights, [WAYS[total] for total in TOTALS]) < 0.7:
        return None
    doubt = "these eleven numbers may be how often 2 to 12 came, or eleven rolls"
    return Layout(sheet, start, {column.index: Role.COUNT for column in series}, doubt)
