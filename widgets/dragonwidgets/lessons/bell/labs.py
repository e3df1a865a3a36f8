"""Lesson 10's labs: the sevens in an evening, sums that become a bell, and confidence intervals."""

from collections import Counter
from fractions import Fraction
from math import ceil, sqrt
from random import Random
from statistics import NormalDist

from dragonlib import Distribution, die
from dragonlib.engine import counted
from dragonlib.engine.checks import whole
from dragonwidgets.teaching import (
    Action,
    GuessLab,
    Lab,
    Prediction,
    RollingLab,
    Series,
    bar_chart,
    batch_buttons,
    decimal,
    form,
    histogram,
    interval_chart,
    lab_box,
    percent,
    row,
    slider,
    spoken_note,
    tag,
    toggles,
)
from dragonwidgets.ui.markup import Child

TOTAL = die() + die()
SEVEN, DRAGON = TOTAL[7], TOTAL[12]
MOST_ROLLS = 120
Z_95 = 1.96


def count_of(chance: Fraction) -> Distribution[int]:
    """1 with this chance, and otherwise 0."""
    return Distribution({0: 1 - chance, 1: chance})


def hits(random: Random, chance: Fraction, rolls: int) -> int:
    return sum(random.choices([1, 0], [float(chance), float(1 - chance)], k=rolls))


class Sevens(GuessLab):
    """How many sevens come in each evening of `rolls` rolls."""

    purpose = "count the sevens in an evening here, or roll two real dice"

    def __init__(self, guess: Prediction, rolls: int, seed: int | None = None) -> None:
        self.rolls = whole("The number of rolls", rolls, 6, MOST_ROLLS)
        self.exact = count_of(SEVEN).sum_of(rolls)
        self.usual = round(self.exact.mean)
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.counts: Counter[int] = Counter()
        self.latest = 0

    def do_play(self, action: Action) -> None:
        for _ in range(int(action.value)):
            self.latest = hits(self.random, SEVEN, self.rolls)
            self.counts[self.latest] += 1

    def draw(self) -> Child:
        evenings = self.counts.total()
        sevens = range(max([ceil(self.exact.mean + 4 * self.exact.sd), *self.counts]) + 1)
        series = [Series("Your evenings", [self.counts[k] / (evenings or 1) for k in sevens])]
        if self.theory:
            series.append(Series("Theory", [float(self.exact[k]) for k in sevens], "dot", colour=3))
        chart = bar_chart(
            f"Share of {counted(evenings, 'evening')}",
            sevens,
            series,
            high=1.5 * float(max(self.exact.values())),
            show=percent,
            x_title=f"Sevens in {self.rolls} rolls",
        )
        buttons = batch_buttons("play", {1: "Play 1 evening", 100: "100 evenings", 1000: "1,000 evenings"})
        return self.frame(row(buttons, self.theory_button()), chart, remark=self._remark())

    def _remark(self) -> str:
        evenings, usual = self.counts.total(), self.usual
        sentences = ["Where will the bars be tallest? How far will they spread?"]
        if evenings:
            sentences = [
                f"The last evening had {counted(self.latest, 'seven')}.",
                f"So far, {percent(self.counts[usual] / evenings)} have had exactly {usual}.",
            ]
        if evenings and (guessed := self.guess.answers.get("exactly")) is not None:
            sentences.append(f"You guessed {guessed}%.")
        if self.theory:
            sentences.append(f"In theory, {percent(self.exact[usual])} have exactly {usual}.")
        return " ".join(sentences)


