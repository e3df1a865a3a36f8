"""A file as it is understood so far, and a teacher's corrections to that."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from dragonlib.engine.files import check_size, guess_encoding

from ..tally import MAX_NAME, Tally, TallyError
from .counting import UNNAMED, Result, count
from .detect import MAX_COLUMNS, detect, detect_down
from .layout import Layout, Role
from .selection import select
from .text import text_sheet

CODE_PAGES = ("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5hkscs")
_CURE = "or bring it into lesson 2, where you can say what each column holds and leave rows out."


class TallyImport:
    """One sheet is `shown` at a time, and corrections go to it. Rows are known by their place in it."""

    def __init__(
        self, content: str | bytes, limit: int, encoding: str | None = None, columns: Sequence[str] = ()
    ) -> None:
        check_size(len(content), limit, TallyError)
        self.encoding = None
        """That in which a text file was read."""
        if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
            from .workbook import workbook_sheets  # openpyxl is slow to import

            self.sheets = workbook_sheets(content)
        else:
            if isinstance(content, bytes):
                self.encoding = guess_encoding(content, CODE_PAGES) if encoding is None else encoding
            self.sheets = [text_sheet(content, self.encoding)]
            if encoding is None and self.encoding in CODE_PAGES:
                guess = f"The file's encoding was guessed to be {self.encoding}, so check the names."
                self.sheets = [replace(self.sheets[0], cautions=[guess])]
        self.results = [count(select(sheet, columns) if columns else detect(sheet)) for sheet in self.sheets]
        self.chosen = _sheets_to_count(self.results)
        self.shown = min(self.chosen)
        self.groups_left_out: set[str] = set()
        self._overrides: defaultdict[int, dict[int, bool]] = defaultdict(dict)

    @property
    def result(self) -> Result:
        return self.results[self.shown]

    @property
    def found(self) -> Tally:
        """Every group, those left out among them."""
        return _together([self.results[at] for at in sorted(self.chosen)])

    @property
    def tally(self) -> Tally:
        return Tally(tuple(group for group in self.found.groups if group.name not in self.groups_left_out))

    @property
    def doubts(self) -> list[str]:
        results = [self.results[at] for at in sorted(self.chosen)]
        place = "on sheet “{}”, " * (len(self.sheets) > 1)
        doubts = [place.format(result.layout.sheet.name) + result.doubt for result in results if result.doubt]
        if len(kinds := {result.layout.kind: result.layout.sheet.name for result in results}) > 1:
            names = "” and “".join(kinds.values())
            doubts.append(f"the sheets “{names}” are laid out differently, so one may only sum up the other")
        return doubts

    @property
    def cautions(self) -> list[str]:
        return [caution for at in sorted(self.chosen) for caution in self.sheets[at].cautions]

    def certain(self) -> Tally:
        """The rolls, for a program: with nobody to ask, any doubt or bad row is refused."""
        results = [self.results[at] for at in sorted(self.chosen)]
        result = next((result for result in results if result.doubt or result.problems), self.result)
        sheet, bad = result.layout.sheet, result.problems
        place = f" on sheet “{sheet.name}”" if sheet.name else ""
        faults = [f"{sheet.row_name(row).capitalize()}: {why}. " for row, why in islice(bad.items(), 3)]
        if doubts := self.doubts:
            verdict = "Cannot be sure of the rolls" if result.layout.used else "Found no rolls of two dice"
            cure = f"Name the columns to read with columns=[...], mend the file, {_CURE}"
            raise TallyError(f"{verdict}: {doubts[0]}. {''.join(faults[:1])}{cure}")
        if faults:
            more = f"And so on, {len(bad):,} in all. " if len(bad) > 3 else ""
            raise TallyError(f"Cannot count every roll{place}. {''.join(faults)}{more}Mend the file, {_CURE}")
        if not self.tally.rolls:
            raise TallyError("Found no rolls: every count is empty or 0. Is it the right file?")
        return replace(self.tally, set_aside=(*self._set_aside(), *self.cautions))

    def _set_aside(self) -> Iterator[str]:
        for at, result in enumerate(self.results):
            sheet = result.layout.sheet
            if at not in self.chosen:
                yield f"Sheet “{sheet.name}” holds no rolls of its own."
                continue
            place = f"{sheet.name}: " * (len(self.sheets) > 1)
            for row, why in sorted(result.set_aside.items()):
                yield f"{place}{sheet.row_name(row).capitalize()} {why}."
            yield from (place + note for note in result.notes())

    def finished(self, *, confirmed: bool) -> Tally:
        """The rolls, once every bad row has been left out and any doubt has been looked at."""
        if bad := [at for at in self.chosen if self.results[at].problems]:
            self.shown = min(bad)
            raise TallyError("Some rows cannot be counted. Leave them out, or change what a column holds.")
        if not self.tally.rolls:
            raise TallyError("There are no rolls to add. Say which columns hold them, or try another file.")
        if self.doubts and not confirmed:
            raise TallyError("The layout is in doubt. Check the columns, then tick the box to say so.")
        return self.tally

    def set_roles(self, roles: Mapping[int, Role | int]) -> None:
        layout = self.result.layout
        if any(role != layout.roles.get(column, Role.NOTHING) for column, role in roles.items()):
            self._recount(replace(layout, roles=dict(sorted({**layout.roles, **roles}.items())), doubt=""))

    def set_rows(self, start: int, stop: int) -> None:
        if start >= stop:
            raise TallyError("No rows lie between those two. Check the first and the last.")
        layout = self.result.layout
        layout = layout if layout.used else detect_down(layout.sheet, start)
        self._recount(replace(layout, start=start, stop=stop))

    def turn(self) -> None:
        """Read across the sheet in place of down it, or back again."""
        sheet = self.sheets[self.shown]
        turned = sheet if self.result.layout.sheet.turned else sheet.sideways
        if turned.width > MAX_COLUMNS:
            raise TallyError(f"That way round it would have more than {MAX_COLUMNS} columns.")
        if not turned.rows:
            raise TallyError("There is nothing to read across.")
        self._overrides[self.shown].clear()
        self._recount(detect_down(turned))

    def override(self, rows: Iterable[int], *, counted: bool) -> None:
        """Leave rows out, or count them even if they were taken for totals or notes."""
        self._overrides[self.shown] |= dict.fromkeys(rows, counted)
        self._recount(self.result.layout)

    def _recount(self, layout: Layout) -> None:
        self.results[self.shown] = count(layout, self._overrides[self.shown])


def _sheets_to_count(results: Sequence[Result]) -> set[int]:
    """Those with rolls, but for a cover sheet's "Year, 7" and a sheet that counts the others again."""
    main = max(results, key=lambda r: (r.tally.rolls > 0, not r.doubt, r.tally.rolls, r.layout.sheet.width))
    chosen = {
        at: result.tally
        for at, result in enumerate(results)
        if result is main
        or result.tally.rolls > 3
        or ((result.tally.rolls or result.problems) and result.layout.roles == main.layout.roles)
    }
    # Of two sheets with the same counts, the one that says less about dice and groups goes.
    for at in sorted(chosen, key=lambda at: (bool(chosen[at].pairs), len(chosen[at].groups), -at)):
        others = [Counter(tally.counts) for other, tally in chosen.items() if other != at]
        if chosen[at].rolls and Counter(chosen[at].counts) in [*others, sum(others, Counter())]:
            del chosen[at]
    return set(chosen)


def _together(results: Sequence[Result]) -> Tally:
    """All the sheets' groups. A sheet lends its name where a group has none, or shares one."""
    owned = [(result.layout.sheet.name, group) for result in results for group in result.tally.groups]
    uses = Counter(group.name for _, group in owned)
    groups = []
    for sheet, group in owned:
        if len(results) > 1 and (group.name == UNNAMED or uses[group.name] > 1):
            name = sheet if group.name == UNNAMED else f"{sheet}: {group.name}"
            group = replace(group, name=name[:MAX_NAME])
        groups.append(group)
    return Tally(tuple(groups))
