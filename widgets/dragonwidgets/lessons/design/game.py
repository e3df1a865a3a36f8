"""A pupil's own tavern game: its code, its consequences, and the kind of challenge that it may meet."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from dragonlib import thief
from dragonlib.engine import FAIR, DragonError, quoted
from dragonlib.thief.house import ACTIONS, DRAGON, HOARD, PRINTED_BOARD, THIEF, TOTALS
from dragonlib.thief.odds import action_chances

HEAVIEST = 5
"""Heavier faces would make the exact board too slow to follow a slider."""
LETTERS = {action[0].upper(): action for action in ACTIONS}
_CODE = re.compile(f"([{''.join(LETTERS)}]{{{len(TOTALS)}}})([0-{HEAVIEST}]{{6}})?")


@dataclass(frozen=True)
class Design:
    """A consequence that does not exist, such as the wait for a Dragon that cannot come, is None."""

    board: tuple[str, ...] = PRINTED_BOARD
    weights: tuple[int, ...] = FAIR
    players: int = 4
    laps: int | None = None
    ante_again: bool = False

    def __post_init__(self) -> None:
        if not any(self.weights):
            raise DragonError("A die needs a face that can come up. Give at least one face some weight.")

    @property
    def code(self) -> str:
        """A letter for each total, then the weights if the dice are loaded. Pupils keep these on paper."""
        letters = "".join(action[0].upper() for action in self.board)
        return letters if self.weights == FAIR else f"{letters} {''.join(map(str, self.weights))}"

    def with_code(self, code: str) -> Self:
        found = _CODE.fullmatch(re.sub(r"[\s,.;/-]", "", code).upper())
        if not found:
            raise DragonError(
                f"{quoted(code)} is not a design's code. Give {len(TOTALS)} letters, one for each total from "
                "2 to 12: S for a square, H for the Hoard, T for the Thief, D for the Dragon or R for a "
                f"rest. For loaded dice, add six digits from 0 to {HEAVIEST}."
            )
        weights = tuple(map(int, found[2])) if found[2] else FAIR
        return replace(self, board=tuple(LETTERS[letter] for letter in found[1]), weights=weights)

    def with_action(self, total: int, action: str) -> Self:
        board = (action if place == total else old for place, old in zip(TOTALS, self.board, strict=True))
        return replace(self, board=tuple(board))

    @cached_property
    def house(self) -> thief.HouseRules:
        return thief.HouseRules(
            coin="counter", board=self.board, weights=self.weights, laps=self.laps, ante_again=self.ante_again
        )

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        return action_chances(self.house)

    @cached_property
    def wait(self) -> Fraction | None:
        return thief.wait_for(DRAGON, self.house).mean if self.chances[DRAGON] else None

    @property
    def hoarded(self) -> Fraction | None:
        """The mean number of counters that rolls add to the Hoard before a Dragon."""
        return self.wait and self.wait * self.chances[HOARD]

    @property
    def first_roll(self) -> Fraction:
        return thief.roll_value(
            replace(self.house, ante_again=self.ante_again and bool(self.laps)), (), self.players
        )

    @cached_property
    def dragon_haul(self) -> Fraction | None:
        return thief.dragon_haul(self.players, self.house) if self.chances[DRAGON] else None

    @cached_property
    def thief_haul(self) -> Fraction | None:
        return thief.thief_haul(self.house) if self.chances[THIEF] else None

    @cached_property
    def seats(self) -> tuple[Fraction, ...] | None:
        return thief.seat_values(self.players, house=self.house) if self.laps or self.wait else None

    @property
    def gap(self) -> Fraction | None:
        """Between the best seat and the worst."""
        return max(self.seats) - min(self.seats) if self.seats else None

    @property
    def live_squares(self) -> int:
        return sum(map(bool, thief.occupancy(house=self.house).values()))


class Challenge(NamedTuple):
    title: str
    ask: str
    met: Callable[[Design], bool]
    solution: str
    """The code of one design that meets it, for four players to the first Dragon."""
