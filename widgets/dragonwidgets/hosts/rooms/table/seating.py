"""Who has come, who sits where, and the house rules of the next game."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from dragonlib.engine import Game, Run, Setup, SetupError
from dragonlib.engine.house import HouseRules
from dragonlib.engine.setup import MAX_SEED, NAMES
from dragonwidgets.playing.board import Board, find_board
from dragonwidgets.playing.setup_form import SetupForm

MOST_GUESTS = 100
PACES = {"slow": 2.0, "steady": 1.3, "quick": 0.8}
"""The seconds of one beat."""


class Request(NamedTuple):
    """A guest with no seat asks the host for one."""

    id: str
    """Stands for the guest's token, which is a secret, on the host's screen."""
    name: str
    seat: int | None
    """The seat that has that name, if any."""


@dataclass
class Seating:
    game: Game
    house: HouseRules
    bots: list[str]
    """Who plays each seat while no guest does."""
    holders: list[str | None]
    """The token of the guest in each seat."""
    guests: dict[str, str]
    """Names by token, in order of arrival."""
    pace: str = "steady"
    left: dict[int, str] = field(default_factory=dict)
    """The seats that bots have taken over in this game, each with the token that may take it back, if any."""
    requests: dict[str, Request] = field(default_factory=dict)
    """By token. They are not kept."""

    @classmethod
    def usual(cls, game: Game) -> Self:
        seating = cls(game, game.house_rules.of(find_board(game.key).house), [], [], {})
        seating.resize(game.usual_seats)
        return seating

    @classmethod
    def restored(cls, game: Game, kept: Mapping[str, Any]) -> Self:
        house = game.house_rules.of(kept["house"])
        left = dict(kept.get("left", ()))
        seating = cls(game, house, kept["bots"], kept["holders"], kept["guests"], kept["pace"], left)
        Setup.checked(game, len(seating.drivers))
        known = seating.pace in PACES and set(seating.bots) <= set(game.bots)
        if not (known and all(seating.names) and set(left) <= set(range(len(seating.bots)))):
            raise ValueError("not a seating")
        return seating

    def kept(self) -> dict[str, Any]:
        seats = {"bots": self.bots, "holders": self.holders, "guests": self.guests}
        return {"house": self.house.values(), "pace": self.pace, "left": list(self.left.items())} | seats

    @property
    def board(self) -> Board[Any]:
        return find_board(self.game.key)

    @property
    def drivers(self) -> list[str | None]:
        return [None if token else bot for token, bot in zip(self.holders, self.bots, strict=True)]

    @property
    def names(self) -> list[str]:
        """A bot has its seat's usual name, unless a guest has that."""
        usual = [name for name, _ in self.board.lineup]
        names = [self.guests[token] if token else "" for token in self.holders]
        for seat in reversed(range(len(names))):
            wanted = (*usual[seat or len(usual) :], *usual[1:], *NAMES)  # the first is meant for a person
            names[seat] = names[seat] or next(name for name in wanted if name not in names)
        return names

    def seat_of(self, token: str) -> int | None:
        return self.holders.index(token) if token in self.holders else None

    def introduce(self, token: str, name: str) -> None:
        others = [each for key, each in self.guests.items() if key != token]
        if len(others) >= MOST_GUESTS:
            raise SetupError(f"This table has had its {MOST_GUESTS} guests. You can still watch.")
        spare = [each for each in NAMES if each != " ".join(name.split())]
        name = Setup.checked(self.game, [name, *spare][: self.game.seats[0]]).names[0]
        self._check_unused(name, self.seat_of(token))
        self.guests[token] = name

    def _check_unused(self, name: str, seat: int | None) -> None:
        others = (token for place, token in enumerate(self.holders) if token and place != seat)
        if any(self.guests[token] == name for token in others):
            raise SetupError("Somebody at the table has that name. Give another, or add an initial.")

    def ask(self, token: str, name: str, seat: int | None) -> None:
        self.requests[token] = Request(secrets.token_hex(4), name, seat)
        if len(self.requests) > MOST_GUESTS:
            del self.requests[next(iter(self.requests))]

    def answer(self, request_id: str, granted: bool) -> int | None:
        """The seat that has changed hands, if one has."""
        token = next((token for token, each in self.requests.items() if each.id == request_id), None)
        if token is None:
            raise SetupError("That guest is no longer asking.")
        _, name, seat = self.requests.pop(token)
        if not granted or seat is None:
            return None
        self._check_unused(name, seat)
        self.guests[token] = name
        self.give(seat, token)
        return seat

    def give(self, seat: int, token: str) -> None:
        if self.seat_of(token) not in (None, seat):
            raise SetupError("That guest has a seat already. Give it to a bot first.")
        self._check_unused(self.guests[token], seat)
        self.holders[seat] = token
        self.left.pop(seat, None)
        self.requests.pop(token, None)

    def leave(self, seat: int, may_return: bool) -> None:
        if token := self.holders[seat]:
            self.holders[seat], self.left[seat] = None, token if may_return else ""

    def seat_left_by(self, token: str) -> int | None:
        return next((seat for seat, each in self.left.items() if each == token), None)

    def sit(self, token: str) -> None:
        """Take the first free seat, or bring one more."""
        if token not in self.holders:
            if None not in self.holders:
                self.resize(len(self.holders) + 1)
            self.give(self.holders.index(None), token)

    def resize(self, count: int) -> None:
        Setup.checked(self.game, count)
        while len(self.holders) > count:
            if None not in self.holders:
                raise SetupError("Every seat has a guest. Give one to a bot first.")
            spare = max(seat for seat, token in enumerate(self.holders) if not token)
            del self.holders[spare], self.bots[spare]
            self.requests.clear()  # they name seats by their places
        for _, bot in self.board.lineup[len(self.holders) : count]:
            self.holders.append(None)
            self.bots.append(bot)

    def hand(self, seat: int, to: str) -> None:
        """`to` is a bot's key, or a guest's place in the order of arrival, since a token is a secret."""
        tokens = {str(place): token for place, token in enumerate(self.guests)}
        if to in self.game.bots:
            self.leave(seat, may_return=False)
            self.bots[seat] = to
        elif to in tokens:
            self.give(seat, tokens[to])
        else:
            raise SetupError("Choose a bot or a guest for that seat.")

    def arrange(self, fields: Mapping[str, str]) -> None:
        """Take in the host's form."""
        seats = tuple(zip(self.names, self.drivers, strict=True))
        house = (
            SetupForm(self.game, self.board, self.game.bots, seats, self.house, False).filled(fields).house
        )
        if self.board.for_house(house) is not self.board:
            raise SetupError("A real box needs only one screen. Open the companion from the game's page.")
        self.house = house
        self.set_pace(fields.get("pace", ""))

    def set_pace(self, pace: str) -> None:
        self.pace = pace if pace in PACES else self.pace

    def deal(self) -> Run:
        """A seed of 128 bits, since a short one can be worked out from the cards in one's own hand."""
        return Run(
            Setup.checked(self.game, self.names, self.house.values(), secrets.randbelow(MAX_SEED))
        ).settle()
