"""Undo and load replay a game, so ten times the steps should take ten times as long."""

import tempfile
from pathlib import Path
from random import Random

import dragonlib
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race

STALLING = ("decline", "draw", "skip", "pass")


def walked(game, choices, wishes, **house):
    """A match in which nobody does anything that would end it sooner than they must."""
    match, rng = dragonlib.start(game, seed=1, **house), Random(1)
    for _ in range(choices):
        ids = [option.id for option in match.prompt.options]
        match.choose(next((wish for wish in wishes if wish in ids), None) or rng.choice(ids))
    return match


def undo_and_redo(match):
    match.undo()
    match.choose(match.prompt.options[0])


def growth(game, usual, wishes, **house):
    short, long = (walked(game, choices, wishes, **house) for choices in (usual, 10 * usual))
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "short.json"), Path(folder, "long.json")
        short.save(small)
        long.save(large)
        jobs = {
            "load": (lambda: dragonlib.load(small), lambda: dragonlib.load(large)),
            "undo": (lambda: undo_and_redo(short), lambda: undo_and_redo(long)),
        }
        for name, pair in jobs.items():
            (before, _), (after, _) = race(*pair, rounds=9)
            detail = f"{after * 1e3:.1f} ms at {10 * usual:,} choices, {before * 1e3:.1f} ms at {usual:,}"
            yield Row(
                f"{game}: {name}'s time a choice, long over usual", after / before / 10, detail, at_most=1.25
            )


def measure():
    yield from growth("thief", 100, ("roll",), players=4)
    yield from growth("portal", 400, STALLING, players=6, rounds=500)
