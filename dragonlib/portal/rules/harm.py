"""Lost lives, death, and the way back out of the tower."""

from dragonlib.engine import Ask, Flow, Option, Roll

from ..cards import STRENGTH, names
from ..heroes import NOBODY, armours
from ..table import Table

GO_ON = Option("go-on", "Go on alone")
PORTAL_OUT = Option("retreat", "Portal out")


def wound(table: Table, seats: tuple[int, ...]) -> Flow[None]:
    """B1, B4, P12: the attack just lost costs each hero a life. After a battle, armour may save it."""
    assert table.last_attack is not None
    battle = table.last_attack.ways[0].kind == STRENGTH
    for seat, armour in zip(seats, armours(table.party(seats)), strict=True):
        if battle and armour:
            (face,) = yield Roll(seat, f"{table.names[seat]}'s {armour.name}")
            table.emit("B4", "armour", seat=seat, card=armour.name, face=face, saved=face >= armour.armour)
            if face >= armour.armour:
                continue
        hero = table.heroes[seat]
        table.amend(seat, life=hero.life - 1)
        table.emit("P12" if hero.quest else "B1", "wound", seat=seat, left=hero.life - 1)


def bury(table: Table, seats: tuple[int, ...]) -> Flow[None]:
    """B7, P12: those with no life left die, at the entrance if on a quest. A survivor stays or goes."""
    living = [seat for seat in seats if table.heroes[seat].life]
    for seat in seats:
        if seat not in living:
            if table.heroes[seat].quest:
                withdraw(table, seat, "carried out")
            die(table, seat)
    if living and len(living) < len(seats):
        choice = yield Ask(living[0], "Your partner is dead. What now?", GO_ON, PORTAL_OUT, topic="survivor")
        if choice is PORTAL_OUT:
            withdraw(table, living[0], "portal out")
        else:
            table.emit("P12", "go on", seat=living[0])


def die(table: Table, seat: int) -> None:
    """B7: Objects, Followers and gold stay on the space. All else is lost."""
    hero = table.heroes[seat]
    table.lay(seat, *hero.objects, *hero.followers)
    table.ring_gold[hero.space] += hero.gold
    table.discard(*hero.spells, *hero.trophies)
    table.heroes[seat] = NOBODY._replace(role=hero.role, space=hero.space)
    left = names(hero.objects + hero.followers) + (f"{hero.gold} gold",) * bool(hero.gold)
    table.emit("B7", "death", seat=seat, role=hero.role.name, left=left, space=table.space_name(hero.space))


def withdraw(table: Table, seat: int, how: str) -> None:
    """P12: leave a quest unfinished, without encountering the entrance. An emptied portal stays open."""
    king = table.heroes[seat].quest
    step_out(table, seat)
    table.emit("P12", how, seat=seat)
    if not table.quests[king].party:
        table.emit("P12", "emptied", king=king)


def step_out(table: Table, seat: int) -> None:
    """P3: back at the entrance, a hero takes up what was left."""
    hero, quest = table.heroes[seat], table.quest_of(seat)
    assert quest.entrance is not None
    table.amend_quest(hero.quest, party=tuple(other for other in quest.party if other != seat))
    table.heroes[seat] = hero.given(*hero.stowed)._replace(stowed=(), quest="", space=quest.entrance)
