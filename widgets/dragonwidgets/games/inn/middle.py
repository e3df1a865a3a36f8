"""The middle of the table: the decks and Prizes, the pot, and what is answering what."""

from dragonlib.engine import listed
from dragonlib.inn.cards import Card, measure
from dragonlib.inn.pending import HURT, LOSING, Drink, Payment, Pending, Play
from dragonlib.inn.table import PHASES
from dragonlib.inn.view import Countdown, Pot, View
from dragonlib.inn.vocabulary import DECKS, HAND_TYPES
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin
from dragonwidgets.ui.markup import Child, Html, tag

from .art import sign
from .cards import card_face, choosable

_PHASES = dict(zip(PHASES, ("Draw", "Action", "Order", "Drink", "End"), strict=True))
_TURNED_UP = ("play", "reveal", "chaser", "drink event", "event", "use prize", "habit", "top card", "blank")
MOST_RECALLED = 4


def _deck(picture: str, title: str, *details: Child, cls: str = "") -> Html:
    back = tag("i.dt-inn-back", sign(picture), cls=cls)
    return tag("div.dt-inn-deck", back, tag("div", tag("b", title), tag("small", details)))


def _countdown(deck: Countdown) -> Html:
    counters = tag("span.dt-inn-counters", [coin("counter")] * deck.counters)
    words = f" {deck.counters} to go" if deck.counters else "Happening now"
    return _deck("bolt", f"{DECKS[deck.deck]} Events", counters, words, cls=f"dt-inn-{deck.deck}")


def _active(card: Card) -> Html:
    return tag("p.dt-inn-active.dt-rise", tag("b", f"Active: {card.name}"), " ", card.text, data_key=card.id)


def supplies(view: View) -> Html:
    prizes = (
        tag("span", f"Inn {len(view.inn_prizes)}", title=listed(view.inn_prizes)),
        tag("span", f", Bin {len(view.bin)}", title=listed(view.bin)),
    )
    return tag(
        "div.dt-inn-supplies",
        _deck("mug", "Drinks", f"{view.drink_deck} left"),
        map(_countdown, view.countdowns),
        view.house.prizes and _deck("cup", "Prizes", prizes, cls="dt-inn-prize"),
        view.active and _active(view.box.cards[view.active]),
    )


def _pot(view: View, pot: Pot) -> Html:
    control = f"{view.names[pot.controller]} has " + ("a Winning Hand" if pot.winning_hand else "control")
    prize = pot.prize and tag("span.dt-inn-won", sign("cup"), pot.prize, title=view.box.cards[pot.prize].text)
    coins = tag("span.dt-inn-coins", [coin()] * min(pot.gold, 16))
    return tag("div.dt-inn-pot", coins, tag("b", f"Pot: {pot.gold} Gold"), tag("small", control), prize)


def _entry(caption: Child, thing: Child, key: str, cls: str = "") -> Html:
    return tag("li.dt-rise", tag("small", caption), thing, data_key=key, cls=cls)


def _note(picture: str, title: str, text: Child, cls: str = "") -> Html:
    return tag("div.dt-inn-token", sign(picture), tag("b", title), tag("span", text), cls=cls)


def _cup(drink: Drink) -> Html:
    amount = "Ignored" if drink.ignored else measure(drink.alcohol, drink.fortitude)
    return _note("mug", amount, " + ".join(card.name for card in drink.cards), "dt-inn-cup")


def _pending(view: View, item: Pending) -> tuple[str, Child] | None:
    """A caption and a picture."""
    names = view.names
    if isinstance(item, Play):
        if any(isinstance(other, Drink) and item.card in other.cards for other in view.stack):
            return None
        whom = "" if item.target is None else f" ▸ {names[item.target]}"
        caption = names[item.seat] + (whom if item.role in HAND_TYPES else " turns up")
        ignored = item.ignored_by and f"Ignored by {listed(names[seat] for seat in item.ignored_by)}"
        changed = item.role != item.card.type and not (item.card.gambles and item.role == "gambling")
        note = ignored or (changed and f"As a plain {item.role.title()} card")
        return caption, card_face(item.card, note and tag("span.dt-inn-ribbon", note))
    if isinstance(item, Drink):
        return f"{names[item.seat]}'s Drink", _cup(item)
    if isinstance(item, Payment):
        payee = "the pot" if item.ante else "the Inn" if item.payee is None else names[item.payee]
        payers = listed(names[seat] for seat in item.payers) if item.payers else "nobody now"
        return "Ante" if item.ante else "Payment", _note(
            "coin", f"{item.amount} Gold to {payee}", f"from {payers}"
        )
    who = listed(names[seat] for seat in item.seats)
    if item.kind == HURT:
        return f"{names[item.seat]}'s blow", _note("blow", "It has landed", f"on {who}")
    return ("Last chance", _note("glass", "About to be out", who)) if item.kind == LOSING else None


def _chain(view: View) -> list[Html]:
    pictures = filter(None, (_pending(view, item) for item in view.stack))
    return [_entry(caption, thing, f"{at} {caption}") for at, (caption, thing) in enumerate(pictures)]


def _just_now(moment: Moment[View]) -> list[Html]:
    view, shown = moment.view, [event for event in moment.fresh if event.kind in _TURNED_UP]
    negated = {event.facts["card"] for event in moment.fresh if event.kind == "negate"}
    entries = []
    for at, event in enumerate(shown[-MOST_RECALLED:]):
        name = event.facts["card"]
        who = view.names[event.facts["seat"]] if "seat" in event.facts else "Chaser"
        face = card_face(view.box.cards[name], name in negated and tag("span.dt-inn-ribbon", "Negated"))
        entries.append(_entry(f"Just now: {who}", face, f"past {at} {name}"))
    return entries


def _other_cups(view: View) -> Child:
    """The Drinks of a Contest, a Round or a split, side by side."""
    cups = (
        tag(
            "li",
            sign("mug"),
            f" {view.names[cup.seat]} ",
            tag("b", "Ignored" if cup.ignored else measure(cup.alcohol, cup.fortitude)),
        )
        for cup in view.cups
    )
    return len(view.cups) > 1 and tag("ul.dt-inn-cups", cups)


def _phases(view: View) -> Child:
    if view.turn is None:
        return None
    steps = (
        tag("li", title, aria_current="step" if phase == view.phase else None)
        for phase, title in _PHASES.items()
    )
    return tag("div.dt-inn-phases", tag("b", f"{view.names[view.turn]}'s turn"), tag("ol", steps))


def felt(moment: Moment[View]) -> Html:
    view, prompt = moment.view, moment.prompt
    if prompt and prompt.topic in ("prize", "take"):
        things: Child = tag(
            "div.dt-inn-offer", (choosable(moment, one.value, [one]) for one in prompt.options)
        )
    elif chain := _chain(view):
        things = tag("ol.dt-inn-things.dt-inn-chain", chain)
    elif past := _just_now(moment):
        things = tag("ol.dt-inn-things", past)
    else:
        quiet = moment.result.summary if moment.result else f"Turn {view.turns}" if view.turns else ""
        things = view.pot is None and tag("p.dt-inn-hush", sign("cup" if moment.result else "mug"), quiet)
    spread = tag(
        "div.dt-inn-spread",
        view.pot and _pot(view, view.pot),
        things,
        tabindex=0,
        role="group",
        aria_label="On the table",
    )
    return tag("div.dt-inn-felt", _phases(view), spread, _other_cups(view))
