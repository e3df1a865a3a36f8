"""Three beliefs about two dice, of which a class's rolls can rule out two."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from dragonlib.engine.formats import fraction

from .tally import FACES, TOTALS, WAYS


class Model(NamedTuple):
    """A belief about which outcomes are equally likely, as the number of them that give each total."""

    name: str
    claim: str
    ways: Counter[int]

    @property
    def outcomes(self) -> int:
        return self.ways.total()

    @property
    def title(self) -> str:
        return f"{self.outcomes} equal {self.name.lower()}"

    def chance(self, *totals: int) -> Fraction:
        return Fraction(sum(self.ways[total] for total in totals), self.outcomes)

    def written(self, *totals: int) -> str:
        return fraction(self.chance(*totals), self.outcomes)


EQUAL_TOTALS = Model("Totals", "Every total is as likely as any other.", Counter(TOTALS))
EQUAL_PAIRS = Model(
    "Pairs",
    "Every pair of numbers is as likely as any other. A 5 with a 6 counts once.",
    Counter(map(sum, combinations_with_replacement(FACES, 2))),
)
THROWS = Model(
    "Throws",
    "Every throw of a red die and a white die is as likely as any other. A 5 with a 6 counts twice.",
    WAYS,
)
MODELS = (EQUAL_TOTALS, EQUAL_PAIRS, THROWS)
