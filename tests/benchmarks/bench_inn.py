"""How strong the bots of The Red Dragon Inn are, and how evenly matched its characters."""

from collections import Counter
from itertools import permutations

from dragonlib.engine import Estimate, Run, Setup
from dragonlib.inn import HouseRules
from dragonlib.inn.game import GAME
from tests.benchmarks.row import Row
from tools.veteran import rivals


def winners(bots, seed, **house):
    run = Run(Setup.checked(GAME, len(bots), house, seed))
    return run.play_out([GAME.bots[key] for key in bots]).winners


def strength(rival, games):
    """One shrewd bot against three of `rival`, in every seat and with every cast. A tie is no win."""
    casts = list(permutations(HouseRules().box.characters, 4))
    wins = 0
    for seed in range(games):
        seat = seed // len(casts) % 4
        bots = ["shrewd" if other == seat else rival for other in range(4)]
        wins += winners(bots, seed, characters=casts[seed % len(casts)]) == (seat,)
    return Estimate.of_share(wins, games)


def balance(laps):
    """Four shrewd bots, with each of the 120 ways to seat four of the five characters, `laps` times."""
    wins, games = Counter(), Counter()
    for seed, cast in enumerate(list(permutations(HouseRules().box.characters, 4)) * laps):
        games.update(cast)
        won = winners(["shrewd"] * 4, seed, characters=cast)
        if len(won) == 1:
            wins[cast[won[0]]] += 1
    return {key: (Estimate.of_share(wins[key], games[key]), games[key]) for key in games}


def veteran():
    bot, shrewd = GAME.bots["veteran"], GAME.bots["shrewd"]
    for seats, games, at_least in ((2, 1000, 0.8), (4, 400, 0.4)):
        share = rivals.wins(bot, shrewd, seats, range(games))
        what = f"Inn: veteran's wins at {seats} seats, against shrewd"
        yield Row(what, share.value, f"{share:.1%}, {games} games", at_least)


def weakness():
    """The search must beat shrewd, with no help from the Veteran's weights, or it proves nothing."""
    bot, shrewd = GAME.bots["veteran"], GAME.bots["shrewd"]
    found = rivals.search(shrewd, families=rivals.FAMILIES[:1]).run()
    yield Row("Inn: a searched rival's wins against shrewd", found.wins.value, f"{found.wins:.1%}", 0.85)
    found = rivals.search(bot).run()
    told = f"{found.wins:.1%}, {found.family.name}"
    yield Row("Inn: a searched rival's wins against veteran", found.wins.value, told, at_most=0.6)
    share = rivals.best_response(bot)
    yield Row("Inn: a trained rival's wins against veteran", share.value, f"{share:.1%}", at_most=0.6)


def measure():
    yield from veteran()
    yield from weakness()
    for rival, at_least in (("tipsy", 0.5), ("rowdy", None)):
        share = strength(rival, 480)
        yield Row(
            f"Inn: shrewd's wins against three {rival} bots", share.value, f"{share:.1%}, 480 games", at_least
        )
    for key, (share, games) in balance(10).items():
        yield Row(f"Inn: {key}'s wins at four seats", share.value, f"{share:.1%}, {games} games", 0.15, 0.35)
