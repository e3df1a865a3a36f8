"""The Dragon Portal: exact odds against many simulated fights, and the kept balance study."""

from math import sqrt
from time import process_time

from dragonlib import portal
from dragonlib.portal import study
from tests.benchmarks.row import Row

NO_CLIMB = 'track = [{ name = "Door", draws = 0 }]'
FIGHTS = 20_000


def measure():
    heroes = ["4/1/4/0"] * 2
    exact = float(portal.king_odds("Cadorus", heroes, rage=False))
    start = process_time()
    won = portal.simulate("Cadorus", heroes, FIGHTS, cards=NO_CLIMB, rage=False).won
    detail = (
        f"exact {exact:.4f}, simulated {won:.4f}, {FIGHTS / (process_time() - start):,.0f} fights a second"
    )
    errors = abs(won.value - exact) / sqrt(exact * (1 - exact) / FIGHTS)
    yield Row("Standard errors between a simulated King and the exact one", errors, detail, at_most=3)

    cases = [("fresh", variant, king) for variant in study.VARIANTS for king in study.KINGS[:2]]
    stale = sum(study.measure_one(*case) != study.kept()[study.key(*case)] for case in cases)
    yield Row(
        "Cells of the kept balance study that have gone stale", stale, f"of {len(cases)} tried", at_most=0
    )
