"""Correcting the companion's books, for the powers of a real box that we do not model."""

import re
from collections import Counter
from collections.abc import Mapping

from dragonlib.engine import Ask, ChoiceError, Option, Roll, listed, quoted

from .cards import CRAFT, ENEMY, KINDS, REAL, STRENGTH, Card, Cards, points
from .entries import MOST_COINS, MOST_LIVES, amended, hero_counts, parts, read_count, with_counts, with_object
from .rules.attacks import add_up
from .rules.real_cards import CORRECTED
from .table import Table
from .view import Pile, Quest

PILE_COUNTS = {
    "Strength": (0, MOST_COINS),
    "Craft": (0, MOST_COINS),
    "Gold": (0, MOST_COINS),
    "Strength trophies": (0, MOST_COINS),
    "Craft trophies": (0, MOST_COINS),
    "Life": (1, MOST_LIVES),
}
_ASKED_AFRESH = ("pack", "attack", "fate", "plead", "rage", "draft")
"""The questions whose answers rest on the books. Their rules take `CORRECTED` to mean "ask again"."""
_WRITTEN = re.compile(r"(correct:[^:]*:|hero:|card:object:|prize:)(.*)", re.DOTALL)


def respell(table: Table, choice: str) -> str:
    """A typed "Strength 7" is stored as "7 Strength". In an old save it names an Object, and still does."""
    if not (table.house.real_cards and (found := _WRITTEN.fullmatch(choice))):
        return choice
    prefix, typed = found.groups()
    meant = with_counts(typed, named=prefix == "hero:")
    if meant != typed and prefix in ("card:object:", "prize:"):
        raise ChoiceError(f"{quoted(typed)} is not an Object's name. Give its name, and then what it does.")
    return prefix + meant


def correct(table: Table, request: Ask | Roll, text: str) -> Option | None:
    """`text` is a seat's number or a King's name, a colon, and an entry."""
    if not table.house.companion:
        raise ChoiceError("Only the companion for a real box takes corrections. Use Undo.")
    seats = {str(seat): seat for seat, hero in enumerate(table.heroes) if hero.life or hero.quest}
    kings = [king for king, quest in table.quests.items() if not quest.over]
    whose = next((key for key in (*seats, *kings) if text.startswith(f"{key}:")), None)
    if whose is None:
        starts = listed((f"'correct:{key}:'" for key in (*seats, *kings)), "or")
        raise ChoiceError(f"Begin with {starts}." if seats or kings else "There is nothing to correct yet.")
    entry = text.removeprefix(f"{whose}:")
    if whose in seats:
        correct_sheet(table, seats[whose], entry)
    else:
        correct_pile(table, whose, entry)
    if table.attack:
        add_up(table)
    return CORRECTED if isinstance(request, Ask) and request.topic in _ASKED_AFRESH else None


def _changes(was: Mapping[str, object], now: Mapping[str, object]) -> list[str]:
    return [f"{what} from {was[what]} to {now[what]}" for what in was if was[what] != now[what]]


def _moved(was: Cards, now: Cards) -> list[str]:
    old, new = (Counter(card.described for card in cards) for cards in (was, now))
    return [f"{card} out" for card in (old - new).elements()] + [
        f"{card} in" for card in (new - old).elements()
    ]


def correct_sheet(table: Table, seat: int, entry: str) -> None:
    old = table.heroes[seat]
    new = table.heroes[seat] = amended(old, entry)
    was, now = (
        {"Name": hero.role.name, **hero_counts(hero), "Battle dice": 1 + hero.rolls_two(STRENGTH)}
        for hero in (old, new)
    )
    table.emit(
        "P7", "sheet corrected", seat=seat, changes=(*_changes(was, now), *_moved(old.objects, new.objects))
    )


def pile_counts(quest: Quest) -> dict[str, int]:
    """Once the King is dead he has no lives, and his trophies are cones."""
    pile = quest.pile
    numbers = [pile.strength, pile.craft, pile.gold]
    if quest.lives:
        numbers += [*(points(pile.trophies, kind) for kind in KINDS), quest.lives]
    return dict(zip(PILE_COUNTS, numbers, strict=False))


def correct_pile(table: Table, king: str, entry: str) -> None:
    old = table.quests[king]
    was, objects, trophies = pile_counts(old), old.pile.objects, old.pile.trophies
    now = dict(was)
    for part in parts(entry):
        if count := read_count(part, {unit: PILE_COUNTS[unit] for unit in was}):
            now |= count
        else:
            objects = with_object(objects, part)
    worth = [now.get(f"{kind.title()} trophies", 0) for kind in (STRENGTH, CRAFT)]
    if worth != [points(trophies, kind) for kind in KINDS]:
        trophies = (Card("Trophies", REAL, ENEMY, worth[0], worth[1]),)
    pile = Pile(now["Strength"], now["Craft"], now["Gold"], objects, trophies)
    table.amend_quest(king, pile=pile, lives=now.get("Life", 0))
    table.emit(
        "P11", "pile corrected", king=king, changes=(*_changes(was, now), *_moved(old.pile.objects, objects))
    )
