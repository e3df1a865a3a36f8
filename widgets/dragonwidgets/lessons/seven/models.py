"""Lesson 1's later labs: three models against data, and the grid of throws."""

from collections import Counter
from collections.abc import Sequence

from dragonlib.classroom.fit import total_variation
from dragonlib.classroom.models import MODELS, THROWS, Model
from dragonlib.classroom.tally import FACES, PAIRS, TOTALS, WAYS, Pair, shares
from dragonlib.classroom.wolf import WOLF
from dragonlib.engine.formats import exactly, percent
from dragonlib.engine.language import N_, gettext, ngettext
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
SOURCES = {"real": N_("Your real dice"), "wolf": N_("Wolf's dice"), "computer": N_("The computer's dice")}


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
        sources = row(toggles("source", {key: gettext(name) for key, name in SOURCES.items()}, self.source))
        cards = (self._card(at, model, self.counts) for at, model in enumerate(MODELS))
        models = tag("div.dt-columns.dt-models", cards)
        return tag("div.dt-lesson.dt-box.dt-stack", sources, models, spoken_note(self._remark()))

    def _card(self, at: int, model: Model, counts: Counter[int]) -> Html:
        series = [
            Series(gettext("Rolled"), shares(counts)),
            Series(gettext("Model"), shares(model.ways), "outline"),
        ]
        fit = (
            self.choice
            and counts.total()
            and gettext("{share} out of place", share=percent(total_variation(counts, model.ways)))
        )
        return tag(
            "div.dt-model",
            totals_chart(model.title, series, height=170, x_title=""),
            tag("p.dt-small", gettext(model.claim)),
            button(
                gettext("{model} fit best", model=gettext(model.name)),
                "choose",
                at,
                aria_pressed=model is self.choice,
            ),
            tag("b", fit or None),
        )

    def _remark(self) -> str:
        counts = self.counts
        rolls = counts.total()
        if not rolls:
            return gettext("There are no such rolls yet. Add some above, or use Wolf's.")
        if self.choice is None:
            return ngettext(
                "Which model comes closest to this one roll?",
                "Which model comes closest to these {n} rolls?",
                rolls,
            )
        best = min(
            MODELS,
            key=lambda model: (round(total_variation(counts, model.ways), 9), model is not self.choice),
        )
        said = [
            ngettext(
                "Yes: no model is closer to this one roll.",
                "Yes: no model is closer to these {n} rolls.",
                rolls,
            )
            if best is self.choice
            else ngettext(
                "“{model}” is closer to this one roll.",
                "“{model}” is closer to these {n} rolls.",
                rolls,
                model=gettext(best.name),
            ),
            gettext(
                "Move {share} of them to other totals, and the bars would match it exactly.",
                share=percent(total_variation(counts, best.ways)),
            ),
        ]
        if rolls < ENOUGH_ROLLS:
            said += [gettext("With so few, a wrong model can win by luck. Try more rolls, or Wolf's.")]
        elif self.source == "computer":
            said += [gettext("But the computer only does as it was told. What do real dice say?")]
        return " ".join(said)

    def still(self) -> Child:
        return tag("ul", (tag("li", tag("b", f"{one.title}. "), gettext(one.claim)) for one in MODELS))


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
                button(gettext("Fill a row"), "row", aria_disabled=full),
                button(gettext("Fill them all"), "all", aria_disabled=full),
                button(gettext("Clear"), "clear", picture="new"),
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
                aria_label=gettext("Red {red}, white {white}", red=red, white=white)
                + (f": {total}" if total else ""),
                cls=total and ("dt-lit" if total == self.lit else "dt-filled"),
            )

        rows = ((die(red, "red"), [cell(red, white) for white in FACES]) for red in FACES)
        return tag(
            "div.dt-grid",
            tag("b", "+"),
            map(die, FACES),
            rows,
            role="group",
            aria_label=gettext("Every throw"),
        )

    def _stacks(self) -> Html:
        def stack(total: int) -> Html:
            throws = [throw for throw in self.filled if sum(throw) == total]
            blocks = (tag("span.dt-rise", die(red, "red"), die(white), data_key=red) for red, white in throws)
            return tag("div", tag("b", total), blocks, cls=total == self.lit and "dt-lit")

        found = Counter(map(sum, self.filled))
        words = "; ".join(
            ngettext("total {total}: {n} throw", "total {total}: {n} throws", found[total], total=total)
            for total in TOTALS
        )
        label = gettext("Stacked by total. {stacks}", stacks=words)
        return tag("div.dt-stacks", map(stack, TOTALS), role="img", aria_label=label)

    def _remark(self) -> str:
        if self.lit is None:
            if len(self.filled) == ALL:
                return gettext("All 36 throws are stacked. Choose a cell to see the chance of its total.")
            return gettext("Each cell is one throw. Choose one to fill it in. Can you find every 7?")
        found = sum(sum(throw) == self.lit for throw in self.filled)
        if found < WAYS[self.lit]:
            return ngettext(
                "You have found {n} way to make {total}. There is more to find.",
                "You have found {n} ways to make {total}. There is more to find.",
                found,
                total=self.lit,
            )
        return gettext(
            "That is every way to make {total}. It fills {cells} of the 36 cells. Its chance is {chance}.",
            total=self.lit,
            cells=found,
            chance=exactly(THROWS.chance(self.lit), ALL),
        )

    def still(self) -> Child:
        head = tag("tr", (tag("th", face) for face in ("+", *FACES)))
        rows = (tag("tr", tag("th", red), (tag("td", red + white) for white in FACES)) for red in FACES)
        return tag("details", tag("summary", gettext("Show the grid")), tag("table", head, rows))
