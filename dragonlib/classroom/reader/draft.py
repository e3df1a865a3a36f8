"""A file as it is understood so far, and a teacher's corrections to that."""

from collections.abc import Iterable
from dataclasses import replace

from ..tally import Tally, TallyError
from . import sheets_of
from .book import choose, together
from .guess import MAX_COLUMNS, guess, guess_down
from .plan import Plan, Role
from .reading import Reading, follow


class Draft:
    """One sheet is `shown` at a time, and corrections go to it. Rows are known by their place in it."""

    def __init__(self, content: str | bytes) -> None:
        self.sheets = sheets_of(content)
        self.readings = [follow(guess(sheet)) for sheet in self.sheets]
        chosen, self._doubt = choose(self.readings)
        self.chosen = {at for at, reading in enumerate(self.readings) if any(reading is c for c in chosen)}
        self.shown = min(self.chosen)
        self._dropped: list[set[int]] = [set() for _ in self.sheets]
        self._restored: list[set[int]] = [set() for _ in self.sheets]
        self.groups_left_out: set[str] = set()

    @property
    def reading(self) -> Reading:
        return self.readings[self.shown]

    @property
    def dropped(self) -> set[int]:
        """The shown sheet's rows that the teacher has left out."""
        return self._dropped[self.shown]

    @property
    def found(self) -> Tally:
        """Every group, those left out among them."""
        return together([self.readings[at] for at in sorted(self.chosen)])

    @property
    def tally(self) -> Tally:
        return Tally(tuple(group for group in self.found.groups if group.name not in self.groups_left_out))

    @property
    def doubts(self) -> list[str]:
        several = len(self.sheets) > 1
        doubts = [
            f"on sheet “{self.sheets[at].name}”, " * several + self.readings[at].doubt
            for at in sorted(self.chosen)
            if self.readings[at].doubt
        ]
        return doubts + [self._doubt] * bool(self._doubt and len(self.chosen) > 1)

    def finished(self, *, confirmed: bool) -> Tally:
        """The rolls, once every bad row has been left out and any doubt has been looked at."""
        for at in sorted(self.chosen):
            if self.readings[at].problems:
                self.shown = at
                raise TallyError(
                    "Some rows cannot be counted. Leave them out, or change what a column holds."
                )
        if not self.tally.rolls:
            raise TallyError("There are no rolls to add. Say which columns hold them, or try another file.")
        if self.doubts and not confirmed:
            raise TallyError("The layout is in doubt. Check the columns, then tick the box to say so.")
        return self.tally

    def set_roles(self, roles: dict[int, Role]) -> None:
        plan = self.reading.plan
        changed = tuple(roles.get(column, role) for column, role in enumerate(plan.roles))
        if changed != plan.roles:
            self._follow(replace(plan, roles=changed, doubt=""))

    def set_rows(self, start: int, stop: int) -> None:
        plan = self.reading.plan
        if start >= stop:
            raise TallyError("No rows lie between those two. Check the first and the last.")
        fresh = guess_down(plan.sheet, start) if start != plan.start and not plan.used else plan
        self._follow(replace(fresh, start=start, stop=stop))

    def turn(self) -> None:
        """Read across the sheet in place of down it, or back again."""
        sheet = self.sheets[self.shown]
        turned = sheet if self.reading.plan.sheet.turned else sheet.sideways
        if turned.width > MAX_COLUMNS:
            raise TallyError(f"That way round it would have more than {MAX_COLUMNS} columns.")
        self.dropped.clear()
        self._restored[self.shown].clear()
        self._follow(guess_down(turned))

    def leave_out(self, rows: Iterable[int]) -> None:
        self.dropped.update(rows)
        self._follow(self.reading.plan)

    def put_back(self, rows: Iterable[int]) -> None:
        """Count rows that the teacher left out, or that were taken for totals or notes."""
        for row in list(rows):
            if row in self.dropped:
                self.dropped.remove(row)
            else:
                self._restored[self.shown].add(row)
        self._follow(self.reading.plan)

    def _follow(self, plan: Plan) -> None:
        self.readings[self.shown] = follow(plan, self.dropped, self._restored[self.shown])
