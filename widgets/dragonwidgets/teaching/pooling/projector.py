"""The groups side by side and pooled, with three ways for a teacher to enter them."""

from collections import deque

from dragonlib.classroom import FACES, TOTALS, WAYS, Group, Tally
from dragonlib.classroom.pool import MAX_ROLLS, Pool, typed_rolls
from dragonlib.classroom.tally import MAX_NAME, Roll
from dragonlib.engine import DragonError
from dragonlib.engine.formats import decimal, percent
from dragonwidgets.lessons.seven.labs import Prediction
from dragonwidgets.teaching.rolling import Watched
from dragonwidgets.ui.art import die
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import announce, button, fold, form, submit, table, text_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .pictures import AXIS_TOP, STYLES, card, counts_table, many, remark, shares, small_chart

WAYS_IN = {"tally": "Type a tally", "list": "Type rolls", "totals": "Tap totals", "dice": "Tap both dice"}
UNDOS = 200


class ClassRolls(Watched):
    """The browser keeps every change, so the rolls outlive the page, the kernel and the server."""

    styles = STYLES
    memory = "class-rolls"

    def __init__(self, prediction: Prediction | None = None) -> None:
        super().__init__()
        self.prediction = prediction
        if prediction:
            prediction.watchers += (self,)
        self.pool = Pool().with_new_group()
        self.at = 0
        self.way_in = "tally"
        self.theory = False
        self.red: int | None = None
        self.news = ""
        self._past: deque[tuple[Pool, int]] = deque(maxlen=UNDOS)
        self._changes = 0

    @property
    def tally(self) -> Tally:
        return self.pool.tally

    @property
    def group(self) -> Group:
        return self.pool.groups[self.at]

    def change(self, pool: Pool, news: str, at: int | None = None) -> None:
        self._past.append((self.pool, self.at))
        self._show(pool, self.at if at is None else at, news)
        self.remember(self.pool.to_json())

    def _show(self, pool: Pool, at: int, news: str) -> None:
        self.pool = pool if pool.groups else pool.with_new_group()
        self.at, self.news, self.red = min(at, len(self.pool.groups) - 1), news, None
        self._changes += 1

    def _is_stale(self, action: Action) -> bool:
        """The second half of a double click, which would add or remove twice."""
        return action.stamp not in (None, str(self._changes))

    def do_recall(self, action: Action) -> None:
        pool = Pool.from_json(action.value)
        if pool != self.pool:
            self._show(pool, len(pool.groups), "These rolls were kept by this browser.")

    def do_undo(self, action: Action) -> None:
        if self._past:
            self._show(*self._past.pop(), "Undone.")
            self.remember(self.pool.to_json())

    def do_choose(self, action: Action) -> None:
        self.at, self.red, self.news = min(int(action.value), len(self.pool.groups) - 1), None, ""

    def do_new(self, action: Action) -> None:
        if not self._is_stale(action):
            self.change(self.pool.with_new_group(), "", len(self.pool.groups))

    def do_way(self, action: Action) -> None:
        self.way_in, self.red = action.value, None

    def do_theory(self, action: Action) -> None:
        self.theory = not self.theory

    def do_total(self, action: Action) -> None:
        self._add(typed_rolls(action.value))

    def do_red(self, action: Action) -> None:
        self.red = int(action.value)

    def do_white(self, action: Action) -> None:
        if self.red is None:
            raise DragonError("Tap the red die first, then the white.")
        self._add([(self.red, int(action.value))])

    def do_list(self, action: Action) -> None:
        if not self._is_stale(action):
            self._add(typed_rolls(action.form.get("rolls", "")))

    def _add(self, rolls: list[Roll]) -> None:
        last = rolls[0] if isinstance(rolls[0], int) else "{} + {}".format(*rolls[0])
        self.change(self.pool.with_rolls(self.at, rolls), f"Added {many(len(rolls)) if rolls[1:] else last}.")

    def do_tally(self, action: Action) -> None:
        """Set this group's counts. After a new last group's, go straight on to another."""
        if self._is_stale(action):
            return
        counts = dict.fromkeys(TOTALS, 0)
        for total in TOTALS:
            if action.form.get(str(total), "").strip():
                counts[total] = action.number(str(total), 0, MAX_ROLLS, f"The count for {total}")
        if not any(counts.values()) and not self.group.rolls:
            raise DragonError("Type how many times this group rolled each total. A blank counts as 0.")
        pool, news = (
            self.pool.with_counts(self.at, counts),
            f"{self.group.name}: {many(sum(counts.values()))}.",
        )
        if self.group.rolls or self.at < len(pool.groups) - 1 or pool.is_full:
            self.change(pool, news)
        else:
            self.change(pool.with_new_group(), news, self.at + 1)

    def do_rename(self, action: Action) -> None:
        self.change(self.pool.renamed(self.at, action.form.get("name", "")), "Renamed.")

    def do_leave(self, action: Action) -> None:
        self.change(self.pool.toggled(self.at), "")

    def do_remove(self, action: Action) -> None:
        if not self._is_stale(action):
            self.change(self.pool.without(self.at), f"Removed {self.group.name}. Undo brings it back.")

    def do_clear(self, action: Action) -> None:
        if not self._is_stale(action):
            self.change(Pool(), "Cleared. Undo brings the rolls back.")

    def do_download(self, action: Action) -> None:
        if not self.tally.rolls:
            raise DragonError("There are no rolls to download yet.")
        self.download("class-rolls.csv", self.tally.to_csv().encode("utf-8-sig"), "text/csv")

    @property
    def _guess(self) -> list[float]:
        return shares(self.prediction.heights) if self.prediction and self.prediction.vote else []

    def draw(self) -> Child:
        tally = self.tally
        said = remark(tally)
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack.dt-pool",
            self._entry(),
            self._cards(),
            self._chart(tally),
            tag("p.dt-note", said),
            self.theory and self._theory(tally),
            tag(
                "div.dt-row.dt-small",
                button("Show the theory", "theory", picture="eye", aria_pressed=self.theory, cls="dt-reveal"),
                button("Download CSV", "download", picture="save", cls="dt-last"),
                button("Clear the class", "clear", picture="new"),
            ),
            bool(tally.groups) and fold("Every group, as a table", counts_table(tally.groups)),
            announce(f"{self.news} {said}", self._changes),
            data_stamp=self._changes,
        )

    def _entry(self) -> Html:
        pads = {"tally": self._boxes, "list": self._list, "totals": self._totals, "dice": self._dice}
        ways = (button(label, "way", key, aria_pressed=key == self.way_in) for key, label in WAYS_IN.items())
        return tag(
            "div.dt-entry.dt-stack",
            tag("div.dt-row", tag("h3", self.group.name), tag("div.dt-row.dt-small.dt-last", ways)),
            pads[self.way_in](),
            tag(
                "div.dt-entry-foot.dt-small",
                button("Undo", "undo", picture="undo", aria_disabled=not self._past),
                tag("span", self.news),
                fold("Rename or remove this group", self._settings()),
            ),
        )

    def _boxes(self) -> Html:
        def box(total: int) -> Html:
            times = self.group.counts[total] or ""
            field = {"inputmode": "numeric", "data_focus": total == 2}
            return text_box((tag("span.dt-hidden", "Count for "), total), str(total), times, **field)

        keys = tag("div.dt-keys.dt-boxes", map(box, TOTALS), submit("Save" if self.group.rolls else "Add"))
        return form(
            "tally", keys, aria_label="How often each total came", data_key=f"{self.at} {self._changes}"
        )

    def _list(self) -> Html:
        box = text_box("Totals, or red + white", "rolls", placeholder="7 11 4 3+4 6+5", data_focus=True)
        return form("list", box, submit("Add"), cls="dt-row dt-typed", data_key=self._changes)

    def _totals(self) -> Html:
        keys = (
            button((tag("b", total), tag("small", f"× {times:,}")), "total", total, aria_label=f"Add {total}")
            for total, times in self.group.counts.items()
        )
        return tag("div.dt-keys", keys)

    def _dice(self) -> Html:
        reds = (button(die(face, "red"), "red", face, aria_pressed=face == self.red) for face in FACES)
        whites = (button(die(face), "white", face) for face in FACES)
        return tag(
            "div.dt-columns.dt-faces",
            tag("div", reds, role="group", aria_label="First the red die"),
            tag("div", whites, role="group", aria_label="Then the white die"),
        )

    def _settings(self) -> Html:
        left_out = self.group.name in self.pool.left_out
        return form(
            "rename",
            text_box("Name", "name", self.group.name, maxlength=MAX_NAME),
            submit("Rename"),
            button("Leave out of the pool", "leave", aria_pressed=left_out),
            button("Remove", "remove", picture="cross"),
            cls="dt-row dt-small",
        )

    def _cards(self) -> Html:
        def one(at: int, group: Group) -> Html:
            out = group.name in self.pool.left_out
            chart = small_chart(group.counts, theory=self.theory, guess=self._guess)
            inside = card(group.name, group.counts, chart, "left out" * out)
            return button(inside, "choose", at, aria_pressed=at == self.at, cls="dt-card" + " dt-out" * out)

        more = not self.pool.is_full and button("+ Another group", "new", cls="dt-card dt-more")
        cards = (one(at, group) for at, group in enumerate(self.pool.groups))
        return tag("div.dt-cards", cards, more, role="group", aria_label="The groups, side by side")

    def _chart(self, tally: Tally) -> Html:
        series = [Series("Rolled", shares(tally.counts), colour=0)]
        if self._guess:
            series.append(Series("Your prediction", self._guess, "outline", colour=1))
        if self.theory:
            series.append(Series("Theory", shares(WAYS), "dot", colour=3))
        title = f"The whole class: {many(tally.rolls)}"
        return bar_chart(title, TOTALS, series, high=AXIS_TOP, show=percent, x_title="Total", height=230)

    def _theory(self, tally: Tally) -> Html:
        rows = [
            ["Theory", *(f"{WAYS[total]}/{WAYS.total()}" for total in TOTALS)],
            ["As a decimal", *map(decimal, shares(WAYS))],
            ["Rolled", *map(decimal, shares(tally.counts))],
        ]
        return tag("div.dt-small", table("Theory and rolls", ["Total", *map(str, TOTALS)], rows))

    def still(self) -> Child:
        return tag("p", tag("i", "Run the notebook to enter each group's rolls, and see them pooled."))
