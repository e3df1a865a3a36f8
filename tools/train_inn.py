"""Train the Inn's Veteran, and write its weights: `python -m tools.train_inn`. It is seeded."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from dragonlib.engine import Bot
from dragonlib.inn import veteran
from dragonlib.inn.bots import BOTS
from dragonlib.inn.veteran.policy import Policy
from tools.veteran.rivals import winners
from tools.veteran.training import FIRST_GUESS, Learner

STAGES = ((1600, 0.15), (2000, 0.12), (1600, 0.07), (1200, 0.03))
"""Games, and the learning rate."""


def lineup(learner: Bot, rng: Random) -> Sequence[Bot]:
    """Mostly against itself. `shrewd` keeps it in practice against players who gamble and hoard."""
    seats = rng.choice((2, 2, 2, 2, 2, 2, 2, 4))
    others = learner if rng.random() < 0.7 else BOTS["shrewd"]
    return rng.sample([learner, *[others] * (seats - 1)], seats)


def stages() -> Iterator[Policy]:
    learner = Learner(FIRST_GUESS, winners, seed=1)
    return (learner.train(lineup, games, rate) for games, rate in STAGES)


if __name__ == "__main__":
    *_, policy = stages()
    Path(veteran.__file__).with_name("weights.json").write_text(json.dumps(policy.weights, indent=1) + "\n")
