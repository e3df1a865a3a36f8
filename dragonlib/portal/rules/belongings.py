"""Drawing cards, and what a hero may hold."""

from collections.abc import Iterable

from dragonlib.engine import Ask, Flow, Option, draw
from dragonlib.engine.text import isolated

from ..cards import FOLLOWER, KINDS, OBJECT, SPELLS, Card, Cards, distinct, names, points, without
from ..heroes import CONE, Hero
from ..table import Table


def card_options(verb: str, cards: Iterable[Card]) -> list[Option]:
    """An option for each different card: `drop:Sword`, labelled "Drop Sword"."""
    return [
        Option(f"{verb}:{card.name}", f"{verb.capitalize()} {isolated(card.name)}", card)
        for card in distinct(cards)
    ]


def pick(seat: int, question: str, options: list[Option], topic: str) -> Flow[Option]:
    """Ask, unless there is only one answer."""
    if len(options) == 1:
        return options[0]
    choice: Option = yield Ask(seat, question, *options, topic=topic)
    return choice


def draw_from(table: Table, deck: str, rule: str) -> Flow[Card | None]:
    """B2, P5: a spent deck is made again from its discards."""
    bag = table.decks[deck]
    if not bag and table.discards[deck]:
        bag += table.discards[deck]
        table.discards[deck].clear()
        table.emit(rule, "reshuffle", deck=deck)
    return table.box.faces[deck, (yield from draw(bag))] if bag else None


def learn(table: Table, seat: int, spells: int) -> Flow[None]:
    """B5: gain Spells, as far as Craft allows."""
    for _ in range(spells):
        hero = table.heroes[seat]
        if len(hero.spells) >= hero.spell_limit:
            table.emit("B5", "no room", seat=seat, limit=hero.spell_limit)
            return
        if spell := (yield from draw_from(table, SPELLS, "B5")):
            table.heroes[seat] = hero.given(spell)
            table.emit("B5", "learn", seat=seat, spell=spell.name)


def gather(table: Table, seat: int) -> Flow[None]:
    """B5: take the Objects, Followers and gold that lie on the space."""
    hero = table.heroes[seat]
    finds = [card for card in table.cards_at(seat) if card.kind in (OBJECT, FOLLOWER)]
    gold, table.ring_gold[hero.space] = table.ring_gold[hero.space], 0
    if finds or gold:
        table.lift(seat, *finds)
        table.heroes[seat] = hero.given(*finds)._replace(gold=hero.gold + gold)
        table.emit("B5", "gather", seat=seat, finds=names(finds) + (f"{gold} gold",) * bool(gold))
        yield from shed(table, seat, "B5")


def shed(table: Table, seat: int, rule: str) -> Flow[None]:
    """B5, P20: drop the Objects, and forget the Spells, that are over the limit."""
    if table.house.companion:  # a real hero's Mules and bags are not in our books
        return
    while len((hero := table.heroes[seat]).objects) > hero.capacity:
        question = f"You can carry {hero.capacity} Objects. Which do you drop?"
        card = (yield from pick(seat, question, card_options("drop", hero.objects), "part")).value
        table.heroes[seat] = hero.parted_from(card)
        table.lay(seat, card)
        table.emit(rule, "drop", seat=seat, card=card.name)
    while len((hero := table.heroes[seat]).spells) > hero.spell_limit:
        question = "Your Craft no longer holds so many Spells. Which do you forget?"
        card = (yield from pick(seat, question, card_options("forget", hero.spells), "part")).value
        give_up(table, seat, card)
        table.emit("B5", "forget", seat=seat, card=card.name)


def give_up(table: Table, seat: int, card: Card) -> None:
    table.heroes[seat] = table.heroes[seat].parted_from(card)
    table.discard(card)


def cheapest_trade(trophies: Cards, kind: str) -> Cards:
    """B6: the trophies that buy the most cones with the least waste."""
    sums: dict[int, Cards] = {0: ()}
    for card in trophies:
        sums = {paid + card.value(kind): (*cards, card) for paid, cards in sums.items()} | sums
    price = max(sums) // CONE * CONE
    return sums[min(paid for paid in sums if paid >= price)]


def trade_options(hero: Hero) -> list[Option]:
    return [
        Option(f"trade:{kind}", f"Trade trophies for {cones} {kind.title()}", kind)
        for kind in KINDS
        if (cones := points(hero.trophies, kind) // CONE)
    ]


def trade(table: Table, seat: int, kind: str) -> None:
    """B6: seven points buy a cone, and the excess is lost."""
    hero = table.heroes[seat]
    spent = cheapest_trade(hero.trophies, kind)
    paid = points(spent, kind)
    table.heroes[seat] = hero.with_cones(kind, paid // CONE)._replace(trophies=without(hero.trophies, *spent))
    table.discard(*spent)
    table.emit("B6", "trade", seat=seat, points=paid, cones=paid // CONE, of=kind.title(), lost=paid % CONE)
