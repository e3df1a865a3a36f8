"""From the arguments of `dragonwidgets.play` to a session: which game, and who plays each seat."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

from dragonlib import Match
from dragonlib._catalogue import find_game
from dragonlib.engine import Game, Run, Setup, SetupError, quoted
from dragonlib.engine.bots import BotLike, find_bot

from .board import find_board
from .session import Session


def usual_drivers(game: Game, seats: int, person: int = 0) -> list[str | None]:
    lineup = find_board(game.key).lineup
    return [None if seat == person else lineup[seat][1] for seat in range(seats)]


def _seat(match: Match, bots: Mapping[int, BotLike | None] | None) -> Session:
    run = match._run
    if not isinstance(bots, Mapping | None):
        raise SetupError(f"Give the bots as a dict by seat, such as {{1: my_bot}}, not {quoted(bots)}.")
    drivers, own_bots = usual_drivers(run.game, len(run.setup.names)), {}
    by_name = dict(find_board(run.game.key).lineup)  # one of the line-up is the same player in any seat
    drivers = [
        usual and by_name.get(name, usual) for name, usual in zip(run.setup.names, drivers, strict=True)
    ]
    for seat, given in (bots or {}).items():
        if seat not in range(len(drivers)):
            raise SetupError(f"There is no seat {quoted(seat)}. Use 0 to {len(drivers) - 1}.")
        bot = None if given is None else find_bot(given, run.game.bots, f"The bot for seat {seat}")
        if bot and callable(given):
            given = f"function {seat}"
            own_bots[given] = bot
        drivers[seat] = given if isinstance(given, str) else None
    return Session(match, drivers, own_bots)


def memory_name(game: str | Match, session: Session, seed: int | None) -> str:
    """Where a tab keeps its game. Other arguments mean another game, and a Match is its owner's to keep."""
    setup = session.run.setup
    asked = repr((setup.names, setup.house.values(), setup.real_dice, session.drivers, seed))
    return "" if isinstance(game, Match) else f"game {game} {crc32(asked.encode()):x}"


def open_session(
    game: str | Match,
    players: int | Iterable[str] | None,
    seed: int | None,
    real_dice: bool,
    house: Mapping[str, Any],
    bots: Mapping[int, BotLike | None] | None,
) -> Session:
    if isinstance(game, Match):
        if players is not None or seed is not None or real_dice or house:
            raise SetupError("A Match has its players, seed, dice and house rules already. Give only bots.")
        return _seat(game, bots)
    rules = find_game(game)
    board = find_board(game)
    setup = Setup.checked(rules, players, {**board.house, **house}, seed, real_dice)
    if not isinstance(players, Iterable):
        lineup = board.for_house(setup.house).lineup
        setup = replace(setup, names=tuple(name for name, _ in lineup[: len(setup.names)]))
    session = _seat(Match(Run(setup).settle()), bots)
    if session.people:
        session.skip()
    return session
