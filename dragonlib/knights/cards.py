"""The gear, and the records that a game leaves of it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

HORSE, WEAPON, SHIELD, HELMET, ARMOR = PIECES = ("Horse", "Weapon", "Shield", "Helmet", "Armor")
FULL_HAND = 4
PACK, HAND, SHOWN = "pack", "hand", "shown"
"""Where a gift can come from."""


def sets_for(knights: int) -> int:
    """K1: a set for each knight, and one to spare, or two from six knights up."""
    return knights + (1 if knights <= 5 else 2)


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=PIECES.index))


def lacking(shown: Collection[str]) -> tuple[str, ...]:
    return tuple(piece for piece in PIECES if piece not in shown)


class Play(NamedTuple):
    """A card for the Pack, and the piece that its owner claims to lack."""

    card: str
    claim: str


class Gift(NamedTuple):
    source: str
    piece: str


class Claim(NamedTuple):
    """An excuse, and what has come of it so far."""

    seat: int
    piece: str
    excuse: int
    """Which of that piece's excuses was told."""
    challenged: bool = False
    forced: bool = False
    """The challenger had no cards, and so no choice."""
    raised: bool = False
    withdrawn: bool = False
    """The challenger backed down."""


class Reveal(NamedTuple):
    """A Pack turned face up, with a card for each claim, in the order played."""

    claims: tuple[Claim, ...]
    cards: tuple[str, ...]
    shown: tuple[tuple[str, ...], ...]
    """Each knight's face-up pieces while this Pack went round."""
    accuser: int
    gifts: tuple[Gift, ...] = ()

    @property
    def claim(self) -> Claim:
        return self.claims[-1]

    @property
    def false(self) -> bool:
        return self.claim.piece in self.cards

    @property
    def loser(self) -> int:
        return self.claim.seat if self.false else self.accuser

    @property
    def winner(self) -> int:
        return self.accuser if self.false else self.claim.seat

    @property
    def leftovers(self) -> list[str]:
        cards = list(self.cards)
        for source, piece in self.gifts:
            if source == PACK:
                cards.remove(piece)
        return cards

    def was_false(self, place: int) -> bool:
        """Whether a claim's piece lay in the Pack when it was made."""
        return self.claims[place].piece in self.cards[: place + 1]

    def was_bluff(self, place: int) -> bool:
        """Whether a claim's maker had hidden that piece there themselves."""
        seat, piece = self.claims[place].seat, self.claims[place].piece
        return any(self.claims[at].seat == seat and self.cards[at] == piece for at in range(place + 1))
