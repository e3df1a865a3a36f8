"""Checking a request, cutting it into chunks, and gathering what they return."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import inf

import numpy as np
from numpy.typing import NDArray

from dragonlib.engine import Estimate, Progress, SetupError, counted, fresh_seed, quoted
from dragonlib.engine.checks import whole
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.estimates import ESTIMATE_HEAD
from dragonlib.engine.formats import decimal
from dragonlib.engine.progress import reporting
from dragonlib.engine.setup import MAX_SEED

from ..house import HouseRules
from ..odds.terms import Ways, Weights, agreed, refuse_latecomers, seats, with_an_end
from .tables import Played, play_chunk

MOST_RESULTS = 10**8
"""Games times players: 800 MB of results."""
MOST_ROLLS = 10**10
MOST_ROLLS_WITH_PURSES = 10**9
_IN_FLIGHT = 128


@dataclass(frozen=True, eq=False)
class Simulation(Summarised):
    """The games that `simulate` played."""

    net: NDArray[np.int64]
    """Net coins, ante included: a row for each game, and a column for each seat from the first roller."""
    rolls: NDArray[np.int64]
    """How many rolls each game took."""
    seed: int

    def __repr__(self) -> str:
        games, players = self.net.shape
        return f"<Simulation: {games:,} × {players} seats, {self.rolls.sum():,} rolls, seed {self.seed}>"

    def _summary(self) -> Summary:
        games = len(self.net)
        means = (Estimate.around(net.mean(), net.std(ddof=games > 1), games) for net in self.net.T)
        return Summary(
            f"Mean net coins in {counted(games, 'game')}",
            ("Seat", *ESTIMATE_HEAD),
            [(str(seat), *mean._cells("+.3f")) for seat, mean in enumerate(means)],
            f"Seat 0 rolls first. A game took {decimal(float(self.rolls.mean()), 1)} rolls on average.",
        )


def simulate(
    players: int = 4,
    games: int = 10**6,
    laps: int | None = None,
    seed: int | None = 1,
    *,
    weights: Weights = None,
    house: HouseRules | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play many games. The result has `.net`, an array of games by seats, and each game's `.rolls`.

    Args:
        players: 2 to 12.
        games: As many as fit in 100 million results and 10 billion rolls, or 1 billion with purses.
        laps: 1 to 1,000. With none, here or in `house`, each game runs to the first Dragon.
        seed: The same seed gives the same games, with or without an `executor`. None picks a fresh one.
        weights: A weight from 0 to 100 for each face, in place of those in `house`.
        house: The house rules. By default, the printed game. A list of purses starts at the first roller.
        executor: One from `concurrent.futures`, to share out the work.
        progress: Called with (done, games) after each chunk. Without it, a long run reports on stderr.

    Raises:
        DragonError: If an argument is out of range, a game could never end, or `house` has latecomers.

    Example:
        >>> games = thief.simulate(players=4, games=1000, laps=10)
        >>> games.net.shape, int(games.rolls[0])
        ((1000, 4), 40)
    """
    house, players = with_an_end(agreed(house, laps, weights)), seats(players)
    refuse_latecomers(house)
    length = _mean_length(house, players)
    games = _affordable(house, players, games, length)
    seed = fresh_seed() if seed is None else whole("the seed", seed, 0, MAX_SEED - 1)
    if executor is not None and not hasattr(executor, "submit"):
        raise SetupError(f"The executor must be one from concurrent.futures, not {quoted(executor)}.")

    # Wide enough to hide numpy's cost for each call, and short enough to report every so often.
    size = int(min(max(2**26 // length, 2**12), 2**17))
    starts = range(0, games, size)
    jobs = (partial(play_chunk, house, players, min(size, games - at), seed, at // size) for at in starts)
    result = Simulation(np.empty((players, games), np.int64).T, np.empty(games, np.int64), seed)
    with reporting(progress, "games") as report, closing(_in_order(jobs, executor)) as chunks:
        for at, played in zip(starts, chunks, strict=True):
            result.net[at : at + size], result.rolls[at : at + size] = played.net.T, played.rolls
            report(min(at + size, games), games)
    return result


def _mean_length(house: HouseRules, players: int) -> float:
    """An upper bound on a game's mean number of rolls."""
    ways = Ways.of(house)
    wait = ways.throws / ways.dragon if house.until_dragon and ways.dragon else inf
    return min(wait, house.laps * players if house.laps else inf)


def _affordable(house: HouseRules, players: int, games: object, length: float) -> int:
    rolls = MOST_ROLLS if house.purse is None else MOST_ROLLS_WITH_PURSES
    most = min(MOST_RESULTS // players, int(rolls / length))
    try:
        return whole("games", games, 1, most)
    except SetupError as problem:
        raise SetupError(
            f"{problem} One call plays up to {rolls:,} rolls and keeps up to {MOST_RESULTS:,} results. "
            "For more, call again with another seed."
        ) from None


def _in_order(
    jobs: Iterable[Callable[[], Played]], executor: Executor | None
) -> Generator[Played, None, None]:
    """Unlike `Executor.map`, this holds only so many chunks at once."""
    if executor is None:
        yield from (job() for job in jobs)
        return
    pending: deque[Future[Played]] = deque()
    try:
        for job in jobs:
            pending.append(executor.submit(job))
            if len(pending) == _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
