"""How a sheet is to be read: a role for each column. The reader guesses one; a teacher can change it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from .sheet import Sheet


class Holds(StrEnum):
    """What a column holds, in the words that the teacher is offered."""

    NOTHING = "Not used"
    GROUP = "Group"
    DIE = "One die"
    PAIR = "Both dice"
    TOTAL = "Total"
    LIST = "List of totals"
    COUNT = "How many"


Role: TypeAlias = Holds | int
"""A number means "how many of this": of that total, or in a 6 × 6 grid of that face of the white die."""


@dataclass(frozen=True)
class Plan:
    """`doubt` says why the plan should not be used until a person has looked at it."""

    sheet: Sheet
    start: int
    roles: tuple[Role, ...]
    doubt: str = ""
    stop: int | None = None

    @classmethod
    def of(cls, sheet: Sheet, start: int, roles: dict[int, Role], doubt: str = "") -> "Plan":
        every = tuple(roles.get(column, Holds.NOTHING) for column in range(sheet.width))
        return cls(sheet, start, every, doubt)

    def columns(self, role: Holds) -> list[int]:
        return [column for column, held in enumerate(self.roles) if held is role]

    @property
    def numbered(self) -> dict[int, int]:
        """The columns that count one number each, and those numbers."""
        return {column: role for column, role in enumerate(self.roles) if isinstance(role, int)}

    @property
    def is_grid(self) -> bool:
        return sorted(self.numbered.values()) == [1, 2, 3, 4, 5, 6]

    @property
    def used(self) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role not in (Holds.NOTHING, Holds.GROUP)]

    @property
    def layout(self) -> str:
        """The kind of table, in words."""
        if self.is_grid:
            return "a 6 × 6 grid of counts"
        if self.numbered:
            return "counts, with the totals along the top"
        if Holds.COUNT in self.roles:
            return "a table of counts"
        if Holds.DIE in self.roles or Holds.PAIR in self.roles:
            return "rolls one by one, with both dice"
        return "totals one by one"
