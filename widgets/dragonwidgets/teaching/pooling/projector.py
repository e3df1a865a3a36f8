"""The groups side by side and pooled, with three ways for a teacher to enter them."""

from contextlib import suppress

from dragonlib.classroom import FACES
from dragonlib.classroom.pool import Pool, PooledGroup, typed_rolls
from dragonlib.classroom.tally import MAX_NAME, Roll, TallyError
from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext
from dragonlib.engine.text import isolated
from dragonwidgets.teaching.lab import row, toggles
from dragonwidgets.ui.art import die
from dragonwidgets.ui.controls import announce, button, fold, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .pictures import card, counts_table, many, remark, small_chart
from .pool import PoolPanel, count_boxes, theory_table, typed_counts
from .prediction import TotalsPrediction

WAYS_IN = {"tally": "Type a tally", "list": "Type rolls", "totals": "Tap totals", "dice": "Tap both dice"}


class ClassRolls(PoolPanel):
    """Named groups, of which one is always in hand.

    No tally is lost, merged or replaced unasked: a typed one goes to an empty group, and a group's
    counts can be typed over only once it has been chosen.
    """

    purpose = "enter each group's rolls, and see them pooled"
    shared_memory = "class-rolls"

    def __init__(self, prediction: TotalsPrediction | None = None) -> None:
        super().__init__(prediction)
        self.pool = Pool().with_new_group()
        self.way_in = "tally"
        self.red: int | None = None
        self.chosen = False
        """Whether the group in hand was chosen, and did not just come to hand."""

    @property
    def group(self) -> PooledGroup:
        return self.pool.groups[self.at]

    def show(self, pool: Pool, at: int, news: str) -> None:
        before = self.group.id
        super().show(pool if pool.groups else pool.with_new_group(), at, news)
        self.red, self.chosen = None, self.chosen and self.group.id == before

    def move_on(self, pool: Pool, news: str, at: int) -> None:
        """Show `pool`, ready for the next tally."""
        with suppress(TallyError):  # there is no room for another group
            pool, at = pool.next_empty(at)
        self.chosen = False
        self.change(pool, news, at)

    def take_in(self, pool: Pool, in_hand: str = "") -> None:
        """Someone who was about to begin a new group still is, and it takes the next name."""
        if self.group.is_blank and not pool.is_full:
            pool = pool.with_new_group()
        super().take_in(pool, in_hand)

    def do_choose(self, action: Action) -> None:
        self.at, self.red, self.news = min(int(action.value), len(self.pool.groups) - 1), None, ""
        self.chosen = True

    def do_new(self, action: Action) -> None:
        if not self.is_stale(action):
            self.change(self.pool.with_new_group(), "", len(self.pool.groups))

    def do_way(self, action: Action) -> None:
        self.way_in, self.red = action.value, None

    def do_total(self, action: Action) -> None:
        self._add(typed_rolls(action.value))

    def do_red(self, action: Action) -> None:
        self.red = int(action.value)

    def do_white(self, action: Action) -> None:
        if self.red is None:
            raise DragonError("Tap the red die first, then the white.")
        self._add([(self.red, int(action.value))])

    def do_list(self, action: Action) -> None:
        with self.entry("list", action):
            self._add(typed_rolls(action.form.get("rolls", "")))

    def _add(self, rolls: list[Roll]) -> None:
        last = rolls[0] if isinstance(rolls[0], int) else "{} + {}".format(*rolls[0])
        self.change(self.pool.with_rolls(self.at, rolls), f"Added {many(len(rolls)) if rolls[1:] else last}.")

    def do_add(self, action: Action) -> None:
        with self.entry("add", action):
            pool, at = self.pool.next_empty(self.at) if self.group.rolls else (self.pool, self.at)
            self._set_counts(pool, at, typed_counts(action))

    def do_tally(self, action: Action) -> None:
        """Correct the counts of the group in hand."""
        counts = typed_counts(action, may_be_empty=True)
        if not self.is_stale(action):
            self._set_counts(self.pool, self.at, counts)
        elif all(group.counts != counts for group in self.pool.groups):  # or it was only sent twice
            with self.entry("add", action):
                raise DragonError(
                    gettext("The groups changed as you typed, so that tally is not counted yet.")
                )

    def _set_counts(self, pool: Pool, at: int, counts: dict[int, int]) -> None:
        news = f"{isolated(pool.groups[at].name)}: {many(sum(counts.values()))}."
        self.move_on(pool.with_counts(at, counts), news, at)

    def do_rename(self, action: Action) -> None:
        self.change(self.pool.renamed(self.at, action.form.get("name", "")), "Renamed.")

    def do_leave(self, action: Action) -> None:
        self.change(self.pool.toggled(self.at))

    def do_remove(self, action: Action) -> None:
        if not self.is_stale(action):
            self.change(
                self.pool.without(self.at), f"Removed {isolated(self.group.name)}. Undo brings it back."
            )

    def do_download(self, action: Action) -> None:
        if not self.tally.rolls:
            raise DragonError("There are no rolls to download yet.")
        self.download("class-rolls.csv", self.tally.to_csv().encode("utf-8-sig"), "text/csv")

    def draw(self) -> Child:
        tally = self.tally
        said = remark(tally)
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack.dt-pool",
            self._entry(),
            self._cards(),
            self.chart(f"The whole class: {many(tally.rolls)}", tally.counts, height=230),
            tag("p.dt-note", said),
            self.theory and theory_table(tally.counts),
            tag(
                "div.dt-row.dt-small",
                self.theory_button("dt-reveal"),
                button("Download CSV", "download", picture="save", cls="dt-last"),
                button("Clear the class", "clear", picture="new"),
            ),
            bool(tally.groups) and fold("Every group, as a table", counts_table(tally.groups)),
            announce(f"{self.news} {said}", self.changes),
            data_stamp=self.changes,
        )

    def _entry(self) -> Html:
        pads = {"tally": self._boxes, "list": self._list, "totals": self._totals, "dice": self._dice}
        ways = toggles("way", WAYS_IN, self.way_in)
        return tag(
            "div.dt-entry.dt-stack",
            row(tag("h3", isolated(self.group.name)), tag("div.dt-row.dt-small.dt-last", ways)),
            pads[self.way_in](),
            self.refused_entries(),
            tag(
                "div.dt-entry-foot.dt-small",
                self.undo_button(),
                tag("span", self.news),
                fold("Rename or remove this group", self._settings()),
            ),
        )

    def _boxes(self) -> Html:
        label = "How often each total came"
        if not self.group.rolls:
            return form("add", count_boxes({}, "Add"), aria_label=label, data_clears=True)
        if not self.chosen:
            return row(
                button(gettext("Correct this tally"), "choose", self.at),
                not self.pool.is_full and button(gettext("Type another group's tally"), "new"),
            )
        return form("tally", count_boxes(self.group.counts, "Save"), aria_label=label, data_key=self.group.id)

    def _list(self) -> Html:
        box = text_box("Totals, or red + white", "rolls", placeholder="7 11 4 3+4 6+5", data_focus=True)
        return form("list", box, submit("Add"), cls="dt-row dt-typed", data_clears=True)

    def _totals(self) -> Html:
        keys = (
            button(
                (tag("b", total), tag("small", f"× {times:,}")),
                "total",
                total,
                data_repeat=True,
                aria_label=f"Add {total}",
            )
            for total, times in self.group.counts.items()
        )
        return tag("div.dt-keys", keys)

    def _dice(self) -> Html:
        reds = toggles("red", {face: die(face, "red") for face in FACES}, self.red)
        whites = (button(die(face), "white", face, data_repeat=True) for face in FACES)
        return tag(
            "div.dt-columns.dt-faces",
            tag("div", reds, role="group", aria_label="First the red die"),
            tag("div", whites, role="group", aria_label="Then the white die"),
        )

    def _settings(self) -> Html:
        return form(
            "rename",
            text_box("Name", "name", self.group.name, maxlength=MAX_NAME),
            submit("Rename"),
            button("Leave out of the pool", "leave", aria_pressed=self.group.left_out),
            button("Remove", "remove", picture="cross"),
            cls="dt-row dt-small",
        )

    def _cards(self) -> Html:
        def one(at: int, group: PooledGroup) -> Html:
            out = group.left_out
            chart = small_chart(group.counts, theory=self.theory, guess=self.guess)
            inside = card(group.name, group.counts, chart, "left out" * out)
            return button(inside, "choose", at, aria_pressed=at == self.at, cls="dt-card" + " dt-out" * out)

        more = not self.pool.is_full and button("+ Another group", "new", cls="dt-card dt-more")
        cards = (one(at, group) for at, group in enumerate(self.pool.groups))
        return tag("div.dt-cards", cards, more, role="group", aria_label="The groups, side by side")
