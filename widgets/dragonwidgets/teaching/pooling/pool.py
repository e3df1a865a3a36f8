"""A class's real rolls on one screen: how they are typed, kept, undone and set beside the theory."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from uuid import uuid4

from dragonlib.classroom import TOTALS, WAYS, Tally
from dragonlib.classroom.models import THROWS
from dragonlib.classroom.pool import MAX_ROLLS, Changes, Pool, from_items, to_items
from dragonlib.classroom.tally import shares
from dragonlib.engine import DragonError
from dragonlib.engine.formats import decimal
from dragonlib.engine.language import gettext
from dragonlib.engine.recording import recorded
from dragonwidgets.teaching.lab import Lab
from dragonwidgets.ui.charts import Series
from dragonwidgets.ui.controls import button, form, submit, table, text_box, whole_number
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Items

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
        """To be drawn as the `data-stamp` around every control that removes."""
        self.refused: dict[str, tuple[str, Mapping[str, str]]] = {}
        """Entries that could not be counted: the action and the fields of each."""
        self._past: deque[tuple[Changes, int]] = deque(maxlen=UNDOS)

    @property
    def tally(self) -> Tally:
        return self.pool.tally

    @property
    def guess(self) -> list[float]:
        """The predicted share of each total, once it is locked in."""
        return shares(self.prediction.heights) if self.prediction and self.prediction.vote else []

    def change(self, pool: Pool, news: str = "", at: int | None = None) -> None:
        """Show `pool`, have the browser keep it, and let Undo take it back."""
        self._past.append((pool.changes_to(self.pool), self.at))
        self._keep(pool, self.at if at is None else at, news)

    def _keep(self, pool: Pool, at: int, news: str) -> None:
        self.share({**to_items(self.pool.changes_to(pool)), "": None})
        self.show(pool, at, news)

    def show(self, pool: Pool, at: int, news: str) -> None:
        self.pool, self.at, self.news = pool, min(at, len(pool.groups) - 1), news
        self.changes += 1

    def is_stale(self, action: Action) -> bool:
        """The second half of a double click, which would remove twice."""
        return action.stamp not in (None, str(self.changes))

    def recall(self, items: Items) -> None:
        changes = from_items(items)
        if items.get(""):  # a whole pool, of format 1
            self.share({**to_items(changes), "": None})
        in_hand = [group.id for group in self.pool.groups[self.at : self.at + 1]]
        begun = self.pool.without_blanks()
        if (pool := begun.with_changes(changes)) != begun:
            self.take_in(pool, *in_hand)

    def take_in(self, pool: Pool, in_hand: str = "") -> None:
        """Show what the browser kept, or what another tab has made of it."""
        ids = [group.id for group in pool.groups]
        self.show(
            pool,
            ids.index(in_hand) if in_hand in ids else len(ids),
            gettext("These rolls were kept by this browser."),
        )

    @contextmanager
    def entry(self, do: str, action: Action) -> Iterator[None]:
        """A typed entry that fails stays on show, since someone who types quickly never sees the message."""
        self.refused.pop(action.value, None)
        try:
            yield
        except DragonError:
            if any(text.strip() for text in action.form.values()):
                self.refused[action.value or recorded(lambda: uuid4().hex)] = do, action.form
            raise

    def do_discard(self, action: Action) -> None:
        self.refused.pop(action.value, None)

    def refused_entries(self) -> Child:
        def one(key: str, do: str, typed: Mapping[str, str]) -> Html:
            rolls = tag(
                "div.dt-row.dt-typed",
                text_box(gettext("Rolls"), "rolls", typed.get("rolls")),
                submit(gettext("Add")),
            )
            boxes = count_boxes({total: typed.get(str(total), "") for total in TOTALS}, gettext("Add"))
            words = tag("b", gettext("Not counted yet. Mend it and add it, or discard it."))
            head = tag(
                "div.dt-row.dt-spread", words, button(gettext("Discard"), "discard", key, picture="cross")
            )
            return form(
                do, head, rolls if "rolls" in typed else boxes, cls="dt-note dt-bad dt-stack", data_value=key
            )

        return (
            tag("div.dt-stack", [one(key, *entry) for key, entry in self.refused.items()])
            if self.refused
            else None
        )

    def do_undo(self, action: Action) -> None:
        if self._past:
            changes, at = self._past.pop()
            self._keep(self.pool.without_blanks().with_changes(changes), at, gettext("Undone."))

    def do_clear(self, action: Action) -> None:
        if not self.is_stale(action):
            self.change(Pool(), gettext("Cleared. Undo brings the rolls back."))

    def undo_button(self) -> Html:
        return button(gettext("Undo"), "undo", picture="undo", data_repeat=True, aria_disabled=not self._past)

    def chart(self, title: str, counts: Mapping[int, int], height: int) -> Html:
        series = [Series(gettext("Rolled"), shares(counts), colour=0)]
        if self.guess:
            series.append(Series(gettext("Your prediction"), self.guess, "outline", colour=1))
        if self.theory:
            series.append(Series(gettext("Theory"), shares(WAYS), "dot", colour=3))
        return totals_chart(title, series, height)


def theory_table(counts: Mapping[int, int]) -> Html:
    rows = [
        [gettext("Theory"), *map(THROWS.written, TOTALS)],
        [gettext("As a decimal"), *map(decimal, shares(WAYS))],
        [gettext("Rolled"), *map(decimal, shares(counts))],
    ]
    return tag(
        "div.dt-small", table(gettext("Theory and rolls"), [gettext("Total"), *map(str, TOTALS)], rows)
    )


def count_boxes(counts: Mapping[int, object], verb: str) -> Html:
    """A box for each total, which `typed_counts` reads."""

    def box(total: int) -> Html:
        label = (
            tag("span.dt-hidden", gettext("Count for {total}", total=total)),
            tag("span", total, aria_hidden=True),
        )
        return text_box(
            label, str(total), counts.get(total) or "", inputmode="numeric", data_focus=total == 2
        )

    return tag("div.dt-keys.dt-boxes", map(box, TOTALS), submit(verb))


def typed_counts(action: Action, may_be_empty: bool = False) -> dict[int, int]:
    typed = {total: action.form.get(str(total), "").strip() or "0" for total in TOTALS}
    counts = {
        total: whole_number(n, 0, MAX_ROLLS, gettext("The count for {total}", total=total))
        for total, n in typed.items()
    }
    if not (any(counts.values()) or may_be_empty):
        raise DragonError(gettext("Type how many times this group rolled each total. A blank counts as 0."))
    return counts
