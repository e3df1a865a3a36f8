"""The fight with a King."""

from dragonlib.engine import Flow, listed

from ..cards import FOLLOWER, KINDS
from ..dice import LOSS, WIN
from ..heroes import total
from ..table import Table
from ..view import KING, Attack, Side, Way
from .attacks import attack
from .belongings import card_options, give_up, pick, shed
from .harm import bury, wound
from .real_cards import ask_tribute
from .treasure import finish_quest


def besiege(table: Table, seat: int) -> Flow[None]:
    """P16: each win takes one life, and forces another attack at once. He never heals."""
    king, seats = table.quest_of(seat).king, table.party_of(seat)
    ways = tuple(
        Way(kind, total(table.party(seats), kind, table.house.totals), king.value(kind)) for kind in KINDS
    )
    start = Attack(KING, Side(listed(table.names[hero] for hero in seats), seats), Side(king.name), ways)
    while (outcome := (yield from attack(table, start))) == WIN:
        lives = table.quest_of(seat).lives - 1
        table.amend_quest(king.name, lives=lives)
        table.emit("P16", "hit", king=king.name, left=lives)
        if not lives:
            yield from finish_quest(table, seat)
        if not lives or table.house.one_attack:
            return
    table.emit("P16", "unbeaten", foes=(king.name,), lost=outcome == LOSS)
    if outcome == LOSS:
        yield from wound(table, seats)
        if table.house.rage and table.heroes[seat].life:
            yield from rage(table, seat)
        yield from bury(table, seats)


def rage(table: Table, seat: int) -> Flow[None]:
    """P17: the hero whose turn it is gives up a card, or else one more life. No armour stops it."""
    king, card = table.quest_of(seat).king, None
    if table.house.companion and king.rage != FOLLOWER:
        card = yield from ask_tribute(table, seat, king)
    elif options := card_options("lose", table.heroes[seat].held(king.rage)):
        question = f"{king.name} rages. Which {king.rage.title()} do you give up?"
        card = (yield from pick(seat, question, options, "part")).value
    hero = table.heroes[seat]
    if card:
        if card in hero.held(king.rage):  # a real card may not be on the sheet
            give_up(table, seat, card)
        table.emit("P17", "rage card", king=king.name, seat=seat, card=card.name)
        yield from shed(table, seat, "B5")
    else:
        table.amend(seat, life=hero.life - 1)
        table.emit("P17", "rage life", king=king.name, seat=seat, wants=king.rage.title(), left=hero.life - 1)
