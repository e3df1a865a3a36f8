"""The round table: the knights about it, the travelling Pack, and what is said or shown in the middle."""

from functools import lru_cache
from math import copysign, cos, sin, tau

from dragonlib.engine import Event, counted, listed
from dragonlib.knights.cards import PACK, PIECES, Reveal
from dragonlib.knights.story import excuse
from dragonlib.knights.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import dragon_shape
from dragonwidgets.ui.markup import Child, Html, tag

from .art import card, helm, picture

FANNED = 6
ROOMY_REVEAL = 7
FLIP_SECONDS = 0.22
LONGEST_FLIP_SECONDS = 1.4


def bearing(view: View, seat: int) -> tuple[float, float]:
    """A seat's place on a unit circle, y downwards. The viewer is at the bottom, and left is left."""
    angle = tau * (seat - (view.seat or 0)) / len(view.names)
    return round(-sin(angle), 3), round(cos(angle), 3)


def _benches(seats: int) -> tuple[int, int]:
    """A narrow table has a bench on its far side and one on its near side. How many sit on each."""
    far = min(seats - 1, max(3, (seats + 1) // 2))
    return far, seats - far


def _at(view: View, seat: int) -> str:
    """Where a seat is at the round table, and where on the benches, each from -1 to 1."""
    x, y = bearing(view, seat)
    seats = len(view.names)
    far, near = _benches(seats)
    place = (seat - (view.seat or 0) - 1) % seats
    # Clockwise: left to right along the far bench, and back along the near one to the viewer.
    along, side = (2 * place - far + 1, -1) if place < far else (near - 1 - 2 * (place - far), 1)
    return f"--x:{copysign(abs(x) ** 0.8, x):.2f};--y:{y:.2f};--along:{along};--side:{side}"


def on_show(view: View) -> Reveal | None:
    """A revealed Pack stays spread out until the next is begun."""
    return view.reveals[-1] if view.reveals and (view.face_up or not view.claims) else None


def suspense(reveal: Reveal) -> float:
    """How long the cards take to turn over, in seconds."""
    return min(LONGEST_FLIP_SECONDS, FLIP_SECONDS * len(reveal.cards))


def round_table(moment: Moment[View]) -> Html:
    view, reveal = moment.view, on_show(moment.view)
    middle = _spread(moment, reveal) if reveal else _excuse(moment) if view.claims else _motto()
    wait = suspense(reveal) + 0.2 if reveal and moment.happened("reveal") else 0
    piles = tag(
        "p.dt-knights-piles", f"Stack {view.stack}", tag("br"), f"Discards {view.discards}", data_spot="stack"
    )
    return tag(
        "div.dt-knights-round",
        tag("div.dt-knights-top"),
        middle,
        tag("ul.dt-knights-seats", (_knight(moment, seat) for seat in range(len(view.names)))),
        not reveal and _pack(view),
        piles,
        [_flight(moment, event, wait) for event in moment.fresh],
        data_seats=len(view.names),
        style=f"--wait:{wait:.2f}s;--bench:{max(3, *_benches(len(view.names)))}",
    )


def _flight(moment: Moment[View], event: Event, wait: float) -> Child:
    """A card on its way into the Pack, or a piece on its way to the loser."""
    facts = event.facts
    if event.kind == "claim":
        return moment.flight(card(None), f"seat-{facts['seat']}", "pack")
    if event.kind in ("lay", "give"):
        source = "pack" if facts["source"] == PACK else f"seat-{facts['seat']}"
        return moment.flight(card(facts["piece"]), source, f"seat-{facts['loser']}", round(1000 * wait))
    return None


@lru_cache(maxsize=32)
def gear_slots(shown: tuple[str, ...], gained: tuple[str, ...] = ()) -> Html:
    slots = (
        tag(
            "span",
            picture(piece),
            cls=("dt-held" if piece in shown else "") + " dt-gained" * (piece in gained),
            data_key=piece in shown,
            title=piece,
        )
        for piece in PIECES
    )
    return tag("span.dt-knights-slots", slots, role="img", aria_label=f"Face up: {listed(shown)}")


def _knight(moment: Moment[View], seat: int) -> Html:
    view, shown = moment.view, moment.view.shown[seat]
    gained = tuple(
        event.facts["piece"]
        for event in moment.fresh
        if event.facts.get("source") and event.facts["loser"] == seat
    )
    rides = view.review is not None and view.review.rider == seat
    held = view.hand_sizes[seat]
    words, loud = _remark(view, seat)
    return tag(
        "li.dt-knights-seat",
        helm(),
        tag("b", view.turn == seat and "▸ ", moment.name(seat), title=view.names[seat]),
        tag("span.dt-knights-held", held, role="img", aria_label=f"{counted(held, 'card')} in hand"),
        gear_slots(shown, gained),
        words and tag("span.dt-knights-remark.dt-rise", words, cls=loud and "dt-loud", data_key=words),
        cls=f"dt-c{seat}" + " dt-turn" * (view.turn == seat or rides),
        style=_at(view, seat),
        data_spot=f"seat-{seat}",
        data_vital="scores",
    )


def _remark(view: View, seat: int) -> tuple[str, bool]:
    """The last thing that a knight said about this Pack, and whether they shouted it."""
    if view.review and view.review.rider is not None:
        return ("Farewell…", True) if view.review.rider == seat else ("Hurrah!", False)
    if not view.claims or view.face_up:
        return "", False
    last = view.claims[-1]
    if last.challenged and seat == view.left_of(last.seat):
        return ("My mistake.", False) if last.withdrawn else ("Coward!", True)
    if last.raised and seat == last.seat:
        return "How dare you!", True
    said = [claim.piece for claim in view.claims if claim.seat == seat]
    return f"No {said[-1]}" if said else "", False


def _pack(view: View) -> Child:
    """It lies before whoever must answer the last claim."""
    if not view.claims:
        return None
    top = view.pack[-FANNED:]
    backs = (card(None, style=f"--turn:{place - (len(top) - 1) / 2:g}") for place in range(len(top)))
    return tag(
        "div.dt-knights-pack",
        tag("span", backs),
        tag("b", len(view.pack)),
        role="img",
        aria_label=f"The Pack: {counted(len(view.pack), 'card')}, face down",
        style=_at(view, view.left_of(view.claims[-1].seat)),
        data_spot="pack",
    )


def dragon() -> Html:
    return tag("svg.dt-knights-dragon", dragon_shape(), viewBox="0 0 120 100", aria_hidden=True)


def _motto() -> Html:
    return tag("div.dt-knights-middle", dragon(), tag("p.dt-knights-motto", "Who will fight the dragon?"))


def _excuse(moment: Moment[View]) -> Child:
    view = moment.view
    claim = view.claims[-1]
    x, y = bearing(view, claim.seat)
    corners = ((50 - 4 * y, 50 + 7 * x), (50 + 31 * x, 50 + 31 * y), (50 + 4 * y, 50 - 7 * x))
    tail = tag("polygon", points=" ".join(f"{across:.1f},{down:.1f}" for across, down in corners))
    bubble = tag(
        "p.dt-knights-bubble.dt-rise",
        tag("b", picture(claim.piece), f" {moment.name(claim.seat)}: no {claim.piece}"),
        tag("q", f"I would fight the dragon, but {excuse(claim.piece, claim.excuse)}."),
        data_key=f"{len(view.reveals)} {len(view.claims)}",
    )
    return (
        tag("svg.dt-knights-tail", tail, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden=True),
        tag("div.dt-knights-middle", bubble),
    )


def _spread(moment: Moment[View], reveal: Reveal) -> Html:
    """The cards turn over one at a time, and the verdict waits for the last."""
    view, claim, gap = moment.view, reveal.claim, suspense(reveal) / len(reveal.cards)
    cards = (
        tag(
            "li",
            card(piece, cls=piece == claim.piece and "dt-guilty", style=f"--delay:{place * gap:.2f}s"),
            tag("small", moment.name(by.seat)),
        )
        for place, (piece, by) in enumerate(zip(reveal.cards, reveal.claims, strict=True))
    )
    gifts = listed(gift.piece for gift in reveal.gifts)
    if view.review and view.review.rider is not None:
        fate = "{loser:name} rides off!"
    elif reveal.gifts:
        fate = "{loser:name} gets the {gifts}."
    else:
        fate = "{loser:name} loses." if view.face_up else "{loser:name} gets nothing."
    return tag(
        "div.dt-knights-middle",
        tag(
            "p.dt-knights-motto",
            f"{moment.name(claim.seat)} said “no {claim.piece}”",
            claim.raised and ", and raised",
        ),
        tag(
            "ol.dt-knights-spread",
            cards,
            cls=len(reveal.cards) > ROOMY_REVEAL and "dt-crowded",
            data_spot="pack",
        ),
        tag(
            "p.dt-knights-verdict",
            tag("b", "False!" if reveal.false else "True!", cls=reveal.false and "dt-loud"),
            tag("span", moment.phrase(fate, loser=reveal.loser, gifts=gifts)),
        ),
        data_key=f"reveal {len(view.reveals)}",
    )