class Bell(Lab):
    """The exact distribution of a sum, under the normal curve that has its mean and standard deviation."""

    purpose = "watch a sum become a bell"
    SOURCES = (("Score on a die", die()), ("Sevens", count_of(SEVEN)), ("Dragons", count_of(DRAGON)))
    SIZES = (1, 2, 3, 4, 6, 10, 20, 36, 60, 100, 200, 360)
    source = size = 0
    """Places in `SOURCES` and `SIZES`."""

    def do_source(self, action: Action) -> None:
        self.source = int(action.value)

    def do_set(self, action: Action) -> None:
        self.size = action.number("size", 0, len(self.SIZES) - 1)

    def draw(self) -> Child:
        (name, one), rolls = self.SOURCES[self.source], self.SIZES[self.size]
        total = one.sum_of(rolls)
        bell = NormalDist(float(rolls * one.mean), sqrt(rolls) * one.sd)
        reach = max(4 * bell.stdev, 1.5)
        chart = histogram(
            f"The sum of {counted(rolls, 'roll')}",
            total,
            ends=(bell.mean - reach, bell.mean + reach),
            bell=bell,
            x_title=f"{name}, added up",
            height=180,
        )
        single = histogram("Each single roll", one, x_title=name, height=90)
        dial = slider("Rolls added up", "size", self.size, 0, len(self.SIZES) - 1, shown=rolls)
        sources = toggles("source", {at: source[0] for at, source in enumerate(self.SOURCES)}, self.source)
        remark = (
            f"The mean is {decimal(bell.mean, 2)}, and the SD is {decimal(bell.stdev, 2)}. "
            f"The bars and the curve share {percent(overlap(total, bell), 0)} of their area."
        )
        return lab_box(
            row(sources),
            form("set", dial, live=True),
            tag("div.dt-columns", chart, single),
            spoken_note(remark),
        )


def overlap(total: Distribution[int], bell: NormalDist) -> float:
    """The area that lies both under the bell and in a bar of width 1, added up in narrow strips."""
    strips = [(strip + 0.5) / 20 - 0.5 for strip in range(20)]
    bars = [(value, float(chance)) for value, chance in total.items()]
    return sum(min(p, bell.pdf(x + strip)) for x, p in bars if p > 1e-9 for strip in strips) / len(strips)


def interval(count: int, rolls: int) -> tuple[float, float]:
    """The usual 95% confidence interval for a probability."""
    share = count / rolls
    margin = Z_95 * sqrt(share * (1 - share) / rolls)
    return share - margin, share + margin


class Intervals(RollingLab):
    """Each student estimates a probability from their own rolls. Whose interval holds the truth?"""

    purpose = "see which confidence intervals hold the truth"
    EVENTS = (("A seven", SEVEN, 0.5), ("The Dragon", DRAGON, 0.2))
    """Each with its chance, and the top of its chart."""
    SIZES = (25, 100, 400, 1600)
    event, rolls = 0, 100

    def clear(self) -> None:
        self.found: dict[tuple[int, int], list[tuple[float, float]]] = {}
        """The intervals for each event and number of rolls."""

    def do_event(self, action: Action) -> None:
        self.event = int(action.value)

    def do_rolls(self, action: Action) -> None:
        self.rolls = int(action.value)

    def do_sample(self, action: Action) -> None:
        chance = self.EVENTS[self.event][1]
        self.found.setdefault((self.event, self.rolls), []).extend(
            interval(hits(self.random, chance, self.rolls), self.rolls) for _ in range(int(action.value))
        )

    def draw(self) -> Child:
        name, truth, top = self.EVENTS[self.event]
        found = self.found.get((self.event, self.rolls), [])
        chart = interval_chart(
            f"{name}: 95% intervals from {self.rolls:,} rolls each",
            found,
            float(truth),
            ends=(0, top),
            show=percent,
            x_title="The last 40 students. × marks a miss",
            height=180,
        )
        events = toggles("event", {at: event[0] for at, event in enumerate(self.EVENTS)}, self.event)
        remark = f"The dashed line is the true probability, {percent(truth)}. The students do not know it."
        if found:
            held = sum(low <= truth <= high for low, high in found)
            width = sum(high - low for low, high in found) / len(found)
            remark = (
                f"{held:,} of {counted(len(found), 'interval')} held the true {percent(truth)}. That is "
                f"{percent(held / len(found), 0)}. "
                f"Their mean width was {decimal(100 * width, 1)} percentage points."
            )
        return self.frame(
            row(
                toggles("rolls", {size: f"{size:,} rolls" for size in self.SIZES}, self.rolls),
                tag("div.dt-row.dt-last", events),
            ),
            row(batch_buttons("sample", {1: "Roll for 1 student", 40: "For 40 students"})),
            chart,
            remark=remark,
        )
