"""Ordering Drinks and drinking them, with Chasers and Drink Events."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from dragonlib.engine import PASS, Ask, Flow, Option, draw

from ..cards import Card, Effect, measure
from ..pending import Drink, Payment, Play
from ..table import Table
from ..vocabulary import ACTION, DRINK_EVENT
from .players import card_options, charge, shift
from .responses import does, pending, resolve, take_effect, window


def remix(table: Table) -> None:
    table.drink_deck += table.drink_discards
    table.drink_discards = []
    table.drinks_remixed = True


def next_drink(table: Table, seen_by: tuple[int, ...] | None) -> Flow[str | None]:
    """I10: an empty deck is refilled, at 1 Gold each. With no discards there is no fee, and no Drink."""
    if not table.drink_deck:
        if not table.drink_discards:
            table.emit("I10", "dry")
            return None
        for seat in table.standing():
            fee = min(1, table.players[seat].gold)
            table.players[seat].gold -= fee
            table.inn += fee
        remix(table)
        table.emit("I10", "refill")
    return (yield from draw(table.drink_deck, seen_by))


def pour(table: Table, seat: int) -> Flow[bool]:
    """I2: the top Drink goes onto a pile, seen by nobody."""
    if name := (yield from next_drink(table, ())):
        table.players[seat].pile.append(name)
    return name is not None


def order(table: Table, seat: int, rule: str = "I2", *, anywhere: bool = False) -> Flow[None]:
    """I2, C14: order a Drink for another player, or with `anywhere`, for anyone."""
    takers = table.rivals(seat) + [seat] * anywhere
    options = [Option(f"order:{other}", f"A Drink for {table.names[other]}", other) for other in takers]
    choice = yield Ask(seat, "Who gets a Drink?", *options, topic="order")
    if (yield from pour(table, choice.value)):
        table.emit(rule, "order", seat=seat, taker=choice.value)


@does("order", "order anywhere")
def order_more(table: Table, play: Play, effect: Effect) -> Flow[None]:
    for _ in range(effect.n):
        yield from order(table, play.seat, play.card.rule or "I2", anywhere=effect.verb != "order")


@does("pour")
def pour_more(table: Table, play: Play, effect: Effect) -> Flow[None]:
    for seat in table.reached(play, effect.who):
        for _ in range(effect.n):
            if (yield from pour(table, seat)):
                table.emit("I2", "pour", seat=seat)


@contextmanager
def set_aside(table: Table) -> Iterator[None]:
    """I10: the Drink cards revealed in here stay out of the discards until it is over."""
    before = len(table.drinks_showing)
    yield
    table.drink_discards += table.drinks_showing[before:]
    del table.drinks_showing[before:]


def reveal(table: Table, pile: list[str] | None) -> Flow[Card | None]:
    """Turn up the top of a Drink Me! pile, or with None, of the deck."""
    name = (yield from next_drink(table, None)) if pile is None else pile.pop() if pile else None
    if name is None:
        return None
    table.drinks_showing.append(name)
    return table.cards[name]


def mix(table: Table, seat: int, first: Card, pile: list[str] | None) -> Flow[Drink]:
    """I8: each Chaser adds the next card from the same source. An Event or an empty pile ends the chain."""
    cards = [first]
    table.emit(first.rule or "I8", "reveal", seat=seat, card=first.name, chaser=first.chaser)
    while cards[-1].chaser:
        card = yield from reveal(table, pile)
        if card is None:
            table.emit("I8", "no chaser")
            break
        if card.type == DRINK_EVENT:
            table.emit("I8", "idle event", card=card.name)
            break
        cards.append(card)
        table.emit(card.rule or "I8", "chaser", card=card.name, chaser=card.chaser)
    if extra := table.in_force("stiffen"):
        table.emit("X5", "stiffen", card=table.active, by=extra)
    alcohol = extra + sum(card.alcohol for card in cards)
    return Drink(seat, tuple(cards), alcohol, sum(card.fortitude for card in cards), alcohol)


@does("drink")
def force_drink(table: Table, play: Play, effect: Effect) -> Flow[None]:
    for seat in table.reached(play, effect.who):
        if table.players[seat].pile:
            yield from drink_top(table, seat)
        else:
            table.emit("I8", "empty pile", seat=seat)


def drink_top(table: Table, seat: int) -> Flow[None]:
    """I2, I8, I9: reveal the top of one's own pile, and drink it or let its Event happen."""
    pile = table.players[seat].pile
    with set_aside(table):
        card = yield from reveal(table, pile)
        assert card is not None
        if card.type == DRINK_EVENT:
            table.emit("I9", "drink event", seat=seat, card=card.name)
            event = Play(seat, card, card.type, card.effects)
            with pending(table, event):
                yield from window(table)
                yield from resolve(table, event)
        else:
            yield from serve(table, [(yield from mix(table, seat, card, pile))])


