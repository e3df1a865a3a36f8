"""Proximal policy optimisation with an entropy bonus: in self-play, or against fixed weights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle

import numpy as np

from dragonlib.knights.champion import RARE

from .features import CHANCE, KNOWN, SHOWN, features
from .network import Pass, Weights, sigmoid, softmax
from .tables import BACK_DOWN, CHALLENGE, FIRST_GIFT, MOVES, NOTHING, RAISE, Flags, Floats, Ints, Tables, pick

GAMES, STEPS = 1024, 48
"""A round plays so many moves at so many tables, then learns from each move once."""
TRACE = 0.7
"""The lambda of generalised advantage estimation."""
CLIP = 0.2
STRESS = 3
"""How much more a move counts against aimless opponents, where a ride is too rare to teach much."""
BLUFFS = list(range(0, 25, 6))


@dataclass
class Step:
    """One move at every table."""

    inputs: tuple[Floats, Floats]
    legal: Flags
    seat: Ints
    move: Ints
    chance: Floats
    risk: Floats
    learner: Flags
    aimless: Flags
    """Where the opponents read nothing, so that mixing is of no use."""
    ended: Ints
    losses: Floats
    outcome: Floats = field(init=False)
    """The chance of riding off, as it looked later."""
    known: Flags = field(init=False)


def card_counter(pieces: Floats, tables: Tables) -> Floats:
    """Logits for a knight much like the Steward, who goes by the chance that each piece is in the Pack."""
    risks = np.maximum(pieces[KNOWN], pieces[CHANCE])
    false = risks[tables.claim, tables.all]
    doubts = risks + 2 * (pieces[SHOWN] + np.eye(5, dtype=np.float32)[..., None])
    logits = np.zeros((len(MOVES), tables.games), np.float32)
    logits[:FIRST_GIFT] = (doubts.min((0, 1)) - doubts).reshape(FIRST_GIFT, -1)
    logits[[CHALLENGE, RAISE, BACK_DOWN]] = false - 0.48, 0.25 - false, 0.6 - false
    logits[NOTHING] = -1
    return 40 * logits


class SelfPlay:
    """The learner takes every seat, but in a `careless` share of games it meets distortions of itself.

    At a `counting` share of the tables, those opponents are card counters instead.
    At an `aimless` share, the learner has one seat, and the others pick evenly among their options.
    """

    def __init__(self, tables: Tables, careless: float, counting: float = 0, aimless: float = 0) -> None:
        self.tables, self._careless = tables, careless
        self._counting = tables.all % 10 < 10 * counting
        self._aimless = tables.all >= (1 - aimless) * tables.games
        self._learners = np.ones((tables.seats, tables.games), bool)
        self._care = np.ones(tables.games, np.float32)
        self._leanings = np.zeros((len(MOVES), tables.games), np.float32)

    def _seat(self, at: Ints) -> None:
        rng, seats, games = self.tables.rng, self.tables.seats, len(at)
        self._learners[:, at] = (rng.random(games) > self._careless) | (rng.random((seats, games)) < 0.1)
        self._learners[:, at] &= ~self._aimless[at]
        self._learners[rng.integers(seats, size=games), at] = True
        self._care[at] = rng.uniform(-0.6, 1.4, games).clip(0, 1)
        strength = rng.uniform(-1, 4, games).clip(0)
        for moves in (BLUFFS, [CHALLENGE], [RAISE], [BACK_DOWN]):
            self._leanings[np.ix_(moves, at)] = rng.normal(0, strength)

    def step(self, weights: Weights) -> Step:
        tables = self.tables
        inputs, legal, seat = features(tables), tables.legal(), tables.turn.copy()
        learner, out = self._learners[seat, tables.all], Pass(weights, *inputs)
        logits = out.logits
        others = np.where(self._counting, card_counter(inputs[0], tables), logits * self._care)
        chances = softmax(np.where(learner, logits, (others + self._leanings) * ~self._aimless), legal)
        move = pick(chances, tables.rng)
        ended, losses = tables.step(move)
        self._seat(ended)
        chance = chances[move, tables.all]
        return Step(
            inputs, legal, seat, move, chance, sigmoid(out.risk), learner, self._aimless, ended, losses
        )


class Against:
    """The learner takes one seat, and fixed weights take the rest."""

    def __init__(self, tables: Tables, fixed: Weights, exploring: bool = True) -> None:
        self.tables, self._fixed, self._exploring = tables, fixed, exploring

    def step(self, weights: Weights) -> Step:
        tables = self.tables
        inputs, legal, seat = features(tables), tables.legal(), tables.turn.copy()
        learner = seat == tables.all % tables.seats
        logits, risk = np.zeros(legal.shape, np.float32), np.zeros(tables.games, np.float32)
        for player, at in ((self._fixed, ~learner), (weights, learner)):
            out = Pass(player, *(part.compress(at, -1) for part in inputs))
            logits[:, at], risk[at] = out.logits, sigmoid(out.risk)
        chances = softmax(logits, legal)
        chances *= (learner & self._exploring) | (chances >= RARE * chances.max(0))  # as the Champion plays
        move = pick(chances, tables.rng)
        chance = chances[move, tables.all]
        return Step(
            inputs, legal, seat, move, chance, risk, learner, np.zeros_like(learner), *tables.step(move)
        )


def look_back(steps: Sequence[Step], tables: Tables) -> None:
    """Give each move its outcome. A seat's last move of the round has none, unless the game ended."""
    later = np.full((tables.seats, tables.games), np.nan, np.float32)
    for step in reversed(steps):
        later[:, step.ended] = step.losses
        outcome = later[step.seat, tables.all]
        step.known = ~np.isnan(outcome)
        step.outcome = np.where(step.known, outcome, step.risk)
        # What a careless knight did next says nothing of how the learner would have fared.
        later[step.seat, tables.all] = step.risk + np.float32(TRACE) * step.learner * (
            step.outcome - step.risk
        )


