"""Following a layout: every row is counted, set aside for a stated reason, or reported."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from ..tally import CSV_HEADINGS, FACES, FORMULA_SIGNS, MAX_NAME, TOTALS, Group, Roll, Tally, TallyError
from .cells import counter, is_figure, items, numbers_in, pairs, whole
from .layout import Layout, Role
from .sheet import capital, carried_on
from .summaries import SUMMARY, Series, could_be_a_group, derived_series, other_rows
from .words import MEAN, names_a_summary, says, shared, spelling

UNNAMED = "Rolls"
MAX_COUNT = 10**9
_WANTED = {FACES: "a face of a die, 1 to 6", TOTALS: "a total of two dice, 2 to 12"}
_PLACE = -1  # stands for a column, where a row's place says what it counts


@dataclass
class Result:
    """What a layout makes of its sheet. A row with a problem counts for nothing."""

    layout: Layout
    doubt: str
    tally: Tally = field(default_factory=Tally)
    problems: dict[int, str] = field(default_factory=dict)
    set_aside: dict[int, str] = field(default_factory=dict)

    def notes(self) -> Iterator[str]:
        """Where the sheet has numbers that are not counted, apart from the rows set aside, and why."""
        layout, sheet = self.layout, self.layout.sheet
        inside = sheet.rows[layout.start : layout.stop]
        for column in range(sheet.width):
            unused = layout.roles.get(column, Role.NOTHING) is Role.NOTHING
            if unused and any(is_figure(row[column]) for row in inside):
                why = layout.reasons.get(column, "does not hold the rolls")
                yield f"{capital(sheet.column_name(column))} {why}."
        for row in (*range(layout.start), *range(layout.start + len(inside), len(sheet.rows))):
            if any(map(is_figure, sheet.rows[row])):
                why = "is above the rolls" if row < layout.start else "is below the rolls"
                yield f"{capital(sheet.row_name(row))} {why}."
        for line, remark in sheet.remarks.items():
            yield f"Row {line} ends in a remark, “{remark[:40]}”."


def count(layout: Layout, overrides: Mapping[int, bool] | None = None) -> Result:
    """Count the rolls. `overrides` says of some rows whether they count, whatever they look like."""
    if fault := _fault(layout):
        return Result(layout, layout.doubt or fault)
    sheet, used = layout.sheet, layout.used
    reasons, titles = other_rows(sheet, layout.start, layout.stop)
    owners = _owners(layout, titles)
    result = Result(layout, layout.doubt, set_aside=dict(reasons))
    if layout.numbered and not layout.is_grid:
        _set_aside_derived_rows(result, owners, overrides or {})
    elif layout.columns(Role.COUNT) and layout.columns(Role.TOTAL):
        _set_aside_below_table(result, list(owners))
    for row, counted in (overrides or {}).items():
        result.set_aside[row] = "is left out"
        if counted:
            del result.set_aside[row]
    pick = itemgetter(*used, used[0])
    cells = {row: pick(sheet.rows[row]) for row in owners if row not in result.set_aside}
    if (layout.is_grid and len(used) == 6) or used == layout.columns(Role.COUNT):
        labels = FACES if layout.is_grid else TOTALS
        if len(cells) != len(labels):
            return Result(layout, f"counts without labels need {len(labels)} rows, not {len(cells)}")
        cells = {row: (*cells[row][:-1], str(label)) for row, label in zip(cells, labels, strict=True)}

    # Rolls repeat, so each different row is read just once.
    distinct = Counter((owners[row], held) for row, held in cells.items())
    places = [at for at, column in enumerate(used) if layout.roles[column] not in (Role.TOTAL, Role.DIE)]
    parser = _RowParser(layout, counter(held[at] for _, held in distinct for at in places))
    rolls: defaultdict[str, Counter[Roll]] = defaultdict(Counter)
    faults = {}
    for (owner, held), repeats in distinct.items():
        try:
            for series, roll, times in list(parser.entries(dict(zip([*used, _PLACE], held, strict=True)))):
                rolls[" ".join(f"{owner} {series}".split())[:MAX_NAME] or UNNAMED][roll] += times * repeats
        except TallyError as error:
            faults[held] = str(error)
    result.problems = {row: faults[held] for row, held in cells.items() if held in faults}
    result.tally = Tally(tuple(Group.of(name, seen) for name, seen in rolls.items() if seen.total()))
    seen = result.tally.pairs
    if len(seen) > 14 and len({red < white for red, white in seen if red != white}) == 1:
        # Always written low before high, or high before low: which die was which is lost.
        result.tally = Tally(tuple(Group(group.name, group.counts, {}) for group in result.tally.groups))
    return result


def _fault(layout: Layout) -> str:
    """Why these roles cannot be followed, if they cannot."""
    dice, totals = len(layout.columns(Role.DIE)), len(layout.columns(Role.TOTAL))
    throws = dice // 2 + len(layout.columns(Role.PAIR))
    if not layout.used:
        return "no column is marked as holding rolls"
    if layout.numbered:
        if 1 in layout.numbered.values() and not layout.is_grid:
            return "two dice cannot make 1, so 1s are counted only in a grid with a column for each face"
        if len(layout.used) > len(layout.numbered) + (layout.is_grid and dice == 1):
            return "columns that each count one number cannot be mixed with columns of rolls"
    elif dice % 2:
        return "a roll needs two columns marked as one die"
    elif throws and totals not in (0, throws):
        return "each pair of dice can have only one column for its total"
    elif layout.columns(Role.COUNT) and (max(throws, totals) > 1 or layout.columns(Role.LIST)):
        return "counts need just one column, or pair of dice, to say what they count"
    return ""


def _owners(layout: Layout, titles: Mapping[int, str]) -> dict[int, str]:
    """Whose each row is. A name written once above blanks, or as a title, holds until the next."""
    sheet, columns = layout.sheet, layout.columns(Role.GROUP)
    rows = range(len(sheet.rows))[layout.start : layout.stop]
    names = [sheet.rows[row][columns[0]] if columns else titles.get(row, "") for row in rows]
    written = [name for name in names if name]
    if not columns or (not layout.numbered and len(set(written)) == len(written)):
        names = carried_on(names)
    if layout.numbered and not layout.is_grid and len(rows) > 1:
        names = [name or sheet.row_name(row).capitalize() for row, name in zip(rows, names, strict=True)]
    escaped = tuple(f"'{sign}" for sign in FORMULA_SIGNS)  # a spreadsheet's mark for "this is text"
    plain = {name: name[name.startswith(escaped) :] for name, _ in Counter(names).most_common()}
    if sheet.rows[0] != CSV_HEADINGS:  # in our own download, names that differ at all are different groups
        usual: dict[str, str] = {}
        plain = {name: usual.setdefault(spelling(text), _label(text)) for name, text in plain.items()}
    return {row: plain[name] for row, name in zip(rows, names, strict=True)}


def _label(cell: str) -> str:
    """Group 1 is still 1 when a spreadsheet has made it 1.0."""
    return cell if cell.isdecimal() or whole(cell) is None else str(whole(cell))


def _set_aside_derived_rows(result: Result, owners: Mapping[int, str], overrides: Mapping[int, bool]) -> None:
    """With totals along the top, a row may hold expected counts, percentages or the class's sum."""
    layout, rows, columns = result.layout, result.layout.sheet.rows, result.layout.numbered
    series = []
    for row, owner in owners.items():
        cells = [rows[row][column] for column in columns]
        if layout.start and cells == [rows[layout.start - 1][column] for column in columns]:
            result.set_aside[row] = "repeats the headings"
        elif overrides.get(row, result.set_aside.get(row, SUMMARY) == SUMMARY):
            label = owner if layout.columns(Role.GROUP) else " ".join(rows[row][: min(columns)]).strip()
            series.append(Series(row, layout.sheet.row_name(row), label, cells))
    sums = [each for each in series if each.index in result.set_aside and each.index not in overrides]
    groups = [each for each in series if each not in sums]
    totals = list(columns.values())
    reasons, doubt = derived_series(groups, totals)
    if not (kept := [each for each in groups if each.index not in reasons]):
        # With no groups, the row named "Total" or "Count" is the data.
        result.set_aside.pop(next((s.index for s in sums if not says(s.heading, MEAN)), -1), None)
    for each in sums:  # a group may call itself Mean or Range
        fits = len(kept) > 1 and could_be_a_group(each, kept)
        if fits and each.index not in derived_series([*kept, each], totals)[0]:
            doubt = doubt or f"{each.name} may be a group, for it does not sum up the others"
    result.set_aside |= reasons
    result.doubt = result.doubt or doubt


