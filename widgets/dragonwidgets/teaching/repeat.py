"""The lab for any trial: run it once or thousands of times, against its exact probabilities."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import cached_property
from math import floor, log10
from numbers import Real
from typing import Any

from dragonlib.engine import DragonError
from dragonlib.engine.distributions import Distribution, as_value
from dragonlib.engine.formats import Value, decimal, percent
from dragonlib.engine.language import N_, gettext, ngettext
from dragonlib.engine.trials import MOST_BRANCHES, Brancher, NotExact, Trial, check_trial
from dragonwidgets.ui.charts import Series, bar_chart, plain
from dragonwidgets.ui.controls import whole_number
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action

from .lab import RollingLab, batch_buttons, row

BATCHES = (1, 10, 100, 10_000)
MOST_RUNS, MOST_BARS = 200_000, 40
AT_ONCE = 2000
"""So many branches are followed before the lab first draws. Any more wait until the theory is asked for."""


def _are_numbers(outcomes: Collection[Any]) -> bool:
    return bool(outcomes) and all(isinstance(one, Real) and not isinstance(one, bool) for one in outcomes)


def _bars(outcomes: Collection[Any]) -> tuple[list[str], Callable[[Any], int]]:
    """A label for each bar, and the bar of an outcome. Too many numbers share bars of equal width."""
    whole = all(isinstance(one, int) for one in outcomes)
    if _are_numbers(outcomes) and (whole or len(outcomes) > MOST_BARS):
        low, high = min(outcomes), max(outcomes)
        size = Fraction(10) ** floor(log10((high - low or 1) / MOST_BARS))
        width = next(size * nice for nice in (1, 2, 5, 10) if size * nice * MOST_BARS >= high - low)
        width = max(width, Fraction(whole))
        starts = [width * place for place in range(int(low // width), int(high // width) + 1)]
        labels = [plain(float(start)) + "–" * (not whole or width > 1) for start in starts]
        return labels, lambda outcome: int(outcome // width) - int(low // width)
    places = {outcome: min(place, MOST_BARS) for place, outcome in enumerate(outcomes)}
    return [*map(str, outcomes)][:MOST_BARS] + ["…"] * (len(places) > MOST_BARS), places.__getitem__


class Repeat(RollingLab):
    """A lab that runs a trial, and charts the share of each outcome. Its theory comes from the same trial.

    Args:
        trial: A function that takes a `random.Random`, and returns an outcome.
        title: What one run is.
        across: What an outcome is, for the chart's axis.
        chances: The theory, for a trial that `exact` refuses.
        seed: Fresh by default.

    Example:
        >>> lab = Repeat(lambda random: random.choice("HT"), seed=1)
        >>> lab.act("run", "100")
        >>> lab.counts
        Counter({'T': 54, 'H': 46})
    """

    purpose = N_("run this trial, once or thousands of times")

    def __init__(
        self,
        trial: Trial,
        *,
        title: str = "",
        across: str = "",
        chances: Mapping[Any, Value] | None = None,
        seed: int | None = None,
    ) -> None:
        check_trial(trial)
        self.trial, self.title, self.across = trial, title, across
        if chances is not None:
            self.chances = Distribution(chances)
        super().__init__(seed)

    def _follow(self, most: int) -> Distribution[Any] | None:
        try:
            return Brancher(most).follow(self.trial)
        except NotExact:
            return None

    @cached_property
    def chances(self) -> Distribution[Any] | None:
        return self._follow(AT_ONCE)

    @cached_property
    def _theory(self) -> Distribution[Any] | None:
        return self.chances or self._follow(MOST_BRANCHES)

    def clear(self) -> None:
        self.counts: Counter[Any] = Counter()
        self.latest: Any = None

    def do_run(self, action: Action) -> None:
        runs = whole_number(action.value, 1, max(BATCHES), gettext("The number of runs"))
        if self.counts.total() + runs > MOST_RUNS:
            raise DragonError(
                gettext("This lab holds {most} runs. Press Start again for more.", most=decimal(MOST_RUNS, 0))
            )
        outcomes = [as_value(self.trial(self.random)) for _ in range(runs)]
        self.counts.update(outcomes)
        self.latest = outcomes[-1]

    def draw(self) -> Child:
        runs, theory = self.counts.total(), self._theory if self.theory else None
        labels = {size: ngettext("Run once", "Run {n} times", size) for size in BATCHES}
        return self.frame(
            self.title and tag("h3", self.title),
            row(batch_buttons("run", labels, data_repeat=True)),
            row(self._figures(runs, theory), self.theory_button()),
            self._chart(runs, theory),
            remark=self._remark(runs, theory),
        )

    def _figures(self, runs: int, theory: Distribution[Any] | None) -> Child:
        latest = plain(self.latest) if isinstance(self.latest, float) else str(self.latest)
        figures = {gettext("Runs"): decimal(runs, 0), gettext("The latest"): latest if runs else "–"}
        if _are_numbers(self.counts or self.chances or ()):
            total = sum(outcome * times for outcome, times in self.counts.items())
            figures[gettext("Mean")] = decimal(total / runs, 2) if runs else "–"
            figures |= {gettext("Mean in theory"): decimal(theory.mean, 2)} if theory else {}
        return [tag("span", name, ": ", tag("b", tag("bdi", value))) for name, value in figures.items()]

    def _chart(self, runs: int, theory: Distribution[Any] | None) -> Child:
        known: Mapping[Any, Fraction] = theory or self.chances or {}
        outcomes = dict.fromkeys([*known, *self.counts], 1)
        labels, place = _bars(Distribution(outcomes) if outcomes else ())

        def shares(weights: Mapping[Any, Any], out_of: int) -> list[float]:
            heights = [0.0] * len(labels)
            for outcome, weight in weights.items():
                heights[place(outcome)] += float(weight / out_of)
            return heights

        series = [Series(gettext("Share of the runs"), shares(self.counts, runs), colour=8)]
        series += [Series(gettext("Probability"), shares(theory, 1), "outline", colour=1)] if theory else []
        high = min(1, 1.6 * max(shares(known, 1))) if known else None if runs else 1
        title = gettext("The share of each outcome")
        return bar_chart(
            title,
            labels,
            series,
            high=high,
            show=percent,
            x_title=self.across or gettext("Outcome"),
            height=190,
        )

    def _remark(self, runs: int, theory: Distribution[Any] | None) -> str:
        if self.theory and not theory:
            return gettext(
                "The branches of this trial cannot all be followed, so there is no exact answer to show."
            )
        if not runs:
            return gettext("Nothing has been run yet.")
        if not theory:
            outcome, times = self.counts.most_common(1)[0]
            remark = gettext("No outcome has come more often than {outcome}: {times} out of {runs}.")
            return remark.format(outcome=outcome, times=decimal(times, 0), runs=decimal(runs, 0))
        gap = max(
            abs(Fraction(self.counts[one], runs) - theory.get(one, 0)) for one in {*theory, *self.counts}
        )
        return gettext(
            "The largest gap from the theory is {gap} percentage points.", gap=decimal(100 * gap, 1)
        )
