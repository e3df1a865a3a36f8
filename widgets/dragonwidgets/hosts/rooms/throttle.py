"""Rate limits."""

import time
from collections import OrderedDict
from collections.abc import Callable

MOST_REMEMBERED = 10_000


class Throttle:
    """A token bucket for each caller: `burst` tries at once, then `rate` a second."""

    def __init__(self, burst: int, rate: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._rate, self._clock = burst, rate, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def _left(self, caller: str) -> float:
        now = self._clock()
        left, when = self._buckets.get(caller, (self._burst, now))
        return min(self._burst, left + (now - when) * self._rate)

    def spent(self, caller: str) -> bool:
        return self._left(caller) < 1

    def allows(self, caller: str) -> bool:
        """Use up one of the caller's tries, if any is left."""
        left = self._left(caller)
        if left < 1:
            return False
        self._buckets[caller] = left - 1, self._clock()
        self._buckets.move_to_end(caller)
        if len(self._buckets) > MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return True
