"""A random variable as a dict, from each value that it can take to the exact probability of that value."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from math import gcd, isfinite, lcm, sqrt
from numbers import Real
from random import Random
from typing import Any, TypeAlias, TypeVar

from .chances import Chances
from .checks import whole
from .errors import DragonError, quoted
from .formats import Value, as_written

K = TypeVar("K")
Event: TypeAlias = Callable[[Any], object] | Collection[Any] | Value
"""A test that a value passes or fails, the values that pass, or just one value."""

MOST_VALUES = 1_000_000
MOST_BITS = 300_000_000
"""In all the fractions of one sum."""


class Distribution(Chances[K]):
    """The probability of each value of a random variable. `+`, `-`, `*` and `/` take two as independent.

    Args:
        weights: Each value, with its probability or any number in proportion to that.
        title, outcome: For its chart.

    Raises:
        DragonError: If a weight is negative, or none is above 0.

    Example:
        >>> total = dragonlib.die() + dragonlib.die()
        >>> total[7], total.mean, total.variance
        (Fraction(1, 6), Fraction(7, 1), Fraction(35, 6))
        >>> total.given({7, 11})
        {7: Fraction(3, 4), 11: Fraction(1, 4)}
    """

    def __init__(
        self,
        weights: Mapping[K, Value] | Iterable[tuple[K, Value]],
        title: str = "The chance of each outcome",
        outcome: str = "Outcome",
    ) -> None:
        totals: dict[K, Any] = {}
        for value, weight in weights.items() if isinstance(weights, Mapping) else weights:
            totals[value] = totals.get(value, 0) + checked_weight(weight)
        total = sum(totals.values())
        if not total:
            raise DragonError("A distribution needs at least one value with a weight above 0.")
        chances = ((value, Fraction(totals[value], total)) for value in _in_order(totals))
        super().__init__(chances, title, outcome)

    def probability(self, event: Event) -> Fraction:
        """P(event). An event is a function that is true of some values, or a collection of them."""
        happens = self._test(event)
        return sum((chance for value, chance in self.items() if happens(value)), Fraction())

    def given(self, event: Event) -> Distribution[K]:
        """The conditional distribution: only the values in `event` are left, in the same proportions."""
        happens = self._test(event)
        left = {value: chance for value, chance in self.items() if chance and happens(value)}
        if not left:
            raise DragonError("That event is impossible: its probability is 0. So nothing can be given it.")
        return Distribution(left, outcome=self._outcome)

    def map(self, function: Callable[[K], Any]) -> Distribution[Any]:
        """The distribution of `function(X)`."""
        return Distribution((as_value(function(value)), chance) for value, chance in self.items() if chance)

    @property
    def mean(self) -> Any:
        """E[X], exactly. For tuples, it is a tuple of the mean of each place."""
        return self._expected(lambda x: x)

    @property
    def variance(self) -> Any:
        """Var(X) = E[X²] − E[X]², exactly."""
        return _each(lambda square, mean: square - mean**2, self._expected(lambda x: x**2), self.mean)

    @property
    def sd(self) -> Any:
        """The standard deviation, which is the square root of the variance. It is a float."""
        return _each(sqrt, self.variance)

    @property
    def median(self) -> K:
        """The first value at which the probabilities so far reach a half."""
        return next(
            value for value, so_far in zip(self, accumulate(self.values()), strict=True) if 2 * so_far >= 1
        )

    def sample(self, size: int, seed: int | None = None) -> list[K]:
        """So many independent draws. The same seed gives the same draws."""
        size = whole("A sample's size", size, 0, 10 * MOST_VALUES)
        return Random(seed).choices(list(self), [float(chance) for chance in self.values()], k=size)

    def sum_of(self, copies: int) -> Distribution[Any]:
        """The sum of so many independent copies. That is not `copies * X`, which scales a single one."""
        copies = whole("The number of copies", copies, 0, 10_000)
        ways = self._ways()
        if len(ways) > 1 and all(isinstance(value, int) for value in ways):
            return Distribution(_ways_to_sum(ways, copies))
        return reduce(operator.add, [self] * copies) if copies else Distribution({0: 1})

    def __add__(self, other: object) -> Distribution[Any]:
        return _combined(operator.add, self, other)

    def __sub__(self, other: object) -> Distribution[Any]:
        return _combined(operator.sub, self, other)

    def __mul__(self, other: object) -> Distribution[Any]:
        return _combined(operator.mul, self, other)

    def __truediv__(self, other: object) -> Distribution[Any]:
        return _combined(lambda top, bottom: as_written(top) / as_written(bottom), self, other)

    def __radd__(self, other: object) -> Distribution[Any]:
        return _combined(operator.add, other, self)

    def __rsub__(self, other: object) -> Distribution[Any]:
        return _combined(operator.sub, other, self)

    def __rmul__(self, other: object) -> Distribution[Any]:
        return _combined(operator.mul, other, self)

    def __neg__(self) -> Distribution[Any]:
        return 0 - self

    def _test(self, event: Any) -> Callable[[K], object]:
        if callable(event):
            return event  # type: ignore[no-any-return]
        if isinstance(event, str) or not isinstance(event, Iterable) or event in list(self):
            return lambda value: value == event
        return (event if isinstance(event, Collection) else list(event)).__contains__

    def _expected(self, function: Callable[[Fraction], Fraction]) -> Any:
        def term(value: Any, chance: Fraction) -> Any:
            return _each(lambda x: function(_number(x)) * chance, value)

        terms = (term(value, chance) for value, chance in self.items())
        return reduce(lambda so_far, more: _each(operator.add, so_far, more), terms)

    def _ways(self) -> dict[Any, int]:
        """Whole numbers in the same proportions, since those multiply far faster than fractions."""
        out_of = lcm(*(chance.denominator for chance in self.values()))
        return {value: int(chance * out_of) for value, chance in self.items() if chance}

    def _repr_html_(self) -> str:
        with suppress(DragonError):
            return self._html(self.mean)
        return self._html()


def die(
    faces: int | Iterable[Any] | None = None, *, weights: Iterable[Value] | None = None
) -> Distribution[Any]:
    """One roll of a die.

    Args:
        faces: How many it has, or what is on each. By default six, or one for each weight.
        weights: For a loaded die, a number for each face, in proportion to its probability.

    Raises:
        DragonError: If it has no faces, or the weights are negative or are not one for each face.

    Example:
        >>> dragonlib.die([1, 2, 2, 3])
        {1: Fraction(1, 4), 2: Fraction(1, 2), 3: Fraction(1, 4)}
        >>> dragonlib.die(weights=[1, 1, 1, 1, 1, 5])[6]
        Fraction(1, 2)
    """
    loads = list(weights) if isinstance(weights, Iterable) else None
    if faces is None:
        faces = len(loads) if loads else 6
    if not isinstance(faces, Iterable):
        faces = range(1, whole("The number of faces", faces, 1, MOST_VALUES) + 1)
    values = list(faces)
    if weights is not None and (loads is None or len(loads) != len(values)):
        raise DragonError(f"This die has {len(values)} faces, so it needs a list of {len(values)} weights.")
    pairs = zip(values, loads or [1] * len(values), strict=True)
    return Distribution(pairs, "The chance of each face", "Face")


def checked_weight(weight: Any) -> Fraction | int:
    if not isinstance(weight, Real) or weight < 0 or (isinstance(weight, float) and not isfinite(weight)):
        raise DragonError(f"A weight is a number, and cannot be negative, so {quoted(weight)} will not do.")
    return weight if isinstance(weight, int | Fraction) else Fraction(str(weight))


def as_value(outcome: Any) -> Any:
    """A list or a set cannot be a dict's key, so it becomes a tuple or a frozenset."""
    if isinstance(outcome, list) or type(outcome) is tuple:
        return tuple(map(as_value, outcome))
    if isinstance(outcome, dict):
        raise DragonError("An outcome cannot be a dict. Return a number, a word or a tuple.")
    return frozenset(outcome) if isinstance(outcome, set) else outcome