def serve(table: Table, drinks: list[Drink]) -> Flow[None]:
    """I4, I8: each Drink may be answered, until all have gone by untouched. Then all are drunk."""
    table.cups = cups = list(drinks)
    place = untouched = 0
    while untouched < len(cups):
        with pending(table, cups[place]):
            answered = yield from window(table)
        untouched = 1 if answered else untouched + 1
        place = (place + 1) % len(cups)
    for drink in cups:
        if not drink.ignored:
            with pending(table, drink):
                yield from swallow(table, drink)
    table.cups = []


def swallow(table: Table, drink: Drink) -> Flow[None]:
    """I8, C12, C13: what the cards say happens first, as a Chaser too; then the numbers move."""
    for card in drink.cards:
        yield from take_effect(table, drink.seat, card)
    table.emit("I8", "drink", seat=drink.seat, measure=measure(drink.alcohol, drink.fortitude))
    for stat, by in (("alcohol", drink.alcohol), ("fortitude", drink.fortitude)):
        if by:
            shift(table, drink.seat, stat, by)


def adjust(drink: Drink, by: int) -> None:
    """I5: change a Drink's Alcohol. Our ruling: watering stops at none."""
    drink.alcohol = max(drink.alcohol + by, min(drink.alcohol, 0))
    drink.strength = max(drink.strength + by, min(drink.strength, 0))


@does("spike", "water")
def doctor(table: Table, play: Play, effect: Effect) -> None:
    """I5: this affects the Drink, not the drinker."""
    drink = table.answered(Drink)
    adjust(drink, effect.n if effect.verb == "spike" else -effect.n)
    table.emit("I5", effect.verb, seat=drink.seat, measure=measure(drink.alcohol, drink.fortitude))


@does("pass drink", "split drink")
def share(table: Table, play: Play, effect: Effect) -> None:
    """I8: a split rounds each half up, and each half is then a Drink of its own."""
    drink = table.answered(Drink)
    assert play.target is not None
    if drink.seat != play.seat or drink.ignored:
        return
    if effect.verb == "pass drink":
        drink.seat = play.target
    else:
        drink.alcohol, drink.fortitude = half(drink.alcohol), half(drink.fortitude)
        table.cups.append(replace(drink, seat=play.target))
    amount = measure(drink.alcohol, drink.fortitude)
    table.emit("I8", effect.verb, seat=play.seat, taker=play.target, measure=amount)


def half(amount: int) -> int:
    """I8: half, with its size rounded up: half of a loss of 1 is still a loss of 1."""
    return (amount + 1) // 2 if amount > 0 else amount // 2


@does("show off")
def show_off(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """C13: each Action revealed takes out 1 Alcohol. The cards stay in the hand."""
    drink = table.answered(Drink)
    unshown = [name for name in table.players[play.seat].hand if table.cards[name].type == ACTION]
    for _ in range(effect.n):
        options = card_options(table, "reveal", unshown)
        choice = yield Ask(play.seat, "Reveal an Action, for 1 Alcohol less?", PASS, *options, topic="reveal")
        if choice is PASS:
            break
        unshown.remove(choice.value.name)
        adjust(drink, -1)
        table.emit("C13", "show off", seat=play.seat, card=choice.value.name)


@does("house round")
def round_on_the_house(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """I9: Events are skipped, and everyone gets a copy of their own to answer."""
    with set_aside(table):
        while (card := (yield from reveal(table, None))) and card.type == DRINK_EVENT:
            table.emit("I9", "idle event", card=card.name)
        if card:
            drink = yield from mix(table, play.seat, card, None)
            table.emit("I9", "copies")
            yield from serve(table, [replace(drink, seat=seat) for seat in table.reached(play)])


@does("contest")
def drinking_contest(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """I9: tied leaders repeat, unless they are passing out. The winner collects from all who took part."""
    entrants = leaders = table.reached(play)
    with set_aside(table):
        while len(leaders := (yield from heat(table, leaders))) > 1:
            table.emit("I9", "tie", seats=tuple(leaders))
            leaders = [seat for seat in leaders if not table.players[seat].passing_out]
            if len(leaders) < 2:
                break
    if not leaders:
        table.emit("I9", "no winner")
        return
    [winner] = leaders
    table.emit("I9", "contest won", seat=winner)
    losers = tuple(seat for seat in entrants if seat != winner)
    yield from charge(table, Payment(winner, losers, effect.n, winner), "I9")


def heat(table: Table, seats: list[int]) -> Flow[list[int]]:
    """I9, I10: all reveal, all drink, and only then are scores read. Nobody leads if the cards run out."""
    drinks = {}
    for seat in seats:
        if (card := (yield from reveal(table, None))) is None:
            return []
        if card.type == DRINK_EVENT:
            table.emit("I9", "blank", seat=seat, card=card.name)
        else:
            drinks[seat] = yield from mix(table, seat, card, None)
    yield from serve(table, list(drinks.values()))
    scores = {seat: max(drinks[seat].strength, 0) if seat in drinks else 0 for seat in seats}
    return [seat for seat in seats if scores[seat] == max(scores.values())]
