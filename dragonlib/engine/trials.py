"""A trial is a function of a `random.Random`. Here it is simulated, or followed down every branch."""

import random as shared_random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any, NoReturn, TypeAlias

from .checks import whole
from .distributions import Distribution, as_value, checked_weight
from .errors import DragonError, quoted

Trial: TypeAlias = Callable[[Random], Any]

MOST_BRANCHES = 2**20
MOST_STEPS = 1000
MOST_RUNS = 10_000_000
_INSTEAD = "Use repeat(trial, 10_000) to simulate it"


class NotExact(DragonError):
    """A trial whose branches cannot all be followed. It can still be simulated."""


class Repeats(Distribution[Any]):
    """What came in `runs` runs of a trial: the `counts`, and as a distribution, each outcome's share."""

    def __init__(self, counts: Counter[Any]) -> None:
        self.runs = counts.total()
        super().__init__(counts, f"The share of each outcome in {self.runs:,} runs")
        self.counts = Counter({outcome: counts[outcome] for outcome in self})


def repeat(trial: Trial, runs: int = 10_000, seed: int | None = None) -> Repeats:
    """Simulate a trial. What came has the methods of a `Distribution`, and `.counts`.

    Args:
        trial: A function that takes a `random.Random`, and returns an outcome.
        runs: How many times to run it, up to ten million.
        seed: The same seed gives the same runs. By default they are fresh.

    Raises:
        DragonError: If `trial` is not a function, or `runs` will not do.

    Example:
        >>> dragonlib.repeat(lambda random: random.choice("HT"), 100, seed=1).counts
        Counter({'T': 54, 'H': 46})
    """
    check_trial(trial)
    random = Random(seed)
    return Repeats(Counter(as_value(trial(random)) for _ in range(whole("runs", runs, 1, MOST_RUNS))))


def exact(trial: Trial) -> Distribution[Any]:
    """The exact distribution of a trial's outcome, found by following every branch.

    Args:
        trial: A function that takes a `random.Random`, and returns an outcome. It may call `randint`,
            `randrange`, `choice`, `choices`, `sample` and `shuffle`.

    Raises:
        DragonError: If it may never end, has over about a million branches, or calls `random()`.

    Example:
        >>> def trial(random):
        ...     return max(random.randint(1, 6), random.randint(1, 6))
        >>> dragonlib.exact(trial)[6]
        Fraction(11, 36)
    """
    return Brancher(MOST_BRANCHES).follow(trial)


def check_trial(trial: object) -> None:
    if not callable(trial):
        raise DragonError(
            f"A trial is a function, not {quoted(trial)}. Give its name, with no brackets after it."
        )


