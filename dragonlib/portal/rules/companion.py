"""The order of turns beside a real box. The table plays the main board itself, and comes here at a portal."""

from dragonlib.engine import Ask, Flow, Option, Result, counted

from ..card_files import KINGS
from ..cards import PORTAL, REAL, Card, without
from ..table import Table
from .harm import bury, withdraw
from .portals import destroy, set_out
from .real_cards import ask_sheet, tell_sheet
from .tower import ADVANCE, FACE, ROLL, climb

NEXT = Option("decline", "Done: next player")
END = Option("end", "Our game is over")
MISS = Option("miss", "Miss this turn")
NEW_PORTAL = Option("portal:new", "A Dragon card with no token", Card("Dragon", REAL, PORTAL))


def keep_books(table: Table) -> Flow[Result]:
    """P4: while a quest is on, everyone keeps their place in the order. Between quests, anyone may come."""
    for seat, hero in enumerate(table.heroes):
        if hero.life:
            tell_sheet(table, seat)
    seat, table.round = 0, 1
    while slain(table) < KINGS and table.round <= table.house.rounds:
        if not any(quest.party for quest in table.quests.values()):
            seat, table.turn = 0, None
        else:
            table.turn = seat
        choice = yield turn_question(table, seat)
        verb = choice.id.partition(":")[0]
        if choice is END:
            break
        if verb == "unmake":
            unmake(table, *choice.value)
        elif verb == "died":
            table.amend(choice.value, life=0)
            yield from bury(table, table.party_of(choice.value))
        else:
            seat = choice.value if verb == "enter" else seat
            yield from take_turn(table, seat, verb)
            seat = (seat + 1) % len(table.names)
            table.round += not seat
    return close_books(table)


def slain(table: Table) -> int:
    return sum(quest.over for quest in table.quests.values())


def portals(table: Table) -> list[tuple[int, Card]]:
    """We do not know the main board, so the ring only gives each portal a place of its own."""
    return [(place, card) for place, cards in enumerate(table.ring) for card in cards if card.king]


def ways_in(table: Table) -> list[Option]:
    """P5, P14: the open portals with nobody inside, and a new one if a King is left for it."""
    free = [card for _, card in portals(table) if not table.quests[card.king].party]
    spare = len(portals(table)) + slain(table) < KINGS
    return [Option(f"portal:{card.king}", card.title, card) for card in free] + [NEW_PORTAL] * spare


def turn_question(table: Table, seat: int) -> Ask:
    names = table.names
    rare = [Option(f"unmake:{c.king}", f"Magic discards {c.title}", (at, c)) for at, c in portals(table)]
    rare.append(END)

    def enter(who: int) -> Option:
        return Option("enter" if who == seat else f"enter:{who}", f"{names[who]} enters a portal", who)

    if table.turn is None:
        return Ask(seat, "Who comes to a portal?", *map(enter, range(len(names))), *rare, topic="board")
    if not table.heroes[seat].quest:
        entries = [enter(seat)] * bool(ways_in(table))
        return Ask(seat, "Take your turn on the main board.", NEXT, *entries, *rare, topic="board")
    onward = FACE if table.quest_of(seat).in_lair else ROLL if table.house.pace == "die" else ADVANCE
    leave = Option("retreat", "Portal out" if table.house.retreat else f"A power takes {names[seat]} out")
    deaths = [
        Option(f"died:{who}", f"A power kills {names[who]}'s hero", who) for who in table.party_of(seat)
    ]
    return Ask(seat, "Your turn in the tower.", onward, leave, MISS, *deaths, *rare, topic="tower")


def take_turn(table: Table, seat: int, verb: str) -> Flow[None]:
    table.turn, table.die, table.drawn, table.last_attack = seat, None, (), None
    if verb == "enter":
        yield from enter_portal(table, seat)
    elif verb == "retreat":
        withdraw(table, seat, "portal out")
    elif verb in (ROLL.id, ADVANCE.id, FACE.id):
        yield from climb(table, seat)


def enter_portal(table: Table, seat: int) -> Flow[None]:
    """P2: the Dragon card was drawn, or landed on, at the table."""
    ways = ways_in(table)
    way = ways[0] if len(ways) == 1 else (yield Ask(seat, "Which portal is it?", *ways, topic="which"))
    yield from ask_sheet(table, seat)
    places = {card: place for place, card in portals(table)}
    table.portal = portal = way.value
    table.amend(seat, space=places.get(portal, min(set(range(KINGS + 1)) - set(places.values()))))
    if way is NEW_PORTAL:
        table.lay(seat, portal)
    table.emit("P2", "enter", seat=seat)
    yield from set_out(table, seat, portal)


def unmake(table: Table, place: int, portal: Card) -> None:
    """P13."""
    table.ring[place] = without(table.ring[place], portal)
    destroy(table, portal)


def close_books(table: Table) -> Result:
    """Who wins is settled on the main board. The scores are the prizes won here."""
    table.turn, dead = None, slain(table)
    table.emit("P21", "closed", kings=dead)
    prizes = tuple(table.count_events(seat)["prize"] for seat in range(len(table.names)))
    return Result(f"The books are closed, with {counted(dead, 'King')} dead.", (), prizes)
