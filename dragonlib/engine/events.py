"""What happened, as data, and the sentences that are made from it on demand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import Formatter
from typing import Any, Literal, NamedTuple, TypeAlias

from .language import gettext
from .text import isolated


class Event(NamedTuple):
    """One thing that happened, under one rule. `seen_by` lists the seats that saw it; None is everyone."""

    rule: str
    kind: str
    facts: Mapping[str, Any]
    seen_by: tuple[int, ...] | None

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Line(NamedTuple):
    """An event in words."""

    rule: str
    text: str


Sentence: TypeAlias = str | Callable[[Mapping[str, Any]], str]
"""A template over an event's facts, or a function that picks one. See `Narrator` for the formats.

Names and card titles are users' text: put them in through a field, never into the template itself.
"""


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """'a, b and c'."""
    *most, last = [str(item) for item in items] or ["nothing"]
    if not most:
        return last
    sentence = gettext("{others} or {last}") if joiner == "or" else gettext("{others} and {last}")
    return sentence.format(others=", ".join(most), last=last)


def counted(number: int, one: str, many: str = "") -> str:
    """'1 coin', '3 coins'."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


class Narrator(Formatter):
    """Fills in sentences. Beside Python's own formats it knows these:

    `{seat:name}`, `{seats:names}`, `{cards:list}` and `{n:life|lives}`.
    """

    def __init__(self, sentences: Mapping[str, Sentence], names: Sequence[str]) -> None:
        self._sentences = sentences
        self._names = [*map(isolated, names)]

    def line(self, event: Event) -> Line:
        sentence = self._sentences[event.kind]
        template = sentence if isinstance(sentence, str) else sentence(event.facts)
        return Line(event.rule, self.vformat(template, (), event.facts))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "name":
            return str(self._names[value])
        if format_spec == "names":
            return listed(self._names[seat] for seat in value)
        if format_spec == "list":
            return listed(isolated(str(item)) for item in value)
        if "|" in format_spec:
            return counted(value, *format_spec.split("|"))
        return isolated(format(value, format_spec))
