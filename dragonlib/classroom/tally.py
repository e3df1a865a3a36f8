"""How often each total came, group by group."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Self, TypeAlias

from dragonlib.engine import DragonError, counted
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.formats import decimal, percent

Pair: TypeAlias = tuple[int, int]
"""The red die, then the white."""
Roll: TypeAlias = int | Pair
"""Both dice where they are known, otherwise their total."""

FACES = range(1, 7)
TOTALS = range(2, 13)
PAIRS: tuple[Pair, ...] = tuple(product(FACES, FACES))
WAYS = Counter(red + white for red, white in PAIRS)
MAX_NAME = 40
CSV_HEADINGS = ("group", "red", "white", "total")
FORMULA_SIGNS = ("=", "+", "-", "@", "'")


def shares(counts: Mapping[int, int]) -> list[float]:
    """Each total's part of the rolls, from 2 to 12. All are 0 if there are no rolls."""
    rolls = sum(counts.values()) or 1
    return [counts.get(total, 0) / rolls for total in TOTALS]


class TallyError(DragonError):
    """Rolls that cannot be read, or could be read in more than one way."""


@dataclass(frozen=True)
class Group:
    """One group's rolls. `pairs` holds those of them whose two dice are known."""

    name: str
    counts: dict[int, int]
    pairs: dict[Pair, int]

    @classmethod
    def of(cls, name: str, rolls: Iterable[Roll] | Mapping[Roll, int] = ()) -> Self:
        """From rolls one by one, or from how often each came."""
        seen = Counter(rolls)
        pairs = {pair: seen[pair] for pair in PAIRS if seen[pair]}
        counts = {total: seen[total] for total in TOTALS}
        for (red, white), times in pairs.items():
            counts[red + white] += times
        return cls(name, counts, pairs)

    @property
    def rolls(self) -> int:
        return sum(self.counts.values())

    def outcomes(self) -> Counter[Roll]:
        """Every roll once: as a pair where that is known, otherwise as a total."""
        seen: Counter[Roll] = Counter()
        for total, times in self.counts.items():
            seen[total] = times
        for pair, times in self.pairs.items():
            seen[pair] = times
            seen[sum(pair)] -= times
        return +seen


@dataclass(frozen=True, repr=False)
class Tally(Summarised):
    """A class's rolls of two dice."""

    groups: tuple[Group, ...] = ()
    set_aside: tuple[str, ...] = field(default=(), compare=False)
    """What their file holds that was not counted, and why; then its hidden cells, or a guessed encoding."""

    @property
    def counts(self) -> dict[int, int]:
        """How often each total from 2 to 12 came, over all groups."""
        return {total: sum(group.counts[total] for group in self.groups) for total in TOTALS}

    @property
    def pairs(self) -> dict[Pair, int]:
        """How often each (red, white) came, among the rolls whose dice are known."""
        return dict(sorted(sum((Counter(group.pairs) for group in self.groups), Counter()).items()))

    @property
    def rolls(self) -> int:
        return sum(group.rolls for group in self.groups)

    def to_csv(self) -> str:
        """A row a roll, which `read_tally` reads back. No name can become a spreadsheet's formula."""
        lines = [_csv_line(*CSV_HEADINGS)]
        for group in self.groups:
            name = f"'{group.name}" if group.name.startswith(FORMULA_SIGNS) else group.name
            for roll, times in group.outcomes().items():
                cells = ("", "", roll) if isinstance(roll, int) else (*roll, sum(roll))
                lines.append(_csv_line(name, *cells) * times)
        return "".join(lines)

    def __repr__(self) -> str:
        return f"Tally(rolls={self.rolls}, groups={len(self.groups)})"

    def _summary(self) -> Summary:
        counts, rolls = self.counts, self.rolls
        rows = [
            (str(total), f"{counts[total]:,}", percent(share), decimal(rolls * WAYS[total] / len(PAIRS), 1))
            for total, share in zip(TOTALS, shares(counts), strict=True)
        ]
        title = f"{counted(rolls, 'roll')} by {counted(len(self.groups), 'group')}"
        return Summary(title, ("Total", "Count", "Share", "Expected of fair dice"), rows)


def _csv_line(*cells: object) -> str:
    line = io.StringIO()
    # Quoted, so that a semicolon in a name cannot start a cell where Excel splits on semicolons.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue()
