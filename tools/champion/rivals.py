"""The hardest rivals for the Champion: networks like its own, trained only to beat it."""

from functools import partial

import numpy as np

from dragonlib.engine import Ask, Estimate
from dragonlib.engine.search import Decide
from dragonlib.knights import champion, network
from dragonlib.knights.features import features
from dragonlib.knights.view import View

from .learning import GAMES, Against, learn
from .network import Pass, Weights
from .tables import Tables

LAPS = 20


def shipped(seats: int) -> Weights:
    return {name: np.array(layer, np.float32) for name, layer in network.trained(seats == 2).items()}


def as_bot(weights: Weights) -> Decide:
    """The Champion's own code on the real rules, with numpy for the sums, which is several times as quick."""

    def advise(view: View, prompt: Ask) -> list[champion.Advice]:
        pieces, table = (np.array(part, np.float32).T[..., None] for part in features(view, prompt.topic))
        by_piece, by_table = Pass(weights, pieces, table).scores
        scores = network.Scores(by_piece[..., 0].T.tolist(), by_table[:, 0].tolist())
        return champion.read(scores, prompt.options)

    return partial(champion.decide, adviser=advise)


def best_response(seats: int, rounds: int, seed: int) -> Weights:
    """A copy of the Champion, trained on with the Champion itself in all the other seats."""
    weights = shipped(seats)
    arena = Against(Tables(seats, seats * GAMES, np.random.default_rng(seed)), shipped(seats))
    for _ in learn(weights, [arena], rounds, rate=(1.5e-3, 1e-4), entropy=(0.01, 0.002)):
        pass
    return weights


def rides(weights: Weights, others: Weights, seats: int, games: int, seed: int) -> Estimate:
    """How often `weights` rides off. Each table counts equally many games, lest short games count more."""
    tables = Tables(seats, games // LAPS, np.random.default_rng(seed))
    arena, laps, rode = Against(tables, others, exploring=False), np.zeros(tables.games, int), 0
    while laps.min() < LAPS:
        step = arena.step(weights)
        laps[step.ended] += 1
        counted = np.flatnonzero(laps[step.ended] <= LAPS)
        rode += int((step.losses[step.ended[counted] % seats, counted] == 1).sum())
    return Estimate.of_share(rode, LAPS * tables.games)
