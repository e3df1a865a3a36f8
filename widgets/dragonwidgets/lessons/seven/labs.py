"""Lesson 1's rolls, which test the prediction."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from dragonlib.classroom.fit import leaders
from dragonlib.classroom.pool import Pool
from dragonlib.classroom.reader import MAX_BYTES, read_tally
from dragonlib.classroom.tally import PAIRS, TOTALS, Group, Pair
from dragonlib.engine import listed
from dragonlib.engine.formats import decimal
from dragonlib.engine.language import N_, gettext, ngettext
from dragonwidgets.teaching.dice import two_dice
from dragonwidgets.teaching.lab import RollingLab, batch_buttons, fieldset, lab_box, row, spoken_note, toggles
from dragonwidgets.teaching.pooling import TotalsPrediction, pictures
from dragonwidgets.teaching.pooling.pool import (
    LESSON_ONE_MEMORY,
    PoolPanel,
    count_boxes,
    theory_table,
    typed_counts,
)
from dragonwidgets.ui.controls import button, form, table, upload
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (*pictures.STYLES, Path(__file__).with_name("labs.css"))
BATCHES = (1, 10, 100, 10_000)


class Rolls(PoolPanel, RollingLab):
    """The computer's rolls, or a class's real ones, beside the prediction. The two are never mixed."""

    purpose = N_("roll here, or to type in the rolls of real dice")
    styles = STYLES
    shared_memory = LESSON_ONE_MEMORY

    def __init__(self, prediction: TotalsPrediction, seed: int | None = None) -> None:
        super().__init__(prediction, seed=seed)
        self.real = False

    def clear(self) -> None:
        self.rolled: Counter[int] = Counter()
        self.last: Pair | None = None

    def do_roll(self, action: Action) -> None:
        throws = self.random.choices(PAIRS, k=int(action.value))
        self.rolled.update(map(sum, throws))
        self.last = throws[-1]

    def do_source(self, action: Action) -> None:
        self.real = action.value == "real"

    def do_add(self, action: Action) -> None:
        with self.entry("add", action):
            self._add([typed_counts(action)])

    def do_open(self, action: Action) -> None:
        self._add(group.counts for group in read_tally(content=action.content).groups if group.rolls)

    def _add(self, tallies: Iterable[dict[int, int]]) -> None:
        self.change(self.pool.merged(Group("Group", counts, {}) for counts in tallies))

    def do_remove(self, action: Action) -> None:
        if not self.is_stale(action):
            self.change(self.pool.without(int(action.value)))

    def take_in(self, pool: Pool, in_hand: str = "") -> None:
        super().take_in(pool, in_hand)
        self.real = self.real or not self.rolled

    def draw(self) -> Child:
        counts = self.tally.counts if self.real else self.rolled
        sources = {"computer": gettext("The computer's dice"), "real": gettext("Real dice")}
        title = ngettext("Share of {n} roll", "Share of {n} rolls", sum(counts.values()))
        return lab_box(
            row(toggles("source", sources, "real" if self.real else "computer"), self.theory_button()),
            self._entry() if self.real else self._buttons(),
            self.chart(title, counts, height=250),
            spoken_note(self._remark(counts)),
            self.theory and theory_table(counts),
            self._groups() if self.real else self.seed_row(),
            data_stamp=self.changes,
        )

    def _buttons(self) -> Html:
        dice = two_dice(self.last, self.rolled.total())
        labels = {batch: ngettext("Roll {n}", "Roll {n}", batch) for batch in BATCHES}
        rolls = batch_buttons("roll", labels, data_repeat=True)
        return row(tag("span.dt-throw", dice, tag("b", self.last and sum(self.last))), rolls)

    def _entry(self) -> Child:
        legend = gettext(
            "Group {number}: how many times did each total come?", number=len(self.pool.groups) + 1
        )
        return form(
            "add", fieldset(legend, count_boxes({}, gettext("Add"))), data_clears=True
        ), self.refused_entries()

    def _remark(self, counts: dict[int, int]) -> str:
        said = self.prediction.reminder if self.prediction else ""
        if not (top := sorted(leaders(counts))):
            return gettext("No rolls yet.") if said else gettext("No rolls yet. Lock in a prediction first.")
        lead = ngettext(
            "So far, {totals} is in the lead.",
            "So far, {totals} tie for the lead.",
            len(top),
            totals=listed(top),
        )
        elevens, twelves = decimal(counts[11], 0), decimal(counts[12], 0)
        rare = gettext("Elevens: {elevens}. Twelves: {twelves}.", elevens=elevens, twelves=twelves)
        return f"{lead} {rare}{said}"

    def _groups(self) -> Child:
        def line(at: int, group: Group) -> list[Child]:
            top = leaders(group.counts)
            counts = (tag("mark", tag("b", n)) if total in top else n for total, n in group.counts.items())
            label = gettext("Remove group {number}", number=at + 1)
            remove = button(tag("span.dt-hidden", label), "remove", at, picture="cross")
            return [at + 1, *counts, group.rolls, remove]

        rows = [line(at, group) for at, group in enumerate(self.pool.groups)]
        caption = gettext("Each group's counts, with its commonest total marked")
        grid = table(caption, [gettext("Group"), *map(str, TOTALS), gettext("Rolls"), ""], rows)
        note = tag("p.dt-soft", caption, ". ", gettext("This browser keeps them until you remove them."))
        tools = row(
            upload(gettext("Add from a file"), "open", ".csv,.tsv,.txt,.xlsx", MAX_BYTES),
            bool(rows) and button(gettext("Remove all"), "clear", picture="cross"),
            self.undo_button(),
        )
        return tag("div.dt-small.dt-stack", bool(rows) and (note, grid), tools)
