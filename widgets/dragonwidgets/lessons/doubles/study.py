"""The balance study behind the lesson: which parties go, under which rules, and how they fared.

Simulating it takes minutes, so its results are kept in study.json. After any change to the rules, the bots or
the stand-in cards, measure again with `python -m dragonwidgets.lessons.doubles.study`.
"""

import json
from dataclasses import astuple
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from dragonlib.engine import Estimate
from dragonlib.portal import HouseRules, simulate
from dragonlib.portal.simulation import ring_pace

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


if __name__ == "__main__":
    rows = (f"{json.dumps(case)}: {json.dumps(figures)}" for case, figures in measure_all().items())
    RESULTS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
