"""Choosing the option whose features weigh most."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import TypeAlias

from dragonlib.engine import Ask, Option

from ..view import View
from .features import Features, Position

Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""For "duel" and for "crowd", the weight of each feature."""


def score(weights: Mapping[str, float], features: Features) -> float:
    return sum(weights.get(name, 0) * amount for name, amount in features.items())


@dataclass(frozen=True)
class Policy:
    weights: Weights

    def decide(self, view: View, prompt: Ask, rng: Random) -> Option:
        position = Position(view, prompt.seat)
        weights = self.weights[position.table]
        candidates = position.candidates(prompt)
        return max(candidates, key=lambda one: score(weights, one.features) + rng.random() / 1e6).option


@cache
def trained() -> Policy:
    return Policy(json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))
