"""How weak is a bot? Searches for a rival that beats it one to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from dragonlib.engine import Bot, Estimate, Run, Setup
from dragonlib.engine.search import Decide, Effort, Family, Outcome, Search
from dragonlib.inn.bots import Judge, Strategy
from dragonlib.inn.cards import Card
from dragonlib.inn.game import GAME
from dragonlib.inn.house import HouseRules
from dragonlib.inn.pending import Move
from dragonlib.inn.veteran.features import job
from dragonlib.inn.veteran.policy import Policy, trained

from .training import FIRST_GUESS, Learner


def play(bots: Sequence[Bot], seed: int) -> Run:
    """A game under the usual rules, with characters dealt by the seed."""
    cast = Random(seed).sample(list(HouseRules().box.characters) * 2, len(bots))
    run = Run(Setup.checked(GAME, len(bots), {"characters": cast}, seed))
    run.play_out(bots)
    return run


def winners(bots: Sequence[Bot], seed: int) -> tuple[int, ...]:
    result = play(bots, seed).result
    assert result is not None
    return result.winners


def seated(bot: Bot, others: Bot, seats: int, seed: int) -> list[Bot]:
    return [bot if seat == seed % seats else others for seat in range(seats)]


def wins(bot: Bot, others: Bot, seats: int, seeds: range) -> Estimate:
    """How often `bot` wins at a table of `others`, taking each seat in turn. A tie is no win."""
    won = sum(winners(seated(bot, others, seats, seed), seed) == (seed % seats,) for seed in seeds)
    return Estimate.of_share(won, len(seeds))


_KEEP = {
    **dict.fromkeys(("your drink", "card hurts you", "card costs you", "hurt", "any drink", "lull"), 1.0),
    **{"action": 0.5, "anytime": 0.5, "sometimes card": 0.5, "drink card": 0.0},
    **dict.fromkeys(("round", "your order", "your payment", "ante", "event", "other"), -1.0),
}
"""A first guess at how much a card is worth keeping, by its job."""


@dataclass(frozen=True)
class _Retuned(Strategy):
    """`shrewd`, with its own idea of which cards to keep."""

    keep: dict[str, float]
    per_twin: float
    spike_cost: float

    def spare(self, judge: Judge, card: Card) -> bool:
        twins = [other for other in judge.hand if job(other) == job(card)]
        weakest = min(twins, key=lambda other: other.is_attack * other.effects[0].n)
        worth = self.keep.get(job(card), self.keep["other"]) + self.per_twin * (len(twins) - 1)
        return card is weakest and worth < 0

    def score_move(self, judge: Judge, topic: str, move: Move) -> float:
        return super().score_move(judge, topic, move) - self.spike_cost * ("spike" in move.card.verbs)


def _retuned(weights: Sequence[float]) -> Decide:
    defence, strength, per_twin, spike, *keep = weights
    by_job = dict(zip(_KEEP, keep, strict=True))
    return _Retuned(0.3 + defence / 4, 2 + strength, by_job, per_twin / 2, spike / 4).decide


_DIALS = (
    *("my gap", "my log gap", "my log gold", "my pot", "their gap", "their log gap", "their log gold"),
    *("their risk", "play sometimes", "play gambling", "start, backing", "start, their poverty", "discard"),
    *("discard round, their poverty", "discard round, spare", "discard best action", "discard second action"),
)


def _shifted(weights: Sequence[float]) -> Decide:
    """The Veteran, with its broadest weights moved."""
    duel = dict(trained().weights["duel"])
    for name, by in zip(_DIALS, weights, strict=True):
        duel[name] = duel.get(name, 0) + by
    return Policy({"duel": duel}).decide


FAMILIES = (
    Family("shrewd, retuned", _retuned, (0, 0, -0.8, 0, *_KEEP.values())),
    Family("veteran, shifted", _shifted, [0] * len(_DIALS)),
)
EFFORT = Effort(starts=2, generations=5, population=10, games=16, heat=150, final=600)


def search(bot: Bot, effort: Effort = EFFORT, seed: int = 0, families: Sequence[Family] = FAMILIES) -> Search:
    """The cross-entropy method over each family. Call `run` on it."""

    def trial(rival: Decide, game: int) -> Outcome:
        run, seat = play(seated(Bot("Rival", rival), bot, 2, game), game), game % 2
        mats = run.table.view(None).mats
        lead = mats[seat].margin - mats[1 - seat].margin
        return Outcome(run.result is not None and run.result.winners == (seat,), lead / 15)

    return Search(families, trial, effort, seed)


def best_response(bot: Bot, effort: Effort = EFFORT, seed: int = 0) -> Estimate:
    """The wins of a policy trained against `bot` alone: the better of two, from different starts."""
    rng, games = Random(seed), effort.generations * effort.population * effort.games

    def fresh(count: int) -> range:
        return range(first := rng.getrandbits(60), first + count)

    rivals = []
    for start, rate in ((FIRST_GUESS, 0.15), (trained().weights, 0.05)):
        learner = Learner(start, winners, rng.getrandbits(60))
        policy = learner.train(lambda me, rng: rng.sample([me, bot], 2), games, rate)
        rivals.append(Bot("Rival", policy.decide))
    heat = fresh(effort.heat)
    best = max(rivals, key=lambda rival: wins(rival, bot, 2, heat).value)
    return wins(best, bot, 2, fresh(effort.final))
