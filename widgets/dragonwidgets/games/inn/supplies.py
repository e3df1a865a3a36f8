"""What the Inn keeps: the Drinks, the Event decks and the Prizes."""

from dragonlib.inn.cards import Card
from dragonlib.inn.view import Countdown, View
from dragonlib.inn.vocabulary import DECKS
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin
from dragonwidgets.ui.controls import fold
from dragonwidgets.ui.markup import Child, Html, tag

from .art import sign


def _deck(picture: str, title: Child, *details: Child, cls: str = "", spot: str | None = None) -> Html:
    back = tag("i.dt-inn-back", sign(picture), cls=cls, data_spot=spot)
    return tag("div.dt-inn-deck", back, tag("div", tag("b", title), " ", tag("small", details)))


def _countdown(deck: Countdown, alone: bool) -> Html:
    counters = tag("span.dt-inn-counters.dt-inn-more", [coin("counter")] * deck.counters)
    title = DECKS[deck.deck], " Events" if alone else tag("span.dt-inn-more", " Events")
    words = f" {deck.counters} to go" if deck.counters else "Now!"
    return _deck("bolt", title, counters, words, cls=f"dt-inn-{deck.deck}")


def _active(card: Card) -> Html:
    return tag("p.dt-inn-active.dt-rise", tag("b", f"Active: {card.name}"), " ", card.text, data_key=card.id)


def supplies(view: View) -> Html:
    binned = tag("span.dt-inn-more", f" at the Inn, {len(view.bin)} in the Bin")
    return tag(
        "div.dt-inn-supplies",
        _deck("mug", "Drinks", view.drink_deck, tag("span.dt-inn-more", " left"), spot="inn"),
        (_countdown(deck, len(view.countdowns) == 1) for deck in view.countdowns),
        view.house.prizes and _deck("cup", "Prizes", len(view.inn_prizes), binned, cls="dt-inn-prize"),
        view.active and _active(view.box.cards[view.active]),
    )


def prize_list(moment: Moment[View]) -> Child:
    """Where each Prize is, and what it does."""
    view = moment.view
    places = [
        *((name, mat.prizes) for name, mat in zip(moment.names, view.mats, strict=True)),
        ("In the pot", (view.pot.prize,) if view.pot and view.pot.prize else ()),
        ("At the Inn", view.inn_prizes),
        ("In the Bin", view.bin),
    ]
    lines = [
        tag("p", tag("b", prize), " (", tag("bdi", place), "). ", view.box.cards[prize].text)
        for place, prizes in places
        for prize in prizes
    ]
    return lines and fold("What the Prizes do", tag("div.dt-stack", lines))
