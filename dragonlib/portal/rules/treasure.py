"""After the King's death: the cones, the duel, the draft and the way home."""

from dragonlib.engine import Flow, Option, draw

from ..cards import CRAFT, KINDS, PSYCHIC, STRENGTH, Card, names, points, without
from ..dice import STAND_OFF, WIN
from ..heroes import CONE, able, total
from ..table import Table
from ..view import RIVAL, Attack, Pile, Side, Way
from .attacks import attack
from .belongings import card_options, pick, shed
from .harm import step_out
from .real_cards import CORRECTED, ask_prize

GOLD = "gold"


def finish_quest(table: Table, killer: int) -> Flow[None]:
    """P18 to P21."""
    king, seats = table.heroes[killer].quest, table.party_of(killer)
    clear_tower(table, killer)
    if len(seats) > 1 and (yield from duel(table, *seats)) != killer:
        seats = seats[::-1]
    if table.house.companion:
        prize = yield from ask_prize(table, seats[0])
    else:
        prize = table.box.faces[table.house.prize, (yield from draw(table.decks[table.house.prize]))]
    table.amend_quest(king, prize=prize)
    table.heroes[seats[0]] = table.heroes[seats[0]].given(prize)
    table.emit("P19" if len(seats) > 1 else "P6", "prize", seat=seats[0], card=prize.name, text=prize.text)
    yield from share_out(table, king, seats)
    yield from go_home(table, king, seats)


def clear_tower(table: Table, killer: int) -> None:
    """P18: his face-up cards are discarded, and the trophies become cones, all in one trade."""
    quest = table.quest_of(killer)
    king, pile = quest.king.name, quest.pile
    left = [card for cards in quest.cards for card in cards]
    table.discard(*left, *pile.trophies)
    table.amend_quest(king, cards=((),) * len(quest.cards))
    table.emit("P18", "slain", seat=killer, king=king, left=names(left))
    paid = {kind: points(pile.trophies, kind) for kind in KINDS}
    cones = {STRENGTH: pile.strength + paid[STRENGTH] // CONE, CRAFT: pile.craft + paid[CRAFT] // CONE}
    table.amend_pile(king, trophies=(), **cones)
    for kind in KINDS:
        if paid[kind]:
            table.emit(
                "P18",
                "convert",
                points=paid[kind],
                of=kind.title(),
                cones=paid[kind] // CONE,
                now=cones[kind],
            )


def duel(table: Table, killer: int, rival: int) -> Flow[int]:
    """P19: each with only their own means, until one wins. It costs no life. Returns the winner."""
    table.emit("P19", "duel", seat=killer, rival=rival)
    one, other = [table.heroes[killer]], [table.heroes[rival]]
    kinds = KINDS if table.house.companion or able(one, PSYCHIC) else (STRENGTH,)
    ways = tuple(Way(kind, total(one, kind), total(other, kind)) for kind in kinds)
    start = Attack(RIVAL, Side(table.names[killer], (killer,)), Side(table.names[rival], (rival,)), ways)
    while (outcome := (yield from attack(table, start))) == STAND_OFF:
        table.emit("P19", "duel again")
    winner = killer if outcome == WIN else rival
    table.emit("P19", "duel won", seat=winner)
    return winner


def pieces(pile: Pile) -> list[Option]:
    """P20: a piece is a cone, a coin or an Object."""
    counts = (
        (STRENGTH, "a Strength cone", pile.strength),
        (CRAFT, "a Craft cone", pile.craft),
        (GOLD, "a gold coin", pile.gold),
    )
    loose = [Option(f"take:{what}", f"Take {words}", what) for what, words, count in counts if count]
    return loose + [
        Option(f"take:object:{o.value.name}", o.label, o.value) for o in card_options("take", pile.objects)
    ]


def share_out(table: Table, king: str, seats: tuple[int, ...]) -> Flow[None]:
    """P20: pick in turn, the winner first. A lone hero takes all."""
    while options := pieces(table.quests[king].pile):
        seat = seats[0]
        choice = yield from pick(
            seat, "Your pick of the treasure.", options if len(seats) > 1 else options[:1], "draft"
        )
        if choice is CORRECTED:
            continue
        seats = seats[::-1]
        take_piece(table, seat, choice.value)
        what = choice.value if isinstance(choice.value, str) else "object"
        table.emit("P20", "take", seat=seat, what=what, piece=choice.label.removeprefix("Take "))


def take_piece(table: Table, seat: int, piece: Card | str) -> None:
    hero, pile = table.heroes[seat], table.quest_of(seat).pile
    if isinstance(piece, Card):
        table.amend_pile(hero.quest, objects=without(pile.objects, piece))
        table.heroes[seat] = hero.given(piece)
    else:
        table.amend_pile(hero.quest, **{piece: getattr(pile, piece) - 1})
        table.heroes[seat] = hero._replace(gold=hero.gold + 1) if piece == GOLD else hero.with_cones(piece, 1)


def go_home(table: Table, king: str, seats: tuple[int, ...]) -> Flow[None]:
    """P21: the heroes take back what they left, and the portal and its King leave the game."""
    for seat in seats:
        step_out(table, seat)
    portal = next(card for card in table.cards_at(seats[0]) if card.king == king)
    table.lift(seats[0], portal)
    table.gone.append(portal)
    table.amend_quest(king, entrance=None)
    table.emit("P21", "home", seats=seats, king=king, space=table.space_name(table.heroes[seats[0]].space))
    for seat in seats:
        yield from shed(table, seat, "P20")