def _set_aside_below_table(result: Result, rows: Sequence[int]) -> None:
    """Once a table has named all of 2 to 12 for every group, a row around it with a word is no mistake."""
    axis = [result.layout.sheet.rows[row][result.layout.columns(Role.TOTAL)[0]] for row in rows]
    labels = numbers_in(axis)
    complete = 2 in labels and len(set(map(labels.count, TOTALS))) == 1
    inside = [row for row, label in zip(rows, labels, strict=True) if label in TOTALS] or rows[:1]
    for row, cell in zip(rows, axis, strict=True):
        if inside[0] <= row <= inside[-1]:
            if not complete and result.set_aside.get(row) == SUMMARY and not names_a_summary(cell):
                del result.set_aside[row]  # it adds up the rows above by chance, where a total is missing
        elif complete and cell and whole(cell) is None:
            result.set_aside.setdefault(row, SUMMARY if row > inside[-1] else "is a note")


class _RowParser:
    """Reads one row by its columns' roles, or raises TallyError to say what is wrong with it."""

    def __init__(self, layout: Layout, count: Callable[[str], int | None]) -> None:
        self.layout, self.count, self.where = layout, count, layout.sheet.column_name
        self.dice, self.totals = layout.columns(Role.DIE), layout.columns(Role.TOTAL)
        self.counts, self.lists = layout.columns(Role.COUNT), layout.columns(Role.LIST)
        both = [(column,) for column in layout.columns(Role.PAIR)]
        self.throws = sorted([*zip(self.dice[::2], self.dice[1::2], strict=False), *both])
        series = [(c,) for c in self.counts] or self.throws or [(c,) for c in self.totals]
        self.names = dict(zip((each[0] for each in series), self._series_names(series), strict=True))

    def _series_names(self, series: Sequence[tuple[int, ...]]) -> list[str]:
        """Columns side by side are groups, unless the rows are, or nothing tells them apart."""
        every = self.layout.sheet.headings(self.layout.start)
        own = [_label(every[each[0]].rpartition("\n")[2]) for each in series]
        if len(series) == 1:
            return own if self.layout.sheet.turned and len(series[0]) == 1 else [""]
        if not self.counts and (self.layout.columns(Role.GROUP) or not any(own)):
            return [""] * len(series)
        upper = [every[each[0]].partition("\n")[0] for each in series]
        common = [shared(every[each[0]], every[each[-1]]) for each in series]
        for names in (own if not self.dice else [], upper if upper != own else [], common):
            if len(set(names)) == len(series) and all(names):
                return names
        return [capital(self.where(each[0])) for each in series]

    def entries(self, row: Mapping[int, str]) -> Iterator[tuple[str, Roll, int]]:
        """The name that a column gives the group, a roll, and how many times it came."""
        for column, number in self.layout.numbered.items():
            if times := self._times(row, column):
                if self.layout.is_grid:
                    yield "", (self._labelled(row, self.dice, FACES), number), times
                elif number in TOTALS:
                    yield "", number, times
                else:
                    raise TallyError(f"{self.where(column)} counts {number}s, but two dice make 2 to 12")
        if any(counts := [self._times(row, column) for column in self.counts]):
            rolls = [roll for _, roll in self._rolls(row)]
            if len(rolls) != 1:
                raise TallyError("there is a count, but not one roll for it to count")
            yield from ((name, rolls[0], n) for name, n in zip(self.names.values(), counts, strict=True))
        if not (self.counts or self.layout.numbered):
            yield from ((name, roll, 1) for name, roll in self._rolls(row))

    def _rolls(self, row: Mapping[int, str]) -> Iterator[tuple[str, Roll]]:
        for column in self.lists:
            yield from (("", self._value(item, column, TOTALS)) for item in items(row[column]))
        if self.counts and not self.throws:
            yield "", self._labelled(row, self.totals, TOTALS)
        for column in self.totals if not (self.throws or self.counts) else ():
            if "+" in row[column][1:]:
                yield from ((self.names[column], pair) for pair in self._pairs(row, (column,), ""))
            elif row[column]:
                yield self.names[column], self._value(row[column], column, TOTALS)
        for n, throw in enumerate(self.throws):
            name = self.names.get(throw[0], "")
            total = row[self.totals[n]] if self.totals and row[self.totals[n]][:1] != "=" else ""
            if any(row[column] for column in throw):
                yield from ((name, pair) for pair in self._pairs(row, throw, total))
            elif total not in ("", "0"):  # a sum filled down past the last roll shows 0
                yield name, self._value(total, self.totals[n], TOTALS)

    def _pairs(self, row: Mapping[int, str], throw: tuple[int, ...], total: str) -> Iterator[Roll]:
        first, last = throw[0], throw[-1]
        found = [(row[first], row[last], "")] if first != last else pairs(row[first])
        if not found:
            raise self._error(row[first], first, "two dice, like 3+4")
        for one, other, stated in found:
            red, white = self._value(one, first, FACES), self._value(other, last, FACES)
            if wrong := [said for said in (stated, total) if said and whole(said) != red + white]:
                shown = f"the dice show {red} and {white}, which make {red + white}"
                raise TallyError(f"{shown}, but the total says {wrong[0][:30]}")
            yield red, white

    def _labelled(self, row: Mapping[int, str], columns: Sequence[int], allowed: range) -> int:
        column = columns[0] if columns else _PLACE
        return self._value(str(numbers_in([row[column]])[0] or row[column]), column, allowed)

    def _value(self, cell: str, column: int, allowed: range) -> int:
        if (value := whole(cell)) is not None and value in allowed:
            return value
        raise self._error(cell, column, _WANTED[allowed])

    def _times(self, row: Mapping[int, str], column: int) -> int:
        if (times := self.count(row[column])) is not None and times <= MAX_COUNT:
            return times
        raise self._error(row[column], column, f"a count, a whole number from 0 to {MAX_COUNT:,}")

    def _error(self, cell: str, column: int, wanted: str) -> TallyError:
        where = self.where(column)
        if not cell:
            return TallyError(f"{where} is empty, and needs {wanted}")
        if cell.startswith("="):
            return TallyError(f"{where} has a formula with no result: save the file from a spreadsheet")
        shown = cell if cell.isdecimal() and len(cell) < 20 else f"“{cell[:30]}”"
        return TallyError(f"{shown} in {where} is not {wanted}")
