"""dragonlib/knights/network.py for a batch of positions, with its gradient."""

import numpy as np

from .tables import MOVES, Flags, Floats

Weights = dict[str, Floats]

PIECE_INPUTS, TABLE_INPUTS = 23, 72
PIECE_UNITS, TABLE_UNITS, LAST_UNITS = 32, 64, 32
SHAPES = {
    "piece": (PIECE_UNITS, PIECE_INPUTS),
    "table": (TABLE_UNITS, PIECE_UNITS + TABLE_INPUTS),
    "piece_again": (PIECE_UNITS, PIECE_UNITS),
    "context": (PIECE_UNITS, TABLE_UNITS),
    "table_again": (LAST_UNITS, PIECE_UNITS + TABLE_UNITS),
    "piece_scores": (12, PIECE_UNITS),
    "table_scores": (13, LAST_UNITS),
}


def untrained(rng: np.random.Generator) -> Weights:
    """He's initialisation, but for the scores, which start near zero so that play starts at random."""
    return {
        name: rng.normal(0, 0.01 if "scores" in name else (2 / shape[1]) ** 0.5, shape).astype(np.float32)
        for name, shape in SHAPES.items()
    }


def _parts_of_moves() -> Floats:
    """Which scores add up to each move's: six for each piece, then six for the table."""
    parts = np.zeros((len(MOVES), 36), np.float32)
    for card, claim in np.ndindex(5, 5):
        parts[5 * card + claim, [card, 5 + claim, 10 + card]] = 1, 1, card == claim
    parts[25:, 15:] = np.eye(21)
    return parts


PARTS = _parts_of_moves()


def sigmoid(logit: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logit / 2))


def softmax(logits: Floats, legal: Flags) -> Floats:
    logits = logits - np.float32(1e4) * ~legal
    # The floor keeps clear of denormal numbers, which are very slow.
    odds = np.exp(np.maximum(logits - logits.max(0), -30)) * legal
    return np.asarray(odds / odds.sum(0))


def _each(weights: Floats, pieces: Floats) -> Floats:
    return (weights @ pieces.reshape(len(pieces), -1)).reshape(len(weights), 5, -1)


def _outer(above: Floats, below: Floats) -> Floats:
    return above.reshape(len(above), -1) @ below.reshape(len(below), -1).T


def _relu(sums: Floats) -> Floats:
    return np.maximum(sums, 0, out=sums)


class Pass:
    """One forward pass: each move's `logits` and `regrets`, and the position's `risk`, all as log odds."""

    def __init__(self, weights: Weights, pieces: Floats, table: Floats) -> None:
        w = self._weights = weights
        self._pieces, self._first = pieces, _relu(_each(w["piece"], pieces))
        self._pooled = np.concatenate([self._first.sum(1) / 5, table])
        self._table = _relu(w["table"] @ self._pooled)
        second = _each(w["piece_again"], self._first)
        second += (w["context"] @ self._table)[:, None]
        self._second = _relu(second)
        self._pooled_again = np.concatenate([second.sum(1) / 5, self._table])
        self._last = _relu(w["table_again"] @ self._pooled_again)
        self.scores = _each(w["piece_scores"], second), w["table_scores"] @ self._last
        self.risk = self.scores[1][12]

    @property
    def logits(self) -> Floats:
        return self._of_moves(slice(0, 6))

    @property
    def regrets(self) -> Floats:
        return self._of_moves(slice(6, 12))

    def _of_moves(self, rows: slice) -> Floats:
        by_piece, by_table = self.scores
        return PARTS @ np.concatenate([*by_piece[rows], by_table[rows]])

    def gradient(self, logits: Floats, regrets: Floats, risk: Floats) -> Weights:
        """Backpropagation, from a loss's gradient in each of the three outputs."""
        w, logits, regrets = self._weights, PARTS.T @ logits, PARTS.T @ regrets
        by_piece = np.concatenate([logits[:30], regrets[:30]]).reshape(12, 5, -1)
        by_table = np.concatenate([logits[30:], regrets[30:], risk[None]])
        last = (w["table_scores"].T @ by_table) * (self._last > 0)
        pooled_again = w["table_again"].T @ last
        second = _each(w["piece_scores"].T, by_piece)
        second += pooled_again[:PIECE_UNITS, None] / 5
        second *= self._second > 0
        context = second.sum(1)
        table = (pooled_again[PIECE_UNITS:] + w["context"].T @ context) * (self._table > 0)
        first = _each(w["piece_again"].T, second)
        first += (w["table"][:, :PIECE_UNITS].T @ table)[:, None] / 5
        first *= self._first > 0
        return {
            "piece": _outer(first, self._pieces),
            "table": _outer(table, self._pooled),
            "piece_again": _outer(second, self._first),
            "context": _outer(context, self._table),
            "table_again": _outer(last, self._pooled_again),
            "piece_scores": _outer(by_piece, self._second),
            "table_scores": _outer(by_table, self._last),
        }
