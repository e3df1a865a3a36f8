"""One game, shared by several devices: who is asked, how long the table waits, and Undo by consent."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from dragonlib import Match
from dragonlib.engine import PASS, Ask, ChoiceError, Event, Run
from dragonwidgets.playing.board import Asking
from dragonwidgets.playing.driver import GameDriver

from .window import Window, is_response, open_window


@dataclass
class UndoRequest:
    seat: int
    agreed: set[int]


class Play(GameDriver):
    """As a viewer, None is a spectator."""

    _hurried = True  # a table has no Skip to press

    def __init__(self, run: Run, drivers: Sequence[str | None]) -> None:
        super().__init__(Match(run), drivers)
        self.window: Window | None = None
        self.undo_request: UndoRequest | None = None
        self.away: set[int] = set()
        self.steps = 0
        self.stamps: dict[int | None, str] = {}
        """Each viewer's own, so that a step which they cannot see changes nothing on their screen."""
        self.since: dict[int | None, int] = {}
        """Where the events begin that are fresh to each viewer."""
        self._start_from_here()

    # Who is asked

    def question(self, seat: int | None) -> Ask | None:
        if seat is None or self.undo_request:
            return None
        if self.window:
            return self._in_window(self.window, seat)
        prompt = self.run.prompt
        asked = prompt and prompt.seat == seat and seat in self.people and not self._standing_answer(prompt)
        return prompt if asked else None

    def _in_window(self, window: Window, seat: int) -> Ask | None:
        """To pass is to let the time run out. So only somebody who has asked for more has a Pass to press."""
        prompt = window.prompts.get(seat)
        if seat in window.awaited or not prompt:
            return prompt
        if seat not in window.times or super()._standing_answer(prompt):
            return None
        cards = (option for option in prompt.options if option is not PASS)
        return Ask(seat, prompt.question, *cards, topic=prompt.topic)

    def _standing_answer(self, prompt: Ask) -> str:
        if self.run.game.hidden and not is_response(self.run):
            return ""  # a pass that took no time would show an empty hand
        asking = self.board.asking(self.run.table.view(None), prompt.seat, prompt.topic)
        return PASS.id if asking is Asking.NOT else super()._standing_answer(prompt)

    @property
    def waiting(self) -> bool:
        return self.run.prompt is not None and not (self.window or self.question(self.run.prompt.seat))

    @property
    def mover(self) -> int | None:
        """Whose move it is, as far as everyone may know."""
        prompt = self.run.prompt
        if prompt is None:
            return None
        if is_response(self.run):  # only the pause before an Action is one player's, whatever they hold
            view = self.run.table.view(None)
            return view.turn if self.board.asking(view, view.turn, prompt.topic) is Asking.PRIVATE else None
        return None if prompt.seat in self.people and self.waiting else prompt.seat

    def needs(self, seat: int | None) -> bool:
        """Whether this person has something to decide."""
        if self.undo_request:
            return seat in self.people and seat not in self.undo_request.agreed
        return bool(self.question(seat))

    @property
    def beats(self) -> float | None:
        """How long after the last step `tick` is due, an ordinary move being 1. None is never."""
        run, window = self.run, self.window
        if self.undo_request or not (window or self.waiting):
            return None
        beats = self.board.beats(run.seen(None, self.since[None]))
        return max(1, beats, window.beats) if window else beats

    # Moves

    def choose(self, seat: int, option_id: str) -> None:
        question, since = self.question(seat), len(self.run.table.events)
        if question is None:
            raise ChoiceError("It is not your move just now.")
        if not self.window:
            self.run.choose(option_id)
        elif not question.find(option_id):
            raise ChoiceError("You cannot answer with that now.")
        elif option_id == PASS.id:
            self.window.awaited.remove(seat)
            del self.window.prompts[seat]
            self._restamp(seat)
            return
        else:
            self._close(self.window, {seat: option_id})
        self._play_on(since, mover=seat)

    def tick(self) -> None:
        """The wait is over: a window closes, or a bot moves."""
        since = len(self.run.table.events)
        if self.window:
            self._close(self.window, {})
        self._play_on(since)

    def ask_for_time(self, seat: int) -> None:
        if self.window and seat in self.window.prompts:
            self.window.awaited.add(seat)

    def note_away(self, seats: set[int]) -> None:
        """A phone that drops out in a window keeps its time, since it may be only reconnecting."""
        self.away = seats
        if self.window:
            self.window.absent &= seats

    def hand(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot or, with None, to a person."""
        self.drivers[seat], self.undo_request = bot, None
        self.flags.pop(seat, None)
        self._start_from_here()

    def _close(self, window: Window, answers: dict[int, str]) -> None:
        """The rules hear the seats in their own order, so a bot may get in first."""
        for seat in window.order:
            place = len(self.run.answers)
            if seat in self.people:
                self.run.choose(answers.get(seat, PASS))
            else:
                self._answer()
            if self.run.answers[place].value != PASS.id:
                return

    def _answer(self) -> None:
        super()._answer()
        self._open()

    def _play_on(self, since: int, mover: int | None = None) -> None:
        """Go on to the next thing that all can see, or that a person must answer."""
        self._open()
        self._play_until_seen(None, since)
        self.steps += 1
        for viewer in self.stamps:
            if self.run.seen(viewer, since):
                self.since[viewer] = since
            moved = mover is not None and viewer == mover
            if moved or self.since[viewer] == since or self.window or self.question(viewer):
                self._restamp(viewer)

    def _open(self) -> None:
        self.window = open_window(self.run, self.board, self.people, self.away)

    def _restamp(self, viewer: int | None) -> None:
        self.stamps[viewer] = secrets.token_hex(4)  # a count would come round again after a restart

    def _start_from_here(self) -> None:
        self._open()
        self.steps += 1
        for viewer in (None, *range(len(self.drivers))):
            self.since[viewer] = max(0, len(self.run.table.events) - 1)
            self._restamp(viewer)

    # Undo

    def last_move(self, seat: int | None) -> int | None:
        """The place among the answers of a seat's last decision, passes apart."""
        answers = self.run.answers
        places = reversed(range(len(answers))) if seat is not None else ()
        return next(
            (at for at in places if answers[at].decider == seat and answers[at].value != PASS.id), None
        )

    def undone_by(self, seat: int) -> list[Event]:
        """What everyone has seen happen since a seat's last decision."""
        return self.run.seen(None, self.run.answers[self.last_move(seat) or 0].events_before)

    def can_undo(self, seat: int | None) -> bool:
        return not (self.run.result or self.undo_request) and self.last_move(seat) is not None

    def ask_to_undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise ChoiceError("You have no move that can be taken back just now.")
        self.undo_request = UndoRequest(seat, set())
        self.consent(seat)

    def consent(self, seat: int) -> None:
        if not (request := self.undo_request):
            return
        request.agreed.add(seat)
        if request.agreed >= set(self.people):
            self.run.rewind(self.last_move(request.seat) or 0)
            self.undo_request = None
            self._start_from_here()
            self.ask_for_time(request.seat)

    def refuse(self) -> None:
        if self.undo_request:
            self.undo_request = None
            self.steps += 1  # a window that was open has its time again
