"""One line of the benchmark report."""

from dataclasses import dataclass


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
        verdict = ("ok" if self.holds else "MISS") if target else ""
        return f"{verdict:5}{self.what}: {self.figure:.4g}" + "".join(
            f" [{x}]" for x in (target, self.detail) if x
        )
