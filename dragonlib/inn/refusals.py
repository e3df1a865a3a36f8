"""Why a choice is not on offer, by the rule that forbids it."""

from dragonlib.engine import Ask

from .cards import Card
from .pending import Play
from .table import Table
from .timing import GAMBLE, RESPOND, shielded
from .vocabulary import ACTION, ANYTIME, DRINK_EVENT, EVENT, TRIGGERS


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
        (top and shielded(top, card), "only a hard counter touches a hard counter (I5)"),
        (card.when == "round" and table.round, "it cannot answer an ante or a raise (I7)"),
        (card.when, f"its moment is “{moment}” (I3)"),
        (unbeatable and card.is_gambling, "only Cheating beats a Winning Hand (I7)"),
        (prompt.topic == GAMBLE and card.rule == "C1", "it cannot take control of a round (C1)"),
        (card.type == ACTION, "one Action is played a turn, in your own Action phase (I2, I3)"),
        (card.type != ANYTIME, "it is played on your go in a round of gambling (I3)"),
    )
    return next((reason for holds, reason in reasons if holds), "this choice comes first (I3)")


def refusal(table: Table, prompt: Ask, choice: str) -> str | None:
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
    if not table.cards_left:
        return "By our ruling, no more cards are played in this turn (I3)."
    if card.name not in table.players[prompt.seat].hand:
        return f"{card.quoted} is not in {table.names[prompt.seat]}'s hand (I3)."
    if way != "play":
        return f"{card.quoted} cannot be played in that way now ({'C7' if way == 'brawl' else 'C8'})."
    return f"{card.quoted} cannot be played now: {_why_not(table, prompt, card)}."
