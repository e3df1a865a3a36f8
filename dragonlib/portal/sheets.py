"""A hero as a user writes one: "Warrior", "Warrior 7/3/5/2", or "Assassin 5/3/4/3 + Sword + Truce"."""

import re
from typing import Any, NamedTuple

from dragonlib.engine import SetupError, quoted
from dragonlib.engine.cards import hint
from dragonlib.engine.text import can_be_shown

from .card_files import LONGEST_NAME, MOST_FATE, MOST_LIFE, MOST_POWER, Box
from .cards import ADVENTURE, FOLLOWER, OBJECT, SPELL, SPELLS, Card, Cards, Role
from .heroes import Hero

MOST_SEATS, LONGEST_LINE = 6, 300
NUMBERS = re.compile(r"([0-9]+) ?/ ?([0-9]+) ?/ ?([0-9]+) ?/ ?([0-9]+)$")
_COMMA = re.compile(r"[,;\n](?![^\[\]]{0,80}\])")  # not within an Object's brackets
_LIMITS = (
    ("Strength", 1, MOST_POWER),
    ("Craft", 1, MOST_POWER),
    ("Life", 1, MOST_LIFE),
    ("Fate", 0, MOST_FATE),
)


class Sheet(NamedTuple):
    name: str
    numbers: tuple[int, ...]
    gear: tuple[str, ...]

    def __str__(self) -> str:
        return " + ".join([f"{self.name} {'/'.join(map(str, self.numbers))}".strip(), *self.gear])


def read_sheet(line: str) -> Sheet:
    if len(line) > LONGEST_LINE or not can_be_shown(" ".join(line.split())):
        raise SetupError(f"a hero takes at most {LONGEST_LINE} plain characters")
    head, *gear = (" ".join(part.split()) for part in line.split("+"))
    found = NUMBERS.search(head)
    name = head[: found.start()].strip() if found else head
    numbers = tuple(map(int, found.groups())) if found else ()
    if gear and not head:
        raise SetupError("gear needs a hero to carry it, so pick one or give four numbers")
    if "/" in name or name.endswith(("-", ".")) or len(name) > LONGEST_NAME:
        raise SetupError("write a hero as a short name, then Strength/Craft/Life/Fate: 'Warrior 7/3/5/2'")
    for number, (what, low, high) in zip(numbers, _LIMITS, strict=False):
        if not low <= number <= high:
            raise SetupError(f"a hero's {what} is {low} to {high}, not {quoted(number)}")
    return Sheet(name or ("Adventurer" if numbers else ""), numbers, tuple(filter(None, gear)))


def hero_lines(value: Any) -> tuple[str, ...]:
    """One line a seat, from a list or from text with commas. An empty line leaves that hero open."""
    lines = _COMMA.split(value) if isinstance(value, str) else () if value is None else value
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str | None) for line in lines):
        raise SetupError("give a list of heroes, such as ['Warrior 7/3/5/2', 'Wizard']")
    lines = [(line or "").strip() for line in lines]
    while lines and not lines[-1]:
        lines.pop()
    if len(lines) > MOST_SEATS:
        raise SetupError(f"there are at most {MOST_SEATS} heroes")
    return tuple(lines)


def tidy_sheets(value: Any) -> tuple[str, ...]:
    return tuple(str(read_sheet(line)) for line in hero_lines(value))


def _role(box: Box, sheet: Sheet) -> Role:
    known = next((role for role in box.heroes if role.name.lower() == sheet.name.lower()), None)
    if sheet.numbers:
        strength, craft, life, fate = sheet.numbers
        own = Role(sheet.name, strength, craft, life, fate)
        return own._replace(name=known.name, abilities=known.abilities, start=known.start) if known else own
    if known is None:
        cure = hint(sheet.name, [role.name for role in box.heroes])
        raise SetupError(f"There is no hero {quoted(sheet.name)}. {cure} A new hero needs four numbers.")
    return known


def _gear(box: Box, sheet: Sheet) -> Cards:
    stock: dict[str, Card] = {
        card.name.lower(): card
        for card in box.decks[ADVENTURE] + box.decks[SPELLS]
        if card.kind in (OBJECT, FOLLOWER, SPELL)
    }
    for name in sheet.gear:
        if name.lower() not in stock:
            cure = hint(name, [card.name for card in stock.values()])
            raise SetupError(f"There is no Object, Follower or Spell {quoted(name)}. {cure}")
    return tuple(stock[name.lower()] for name in sheet.gear)


def hero_from(box: Box, line: str) -> Hero:
    """The hero that a line describes, within the limits of B5."""
    sheet = read_sheet(line)
    hero = Hero.fresh(_role(box, sheet)).given(*_gear(box, sheet))
    if len(hero.objects) > hero.capacity:
        raise SetupError(f"The {sheet.name} can carry {hero.capacity} Objects (B5). Take one away.")
    if len(hero.spells) > hero.spell_limit:
        raise SetupError(f"The {sheet.name} has the Craft for {hero.spell_limit} Spells (B5). Take one away.")
    return hero
