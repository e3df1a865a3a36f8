"""Lesson 1's first labs: a prediction, and the rolls that test it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from dragonlib.classroom.fit import leaders
from dragonlib.classroom.reader import MAX_BYTES, read_tally
from dragonlib.engine import DragonError, listed
from dragonlib.engine.formats import decimal, percent
from dragonwidgets.teaching.prose import KIT_STYLE
from dragonwidgets.teaching.rolling import THROWS as EVERY_THROW
from dragonwidgets.teaching.rolling import RollingLab, Throw, Watched, prediction_form, radios, two_dice
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import announce, button, form, submit, table, upload
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .content import THROWS, WAYS

STYLES = (KIT_STYLE, Path(__file__).with_name("labs.css"))
TOTALS = list(WAYS)
AXIS_TOP = 0.3
TALLEST = 20
VOTES = {"11": "11 comes more", "same": "They come equally", "12": "12 comes more"}
BATCHES = (1, 10, 100, 10_000)
MOST_GROUPS, LARGEST_COUNT = 60, 1_000_000
FORMAT = "1"
"""The first word of what a lab leaves in the browser."""


def shares(counts: Counter[int]) -> list[float]:
    return [counts[total] / (counts.total() or 1) for total in TOTALS]


def _rows(text: str, high: int) -> list[Counter[int]]:
    """What the browser kept: rows of a count for each total. Nothing, if any of it is amiss."""
    version, *lines = text.split("\n")
    rows = [line.split() for line in lines[:MOST_GROUPS]]
    sound = all(len(row) == len(TOTALS) and all(n.isdecimal() and len(n) < 9 for n in row) for row in rows)
    if version.partition(" ")[0] != FORMAT or not sound:
        return []
    kept = [Counter(dict(zip(TOTALS, map(int, row), strict=True))) for row in rows]
    return kept if all(0 < max(counts.values()) <= high for counts in kept) else []


def _text(rows: Sequence[Counter[int]], note: str = "") -> str:
    return "\n".join([f"{FORMAT} {note}", *(" ".join(str(row[total]) for total in TOTALS) for row in rows)])


class Prediction(Watched):
    """A bar chart to draw, and a vote on 11 against 12."""

    styles = STYLES
    memory = "lesson-seven-prediction"

    def __init__(self) -> None:
        super().__init__()
        self.heights: Counter[int] = Counter()
        self.vote = ""

    def do_lock(self, action: Action) -> None:
        heights = Counter({total: action.number(str(total), 0, TALLEST) for total in TOTALS})
        if not heights.total():
            raise DragonError("Your chart is empty. Drag the bars up, then lock it in.")
        if action.form.get("vote") not in VOTES:
            raise DragonError("Choose an answer to “11 or 12?”, then lock it in.")
        self.heights, self.vote = heights, action.form["vote"]
        self.remember(_text([heights], self.vote))

    def do_unlock(self, action: Action) -> None:
        self.vote = ""
        self.remember("")

    def do_recall(self, action: Action) -> None:
        vote = action.value.partition("\n")[0].partition(" ")[2]
        if vote in VOTES and (rows := _rows(action.value, TALLEST)):
            self.heights, self.vote = rows[0], vote

    def draw(self) -> Child:
        locked = bool(self.vote)
        bars = (
            tag(
                "label",
                tag("input", type="range", name=total, min=0, max=TALLEST, value=self.heights[total]),
                tag("span", tag("span.dt-hidden", "Total "), total),
            )
            for total in TOTALS
        )
        return prediction_form(
            {
                "How often will each total come?": (
                    tag("p.dt-soft", "Drag each bar up: the taller, the more often. Only the shape matters."),
                    tag("div.dt-sketch", bars),
                ),
                "11 or 12?": radios("vote", VOTES, self.vote),
            },
            locked,
            "Locked in. Your chart will stand beside the rolls.",
            cls="dt-lesson dt-lab dt-box dt-stack",
        )

    def still(self) -> Child:
        return tag("p", tag("i", "Run the notebook to draw your chart here, or draw it on paper."))


class Rolls(Watched, RollingLab):
    """The computer's rolls, or a class's real ones, beside the prediction. The two are never mixed."""

    styles = STYLES
    memory = "lesson-seven-groups"

    def __init__(self, prediction: Prediction, seed: int | None = None) -> None:
        self.prediction = prediction
        prediction.watchers += (self,)
        self.groups: list[Counter[int]] = []
        self.before: list[Counter[int]] | None = None
        self.real = self.theory = False
        self.entries = 0
        super().__init__(seed)

    def clear(self) -> None:
        self.rolled: Counter[int] = Counter()
        self.last: Throw | None = None

    @property
    def pooled(self) -> Counter[int]:
        return sum(self.groups, Counter())

    def do_roll(self, action: Action) -> None:
        throws = self.random.choices(EVERY_THROW, k=int(action.value))
        self.rolled.update(map(sum, throws))
        self.last = throws[-1]

    def do_source(self, action: Action) -> None:
        self.real = action.value == "real"

    def do_theory(self, action: Action) -> None:
        self.theory = not self.theory

    def do_add(self, action: Action) -> None:
        typed = [total for total in TOTALS if action.form.get(str(total), "").strip()]
        counts = Counter({t: action.number(str(t), 0, LARGEST_COUNT, f"The count for {t}") for t in typed})
        if not counts.total():
            raise DragonError("Type how many times this group rolled each total. A blank counts as 0.")
        self._add([counts])
        self.entries += 1

    def do_open(self, action: Action) -> None:
        groups = read_tally(content=action.content).groups
        self._add([Counter(group.counts) for group in groups if group.rolls])

    def _add(self, groups: list[Counter[int]]) -> None:
        if len(self.groups) + len(groups) > MOST_GROUPS:
            raise DragonError(f"There is room for {MOST_GROUPS} groups here. Remove some, or use lesson 2.")
        if any(max(group.values()) > LARGEST_COUNT for group in groups):
            raise DragonError(f"A count here is {LARGEST_COUNT:,} at most. Use lesson 2 for more.")
        self._keep([*self.groups, *groups])

    def do_remove(self, action: Action) -> None:
        if action.stamp == _text(self.groups):  # or a double click would take the next group too
            self._keep(
                [group for at, group in enumerate(self.groups) if action.value not in (str(at), "all")]
            )

    def do_undo(self, action: Action) -> None:
        if self.before is not None:
            self._keep(self.before)
            self.before = None

    def do_recall(self, action: Action) -> None:
        self.groups = _rows(action.value, LARGEST_COUNT)
        self.real = bool(self.groups)

    def _keep(self, groups: list[Counter[int]]) -> None:
        self.before, self.groups = self.groups, groups
        self.remember(_text(groups))

    def draw(self) -> Child:
        counts = self.pooled if self.real else self.rolled
        remark = self._remark(counts)
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack",
            tag(
                "div.dt-row",
                button("The computer's dice", "source", "computer", aria_pressed=not self.real),
                button("Real dice", "source", "real", aria_pressed=self.real),
                button("Show the theory", "theory", picture="eye", aria_pressed=self.theory, cls="dt-last"),
            ),
            self._entry() if self.real else self._buttons(),
            self._chart(counts),
            tag("p.dt-note", remark),
            self.theory and self._theory(counts),
            self._groups() if self.real else self.seed_row(),
            announce(remark),
        )

    def _buttons(self) -> Html:
        return tag(
            "div.dt-row",
            tag(
                "span.dt-throw",
                two_dice(self.last, self.rolled.total()),
                tag("b", self.last and sum(self.last)),
            ),
            (button(f"Roll {batch:,}", "roll", batch, cls="dt-primary") for batch in BATCHES),
        )

    def _entry(self) -> Html:
        boxes = (
            tag(
                "label.dt-field",
                tag("span", tag("span.dt-hidden", "Count for "), total),
                tag(
                    "input",
                    type="text",
                    name=total,
                    inputmode="numeric",
                    autocomplete="off",
                    data_focus=total == 2,
                ),
            )
            for total in TOTALS
        )
        legend = tag("legend", f"Group {len(self.groups) + 1}: how many times did each total come?")
        counts = tag("div.dt-counts", boxes, submit("Add"))
        return form("add", tag("fieldset", legend, counts), data_key=self.entries)

    def _chart(self, counts: Counter[int]) -> Html:
        series = [Series("Rolled", shares(counts), colour=0)]
        if self.prediction.vote:
            series.append(Series("Your prediction", shares(self.prediction.heights), "outline", colour=1))
        if self.theory:
            series.append(Series("Theory", shares(WAYS), "dot", colour=3))
        title = f"Share of {counts.total():,} {'roll' if counts.total() == 1 else 'rolls'}"
        return bar_chart(title, TOTALS, series, high=AXIS_TOP, show=percent, x_title="Total", height=250)

    def _remark(self, counts: Counter[int]) -> str:
        if not counts.total():
            return "No rolls yet." + ("" if self.prediction.vote else " Lock in a prediction first.")
        top = sorted(leaders(counts))
        lead = f"{listed(top)} {'tie for the lead' if top[1:] else 'is in the lead'}."
        said = f" You said: {VOTES[self.prediction.vote].lower()}." if self.prediction.vote else ""
        return f"So far, {lead} Elevens: {counts[11]:,}. Twelves: {counts[12]:,}.{said}"

    def _theory(self, counts: Counter[int]) -> Html:
        rows = [
            ["Theory", *(THROWS.written(total) for total in TOTALS)],
            ["As a decimal", *(decimal(THROWS.chance(total)) for total in TOTALS)],
            ["Rolled", *(decimal(share) for share in shares(counts))],
        ]
        return tag("div.dt-small", table("Theory and rolls", ["Total", *map(str, TOTALS)], rows))

    def _groups(self) -> Child:
        rows: list[list[Child]] = [
            [
                at + 1,
                *(tag("mark", tag("b", group[t])) if t in leaders(group) else group[t] for t in TOTALS),
                group.total(),
                button(tag("span.dt-hidden", f"Remove group {at + 1}"), "remove", at, picture="cross"),
            ]
            for at, group in enumerate(self.groups)
        ]
        caption = "Each group's counts, with its commonest total marked"
        grid = table(caption, ["Group", *map(str, TOTALS), "Rolls", ""], rows)
        note = tag("p.dt-soft", f"{caption}. This browser keeps them until you remove them.")
        tools = tag(
            "div.dt-row",
            upload("Add from a file", "open", ".csv,.tsv,.txt,.xlsx", MAX_BYTES),
            bool(rows) and button("Remove all", "remove", "all", picture="cross"),
            button("Undo", "undo", picture="undo", aria_disabled=self.before is None),
        )
        return tag("div.dt-small.dt-stack", bool(rows) and (note, grid), tools, data_stamp=_text(self.groups))

    def still(self) -> Child:
        return tag("p", tag("i", "Run the notebook to roll here, or to type in the rolls of real dice."))
