"""What a column's values look like: a die, a total, a count of rows, a name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import log, sqrt
from statistics import fmean

from ..tally import FACES, TOTALS, WAYS
from .cells import is_figure, is_when, number, pairs, strokes, whole
from .layout import Role
from .sheet import Sheet
from .summaries import other_rows
from .words import GROUP, NAME, alike, says, spelling

_SPREAD = sqrt(35 / 6)  # the standard deviation of a total
_RARE = 2e-4  # a chance too small to put down to luck
_SLIP = 0.005  # the chance allowed for a mistyped value


@dataclass(frozen=True, eq=False)
class Column:
    """A sample of one column's cells, without the rows that are not data."""

    index: int
    name: str
    heading: str
    cells: Sequence[str]

    def __str__(self) -> str:
        heading = " ".join(self.heading.split())
        return f"{self.name} (“{heading[:40]}”)" if heading else self.name

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def by_row(self) -> list[int | None]:
        return [None] * len(self.cells) if self.is_when else [whole(cell) for cell in self.cells]

    @cached_property
    def values(self) -> list[int]:
        return [value for value in self.by_row if value is not None]

    def share(self, allowed: range) -> float:
        return sum(value in allowed for value in self.values) / max(1, len(self.filled))

    def mostly(self, matching: Iterable[object]) -> bool:
        return 2 * sum(map(bool, matching)) > len(self.filled)

    @property
    def is_whole(self) -> bool:
        return 2 * len(self.values) > len(self.filled)

    @cached_property
    def is_when(self) -> bool:
        """Written out, or as serial numbers: large and close together, and in order or repeated."""
        days = [day for day in map(number, self.filled) if day and day > 30_000]
        close = len(days) > 3 and max(days) < 1.02 * min(days)
        regular = sorted(days) in (days, days[::-1]) or 2 * len(set(days)) <= len(days)
        return self.mostly(days if close and regular else map(is_when, self.filled))

    @cached_property
    def is_text(self) -> bool:
        return not self.is_when and self.mostly(not is_figure(cell) for cell in self.filled)

    @property
    def holds_counts(self) -> bool:
        words = [cell for cell in self.filled if not (is_figure(cell) or cell == "-" or strokes(cell))]
        return not self.is_when and 3 * len(words) <= 2 * len(self.filled)

    @cached_property
    def holds_pairs(self) -> bool:
        return self.mostly(map(_is_dice, self.filled))

    def kin(self, others: Iterable["Column"]) -> int:
        """How many others are headed as one series with this."""
        return sum(alike(self.heading, c.heading) for c in others if c.heading and c is not self)

    def adds(self, *dice: "Column") -> bool:
        """Whether this is mostly the total of two columns of dice, or of one that holds both."""
        small = all(die.holds_pairs or die.share(FACES) >= 0.6 for die in dice)
        if self in dice or self.share(TOTALS) < 0.5 or not small:
            return False
        faces = [die.by_row for die in dice]
        if len(dice) == 1:
            found = [pairs(cell) or [("", "", "")] for cell in dice[0].cells]
            faces = [[whole(each[0][n]) for each in found] for n in (0, 1)]
        agree = [a + b == total for a, b, total in zip(*faces, self.by_row, strict=True) if a and b and total]
        return sum(agree) > 0.65 * max(len(agree), min(3, len(self.cells)))

    @cached_property
    def is_index(self) -> bool:
        """Counting up or down, perhaps with gaps or starting again."""
        values, steps = self.values, [b - a for a, b in pairwise(self.values)]
        if not self.is_whole or not steps:
            return False
        if values[0] in (0, 1) and all(b in (a + 1, values[0]) for a, b in pairwise(values)):
            ups = steps.count(1)
            return ups == len(steps) > (self.index > 0) or (len(steps) > 4 and 2 * ups >= len(steps))
        if len(steps) > 2 and self.index == 0 and set(steps) == {1}:
            return True
        if len(steps) > 3 and (min(steps) > 0 or max(steps) < 0):
            return len(steps) > 5 or len(set(steps)) == 1
        return any(_too_often(steps.count(step), len(steps)) for step in (1, -1))

    @cached_property
    def is_in_blocks(self) -> bool:
        """The same value row after row, or the same few in turn, as a group's or a player's number is."""
        values = self.values
        steps = {b - a for a, b in pairwise(values)}
        if len(values) > 4 and values[0] == 1 and steps <= {0, 1} and 2 * len(set(values)) <= len(values) + 1:
            return True
        if len(values) > 7 and min(steps) >= 0:
            return True
        return any(
            _too_often(sum(a == b for a, b in zip(values, values[lag:], strict=False)), len(values) - lag)
            for lag in range(1, min(13, len(values) // 2 + 1))
        )

    @property
    def is_random(self) -> bool:
        return self.is_whole and not (self.is_index or self.is_in_blocks)

    @cached_property
    def is_die(self) -> bool:
        """Likelier to be one die with a few slips than totals, and reaching as high as a die would."""
        if self.share(FACES) < 0.6 or (min(6, max(self.values)) / 6) ** len(self.values) < _RARE:
            return False
        as_die = sum(log(1 / 6 if value in FACES else _SLIP) for value in self.values)
        as_totals = sum(log(WAYS[value] / 36 or _SLIP) for value in self.values)
        return as_die > as_totals - 1e-9 or self.share(FACES) == 1

    @cached_property
    def could_be_totals(self) -> bool:
        """Mostly 2 to 12, and centred near enough to 7. Dice may be loaded, but not beyond recognition."""
        good = [value for value in self.values if value in TOTALS]
        if self.share(TOTALS) < 0.6:
            return False
        lowest = sum(WAYS[total] for total in range(2, max(good) + 1)) / 36
        off_centre = abs(fmean(good) - 7) > max(1.5, 3.8 * _SPREAD / sqrt(len(good)))
        return not off_centre and (lowest ** len(good) > _RARE / 100 or max(good) > 9 or set(good) == {7})

    @property
    def is_totals(self) -> bool:
        return self.is_random and self.could_be_totals

    @property
    def names_groups(self) -> bool:
        """Headed "Group", and not "Group 3", which heads that group's rolls."""
        own = self.heading.rpartition("\n")[2]
        return says(own, GROUP) and not any(map(str.isdecimal, own)) and len(own.split()[-1]) > 1


def _is_dice(cell: str) -> bool:
    found = [] if cell.isdecimal() or "." in cell or is_when(cell) else pairs(cell)
    plain_list = len(found) > 1 and not set(cell) & set("+-&/([")
    return bool(found) and not plain_list and all(int(face) in FACES for pair in found for face in pair[:2])


def _too_often(hits: int, chances: int) -> bool:
    """Far more hits than a die would give, at one in six. The bound is Chernoff's."""
    share = hits / chances
    if share < 0.6:
        return False
    misses = (1 - share) * log((1 - share) * 6 / 5) if share < 1 else 0
    return chances * (share * log(share * 6) + misses) > -log(_RARE)


def columns_of(sheet: Sheet, start: int) -> list[Column]:
    reasons, _ = other_rows(sheet, start, None)
    rows = [sheet.rows[row] for row in sheet.sample(start) if row not in reasons]
    return [
        Column(index, sheet.column_name(index), heading, [row[index] for row in rows])
        for index, heading in enumerate(sheet.headings(start))
    ]


def group_role(others: Sequence[Column], before: int, *, a_row_each: bool = False) -> dict[int, Role]:
    """Among the columns that hold no rolls, the one that best says whose they are, if any does."""

    def fits(column: Column) -> bool:
        names = len(set(map(spelling, set(column.filled))))
        if a_row_each:
            return column.is_text and (names > 1 or len(column.cells) == 1)
        repeated = 1 < names <= min(100, len(column.cells) / 2)
        return repeated and (column.is_text or (column.is_in_blocks and not column.is_index))

    others = [column for column in others if column.filled and not column.is_when]
    named = [c for c in others if c.names_groups and (a_row_each or not c.is_index or c.is_in_blocks)]
    fitting = [column for column in others if column.index < before and fits(column)]
    # A form's own question comes after the name that the form adds by itself.
    fitting.sort(key=lambda column: (not column.is_text, -column.index if a_row_each else column.index))
    texts = [column for column in others if column.is_text]
    after = [c for c in texts if says(c.heading, NAME) or (texts == [c] and _are_names(c, a_row_each))]
    return {column.index: Role.GROUP for column in [*named, *fitting, *filter(fits, after)][:1]}


def _are_names(column: Column, a_row_each: bool) -> bool:
    """To the right of the rolls stand remarks too. Names have capitals, or come in blocks or by turns."""
    order = {name: n for n, name in enumerate(dict.fromkeys(map(spelling, column.filled)))}
    turns = [order[spelling(name)] for name in column.filled]
    regular = turns == sorted(turns) or turns == [n % len(order) for n in range(len(turns))]
    unheaded = not column.heading and all(name[0].isupper() for name in column.filled)
    full = len(turns) == len(column.cells)
    return full and (unheaded or (regular and not a_row_each))
