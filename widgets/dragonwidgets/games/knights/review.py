"""After the game: every hand, and each bluff."""

from collections.abc import Iterator
from typing import NamedTuple

from dragonlib.engine import counted, listed
from dragonlib.knights.cards import Claim, Reveal
from dragonlib.knights.view import Review, View
from dragonwidgets.ui.controls import fold, table
from dragonwidgets.ui.markup import Child, Html, tag

from .art import picture


class _Turn(NamedTuple):
    claim: Claim
    hand: tuple[str, ...]
    card: str
    false: bool
    bluff: bool
    tried: bool


def _turns(view: View, secrets: Review) -> Iterator[list[_Turn]]:
    """The turns of each Pack."""
    hands = iter(secrets.held)
    for reveal in view.reveals:
        yield [
            _Turn(
                claim,
                next(hands),
                card,
                reveal.was_false(at),
                reveal.was_bluff(at),
                at + 1 == len(reveal.cards),
            )
            for at, (claim, card) in enumerate(zip(reveal.claims, reveal.cards, strict=True))
        ]


def _pictures(pieces: tuple[str, ...]) -> Child:
    return tag("span.dt-knights-pieces", [picture(piece, named=True) for piece in pieces] or "none")


def _answer(turn: _Turn) -> str:
    claim = turn.claim
    if claim.withdrawn:
        return "Raised; the accuser backed down"
    if not claim.challenged:
        return "Accepted"
    return "Challenged" + ", and raised" * claim.raised


def _pack(view: View, number: int, reveal: Reveal, turns: list[_Turn]) -> Html:
    lines = (
        tag(
            "li",
            tag("b", view.names[turn.claim.seat]),
            (" held ", _pictures(turn.hand), f" hid the {turn.card}, and said “no {turn.claim.piece}”. "),
            tag("b.dt-bad", "A bluff.") if turn.bluff else "False, unknowingly." if turn.false else "True.",
            f" {_answer(turn)}.",
        )
        for turn in turns
    )
    bluffers = dict.fromkeys(view.names[turn.claim.seat] for turn in turns if turn.bluff)
    title = (
        f"Pack {number}, {counted(len(turns), 'card')}: {view.names[reveal.loser]} got "
        f"{'the ' * bool(reveal.gifts)}{listed(gift.piece for gift in reveal.gifts)}."
    )
    summary = (title, (bluffers and tag("span.dt-bad", f" {listed(bluffers)} bluffed.")) or None)
    return fold(summary, tag("ol", lines))


def review(view: View) -> Child:
    assert view.review is not None
    packs = list(_turns(view, view.review))
    rows = []
    for seat, name in enumerate(view.names):
        turns = [turn for pack in packs for turn in pack if turn.claim.seat == seat]
        bluffs = [turn for turn in turns if turn.bluff]
        calls = [reveal.false for reveal in view.reveals if reveal.accuser == seat]
        rows.append(
            (
                name,
                _pictures(view.review.hands[seat]),
                f"{len(bluffs)} in {len(turns)}",
                sum(turn.tried for turn in bluffs),
                f"{sum(calls)} of {len(calls)}",
            )
        )
    head = ("Knight", "Last hand", "Bluffs", "Caught", "Calls won")
    return tag(
        "div.dt-knights-review",
        tag("h2", "The truth at last"),
        tag("p.dt-soft", "A bluff denies a piece that the knight had hidden. Open a Pack to see every hand."),
        table("How each knight played", head, rows),
        [_pack(view, at + 1, view.reveals[at], turns) for at, turns in enumerate(packs)],
    )
