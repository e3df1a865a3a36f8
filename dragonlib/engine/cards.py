"""Reading card files. Every complaint names the card and the field."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from importlib.resources import files
from typing import Any, NoReturn

from .errors import CardError, quoted
from .events import listed
from .files import MIB, check_size

MAX_CARD_BYTES = MIB // 4
_REQUIRED: Any = object()
_HEADING = re.compile(r"\s*\[\[?\s*(\w+)")
_NAME = re.compile(r"""\s*name\s*[=:]?\s*["'“‘]?(.+?)["'”’]?\s*(#.*)?$""")
_TEXT_OR_COMMENT = re.compile(
    r"""  "{3} (?:\\. | \\\Z | [^\\])*? (?:"{3,5} | \Z)  |  " (?:\\. | [^"\\\n])* "?
        | '{3} .*? (?:'{3,5} | \Z)                       |  ' [^'\n]* '?
        | \# [^\n]* """,
    re.DOTALL | re.VERBOSE,
)
MOST_KEY_PARTS = 8
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{MOST_KEY_PARTS}}}")


def hint(word: object, known: Collection[str]) -> str:
    """The cure for an unknown word: the nearest known one, or else all of them."""
    near = get_close_matches(word, list(known), n=1) if isinstance(word, str) else []
    return f"Did you mean {near[0]!r}?" if near else f"Use {listed(map(repr, known), 'or')}."


def _table_at_fault(text: str, complaint: str) -> str:
    """The table in which tomllib stopped, as ", card 'Stout'". Its complaint gives only the line."""
    lines = text.split("\n")
    number = re.search(r"at line (\d+)", complaint)
    # With no line, the slip is on the last one, or a long string was never closed.
    unclosed = text[: text.rfind('"""')] if text.count('"""') % 2 else text
    fault = int(number[1]) if number else unclosed.count("\n") + 1
    headings = {at: found[1] for at, line in enumerate(lines) if (found := _HEADING.match(line))}
    start = max((at for at in headings if at < fault), default=None)
    if start is None:
        return ""
    end = min((at for at in headings if at > start), default=len(lines))
    names = (found[1] for line in lines[start:end] if (found := _NAME.match(line[:200])))
    place = sum(at <= start and kind == headings[start] for at, kind in headings.items())
    return f", {headings[start]} {quoted(next(names, place))},"


class Entry:
    """One TOML table, read field by field. Call `done` last, to catch misspelt fields."""

    def __init__(self, where: str, fields: Mapping[str, Any]) -> None:
        self.where = where
        self.fields = fields
        self._asked: set[str] = set()

    @classmethod
    def parse(cls, text: str) -> Entry:
        check_size(len(text), MAX_CARD_BYTES, CardError)
        text = text.removeprefix("\ufeff")
        # tomllib's time and memory grow as the square of a key's parts.
        if _DEEP_KEY.search(_TEXT_OR_COMMENT.sub("_", text)):
            raise CardError(
                f"The card file has a dotted key of more than {MOST_KEY_PARTS} parts, which no card needs. "
                "Take it out or, if it is text, put it in quotes."
            )
        try:
            return cls("The card file", tomllib.loads(text))
        except (ValueError, RecursionError) as cause:
            where = _table_at_fault(text, str(cause)) if isinstance(cause, tomllib.TOMLDecodeError) else ""
            raise CardError(f"The card file{where} is not valid TOML: {cause}. Mend that line.") from None

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise CardError(f"{self.where}, field {quoted(key)}: {problem}")

    def _get(self, key: str, default: Any, kind: type, wanted: str) -> Any:
        self._asked.add(key)
        if key not in self.fields:
            if default is _REQUIRED:
                self.refuse(key, f"it is missing. Add {wanted}.")
            return default
        value = self.fields[key]
        if type(value) is not kind:
            self.refuse(key, f"it must be {wanted}, not {quoted(value)}.")
        return value

    def text(self, key: str, default: str = _REQUIRED, *, longest: int = 400) -> str:
        value: str = self._get(key, default, str, "text in quotes")
        if len(value) > longest or (default is _REQUIRED and not value.strip()):
            self.refuse(key, f"it must have 1 to {longest} characters.")
        return value

    def number(self, key: str, low: int, high: int, default: int = _REQUIRED) -> int:
        wanted = f"a whole number from {low} to {high}"
        value: int = self._get(key, default, int, wanted)
        if key in self and not low <= value <= high:
            self.refuse(key, f"it must be {wanted}, not {quoted(value)}.")
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._get(key, default, bool, "true or false"))

    def word(self, key: str, known: Collection[str], default: str = _REQUIRED) -> str:
        value: str = self._get(key, default, str, f"one of {listed(map(repr, known), 'or')}")
        if key in self and value not in known:
            self.refuse(key, f"{quoted(value)} is unknown. {hint(value, known)}")
        return value

    def words(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        values = self._get(key, [], list, "a list of words")
        for value in values:
            if not isinstance(value, str) or value not in known:
                self.refuse(key, f"{quoted(value)} is unknown. {hint(value, known)}")
        return tuple(values)

    def entries(self, key: str) -> list[Entry]:
        """The tables of an array such as `[[card]]`, each known by its name or else its place."""
        found = []
        for place, fields in enumerate(self._get(key, [], list, f"a list of [[{key}]] tables"), 1):
            if not isinstance(fields, dict):
                self.refuse(key, f"item {place} must be a table, not {quoted(fields)}.")
            found.append(Entry(f"{self.where}, {key} {quoted(fields.get('name', place))}", fields))
        return found

    def table(self, key: str) -> Entry:
        """A table such as `[house_rules]`, which may be left out."""
        return Entry(f"{self.where}, {key}", self._get(key, {}, dict, f"one [{key}] table"))

    def allow_only(self, known: Collection[str]) -> None:
        """Call this first, or a misspelt field that is required is reported as missing."""
        for key in self.fields:
            if key not in known:
                self.refuse(key, f"there is no such field. {hint(key, sorted(known))}")

    def done(self) -> None:
        self.allow_only(self._asked)


def read_edition(package: str, names: Iterable[str]) -> Entry:
    """A game's built-in card files, as one. An entry in a later file takes the place of its namesake."""
    lists: dict[str, dict[str, Any]] = {}
    for name in names:
        for key, rows in tomllib.loads((files(package) / f"{name}.toml").read_text("utf-8")).items():
            lists.setdefault(key, {}).update({row["name"]: row for row in rows})
    return Entry("The built-in cards", {key: list(rows.values()) for key, rows in lists.items()})
