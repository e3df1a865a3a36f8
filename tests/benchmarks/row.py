"""One line of the benchmark report, which is a Markdown table."""

from dataclasses import dataclass

HEADING = "| what | figure | target | measured |\n|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """`figure` is usually a ratio; `detail` gives the measurements on both sides of it."""

    what: str
    figure: float
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def holds(self):
        too_low = self.at_least is not None and self.figure < self.at_least
        too_high = self.at_most is not None and self.figure > self.at_most
        return not (too_low or too_high)

    def __str__(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        figure = f"{self.figure:,.0f}" if self.figure >= 100 else f"{self.figure:.3g}"
        cells = (self.what, figure if self.holds else f"**{figure}, missed**", target, self.detail)
        return f"| {' | '.join(cells)} |"
