"""The game around the quest: walking the ring, and meeting what lies on it."""

from dragonlib.engine import Ask, Flow, Option

from ..card_files import RING
from ..cards import ADVENTURE, ENEMY, EVENT, KINDS, PORTAL, Card
from ..table import Table
from .belongings import draw_from, gather, learn
from .enemies import meet_enemies
from .harm import die
from .portals import offer, reopen
from .tower import roll_to_move


def walk(table: Table, seat: int) -> Flow[None]:
    """B0: one die, either way round."""
    face, ring = (yield from roll_to_move(table, seat)), table.box.ring
    here = table.heroes[seat].space
    ends = {"clockwise": (here + face) % RING, "anticlockwise": (here - face) % RING}
    options = [Option(way, f"{way.capitalize()} to the {ring[end].name}", end) for way, end in ends.items()]
    end = (yield Ask(seat, f"You rolled {face}. Which way?", *options, topic="way")).value
    table.amend(seat, space=end)
    table.emit("B0", "walk", seat=seat, face=face, to=ring[end].name)
    if boon := ring[end].boon:
        yield from befall(table, seat, boon, "B0")
    yield from draw_up(table, seat)
    if table.heroes[seat].life:
        yield from encounter(table, seat)


def draw_up(table: Table, seat: int) -> Flow[None]:
    """B2: draw only up to the space's number, counting the cards that lie there."""
    for _ in range(table.box.ring[table.heroes[seat].space].draws - len(table.cards_at(seat))):
        card = (yield from draw_from(table, ADVENTURE, "B2")) if table.heroes[seat].life else None
        if card is None:
            return
        table.drawn += (card,)
        table.emit("B2", "draw", seat=seat, card=card.name, text=card.text if card.kind == ENEMY else "")
        if card.kind == EVENT:
            table.discard(card)
            yield from befall(table, seat, card, "B2")
        else:
            table.lay(seat, card)
            if card.kind == PORTAL:
                reopen(table, seat, card)


def befall(table: Table, seat: int, event: Card, rule: str) -> Flow[None]:
    """B2: an event happens at once. Life and fate never rise above the hero's own numbers."""
    was = table.heroes[seat]
    hero = was._replace(
        gold=max(was.gold + event.gold, 0),
        life=max(min(was.life + event.life, was.role.life), 0),
        fate=max(min(was.fate + event.fate, was.role.fate), 0),
    )
    for kind in KINDS:
        hero = hero.with_cones(kind, event.value(kind))
    table.heroes[seat] = hero
    felt = event._replace(
        gold=hero.gold - was.gold, life=hero.life - was.life, fate=hero.fate - was.fate, spells=0
    )
    if felt.text or not event.spells:
        table.emit(rule, "event", seat=seat, card=event.name, text=felt.text)
    if hero.life:
        yield from learn(table, seat, event.spells)
    else:
        die(table, seat)


def encounter(table: Table, seat: int) -> Flow[None]:
    """B2, P2: Enemies first, then what can be picked up, then any portal. A Dragon is never fought."""
    if (yield from meet_enemies(table, seat)):
        yield from gather(table, seat)
        for portal in [card for card in table.cards_at(seat) if card.kind == PORTAL]:
            if (yield from offer(table, seat, portal)):
                return