def gradient(weights: Weights, step: Step, entropy: float, learner_only: bool) -> Weights:
    """Of the clipped policy loss, and of the log loss of the risks of the position and of the move made."""
    at = np.flatnonzero(step.known & (step.learner | (~step.aimless & (not learner_only))))
    out, each = Pass(weights, *(part.take(at, -1) for part in step.inputs)), np.arange(len(at))
    move, learner, risk, outcome = step.move[at], step.learner[at], step.risk[at], step.outcome[at]
    chances = softmax(out.logits, step.legal.take(at, -1))
    # Measured against the doubt that is left, so that a game nearly won or lost is still played well.
    advantage = (risk - outcome) / np.sqrt(risk * (1 - risk) + 0.002)
    aimless = step.aimless[at]
    advantage[aimless] *= STRESS
    ratio = chances[move, each] / step.chance[at]
    push = learner * advantage * np.minimum(ratio, 3) * (np.sign(advantage) * (ratio - 1) < CLIP)
    logs = np.log(chances + 1e-12)
    logits = chances * (push + np.float32(entropy) * (learner & ~aimless) * (logs - (chances * logs).sum(0)))
    logits[move, each] -= push
    regrets = np.zeros_like(logits)
    regrets[move, each] = sigmoid(out.risk + out.regrets[move, each]) - outcome
    return out.gradient(logits, regrets, 2 * (sigmoid(out.risk) - outcome) * learner)


class Adam:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._steps = weights, 0
        self._moments = {name: np.zeros((2, *layer.shape), np.float32) for name, layer in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 200)
        for name, slope in gradients.items():
            mean, square = self._moments[name]
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-12 - square)
            mean += 1e-20  # keeps a dead unit's moment clear of denormal numbers
            self._weights[name] -= rate * mean / np.sqrt(square)


def learn(
    weights: Weights,
    arenas: Sequence[SelfPlay | Against],
    rounds: int,
    rate: tuple[float, float],
    entropy: tuple[float, float],
) -> Iterator[list[Step]]:
    """Improve `weights` in place, yielding each round. `rate` and `entropy` fall from first to last."""
    adam = Adam(weights)
    rates, bonuses = np.linspace(*rate, rounds).tolist(), np.geomspace(*entropy, rounds).tolist()
    for arena, now, bonus in zip(cycle(arenas), rates, bonuses):
        steps = [arena.step(weights) for _ in range(STEPS)]
        look_back(steps, arena.tables)
        for place in arena.tables.rng.permutation(STEPS):
            if (steps[place].known & steps[place].learner).sum() > arena.tables.games / 32:
                adam.step(gradient(weights, steps[place], bonus, isinstance(arena, Against)), now)
        yield steps
