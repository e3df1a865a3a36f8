"""What a seat can see, which in this game is everything."""

from dataclasses import dataclass

from .house import HouseRules

SEATED, STANDING, BROKE = "seated", "standing", "broke"


@dataclass(frozen=True)
class View:
    seat: int | None
    names: tuple[str, ...]
    house: HouseRules
    squares: frozenset[int]
    """The squares that hold a coin."""
    hoard: int
    net: tuple[int, ...]
    """Each seat's coins won, less coins paid."""
    places: tuple[str, ...]
    turn: int | None
    lap: int
    dice: tuple[int, ...]
    roller: int | None
    history: tuple[tuple[int, ...], ...]
    """`net` after the antes and after each roll since."""

    def coins_left(self, seat: int) -> int | None:
        """What is in that seat's purse now. None if it is bottomless."""
        purses = self.house.purses(len(self.names))
        return None if purses is None else purses[seat] + self.net[seat]

    @property
    def coins_on_board(self) -> int:
        return self.hoard + len(self.squares)
