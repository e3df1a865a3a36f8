"""What the dice alone decide: throws, totals and waits."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, log, log1p, sqrt
from typing import Any

from dragonlib.engine import SetupError, listed, quoted
from dragonlib.engine.chances import Chances
from dragonlib.engine.checks import whole
from dragonlib.engine.distributions import Distribution

from ..house import ACTIONS, DRAGON, TOTALS, HouseRules
from .terms import PRINTED, agreed

LONGEST_WAIT = 100_000
_MOST_BARS = 200


def sample_space(house: HouseRules = PRINTED) -> Distribution[tuple[int, int]]:
    """The chance of each of the 36 throws, as (first die, second die) (T10).

    Args:
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If `house` is not a `thief.HouseRules`.

    Example:
        >>> thief.sample_space()[3, 4]
        Fraction(1, 36)
    """
    weights = agreed(house).weights
    faces = {face: Fraction(weight, sum(weights)) for face, weight in enumerate(weights, 1)}
    throws = {(first, second): faces[first] * faces[second] for first in faces for second in faces}
    return Distribution(throws, "The chance of each throw of two dice", "First die, second die")


def total_chances(house: HouseRules = PRINTED) -> Distribution[int]:
    """The chance of each total from 2 to 12.

    Args:
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If `house` is not a `thief.HouseRules`.

    Example:
        >>> thief.total_chances()[7]
        Fraction(1, 6)
    """
    house = agreed(house)
    throws = sum(house.weights) ** 2
    chances = {total: Fraction(ways, throws) for total, ways in house.ways().items()}
    return Distribution(chances, "The chance of each total of two dice", "Total")


def action_chances(house: HouseRules = PRINTED) -> Distribution[str]:
    """The chance that a roll is the Thief, a square, a rest, the Hoard or the Dragon."""
    chances = dict.fromkeys(ACTIONS, Fraction(0))
    for total, chance in total_chances(house).items():
        chances[house.action(total)] += chance
    return Distribution(chances, "The chance of each thing that a roll can do", "Action")


@dataclass(frozen=True)
class Wait:
    """The number of rolls up to and including the first success, when each has the same `chance`."""

    chance: Fraction

    @property
    def mean(self) -> Fraction:
        return 1 / self.chance

    @property
    def variance(self) -> Fraction:
        return (1 - self.chance) / self.chance**2

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    @property
    def median(self) -> int:
        """The fewest rolls that give at least an even chance."""
        if self.chance >= Fraction(1, 2):
            return 1
        # No higher power of a fraction is exactly a half, so logarithms are not asked to split a tie.
        return ceil(log(0.5) / log1p(-self.chance))

    def none_in(self, rolls: int) -> Fraction:
        """The chance of still waiting after `rolls` rolls."""
        return (1 - self.chance) ** whole("rolls", rolls, 0, LONGEST_WAIT)

    def within(self, rolls: int) -> Fraction:
        """The chance of at least one success in `rolls` rolls."""
        return 1 - self.none_in(rolls)

    def exactly(self, roll: int) -> Fraction:
        """The chance that the first success is on this roll, counting from 1."""
        return self.none_in(whole("roll", roll, 1, LONGEST_WAIT) - 1) * self.chance

    def up_to(self, rolls: int) -> Distribution[int]:
        """As a distribution, which needs an end: the last value stands for that many rolls or more."""
        last = whole("rolls", rolls, 1, 1000)
        chances = {roll: self.exactly(roll) for roll in range(1, last)} | {last: self.none_in(last - 1)}
        return Distribution(chances, f"The wait, stopped at {last}", "Roll")

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw the chance of each of the shorter waits, as a distribution's `plot` does."""
        return self._first_rolls().plot(ax, **style)

    def _first_rolls(self) -> Chances[int]:
        """A wait has no longest value. Five medians hold about 97% of it."""
        rolls = range(1, min(5 * self.median, _MOST_BARS) + 1)
        chances = {roll: self.exactly(roll) for roll in rolls}
        return Chances(chances, f"The chance that the wait ends on each roll, up to {rolls[-1]}", "Roll")

    def _repr_html_(self) -> str:
        return self._first_rolls()._html(self.mean)


def wait_for(what: str | int = DRAGON, house: HouseRules = PRINTED) -> Wait:
    """The wait for an action or a total, with `.mean`, `.median`, `.within`, `.none_in` and `.exactly`.

    Args:
        what: "dragon", "thief", "hoard", "square" or "rest", or a total from 2 to 12.
        house: The house rules. By default, the printed game.

    Raises:
        DragonError: If `what` is unknown, or can never come with these dice.

    Example:
        >>> wait = thief.wait_for("dragon")
        >>> wait.mean, wait.median, wait.within(2)
        (Fraction(36, 1), 25, Fraction(71, 1296))
    """
    if isinstance(what, str):
        if what not in ACTIONS:
            known = listed(map(repr, ACTIONS), "or")
            raise SetupError(f"There is no {quoted(what)} to wait for. Give a total, or one of {known}.")
        chance = action_chances(house)[what]
    else:
        chance = total_chances(house)[whole("the total", what, TOTALS[0], TOTALS[-1])]
    if not chance:
        raise SetupError(
            f"With these dice on this board {what!r} can never come, so the wait would never end. "
            "Change the dice or the board."
        )
    return Wait(chance)
