"""What the Veteran makes of each option, and a true sentence about it, from the seat's view alone."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dragonlib.engine import Ask, Option, counted, listed

from ..cards import Card
from ..pending import Move, Pause, Payment, Play
from ..table import DRAW, HAND
from ..view import View
from ..vocabulary import ACTION, ANYTIME
from .features import Candidate, Changes, Position
from .forecast import CARDS, PILE, POT, RISK, Standing
from .policy import score, trained

MOST_SPELT_OUT = 2


class Advice(NamedTuple):
    option: Option
    value: float
    """The Veteran takes the highest. Doing nothing is 0. It ranks one prompt's options, and is no chance."""
    reason: str


def advise(view: View, prompt: Ask) -> list[Advice]:
    """Advice on each of the prompt's options, in their order. A card is judged at its best target."""
    position = Position(view, prompt.seat)
    weights, candidates = trained().weights[position.table], position.candidates(prompt)
    advice = []
    for option in prompt.options:
        ways = (one for one in candidates if one.option is option)
        best = max(ways, key=lambda one: score(weights, one.features))
        advice.append(Advice(option, score(weights, best.features), _reason(position, prompt.topic, best)))
    return advice


def _reason(position: Position, topic: str, candidate: Candidate) -> str:
    view, value = position.view, candidate.option.value
    if value is None:
        return _holding_back(position, topic)
    if isinstance(value, Move):
        deeds = [*_deeds(position, value), *_results(position, candidate.changes)]
        return f"As things stand, it {listed(deeds or ['changes no gap and no Gold'])}."
    match topic:
        case "order":
            mat = view.mats[value]
            who = "You have" if value == position.me else f"{view.names[value]} has"
            return f"{who} a gap of {mat.margin}, and {counted(mat.pile, 'Drink')} waiting."
        case "discard":
            return _discarding(position, value)
        case "bargain":
            gap = position.forecast.standing(position.me, candidate.changes).gap
            return f"It leaves your gap at {gap}, for {counted(value, 'card')}."
        case "fend off":
            return "It saves your Fortitude, at the price of an attack."
        case "reveal":
            return "It can only weaken the Drink, and the card stays in your hand."
        case "prize":
            return f"Whoever wins the pot gets it, and you hold {_backing(position.round_cards)}."
    return "It comes back to your hand, to be played again."


def _backing(cards: int) -> str:
    return f"{counted(cards, 'card')} for gambling"


def _holding_back(position: Position, topic: str) -> str:
    view = position.view
    if topic == "discard":
        return f"You keep {counted(len(view.hand), 'card')}, and draw {max(0, HAND - len(view.hand))}."
    if topic == "fend off":
        return "It costs you Fortitude, but you keep your attacks."
    if topic == "reveal":
        return "It keeps your hand a secret."
    if topic == "gamble" and view.pot:
        leader = view.names[view.pot.controller]
        return f"It saves your cards, and leaves {leader} in control of {view.pot.gold} Gold."
    if not _all_foreseen(view):
        return "It saves your cards for later."
    gap = position.before[position.me].gap
    return f"It saves your cards for later, and as things stand leaves your gap at {gap}."


def _discarding(position: Position, card: Card) -> str:
    swap = "you draw a new card in its place" if len(position.hand) <= HAND else "your hand is over full"
    if card.is_for_rounds:
        return f"It is a card for gambling, of which you hold {position.round_cards}, and {swap}."
    if card.type == ACTION:
        actions = sum(other.type == ACTION for other in position.hand)
        return f"You play one Action a turn and hold {actions}, and {swap}."
    if card.type == ANYTIME:
        return f"You give up playing it, and {swap}."
    if others := sum(other.when == card.when for other in position.hand) - 1:
        return f"You hold {counted(others, 'other card')} for the same moment, and {swap}."
    return f"It does nothing until its moment comes, and {swap}."


def _deeds(position: Position, move: Move) -> Iterator[str]:
    """What a card does that the forecast has no number for."""
    view = position.view
    for verb, _, n in move.effects:
        if verb in ("start round", "start free round"):
            yield f"starts a round, with {_backing(position.round_cards - move.card.is_for_rounds)} left"
        elif verb == "end turn":
            yield f"ends this turn before its {'Action' if view.phase == DRAW else 'drink'}"
        elif verb in ("order", "order anywhere"):
            yield f"orders {counted(n, 'more Drink')}"
        elif verb == "raise":
            yield "makes all still in ante again"
        elif verb == "negate":
            yield "Negates what it answers"


def _all_foreseen(view: View) -> bool:
    """Whether the forecast counts all that waits. It looks no deeper than the first thing that is no card."""
    depth = max((at for at, thing in enumerate(view.stack) if not isinstance(thing, Play)), default=0)
    under_way = depth == 1 and isinstance(view.stack[0], Play) and not isinstance(view.stack[1], Pause)
    owed = any(isinstance(thing, Payment) and thing.payee is not None for thing in view.stack)
    return (not depth or under_way) and not owed


def _results(position: Position, changes: Changes) -> Iterator[str]:
    """Those who fare alike are named together, so that the sentence stays short at a full table."""
    after = {seat: position.forecast.standing(seat, changes) for seat in position.before}
    few = sum(now != position.before[seat] for seat, now in after.items()) <= MOST_SPELT_OUT
    exact = few and _all_foreseen(position.view)
    alike: defaultdict[str, list[int]] = defaultdict(list)
    for seat, was in position.before.items():
        for clause in (*_standing(was, after[seat], exact), *_prospects(changes, seat)):
            alike[clause].append(seat)
    for clause, seats in alike.items():
        names = ["you" if seat == position.me else position.view.names[seat] for seat in seats]
        if len(seats) > MOST_SPELT_OUT and seats == position.rivals:
            names = ["every other player"]
        owners = ("your" if name == "you" else f"{name}'s" for name in names)
        yield clause.format(who=listed(names), whose=listed(owners))


def _standing(was: Standing, now: Standing, exact: bool) -> Iterator[str]:
    if by := now.gap - was.gap:
        change = f"{'widens' if by > 0 else 'narrows'} {{whose}} gap by {abs(by)}"
        yield f"leaves {{whose}} gap at {now.gap} instead of {was.gap}" if exact else change
    if by := now.gold - was.gold:
        change = f"{abs(by)} Gold {'richer' if by > 0 else 'poorer'}"
        yield "leaves {who} " + (f"{now.gold} Gold instead of {was.gold}" if exact else change)


def _prospects(changes: Changes, seat: int) -> Iterator[str]:
    if (pot := changes[seat, POT]) > 0:
        yield f"puts {{who}} in line for the pot of {pot} Gold"
    elif pot and not any(by > 0 for (_, stat), by in changes.items() if stat == POT):
        yield f"keeps the pot of {-pot} Gold from {{who}}"
    if changes[seat, RISK]:
        yield "makes {who} drink now" if changes[seat, RISK] > 0 else "spares {who} its effect"
    if changes[seat, PILE] > 0:
        yield "adds to {whose} pile"
    if changes[seat, CARDS] > 0:
        yield f"draws {{who}} {counted(changes[seat, CARDS], 'card')}"
