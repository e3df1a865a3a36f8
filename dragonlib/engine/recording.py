"""Values that would differ another time, such as a fresh seed, recorded so that a replay meets them again."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

Value = TypeVar("Value")
_RECORDING: ContextVar[tuple[deque[Any], list[Any]] | None] = ContextVar("recording", default=None)


@contextmanager
def recording(earlier: Iterable[Any] = ()) -> Iterator[list[Any]]:
    """Lists what `recorded` gives meanwhile, which is first the values of an `earlier` recording."""
    values: list[Any] = []
    before = _RECORDING.set((deque(earlier), values))
    try:
        yield values
    finally:
        _RECORDING.reset(before)


def is_recording() -> bool:
    return _RECORDING.get() is not None


def recorded(make: Callable[[], Value]) -> Value:
    """What `make` gives, which JSON must be able to hold. A replay does not call it."""
    earlier, values = _RECORDING.get() or (deque(), [])
    before = _RECORDING.set(None)  # a replay would not ask for what `make` itself records
    try:
        value: Value = earlier.popleft() if earlier else make()
    finally:
        _RECORDING.reset(before)
    values.append(value)
    return value
