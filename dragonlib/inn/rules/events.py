"""The Event decks, and what their cards do."""

from dragonlib.engine import PASS, Ask, Flow, Option, draw

from ..cards import Effect
from ..pending import Play
from ..table import EventDeck, Table
from ..vocabulary import ACTION, DECKS
from .drinking import remix
from .players import card_options, discard, draw_cards, shift, top_card
from .responses import does, pending, resolve, window


def tick(table: Table, seat: int, deck: EventDeck, rule: str) -> Flow[None]:
    """X2: a counter comes off. With the last, an Event happens, and its level in counters goes on."""
    deck.counters -= 1
    title = DECKS[deck.key]
    table.emit(rule, "tick", deck=title, left=deck.counters)
    if deck.counters:
        return
    if not deck.cards:
        deck.cards, deck.discards = deck.discards, []
        table.emit("X2", "events reshuffled", deck=title)
    card = table.cards[(yield from draw(deck.cards))]
    deck.discards.append(card.name)
    table.emit(card.rule or "X2", "event", seat=seat, deck=title, card=card.name)
    if deck.key == "gm" and table.active:
        table.emit("X5", "lapse", card=table.active)
        table.active = None
    if card.active:
        table.active = card.name
        table.emit("X5", "active", card=card.name)
    event = Play(seat, card, card.type, () if card.active else card.effects)
    with pending(table, event):
        yield from window(table)
        yield from resolve(table, event)
    deck.counters = card.level
    table.emit("X2", "counters", deck=title, level=card.level)


def choosers(table: Table, event: Play) -> list[int]:
    """X4: choices go round the table, from whoever is finishing their turn."""
    if seats := table.reached(event):
        table.emit("X4", "choices", seat=seats[0])
    return seats


@does("fend off")
def pound_cake(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """C5: discard an Action that could cost Fortitude, or lose some."""
    suffer = Option(PASS.id, f"Lose {effect.n} Fortitude")
    for seat in choosers(table, play):
        attacks = [name for name in table.players[seat].hand if table.cards[name].is_attack]
        options = card_options(table, "discard", attacks)
        choice = yield Ask(seat, "Discard an attack, or take the blow?", suffer, *options, topic="fend off")
        if choice is suffer:
            shift(table, seat, "fortitude", -effect.n, "C5")
        else:
            discard(table, seat, choice.value.name, "C5")


@does("bargain")
def ferryman(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """C9: each loses Fortitude and draws before the next chooses. Nobody is out until all have."""
    options = [Option(f"lose:{n}", f"Lose {n}, draw {n}", n) for n in range(1, effect.n + 1)]
    for seat in choosers(table, play):
        choice = yield Ask(seat, "How much Fortitude do you give for cards?", *options, topic="bargain")
        shift(table, seat, "fortitude", -choice.value, "C9")
        yield from draw_cards(table, seat, choice.value, "C9")


def check_passes(actions: int, revealed: int) -> bool:
    """C10: at least half, rounded down."""
    return actions >= revealed // 2


@does("skill check")
def group_skill_check(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """C10: if the group passes all keep their card; if not, only Actions are kept."""
    revealed = {}
    for seat in table.reached(play):
        if name := (yield from top_card(table, seat, None)):
            revealed[seat] = table.cards[name]
            table.emit("C10", "top card", seat=seat, card=name, type=revealed[seat].kind)
    actions = sum(card.type == ACTION for card in revealed.values())
    passed = check_passes(actions, len(revealed))
    table.emit("C10", "check passed" if passed else "check failed", actions=actions, of=len(revealed))
    for seat, card in revealed.items():
        player = table.players[seat]
        (player.hand if passed or card.type == ACTION else player.discards).append(card.name)


@does("restock")
def keg_delivery(table: Table, play: Play, effect: Effect) -> None:
    """C11: there is no fee, and with no discards nothing happens."""
    table.emit("C11", "restock", cards=len(table.drink_discards))
    if table.drink_discards:
        remix(table)
