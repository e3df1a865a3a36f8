"""Lesson 4's last lab: plans for when to get up and leave, tried on the same evenings."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from dragonlib.engine.formats import percent
from dragonlib.thief.simulation import Visits, visits
from dragonlib.thief.simulation.cup import Flags
from dragonwidgets.teaching.lab import RollingLab, batch_buttons, row, until_run
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .labs import STYLES, Results, signed

BATCHES = {1: "Play 1 evening"} | {size: f"{size:,} evenings" for size in (100, 20_000)}
WIDEST_MEAN = 1.5


class LeavingPlan(NamedTuple):
    name: str
    detail: str
    leaves: Callable[[Visits], Flags]


def _gauge(label: str, text: str, value: float, low: float, high: float, colour: int) -> Html:
    """A number beside its bar, on a scale that stays fixed."""
    zero, end = ((min(max(at, low), high) - low) / (high - low) for at in (0, value))
    bar = tag("rect", x=f"{min(zero, end):.1%}", width=f"{abs(end - zero):.1%}", height="100%")
    axis = tag("line", x1=f"{zero:.0%}", x2=f"{zero:.0%}", y2="100%")
    drawing = tag("svg", bar, axis, aria_hidden=True)
    return tag(
        "span.dt-gauge", tag("span.dt-hidden", f" {label} "), tag("b", text), drawing, cls=f"dt-c{colour}"
    )


class Plans(RollingLab):
    """Every plan on the same evenings: how often it ends ahead, and its mean."""

    styles = STYLES

    def __init__(self, vote: Prediction, plans: Sequence[LeavingPlan], seed: int | None = None) -> None:
        self.plans = plans
        super().__init__(seed)
        self.vote = self.watch(vote)

    def clear(self) -> None:
        self.results = Results(len(self.plans))

    def do_play(self, action: Action) -> None:
        seen = visits(int(action.value), self.random.getrandbits(64))
        self.results.add(np.array([seen.leave_when(plan.leaves(seen)) for plan in self.plans]).T)

    def draw(self) -> Child:
        columns = ("Plan", "Evenings ended ahead", "Mean net counters")
        head = tag("li", (tag("span", name) for name in columns), aria_hidden=True)
        return self.frame(
            row(batch_buttons("play", BATCHES), tag("b.dt-last", f"Played: {self.results.games:,}")),
            tag("ul.dt-plans", head, map(self._row, range(len(self.plans)))),
            remark=self._remark(),
        )

    def _row(self, at: int) -> Html:
        games, plan = self.results.games, self.plans[at]
        ahead, mean = int(self.results.ahead[at]) / (games or 1), self.results.means[at]
        return tag(
            "li",
            tag("span", tag("b", plan.name), " ", tag("small", plan.detail)),
            _gauge("Ended ahead", percent(ahead, 0) if games else "–", ahead, 0, 1, 1),
            _gauge("Mean", signed(mean) if games else "–", mean, -WIDEST_MEAN, WIDEST_MEAN, 0),
        )

    def _remark(self) -> str:
        if not self.results.games:
            return "Every plan is tried on the same dice, so none is luckier than another."
        best, second, *_ = self.results.ranking
        if not self.results.surely_beats(best, second):
            return "So far, luck could explain which plan has the best mean. Play more."
        oftenest = int(self.results.ahead.argmax())
        return (
            f"“{self.plans[best].name}” has the best mean, {signed(self.results.means[best])}. "
            f"“{self.plans[oftenest].name}” ends ahead most often, and its mean is "
            f"{signed(self.results.means[oftenest])}.{self.vote.reminder}"
        )

    def still(self) -> Child:
        plans = tag("ul", (tag("li", tag("b", plan.name, ". "), plan.detail, ".") for plan in self.plans))
        return plans, until_run("try each plan on thousands of evenings here")
