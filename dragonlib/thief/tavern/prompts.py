"""Rumours and table events. They are words for the game master, and the rules never read them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dragonlib.engine import Event
from dragonlib.engine.text import isolated

from ..view import SEATED, View
from .cast import Character, read_tables

ON_REQUEST = ("rumour", "event", "brawl")
CUES = ("dragon", "thief", "broke")
"""The game's events that bring a prompt of their own."""


class Prompt(NamedTuple):
    step: int
    """How many answers the game had had when it was drawn."""
    title: str
    text: str
    secret: str


def cued(fresh: Sequence[Event], new_lap: int | None) -> str | None:
    """The table that is due: a cue's own, or as each second lap begins, a rumour and an event by turns."""
    if cue := next((event.kind for event in fresh if event.kind in CUES), None):
        return cue
    return {2: "rumour", 0: "event"}.get(new_lap % 4) if new_lap else None


def draw_prompt(
    table: str, step: int, earlier: Sequence[Prompt], cast: Sequence[Character], view: View, rng: Random
) -> Prompt:
    """No entry comes twice until all of its table have come. An event may turn out to be a brawl."""
    tables, titles = read_tables("prompts"), [prompt.title for prompt in earlier]
    entries = tables[table] + (tables["brawl"] if table == "event" else [])
    title, text, secret = min(rng.sample(entries, len(entries)), key=lambda entry: titles.count(entry[0]))

    def someone(hero: bool, otherwise: str) -> str:
        present = (one for one, place in zip(cast, view.places, strict=True) if place == SEATED)
        return rng.choice([isolated(one.name) for one in present if one.is_hero == hero] or [otherwise])

    names = {
        "hero": someone(True, "an onlooker"),
        "regular": someone(False, "Old Nan at the bar"),
        "roller": isolated(view.names[view.roller or 0]),
    }
    return Prompt(step, title, text.format_map(names), secret.format_map(names))
