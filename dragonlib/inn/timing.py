"""When a card may be played. The same tests make a prompt's options and explain a refusal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dragonlib.engine import Ask, Option

from .cards import Card, Effect
from .pending import HURT, LULL, ORDER, Drink, Move, Payment, Pending, Play
from .vocabulary import (
    ACTION,
    ANYTIME,
    AT_DRINKS,
    CHEATING,
    DRINK_EVENT,
    EVENT,
    GAMBLING,
    HAND_TYPES,
    SOMETIMES,
    TRIGGERS,
)

if TYPE_CHECKING:
    from .table import Table

ACTING, GAMBLE, RESPOND = "action", "gamble", "respond"
"""The topics of the prompts at which cards are played."""
DEEPEST = 60
"""Our ruling: no more than this many things wait at once."""
_CONTROL = (Effect("control"),)
_COSTS = ("hurt", "fuddle", "collect", "fine")


def _card_triggers(table: Table, seat: int, play: Play) -> set[str]:
    card, mine = play.card, play.seat == seat
    felt = {effect.verb for effect in play.effects if effect.who and play.reaches(effect.who, seat)}
    hits = any(effect.verb == "hurt" and effect.who != "you" for effect in play.effects)
    under = table.stack[-2] if len(table.stack) > 1 else None
    at_ante = isinstance(under, Payment) and under.ante
    in_round = table.round is not None and not mine
    tests = {
        "sometimes card": play.role == SOMETIMES,
        "drink card": card.when in AT_DRINKS,
        "dodge": at_ante and not card.verbs.isdisjoint(("leave round", "inn pays", "waive")),
        "card hurts you": not mine and "hurt" in felt,
        "card costs you": not mine and not felt.isdisjoint(_COSTS),
        "you hit": mine and hits,
        "gamble": in_round and play.role in (GAMBLING, CHEATING),
        "cheat": in_round and play.role == CHEATING and _gambling(table, seat),
    }
    return {when for when, holds in tests.items() if holds}


def _gambling(table: Table, seat: int) -> bool:
    return table.round is not None and seat in table.round.players


def triggers(table: Table, seat: int, top: Pending) -> set[str]:
    """I3, X5, X6: the triggers that hold for `seat` while `top` waits for answers."""
    if isinstance(top, Play):
        if top.role in HAND_TYPES:
            return _card_triggers(table, seat, top)
        if top.card.active or seat in top.ignored_by:
            return set()
        return {"event", f"{top.card.deck or 'drink'} event"}
    if isinstance(top, Drink):
        tests = {"any drink": True, "your drink": top.seat == seat and not top.ignored}
    elif isinstance(top, Payment):
        owes = seat in top.payers
        follows = table.round is not None and seat != table.round.controller
        tests = {"your payment": owes, "ante": top.ante and owes and follows, "round starts": top.opening}
    else:
        tests = {
            "hurt": top.kind == HURT and seat in top.seats,
            "your order": top.kind == ORDER and seat == top.seat,
            "lull": top.kind in (LULL, ORDER) and seat != top.seat and not table.cut_short,
        }
    return {when for when, holds in tests.items() if holds}


def _blocks(card: Card) -> bool:
    return not card.verbs.isdisjoint(("negate", "ignore"))


def _shielded(top: Pending, card: Card) -> bool:
    """I5: only a hard counter touches a hard counter."""
    return isinstance(top, Play) and top.card.is_hard_counter and _blocks(card) and not card.is_hard_counter


def _as_printed(card: Card) -> Move:
    return Move(card, card.type, card.effects)


def _option(way: str, move: Move, label: str = "") -> Option:
    return Option(f"{way}:{move.card.id}", f"Play “{move.card.name}”{label}", move)


def _hand(table: Table, seat: int) -> list[Card]:
    return [table.cards[name] for name in dict.fromkeys(table.players[seat].hand)]


def responses(table: Table, seat: int) -> list[Option]:
    """I3: Anytime cards, and the Sometimes cards whose trigger holds."""
    top = table.stack[-1]
    hand = [card for card in _hand(table, seat) if card.type in (SOMETIMES, ANYTIME)]
    if not hand or len(table.stack) >= DEEPEST:
        return []
    holding = triggers(table, seat, top)
    playable = [card for card in hand if not card.when or (card.when in holding and not _shielded(top, card))]
    return [_option("play", _as_printed(card)) for card in playable]


def actions(table: Table, seat: int) -> list[Option]:
    """I3, C7: Actions and Anytime cards; and under Less Talk, a card for rounds as a plain hit."""
    options = []
    for card in _hand(table, seat):
        if card.type == ACTION or (card.type == ANYTIME and not card.when):
            options.append(_option("play", _as_printed(card)))
        if card.is_for_rounds and (loss := table.in_force("brawl")):
            hit = Move(card, ACTION, (Effect("hurt", "target", loss),), "C7")
            options.append(_option("brawl", hit, f" as a hit for {loss}"))
    return options


def gambits(table: Table, seat: int) -> list[Option]:
    """I6, I7, C8, C16: what can take control, and Anytime cards."""
    assert table.round is not None
    options, open_to_all = [], not table.round.winning_hand
    for card in _hand(table, seat):
        if card.type == CHEATING or (card.type == ANYTIME and not card.when):
            options.append(_option("play", _as_printed(card)))
        elif open_to_all and card.is_gambling:
            options.append(_option("play", Move(card, GAMBLING, _CONTROL if card.gambles else card.effects)))
        elif open_to_all and card.type == ACTION and table.in_force("bluff"):
            options.append(_option("bluff", Move(card, GAMBLING, _CONTROL, "C8"), " to take control"))
    return options


def _why_not(table: Table, prompt: Ask, card: Card) -> str:
    top = table.stack[-1] if prompt.topic == RESPOND else None
    event = top.card if isinstance(top, Play) and top.role in (EVENT, DRINK_EVENT) else None
    at_events = card.when.endswith("event")
    resolving = any(isinstance(item, Play) and item.role in (EVENT, DRINK_EVENT) for item in table.stack)
    unbeatable = prompt.topic == GAMBLE and table.round is not None and table.round.winning_hand
    moment = TRIGGERS[card.when].words if card.when else ""
    reasons = (
        (prompt.topic == "discard", "no card is played while you discard and draw (I3)"),
        (at_events and event and event.active, "an Active Event cannot be Negated or Ignored (X5)"),
        (at_events and event and card.when != "event", "it reaches only its own kind of Event (X6)"),
        (at_events and resolving and not event, "the Event has begun to resolve (X6)"),
        (top and _shielded(top, card), "only a hard counter touches a hard counter (I5)"),
        (card.when, f"its moment is “{moment}” (I3)"),
        (unbeatable and card.is_gambling, "only Cheating beats a Winning Hand (I7)"),
        (prompt.topic == GAMBLE and card.rule == "C1", "it cannot take control of a round (C1)"),
        (card.type == ACTION, "one Action is played a turn, in your own Action phase (I2, I3)"),
        (card.type != ANYTIME, "it is played on your go in a round of gambling (I3)"),
    )
    return next((reason for holds, reason in reasons if holds), "this choice comes first (I3)")


def refusal(table: Table, prompt: Ask, choice: str) -> str | None:
    """Why `choice` is not on offer, where a rule forbids it."""
    way, _, what = choice.partition(":")
    if way == "order" and prompt.topic == "order" and what == str(prompt.seat):
        return "A Drink is ordered for another player, not for yourself (I2)."
    if way == "lose" and prompt.topic == "bargain":
        return f"The price is from 1 to {len(prompt.options)} Fortitude, no less and no more (C9)."
    if choice == "pass" and prompt.topic == "prize":
        return "Whoever starts a round must add a Prize to the pot (X8)."
    card = next((card for card in table.cards.values() if card.id == what), None)
    if card is None or way not in ("play", "brawl", "bluff"):
        return None
    if card.name not in table.players[prompt.seat].hand:
        return f"“{card.name}” is not in {table.names[prompt.seat]}'s hand (I3)."
    if way != "play":
        return f"“{card.name}” cannot be played in that way now ({'C7' if way == 'brawl' else 'C8'})."
    return f"“{card.name}” cannot be played now: {_why_not(table, prompt, card)}."


def describe(table: Table, top: Pending) -> str:
    """The question that a window asks. It is the same for every seat."""
    name = table.names[top.seat]
    if isinstance(top, Play):
        owner = f"{name}'s " if top.role in HAND_TYPES else ""
        return f"Answer {owner}“{top.card.name}”?"
    if isinstance(top, Drink):
        return f"{name} is about to drink. Step in?"
    if isinstance(top, Payment):
        return "It is time to ante. Anything first?" if top.ante else "Gold is due. Anything first?"
    questions = {HURT: f"{name}'s blow has landed. Answer it?", ORDER: f"{name} has ordered. Anything more?"}
    questions[LULL] = f"Anything before {name}'s Action?"
    return questions.get(top.kind, "Someone is about to be out. A last card?")
