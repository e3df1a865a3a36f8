"""Lesson 1's later labs: three models against data, and the grid of throws."""

from collections import Counter
from collections.abc import Sequence

from dragonlib.classroom.fit import total_variation
from dragonlib.classroom.models import MODELS, THROWS, Model
from dragonlib.classroom.tally import FACES, PAIRS, TOTALS, WAYS, Pair, shares
from dragonlib.classroom.wolf import WOLF
from dragonlib.engine import counted
from dragonlib.engine.formats import exactly, percent
from dragonwidgets.teaching.lab import Lab, lab_box, row, spoken_note, toggles
from dragonwidgets.teaching.pooling.pictures import totals_chart
from dragonwidgets.ui.art import die
from dragonwidgets.ui.charts import Series
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .labs import STYLES, Rolls

ALL = THROWS.outcomes
ENOUGH_ROLLS = 540
"""With fewer, a wrong model may fit best by luck."""
SOURCES = {"real": "Your real dice", "wolf": "Wolf's dice", "computer": "The computer's dice"}


class ThreeModels(Lab):
    """Each model laid over the same rolls. How well they fit is kept back until one is chosen."""

    styles = STYLES

    def __init__(self, rolls: Rolls) -> None:
        super().__init__()
        self.rolls = self.watch(rolls)
        self.picked = ""
        self.choice: Model | None = None

    @property
    def source(self) -> str:
        return self.picked or ("real" if self.rolls.pool.groups else "wolf")

    @property
    def counts(self) -> Counter[int]:
        sources = {"real": self.rolls.tally.counts, "wolf": WOLF.counts, "computer": self.rolls.rolled}
        return Counter(sources[self.source])

    def do_source(self, action: Action) -> None:
        self.picked = action.value

    def do_choose(self, action: Action) -> None:
        self.choice = MODELS[int(action.value)]

    def draw(self) -> Child:
        sources = row(toggles("source", SOURCES, self.source))
        cards = (self._card(at, model, self.counts) for at, model in enumerate(MODELS))
        models = tag("div.dt-columns.dt-models", cards)
        return tag("div.dt-lesson.dt-box.dt-stack", sources, models, spoken_note(self._remark()))

    def _card(self, at: int, model: Model, counts: Counter[int]) -> Html:
        series = [Series("Rolled", shares(counts)), Series("Model", shares(model.ways), "outline")]
        fit = (
            self.choice and counts.total() and f"{percent(total_variation(counts, model.ways))} out of place"
        )
        return tag(
            "div.dt-model",
            totals_chart(model.title, series, height=170, x_title=""),
            tag("p.dt-small", model.claim),
            button(f"{model.name} fit best", "choose", at, aria_pressed=model is self.choice),
            tag("b", fit or None),
        )

    def _remark(self) -> str:
        counts = self.counts
        rolls = f"these {counts.total():,} rolls" if counts.total() != 1 else "this one roll"
        if not counts.total():
            return "There are no such rolls yet. Add some above, or use Wolf's."
        if self.choice is None:
            return f"Which model comes closest to {rolls}?"
        best = min(
            MODELS,
            key=lambda model: (round(total_variation(counts, model.ways), 9), model is not self.choice),
        )
        verdict = "Yes: no model is closer to" if best is self.choice else f"“{best.name}” is closer to"
        caveat = ""
        if counts.total() < ENOUGH_ROLLS:
            caveat = " With so few, a wrong model can win by luck. Try more rolls, or Wolf's."
        elif self.source == "computer":
            caveat = " But the computer only does as it was told. What do real dice say?"
        moved = percent(total_variation(counts, best.ways))
        return (
            f"{verdict} {rolls}. Move {moved} of them to other totals, and the bars "
            f"would match it exactly.{caveat}"
        )

    def still(self) -> Child:
        return tag("ul", (tag("li", tag("b", f"{m.outcomes} {m.name.lower()}. "), m.claim) for m in MODELS))


class ThrowGrid(Lab):
    """Each throw that is filled in drops a block onto its total, until the blocks make the chart."""

    styles = STYLES

    def __init__(self) -> None:
        super().__init__()
        self.filled: list[Pair] = []
        self.lit: int | None = None

    def _fill(self, throws: Sequence[Pair], lit: int | None = None) -> None:
        self.filled += [throw for throw in throws if throw not in self.filled]
        self.lit = lit

    def do_cell(self, action: Action) -> None:
        throw = PAIRS[int(action.value)]
        self._fill([throw], lit=sum(throw))

    def do_row(self, action: Action) -> None:
        red = next((throw[0] for throw in PAIRS if throw not in self.filled), None)
        self._fill([throw for throw in PAIRS if throw[0] == red])

    def do_all(self, action: Action) -> None:
        self._fill(PAIRS)

    def do_clear(self, action: Action) -> None:
        self.filled, self.lit = [], None

    def draw(self) -> Child:
        full = len(self.filled) == ALL
        return lab_box(
            tag("div.dt-columns.dt-throws", self._grid(), self._stacks()),
            spoken_note(self._remark()),
            row(
                button("Fill a row", "row", aria_disabled=full),
                button("Fill them all", "all", aria_disabled=full),
                button("Clear", "clear", picture="new"),
            ),
        )

    def _grid(self) -> Html:
        def cell(red: int, white: int) -> Html:
            total = red + white if (red, white) in self.filled else None
            return tag(
                "button",
                total,
                type="button",
                data_do="cell",
                data_value=PAIRS.index((red, white)),
                aria_label=f"Red {red}, white {white}" + (f": {total}" if total else ""),
                cls=total and ("dt-lit" if total == self.lit else "dt-filled"),
            )

        rows = ((die(red, "red"), [cell(red, white) for white in FACES]) for red in FACES)
        return tag(
            "div.dt-grid", tag("b", "+"), map(die, FACES), rows, role="group", aria_label="Every throw"
        )

    def _stacks(self) -> Html:
        def stack(total: int) -> Html:
            throws = [throw for throw in self.filled if sum(throw) == total]
            blocks = (tag("span.dt-rise", die(red, "red"), die(white), data_key=red) for red, white in throws)
            return tag("div", tag("b", total), blocks, cls=total == self.lit and "dt-lit")

        found = Counter(map(sum, self.filled))
        words = "; ".join(f"total {total}: {counted(found[total], 'throw')}" for total in TOTALS)
        return tag("div.dt-stacks", map(stack, TOTALS), role="img", aria_label=f"Stacked by total. {words}")

    def _remark(self) -> str:
        if self.lit is None:
            if len(self.filled) == ALL:
                return f"All {ALL} throws are stacked. Choose a cell to see the chance of its total."
            return "Each cell is one throw. Choose one to fill it in. Can you find every 7?"
        found = sum(sum(throw) == self.lit for throw in self.filled)
        if found < WAYS[self.lit]:
            return f"You have found {counted(found, 'way')} to make {self.lit}. There is more to find."
        return (
            f"That is every way to make {self.lit}. It fills {found} of the {ALL} cells. "
            f"Its chance is {exactly(THROWS.chance(self.lit), ALL)}."
        )

    def still(self) -> Child:
        head = tag("tr", (tag("th", face) for face in ("+", *FACES)))
        rows = (tag("tr", tag("th", red), (tag("td", red + white) for white in FACES)) for red in FACES)
        return tag("details", tag("summary", "Show the grid"), tag("table", head, rows))
