"""Playing a card, and the windows in which it can be answered."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias, TypeVar

from dragonlib.engine import PASS, Ask, Flow, Option

from .. import timing
from ..cards import Card, Effect
from ..pending import HURT, Move, Pause, Pending, Play
from ..table import Table
from ..vocabulary import ANYTIME

Doing: TypeAlias = Callable[[Table, Play, Effect], Flow[None] | None]
D = TypeVar("D", bound=Doing)
EFFECTS: dict[str, Doing] = {}


def does(*verbs: str) -> Callable[[D], D]:
    """Mark a function as what these words of the vocabulary do."""

    def register(doing: D) -> D:
        EFFECTS.update(dict.fromkeys(verbs, doing))
        return doing

    return register


@contextmanager
def pending(table: Table, thing: Pending) -> Iterator[None]:
    table.stack.append(thing)
    yield
    table.stack.pop()


def window(table: Table) -> Flow[bool]:
    """I4: ask round the table, from whoever is behind the top of the stack. True if anyone answered.

    An answer resolves first, and then the window opens afresh. Everyone is asked, whatever they hold.
    """
    top, answered = table.stack[-1], False
    for seat in table.standing(top.seat):
        if table.players[seat].prizes and len(table.stack) <= timing.DEEPEST:
            yield from use_prizes(table, seat, partial(timing.triggers, table, seat, top))
    while not (isinstance(top, Play) and top.negated):
        question = timing.describe(table, top)
        for seat in table.standing(top.seat):
            choice = yield Ask(seat, question, PASS, *timing.responses(table, seat), topic=timing.RESPOND)
            if choice is not PASS:
                yield from play_card(table, seat, choice.value)
                answered = True
                break
        else:
            break
    return answered


def pause(table: Table, thing: Pending) -> Flow[None]:
    """I4: let everyone answer `thing`."""
    with pending(table, thing):
        yield from window(table)


def aim(table: Table, seat: int, move: Move) -> Flow[int | None]:
    """The other player whom a card picks, if it picks one. Hitting back picks whoever hit."""
    if not any(effect.aimed for effect in move.effects):
        return None
    if move.card.when == "hurt":
        return table.stack[-1].seat
    rivals = table.rivals(seat)
    if len(rivals) == 1:
        return rivals[0]
    options = [Option(f"target:{other}", table.names[other], move._replace(target=other)) for other in rivals]
    choice = yield Ask(seat, f"Whom does {move.card.quoted} pick?", *options, topic="target")
    target: int = choice.value.target
    return target


def play_card(table: Table, seat: int, move: Move) -> Flow[None]:
    """I3, I4: a card leaves the hand, may be answered, resolves unless Negated, and is discarded."""
    card, player = move.card, table.players[seat]
    target = yield from aim(table, seat, move)
    player.hand.remove(card.name)
    play = Play(seat, card, move.role, move.effects, target)
    answering = bool(table.stack) and not isinstance(table.stack[-1], Pause)
    rule = move.rule or card.rule or ("I4" if answering else "I3")
    table.emit(rule, "play", seat=seat, card=card.name, target=target, answer=answering, twist=move.rule)
    table.cards_played += 1
    table.cards_left -= 1
    if not table.cards_left:
        table.emit("I3", "enough")
    if move.role == ANYTIME and (cards := table.in_force("haste")):
        play.effects += (Effect("draw", "you", cards),)
        table.emit("C6", "haste", card=card.name, cards=cards)
    with pending(table, play):
        yield from window(table)
        yield from resolve(table, play)
    player.discards.append(card.name)
    if play.wounded:
        yield from pause(table, Pause(seat, HURT, play.wounded))


def resolve(table: Table, play: Play) -> Flow[None]:
    """I5: unless it was Negated, do what the card on top of the stack says."""
    for effect in () if play.negated else play.effects:
        yield from EFFECTS[effect.verb](table, play, effect) or ()


def take_effect(table: Table, seat: int, card: Card) -> Flow[None]:
    """Do what a Prize, a habit or a Drink says. These are not played, so nobody answers them."""
    target = yield from aim(table, seat, Move(card, card.type, card.effects))
    play = Play(seat, card, card.type, card.effects, target)
    with pending(table, play):
        yield from resolve(table, play)


def use_prizes(table: Table, seat: int, holding: Callable[[], set[str]]) -> Flow[None]:
    """X8, X9: a Prize must be used when its trigger holds, and goes to the Bin."""
    prizes = table.players[seat].prizes
    for name in list(prizes):
        card = table.cards[name]
        if name in prizes and card.when in holding():
            prizes.remove(name)
            table.bin.append(name)
            table.emit(card.rule or "X9", "use prize", seat=seat, card=name)
            yield from take_effect(table, seat, card)
