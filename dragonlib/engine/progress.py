"""How a long run says that it is still going."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from .checks import check_progress
from .estimates import Progress

REPORT_AFTER = 2.0
"""Seconds before a run starts to report its progress unasked."""


@contextmanager
def reporting(progress: Progress | None, things: str) -> Iterator[Progress]:
    """The user's own `progress`, or else one line of stderr, once the run is long enough to wonder about."""
    check_progress(progress)
    due, started = monotonic() + REPORT_AFTER, False

    def tick(done: int, total: int) -> None:
        nonlocal due, started
        if started if done == total else monotonic() >= due:
            due, started = monotonic() + 0.25, True
            print(f"\rPlayed {done:,} of {total:,} {things}", end="", file=sys.stderr, flush=True)

    try:
        yield progress or tick
    finally:  # an interrupt's traceback starts on a line of its own
        if started:
            print(file=sys.stderr, flush=True)
