"""Portals: entering one, waking its King, and destroying one by magic."""

from dragonlib.engine import Ask, Flow, Option, draw

from ..cards import ADVENTURE, KINDS, REAL, Card, King, names, without
from ..heroes import PACK, total
from ..table import Table
from ..view import Pile, Quest
from .belongings import card_options
from .harm import step_out
from .real_cards import CORRECTED, ask_king, ask_sheet
from .tower import explore

ENTER = Option("enter", "Enter the portal")
DECLINE = Option("decline", "Leave it be")
GO = Option("go", "Ready: take all this")
HOPELESS = 5
"""A lone hero this far behind can at best tie: a 6 against a 1."""
ANY_TRACK = 60
"""Room for the cards on a real track, whose length we do not know."""


def hopeless(table: Table, seat: int, portal: Card) -> bool:
    """Whether `seat`, alone and with no Spell, could never take a life from whoever is behind `portal`."""
    packed = [table.heroes[seat]._replace(followers=())]
    kings = table.view(seat).behind(portal)
    return all(king.value(kind) - total(packed, kind) >= HOPELESS for king, _ in kings for kind in KINDS)


def offer(table: Table, seat: int, portal: Card) -> Flow[bool]:
    """P2, P5: a portal may be entered or left, unless its quest is under way. True if it is entered."""
    if portal.king and table.quests[portal.king].party:
        table.emit("P5", "barred", seat=seat, king=portal.king)
        return False
    table.portal = portal
    question = f"{portal.title} stands open." if portal.king else "A Dragon Portal stands open."
    question += " Alone, you could not hurt its King." * hopeless(table, seat, portal)
    entered = (yield Ask(seat, question, ENTER, DECLINE, topic="portal")) is ENTER
    table.emit("P2", "enter" if entered else "decline", seat=seat)
    if entered:
        yield from set_out(table, seat, portal)
    table.portal = None
    return entered


def set_out(table: Table, seat: int, portal: Card) -> Flow[None]:
    """P3 to P7."""
    yield from pack(table, seat)
    party = yield from choose_partner(table, seat, portal)
    king = portal.king or reopen(table, seat, portal)
    if not king:
        king = yield from wake(table, seat, portal)
    table.portal = None
    table.amend_quest(king, party=party, step=0, kills=0, turns=table.quests[king].turns + 1)
    for member in party:
        table.amend(member, quest=king)
    table.emit("P7", "arrive", seats=party, king=king)
    if (under_way := sum(bool(quest.party) for quest in table.quests.values())) > 1:
        table.emit("P14", "several", quests=under_way)
    yield from explore(table, seat, "P7", 1 if table.house.companion else table.box.track[0].draws)


def pack(table: Table, seat: int) -> Flow[None]:
    """P3: no Follower comes, so four Objects at most. The rest lies face down, safe."""
    hero = table.heroes[seat]
    table.amend(seat, followers=(), stowed=hero.followers)
    while (hero := table.heroes[seat]).objects:
        fits = len(hero.objects) <= PACK
        question = "Pack for the quest." if fits else f"With no Follower you can carry {PACK} Objects."
        choice = yield Ask(seat, question, *[GO] * fits, *card_options("leave", hero.objects), topic="pack")
        if choice is GO:
            break
        if choice is not CORRECTED:
            card = choice.value
            table.amend(seat, objects=without(hero.objects, card), stowed=(*hero.stowed, card))
    table.emit("P3", "pack", seat=seat, taken=names(hero.objects), left=names(hero.stowed))


def choose_partner(table: Table, seat: int, portal: Card) -> Flow[tuple[int, ...]]:
    """P4: any one hero who is not on a quest can be made to come."""
    real = table.house.companion
    options = [
        Option(
            f"partner:{other}",
            f"Take {table.names[other]}" + f", the {hero.role.name}" * (hero.life > 0),
            other,
        )
        for other in table.round_from(seat)[1:]
        if not (hero := table.heroes[other]).quest and (hero.life or real)
    ]
    alone = Option("alone", "Go alone" + " (hopeless without Spells)" * hopeless(table, seat, portal))
    ask = Ask(seat, "Who comes with you?", *options, alone, topic="partner")
    choice = (yield ask) if options or real else alone
    if choice is alone:
        table.emit("P4", "alone", seat=seat)
        return (seat,)
    table.emit("P4", "partner", seat=seat, partner=choice.value)
    if real:
        yield from ask_sheet(table, choice.value)
    yield from pack(table, choice.value)
    return seat, choice.value


def mark(table: Table, space: int, portal: Card, king: str) -> None:
    """P5: a King's token marks his portal."""
    table.ring[space] = (*without(table.ring[space], portal), portal._replace(king=king))
    table.amend_quest(king, entrance=space)


def reopen(table: Table, seat: int, portal: Card) -> str:
    """P13, P14: a King who has lost his portal takes this one, the first woken first. Returns his name."""
    for king, quest in table.quests.items():
        if quest.lives and quest.entrance is None:
            mark(table, table.heroes[seat].space, portal, king)
            table.emit("P14", "reopen", king=king)
            return king
    return ""


def wake(table: Table, seat: int, portal: Card) -> Flow[str]:
    """P5, P6: the top King is turned up, and takes his treasure from the stock."""
    kings = [king for king, _ in table.view(seat).behind(portal)]
    if table.house.real_cards:
        king = yield from ask_king(table, kings)
    else:
        name = yield from draw([king.name for king in kings])
        king = next(king for king in kings if king.name == name)
    rouse(table, king)
    mark(table, table.heroes[seat].space, portal, king.name)
    table.emit(
        "P5", "wake", king=king.name, deck=king.deck, strength=king.strength, craft=king.craft, life=king.life
    )
    table.emit(
        "P6",
        "hoard",
        strength=king.strength_cones,
        craft=king.craft_cones,
        gold=king.gold,
        prize=table.house.prize,
    )
    return king.name


def rouse(table: Table, king: King) -> None:
    pile, stock = Pile(king.strength_cones, king.craft_cones, king.gold), table.stock
    table.sleeping.remove(king)
    table.stock = Pile(stock.strength - pile.strength, stock.craft - pile.craft, stock.gold - pile.gold)
    spaces = ANY_TRACK if table.house.companion else len(table.box.track)
    table.quests[king.name] = Quest(king, king.life, pile, ((),) * spaces)


def destroy(table: Table, portal: Card) -> None:
    """P13: its heroes are thrown back to the entrance and it is shuffled into the deck. The pile stays."""
    if portal.deck != REAL:
        table.decks[ADVENTURE].append(portal.name)
    table.emit("P13", "destroyed", card=portal.title)
    if portal.king:
        party = table.quests[portal.king].party
        for seat in party:
            step_out(table, seat)
        table.amend_quest(portal.king, entrance=None)
        table.emit("P13", "thrown out", seats=party, king=portal.king)
