"""The Dragon Portal: exact odds against many simulated fights, and the kept balance study."""

from contextlib import suppress
from math import sqrt
from time import process_time

from dragonlib import DragonError, portal
from dragonlib.portal import study
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race

NO_CLIMB = 'track = [{ name = "Door", draws = 0 }]'
FIGHTS = 20_000


def growth():
    def fight(life, fate):
        return lambda: portal.king_odds("Cadorus", [f"5/5/{life}/{fate} + Armour"] * 2)

    def too_large():
        with suppress(DragonError):
            fight(12, 9)()

    (small, _), (exact, _), (rounded, _), (refusal, _) = race(
        fight(3, 1), fight(4, 2), fight(6, 4), too_large, rounds=2
    )
    for what, seconds, most in (("4 lives and 2 fate", exact, 8), ("6 lives and 4 fate", rounded, 25)):
        detail = f"{seconds:.2f} s against {small:.2f} s"
        yield Row(f"king_odds at {what}, over 3 lives and 1 fate", seconds / small, detail, at_most=most)
    yield Row("Refusing 12 lives and 9 fate, over the same", refusal / small, f"{refusal:.4f} s", at_most=0.1)


def measure():
    yield from growth()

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
