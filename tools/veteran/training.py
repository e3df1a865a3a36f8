"""Learning a policy's weights from games, by actor-critic policy gradient."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import exp, log, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

from dragonlib.engine import Ask, Bot, Option
from dragonlib.inn.veteran.features import Features, Position, kind
from dragonlib.inn.veteran.policy import Policy, Weights, score
from dragonlib.inn.view import View

TRACE = 0.9
"""The lambda of generalised advantage estimation: how far ahead a choice gets the credit."""
BATCH, CRITIC_RATE = 16, 0.03

_GUESS = {
    **{"my gap": 2, "my log gap": 1, "my log gold": 2, "my in": 5, "my pot": 2, "my cards": 1, "my risk": -1},
    **{"their gap": -2, "their log gap": -1, "their log gold": -1, "their in": -4, "their risk": 2},
    **{"their pile": 1, "my pile": -2, "play sometimes": -1, "play action": 1, "play gambling": 1},
    **{"play, idle": -5, "play, waste": -4, "play anytime": 1, "reveal": 4, "discard": 1.5},
    **{"discard best action": -2, "discard best action, size": -2, "discard lull end turn": -4},
    **{f"discard your drink {verb}": -4 for verb in ("ignore", "pass drink", "split drink")},
    **{f"discard {kind}": -3 for kind in ("card hurts you ignore", "card costs you ignore", "hurt hurt")},
    **{f"discard {kind}": -3 for kind in ("any drink spike", "any drink water", "anytime heal")},
    **{"discard sometimes card negate": -3, "play lull end turn, order phase": -4},
    "play lull end turn, draw phase": 2,
}
FIRST_GUESS: Weights = {"duel": _GUESS, "crowd": _GUESS}
"""Where the weights start: help yourself, hurt the others, and keep only cards that do either."""

Lineup: TypeAlias = Callable[[Bot, Random], Sequence[Bot]]
"""Seats the learner, once or more, among its opponents."""
Playing: TypeAlias = Callable[[Sequence[Bot], int], tuple[int, ...]]
"""Plays the game with this seed, and gives its winners."""


class Adam:
    """Weights that climb their summed gradients, each at its own pace."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {table: dict(weights.get(table, {})) for table in ("duel", "crowd")}
        self._gradient: dict[tuple[str, str], float] = defaultdict(float)
        self._moments: dict[tuple[str, str], tuple[float, float, int]] = {}

    def add(self, table: str, features: Features, by: float) -> None:
        for name, amount in features.items():
            self._gradient[table, name] += by * amount

    def step(self, rate: float) -> None:
        for (table, name), slope in self._gradient.items():
            mean, square, steps = self._moments.get((table, name), (0, 0, 0))
            mean, square, steps = 0.7 * mean + 0.3 * slope, 0.99 * square + 0.01 * slope**2, steps + 1
            self._moments[table, name] = mean, square, steps
            pace = mean / (1 - 0.7**steps) / (sqrt(square / (1 - 0.99**steps)) + 0.02)
            self.weights[table][name] = self.weights[table].get(name, 0) + rate * pace
        self._gradient.clear()


def _situation(position: Position, prompt: Ask, company: str) -> Features:
    """What the critic judges the chance of winning by."""
    view, rivals = position.view, len(position.rivals)
    features: Features = defaultdict(float, {company: 1, "rivals": log(rivals), prompt.topic: 1})
    features[f"{view.phase}, {view.turn == position.me}"] = 1
    lowest = max(0, min(standing.gap for standing in position.before.values()))
    for seat, (gap, gold) in position.before.items():
        whose, weight = ("my", 1.0) if seat == position.me else ("their", 1 / rivals)
        mat, gap = view.mats[seat], max(gap, 0)
        found = {"gap": gap / 5 - 2, "lead": (gap - lowest) / (lowest + 4), "log gap": log(gap + 1) - 2}
        found |= {"log gold": log(gold + 1) - 2, "out": gap * gold == 0, "pile": min(mat.pile, 3) / 2}
        found |= {"prizes": len(mat.prizes), "hand": mat.hand / 3 - 2, mat.character.key: 1}
        found["pot"] = view.pot.gold / (gold + 2) if view.pot and view.pot.controller == seat else 0
        for name, amount in found.items():
            features[f"{whose} {name}"] += weight * amount
    for card in position.hand:
        features[kind(card)] += 0.5
    features["to draw"] = (7 - len(position.hand)) / 2 * (prompt.topic == "discard")
    return features


class Decision(NamedTuple):
    table: str
    situation: Features
    chance: float
    """Of winning, as the critic saw it."""
    slopes: list[tuple[Features, float]]
    """The gradient of the choice's log-probability."""


class Learner:
    """Plays by softmax, and shifts its weights towards the choices after which its chances rose."""

    def __init__(self, start: Weights, play: Playing, seed: int) -> None:
        self._actor, self._critic = Adam(start), Adam({})
        self._play, self._rng = play, Random(seed)
        self._bot = Bot("Learner", self._decide)
        self._decisions: dict[int, list[Decision]] = defaultdict(list)
        self._company = ""

    def _decide(self, view: View, prompt: Ask, rng: Random) -> Option:
        position = Position(view, prompt.seat)
        table, candidates = position.table, position.candidates(prompt)
        scores = [score(self._actor.weights[table], one.features) for one in candidates]
        odds = [exp(each - max(scores)) for each in scores]
        [chosen] = rng.choices(candidates, odds)
        slopes = [
            (one.features, (one is chosen) - each / sum(odds))
            for one, each in zip(candidates, odds, strict=True)
        ]
        situation = _situation(position, prompt, self._company)
        chance = 1 / (1 + exp(-score(self._critic.weights[table], situation)))
        self._decisions[prompt.seat].append(Decision(table, situation, chance, slopes))
        return chosen.option

    def _learn(self, decisions: list[Decision], won: bool) -> None:
        target = float(won)
        for table, situation, chance, slopes in reversed(decisions):
            advantage = target - chance
            self._critic.add(table, situation, advantage)
            for features, slope in slopes:
                if abs(slope) > 0.002:
                    self._actor.add(table, features, advantage * slope)
            target = chance + TRACE * advantage

    def train(self, lineup: Lineup, games: int, rate: float) -> Policy:
        for game in range(1, games + 1):
            bots = lineup(self._bot, self._rng)
            self._company = ", ".join(sorted({bot.label for bot in bots}))
            winners = self._play(bots, self._rng.getrandbits(60))
            for seat, decisions in self._decisions.items():
                self._learn(decisions, winners == (seat,))
            self._decisions.clear()
            if game % BATCH == 0:
                self._actor.step(rate)
                self._critic.step(CRITIC_RATE)
        weights = self._actor.weights.items()
        return Policy(
            {table: {name: round(w, 3) for name, w in sorted(some.items())} for table, some in weights}
        )
