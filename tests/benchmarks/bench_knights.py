"""How strong the knights' Champion is, and how lively its games."""

from statistics import fmean

from dragonlib import knights
from dragonlib.engine import Estimate
from dragonlib.engine.search import Effort
from dragonlib.knights import rivals
from dragonlib.knights.simulation import games_between
from tests.benchmarks.row import Row
from tools.champion.rivals import as_bot, best_response, rides, shipped

FIXED = ("random", "always-challenge", "never-challenge", "always-truthful", "squire", "steward")


def coin_tosser(view, prompt, rng):
    """The other reading of "random": challenge half of the time, however many plays there are."""
    if prompt.topic == "call":
        return "challenge" if rng.random() < 0.5 else rng.choice(prompt.options[1:])
    return rng.choice(prompt.options)


def strength(name, rival, games, seats):
    entrants = {"Champion": as_bot(shipped(seats))} | {f"Rival {seat}": rival for seat in range(1, seats)}
    share = knights.tournament(entrants, games, seed=2026, progress=lambda done, total: None)["Champion"]
    what = f"Champion rides off against {seats - 1} × {name}, top of the 95% interval in %"
    return Row(what, 100 * share.high, f"{share:.1%} of {games:,} games", at_most=100 / seats)


def against_random():
    """A network of zeros picks evenly among its options."""
    champion = shipped(4)
    share = rides(champion, {name: 0 * layer for name, layer in champion.items()}, 4, 12_000, seed=2026)
    what = "Champion rides off against 3 × random, top of the 95% interval in %"
    return Row(what, 100 * share.high, f"{share:.2%} of 12,000 games", at_most=0.5)


def weakness(family, share, seats, more=""):
    """`share` is how often the Champion rides off one to one, or else how often the rival does."""
    if seats == 2:
        what = f"Champion rides off against the best rival ({family}), in %"
        return Row(what, 100 * share.value, f"{share:.1%}{more}", at_most=55)
    what = f"the best rival ({family}) rides off against {seats - 1} Champions, in %"
    return Row(what, 100 * share.value, f"{share:.1%}", at_least=18)


def searched(seats, effort):
    family, _, wins = rivals.search(as_bot(shipped(seats)), effort, 2026, seats).run()
    losses = Estimate(1 - wins.value, 1 - wins.high, 1 - wins.low)
    return weakness(family.name, wins if seats == 2 else losses, seats)


def trained(seats, rounds, games):
    champion, rival = shipped(seats), best_response(seats, rounds, seed=2026)
    theirs = rides(rival, champion, seats, games, seed=2027)
    if seats > 2:
        return weakness("network", theirs, seats)
    ours = rides(champion, rival, seats, games, seed=2028)
    return weakness("network", ours, seats, f"; the rival, {theirs:.1%}")


def liveliness(*bots):
    games = games_between({f"Knight {seat}": bot for seat, bot in enumerate(bots)}, 200, seed=2026)
    reveals = [reveal for run in games for reveal in run.table.reveals]
    false, raised = (
        fmean(reveal.false for reveal in reveals),
        fmean(reveal.claim.raised for reveal in reveals),
    )
    detail = f"{len(reveals) / 200:.1f} Packs a game, {false:.0%} false, {raised:.0%} raised"
    return Row(
        f"cards in a Pack among {', '.join(bots)}", fmean(len(reveal.cards) for reveal in reveals), detail
    )


def measure():
    yield trained(2, rounds=60, games=8000)
    yield trained(4, rounds=30, games=8000)
    yield searched(2, rivals.THOROUGH)
    yield searched(4, Effort(starts=2, generations=5, population=16, games=4, heat=60, final=400))
    yield against_random()
    for name, rival in {**{name: name for name in FIXED}, "random by coin toss": coin_tosser}.items():
        yield strength(name, rival, 400, seats=2)
        if name != "random":
            yield strength(name, rival, 800, seats=4)
    yield liveliness("steward", "steward", "champion", "squire")
    yield liveliness(*["champion"] * 4)
