"""The Spells that are cast at the start of a turn."""

from dragonlib.engine import Ask, Flow, Option

from ..cards import DISCARD, HEAL, PORTAL, Card, distinct, without
from ..table import Table
from .attacks import cast
from .belongings import card_options
from .portals import destroy


def targets(table: Table, seat: int) -> list[Option]:
    """P8, P13: any face-up card on the ring, or of the caster's own quest.

    Each option's value says whether the card is on the ring, on which space, and which card it is.
    """
    options = [
        Option(
            f"ring:{space}:{card.title}",
            f"{card.title} at the {table.box.ring[space].name}",
            (True, space, card),
        )
        for space, cards in enumerate(table.ring)
        for card in distinct(cards)
    ]
    track = table.quest_of(seat).cards if table.heroes[seat].quest else ()
    return options + [
        Option(
            f"track:{step}:{card.name}",
            f"{card.name} in the {table.box.track[step].name}",
            (False, step, card),
        )
        for step, cards in enumerate(track)
        for card in distinct(cards)
    ]


def spell_options(table: Table, seat: int) -> list[Option]:
    hero = table.heroes[seat]

    def useful(spell: Card) -> bool:
        if spell.effect == HEAL:
            return hero.life < hero.role.life
        return spell.effect == DISCARD and bool(targets(table, seat))

    return card_options("cast", filter(useful, hero.spells))


def work(table: Table, seat: int, spell: Card) -> Flow[None]:
    """B5, P13: heal, or discard a face-up card."""
    cast(table, seat, spell)
    hero = table.heroes[seat]
    if spell.effect == HEAL:
        table.amend(seat, life=min(hero.life + spell.amount, hero.role.life))
        return
    choice = yield Ask(seat, "Which card do you discard?", *targets(table, seat), topic="target")
    on_ring, where, card = choice.value
    if on_ring:
        table.ring[where] = without(table.ring[where], card)
    else:
        table.set_step(hero.quest, where, without(table.quest_of(seat).cards[where], card))
    if card.kind == PORTAL:
        destroy(table, card)
    else:
        table.discard(card)
        table.emit("B5", "unmade", card=card.name)
