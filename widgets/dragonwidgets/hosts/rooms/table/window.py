"""The Inn's response windows, put to everyone at once.

The rules ask seat after seat, and a wait at one seat would show that it holds an answer.
So who is asked, and for how long, depends here only on what a spectator can see.
"""

from dataclasses import dataclass, field
from typing import Any

from dragonlib.engine import PASS, Ask, Run
from dragonlib.inn import timing
from dragonwidgets.games.inn.cards import ASK_ANYTIME
from dragonwidgets.playing.board import Asking, Board


@dataclass
class Window:
    order: list[int]
    """The seats that the rules have yet to ask, bots among them."""
    prompts: dict[int, Ask]
    """The question of each person who has not passed."""
    awaited: set[int]
    """Those whom it touches, or who have asked for time."""
    hushed: set[int] = field(default_factory=set)

    @property
    def open_to(self) -> set[int]:
        return self.prompts.keys() - self.hushed


def is_response(run: Run) -> bool:
    return run.game.key == "inn" and run.prompt is not None and run.prompt.topic == timing.RESPOND


def open_window(run: Run, board: Board[Any], people: list[int]) -> Window | None:
    """The window at which the rules wait, if any person has a say in it."""
    if not (is_response(run) and (prompt := run.prompt)):
        return None
    table: Any = run.table
    view, order = table.view(None), list(table.standing(table.stack[-1].seat))
    order = order[order.index(prompt.seat) :]
    asking = {seat: board.asking(view, seat, prompt.topic) for seat in order if seat in people}
    prompts = {
        seat: Ask(seat, prompt.question, PASS, *timing.responses(table, seat), topic=prompt.topic)
        for seat, how in asking.items()
        if how in (Asking.CALL, Asking.WINDOW)
    }
    awaited = {seat for seat, how in asking.items() if how is Asking.CALL}
    return Window(order, prompts, awaited) if prompts else None


def is_hushed(run: Run, board: Board[Any], prompt: Ask, flags: frozenset[str]) -> bool:
    """Whether a person has said "Stop asking". Holding Anytime cards is left out: it depends on the hand."""
    return board.passes_for(run.table.view(prompt.seat), prompt, flags | {ASK_ANYTIME})
