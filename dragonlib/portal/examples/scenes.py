"""Ways to arrange a table before an example starts."""

from collections.abc import Callable
from typing import Any

from dragonlib.engine import Example, Step

from ..cards import ADVENTURE, DRAGON_DECKS, Cards
from ..rules.portals import mark, rouse
from ..table import Table

Scene = Callable[[Table], None]
FORD, SCREE, ORCHARD = 2, 9, 13
LAIR = 8


def example(id: str, title: str, rules: str, *steps: Step, heroes: tuple[str, ...], **more: Any) -> Example:
    """An example with a player for each of `heroes`."""
    players = ("Ada", "Bo", "Cy")[: len(heroes)]
    return Example.of(id, title, rules, *steps, players=players, heroes=heroes, **more)


def scene(*parts: Scene) -> Scene:
    def arrange(table: Table) -> None:
        for part in parts:
            part(table)

    return arrange


def fetch(table: Table, names: tuple[str, ...]) -> Cards:
    decks = (ADVENTURE, *DRAGON_DECKS)
    return tuple(
        table.take(next(deck for deck in decks if name in table.decks[deck]), name) for name in names
    )


def lying(space: int, *names: str) -> Scene:
    def arrange(table: Table) -> None:
        table.ring[space] += fetch(table, names)

    return arrange


def standing(seat: int, **changes: int) -> Scene:
    return lambda table: table.amend(seat, **changes)


def trophies(seat: int, *names: str) -> Scene:
    return lambda table: table.amend(seat, trophies=fetch(table, names))


def awake(king: str, space: int | None, party: tuple[int, ...] = (), **changes: int) -> Scene:
    """`king` is awake, with his portal on `space` and `party` in his tower."""

    def arrange(table: Table) -> None:
        rouse(table, next(each for each in table.sleeping if each.name == king))
        if space is not None:
            lying(space, "Dragon")(table)
            mark(table, space, table.ring[space][-1], king)
        table.amend_quest(king, party=party, **changes)
        for seat in party:
            table.amend(seat, quest=king, followers=(), stowed=table.heroes[seat].followers)

    return arrange


def piled(king: str, trophies: tuple[str, ...] = (), objects: tuple[str, ...] = ()) -> Scene:
    return lambda table: table.amend_pile(
        king, trophies=fetch(table, trophies), objects=fetch(table, objects)
    )


def lurking(king: str, step: int, *names: str) -> Scene:
    return lambda table: table.set_step(king, step, fetch(table, names))
