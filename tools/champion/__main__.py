"""Train the Champion, and write its weights: `python -m tools.champion [--seed N]`."""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .learning import GAMES, SelfPlay, learn
from .network import Weights, untrained
from .tables import Tables

TARGET = Path(__file__).parents[2] / "dragonlib/knights/champion.json"
PLAIN = 0.08
"""The share of training games without the Stiff Upper Lip."""


class Stage(NamedTuple):
    network: str
    begins_as: str | None
    seats: tuple[int, ...]
    careless: float
    rounds: int
    rate: tuple[float, float]
    entropy: tuple[float, float]
    counting: float = 0
    aimless: float = 0


STAGES = (
    Stage("duel", None, (2,), 0.15, 250, (4e-3, 3e-4), (0.1, 0.025)),
    Stage("table", "duel", (4, 3, 4, 5, 4, 8, 3, 6), 0.35, 224, (2.5e-3, 1e-4), (0.04, 0.01)),
    Stage("duel", "duel", (2,), 0.15, 300, (1.5e-3, 2e-5), (0.025, 0.01)),
    Stage("table", "table", (4, 4, 3, 4, 6), 0.65, 110, (1.5e-3, 5e-5), (0.012, 0.008), counting=0.6),
)
FINISH = Stage("table", "table", (4, 4, 3, 4, 6), 0.65, 250, (1.2e-3, 2e-5), (0.01, 0.008), 0.6, aimless=0.45)
"""It begins from rounded weights, so it gives the same result when run on a file that `STAGES` wrote."""


def train(stage: Stage, networks: dict[str, Weights], seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    start = networks[stage.begins_as] if stage.begins_as else untrained(rng)
    weights = {name: layer.copy() for name, layer in start.items()}
    arenas = [
        SelfPlay(Tables(seats, GAMES, rng, PLAIN), stage.careless, stage.counting, stage.aimless)
        for seats in stage.seats
    ]
    for done, _ in enumerate(learn(weights, arenas, stage.rounds, stage.rate, stage.entropy), 1):
        print(f"{stage.network}: round {done} of {stage.rounds}", end="\r" if done < stage.rounds else "\n")
    return weights


def rounded(weights: Weights) -> dict[str, list[list[float]]]:
    return {name: layer.astype(float).round(3).tolist() for name, layer in weights.items()}


def write(networks: dict[str, Weights]) -> None:
    lists = {network: rounded(weights) for network, weights in networks.items()}
    TARGET.write_text(json.dumps(lists, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="0 made the weights that ship")
    networks: dict[str, Weights] = {}
    for seed, stage in enumerate(STAGES, parser.parse_args().seed):
        networks[stage.network] = train(stage, networks, seed)
    table = {name: np.array(layer, np.float32) for name, layer in rounded(networks["table"]).items()}
    write(networks | {"table": train(FINISH, {"table": table}, seed + 1)})


if __name__ == "__main__":
    main()
