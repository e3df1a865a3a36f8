"""The viewer's side of the table: a card and then an excuse, or a piece to give."""

from collections.abc import Iterable

from dragonlib.knights.cards import HAND, PACK, PIECES, SHOWN, Gift, Play, in_order
from dragonlib.knights.options import CALL, EXCUSE, GIFTS, GIVE, PLAYS
from dragonlib.knights.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.markup import Child, Html, tag

from .art import card, picture


def hand(moment: Moment[View]) -> Child:
    view, prompt = moment.view, moment.prompt
    if view.seat is None:
        return None
    if prompt and prompt.topic == GIVE:
        groups = _gifts(moment, view.seat)
    elif prompt and prompt.topic in (CALL, EXCUSE) and view.hand:
        moment.cover(option for option in prompt.options if isinstance(option.value, Play))
        groups = _turn(moment)
    else:
        cards = [card(piece) for piece in view.hand] or tag("p", "No cards")
        groups = [_group(moment.phrase("{seat:name}'s hand", seat=view.seat), cards)]
    hidden = not view.face_up and [piece for piece in view.pack if piece]
    note = hidden and tag(
        "p.dt-knights-hid", "You hid ", tag("span", [picture(piece, named=True) for piece in hidden])
    )
    return tag("div.dt-knights-hand", note, groups, cls=prompt and prompt.topic == GIVE and "dt-giving")


def _group(title: str, cards: Child) -> Html:
    row = tag("div.dt-knights-cards", cards, data_vital="hand")
    return tag("div.dt-knights-group", tag("p", title), row, role="group", aria_label=title)


def _forbidden(option_id: str, label: str) -> dict[str, object]:
    """A control that the rules refuse. A click on it is answered with the rule."""
    return {"data_do": "option", "data_value": option_id, "aria_label": f"{label}: not allowed. Why?"}


def _turn(moment: Moment[View]) -> list[Html]:
    """One card is always picked, so that the excuses are always live."""
    view = moment.view
    places = [str(place) for place in range(len(view.hand))]
    picked = int(moment.picked) if moment.picked in places else 0
    cards = [
        card(
            piece,
            element="button",
            data_do="pick",
            data_value=place,
            data_focus=place == picked,
            aria_pressed=place == picked,
        )
        for place, piece in enumerate(view.hand)
    ]
    hiding = view.hand[picked]
    excuses = []
    for piece in PIECES:
        option_id = PLAYS[Play(hiding, piece)].id
        offer = moment.offer(option_id)
        remark = "face up" if not offer else "a bluff" if piece in (hiding, *view.pack) else ""
        excuses.append(
            tag(
                "button.dt-knights-excuse",
                picture(piece),
                tag("span", f"No {piece}"),
                remark and tag("small", remark),
                cls=not offer and "dt-forbidden",
                **offer or _forbidden(option_id, f"No {piece}"),
            )
        )
    return [_group("1. Pick a card to hide", cards), _group(f"2. Hide the {hiding}, and say…", excuses)]


def _gifts(moment: Moment[View], seat: int) -> list[Html]:
    view = moment.view

    def cards(source: str, pieces: Iterable[str]) -> list[Html]:
        buttons = []
        for piece in pieces:
            option = GIFTS[Gift(source, piece)]
            offer = moment.offer(option.id)
            attributes = offer or _forbidden(option.id, option.label)
            buttons.append(card(piece, element="button", cls=not offer and "dt-forbidden", **attributes))
        return buttons

    groups = {
        "From the Pack": cards(PACK, in_order({piece for piece in view.pack if piece})),
        "From your hand": cards(HAND, view.hand),
    }
    reveal = view.reveals[-1]
    if reveal.claim.raised and not reveal.false and not reveal.gifts:
        groups["Or one that is face up"] = cards(SHOWN, view.shown[seat])
    return [_group(title, row) for title, row in groups.items() if row]
