"""Where every card lies, and how much of that each knight can see."""

from collections.abc import Sequence

from dragonlib import engine

from .cards import PIECES, Claim, Reveal, in_order, sets_for
from .house import HouseRules
from .view import Review, View


class Table(engine.Table):
    def __init__(self, names: Sequence[str], house: HouseRules) -> None:
        super().__init__(names)
        self.house = house
        self.stack = list(PIECES) * sets_for(len(names))
        self.discards: list[str] = []
        self.hands: list[list[str]] = [[] for _ in names]
        self.shown: list[tuple[str, ...]] = [() for _ in names]
        self.pack: list[str] = []
        self.claims: list[Claim] = []
        self.face_up = False
        self.reveals: list[Reveal] = []
        self.held: list[tuple[str, ...]] = []
        self.excuses: dict[str, int] = {}
        self.turn: int | None = None
        self.rider: int | None = None
        self.idle = 0
        self.over = False

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.names)

    def next_excuse(self, piece: str) -> int:
        """Each piece's excuses are told in turn, starting somewhere that differs from game to game."""
        self.excuses[piece] = self.excuses.get(piece, 5 * len(self.held) + len(self.reveals)) + 1
        return self.excuses[piece]

    def view(self, seat: int | None) -> View:
        """K16: counts and past reveals are public. A knight also remembers what they hid."""
        pack: Sequence[str | None] = self.pack
        if not self.face_up:
            pack = [card if by.seat == seat else None for card, by in zip(pack, self.claims, strict=True)]
        return View(
            seat=seat,
            names=self.names,
            house=self.house,
            hand=() if seat is None else in_order(self.hands[seat]),
            hand_sizes=tuple(map(len, self.hands)),
            shown=tuple(self.shown),
            pack=tuple(pack),
            claims=tuple(self.claims),
            face_up=self.face_up,
            reveals=tuple(self.reveals),
            stack=len(self.stack),
            discards=len(self.discards),
            turn=self.turn,
            review=self._review() if self.over else None,
            idle=self.idle,
        )

    def _review(self) -> Review:
        return Review(tuple(map(in_order, self.hands)), tuple(map(in_order, self.held)), self.rider)
