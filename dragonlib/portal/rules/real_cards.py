"""For a table with the real box: asking what was turned up, in place of drawing it."""

from dragonlib.engine import Ask, Flow, Option

from ..cards import ENEMY, EVENT, OBJECT, REAL, Card, King
from .belongings import pick

TOPIC = "real card"
CLERK = 0
"""The first seat answers for everyone, since a bot cannot see the real cards."""
_KINDS = (
    Option("card:strength", "An Enemy with Strength", "strength"),
    Option("card:craft", "An Enemy with Craft", "craft"),
    Option("card:object", "An Object", Card("Object", REAL, OBJECT)),
    Option("card:other", "Anything else", Card("Dragon card", REAL, EVENT)),
)
_VALUES = tuple(Option(f"value:{value}", str(value), value) for value in range(1, 16))
_TOKENS = tuple(Option(f"tokens:{count}", str(count or "None"), count) for count in range(6))


def ask_king(kings: list[King]) -> Flow[King]:
    options = [Option(f"king:{king.name}", king.name, king) for king in kings]
    king: King = (yield from pick(CLERK, "Turn up the top King. Who is he?", options, TOPIC)).value
    return king


def ask_card(deck: str) -> Flow[Card]:
    what: Card | str = (yield Ask(CLERK, f"Draw a {deck} card. What is it?", *_KINDS, topic=TOPIC)).value
    if isinstance(what, str):
        value = (yield Ask(CLERK, f"What is its {what.title()}?", *_VALUES, topic=TOPIC)).value
        strength, craft = (value, 0) if what == "strength" else (0, value)
        what = Card(f"{what.title()} {value} Enemy", REAL, ENEMY, strength, craft)
    tokens = yield Ask(CLERK, "How many dragon tokens does it mention?", *_TOKENS, topic=TOPIC)
    return what._replace(tokens=tokens.value)