def _in_order(values: Collection[Any]) -> Iterable[Any]:
    """Numbers rise. Words stay in the order that they came."""
    with suppress(TypeError):
        if not any(isinstance(value, str) for value in values):
            return sorted(values)
    return values


def _number(value: Any) -> Fraction:
    if not isinstance(value, Real):
        raise DragonError(f"{quoted(value)} is not a number. Use .map(...) to give each value one.")
    return Fraction(value) if isinstance(value, int | Fraction) else Fraction(str(value))


def _each(function: Callable[..., Any], *values: Any) -> Any:
    """For tuples, place by place."""
    return tuple(map(function, *values)) if isinstance(values[0], tuple) else function(*values)


def _combined(how: Callable[[Any, Any], Any], *sides: Any) -> Distribution[Any]:
    """For independent things, the ways to get a pair of values multiply."""
    first, second = (side._ways() if isinstance(side, Distribution) else {side: 1} for side in sides)
    if len(first) * len(second) > 10 * MOST_VALUES:
        raise DragonError(f"That has over {10 * MOST_VALUES:,} pairs of values. Use repeat to simulate it.")
    ways: Counter[Any] = Counter()
    for x, ways_to_x in first.items():
        for y, ways_to_y in second.items():
            ways[how(x, y)] += ways_to_x * ways_to_y
    return Distribution(ways)


def _ways_to_sum(ways: Mapping[int, int], copies: int) -> dict[int, int]:
    """The ways are the coefficients of a polynomial P, and those of the sum are the coefficients of Q = Pⁿ.

    Differentiate, and P·Q' = n·P'·Q. So each coefficient of Q follows from the few before it.
    """
    low = min(ways)
    step = gcd(*(value - low for value in ways))
    p = {(value - low) // step: count for value, count in ways.items()}
    degree = max(p) * copies
    if degree > MOST_VALUES or degree * copies * sum(p.values()).bit_length() > MOST_BITS:
        raise DragonError(
            "That sum is too large to work out exactly. Use fewer copies, or repeat to simulate it."
        )
    q = [p[0] ** copies]
    for k in range(1, degree + 1):
        q.append(sum(((copies + 1) * j - k) * p[j] * q[k - j] for j in p if 0 < j <= k) // (k * p[0]))
    return {copies * low + k * step: count for k, count in enumerate(q) if count}
