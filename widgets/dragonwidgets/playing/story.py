"""Events as lines of a story, each with the rule behind it."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from dragonlib.engine import Event, Run
from dragonlib.engine.events import Narrator
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, tag

from .second_person import addressed


def _chip(rule: str, title: str, full: bool) -> Html:
    """A click on it opens the rule."""
    opens = {"role": "button", "tabindex": 0, "data_do": "rule", "data_value": rule, "data_repeat": True}
    name = f"{rule} · {title}"
    return tag("span.dt-chip", name, **opens) if full else tag("span.dt-chip", rule, title=name, **opens)


@lru_cache(maxsize=128)
def _line(rule: str, text: str, title: str, full: bool) -> Html:
    # With a key, a line that has only moved down is not laid out again.
    return tag("li", tag("span", text), " ", _chip(rule, title, full), data_key=crc32(text.encode()))


def told(run: Run, event: Event, you: int | None = None) -> str:
    """An event in words, which call the player in seat `you` "you"."""
    if you is None:
        return run.line(event).text
    sentence = run.game.sentences[event.kind]
    template = addressed(sentence if isinstance(sentence, str) else sentence(event.facts), event.facts, you)
    if event.facts.get("foe") == run.setup.shown[you] and you not in event.facts["seats"]:
        template = template.replace("{foe}", "you")  # saves hold a duel's rival as a name, with no seat
    return Narrator({event.kind: template}, run.setup.names).line(event).text


def story(run: Run, events: Iterable[Event], *, full_rules: bool = True, you: int | None = None) -> Html:
    """A list of lines. Without `full_rules` each shows only its rule's id."""
    lines = (_line(one.rule, told(run, one, you), run.game.rules[one.rule], full_rules) for one in events)
    return tag("ol.dt-story", lines)


def spoken(run: Run, events: Iterable[Event], you: int | None = None) -> str:
    return " ".join(told(run, event, you) for event in events)


def story_page(lines: Child, way_back: str = "Back to the game") -> Html:
    """The whole story, in place of the table."""
    head = tag(
        "div.dt-row.dt-spread", tag("h2", "The whole story"), button(way_back, "close", data_focus=True)
    )
    return tag("div.dt-box.dt-stack.dt-log", head, lines)
