"""What an answer does to the card or the Event beneath it."""

from ..cards import Effect
from ..pending import Drink, Play
from ..table import Table
from ..vocabulary import HAND_TYPES
from .responses import does


def _rule(subject: Play) -> str:
    return "I5" if subject.role in HAND_TYPES else "X6"


@does("negate")
def negate(table: Table, play: Play, effect: Effect) -> None:
    """I5, X6: it does nothing, to anyone."""
    subject = table.answered(Play)
    subject.negated = True
    table.emit(_rule(subject), "negate", card=subject.card.name)


@does("ignore")
def ignore(table: Table, play: Play, effect: Effect) -> None:
    """I5, X6: it does nothing to this one player."""
    if isinstance(drink := table.stack[-2], Drink):
        # Another card may have handed the Drink on in the meantime.
        if drink.seat == play.seat:
            drink.ignored = True
            table.emit("I5", "ignore drink", seat=play.seat)
    else:
        subject = table.answered(Play)
        subject.ignored_by += (play.seat,)
        table.emit(_rule(subject), "ignore", seat=play.seat, card=subject.card.name)


@does("sharpen")
def sharpen(table: Table, play: Play, effect: Effect) -> None:
    """C15: the card itself now costs more, and costs its player too. So Negating it saves both."""
    subject = table.answered(Play)
    sharper = [
        hit._replace(n=hit.n + effect.n) if hit.verb == "hurt" and hit.who != "you" else hit
        for hit in subject.effects
    ]
    subject.effects = (*sharper, Effect("hurt", "you", effect.n))
    table.emit("C15", "sharpen", seat=play.seat, card=subject.card.name, by=effect.n)


@does("end turn")
def end_turn(table: Table, play: Play, effect: Effect) -> None:
    """C17: the phases that are left are skipped, but not the end of the turn (X3)."""
    table.cut_short = True
    table.emit("C17", "cut short", seat=table.turn)
