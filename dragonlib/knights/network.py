"""The Champion's neural network, in plain Python. `python -m tools.champion` makes its weights."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import add, mul
from typing import NamedTuple, TypeAlias

Vector: TypeAlias = Sequence[float]
Weights: TypeAlias = Mapping[str, Sequence[Vector]]


class Scores(NamedTuple):
    """Twelve numbers for each piece, and thirteen for the table. `champion` says what they mean."""

    pieces: Sequence[Vector]
    table: Vector


@cache
def trained(duel: bool) -> Weights:
    """There is one network for two knights, and one for more."""
    text = (files(__package__) / "champion.json").read_text(encoding="utf-8")
    weights: Weights = json.loads(text)["duel" if duel else "table"]
    return weights


def scores(weights: Weights, pieces: Sequence[Vector], table: Vector) -> Scores:
    """Each piece goes through the same layers, and learns of the others through their mean (Deep Sets)."""
    first = [_relu(_times(weights["piece"], piece)) for piece in pieces]
    whole = _relu(_times(weights["table"], [*_mean(first), *table]))
    context = _times(weights["context"], whole)
    second = [_relu(list(map(add, _times(weights["piece_again"], piece), context))) for piece in first]
    last = _relu(_times(weights["table_again"], [*_mean(second), *whole]))
    return Scores(
        [_times(weights["piece_scores"], piece) for piece in second], _times(weights["table_scores"], last)
    )


def _times(matrix: Sequence[Vector], vector: Vector) -> Vector:
    return [sum(map(mul, row, vector)) for row in matrix]


def _relu(vector: Vector) -> Vector:
    return [number if number > 0 else 0.0 for number in vector]


def _mean(vectors: Sequence[Vector]) -> Vector:
    return [sum(column) / len(vectors) for column in zip(*vectors, strict=True)]
