"""What one knight can see. Other hands, and the cards that others hid, are only counts."""

from dataclasses import dataclass

from .cards import Claim, Reveal
from .house import HouseRules


@dataclass(frozen=True)
class Review:
    """The secrets of a finished game."""

    hands: tuple[tuple[str, ...], ...]
    """What each knight held at the end."""
    held: tuple[tuple[str, ...], ...]
    """For each claim of the game, the hand that it was played from."""
    rider: int | None


@dataclass(frozen=True)
class View:
    seat: int | None
    names: tuple[str, ...]
    house: HouseRules
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    shown: tuple[tuple[str, ...], ...]
    """Each knight's face-up pieces."""
    pack: tuple[str | None, ...]
    """The Pack, oldest card first. A card that another knight hid is None until the reveal."""
    claims: tuple[Claim, ...]
    """The claims made on this Pack, oldest first."""
    face_up: bool
    """Whether this Pack has been revealed, and so is the last of `reveals`."""
    reveals: tuple[Reveal, ...]
    stack: int
    discards: int
    turn: int | None
    review: Review | None
    """None until the game is over."""
    idle: int = 0
    """How many Packs in a row have added no face-up piece."""

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.names)
