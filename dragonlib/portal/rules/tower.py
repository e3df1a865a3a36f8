"""Climbing the track, and what its cards add to the pile."""

from dragonlib.engine import Ask, Flow, Option, Roll, counted

from ..cards import ENEMY, OBJECT, REGENERATE, Card, names
from ..heroes import able
from ..table import Table
from .belongings import draw_from
from .enemies import meet_enemies
from .lair import besiege
from .real_cards import BACK, LAIR, ask_card, ask_space

ROLL = Option("roll", "Roll to move")
ADVANCE = Option("advance", "Move on")
FACE = Option("face", "Face the King")


def roll_to_move(table: Table, seat: int) -> Flow[int]:
    """B0, P15: one die. On a 6 a hero who regenerates heals, and by P9 so does a partner who rolled it."""
    (face,) = yield Roll(seat, f"{table.names[seat]}'s move")
    table.die, hero = face, table.heroes[seat]
    if face == 6 and hero.life < hero.role.life and able(table.party(table.party_of(seat)), REGENERATE):
        table.amend(seat, life=hero.life + 1)
        table.emit("P9" if REGENERATE not in hero.role.abilities else "B0", "regenerate", seat=seat)
    return int(face)


def climb(table: Table, seat: int) -> Flow[None]:
    """P15: the party moves together, and stops at the lair. In the lair it fights."""
    quest, draws = table.quest_of(seat), 0
    if not quest.in_lair:
        rolled = table.house.pace == "die"
        spaces = (yield from roll_to_move(table, seat)) if rolled else 1 + quest.kills
        step, draws, to = yield from (land_as_told if table.house.companion else land)(table, seat, spaces)
        table.amend_quest(quest.king.name, step=step, kills=0)
        table.emit("P15", "climb", seats=table.party_of(seat), spaces=spaces, rolled=rolled, to=to)
    yield from besiege(table, seat) if table.quest_of(seat).in_lair else explore(table, seat, "P8", draws)


def land(table: Table, seat: int, spaces: int) -> Flow[tuple[int, int, str]]:
    """P15: where a move ends, how many cards that space draws, and its name."""
    here, track = table.quest_of(seat).step, table.box.track
    step = min(here + spaces, len(track))
    if track[here].backwards and here:
        back = max(here - spaces, 0)
        ways = (
            Option("on", f"On to {place(table, step)}", step),
            Option("back", f"Back to {place(table, back)}", back),
        )
        step = (yield Ask(seat, f"From here you may move {spaces} either way.", *ways, topic="stair")).value
    return step, track[step].draws if step < len(track) else 0, place(table, step)


def land_as_told(table: Table, seat: int, spaces: int) -> Flow[tuple[int, int, str]]:
    """The same on a real board, which only the table can see."""
    quest = table.quest_of(seat)
    lair = len(quest.cards)
    step = min(quest.step + spaces, lair - 1)
    choice = yield from ask_space(seat, f"Move {spaces}", LAIR, *[BACK] * bool(quest.step))
    if choice is LAIR:
        return lair, 0, "the lair"
    if choice is BACK:
        step, choice = max(quest.step - spaces, 0), (yield from ask_space(seat, f"Move back {spaces}"))
    return step, choice.value, f"space {step + 1}, which asks for {counted(choice.value, 'card')}"


def place(table: Table, step: int) -> str:
    return f"the {table.box.track[step].name}" if step < len(table.box.track) else "the lair"


def explore(table: Table, seat: int, rule: str, draws: int) -> Flow[None]:
    """P7, P8: draw up to the space's number from the King's deck, then meet its Enemies."""
    deck = table.quest_of(seat).king.deck
    if waiting := table.cards_at(seat):
        table.emit(rule, "waiting", cards=names(waiting))
    for _ in range(draws - len(waiting)):
        card = yield from ask_card(table, deck) if table.house.real_cards else draw_from(table, deck, "P5")
        if card:
            table.drawn += (card,)
            table.emit(rule, "draw", seat=seat, card=card.name, text=card.text if card.kind == ENEMY else "")
            sort_card(table, seat, card)
    yield from meet_enemies(table, seat)


def sort_card(table: Table, seat: int, card: Card) -> None:
    """P11: an Object joins the pile, and any other card but an Enemy is a coin. So is each token."""
    king, pile = table.heroes[seat].quest, table.quest_of(seat).pile
    gold = pile.gold + card.tokens
    if card.kind == ENEMY:
        table.lay(seat, card)
    elif card.kind == OBJECT:
        table.amend_pile(king, objects=(*pile.objects, card))
        table.emit("P11", "pile object", card=card.name)
    else:
        gold += 1
        table.discard(card)
        table.emit("P11", "pile coin", card=card.name)
    table.amend_pile(king, gold=gold)
    if card.tokens:
        table.emit("P11", "pile tokens", card=card.name, tokens=card.tokens)
