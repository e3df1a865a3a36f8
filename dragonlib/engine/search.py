"""How weak is a bot? Search for a rival that beats it, then score that rival on games that it has not met."""

from collections.abc import Callable, Generator, Iterator, Sequence
from random import Random
from statistics import fmean, pstdev
from typing import Any, NamedTuple, TypeAlias

from .estimates import Estimate
from .requests import Ask, Option

Decide: TypeAlias = Callable[[Any, Ask, Random], Option]

ELITE = 0.25
"""The share of a generation that the next one is fitted to."""
SMOOTHING = 0.7
"""How much of its spread a weight keeps, so that one lucky generation cannot end the search."""


class Family(NamedTuple):
    """Policies that differ only in their weights. A weight's first guesses are about 1 from `start`."""

    name: str
    build: Callable[[Sequence[float]], Decide]
    start: Sequence[float]


class Outcome(NamedTuple):
    """How one game went for the rival."""

    won: bool
    margin: float = 0.0
    """From about -1 to 1. It guides the search when wins are rare or easy, and is never reported."""


Trial: TypeAlias = Callable[[Decide, int], Outcome]
"""Plays a rival in the game with this seed. Seeds come in runs, so `seed % seats` shares out the seats."""


class Effort(NamedTuple):
    starts: int
    """For each family."""
    generations: int
    population: int
    games: int
    """For each member of a generation. All of them meet the same deals."""
    heat: int
    """Games for each start's result, to pick the winner."""
    final: int
    """Fresh games for the winner."""


class Rival(NamedTuple):
    family: Family
    weights: Sequence[float]
    wins: Estimate

    @property
    def decide(self) -> Decide:
        return self.family.build(self.weights)


class Search:
    """The cross-entropy method, from several starts in each family.

    Iterating plays one game a step, so that a page can do it in slices. `run` does it all.
    """

    def __init__(self, families: Sequence[Family], trial: Trial, effort: Effort, seed: int) -> None:
        self._families, self._trial, self._effort, self._rng = families, trial, effort, Random(seed)
        each = effort.generations * effort.population * effort.games + effort.heat
        self.total = len(families) * effort.starts * each + effort.final
        self.played = 0
        self.heats: list[Rival] = []
        """Each start's result. The best of these figures is flattered by having been picked."""
        self.winner: Rival | None = None
        """The best of the heats, with its figure from fresh games."""
        self._steps = self._search()

    def __iter__(self) -> Iterator[None]:
        return self._steps

    def run(self) -> Rival:
        for _ in self:
            pass
        assert self.winner is not None
        return self.winner

    def _search(self) -> Iterator[None]:
        heat = self._seeds(self._effort.heat)
        for family in self._families:
            for start in range(self._effort.starts):
                # The first start is the family's own guess, and the others are scattered round it.
                mean = [self._rng.gauss(weight, 0.5 if start else 0) for weight in family.start]
                weights = yield from self._optimise(family, mean)
                self.heats.append((yield from self._score(family, weights, heat)))
        best = max(self.heats, key=lambda rival: rival.wins.value)
        self.winner = yield from self._score(best.family, best.weights, self._seeds(self._effort.final))

    def _optimise(self, family: Family, mean: list[float]) -> Generator[None, None, list[float]]:
        effort, spread = self._effort, [1.0] * len(mean)
        for _ in range(effort.generations):
            seeds, scored = self._seeds(effort.games), []
            for _ in range(effort.population):
                weights = list(map(self._rng.gauss, mean, spread))
                outcomes = yield from self._play(family.build(weights), seeds)
                scored.append((sum(won + margin for won, margin in outcomes), weights))
            elite = sorted(scored, reverse=True)[: max(2, round(ELITE * effort.population))]
            columns = list(zip(*(weights for _, weights in elite), strict=True))
            mean = [fmean(column) for column in columns]
            spread = [
                SMOOTHING * old + (1 - SMOOTHING) * pstdev(column)
                for old, column in zip(spread, columns, strict=True)
            ]
        return mean

    def _score(self, family: Family, weights: Sequence[float], seeds: range) -> Generator[None, None, Rival]:
        outcomes = yield from self._play(family.build(weights), seeds)
        return Rival(family, weights, Estimate.of_share(sum(won for won, _ in outcomes), len(seeds)))

    def _play(self, rival: Decide, seeds: range) -> Generator[None, None, list[Outcome]]:
        outcomes = []
        for seed in seeds:
            outcomes.append(self._trial(rival, seed))
            self.played += 1
            yield
        return outcomes

    def _seeds(self, games: int) -> range:
        first = self._rng.getrandbits(60)
        return range(first, first + games)
