"""dragonlib/knights/features.py for every table at once. The order of the rows is the same."""

import numpy as np

from dragonlib.knights.cards import sets_for
from dragonlib.knights.features import TOPICS
from dragonlib.knights.rules import PATIENCE

from .tables import CLAIMS, GIVE, PIECE, Floats, Tables

KNOWN, SHOWN, CHANCE = 3, 4, 12
"""Rows for a piece: the knight hid it; the knight shows it; the chance that another knight hid it."""


def features(tables: Tables) -> tuple[Floats, Floats]:
    pieces = _pieces(tables)
    claimed = pieces.reshape(len(pieces), -1).take(tables.claim % 5 * tables.games + tables.all, axis=1)
    return pieces, np.concatenate([_table(tables), claimed * (tables.size > 0)])


def _pieces(t: Tables) -> Floats:
    knights, sets, me, face_up = t.seats, sets_for(t.seats), t.turn, t.topic == GIVE
    left, right = (me + 1) % knights, (me - 1) % knights
    hand, shown, hid, shows = t.of(t.hands, me), t.of(t.shown, me), t.of(t.hid, me), t.shown.sum(1)
    known, stack = np.where(face_up, t.pack, hid), t.stack.sum(0)
    copies = sets - hand - known - t.discards - shows
    stackable = np.minimum(t.last_stack, copies)
    dealt = np.maximum(0, copies - stack / np.maximum(1, stackable.sum(0)) * stackable)
    hiders = t.hid.sum(0) * ~face_up
    hiders[me, t.all] = 0
    hidden_share = hiders.sum(0) / np.maximum(1, copies.sum(0) - stack)
    rows = [
        np.ones_like(hand),
        hand > 0,
        hand / 2,
        known > 0,
        shown,
        t.of(t.shown, left),
        t.of(t.shown, right),
        (shows - shown) / (knights - 1),
        copies / sets,
        copies == 0,
        dealt / (knights - 1),
        copies > np.minimum(t.last_stack, stack),
        (1 - (1 - hidden_share) ** dealt) * (dealt > 0.001),
        t.discards / sets,
        t.claim == PIECE,
        t.earlier == PIECE,
        t.of(t.said, me) > 0,
        t.of(t.said, left) > 0,
        t.of(t.said, right) / 2,
        t.said.sum(1) / 3,
        np.minimum(t.size.astype(np.float32) - t.named, 8) / 4,
        t.withdrawn,
        (t.shown * hiders).sum(1) / 4,
    ]
    return np.array(rows, np.float32)


def _table(t: Tables) -> Floats:
    knights, me = t.seats, t.turn
    left, right = (me + 1) % knights, (me - 1) % knights
    counts = np.stack([t.shown.sum(0), t.hands.sum(0)])
    rows = [t.topic == topic for topic in range(len(TOPICS))]
    for seat in (me, left, right):
        gear, cards = t.of(counts, seat)
        rows += [gear / 4, gear == 3, gear == 4, cards / 4, cards == 1, cards == 0]
    others = counts[0]
    others[me, t.all] = 0
    rows += [
        others.max(0) / 4,
        (others == 4).sum(0) / 2,
        others.sum(0) / (knights - 1) / 4,
        np.full(t.games, 4 / knights - 1),
        t.size / 8,
        t.size == 1,
        t.size >= knights,
        t.stack.sum(0) / sets_for(knights) / 2,
        t.raised,
        t.gifts > 0,
        t.may_raise,
        t.idle / PATIENCE,
    ]
    for seat in (left, right):
        tallies = t.of(t.tallies, seat)
        rows += list(tallies / (tallies[CLAIMS] + 3))
    return np.array(rows, np.float32)
