"""House rules. One declaration checks a value, saves it and draws its control in the set-up form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, Self

from .cards import MAX_CARD_BYTES, hint
from .checks import is_whole
from .errors import CardError, SetupError, quoted
from .files import check_size, decode, read_bytes


@dataclass(frozen=True)
class Setting:
    """How a house rule is checked and shown. One with no label stays out of the set-up form."""

    label: str
    control: Literal["switch", "number", "menu", "text", "file"]
    check: Callable[[Any], Any]
    """Returns the value in its stored form, or raises `SetupError` saying what it must be."""
    choices: Mapping[str, str] = field(default_factory=dict)
    blank: str = ""
    """What an empty box means."""


def _declare(default: object, setting: Setting) -> Any:
    return field(default=default, metadata={"setting": setting})


def switch(label: str, default: bool = False) -> Any:
    def check(value: object) -> bool:
        if not isinstance(value, bool):
            raise SetupError("it must be True or False")
        return value

    return _declare(default, Setting(label, "switch", check))


def number(label: str, low: int, high: int, default: int | None, blank: str = "") -> Any:
    """A whole number. With `blank`, which says what that means, it may also be None."""

    def check(value: Any) -> int | None:
        if value is None and blank:
            return None
        if not is_whole(value, low, high):
            raise SetupError(f"it must be a whole number from {low} to {high:,}")
        return int(value)

    return _declare(default, Setting(label, "number", check, blank=blank))


def one_of(label: str, choices: Mapping[str, str], default: str) -> Any:
    """One key of `choices`, whose values are the labels."""

    def check(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise SetupError(f"it is unknown. {hint(value, choices)}")
        return value

    return _declare(default, Setting(label, "menu", check, choices=choices))


def custom(label: str, check: Callable[[Any], Any], default: object, blank: str = "") -> Any:
    """Anything else. `check` must take typed text and its own result as JSON gives it back."""
    return _declare(default, Setting(label, "text", check, blank=blank))


def card_file(label: str) -> Any:
    """A user's own cards: TOML text, or a `Path` to it. The text is kept, so a save holds the cards."""

    def check(value: object) -> str | None:
        if isinstance(value, Path):
            value = read_bytes(value, MAX_CARD_BYTES, CardError)
        if isinstance(value, bytes) and (value := decode(value)) is None:
            raise CardError("The card file is not text. Save it as plain text, in TOML.")
        if value is None:
            return None
        if not isinstance(value, str) or ("\n" not in value and value.lower().endswith(".toml")):
            raise SetupError("it must be TOML text, or a pathlib.Path to a TOML file")
        check_size(len(value), MAX_CARD_BYTES, CardError)
        return value.encode(errors="replace").decode()

    return _declare(None, Setting(label, "file", check))


@dataclass(frozen=True)
class HouseRules:
    """The base of each game's house rules. Declare every field with one of the functions above."""

    def __post_init__(self) -> None:
        for name, setting in self.settings().items():
            value = getattr(self, name)
            try:
                object.__setattr__(self, name, setting.check(value))
            except SetupError as problem:
                stop = "" if str(problem).endswith((".", "?")) else "."
                raise SetupError(f"House rule {name} cannot be {quoted(value)}: {problem}{stop}") from None

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        return {declared.name: declared.metadata["setting"] for declared in fields(cls)}

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        known = cls.settings()
        for name in values:
            if name not in known:
                raise SetupError(f"This game has no house rule {quoted(name)}. {hint(name, known)}")
        return cls(**values)

    @classmethod
    def given(cls, house: object) -> Self:
        """A function's `house` argument, checked. None is the usual rules."""
        if house is not None and not isinstance(house, cls):
            game = cls.__module__.split(".")[1]
            raise SetupError(f"Give the house rules as {game}.HouseRules(...), not {quoted(house)}.")
        return house or cls()

    def respelt(self) -> Self:
        """As a new game stores them. Those of a game that has begun are left as they were written."""
        return self

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.settings()}
