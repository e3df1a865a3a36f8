"""Running a notebook's cells for what they define, with nobody there to see their panels."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_OFFSTAGE = ContextVar("offstage", default=False)
is_offstage = _OFFSTAGE.get


@contextmanager
def offstage() -> Iterator[None]:
    """A panel that is made meanwhile reaches no browser, and takes no other's place."""
    before = _OFFSTAGE.set(True)
    try:
        yield
    finally:
        _OFFSTAGE.reset(before)