class Brancher(Random):
    """Takes the place of chance. It replays a path of picks, and where that ends, notes each way to go on."""

    # Each is read millions of times.
    __slots__ = ("_branches", "_evenly", "_forks", "_most", "_out_of", "_replay", "_ways", "path")

    def __init__(self, most: int) -> None:
        super().__init__(0)
        self._most, self._branches = most, 1
        self._forks: deque[tuple[Any, ...]] = deque()
        """Those with picks still to follow, nearest the root first: so a huge tree is soon known for one."""
        self._shuffled: list[tuple[MutableSequence[Any], list[Any]]] = []
        self._evenly = cache(self._numbers)
        self._replay: Iterator[Any] = iter(())
        self.path: tuple[Any, ...] = ()
        self._ways: Any = 1
        self._out_of: Any = 1

    def follow(self, trial: Trial) -> Distribution[Any]:
        check_trial(trial)
        try:
            ways = self._count(trial)
        except RecursionError:
            self._endless()
        return Distribution(
            (outcome, Fraction(n, out_of)) for out_of, counts in ways.items() for outcome, n in counts.items()
        )

    def _count(self, trial: Trial) -> dict[Any, dict[Any, Any]]:
        """The ways to each outcome, kept apart by what they are out of, since fractions are slow to add."""
        state, shuffled = shared_random.getstate(), self._shuffled
        first, first_path = self.settled(trial(self)), self.path
        ways: dict[Any, dict[Any, Any]] = defaultdict(lambda: defaultdict(int))
        ways[self._out_of][first] = self._ways
        while self._forks:
            before, picks, weights, ways_here, out_of = self._forks.popleft()
            for place in range(1, len(picks)):
                self.path = path = before + (picks[place],)  # noqa: RUF005
                self._replay, self._ways, self._out_of = iter(path), ways_here * weights[place], out_of
                outcome = trial(self)
                if shuffled or type(outcome) is not int:
                    outcome = self.settled(outcome)
                ways[self._out_of][outcome] += self._ways
        self.path, self._replay = first_path, iter(first_path)
        if (self.settled(trial(self)), self.path, shared_random.getstate()) != (first, first_path, state):
            raise NotExact(
                "This trial does not depend only on the `random` that it is given. Take all its luck from "
                "that, and make any list that it changes inside it."
            )
        return ways

    def settled(self, outcome: Any) -> Any:
        """The outcome as a value. Shuffles are then undone, for a pack that outlives the trial."""
        value = as_value(outcome)
        while self._shuffled:
            pack, order = self._shuffled.pop()
            pack[:] = order
        return value

    def fork(self, picks: Sequence[Any], weights: Sequence[Any], shown: Sequence[Any]) -> Any:
        """Take the first pick, and leave the others for later. `shown` is what the trial gets for each."""
        self._branches += len(picks) - 1
        if self._branches > self._most:
            self._too_many()
        if len(self.path) >= MOST_STEPS:
            self._endless()
        self._out_of *= sum(weights)
        self._forks.append((self.path, picks, weights, self._ways, self._out_of))
        self.path, self._ways = (*self.path, picks[0]), self._ways * weights[0]
        return picks[0]

    def _numbers(self, *bounds: int) -> tuple[list[int], list[int]]:
        """The picks and weights for a range."""
        if not (numbers := range(*bounds)):
            raise ValueError("empty range for a random number")
        if numbers[self._most :]:
            self._too_many()
        return list(numbers), [1] * len(numbers)

    def _index(self, items: Sequence[Any], weights: Sequence[Any] | None = None) -> int:
        """Equal items share a branch."""
        for pick in self._replay:
            return pick  # type: ignore[no-any-return]
        if len(items) > self._most:
            self._too_many()
        places: dict[object, int] = {}
        totals: defaultdict[int, Any] = defaultdict(int)
        for place, item in enumerate(items):
            if weight := 1 if weights is None else checked_weight(weights[place]):
                alike = (type(item), item) if isinstance(item, str | int | float | Fraction) else id(item)
                totals[places.setdefault(alike, place)] += weight
        if not totals:
            raise DragonError("There is nothing to choose from: the list is empty, or every weight is 0.")
        index: int = self.fork(list(totals), list(totals.values()), [items[place] for place in totals])
        return index

    def randint(self, a: int, b: int) -> int:
        for pick in self._replay:
            return pick  # type: ignore[no-any-return]
        numbers, weights = self._evenly(a, b + 1)
        return self.fork(numbers, weights, numbers)  # type: ignore[no-any-return]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        for pick in self._replay:
            return pick  # type: ignore[no-any-return]
        numbers, weights = self._evenly(start) if stop is None else self._evenly(start, stop, step)
        return self.fork(numbers, weights, numbers)  # type: ignore[no-any-return]

    def choice(self, seq: Any) -> Any:
        return seq[self._index(seq)]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if cum_weights is not None:
            weights = [high - low for low, high in pairwise([0, *map(checked_weight, cum_weights)])]
        if weights is not None and len(weights := list(weights)) != len(population):
            raise DragonError(
                f"There are {len(population)} things to choose from, and {len(weights)} weights."
            )
        return [population[self._index(population, weights)] for _ in range(k)]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if len(population) > self._most:
            self._too_many()
        left = [1] * len(population) if counts is None else list(counts)
        if not 0 <= k <= sum(left):
            raise DragonError(f"A sample of {k} cannot be drawn from {sum(left)} things.")
        pool = [item for item, count in zip(population, left, strict=True) for _ in range(count)]
        return [pool.pop(self._index(pool)) for _ in range(k)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        self._shuffled.append((x, list(x)))
        x[:] = self.sample(x, len(x))

    def random(self) -> NoReturn:
        raise NotExact(
            "random() and uniform() have too many results to follow. For a chance such as 0.3, write "
            f"random.choices([True, False], [3, 7])[0]. Or: {_INSTEAD}."
        )

    def getrandbits(self, k: int) -> int:
        return self.randrange(2**k)

    def _too_many(self) -> NoReturn:
        raise NotExact(
            f"This trial has over {self._most:,} branches, or may never end. {_INSTEAD}. Or make it smaller: "
            "add dice with die().sum_of(n), and deal with sample, not shuffle."
        )

    def _endless(self) -> NoReturn:
        raise NotExact(
            f"This trial may never end: one branch goes on and on. {_INSTEAD}, or stop it after a few rolls."
        )
