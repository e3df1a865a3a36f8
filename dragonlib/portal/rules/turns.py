"""Setting up, the order of turns, and the end."""

from dragonlib.engine import Ask, Flow, Result, counted, draw, listed

from ..card_files import KINGS, RING
from ..cards import ADVENTURE, OBJECT, PORTAL, Card, names
from ..heroes import Hero
from ..sheets import read_sheet
from ..table import Table
from .belongings import gather, learn, trade, trade_options
from .companion import keep_books
from .harm import PORTAL_OUT, withdraw
from .magic import spell_options, work
from .portals import offer
from .ring import walk
from .tower import ADVANCE, FACE, ROLL, climb

FIRST_PORTAL = 2
SEASONED_OBJECTS = 2


def play(table: Table) -> Flow[Result]:
    """B0: round after round, until the Kings are dead or time is up."""
    lay_out(table)
    if table.house.companion:
        return (yield from keep_books(table))
    yield from set_up(table)
    quick = table.house.quick_start
    kings = (len(table.names) + 1) // 2 if quick else KINGS
    while table.round < table.house.rounds:
        table.round += 1
        spent = sum(quest.turns for quest in table.quests.values())
        for seat in range(len(table.names)):
            yield from take_turn(table, seat)
            if sum(quest.over for quest in table.quests.values()) >= kings:
                return finish(table, "slain")
        if quick and spent == sum(quest.turns for quest in table.quests.values()):
            return finish(table, "home")
    return finish(table, "time")


def lay_out(table: Table) -> None:
    """P1: the Kings and their treasure."""
    stock, prize = table.stock, table.house.prize
    if not table.quests:  # an example may begin with a King awake
        table.emit("P1", "set up", strength=stock.strength, craft=stock.craft, gold=stock.gold, prize=prize)


def set_up(table: Table) -> Flow[None]:
    """B0: a hero for each player."""
    for seat, hero in enumerate(table.heroes):
        if not hero.life:
            yield from deal_hero(table, seat)
        if table.house.quick_start:
            yield from hurry(table, seat)
        introduce(table, seat, "B0")


def deal_hero(table: Table, seat: int) -> Flow[None]:
    """B0, B7: a hero by chance, from those not in play."""
    roles = {role.name: role for role in table.box.heroes}
    in_play = {hero.role.name for hero in table.heroes}
    name = yield from draw([name for name in roles if name not in in_play] or list(roles))
    table.heroes[seat] = Hero.fresh(roles[name])


def introduce(table: Table, seat: int, rule: str) -> None:
    hero = table.heroes[seat]
    gear = names(hero.objects + hero.followers + hero.spells)
    table.emit(rule, "hero", seat=seat, role=hero.role.name, gear=gear, space=table.box.ring[hero.space].name)


def hurry(table: Table, seat: int) -> Flow[None]:
    """The quick start, which is ours: a portal for every two heroes, who have seen a little of the world."""
    space = FIRST_PORTAL + seat // 2 * (RING // KINGS)
    table.amend(seat, space=space)
    faces = table.box.faces
    if seat % 2 == 0 and not table.ring[space]:  # an example may have laid it
        portal = next(name for name in table.decks[ADVENTURE] if faces[ADVENTURE, name].kind == PORTAL)
        table.lay(seat, table.take(ADVENTURE, portal))
    sheet = read_sheet(table.house.heroes[seat] if seat < len(table.house.heroes) else "")
    if sheet.numbers or sheet.gear:
        return
    role = table.heroes[seat].role
    table.amend(seat, role=role._replace(strength=role.strength + 1, craft=role.craft + 1))
    for _ in range(SEASONED_OBJECTS):
        held = names(table.heroes[seat].objects)
        if bag := [n for n in table.decks[ADVENTURE] if faces[ADVENTURE, n].kind == OBJECT and n not in held]:
            card = table.take(ADVENTURE, (yield from draw(bag)))
            table.heroes[seat] = table.heroes[seat].given(card)
    yield from learn(table, seat, min(1, table.heroes[seat].spell_limit))


def take_turn(table: Table, seat: int) -> Flow[None]:
    """B7, P4: everyone keeps their place in the order, whether on the ring, on a quest or newly dead."""
    table.turn = seat
    quick, fallen = table.house.quick_start, table.heroes[seat]
    if not fallen.life:
        yield from deal_hero(table, seat)
        if quick:
            table.amend(seat, space=fallen.space)
        introduce(table, seat, "B7")
    if quick and not table.heroes[seat].quest:
        yield from wait_at_portal(table, seat, newcomer=not fallen.life)
        return
    if king := table.heroes[seat].quest:
        table.amend_quest(king, turns=table.quests[king].turns + 1)
    if (yield from begin_turn(table, seat)):
        yield from climb(table, seat) if table.heroes[seat].quest else walk(table, seat)


def wait_at_portal(table: Table, seat: int, newcomer: bool) -> Flow[None]:
    """P12: with no ring to walk, only a new hero lands on the entrance, and finds what was dropped there."""
    portals = [card for card in table.cards_at(seat) if card.kind == PORTAL]
    free = next((card for card in portals if not card.king or not table.quests[card.king].party), None)
    if free if table.house.first_edition else newcomer:
        yield from gather(table, seat)
    if free:
        yield from offer(table, seat, free)


def begin_turn(table: Table, seat: int) -> Flow[bool]:
    """B6, P12, P13: trade trophies, cast, or retreat. False if that uses up the turn."""
    king = table.heroes[seat].quest
    while table.heroes[seat].quest == king:
        options = spell_options(table, seat)
        if not king:
            onward, options = ROLL, trade_options(table.heroes[seat]) + options
        else:
            onward = FACE if table.quest_of(seat).in_lair else ROLL if table.house.pace == "die" else ADVANCE
            options += [PORTAL_OUT] * table.house.retreat
        asked = options or onward is not FACE
        choice = (yield Ask(seat, "Your turn.", onward, *options, topic="turn")) if asked else onward
        if choice is onward:
            table.die, table.drawn = None, ()
            if onward is not FACE:
                table.last_attack = None
            return True
        if choice is PORTAL_OUT:
            withdraw(table, seat, "portal out")
        elif isinstance(choice.value, Card):
            yield from work(table, seat, choice.value)
        else:
            trade(table, seat, choice.value)
    return False


def finish(table: Table, why: str) -> Result:
    """B0: heroes rank by Talismans, then cones gained, then gold. The scores are Talismans."""
    table.turn = None
    table.emit("B0", "end", why=why, kings=sum(quest.over for quest in table.quests.values()))
    standings = [hero.standing for hero in table.heroes]
    prizes, cones, gold = best = max(standings)
    winners = tuple(seat for seat, standing in enumerate(standings) if standing == best)
    haul = f"{counted(prizes, table.house.prize[:-1].title())}, {counted(cones, 'cone')} and {gold} gold"
    verb = "wins" if len(winners) == 1 else "share the win"
    summary = f"{listed(table.names[seat] for seat in winners)} {verb}, with {haul}."
    return Result(summary, winners, tuple(standing[0] for standing in standings))
