"""Lesson 9's labs: evenings of three fair bets, and many small bets against one large one."""

from collections.abc import Mapping
from itertools import accumulate
from math import sqrt
from statistics import fmean, pstdev

from dragonlib import Distribution, die
from dragonlib.engine import counted
from dragonlib.engine.checks import whole
from dragonwidgets.teaching import (
    Action,
    GuessLab,
    Lab,
    Prediction,
    batch_buttons,
    decimal,
    form,
    histogram,
    lab_box,
    path_chart,
    percent,
    row,
    slider,
    spoken_note,
    table,
    tag,
)
from dragonwidgets.ui.markup import Child

TOTAL = die() + die()
MOST_PATHS, MOST_ROLLS = 40, 100
Gains = Mapping[int, int]
"""What a bet gains on each total."""


class Evenings(GuessLab):
    """Evenings of `rolls` rolls, with all the `bets` on the same dice. A bad one ends `loss` or more down."""

    purpose = "play evenings of each bet here, or roll two real dice"

    def __init__(
        self, guess: Prediction, bets: Mapping[str, Gains], rolls: int, loss: int, seed: int | None = None
    ) -> None:
        self.bets = bets
        self.rolls = whole("The number of rolls", rolls, 1, MOST_ROLLS)
        self.loss = whole("The loss", loss, 1, rolls)
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.nets: dict[str, list[int]] = {name: [] for name in self.bets}
        self.latest: list[list[int]] = []
        """The totals of each of the last few evenings."""

    def do_play(self, action: Action) -> None:
        weights = [float(chance) for chance in TOTAL.values()]
        evenings = [self.random.choices(list(TOTAL), weights, k=self.rolls) for _ in range(int(action.value))]
        for name, gains in self.bets.items():
            self.nets[name] += [sum(gains[total] for total in totals) for totals in evenings]
        self.latest = (self.latest + evenings)[-MOST_PATHS:]

    def draw(self) -> Child:
        buttons = batch_buttons("play", {1: "Play 1 evening", 100: "100 evenings", 1000: "1,000 evenings"})
        head = ["Bet", "Mean net", f"{self.loss} or more down", *["Standard deviation"] * self.theory]
        return self.frame(
            row(buttons, self.theory_button()),
            tag("div.dt-columns", map(self._paths, self.bets), style="--least:5.5em;gap:0"),
            table("The evenings so far", head, map(self._figures, self.bets)),
            remark=self._remark(),
        )

    def _paths(self, name: str) -> Child:
        paths = [[0, *accumulate(self.bets[name][total] for total in totals)] for totals in self.latest]
        ends = (-1.4 * self.rolls, 2.8 * self.rolls)
        return path_chart(name, paths, steps=self.rolls, ends=ends, level=-self.loss, height=130)

    def _figures(self, name: str) -> list[str]:
        nets, seen = self.nets[name], ["–"] * 3
        if nets:
            bad = sum(net <= -self.loss for net in nets) / len(nets)
            seen = [decimal(fmean(nets), 1, signed=True), percent(bad), decimal(pstdev(nets), 1)]
        if not self.theory:
            return [name, *seen[:2]]
        net = TOTAL.map(self.bets[name].__getitem__).sum_of(self.rolls)
        exact = decimal(net.mean, 0), percent(net.probability(lambda n: n <= -self.loss)), decimal(net.sd, 1)
        return [name, *(f"{ours} ({theory})" for ours, theory in zip(seen, exact, strict=True))]

    def _remark(self) -> str:
        name, nets = list(self.nets.items())[-1]
        played, bad = counted(len(nets), "evening"), sum(net <= -self.loss for net in nets)
        sentences = [f"Each line is one evening's net, roll by roll. The dashed line is {self.loss} down."]
        if nets:
            sentences.append(f"On {name}, {bad:,} of {played} ended {self.loss} or more down.")
        if nets and (guessed := self.guess.answers.get("down")) is not None:
            sentences.append(f"You guessed {guessed} in 100.")
        if self.theory:
            sentences.append("The exact values are in brackets.")
        return " ".join(sentences)


class Stakes(Lab):
    """An even bet of some counters: one on each of many rolls, against all of them on one roll."""

    purpose = "compare many small bets with one large bet"
    counters = 4

    def nets(self) -> tuple[Distribution[int], Distribution[int]]:
        gain = die([-1, 1])
        return gain.sum_of(self.counters), self.counters * gain

    def do_set(self, action: Action) -> None:
        self.counters = action.number("counters", 1, MOST_ROLLS)

    def draw(self) -> Child:
        count = self.counters
        titles = f"1 counter on each of {counted(count, 'roll')}", f"{counted(count, 'counter')} on one roll"
        charts = (
            histogram(
                title,
                net,
                ends=(-MOST_ROLLS - 5, MOST_ROLLS + 5),
                width=2,
                band=(-net.sd, net.sd),
                x_title=f"Net: variance {decimal(net.variance, 0)}, SD {decimal(net.sd, 1)}",
                height=150,
            )
            for title, net in zip(titles, self.nets(), strict=True)
        )
        remark = (
            f"The shading reaches one SD each side of the mean. Separate rolls give √{count} = "
            f"{decimal(sqrt(count), 1)}, and one roll gives {count}."
        )
        dial = slider("Counters bet on Evens", "counters", count, 1, MOST_ROLLS)
        return lab_box(form("set", dial, live=True), tag("div.dt-columns", charts), spoken_note(remark))
