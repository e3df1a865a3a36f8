"""The tavern game's simulation against a plain loop."""

import random

from dragonlib import thief
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race

PLAYERS = 4


def plain_loop(games, laps):
    """The game as anyone would first write it. Returns the number of rolls."""
    rolls = 0
    for _ in range(games):
        net, squares, hoard, roll = [-1] * PLAYERS, set(), PLAYERS, 0
        while laps is None or roll < laps * PLAYERS:
            seat, total = roll % PLAYERS, random.randint(1, 6) + random.randint(1, 6)
            roll += 1
            if total == 7:
                net[seat] -= 1
                hoard += 1
            elif total in (2, 12):
                net[seat] += len(squares)
                squares.clear()
                if total == 12:
                    net[seat] += hoard
                    hoard = 0
                    if laps is None:
                        break
            elif total in squares:
                squares.remove(total)
                net[seat] += 1
            elif total != 4:
                squares.add(total)
                net[seat] -= 1
        rolls += roll
    return rolls


def simulation(what, laps, target):
    (plain_time, plain_rolls), (our_time, games) = race(
        lambda: plain_loop(10_000, laps), lambda: thief.simulate(PLAYERS, 10**6, laps)
    )
    plain, ours = plain_rolls / plain_time, games.rolls.sum() / our_time
    detail = f"{ours / 1e6:.0f} against {plain / 1e6:.2f} million rolls a second"
    return Row(f"A million games {what}, times a plain loop", ours / plain, detail, at_least=target)


def measure():
    yield simulation("of 10 laps", 10, 120)
    yield simulation("to the first Dragon", None, 75)
