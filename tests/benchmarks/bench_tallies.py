"""Reading a class's rolls: ten times the rows should take ten times as long."""

from random import Random

from dragonlib import read_tally
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race
from tests.classroom.layouts import as_text, as_workbook


def rows(rolls):
    rng = Random(rolls)
    dice = ((rng.randint(1, 6), rng.randint(1, 6)) for _ in range(rolls))
    body = ([n, f"Table {n % 8}", red, white, red + white] for n, (red, white) in enumerate(dice, 1))
    return [["ID", "Group", "Red", "White", "Total"], *body]


def growth(kind, save, rolls):
    small, large = save(rows(rolls // 10)), save(rows(rolls))
    # Ten small reads last as long as one large, so neither side can slip through a quiet moment.
    (tenths, _), (long, tally) = race(
        lambda: [read_tally(content=small) for _ in range(10)], lambda: read_tally(content=large), rounds=3
    )
    assert tally.rolls == rolls
    what = f"{kind}: time a row at {rolls:,} rolls, over that at a tenth"
    return Row(what, long / tenths, f"{long:.1f} s against {tenths / 10:.2f} s", at_most=1.3)


def measure():
    yield growth("CSV", as_text, 1_000_000)
    yield growth("xlsx", lambda table: as_workbook(Rolls=table), 100_000)
