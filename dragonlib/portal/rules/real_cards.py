"""For a table with the real box: asking what is there, in place of drawing it or looking it up."""

from collections.abc import Callable
from functools import partial

from dragonlib.engine import Ask, Flow, Option
from dragonlib.engine.text import isolated

from ..cards import BOOST, DISCARD, EVADE_ONE, EVENT, OBJECT, REAL, SPELL, STAND_OFF_SPELL, Card, King
from ..entries import read_object, real_enemy, real_hero
from ..heroes import Hero
from ..table import Table
from .belongings import card_options, pick

TOPIC = "real card"
CORRECTED = Option("corrected", "The books have been corrected")
POWERS = tuple(
    Option(f"power:{key}", label, Card(label, REAL, SPELL, effect=effect, amount=amount))
    for key, label, effect, amount in (
        ("plus", "+1 to the score", BOOST, 1),
        ("minus", "−1 from the score", BOOST, -1),
        ("evade", "Evade one Enemy", EVADE_ONE, 0),
        ("discard", "Discard one Enemy", DISCARD, 0),
        ("stand-off", "A power makes it a stand-off", STAND_OFF_SPELL, 0),
    )
)
"""The table works its own Spells and abilities, and tells us what they do to an attack."""
DRAWS = tuple(Option(f"draws:{count}", str(count or "None"), count) for count in range(7))
LAIR = Option("lair", "We have reached the King")
BACK = Option("back", "We go backwards")
SAME = Option("same", "The sheet is still right")
_KINDS = (
    Option("card:strength", "An Enemy with Strength", "strength"),
    Option("card:craft", "An Enemy with Craft", "craft"),
    Option("card:object", "An Object", Card("Object", REAL, OBJECT)),
    Option("card:other", "Anything else", Card("Dragon card", REAL, EVENT)),
)
_TOKENS = tuple(Option(f"tokens:{count}", str(count or "None"), count) for count in range(6))


class OpenAsk(Ask):
    """Takes a written answer too: `prefix`, and then text that `read` makes sense of or refuses."""

    __slots__ = ("prefix", "read")

    def __init__(self, ask: Ask, prefix: str, read: Callable[[str], object]) -> None:
        super().__init__(ask.seat, ask.question, *ask.options, topic=ask.topic)
        self.prefix, self.read = prefix, read

    def find(self, option_id: object) -> Option | None:
        offered = super().find(option_id)
        if offered or not isinstance(option_id, str) or not option_id.startswith(self.prefix):
            return offered
        text = option_id.removeprefix(self.prefix)
        return Option(option_id, text, self.read(text))


def _clerk(table: Table) -> int:
    """The first edition may seat bots, who cannot see real cards. There the first seat answers for all."""
    return (table.turn or 0) if table.house.companion else 0


def ask_sheet(table: Table, seat: int) -> Flow[None]:
    """A hero comes from the main board, where we have not followed them."""
    hero, name = table.heroes[seat], table.names[seat]
    if hero.life and not any(e.kind == "arrive" and seat in e.facts["seats"] for e in table.events):
        return  # given at the set-up
    starters = [
        Option(f"hero:{role.name}", f"{isolated(role.name)} {role.numbers}", role.name)
        for role in table.box.heroes
    ]
    question = f"How does {name}'s hero stand now?" if hero.life else f"Who is {name}'s hero?"
    ask = Ask(seat, question, *([SAME] if hero.life else starters), topic="sheet")
    choice = yield OpenAsk(ask, "hero:", partial(real_hero, table.box))
    if choice is not SAME:
        written = isinstance(choice.value, Hero)
        table.heroes[seat] = choice.value if written else real_hero(table.box, choice.value)
        tell_sheet(table, seat)


def tell_sheet(table: Table, seat: int) -> None:
    hero = table.heroes[seat]
    gear = tuple(card.described for card in hero.objects) + (f"{hero.gold} gold",) * bool(hero.gold)
    table.emit(
        "P2", "sheet", seat=seat, role=hero.role.name, numbers=hero.role.numbers, life=hero.life, gear=gear
    )


def ask_king(table: Table, kings: list[King]) -> Flow[King]:
    options = [Option(f"king:{king.name}", king.name, king) for king in kings]
    king: King = (yield from pick(_clerk(table), "Turn up the top King. Who is he?", options, TOPIC)).value
    return king


def ask_card(table: Table, deck: str) -> Flow[Card]:
    seat = _clerk(table)
    ask = Ask(seat, f"Draw a {deck} card. What is it?", *_KINDS, topic=TOPIC)
    what: Card | str = (yield OpenAsk(ask, "card:object:", read_object)).value
    if isinstance(what, str):
        enemy = partial(real_enemy, what)
        values = (Option(f"value:{value}", str(value), enemy(str(value))) for value in range(1, 16))
        ask = Ask(seat, f"What is its {what.title()}?", *values, topic=TOPIC)
        card: Card = (yield OpenAsk(ask, "value:", enemy)).value
    else:
        card = what
    tokens = yield Ask(seat, "How many dragon tokens does it mention?", *_TOKENS, topic=TOPIC)
    return card._replace(tokens=tokens.value)


def ask_space(seat: int, move: str, *others: Option) -> Flow[Option]:
    question = f"{move}. How many cards does that space ask for?"
    choice: Option = yield Ask(seat, question, *DRAWS, *others, topic="space")
    return choice


def ask_prize(table: Table, seat: int) -> Flow[Card]:
    what = table.house.prize[:-1].title()
    unnamed = Option("prize", f"Just call it a {what}", Card(what, REAL, OBJECT))
    ask = Ask(seat, f"Turn up the {what}. What is it called?", unnamed, topic="prize")
    prize: Card = (yield OpenAsk(ask, "prize:", read_object)).value
    return prize


def ask_tribute(table: Table, seat: int, king: King) -> Flow[Card | None]:
    """P17: what Rage takes. We keep no list of Spells, and a sheet may not list every Object."""
    kind = king.rage.title()
    unlisted = Option("lose", f"Give up one {kind}", Card(f"one {kind}", REAL, king.rage))
    choice = CORRECTED
    while choice is CORRECTED:
        options = card_options("lose", table.heroes[seat].held(king.rage))
        options = options or [Option("no-card", f"I have no {kind}: lose a life"), unlisted]
        choice = yield Ask(
            seat, f"{isolated(king.name)} rages, and takes one {kind}.", *options, topic="rage"
        )
    card: Card | None = choice.value
    return card
