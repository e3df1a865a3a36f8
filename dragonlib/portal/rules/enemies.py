"""Meeting the Enemies on a space, on the ring or in the tower."""

from dragonlib.engine import Flow, listed

from ..cards import CRAFT, ENEMY, KINDS, PSYCHIC, STRENGTH, Cards, names, points
from ..dice import LOSS, WIN
from ..heroes import able, total
from ..table import Table
from ..view import ENEMIES, Attack, Side, Way
from .attacks import EVADED, attack
from .harm import bury, wound


def meet_enemies(table: Table, seat: int) -> Flow[bool]:
    """B1, B2, P8: Strength Enemies as one, then Craft Enemies as one. False if that ends the turn."""
    seats, on_quest = table.party_of(seat), bool(table.heroes[seat].quest)
    for kind in KINDS:
        foes = tuple(card for card in table.cards_at(seat) if card.kind == ENEMY and card.value(kind))
        if not foes:
            continue
        outcome = yield from fight(table, seats, foes, kind)
        if outcome == EVADED:
            continue
        assert table.last_attack is not None
        fought = table.last_attack.foes
        if outcome == WIN:
            claim(table, seat, fought)
        else:
            table.emit("P8" if on_quest else "B1", "unbeaten", foes=names(fought), lost=outcome == LOSS)
            if outcome == LOSS:
                yield from wound(table, seats)
                yield from bury(table, seats)
            return False
    return True


def fight(table: Table, seats: tuple[int, ...], foes: Cards, kind: str) -> Flow[int]:
    """B2: Enemies of one kind add up, and roll one die."""
    party, value = table.party(seats), points(foes, kind)
    if len(foes) > 1:
        table.emit("B2", "gang", foes=names(foes), of=kind.title(), value=value)
    psychic = table.house.companion or able(party, PSYCHIC)
    kinds = (STRENGTH, CRAFT) if kind == STRENGTH and psychic else (kind,)
    ways = tuple(Way(way, total(party, way, table.house.totals), value) for way in kinds)
    ours = Side(listed(table.names[seat] for seat in seats), seats)
    return (yield from attack(table, Attack(ENEMIES, ours, Side(listed(names(foes))), ways, foes=foes)))


def claim(table: Table, seat: int, foes: Cards) -> None:
    """B6, P11: the dead are trophies, for the hero on the ring and for the pile in the tower."""
    hero = table.heroes[seat]
    table.lift(seat, *foes)
    if hero.quest:
        quest = table.quest_of(seat)
        table.amend_quest(hero.quest, kills=quest.kills + len(foes))
        table.amend_pile(hero.quest, trophies=quest.pile.trophies + foes)
        table.emit("P11", "pile trophy", foes=names(foes))
    else:
        table.amend(seat, trophies=hero.trophies + foes)
        table.emit("B6", "trophy", seat=seat, foes=names(foes))
