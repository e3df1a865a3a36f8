"""Lesson 2's labs on luck: fair samples of several sizes, and a loaded die to find."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from dragonlib.classroom import FACES, TOTALS, fit
from dragonlib.engine import DragonError
from dragonlib.engine.checks import whole
from dragonlib.engine.formats import decimal, percent
from dragonwidgets.teaching.lab import RollingLab, batch_buttons, lab_box, row, spoken_note, toggles
from dragonwidgets.teaching.pooling import pictures
from dragonwidgets.teaching.pooling.pictures import card, many, small_chart
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.ui.art import die
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import button, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (*pictures.STYLES, Path(__file__).with_name("labs.css"))
FEW, MANY = 12, 6000
SHOWN = 6
SUSPECTS = "ABC"
BATCHES = {1: "Roll each once", 10: "Roll each 10 times", 100: "Roll each 100 times"}


class Batch(NamedTuple):
    """Many fair samples of one size: the first few, how many 7 led, and how far off the sevens were."""

    first: list[dict[int, int]]
    led: int
    gap: float


class FairSamples(RollingLab):
    """Groups whose dice are known to be fair. The `hunch` is about groups of `group_rolls`."""

    purpose = "compare small fair samples with large ones"
    styles = STYLES

    def __init__(
        self, hunch: Prediction, group_rolls: int, class_rolls: int, seed: int | None = None
    ) -> None:
        super().__init__(seed)
        self.group_rolls, self.sizes = group_rolls, sorted({FEW, group_rolls, class_rolls, MANY})
        self.hunch = self.watch(hunch)

    def clear(self) -> None:
        self.batches: dict[int, Batch] = {}
        self.size = 0

    def do_roll(self, action: Action) -> None:
        self.size = size = int(action.value)
        samples = fit.samples(size, seed=self.random.getrandbits(64))
        due = float(fit.expected_counts(size)[7])
        gap = sum(abs(sample[7] - due) for sample in samples) / len(samples)
        self.batches[size] = Batch(samples[:SHOWN], sum(fit.leaders(s) == [7] for s in samples), gap)

    def draw(self) -> Child:
        shown = self.batches[self.size].first if self.size else [dict.fromkeys(TOTALS, 0)] * SHOWN
        cards = (
            tag("div.dt-card", card(f"Fair group {n}", counts, small_chart(counts, theory=bool(self.size))))
            for n, counts in enumerate(shown, 1)
        )
        return lab_box(
            row(toggles("roll", {size: f"{size:,} rolls each" for size in self.sizes}, self.size)),
            tag("div.dt-cards.dt-six", cards),
            spoken_note(self._remark()),
            bool(self.batches) and self._table(),
            self.seed_row(),
        )

    def _remark(self) -> str:
        if not self.size:
            return "These dice are perfectly fair. Choose how many times each group rolls."
        led = self.batches[self.size].led
        said = (
            f"These are {SHOWN} of {fit.TRIALS:,} fair groups, with dots for the theory. Seven led alone in "
            f"{led:,} of them, or about {round(100 * led / fit.TRIALS)} in 100."
        )
        if "guess" in self.hunch.answers and self.size == self.group_rolls:
            said += f" You guessed {self.hunch.answers['guess']}."
        return said

    def _table(self) -> Html:
        rows = [
            [f"{size:,}", percent(led / fit.TRIALS, 0), decimal(gap, 1), percent(gap / size)]
            for size, (_, led, gap) in sorted(self.batches.items())
        ]
        gaps = "Sevens: average gap from the expected count", "That gap as a share of the rolls"
        return tag("div.dt-small", table("Small samples against large", ["Rolls", "7 led", *gaps], rows))


class LoadedDie(RollingLab):
    """Three dice, of which one gives a face this `weight`. Which stays in the kernel until one is accused."""

    purpose = "find the loaded die among three"
    styles = STYLES

    def __init__(self, weight: int, seed: int | None = None) -> None:
        self.weight = whole("the loaded face's weight", weight, 2, 100)
        self.record: list[tuple[int, bool]] = []
        super().__init__(seed)

    def clear(self) -> None:
        self.loaded, self.favoured = self.random.choice(SUSPECTS), self.random.choice(FACES)
        self.counts = {name: Counter(dict.fromkeys(FACES, 0)) for name in SUSPECTS}
        self.last = dict.fromkeys(SUSPECTS, 0)
        self.accused = ""

    @property
    def rolls(self) -> int:
        return self.counts[self.loaded].total()

    def do_roll(self, action: Action) -> None:
        for name, counts in self.counts.items():
            weights = [self.weight if (name, face) == (self.loaded, self.favoured) else 1 for face in FACES]
            faces = self.random.choices(FACES, weights, k=int(action.value))
            counts.update(faces)
            self.last[name] = faces[-1]

    def do_accuse(self, action: Action) -> None:
        if not self.rolls:
            raise DragonError("Roll them first. Nobody is accused in this tavern without evidence.")
        if not self.accused:
            self.accused = action.value
            self.record.append((self.rolls, self.accused == self.loaded))

    def draw(self) -> Child:
        rolls = batch_buttons("roll", BATCHES)
        cases = (f"{'right' if right else 'wrong'} after {many(n)}" for n, right in self.record[-8:])
        return lab_box(
            row(rolls, bool(self.accused) and button("Three new dice", "again", picture="new")),
            tag("div.dt-columns.dt-suspects", map(self._suspect, SUSPECTS)),
            spoken_note(self._remark(), cls=self.accused and ("dt-good" if self.record[-1][1] else "dt-bad")),
            len(self.record) > 1 and tag("p.dt-soft", f"So far: {'; '.join(cases)}."),
            self.seed_row(),
        )

    def _suspect(self, name: str) -> Html:
        counts = self.counts[name]
        series = [
            Series("Share", [counts[face] / (self.rolls or 1) for face in FACES], colour=SUSPECTS.index(name))
        ]
        verdict = "Loaded" if name == self.loaded else "Fair"
        fits = self.rolls > 0 and f"Misfit {decimal(fit.chi_square(counts, fit.ONE_DIE), 1)}"
        return tag(
            "div.dt-stack",
            row(tag("span.dt-tumble-all", die(self.last[name]), data_key=self.rolls), tag("b", fits)),
            bar_chart(f"Die {name}", FACES, series, high=0.5, show=percent, height=140),
            toggles(
                "accuse", {name: f"{name}: {verdict}" if self.accused else f"Accuse {name}"}, self.accused
            ),
        )

    def _remark(self) -> str:
        if not self.accused:
            so_far = f"Each has had {many(self.rolls)}. " if self.rolls else ""
            return f"{so_far}One of these dice is loaded. Accuse it when you are sure, and no later."
        truth = f"die {self.loaded} favours its {self.favoured}"
        if self.accused == self.loaded:
            return f"Right: {truth}. You needed {many(self.record[-1][0])}. Was that skill, or luck?"
        return f"Die {self.accused} is fair: {truth}. Roll some more, and watch it show."
