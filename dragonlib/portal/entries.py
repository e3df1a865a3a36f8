"""What a table with a real box writes down: "Assassin 5/3/4/3 + 2 gold + Axe [+1 Strength, weapon]".

An entry is a list of parts. Each sets one thing, and leaves the rest as it was. docs/portal.md lists them.
"""

import re
from collections.abc import Mapping

from dragonlib.engine import ChoiceError, counted, quoted
from dragonlib.engine.cards import hint
from dragonlib.engine.text import can_be_shown

from .card_files import LONGEST_NAME, Box
from .cards import CRAFT, ENEMY, OBJECT, REAL, STRENGTH, TWO_DICE, Card, Cards, Role, without
from .heroes import NOBODY, Hero
from .sheets import NUMBERS

LONGEST_ENTRY, MOST_OBJECTS = 4000, 40
MOST_POWER, MOST_LIVES, MOST_FATE, MOST_COINS = 99, 30, 20, 999
ONE_DIE, NO_OBJECTS, NO_BONUS = "one-die", "no Objects", "no bonus"
HERO_COUNTS = {
    "Strength": (1, MOST_POWER),
    "Craft": (1, MOST_POWER),
    "Life": (1, MOST_LIVES),
    "Fate": (0, MOST_FATE),
    "Gold": (0, MOST_COINS),
    "Lives lost": (0, MOST_LIVES),
}
USUAL = {
    "sword": "+1 Strength, weapon",
    "helmet": "saves on 6+",
    "shield": "saves on 5+",
    "armour": "saves on 4+",
}
"""B4: the published Objects that everybody knows. Any other does nothing unless its entry says so."""

_PLUS = re.compile(r"\s\+\s|\+(?=[^\W\d])")  # not the plus of "Sword +1"
_COUNT = re.compile(r"([-+−]?[0-9][0-9.,]*) (.+)")
_BRACKETS = re.compile(r"(.*?) ?\[(.*)\]")
_BONUS = re.compile(r"([-+]?[0-9]{1,2}) (strength|craft)")
_SAVE = re.compile(r"saves on ([2-6])\+?")
_SAME_UNIT = {"lives": "life", "life lost": "lives lost"}
_UNIT = r"(?:str(?:ength)?|craft|life|lives|fate|gold|coins?|troph(?:y|ies)|lost)"
_FILLER = r"(?:cones?|tokens?|points?|to|is|now|of|x|one|two|three|four|five|six|seven|eight|nine|ten)"
_PLAIN_COUNT = re.compile(rf"({_UNIT}(?: {_UNIT})?) ?[:=]? ?([0-9]+)|([0-9]+)({_UNIT})", re.IGNORECASE)


def parts(entry: str) -> list[str]:
    if len(entry) > LONGEST_ENTRY:
        raise ChoiceError(f"That entry is too long. Keep it within {LONGEST_ENTRY:,} characters.")
    return [" ".join(part.split()) for part in _PLUS.split(f" {entry} ") if part.strip()]


def checked_name(text: str, whose: str) -> str:
    name = " ".join(text.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ChoiceError(f"Give {whose} a name of 1 to {LONGEST_NAME} characters.")
    if not can_be_shown(name) or "[" in name or "]" in name or _PLUS.search(f" {name} "):
        raise ChoiceError(f"Write {quoted(name)} with no square brackets, lone + or hidden characters.")
    return name


def checked_number(text: str, what: str, low: int, high: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text := text.strip()) and low <= int(text) <= high):
        given = f", not {quoted(text)}" if text else ""
        raise ChoiceError(f"{what} must be a whole number from {low} to {high}{given}.")
    return int(text)


def read_count(part: str, limits: Mapping[str, tuple[int, int]]) -> dict[str, int]:
    """{"Gold": 3} for "3 gold", and nothing for a part that is no count."""
    found = _COUNT.fullmatch(part)
    if not found or part.endswith("]"):
        return {}
    units = {unit.lower(): unit for unit in limits}
    unit = units.get(_SAME_UNIT.get(word := found[2].lower(), word))
    if unit is None:
        raise ChoiceError(f"Nothing here is counted in {quoted(found[2])}. {hint(word, units)}")
    return {unit: checked_number(found[1], unit, *limits[unit])}


def _as_count(part: str) -> str:
    """Turns "Strength 7" round, and refuses any other part that speaks only of counts: it is no Object."""
    if found := _PLAIN_COUNT.fullmatch(part):
        return f"{found[2] or found[3]} {found[1] or found[4]}"
    words = [word for word in re.findall(r"[^\W\d]+", part.lower()) if not re.fullmatch(_FILLER, word)]
    of_counts = words and all(re.fullmatch(_UNIT, word) for word in words)
    if of_counts and not (_COUNT.fullmatch(part) or NUMBERS.search(part) or part.endswith("]")):
        raise ChoiceError(
            f"Write {quoted(part)} as the number that it now is, such as '7 Strength', with ' + ' before "
            "the next. If it is an Object, say what it does, as in 'Axe [+1 Strength]'."
        )
    return part


