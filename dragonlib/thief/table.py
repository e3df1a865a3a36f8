"""The board, the purses and who is sitting. Nothing in this game is secret."""

from collections.abc import Sequence

from dragonlib import engine
from dragonlib.engine import SetupError

from .house import HouseRules
from .view import SEATED, STANDING, View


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
        self.purses = house.purses(len(names))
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
        return self.purses is None or self.purses[seat] + self.net[seat] > 0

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
