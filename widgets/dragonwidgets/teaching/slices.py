"""Long simulations, played a slice at a time so that a panel can show them grow, and be stopped."""

from time import monotonic
from typing import Protocol

SLICE_SECONDS = 0.2


class Growing(Protocol):
    def __len__(self) -> int: ...

    def play(self) -> None: ...


def play_slice(trials: Growing, goal: int) -> None:
    """Play towards `goal` for a moment, and at least once. Draw `after(0, ...)` to be asked for the next."""
    until = monotonic() + SLICE_SECONDS
    trials.play()
    while len(trials) < goal and monotonic() < until:
        trials.play()
