"""A dice cup that throws for thousands of tables at once."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..house import HouseRules
from ..odds.terms import Ways

Integers: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool]

_BLOCK = 1 << 16
"""Throws are made this many at a time, so that they stay in the processor's cache."""
_SHORT = 1 << 16


def generator(seed: int, stream: int = 0) -> np.random.Generator:
    """One of a seed's many independent streams. SFC64 is numpy's quickest source of bits."""
    return np.random.Generator(np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(stream,))))


class Throws(NamedTuple):
    """What one throw at each table does. A table's squares are the bits of one small integer."""

    reach: Integers
    """The squares that it would take a coin from: its own, or all for the Thief and the Dragon."""
    stakes: Flags
    """It costs a coin if it takes none: a square or the Hoard."""
    hoard: Flags
    spares: Flags
    """It is neither the Thief nor the Dragon."""
    dragon: Flags


class Cup:
    """Draws one spot on a line for each throw. Each action owns as much of the line as it has ways."""

    def __init__(self, house: HouseRules, rng: np.random.Generator, *, dragons: bool = True) -> None:
        ways = Ways.of(house)
        rest = ways.throws - ways.hoard - sum(ways.squares.values()) - ways.sweep
        shares = np.array([ways.hoard, *ways.squares.values(), rest, ways.thief, ways.dragon * dragons])
        shares *= max(1, _SHORT // max(1, int(shares.sum())))
        every = (1 << len(ways.squares)) - 1
        reaches = [0, *(1 << bit for bit in range(len(ways.squares))), 0, every, every]
        self.squares_type = np.min_scalar_type(every)
        self._reaches = np.repeat(np.array(reaches, self.squares_type), shares)
        self._ends: list[int] = shares.cumsum().tolist()
        self._rng = rng
        self._block: Throws | None = None
        self._used = 0

    def throw(self, tables: int) -> Throws:
        if self._block is None or self._used + tables > len(self._block.reach):
            self._block, self._used = self._read(self._spots(max(1, _BLOCK // tables) * tables)), 0
        start, self._used = self._used, self._used + tables
        return Throws._make([column[start : self._used] for column in self._block])

    def _spots(self, count: int) -> Integers:
        line = len(self._reaches)
        if line > _SHORT:
            return self._rng.integers(line, size=count, dtype=np.uint32)
        # Raw bits are three times faster than `integers`. The few spots past the line are drawn again.
        raw = self._rng.bit_generator.random_raw(count // 4 + 1)
        spots = raw.astype("<u8", copy=False).view("<u2")[:count]
        past = np.flatnonzero(spots >= line)
        spots[past] = self._rng.integers(line, size=len(past))
        return spots

    def _read(self, spots: Integers) -> Throws:
        hoard, squares, rest, thief = self._ends[0], *self._ends[-4:-1]
        return Throws(self._reaches.take(spots), spots < squares, spots < hoard, spots < rest, spots >= thief)
