"""Dicts of exact chances, which a notebook shows as a chart and a table."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from .display import renderer

K = TypeVar("K")


class Chances(dict[K, Fraction]):
    """The chance of each of several events. They may overlap, so they need not add up to 1."""

    def __init__(
        self,
        chances: Mapping[K, Fraction] | Iterable[tuple[K, Fraction]] = (),
        title: str = "The chance of each outcome",
        outcome: str = "Outcome",
    ) -> None:
        super().__init__(chances)
        self._title, self._outcome = title, outcome

    @property
    def mean(self) -> Any:
        """The exact expected number of the events that happen, which is the sum of their chances."""
        return sum(self.values(), Fraction())

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw a bar for each chance with matplotlib, and return the axes.

        Args:
            ax: The axes to draw on. By default, the current ones.
            **style: For `Axes.bar`, such as `label` or `alpha`.
        """
        return renderer().plot_chances(self, self._title, self._outcome, ax, style)

    def _repr_html_(self) -> str:
        return self._html()

    def _html(self, mean: object = None) -> str:
        return str(renderer().chances_html(self, self._title, self._outcome, mean))
