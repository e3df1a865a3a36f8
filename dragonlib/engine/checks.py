"""Checks on the arguments that users pass."""

from typing import Any

from .errors import SetupError, quoted


def is_whole(value: Any, low: int, high: int) -> bool:
    """numpy's integers count, and True does not."""
    return hasattr(value, "__index__") and not isinstance(value, bool) and low <= value <= high


def whole(name: str, value: Any, low: int, high: int) -> int:
    if not is_whole(value, low, high):
        raise SetupError(f"Give {name} as a whole number from {low:,} to {high:,}, not {quoted(value)}.")
    return int(value)


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise SetupError(f"Give progress as a function of (done, total), not {quoted(progress)}.")
