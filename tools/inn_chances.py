"""Fits the weights with which a review of the Inn reads a chance of winning off the mats.

Run `python -m tools.inn_chances`, and copy what it prints into dragonlib/inn/review.py.
"""

from random import Random

import numpy as np

import dragonlib
from dragonlib.inn.review import features

GAMES = 600
SEATS = (2, 3, 4, 4, 6)


def turns(seed: int) -> list[tuple[np.ndarray, int]]:
    """For each turn of a game between Veterans: the features of all who are in, and which of them won."""
    run = dragonlib.start("inn", SEATS[seed % len(SEATS)], seed=seed)._run
    rng, views = Random(seed), {}
    while prompt := run.prompt:
        if prompt.topic == "discard":
            view = run.table.view(None)
            views.setdefault(view.turns, view)
        run.ask_bot(run.game.bots["veteran"], rng)
    assert run.result is not None
    winner = rng.choice(run.result.winners)
    return [
        (np.array([features(view, seat) for seat in view.standing]), view.standing.index(winner))
        for view in views.values()
    ]


def fit(cases: list[tuple[np.ndarray, int]]) -> np.ndarray:
    """A conditional logit, by Newton's method."""
    weights = np.zeros(cases[0][0].shape[1])
    for _ in range(8):
        gradient, curvature = np.zeros_like(weights), np.zeros((len(weights), len(weights)))
        for rows, winner in cases:
            chances = np.exp(rows @ weights)
            chances /= chances.sum()
            centred = rows - chances @ rows
            gradient += centred[winner]
            curvature += centred.T * chances @ centred
        weights += np.linalg.solve(curvature, gradient)
    return weights


if __name__ == "__main__":
    print("WEIGHTS =", tuple(fit([case for seed in range(GAMES) for case in turns(seed)]).round(2).tolist()))
