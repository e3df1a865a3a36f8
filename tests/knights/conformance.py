"""What the conformance suite needs to know about this game."""

from collections import Counter
from itertools import chain

from hypothesis import strategies as st

HOUSE_RULES = st.fixed_dictionaries(
    {}, optional={"starter": st.sampled_from(["first", "lot"]), "stiff_upper_lip": st.booleans()}
)

KEPT = {"players": 4, "seed": 7, "house": {"starter": "lot"}}


def conserved(table):
    """A value that no step may change."""
    return Counter(chain(table.stack, table.discards, table.pack, *table.hands, *table.shown))


def swap_secrets(table, seat, rng):
    """Shuffle the Stack, the other hands and the cards that others hid, all together."""
    piles = [table.stack, *(hand for other, hand in enumerate(table.hands) if other != seat)]
    places = [(pile, at) for pile in piles for at in range(len(pile))]
    if not table.face_up:
        places += [(table.pack, at) for at, claim in enumerate(table.claims) if claim.seat != seat]
    cards = [pile[at] for pile, at in places]
    rng.shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card
