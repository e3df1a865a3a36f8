"""A paste or a file: what was understood, the teacher's corrections, and only then the class's pool."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from dragonlib.classroom import Group, Tally
from dragonlib.classroom.pool import MAX_GROUPS, Pool, from_items
from dragonlib.classroom.reader import MAX_BYTES
from dragonlib.classroom.reader.importer import TallyImport
from dragonlib.engine import DragonError, counted
from dragonwidgets.teaching.lab import Lab
from dragonwidgets.ui.cloud import cloud
from dragonwidgets.ui.controls import (
    announce,
    button,
    fold,
    form,
    submit,
    switch,
    text_area,
    upload,
    whole_number,
)
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Items

from .pictures import STYLES, card, counts_table, many, small_chart
from .pool import LESSON_ONE_MEMORY
from .preview import ROLES, encodings, preview, row_range
from .projector import ClassRolls

KINDS = ".csv,.tsv,.txt,.xlsx,.xlsm,text/*"
LISTED = 5
CORRECTIONS = ("roles", "rows", "turn", "drop", "restore", "group", "sheet", "use", "encoding", "add")


class BringIn(Lab):
    """Shows how a paste or a file was read, and adds nothing to `class_rolls` until told to."""

    purpose = "paste rolls here, or to open a CSV or Excel file"
    styles = STYLES
    shared_memory = LESSON_ONE_MEMORY  # only ever read, to offer the groups typed into lesson 1

    def __init__(self, class_rolls: ClassRolls) -> None:
        super().__init__()
        self.class_rolls = self.watch(class_rolls)
        self.pending: TallyImport | None = None
        self.source = self.news = ""
        self._lesson_one = Pool()
        self._added = 0
        self._content: str | bytes = ""
        self._view = 0  # changes whenever rows and columns come to mean other cells

    @property
    def earlier(self) -> Tally:
        """Lesson 1's groups that the class does not hold yet."""
        groups = enumerate(self._lesson_one.groups, 1)
        return self.class_rolls.pool.lacks(replace(group, name=f"Group {n}") for n, group in groups)

    def recall(self, items: Items) -> None:
        with suppress(DragonError):  # if they are damaged, it is for lesson 1 to say so
            self._lesson_one = self._lesson_one.with_changes(from_items(items))

    def do_earlier(self, action: Action) -> None:
        self._add(self.earlier)

    def do_paste(self, action: Action) -> None:
        if not action.form.get("text", "").strip():
            raise DragonError("The box is empty. Copy the cells in your spreadsheet, then paste them here.")
        self._open(action.form["text"], "the paste")

    def do_upload(self, action: Action) -> None:
        self._open(action.content, action.value[:80])

    def do_encoding(self, action: Action) -> None:
        self._open(self._content, self.source, action.form.get("encoding", ""))

    def _open(self, content: str | bytes, source: str, encoding: str = "") -> None:
        self.pending = TallyImport(content, MAX_BYTES, encoding or None)
        self._content, self.source, self.news = content, source, ""
        self._view += 1

    def do_cancel(self, action: Action) -> None:
        self.pending = None

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        """A correction to a file or a sheet that is no longer shown, as from a late click, does nothing."""
        stamp = action.stamp if isinstance(action, Action) else None
        stale = self.pending is None or stamp not in (None, str(self._view))
        super().act("dismiss" if stale and name in CORRECTIONS else name, action, **form)

    @property
    def _pending(self) -> TallyImport:
        assert self.pending is not None
        return self.pending

    def do_roles(self, action: Action) -> None:
        width = self._pending.result.layout.sheet.width
        chosen = {column: action.form.get(str(column), "") for column in range(width)}
        self._pending.set_roles({column: ROLES[key] for column, key in chosen.items() if key in ROLES})

    def do_rows(self, action: Action) -> None:
        sheet = self._pending.result.layout.sheet
        lines = range(1, len(sheet.rows) + 1) if sheet.turned else sheet.lines
        first, last = (
            action.number(end, 1, max(lines, default=1), f"The {end} row") for end in ("first", "last")
        )
        self._pending.set_rows(bisect_left(lines, first), bisect_right(lines, last))

    def do_turn(self, action: Action) -> None:
        self._pending.turn()
        self._view += 1

    def do_drop(self, action: Action) -> None:
        self._pending.override(
            self._row(action) if action.value else self._pending.result.problems, counted=False
        )

    def do_restore(self, action: Action) -> None:
        self._pending.override(self._row(action), counted=True)

    def _row(self, action: Action) -> list[int]:
        return [whole_number(action.value, 0, len(self._pending.result.layout.sheet.rows) - 1, "The row")]

    def do_group(self, action: Action) -> None:
        self._pending.groups_left_out ^= {action.value}

    def do_sheet(self, action: Action) -> None:
        self._pending.shown = whole_number(action.value, 0, len(self._pending.sheets) - 1, "The sheet")
        self._view += 1

    def do_use(self, action: Action) -> None:
        self._pending.chosen ^= {self._pending.shown}

    def do_add(self, action: Action) -> None:
        shown = self._pending.shown
        try:
            tally = self._pending.finished(confirmed="checked" in action.form)
        finally:  # it turns to a sheet that has a bad row
            self._view += shown != self._pending.shown
        if "merge" in action.form or len(tally.groups) > MAX_GROUPS:
            tally = Tally((Group("All together", tally.counts, tally.pairs),))
        self._add(tally)
        self.pending = None
        self._added += 1

    def _add(self, tally: Tally) -> None:
        if not tally.rolls:
            return
        rolls, self.news = self.class_rolls, f"Added {many(tally.rolls)} to the class."
        pool = rolls.pool.merged(tally.groups)
        in_hand = pool.groups.index(rolls.group) if rolls.group in pool.groups else 0
        rolls.move_on(pool, self.news, in_hand)
        rolls.redraw()
        rolls.painted()

    def draw(self) -> Child:
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack.dt-import",
            # Hidden and not removed, so that a paste is still there to mend after "Cancel".
            tag("div.dt-stack", self._ways_in(), hidden=self.pending is not None, data_key="ways"),
            self.pending is not None and self._review(self.pending),
            announce(self._verdict(self.pending) if self.pending else self.news, self._added),
        )

    def _ways_in(self) -> Child:
        host = cloud()
        phones = (
            f"This page runs on {host}, where pupils' phones cannot reach your machine, so there is no live "
            "class. Type their rolls in, or paste or upload them here. Download the CSV before you leave."
            if host
            else (
                "Pupils with phones can send their own rolls: run ",
                tag("code", "dragon-tavern class"),
                ".",
            )
        )
        earlier = f"Add lesson 1's {many(self.earlier.rolls)}"
        return (
            form(
                "paste",
                text_area("Paste cells from a spreadsheet, or type a list", "text", rows=3),
                tag(
                    "div.dt-row",
                    submit("Read the paste"),
                    upload("Open a CSV or Excel file", "upload", KINDS, MAX_BYTES),
                    self.earlier.rolls > 0 and button(earlier, "earlier"),
                ),
                cls="dt-stack",
                data_key=self._added,
            ),
            self.news and tag("p.dt-note.dt-good", self.news, tabindex=-1, data_focus=self.pending is None),
            tag("p.dt-soft", phones),
        )

    def _verdict(self, pending: TallyImport) -> str:
        tally = pending.tally
        if not tally.rolls:
            return f"No rolls found yet in {self.source}"
        return f"Found {many(tally.rolls)} from {counted(len(tally.groups), 'group')} in {self.source}"

    def _review(self, pending: TallyImport) -> Html:
        layout, found = pending.result.layout, pending.found
        crowded = len(found.groups) > MAX_GROUPS
        return tag(
            "div.dt-stack",
            tag("h3", self._verdict(pending), tabindex=-1, data_focus=True),
            [tag("p.dt-note", tag("b", "Please check: "), f"{doubt}.") for doubt in pending.doubts],
            [tag("p.dt-note", caution) for caution in pending.cautions],
            self._sheets(pending),
            encodings(pending.encoding),
            self._problems(pending),
            bool(layout.sheet.rows)
            and (
                tag(
                    "p.dt-small",
                    bool(layout.used) and f"Read as {layout.kind}. ",
                    "If that is wrong, change what a column holds.",
                ),
                preview(pending),
                self._passed(pending),
                fold("Read other rows, or read across", row_range(layout)),
            ),
            not crowded and self._groups(pending),
            bool(found.groups) and not crowded and fold("As a table", counts_table(pending.tally.groups)),
            form(
                "add",
                bool(pending.doubts)
                and switch("I have checked: these are rolls of two dice", "checked", False),
                crowded and tag("p.dt-soft", f"More than {MAX_GROUPS} groups come in as one."),
                len(found.groups) > 1
                and not crowded
                and switch("Bring them in as one group", "merge", False),
                tag("div.dt-row", submit(f"Add {many(pending.tally.rolls)}"), button("Cancel", "cancel")),
            ),
            data_key="review",
            data_stamp=self._view,
        )

    def _sheets(self, pending: TallyImport) -> Child:
        tabs = (
            button(
                f"{sheet.name}{' (not used)' * (at not in pending.chosen)}",
                "sheet",
                at,
                aria_pressed=at == pending.shown,
            )
            for at, sheet in enumerate(pending.sheets)
        )
        use = button("Leave this sheet out" if pending.shown in pending.chosen else "Use this sheet", "use")
        return len(pending.sheets) > 1 and tag("div.dt-row.dt-small", tabs, tag("span.dt-last", use))

    def _problems(self, pending: TallyImport) -> Child:
        sheet, problems = pending.result.layout.sheet, pending.result.problems
        items = (
            tag(
                "li",
                tag("span", tag("b", f"{name.capitalize()}: "), f"{why}."),
                button(f"Leave out {name}", "drop", row),
            )
            for row, why in islice(problems.items(), LISTED)
            for name in [sheet.row_name(row)]
        )
        every = len(problems) > 1 and tag("div", button(f"Leave out all {len(problems):,}", "drop"))
        return bool(problems) and tag(
            "div.dt-note.dt-bad.dt-small.dt-stack", tag("ul.dt-faults", items), every
        )

    def _passed(self, pending: TallyImport) -> Child:
        sheet, passed = pending.result.layout.sheet, pending.result.set_aside
        items = (
            tag("li", tag("span", f"{name.capitalize()} {why}."), button(f"Count {name}", "restore", row))
            for row, why in islice(passed.items(), 40)
            for name in [sheet.row_name(row)]
        )
        notes = [tag("li", note) for note in islice(pending.result.notes(), 40) if pending.result.layout.used]
        return bool(passed or notes) and fold(
            "Not counted, and why", tag("ul.dt-faults.dt-small", items, notes)
        )

    def _groups(self, pending: TallyImport) -> Child:
        def one(group: Group) -> Html:
            out = group.name in pending.groups_left_out
            inside = card(group.name, group.counts, small_chart(group.counts), "left out" * out)
            return button(inside, "group", group.name, aria_pressed=not out, cls="dt-card" + " dt-out" * out)

        groups = pending.found.groups
        hint = len(groups) > 1 and tag("p.dt-small", "Choose a group to leave it out.")
        return hint, tag("div.dt-cards", map(one, groups), role="group", aria_label="Groups to bring in")
