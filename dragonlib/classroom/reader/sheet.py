"""A rectangle of text cells, from whatever kind of file, and where its data begins."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeAlias

from ..tally import TallyError
from .cells import is_figure, is_when, whole

Row: TypeAlias = tuple[str, ...]

MAX_ROWS = 2_000_000
MAX_CELLS = 20_000_000
_TOP = 40  # rows that titles and headings may take up


def check_extent(rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise TallyError(
            f"That is more than the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells. "
            "Bring in a table of totals and counts instead."
        )


def capital(name: str) -> str:
    """Gives "Column B" for "column B", where `str.capitalize` would make a small b."""
    return name[:1].upper() + name[1:]


def carried_on(cells: Iterable[str]) -> list[str]:
    """Each blank takes the text before it, as under a merged cell."""
    last = ""
    return [last := cell or last for cell in cells]


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A, B, ... AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass(frozen=True, eq=False)
class Sheet:
    """Rows of equal length, without the empty ones. `lines` has the number of each in the file.

    In a turned sheet rows and columns have changed places, and `lines` numbers its columns.
    """

    name: str
    rows: Sequence[Row]
    lines: Sequence[int]
    turned: bool = False
    remarks: Mapping[int, str] = field(default_factory=dict)
    """What followed the rolls on a line, by its number."""
    cautions: Sequence[str] = ()
    """What was read otherwise than the file's owner may see it."""

    @classmethod
    def of(cls, name: str, records: Iterable[Row]) -> Self:
        rows: list[Row] = []
        lines, width = [], 0
        for line, row in enumerate(records, 1):
            width = max(width, len(row))
            check_extent(line, width * (len(rows) + 1))
            if any(row):
                rows.append(row)
                lines.append(line)
        return cls(name, [row + ("",) * (width - len(row)) for row in rows], lines)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @cached_property
    def sideways(self) -> "Sheet":
        """The same cells with rows and columns exchanged, less the titles above them."""
        top = next((i for i, row in enumerate(self.rows) if _holds_data(row)), 0)
        rows = list(zip(*self.rows[top:], strict=True))
        while rows and not any(rows[-1]):
            rows.pop()
        return Sheet(self.name, rows, self.lines[top:], True, self.remarks)

    @property
    def runs_across(self) -> bool:
        """Whether rolls run along the rows: a few long rows of figures, each perhaps after a name."""
        start = self.first_data_row
        rows = self.rows[start : start + 400]
        if not rows or (start and _filled(self.rows[start - 1]) > 2 and not _figures(self.rows[start - 1])):
            return False
        names = max(_filled(row) - _figures(row) for row in rows)
        return names < 3 and max(map(_figures, rows)) > max(len(rows), 3 if len(rows) == 1 else 6)

    def row_name(self, row: int) -> str:
        return f"entry {row + 1}" if self.turned else f"row {self.lines[row]}"

    def column_name(self, column: int) -> str:
        return f"row {self.lines[column]}" if self.turned else f"column {letters(column)}"

    def after_gap(self, row: int) -> bool:
        return not self.turned and row > 0 and self.lines[row] - self.lines[row - 1] > 1

    def sample(self, start: int, stop: int | None = None) -> Sequence[int]:
        """Rows enough to judge a layout by: all of a short sheet, and stretches of a long one."""
        rows = range(len(self.rows))[start:stop]
        if len(rows) <= 4000:
            return rows
        return [row for first in range(0, len(rows), len(rows) // 20) for row in rows[first : first + 150]]

    @cached_property
    def figure_columns(self) -> list[int]:
        """The columns that hold mostly data."""
        rows = [self.rows[row] for row in self.sample(0)]
        rows = [row for row in rows if any(map(is_figure, row))]
        return [
            column
            for column, cells in enumerate(zip(*rows, strict=True))
            if 2 * sum(map(is_figure, cells)) >= max(1, sum(map(bool, cells)))
        ]

    @cached_property
    def first_data_row(self) -> int:
        """Below any title, notes and headings."""
        top = self.rows[:_TOP]
        start = next((i for i in range(len(top)) if self._is_data(i)), 0)
        for row in range(start + 1, min(len(top) - 1, 10)):
            if not _is_setting(top[row - 1]):
                break
            wider = _filled(top[row]) > 2 or self.after_gap(row) or not self._has_names(row + 1)
            if wider and not any(map(is_figure, top[row])) and _filled(top[row]) >= _filled(top[row + 1]) - 1:
                return row + 1
        return start

    def _has_names(self, row: int) -> bool:
        return any(cell and not is_figure(cell) for cell in self.rows[row])

    def _is_data(self, row: int) -> bool:
        cells = [self.rows[row][column] for column in self.figure_columns]
        figures = [cell for cell in cells if is_figure(cell)]
        if not figures:
            # A mistyped first roll, like "7x", must not pass for a heading.
            return any(len(cell) < 4 and cell[:1].isdecimal() and cell[-1:].islower() for cell in cells)
        if row + 1 == len(self.rows):
            return True
        below = self.rows[row + 1]
        numbered = len(figures) > 1 and [whole(cell) for cell in figures] == list(range(1, len(figures) + 1))
        if numbered and row and _filled(self.rows[row - 1]) == _filled(below) > 2 and len(figures) < 4:
            return not _figures(self.rows[row - 1])  # the headings are above
        if numbered and (len(figures) > 6 or (not is_figure(cells[0]) and len(figures) < _figures(below))):
            return False
        if numbered and len(figures) > 2 and not any(map(is_figure, self.rows[row][:1])) and row == 0:
            return max(whole(cell) or 0 for cell in below) <= 6
        names = sum(bool(cell) and not is_figure(cell) for cell in cells)
        if names > len(figures):
            return False
        return not (names and _is_setting(self.rows[row]) and (self.after_gap(row + 1) or _is_setting(below)))

    def headings(self, start: int) -> list[str]:
        """What stands above each column. A name merged across several columns goes before each."""
        if start == 0:
            return [""] * self.width
        own, upper = self.rows[start - 1], self.rows[start - 2]
        if _filled(own) == 1 and len(self.figure_columns) > 2:
            return [""] * self.width  # a title
        apart = start == 1 or _filled(upper) < 2 or self.after_gap(start - 1)
        if apart or (_is_setting(upper) and len(set(own) - {""}) == _filled(own) > 2):
            return list(own)
        cells = zip(carried_on(upper), own, upper, strict=True)
        return [f"{above}\n{cell}" if above and cell else cell or direct for above, cell, direct in cells]


def _filled(row: Row) -> int:
    return len(row) - row.count("")


def _figures(row: Row) -> int:
    return sum(map(is_figure, row))


def _holds_data(row: Row) -> bool:
    return _figures(row[:50]) > (1 if _is_setting(row) else 0)


def _is_setting(row: Row) -> bool:
    """A name and perhaps its value, like "Class, 7"."""
    first = next((cell for cell in row if cell), "")
    return _filled(row) < 3 and not is_figure(first) and not is_when(first)
