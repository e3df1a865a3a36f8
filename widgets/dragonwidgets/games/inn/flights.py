"""What travels over the table when something happens: coins, cards, Drinks and blows."""

from collections.abc import Iterator

from dragonlib.engine import Event
from dragonlib.inn.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin
from dragonwidgets.ui.markup import Child, Html, tag

from .art import sign

MOST_FLIGHTS, MOST_COINS, STAGGER_MS = 14, 5, 60


def _back(picture: str, hue: str) -> Html:
    return tag(f"i.dt-inn-back.dt-inn-{hue}", sign(picture))


def _routes(event: Event) -> Iterator[tuple[Html, str, str]]:
    """Each thing that this event moves, with the spots that it leaves and reaches."""
    facts = event.facts
    seat, coins = f"seat-{facts.get('seat')}", range(min(facts.get("gold", 0), MOST_COINS))
    match event.kind:
        case "play":
            yield _back("cards", "action"), seat, "felt"
        case "draw":
            yield from [(_back("cards", "action"), "felt", seat)] * min(facts["count"], 3)
        case "order" | "pour":
            yield _back("mug", "drink"), "inn", f"seat-{facts.get('taker', facts['seat'])}"
        case "drink":
            yield _back("mug", "drink"), "felt", seat
        case "shift" if facts["stat"] == "Fortitude" and facts["by"]:
            picture = "heart" if facts["up"] else "blow"
            yield tag(f"i.dt-inn-{picture}", sign(picture)), "felt", seat
        case "ante" | "pay":
            payee = "inn" if facts["payee"] is None else f"seat-{facts['payee']}"
            target = "pot" if event.kind == "ante" else payee
            yield from ((coin(), f"seat-{payer}", target) for payer in facts["seats"] for _ in coins)
        case "pot" | "earn":
            yield from ((coin(), "pot" if event.kind == "pot" else "inn", seat) for _ in coins)
        case "pot to inn":
            yield from ((coin(), "pot", "inn") for _ in coins)
        case "win prize":
            yield _back("cup", "prize"), "pot", seat


def flights(moment: Moment[View]) -> Child:
    routes = [route for event in moment.fresh for route in _routes(event)][-MOST_FLIGHTS:]
    return [moment.flight(*route, at * STAGGER_MS) for at, route in enumerate(routes)]
