"""Figures that come from trials, and so carry a margin."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isfinite, sqrt
from statistics import fmean, stdev
from typing import Self, TypeAlias

from .display import Summarised, Summary
from .formats import percent

Progress: TypeAlias = Callable[[int, int], None]
"""Told how much of a long job is done, and out of how much."""

_Z = 1.959964
ESTIMATE_HEAD = ("Estimate", "95% interval")


@dataclass(frozen=True)
class Estimate(Summarised):
    """A measured value and its 95% confidence interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of_share(cls, hits: int, trials: int) -> Self:
        """Wilson's interval, which stays honest near 0 and 1."""
        share, pull = hits / trials, _Z**2 / trials
        middle = (share + pull / 2) / (1 + pull)
        margin = _Z * sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
        return cls(share, max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin)))

    @classmethod
    def of_mean(cls, sample: Sequence[float]) -> Self:
        return cls.around(fmean(sample), stdev(sample) if len(sample) > 1 else 0, len(sample))

    @classmethod
    def around(cls, mean: float, deviation: float, trials: int) -> Self:
        """From a sample's mean and standard deviation."""
        margin = _Z * deviation / sqrt(trials) if trials > 1 else float("inf")
        return cls(mean, mean - margin, mean + margin)

    def __format__(self, spec: str) -> str:
        return "{} ({} to {})".format(*(_written(each, spec) for each in (self.value, self.low, self.high)))

    def _cells(self, spec: str = "") -> tuple[str, str]:
        """What stands under `ESTIMATE_HEAD` in a table."""
        value, low, high = (_written(n, spec).replace("-", "−") for n in (self.value, self.low, self.high))
        return value, f"{low} to {high}"

    def _summary(self) -> Summary:
        return Summary("Measured in trials", ESTIMATE_HEAD, [self._cells()])


def _written(number: float, spec: str) -> str:
    """As `format` writes it, but a percentage is rounded as all of ours are, and not half to even."""
    if (asked := re.fullmatch(r"(.?[<^>])?([1-9]\d*)?\.(\d+)%", spec)) and isfinite(number):
        align, width, places = asked.groups("")
        return format(percent(number, int(places)), (align or ">") + width)
    return format(number, spec or ".3g")
