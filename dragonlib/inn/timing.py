"""When a card may be played. The same tests make a prompt's options and explain a refusal."""

from dragonlib.engine import Option

from .cards import Card, Effect
from .pending import HURT, LULL, ORDER, SHOWDOWN, Drink, Move, Payment, Pending, Play
from .table import Table
from .vocabulary import (
    ACTION,
    ANYTIME,
    AT_DRINKS,
    CHEATING,
    GAMBLING,
    HAND_TYPES,
    SOMETIMES,
)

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


def _asks_for_ante(thing: Pending) -> bool:
    if isinstance(thing, Play):
        return any(effect.verb == "raise" for effect in thing.effects)
    return isinstance(thing, Payment) and thing.ante


def triggers(table: Table, seat: int, top: Pending) -> set[str]:
    """I3, I7, X5, X6: the triggers that hold for `seat` while `top` waits for answers."""
    holding = _triggered_by(table, seat, top)
    if table.round and not any(map(_asks_for_ante, table.stack)):
        holding.add("round")
    return holding


def _triggered_by(table: Table, seat: int, top: Pending) -> set[str]:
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


def shielded(top: Pending, card: Card) -> bool:
    """I5: only a hard counter touches a hard counter."""
    return isinstance(top, Play) and top.card.is_hard_counter and _blocks(card) and not card.is_hard_counter


def _as_printed(card: Card) -> Move:
    return Move(card, card.type, card.effects)


def _option(way: str, move: Move, label: str = "") -> Option:
    return Option(f"{way}:{move.card.id}", f"Play {move.card.quoted}{label}", move)


def _hand(table: Table, seat: int) -> list[Card]:
    """The different cards that `seat` might play: none, once the turn has had its fill."""
    return [table.cards[name] for name in dict.fromkeys(table.players[seat].hand)] if table.cards_left else []


def responses(table: Table, seat: int) -> list[Option]:
    """I3: Anytime cards, and the Sometimes cards whose trigger holds."""
    top = table.stack[-1]
    hand = [card for card in _hand(table, seat) if card.type in (SOMETIMES, ANYTIME)]
    if not hand or len(table.stack) >= DEEPEST:
        return []
    holding = triggers(table, seat, top)
    playable = [card for card in hand if not card.when or (card.when in holding and not shielded(top, card))]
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
    """I6, I7, C8, C16: what can take control, Anytime cards, and those for any time in a round."""
    assert table.round is not None
    options, open_to_all = [], not table.round.winning_hand
    for card in _hand(table, seat):
        if card.type == CHEATING or card.when == "round" or (card.type == ANYTIME and not card.when):
            options.append(_option("play", _as_printed(card)))
        elif open_to_all and card.is_gambling:
            options.append(_option("play", Move(card, GAMBLING, _CONTROL if card.gambles else card.effects)))
        elif open_to_all and card.type == ACTION and table.in_force("bluff"):
            options.append(_option("bluff", Move(card, GAMBLING, _CONTROL, "C8"), " to take control"))
    return options


def describe(table: Table, top: Pending) -> str:
    """The question that a window asks. It is the same for every seat."""
    name = table.names[top.seat]
    if isinstance(top, Play):
        owner = f"{name}'s " if top.role in HAND_TYPES else ""
        return f"Answer {owner}{top.card.quoted}?"
    if isinstance(top, Drink):
        return f"{name} is about to drink. Step in?"
    if isinstance(top, Payment):
        return "It is time to ante. Anything first?" if top.ante else "Gold is due. Anything first?"
    questions = {HURT: f"{name}'s blow has landed. Answer it?", ORDER: f"{name} has ordered. Anything more?"}
    questions[LULL] = f"Anything before {name}'s Action?"
    questions[SHOWDOWN] = f"{name} is about to take the pot. Anything first?"
    return questions.get(top.kind, "Someone is about to be out. A last card?")
