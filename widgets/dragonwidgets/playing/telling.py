"""Events as lines of a story, each with the rule behind it."""

from collections.abc import Iterable
from zlib import crc32

from dragonlib.engine import Event, Run

from ..markup import Html, tag


def rule_chip(run: Run, rule: str) -> Html:
    return tag("span.dt-chip", f"{rule} · {run.game.rules[rule]}")


def story(run: Run, events: Iterable[Event], *, full_rules: bool = True) -> Html:
    """A list of lines. Without `full_rules` each shows only its rule's id."""
    lines = []
    for event in events:
        title = run.game.rules[event.rule]
        chip = rule_chip(run, event.rule) if full_rules else tag("span.dt-chip", event.rule, title=title)
        text = run.line(event).text
        # With a key, a line that has only moved down is not laid out again.
        lines.append(tag("li", tag("span", text), " ", chip, data_key=crc32(text.encode())))
    return tag("ol.dt-story", lines)


def spoken(run: Run, events: Iterable[Event]) -> str:
    return " ".join(run.line(event).text for event in events)
