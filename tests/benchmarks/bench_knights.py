"""The knights: random play against OpenSpiel's Python liar's poker, and the Champion's strength and speed."""

from random import Random
from statistics import fmean, median, quantiles
from time import process_time

from dragonlib import knights
from dragonlib.engine import Ask, Run, Setup
from dragonlib.knights.bots import BOTS
from dragonlib.knights.game import GAME
from dragonlib.knights.simulation import games_between
from tests.benchmarks.row import Row

RIVALS = ("always-challenge", "never-challenge", "always-truthful", "squire", "steward")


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


def strength(name, rival, games, at_most=None, rivals=3):
    entrants = {"Champion": "champion"} | {f"Rival {number}": rival for number in range(rivals)}
    share = knights.tournament(entrants, games, seed=2026)["Champion"]
    what = f"Champion rides off against {rivals} × {name}, top of the 95% interval in %"
    return Row(what, 100 * share.high, f"{share:.2%} of {games:,} games", at_most=at_most)


def decisions():
    times = []
    for seed in range(20):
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
    yield strength("random", "random", 12000, at_most=0.5)
    yield strength("random by coin toss", coin_tosser, 6000)
    for rival in RIVALS:
        yield strength(rival, rival, 800, at_most=25)
        yield strength(rival, rival, 400, at_most=50, rivals=1)
    yield liveliness("steward", "steward", "champion", "squire")
    yield liveliness(*["champion"] * 4)
