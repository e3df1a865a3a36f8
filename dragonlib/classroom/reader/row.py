"""Reading one row by its columns' roles, or saying what is wrong with it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeAlias

from ..tally import FACES, TOTALS, Pair, Roll, TallyError
from .cells import counter, items, numbers_in, pairs, whole
from .plan import Holds, Plan
from .sheet import Row, capital

Entry: TypeAlias = tuple[str, Roll, int]
"""The name that a column gives the group, a roll, and how many times it came."""

MAX_COUNT = 10**9


class RowReader:
    """Reads the used cells of one row. The last cell repeats the first, or is the row's implied label."""

    def __init__(self, plan: Plan, rows: Collection[Row]) -> None:
        place = {column: i for i, column in enumerate(plan.used)}
        self.plan = plan
        self.where = [plan.sheet.column_name(column) for column in plan.used]
        self.at = {
            role: [place[column] for column in plan.columns(role) if column in place] for role in Holds
        }
        self.numbered = {place[column]: number for column, number in plan.numbered.items()}
        counts = [*self.at[Holds.COUNT], *self.numbered]
        self.count: Callable[[str], int | None] = counter(row[i] for row in rows for i in counts)
        dice = self.at[Holds.DIE]
        self.throws = sorted(
            [*zip(dice[::2], dice[1::2], strict=False), *((i,) for i in self.at[Holds.PAIR])]
        )
        series = [(i,) for i in self.at[Holds.COUNT]] or self.throws or [(i,) for i in self.at[Holds.TOTAL]]
        self.series = dict(zip((each[0] for each in series), self._series_names(series), strict=True))

    def _series_names(self, series: Sequence[tuple[int, ...]]) -> list[str]:
        """Columns side by side are groups, unless the rows are, or nothing tells them apart."""
        plan = self.plan
        every = plan.sheet.headings(plan.start)
        headings = [[every[plan.used[i]] for i in each] for each in series]
        rows_are_groups = Holds.GROUP in plan.roles and Holds.COUNT not in plan.roles
        if len(series) == 1 and plan.sheet.turned and len(series[0]) == 1:
            return [headings[0][0].rpartition("\n")[2]]
        if len(series) == 1 or rows_are_groups or not (Holds.COUNT in plan.roles or any(map(any, headings))):
            return [""] * len(series)
        names = [
            " ".join(word for word in each[0].split() if word in each[-1].split()).strip(" :-")
            for each in headings
        ]
        lower = [each[0].rpartition("\n")[2] for each in headings]
        upper = [each[0].partition("\n")[0] for each in headings]
        for choice in (lower if len(series[0]) == 1 else [], upper if upper != lower else [], names):
            if len(set(choice)) == len(series) and all(choice):
                return choice
        return [capital(self.where[each[0]]) for each in series]

    def __call__(self, row: Row) -> Iterator[Entry]:
        if self.numbered:
            yield from self._numbered(row)
        elif self.at[Holds.COUNT]:
            counts = {i: self._count(row, i) for i in self.at[Holds.COUNT]}
            if any(counts.values()):
                roll = self._counted_roll(row)
                yield from ((self.series[i], roll, times) for i, times in counts.items())
        else:
            yield from self._rolls(row)

    def _numbered(self, row: Row) -> Iterator[Entry]:
        counts = {i: times for i in self.numbered if (times := self._count(row, i))}
        for i, times in counts.items():
            number = self.numbered[i]
            if self.plan.is_grid:
                side = (self.at[Holds.DIE] or [-1])[0]
                yield "", (self._value(row, side, FACES, labelled=True), number), times
            elif number in TOTALS:
                yield "", number, times
            else:
                raise TallyError(f"{self.where[i]} counts {number}s, but two dice make 2 to 12")

    def _counted_roll(self, row: Row) -> Roll:
        if not self.throws:
            return self._value(row, (self.at[Holds.TOTAL] or [-1])[0], TOTALS, labelled=True)
        rolls = [roll for _, roll, _ in self._rolls(row)]
        if len(rolls) != 1:
            raise TallyError("there is a count, but not one roll for it to count")
        return rolls[0]

    def _rolls(self, row: Row) -> Iterator[Entry]:
        totals = self.at[Holds.TOTAL]
        for i in self.at[Holds.LIST]:
            yield from (("", self._check(item, whole(item), i, TOTALS), 1) for item in items(row[i]))
        if not self.throws:
            yield from ((self.series[i], self._total(row, i), 1) for i in totals if row[i])
        for n, throw in enumerate(self.throws):
            series = self.series.get(throw[0], "")
            stated = totals[n] if totals and row[totals[n]] and row[totals[n]][0] != "=" else None
            if any(row[i] for i in throw):
                for pair in self._pairs(row, throw):
                    if stated is not None and whole(row[stated]) != sum(pair):
                        raise TallyError(_mismatch(pair, _shown(row[stated])))
                    yield series, pair, 1
            elif stated is not None and row[stated] != "0":  # a sum filled down past the last roll shows 0
                yield series, self._value(row, stated, TOTALS), 1

    def _total(self, row: Row, i: int) -> Roll:
        if "+" in row[i][1:] and len(pairs(row[i])) == 1:
            return self._pairs(row, (i,))[0]
        return self._value(row, i, TOTALS)

    def _pairs(self, row: Row, throw: tuple[int, ...]) -> list[Pair]:
        if len(throw) == 2:
            return [(self._value(row, throw[0], FACES), self._value(row, throw[1], FACES))]
        cell = row[throw[0]]
        found = pairs(cell)
        if not found:
            raise TallyError(f"{_shown(cell)} in {self.where[throw[0]]} is not two dice, like 3+4")
        for pair, stated in found:
            for face in pair:
                self._check(str(face), face, throw[0], FACES)
            if stated not in (None, sum(pair)):
                raise TallyError(_mismatch(pair, str(stated)))
        return [pair for pair, _ in found]

    def _value(self, row: Row, i: int, allowed: range, *, labelled: bool = False) -> int:
        return self._check(row[i], numbers_in([row[i]])[0] if labelled else whole(row[i]), i, allowed)

    def _check(self, cell: str, value: int | None, i: int, allowed: range) -> int:
        if value is not None and value in allowed:
            return value
        what = "a face of a die, 1 to 6" if allowed is FACES else "a total of two dice, 2 to 12"
        if not cell:
            raise TallyError(f"{self.where[i]} is empty, and needs {what}")
        raise TallyError(self._complaint(cell, i, what))

    def _count(self, row: Row, i: int) -> int:
        times = self.count(row[i])
        if times is None or times > MAX_COUNT:
            raise TallyError(self._complaint(row[i], i, f"a count, a whole number from 0 to {MAX_COUNT:,}"))
        return times

    def _complaint(self, cell: str, i: int, wanted: str) -> str:
        if cell.startswith("="):
            return f"{self.where[i]} has a formula with no result: open the file in a spreadsheet and save it"
        return f"{_shown(cell)} in {self.where[i]} is not {wanted}"


def _shown(cell: str) -> str:
    return cell if cell.isdecimal() and len(cell) < 20 else f"“{cell[:30]}”"


def _mismatch(pair: Pair, stated: str) -> str:
    return f"the dice show {pair[0]} and {pair[1]}, which make {sum(pair)}, but the total says {stated}"
