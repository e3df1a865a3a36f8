"""Exact odds of one attack, as fractions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from dragonlib.engine import SetupError, quoted
from dragonlib.engine.cards import hint
from dragonlib.engine.chances import Chances
from dragonlib.engine.checks import whole

from .dice import DOUBLES, FACES, OUTCOMES, WIN, judge, rerolled
from .heroes import Hero
from .house import HouseRules

DECISIVE = 13
"""Beyond this lead, either way, a wider gap changes nothing."""


class Odds(NamedTuple):
    win: Fraction
    stand_off: Fraction
    loss: Fraction

    @property
    def mean(self) -> Fraction:
        """The exact expected result, if a win counts 1, a stand-off 0 and a loss −1."""
        return self.win - self.loss

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw the three chances, as a distribution's `plot` does."""
        return self._chances().plot(ax, **style)

    def _chances(self) -> Chances[str]:
        return Chances(zip(("Win", "Stand-off", "Loss"), self, strict=True), "How one attack ends")

    def _repr_html_(self) -> str:
        return self._chances()._html()


class Throw(NamedTuple):
    """All the falls of the dice that stand alike, and would gain alike from fate."""

    ways: int
    outcome: int
    rerolls: tuple[tuple[int, ...], ...]
    """For each hero's die, the faces of six that would win, stand off and lose in its place."""


def throws(lead: int, two_dice: Sequence[bool], doubles: str) -> tuple[Throw, ...]:
    """Every way that an attack's dice can fall. `two_dice` says who keeps the better of two."""
    return _throws(max(-DECISIVE, min(lead, DECISIVE)), tuple(two_dice), doubles)


@lru_cache(maxsize=1024)
def _throws(lead: int, two_dice: tuple[bool, ...], doubles: str) -> tuple[Throw, ...]:
    alike: Counter[tuple[int, tuple[tuple[int, ...], ...]]] = Counter()
    for *dice, foe_die in product(FACES, repeat=len(two_dice) + 1):
        outcome = judge(lead, dice, foe_die, doubles)
        rerolls = (
            ()
            if outcome == WIN
            else tuple(rerolled(lead, dice, foe_die, doubles, n) for n in range(len(dice)))
        )
        # Of 36 throws of two dice, 2f - 1 have f as the better one.
        alike[outcome, rerolls] += prod(2 * face - 1 for face, two in zip(dice, two_dice, strict=True) if two)
    return tuple(Throw(ways, *key) for key, ways in alike.items())


@lru_cache(maxsize=4096)
def chances(lead: int, two_dice: tuple[bool, ...], doubles: str, fate: tuple[bool, ...] = ()) -> Odds:
    """The odds of an attack. Heroes marked in `fate` reroll whenever that gives the best chance to win."""
    sixths = [0, 0, 0]
    for ways, outcome, rerolls in throws(lead, two_dice, doubles):
        kept = tuple(6 * (outcome == each) for each in OUTCOMES)
        best = max([kept, *(faces for faces, has in zip(rerolls, fate, strict=False) if has)])
        for each in OUTCOMES:
            sixths[each] += ways * best[each]
    return Odds(*(Fraction(count, sum(sixths)) for count in sixths))


def second_dice(party: Sequence[Hero], kind: str, house: HouseRules) -> tuple[bool, ...]:
    """P9: who keeps the better of two dice. If one partner may, both do."""
    own = tuple(hero.rolls_two(kind) for hero in party)
    return own if house.first_edition else (any(own),) * len(party)


def party_odds(party: Sequence[Hero], kind: str, lead: int, house: HouseRules, *, fate: bool = False) -> Odds:
    payers = tuple(hero.fate > 0 for hero in party) if fate else ()
    return chances(lead, second_dice(party, kind, house), house.doubles, payers)


def duel_odds(lead: int, two_dice: bool, rival_two_dice: bool) -> Odds:
    """P19: one round of a duel, for the attacker, with no fate."""
    ways = [0, 0, 0]
    for die, rival_die in product(FACES, repeat=2):
        weight = (2 * die - 1 if two_dice else 1) * (2 * rival_die - 1 if rival_two_dice else 1)
        ways[judge(lead, (die,), rival_die, "plain")] += weight
    return Odds(*(Fraction(count, sum(ways)) for count in ways))


def attack_odds(hero: int = 8, foe: int = 12, pair: bool = True, doubles: str = "critical") -> Odds:
    """The exact chances of a (win, stand-off, loss) in one attack, with no fate.

    Args:
        hero: The heroes' total before the dice, 0 to 1,000.
        foe: The foe's total before the die.
        pair: Two partners, who roll a die each. A lone hero has no doubles.
        doubles: What a pair's doubles do: "critical", "split" or "plain".

    Raises:
        DragonError: If a total is out of range, or `doubles` is unknown.

    Example:
        >>> portal.attack_odds(hero=8, foe=12).win
        Fraction(17, 36)
    """
    lead = whole("hero", hero, 0, 1000) - whole("foe", foe, 0, 1000)
    if not isinstance(doubles, str) or doubles not in DOUBLES:
        raise SetupError(f"There is no doubles rule {quoted(doubles)}. {hint(doubles, DOUBLES)}")
    if not hasattr(pair, "__bool__") or pair not in (True, False):
        raise SetupError(f"pair must be True or False, not {quoted(pair)}.")
    return chances(lead, (False,) * (2 if pair else 1), doubles)