def with_counts(entry: str, named: bool) -> str:
    """`entry`, with each count's number first. If it is `named`, it begins with a hero's name."""
    typed = parts(entry)
    meant = [*typed[:named], *map(_as_count, typed[named:])]
    return entry if meant == typed else " + ".join(meant)


def read_object(part: str) -> Card:
    """A name, and in square brackets what it does in a fight, as `Card.text` words it."""
    found = _BRACKETS.fullmatch(part.strip())
    card = Card(checked_name(found[1] if found else part, "the Object"), REAL, OBJECT)
    traits = found[2] if found else USUAL.get(card.name.lower(), "")
    for trait in map(str.strip, traits.lower().replace("−", "-").split(",")):
        if bonus := _BONUS.fullmatch(trait):
            amount = int(bonus[1])
            card = card._replace(strength=amount) if bonus[2] == STRENGTH else card._replace(craft=amount)
        elif save := _SAVE.fullmatch(trait):
            card = card._replace(armour=int(save[1]))
        elif trait == "weapon":
            card = card._replace(weapon=True)
        elif trait not in ("", NO_BONUS):
            raise ChoiceError(
                f"{card.name} cannot be {quoted(trait)}. "
                "Write what it does as '+1 Strength', '+2 Craft', 'weapon' or 'saves on 5+'."
            )
    return card


def real_enemy(kind: str, entry: str) -> Card:
    """Its value, and then perhaps its name: "7 Fire Drake"."""
    number, _, name = entry.strip().partition(" ")
    value = checked_number(number, f"Its {kind.title()}", 1, MOST_POWER)
    name = checked_name(name, "the Enemy") if name else f"{kind.title()} {value} Enemy"
    return Card(name, REAL, ENEMY, value * (kind == STRENGTH), value * (kind == CRAFT))


def with_object(objects: Cards, part: str) -> Cards:
    """`objects` after one part: "Axe", "without Axe" or "no Objects"."""
    if part.lower() == NO_OBJECTS.lower():
        return ()
    if part.lower().startswith("without ") and not part.endswith("]"):
        held, name = {card.name.lower(): card for card in objects}, part.partition(" ")[2]
        if name.lower() not in held:
            cure = hint(name, [card.name for card in objects]) if objects else "There are no Objects."
            raise ChoiceError(f"There is no {quoted(name)} to take away. {cure}")
        return without(objects, held[name.lower()])
    if len(objects) >= MOST_OBJECTS:
        raise ChoiceError(f"A list holds at most {MOST_OBJECTS} Objects. Leave out those that do not matter.")
    return (*objects, read_object(part))


def hero_counts(hero: Hero) -> dict[str, int]:
    numbers = (hero.own(STRENGTH), hero.own(CRAFT), hero.role.life, hero.fate, hero.gold)
    return dict(zip(HERO_COUNTS, (*numbers, hero.role.life - hero.life), strict=True))


def amended(hero: Hero, entry: str) -> Hero:
    name, abilities, objects, counts = hero.role.name, hero.role.abilities, hero.objects, hero_counts(hero)
    for part in parts(entry):
        if numbers := NUMBERS.search(part):
            name = checked_name(part[: numbers.start()] or name or "Hero", "the hero")
            for unit, text in zip(HERO_COUNTS, numbers.groups(), strict=False):
                counts[unit] = checked_number(text, unit, *HERO_COUNTS[unit])
        elif part.lower() in (TWO_DICE, ONE_DIE):
            abilities = (TWO_DICE,) * (part.lower() == TWO_DICE)
        elif count := read_count(part, HERO_COUNTS):
            counts |= count
        else:
            objects = with_object(objects, part)
    strength, craft, life, fate, gold, lost = counts.values()
    if lost >= life:
        raise ChoiceError(
            f"A hero with Life {life} who has lost {counted(lost, 'life', 'lives')} is dead. "
            "Leave them at least one. A death by a Spell or power is entered at the start of a turn."
        )
    role = Role(name, strength, craft, life, fate, abilities)
    return Hero(
        role, life - lost, fate, hero.space, gold, objects=objects, stowed=hero.stowed, quest=hero.quest
    )


def real_hero(box: Box, entry: str) -> Hero:
    """A hero with only what `entry` says. A known name stands for that hero's starting numbers."""
    head, *rest = parts(entry) or [""]
    known = {role.name.lower(): role for role in box.heroes}
    if role := known.get(head.lower()):
        return amended(Hero.fresh(role._replace(abilities=()))._replace(gold=0), " + ".join(rest))
    if not NUMBERS.search(head) or re.search(r"[/.-]$", NUMBERS.sub("", head)):
        raise ChoiceError("Begin with the hero's name and Strength/Craft/Life/Fate, as in Assassin 5/3/4/3.")
    return amended(NOBODY, entry)
