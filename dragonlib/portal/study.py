"""The balance study: which parties go, under which rules, how they fare, and which rules we advise.

Simulating it takes minutes, so its results are kept in study.json. After any change to the rules, the bots or
the stand-in cards, measure again with `python -m dragonlib.portal.study`.
"""

import json
from dataclasses import astuple
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from dragonlib.engine import Estimate

from .cards import OBJECT, SPELL, Card, Role
from .heroes import Hero
from .house import HouseRules
from .siege import Position, Siege, find_king
from .simulation import ring_pace, simulate

RESULTS = Path(__file__).with_name("study.json")
QUESTS, SEED = 1000, 1
RING_GAMES, RING_ROUNDS = 200, 20
KINGS = tuple(king.name for king in HouseRules().box.kings)
MEASURES = ("won", "died", "turns", "cones")
PARTIES = {
    "fresh": ("Warrior", "Wizard"),
    "seasoned": ("Warrior 6/2/5/1 + Sword + Shield", "Wizard 2/7/4/3 + Surge"),
    "veteran": ("Warrior 9/3/5/1 + War Axe + Armour", "Wizard 3/10/4/3 + Rowan Wand + Surge"),
}
POWERS = (3, 4, 5, 6, 8, 10, 12, 14, 16)
LIVES, CARDS = 4, 1
TOO_EASY, TOO_HARD = Fraction(1, 3), Fraction(2, 3)
"""Our yardstick: fresh heroes should win less often than the one, and seasoned heroes more than the other."""


class Variant(NamedTuple):
    label: str
    heroes: int
    totals: str
    doubles: str


ALONE = Variant("Warrior alone", 1, "add", "plain")
PAIRS = {
    (totals, doubles): Variant(f"{words}, {doubles}", 2, totals, doubles)
    for totals, words in (("add", "Added"), ("better", "Better"))
    for doubles in ("plain", "split", "critical")
}
AS_WRITTEN = PAIRS["add", "critical"]
VARIANTS = (ALONE, *PAIRS.values())

Figures = dict[str, list[float]]


def key(party: str, variant: Variant, king: str) -> str:
    return f"{party} / {variant.label} / {king}"


def _kept(estimate: Estimate) -> list[float]:
    return [round(number, 4) for number in astuple(estimate)]


def measure_one(party: str, variant: Variant, king: str) -> Figures:
    heroes = PARTIES[party][: variant.heroes]
    quests = simulate(king, heroes, QUESTS, SEED, totals=variant.totals, doubles=variant.doubles)
    return {measure: _kept(getattr(quests, measure)) for measure in MEASURES}


def measure_all() -> dict[str, Figures]:
    figures = {key(*case): measure_one(*case) for case in product(PARTIES, VARIANTS, KINGS)}
    return figures | {"ring": {"cones": _kept(ring_pace(RING_GAMES, RING_ROUNDS, SEED))}}


@cache
def kept() -> dict[str, Figures]:
    figures: dict[str, Figures] = json.loads(RESULTS.read_text(encoding="utf-8"))
    return figures


def result(measure: str, party: str, variant: Variant, king: str | None = None) -> Estimate:
    """One figure. With no `king`, its mean over the three, any of whom is as likely to wake."""
    if king is not None:
        return Estimate(*kept()[key(party, variant, king)][measure])
    each = [result(measure, party, variant, king) for king in KINGS]
    # The Kings share their seeds, so their errors may not cancel: the mean margin is a safe one.
    return Estimate(*map(fmean, zip(*map(astuple, each), strict=True)))


def pace(party: str, variant: Variant, king: str | None = None) -> float:
    """The cones that a hero gains for each turn spent on the quest."""
    return result("cones", party, variant, king).value / result("turns", party, variant, king).value


def ring() -> Estimate:
    """The same, for a hero who stays on the ring."""
    return Estimate(*kept()["ring"]["cones"])


@lru_cache(maxsize=4096)
def kill_chance(
    king: str, power: int, variant: Variant, lives: int = LIVES, cards: int = CARDS, rage: bool = True
) -> float:
    """For heroes with `power` in Strength and Craft, no fate, and `cards` idle Objects and as many Spells."""
    house = HouseRules(totals=variant.totals, doubles=variant.doubles, rage=rage)
    idle = [Card("Idle", "", kind) for kind in (OBJECT, SPELL)] * cards
    party = [Hero.fresh(Role("Hero", power, power, lives, 0)).given(*idle)] * variant.heroes
    foe = find_king(house, king)
    return Siege(foe, party, house, 1.0).chance(Position.of(foe.life, party))


def exact_gain(other: Variant) -> float:
    """How much likelier a kill is as written than under `other`, on average over the Kings and `POWERS`."""
    return fmean(kill_chance(k, p, AS_WRITTEN) - kill_chance(k, p, other) for k in KINGS for p in POWERS)


def fits(variant: Variant) -> bool:
    """Whether it meets the yardstick, with the whole of both intervals."""
    return (
        result("won", "fresh", variant).high < TOO_EASY and result("won", "seasoned", variant).low > TOO_HARD
    )


def recommended() -> Variant:
    """Of the rules that meet the yardstick, those nearest to the author's own."""
    return min(filter(fits, PAIRS.values()), key=lambda v: (v.totals != "add") + (v.doubles != "critical"))


if __name__ == "__main__":
    rows = (f"{json.dumps(case)}: {json.dumps(figures)}" for case, figures in measure_all().items())
    RESULTS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
