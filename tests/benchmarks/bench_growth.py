"""Loading a game, undoing a move and reading a tally: ten times the size should take ten times as long."""

import tempfile
from pathlib import Path
from random import Random

import dragonlib
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race, tenfold
from tests.classroom.layouts import as_text, as_workbook

STALLING = ("decline", "draw", "skip", "pass")


def walked(game, choices, wishes=(), seed=1, **house):
    """A match in which nobody does anything that would end it sooner than they must, and its length."""
    match, rng, made = dragonlib.start(game, seed=seed, **house), Random(1), 0
    while made < choices and match.prompt:
        ids = [option.id for option in match.prompt.options]
        match.choose(next((wish for wish in wishes if wish in ids), None) or rng.choice(ids))
        made += 1
    return match, made


def undo_and_redo(match):
    match.undo()
    match.choose(match.prompt.options[0])


def replay(game, tenth, wishes=(), **house):
    (short, _), (long, made) = (walked(game, choices, wishes, **house) for choices in (tenth, 10 * tenth))
    assert made == 10 * tenth
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "short.json"), Path(folder, "long.json")
        short.save(small)
        long.save(large)
        jobs = {
            "load": (lambda: dragonlib.load(small), lambda: dragonlib.load(large)),
            "undo": (lambda: undo_and_redo(short), lambda: undo_and_redo(long)),
        }
        for name, (tenth_of_it, all_of_it) in jobs.items():
            (before, _), (after, _) = race(tenfold(tenth_of_it), all_of_it, rounds=9)
            detail = f"{after * 1e3:.1f} ms at {made:,} choices, {before * 100:.1f} ms at {tenth:,}"
            yield Row(f"{game}: {name}", after / before, detail, at_most=1.25)


def longest(game, wishes=()):
    """For a game whose rules hurry it to an end: the longest of twenty at 8 seats, beside its first tenth."""
    length, seed = max((walked(game, 10**6, wishes, seed, players=8)[1], seed) for seed in range(20))
    return replay(game, length // 10, wishes, seed=seed, players=8)


def rows(rolls):
    rng = Random(rolls)
    dice = ((rng.randint(1, 6), rng.randint(1, 6)) for _ in range(rolls))
    body = ([n, f"Table {n % 8}", red, white, red + white] for n, (red, white) in enumerate(dice, 1))
    return [["ID", "Group", "Red", "White", "Total"], *body]


def reading(kind, save, rolls):
    small, large = save(rows(rolls // 10)), save(rows(rolls))
    (tenths, _), (long, tally) = race(
        tenfold(lambda: dragonlib.read_tally(content=small)),
        lambda: dragonlib.read_tally(content=large),
        rounds=2,
    )
    assert tally.rolls == rolls
    detail = f"{long:.1f} s at {rolls:,} rows, {tenths / 10:.2f} s at {rolls // 10:,}"
    return Row(f"`read_tally`: {kind}", long / tenths, detail, at_most=1.3)


def measure():
    yield from replay("thief", 100, ("roll",), players=4)
    yield from replay("portal", 400, STALLING, players=6, rounds=500)
    yield from longest("knights")
    yield from longest("inn", ("pass",))
    yield reading("CSV", as_text, 1_000_000)
    yield reading("xlsx", lambda table: as_workbook(Rolls=table), 100_000)
