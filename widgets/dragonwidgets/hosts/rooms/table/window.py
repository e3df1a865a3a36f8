"""The Inn's chances to play a card out of turn, put to everyone at once and for a set time.

The rules ask seat after seat, and a wait at one seat would show that it holds an answer. So would a window
that closed when its holder had passed. So its length depends only on what a spectator can see.
"""

from dataclasses import dataclass, field
from typing import Any

from dragonlib.engine import PASS, Ask, Run
from dragonlib.inn import timing
from dragonlib.inn.pending import LOSING, Pause
from dragonlib.inn.view import View
from dragonwidgets.games.inn.coach import gap_after
from dragonwidgets.playing.board import Asking, Board

CHANCE_BEATS, TOUCHED_BEATS, GAMBLING_BEATS, LAST_CHANCE_BEATS, PATIENT_BEATS = 3, 4, 5, 8, 20


@dataclass
class Window:
    order: list[int]
    """The seats that the rules have yet to ask, bots among them."""
    prompts: dict[int, Ask]
    """Each person's question, Pass included."""
    times: dict[int, int]
    """The beats that are given to each person who, for all that the others know, may hold an answer."""
    absent: set[int]
    """Those who have been away ever since it opened."""
    awaited: set[int] = field(default_factory=set)
    """Those who have asked for time."""

    @property
    def beats(self) -> int:
        """Somebody who is away is waited for only if they are about to be out."""
        given = (n for seat, n in self.times.items() if seat not in self.absent or n == LAST_CHANCE_BEATS)
        return PATIENT_BEATS if self.awaited else max(given, default=0)


def is_response(run: Run) -> bool:
    return run.game.key == "inn" and run.prompt is not None and run.prompt.topic == timing.RESPOND


def open_window(run: Run, board: Board[Any], people: list[int], away: set[int]) -> Window | None:
    """The window at which the rules wait, if a person has a say. A go at gambling is a window for one."""
    prompt, table = run.prompt, run.table
    if prompt and run.game.key == "inn" and prompt.topic == timing.GAMBLE and prompt.seat in people:
        return Window([prompt.seat], {prompt.seat: prompt}, {prompt.seat: GAMBLING_BEATS}, set(away))
    return _responses(table, prompt, board, people, away) if prompt and is_response(run) else None


def _responses(
    table: Any, prompt: Ask, board: Board[Any], people: list[int], away: set[int]
) -> Window | None:
    view, order = table.view(None), list(table.standing(table.stack[-1].seat))
    order = order[order.index(prompt.seat) :]
    window = Window(order, {}, {}, set(away))
    for seat in order:
        asking = board.asking(view, seat, prompt.topic)
        if seat in people and asking in (Asking.CALL, Asking.WINDOW):
            window.prompts[seat] = Ask(
                seat, prompt.question, PASS, *timing.responses(table, seat), topic=prompt.topic
            )
            if _about_to_be_out(view, seat):
                window.times[seat] = LAST_CHANCE_BEATS
            elif _might_answer(table, view, seat):
                window.times[seat] = TOUCHED_BEATS if asking is Asking.CALL else CHANCE_BEATS
    return window if window.prompts else None


def _about_to_be_out(view: View, seat: int) -> bool:
    top = view.stack[-1]
    return gap_after(view, seat) <= 0 or (isinstance(top, Pause) and top.kind == LOSING and seat in top.seats)


def _might_answer(table: Any, view: View, seat: int) -> bool:
    """Whether a Sometimes card for this is among those of the seat's cards that are not face up."""
    holding = timing.triggers(table, seat, table.stack[-1])
    return any(view.box.cards[name].when in holding for name in view.unseen_cards(seat))
