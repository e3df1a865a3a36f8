"""Three beliefs about two dice, of which a class's rolls can rule out two."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from dragonlib.engine.formats import fraction
from dragonlib.engine.language import N_, gettext

from .tally import FACES, TOTALS, WAYS


class Model(NamedTuple):
    """A belief about which outcomes are equally likely, as the number of them that give each total."""

    name: str
    claim: str
    ways: Counter[int]
    heading: str = ""

    @property
    def outcomes(self) -> int:
        return self.ways.total()

    @property
    def title(self) -> str:
        return gettext(self.heading or self.name)

    def chance(self, *totals: int) -> Fraction:
        return Fraction(sum(self.ways[total] for total in totals), self.outcomes)

    def written(self, *totals: int) -> str:
        return fraction(self.chance(*totals), self.outcomes)


EQUAL_TOTALS = Model(
    N_("Totals"), N_("Every total is as likely as any other."), Counter(TOTALS), N_("11 equal totals")
)
EQUAL_PAIRS = Model(
    N_("Pairs"),
    N_("Every pair of numbers is as likely as any other. A 5 with a 6 counts once."),
    Counter(map(sum, combinations_with_replacement(FACES, 2))),
    N_("21 equal pairs"),
)
THROWS = Model(
    N_("Throws"),
    N_("Every throw of a red die and a white die is as likely as any other. A 5 with a 6 counts twice."),
    WAYS,
    N_("36 equal throws"),
)
MODELS = (EQUAL_TOTALS, EQUAL_PAIRS, THROWS)
