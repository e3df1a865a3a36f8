"""A view as the numbers that the Champion's network reads. tools/champion/features.py is the same in bulk."""

from collections import Counter

from .cards import FULL_HAND, PIECES, SHOWN, sets_for
from .odds import remembered_discards, unseen
from .options import CALL, EXCUSE, GIVE, NERVE, STAKES
from .rules import PATIENCE
from .view import View

TOPICS = (CALL, EXCUSE, STAKES, NERVE, GIVE)
TALLIES = ("claims", "bluffs", "dumps", "challenges", "misses", "raises", "retreats")
"""What is counted of a neighbour. A dump hides a piece that they lack; a miss lets a known lie pass."""


def features(view: View, topic: str) -> tuple[list[list[float]], list[float]]:
    """A row for each piece, and one for the table. No piece is named, so all five are treated alike."""
    assert view.seat is not None
    pieces = _pieces(view, view.seat)
    claimed = pieces[PIECES.index(view.claims[-1].piece)] if view.claims else [0.0] * len(pieces[0])
    return pieces, [*_table(view, view.seat, topic), *claimed]


def _pieces(view: View, me: int) -> list[list[float]]:
    knights, sets, claims = len(view.names), sets_for(len(view.names)), view.claims
    left, right = view.left_of(me), (me - 1) % knights
    copies, restock, discards = unseen(view), _last_stack(view), remembered_discards(view)
    stackable = {piece: min(restock[piece], copies[piece]) for piece in PIECES}
    in_stack = view.stack / max(1, sum(stackable.values()))
    hiders = [] if view.face_up else [claim.seat for claim in claims if claim.seat != me]
    hidden_share = len(hiders) / max(1, sum(copies.values()) - view.stack)
    rows: list[list[float]] = []
    for piece in PIECES:
        dealt = max(0.0, copies[piece] - in_stack * stackable[piece])
        places = [place for place, claim in enumerate(claims, 1) if claim.piece == piece]
        sayers = [claims[place - 1].seat for place in places]
        named = max((place for place in places if place < len(claims)), default=0)
        shows = [piece in shown for shown in view.shown]
        rows.append(
            [
                1,
                piece in view.hand,
                view.hand.count(piece) / 2,
                piece in view.pack,
                shows[me],
                shows[left],
                shows[right],
                (sum(shows) - shows[me]) / (knights - 1),
                copies[piece] / sets,
                copies[piece] == 0,
                dealt / (knights - 1),
                copies[piece] > min(restock[piece], view.stack),
                1 - (1 - hidden_share) ** dealt if dealt > 0.001 else 0,
                discards.count(piece) / sets,
                len(claims) in places,
                len(claims) - 1 in places,
                me in sayers,
                left in sayers,
                sayers.count(right) / 2,
                len(places) / 3,
                min(len(claims) - named, 8) / 4,
                any(claims[place - 1].withdrawn for place in places),
                sum(shows[seat] for seat in hiders) / 4,
            ]
        )
    return rows


def _table(view: View, me: int, topic: str) -> list[float]:
    knights, size = len(view.names), len(view.claims)
    left, right = view.left_of(me), (me - 1) % knights
    gear = [len(shown) for shown in view.shown]
    others = gear[:me] + gear[me + 1 :]
    row: list[float] = [topic == each for each in TOPICS]
    for seat in (me, left, right):
        cards = view.hand_sizes[seat]
        row += [gear[seat] / 4, gear[seat] == 3, gear[seat] == 4, cards / 4, cards == 1, cards == 0]
    row += [
        max(others) / 4,
        others.count(4) / 2,
        sum(others) / (knights - 1) / 4,
        4 / knights - 1,
        size / 8,
        size == 1,
        size >= knights,
        view.stack / sets_for(knights) / 2,
        bool(size) and view.claims[-1].raised,
        view.face_up and bool(view.reveals[-1].gifts),
        view.house.stiff_upper_lip,
        _idle(view) / PATIENCE,
    ]
    tallies = _tallies(view)
    return row + [
        tallies[seat, what] / (tallies[seat, "claims"] + 3) for seat in (left, right) for what in TALLIES
    ]


def _last_stack(view: View) -> Counter[str]:
    """The Stack as it was last made. Everyone knows it, since the discards were all seen (K11, K16)."""
    knights = len(view.names)
    made, discards = PIECES * sets_for(knights), list[str]()
    held = FULL_HAND * knights
    stack = len(made) - held
    for reveal in view.reveals[: -1 if view.face_up else None]:
        leftovers = reveal.leftovers
        discards += leftovers
        held -= len(leftovers) + sum(gift.source != SHOWN for gift in reveal.gifts)
        wanted = FULL_HAND * knights - held
        if wanted > stack and discards:
            made, stack, discards = tuple(discards), stack + len(discards), []
        held, stack = held + min(wanted, stack), max(0, stack - wanted)
    return Counter(made)


def _idle(view: View) -> int:
    """K13: how many Packs in a row have added no face-up piece."""
    idle = 0
    for reveal in reversed(view.reveals[: -1 if view.face_up else None]):
        if any(gift.source != SHOWN for gift in reveal.gifts):
            break
        idle += 1
    return idle


def _tallies(view: View) -> Counter[tuple[int, str]]:
    seen = []
    for reveal in view.reveals:
        hid = set()
        for claim, card in zip(reveal.claims, reveal.cards, strict=True):
            seat, left = claim.seat, view.left_of(claim.seat)
            hid.add((seat, card))
            seen.append((seat, "claims"))
            if (seat, claim.piece) in hid:
                seen.append((seat, "bluffs"))
            if card not in reveal.shown[seat]:
                seen.append((seat, "dumps"))
            if claim.challenged:
                seen.append((left, "challenges"))
            elif (left, claim.piece) in hid:
                seen.append((left, "misses"))
            if claim.raised:
                seen.append((seat, "raises"))
            if claim.withdrawn:
                seen.append((left, "retreats"))
    return Counter(seen)
