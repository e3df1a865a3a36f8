"""How a sheet is to be read: a role for each column. The reader detects one; a teacher can change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..tally import FACES
from .sheet import Sheet


class Role(StrEnum):
    """What a column holds, in the words that the teacher is offered."""

    NOTHING = "Not used"
    GROUP = "Group"
    DIE = "One die"
    PAIR = "Both dice"
    TOTAL = "Total"
    LIST = "List of totals"
    COUNT = "How many"


@dataclass(frozen=True)
class Layout:
    """A number as a role means "how many of this": of that total, or in a grid of that white face.

    `doubt` says why the layout should not be used until a person has looked at it.
    """

    sheet: Sheet
    start: int
    roles: Mapping[int, Role | int]
    doubt: str = ""
    stop: int | None = None
    reasons: Mapping[int, str] = field(default_factory=dict)
    """Why some columns of numbers have no role."""

    def columns(self, role: Role) -> list[int]:
        return [column for column, held in self.roles.items() if held is role]

    @property
    def numbered(self) -> dict[int, int]:
        return {column: role for column, role in self.roles.items() if isinstance(role, int)}

    @property
    def is_grid(self) -> bool:
        return sorted(self.numbered.values()) == list(FACES)

    @property
    def used(self) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role not in (Role.NOTHING, Role.GROUP))

    @property
    def kind(self) -> str:
        if self.numbered:
            return "a 6 × 6 grid of counts" if self.is_grid else "counts, with the totals along the top"
        if self.columns(Role.COUNT):
            return "a table of counts"
        both = self.columns(Role.DIE) or self.columns(Role.PAIR)
        return "rolls one by one, with both dice" if both else "totals one by one"
