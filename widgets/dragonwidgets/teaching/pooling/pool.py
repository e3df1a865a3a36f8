"""A class's real rolls on one screen: how they are typed, kept, undone and set beside the theory."""

from collections import deque
from collections.abc import Mapping

from dragonlib.classroom import TOTALS, WAYS, Tally
from dragonlib.classroom.models import THROWS
from dragonlib.classroom.pool import MAX_ROLLS, Pool
from dragonlib.classroom.tally import shares
from dragonlib.engine import DragonError
from dragonlib.engine.formats import decimal
from dragonwidgets.teaching.lab import Lab
from dragonwidgets.ui.charts import Series
from dragonwidgets.ui.controls import button, submit, table, text_box, whole_number
from dragonwidgets.ui.markup import Html, tag
from dragonwidgets.ui.panel import Action

from .pictures import STYLES, totals_chart
from .prediction import TotalsPrediction

LESSON_ONE_MEMORY = "lesson-seven-groups"
UNDOS = 200


class PoolPanel(Lab):
    """The browser keeps every change, so the rolls outlive the page, the kernel and the server."""

    styles = STYLES

    def __init__(self, prediction: TotalsPrediction | None = None, **others: int | None) -> None:
        super().__init__(**others)
        self.prediction = prediction and self.watch(prediction)
        self.pool = Pool()
        self.at = 0
        """The group in hand."""
        self.news = ""
        self.changes = 0
        """To be drawn as the `data-stamp` around every control that adds or removes."""
        self._past: deque[tuple[Pool, int]] = deque(maxlen=UNDOS)

    @property
    def tally(self) -> Tally:
        return self.pool.tally

    @property
    def guess(self) -> list[float]:
        """The predicted share of each total, once it is locked in."""
        return shares(self.prediction.heights) if self.prediction and self.prediction.vote else []

    def change(self, pool: Pool, news: str = "", at: int | None = None) -> None:
        """Show `pool`, have the browser keep it, and let Undo take it back."""
        self._past.append((self.pool, self.at))
        self.show(pool, self.at if at is None else at, news)
        self.remember(self.pool.to_text())

    def show(self, pool: Pool, at: int, news: str) -> None:
        self.pool, self.at, self.news = pool, min(at, len(pool.groups) - 1), news
        self.changes += 1

    def is_stale(self, action: Action) -> bool:
        """The second half of a double click, which would add or remove twice."""
        return action.stamp not in (None, str(self.changes))

    def do_recall(self, action: Action) -> None:
        pool = Pool.from_text(action.value)
        if pool != self.pool:
            self.show(pool, len(pool.groups), "These rolls were kept by this browser.")

    def do_undo(self, action: Action) -> None:
        if self._past:
            self.show(*self._past.pop(), "Undone.")
            self.remember(self.pool.to_text())

    def do_clear(self, action: Action) -> None:
        if not self.is_stale(action):
            self.change(Pool(), "Cleared. Undo brings the rolls back.")

    def undo_button(self) -> Html:
        return button("Undo", "undo", picture="undo", aria_disabled=not self._past)

    def chart(self, title: str, counts: Mapping[int, int], height: int) -> Html:
        series = [Series("Rolled", shares(counts), colour=0)]
        if self.guess:
            series.append(Series("Your prediction", self.guess, "outline", colour=1))
        if self.theory:
            series.append(Series("Theory", shares(WAYS), "dot", colour=3))
        return totals_chart(title, series, height)


def theory_table(counts: Mapping[int, int]) -> Html:
    rows = [
        ["Theory", *map(THROWS.written, TOTALS)],
        ["As a decimal", *map(decimal, shares(WAYS))],
        ["Rolled", *map(decimal, shares(counts))],
    ]
    return tag("div.dt-small", table("Theory and rolls", ["Total", *map(str, TOTALS)], rows))


def count_boxes(counts: Mapping[int, int], verb: str) -> Html:
    """A box for each total, which `typed_counts` reads."""

    def box(total: int) -> Html:
        label = tag("span.dt-hidden", "Count for "), total
        return text_box(
            label, str(total), counts.get(total) or "", inputmode="numeric", data_focus=total == 2
        )

    return tag("div.dt-keys.dt-boxes", map(box, TOTALS), submit(verb))


def typed_counts(action: Action, may_be_empty: bool = False) -> dict[int, int]:
    typed = {total: action.form.get(str(total), "").strip() or "0" for total in TOTALS}
    counts = {total: whole_number(n, 0, MAX_ROLLS, f"The count for {total}") for total, n in typed.items()}
    if not (any(counts.values()) or may_be_empty):
        raise DragonError("Type how many times this group rolled each total. A blank counts as 0.")
    return counts
