"""The parts of the Inn's table that its rules point at, and its cards."""

from collections.abc import Iterator

from dragonlib.engine import PASS, Ask, Option
from dragonlib.inn.examples import example_of
from dragonlib.inn.examples.stage import BOX
from dragonlib.inn.view import View
from dragonlib.inn.vocabulary import DRINK, DRINK_EVENT, EVENT, PRIZE
from dragonwidgets.playing.legend import Legend, ListedCard, seat_part
from dragonwidgets.ui.markup import tag

from .cards import card_face

_GROUPS = {DRINK: "Drinks", DRINK_EVENT: "Drinks", EVENT: "Events", PRIZE: "Prizes"}


def _holding(seat: int, place: int) -> str:
    return seat_part(seat, f".dt-inn-holdings > :nth-child({place})")


def _readings(view: View) -> dict[str, object]:
    readings: dict[str, object] = {
        ".dt-inn-pot": view.pot and (view.pot.gold, view.pot.prize, view.pot.controller),
        ".dt-inn-active": view.active,
        ".dt-inn-deck:has(.dt-inn-prize)": (view.inn_prizes, view.bin),
        **{f".dt-inn-deck:has(.dt-inn-{one.deck})": one.counters for one in view.countdowns},
    }
    for seat, mat in enumerate(view.mats):
        # The mat itself says by how much these two have moved.
        readings[seat_part(seat, ".dt-inn-alcohol")] = str(mat.alcohol)
        readings[seat_part(seat, ".dt-inn-fortitude")] = str(mat.fortitude)
        held = [mat.gold, mat.hand, mat.pile] + [len(mat.prizes)] * bool(mat.prizes)
        readings |= {_holding(seat, place): count for place, count in enumerate(held, 1)}
    return readings


def _temptations(view: View, prompt: Ask) -> list[Option]:
    cards = (view.box.cards[name] for name in dict.fromkeys(view.hand))
    plays = (Option(f"play:{card.id}", f"Play {card.quoted}") for card in cards)
    return [*plays, Option(f"order:{prompt.seat}", f"A Drink for {view.names[prompt.seat]}"), PASS]


def _cards() -> Iterator[ListedCard]:
    for card in BOX.cards.values():
        note = f"{card.rule}. {card.stand_in}".strip() if card.rule else ""
        decks = {
            who.name.split()[0]: [*who.deck, who.habit].count(card.name) for who in BOX.characters.values()
        }
        held = ", ".join(f"{name} ×{copies}" for name, copies in decks.items() if copies)
        asides = [tag("span.dt-inn-aside", words) for words in (note, held) if words]
        copies = card.copies > 1 and tag("span.dt-inn-copies", f"×{card.copies}")
        group = _GROUPS.get(card.type, "The heroes' cards")
        text = f"{card.kind}. {card.text} {note} {held}".strip()
        yield ListedCard(card.name, group, text, card_face(card, asides, copies), example_of(card), card.rule)


LEGEND = Legend(
    set_up=("turn", 0),
    parts={
        "Alcohol": seat_part(0, ".dt-inn-alcohol"),
        "Fortitude": seat_part(1, ".dt-inn-fortitude"),
        "Gold": _holding(1, 1),
        "Drink Me! pile": _holding(2, 3),
        "Hand": ".dt-inn-hand > :nth-child(2)",
    },
    readings=_readings,
    temptations=_temptations,
    cards=_cards,
    picture=(480, 350),
)
