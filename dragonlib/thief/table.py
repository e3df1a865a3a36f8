"""The board, the purses and who is sitting. Nothing in this game is secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragonlib import engine
from dragonlib.engine import Ask, SetupError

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

    @property
    def coins_on_board(self) -> int:
        return self.hoard + len(self.squares)


class Table(engine.Table):
    def __init__(self, names: Sequence[str], house: HouseRules) -> None:
        super().__init__(names)
        sitting = len(names) - house.latecomers
        if sitting < 2:
            raise SetupError("At least two must start at the table. Add a player, or have fewer latecomers.")
        if sum(map(bool, house.weights)) < 2:
            raise SetupError(
                "These dice always show the same face, so the opening roll would tie for ever. "
                "Give a second face some weight."
            )
        self.house = house
        self.squares: set[int] = set()
        self.hoard = 0
        self.net = [0] * len(names)
        self.places = [SEATED] * sitting + [STANDING] * house.latecomers
        self.turn: int | None = None
        self.lap = 0
        self.dice: tuple[int, ...] = ()
        self.roller: int | None = None
        self.history: list[tuple[int, ...]] = []

    def seats(self, place: str) -> list[int]:
        return [seat for seat, where in enumerate(self.places) if where == place]

    def can_pay(self, seat: int) -> bool:
        return self.house.purse is None or self.house.purse + self.net[seat] > 0

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            names=self.names,
            house=self.house,
            squares=frozenset(self.squares),
            hoard=self.hoard,
            net=tuple(self.net),
            places=tuple(self.places),
            turn=self.turn,
            lap=self.lap,
            dice=self.dice,
            roller=self.roller,
            history=tuple(self.history),
        )

    def refusal(self, prompt: Ask, choice: str) -> str | None:
        if choice == "roll":
            return f"{self.names[prompt.seat]} is not at the table, and must join before rolling (T8)."
        if choice == "stop":
            return "This table agreed on another way to end (T9). A player may still leave."
        return None
