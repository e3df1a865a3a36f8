"""How strong the bots of The Red Dragon Inn are, and how evenly matched its characters."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import permutations

from dragonlib.engine import DragonError, Estimate, Run, Setup
from dragonlib.inn import HouseRules, drink_strength, odds, rivals
from dragonlib.inn.game import GAME
from tests.inn.staging import chasers

from .row import Row
from .timing import race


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


def count_or_refuse(house):
    with suppress(DragonError):
        return drink_strength(house)


def growth():
    """Against one game among four bots, as a unit that any machine can time."""
    for kinds in (1, 4, 9, 200):
        house = chasers(*((n * 7 % 19 - 9, n * 11 % 19 - 9) for n in range(kinds)))
        deck = [house.box.cards[name] for name in house.drink_deck()]
        (unit, _), (exact, counted), (coach, _) = race(
            partial(winners, ["shrewd"] * 4, 1),
            partial(count_or_refuse, house),
            lambda deck=deck: [odds.quick_swigs(deck, depth) for depth in range(1, 9)],
            rounds=3,
        )
        what = f"{kinds * 10} more Chasers, over a bots' game"
        told = f"{exact:.3f} s{'' if counted else ', refused'}"
        yield Row(f"Inn: drink_strength with {what}", exact / unit, told, at_most=40)
        yield Row(
            f"Inn: the coach's odds for eight piles with {what}", coach / unit, f"{coach:.3f} s", at_most=4
        )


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
    yield from growth()
    yield from veteran()
    yield from weakness()
    for rival, at_least in (("tipsy", 0.5), ("rowdy", None)):
        share = strength(rival, 480)
        yield Row(
            f"Inn: shrewd's wins against three {rival} bots", share.value, f"{share:.1%}, 480 games", at_least
        )
    for key, (share, games) in balance(10).items():
        yield Row(f"Inn: {key}'s wins at four seats", share.value, f"{share:.1%}, {games} games", 0.15, 0.35)
