"""The knights: random play against OpenSpiel's Python liar's poker, and the Champion's strength and speed."""

from random import Random
from statistics import fmean, median, quantiles
from time import process_time

from dragonlib import knights
from dragonlib.engine import Ask, Estimate, Run, Setup
from dragonlib.engine.search import Effort
from dragonlib.knights import rivals
from dragonlib.knights.bots import BOTS
from dragonlib.knights.game import GAME
from dragonlib.knights.simulation import games_between
from tests.benchmarks.row import Row
from tools.champion.rivals import as_bot, best_response, rides, shipped

FIXED = ("random", "always-challenge", "never-challenge", "always-truthful", "squire", "steward")


def knights_game(rng):
    run = Run(Setup.checked(GAME, 4, seed=rng.getrandbits(32)))
    while (request := run.request) is not None:
        run.answer(rng.choice(request.options).id if isinstance(request, Ask) else None)
    return len(run.answers)


def liars_poker():
    import pyspiel
    from open_spiel.python.games import liars_poker  # noqa: F401  importing it registers the game

    game = pyspiel.load_game("python_liars_poker")

    def play(rng):
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            # Its chance outcomes are equally likely, so a plain choice is fair, and quickest for it.
            chance = state.is_chance_node()
            state.apply_action(
                rng.choice(state.chance_outcomes())[0] if chance else rng.choice(state.legal_actions())
            )
            steps += 1
        return steps

    return play


def steps_a_second(play, rng):
    began, steps = process_time(), 0
    while process_time() - began < 0.5:
        steps += play(rng)
    return steps / (process_time() - began)


def speed():
    rng, baseline = Random(1), liars_poker()
    rounds = [(steps_a_second(knights_game, rng), steps_a_second(baseline, rng)) for _ in range(5)]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    detail = f"{ours:,.0f} against {theirs:,.0f}"
    return Row(
        "random steps a second, over OpenSpiel's python_liars_poker", ours / theirs, detail, at_least=1
    )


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


def decisions():
    times = []
    for seed in range(10):
        run, rng = Run(Setup.checked(GAME, 8, seed=seed)).settle(), Random(seed)
        while run.prompt:
            began = process_time()
            run.ask_bot(BOTS["champion"], rng)
            times.append(1000 * (process_time() - began))
    detail = (
        f"median {median(times):.2f}, 99th percentile {quantiles(times, n=100)[-1]:.2f}, of {len(times):,}"
    )
    return Row("Champion's slowest decision at 8 seats, in ms", max(times), detail, at_most=50)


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
    yield speed()
    yield decisions()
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
