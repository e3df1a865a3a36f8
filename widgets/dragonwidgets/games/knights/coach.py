"""The chance that a claim is false, and what that rests on."""

from fractions import Fraction

from dragonlib.engine import counted, listed
from dragonlib.engine.formats import READABLE, percent_chance
from dragonlib.knights.cards import lacking
from dragonlib.knights.habits import Beliefs, bluffs_seen
from dragonlib.knights.odds import Count, count
from dragonlib.knights.options import CALL, EXCUSE, NERVE, STAKES
from dragonlib.knights.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, Html, tag


def coach(moment: Moment[View]) -> Child:
    view, topic = moment.view, moment.prompt.topic if moment.prompt else ""
    if view.face_up:
        loser = view.reveals[-1].loser
        return tag("p", f"{view.names[loser]} still lacks the {listed(lacking(view.shown[loser]))}.")
    beliefs = Beliefs(view)
    open_claim = view.claims and not view.claims[-1].withdrawn
    return (
        _claim(view, beliefs) if open_claim else None,
        _excuses(view, beliefs) if topic in (CALL, EXCUSE) and view.hand else None,
        _stakes(view, topic),
        not (open_claim or topic) and tag("p", "The odds appear with the next excuse."),
    )


def _figure(chance: float | Fraction, what: str, kind: str, basis: str) -> Html:
    return tag(
        "div.dt-knights-figure",
        tag("b", percent_chance(chance, 0)),
        tag("p", what, " ", tag("span.dt-chip", kind)),
        tag("p.dt-soft", basis),
    )


def _claim(view: View, beliefs: Beliefs) -> Child:
    claim = view.claims[-1]
    whose = "your" if claim.seat == view.seat else f"{view.names[claim.seat]}'s"
    lead = tag("p", f"Is {whose} “no {claim.piece}” false?")
    cards = count(view, claim.piece)
    if certainty := _certainty(cards):
        return lead, _figure(cards.chance, "For certain", "exact", certainty)
    chance = cards.chance
    exactly = f" That gives {chance}." if chance.denominator < READABLE else ""
    counting = (
        f"You have not seen {cards.cards} cards, among them {counted(cards.wanted, 'copy', 'copies')} of the "
        f"{cards.piece}. Other knights have hidden {counted(cards.pack, 'card')} in the Pack.{exactly}"
    )
    return (
        lead,
        _figure(chance, "If they hide at random", "exact", counting),
        _figure(beliefs.chance_false(), "Allowing for habits", "estimate", _habits(view)),
    )


def _certainty(cards: Count) -> str:
    if cards.known:
        return f"You hid the {cards.piece} there yourself."
    if not cards.pack:
        return f"Every card in the Pack is yours, and none is the {cards.piece}."
    if not cards.wanted:
        return f"Every {cards.piece} is in your hand, face up, or seen to be discarded."
    if cards.chance == 1:
        return f"Too few other cards are left to make up a Pack with no {cards.piece}."
    return ""


def _habits(view: View) -> str:
    claim = view.claims[-1]
    if claim.seat == view.seat:
        return "A model of how the other knights choose their cards, fitted to the reveals so far."
    name, (bluffs, claims) = view.names[claim.seat], bluffs_seen(view, claim.seat)
    record = (
        f"{name} has bluffed in {bluffs} of {counted(claims, 'revealed claim')}."
        if claims
        else f"No claim of {name}'s has been revealed yet."
    )
    model = "The model starts by supposing that knights seldom bluff, and deny what they hold."
    return f"{record} {model}" + " It allows for the raise." * claim.raised


def _excuses(view: View, beliefs: Beliefs) -> Child:
    assert view.seat is not None
    if not view.pack:
        return tag(
            "p", "Yours will be the only card in the Pack. Any excuse is true, unless it names that card."
        )
    rows = [
        (
            f"No {piece}",
            percent_chance(count(view, piece).chance, 0),
            percent_chance(beliefs.chance_in_pack(piece), 0),
        )
        for piece in lacking(view.shown[view.seat])
    ]
    head = ("Excuse", "At random (exact)", "By habits (estimate)")
    title = "Would your excuse be false, if you hide something else?"
    return tag("p", title), tag("div.dt-knights-excuses", table(title, head, rows))


def _stakes(view: View, topic: str) -> Child:
    if topic == STAKES:
        cornered = view.claims[-1].forced
        return tag(
            "p",
            "Raise, and the loser takes two pieces. If you are right you may give a face-up piece instead. ",
            "Your accuser has no cards, and cannot back down." if cornered else "Your accuser may back down.",
        )
    if topic == NERVE:
        return tag("p", "Press, and the loser takes up to two pieces. Back down, and you must play a card.")
    return None
