"""Events as lines of a story, each with the rule behind it."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from dragonlib.engine import Event, Run
from dragonwidgets.ui.markup import Html, tag


def rule_chip(run: Run, rule: str) -> Html:
    return _chip(rule, run.game.rules[rule], full=True)


def _chip(rule: str, title: str, full: bool) -> Html:
    return tag("span.dt-chip", f"{rule} · {title}") if full else tag("span.dt-chip", rule, title=title)


@lru_cache(maxsize=64)
def _line(rule: str, text: str, title: str, full: bool) -> Html:
    # With a key, a line that has only moved down is not laid out again.
    return tag("li", tag("span", text), " ", _chip(rule, title, full), data_key=crc32(text.encode()))


def story(run: Run, events: Iterable[Event], *, full_rules: bool = True) -> Html:
    """A list of lines. Without `full_rules` each shows only its rule's id."""
    lines = (_line(*run.line(event), run.game.rules[event.rule], full_rules) for event in events)
    return tag("ol.dt-story", lines)


def spoken(run: Run, events: Iterable[Event]) -> str:
    return " ".join(run.line(event).text for event in events)
