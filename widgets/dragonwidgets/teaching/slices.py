"""Long simulations, played a slice at a time so that a panel can show them grow, and be stopped."""

from collections.abc import Iterable
from itertools import islice
from time import monotonic
from typing import Generic, Protocol, TypeVar

from dragonlib.engine.recording import recorded

SLICE_SECONDS = 0.2
Step = TypeVar("Step")


class Growing(Protocol):
    def __len__(self) -> int: ...

    def play(self) -> None: ...


def play_slice(trials: Growing, goal: int) -> None:
    """Play towards `goal` for a moment, and at least once. Draw `after(0, ...)` to be asked for the next."""
    until = monotonic() + SLICE_SECONDS
    trials.play()
    while len(trials) < goal and monotonic() < until:
        trials.play()


class Job(Generic[Step]):
    """A lab's long job. A reload does not do it again: what its steps give is kept, as JSON."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._steps, self._taken = iter(steps), 0
        self.done = 0

    def advance(self) -> list[Step]:
        """What the next moment's steps give: at least one, until there are no more."""
        given = recorded(self._take)
        self.done += len(given)
        return given

    def _take(self) -> list[Step]:
        until, given = monotonic() + SLICE_SECONDS, []
        for step in islice(self._steps, self.done - self._taken, None):  # it catches up after a reload
            given.append(step)
            if monotonic() > until:
                break
        self._taken = self.done + len(given)
        return given
