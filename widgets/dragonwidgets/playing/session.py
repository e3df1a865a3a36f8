"""People and bots round one screen: who answers, whose view is shown, and when a hand is hidden."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from dragonlib import Match
from dragonlib.engine import DIE, PASS, Ask, Bot, ChoiceError, Option, Run

from .board import Asking, Board, Moment
from .driver import GameDriver

MOST_RECENT = 30
_stamps = count()


def seat_newcomers(run: Run, board: Board[Any], seats: Iterable[int]) -> list[int]:
    """Seat those whom the prompt lets in. Returns the rest."""
    waiting = []
    for seat in seats:
        if (prompt := run.prompt) and (sit := prompt.find(board.seating(prompt, seat))):
            run.choose(sit)
        else:
            waiting.append(seat)
    return waiting


class Session(GameDriver):
    moment_type: type[Moment[Any]] = Moment
    seed_is_secret = False
    """Until the end, even in a game that hides nothing else."""

    def __init__(
        self, match: Match, drivers: Sequence[str | None], own_bots: Mapping[str, Bot] | None = None
    ) -> None:
        super().__init__(match, drivers, own_bots)
        self._holder = self.people[0] if len(self.people) == 1 else None
        self.shared = self.run.game.hidden and len(self.people) > 1
        """Whether people who hold secrets from one another share this screen."""
        self._speaker: int | None = None  # who has asked to respond, and has not yet had the chance
        self._ask_anyway = False
        self.arriving: list[int] = []
        """Newcomers who sit down at the first chance."""
        self._mark(since=max(0, len(self.run.table.events) - 1))

    def _mark(self, since: int) -> None:
        self._since, self._events_shown = since, len(self.run.table.events)
        self.stamp = str(next(_stamps))
        self.picked = ""
        if self.shared and not self._may_keep_looking:
            self._holder = None  # whoever has the screen next, even after Undo, must say who they are

    @property
    def _may_keep_looking(self) -> bool:
        """A hand stays on show in its owner's turn, until the others must see what has been played."""
        if question := self.question:
            return question.seat == self._holder or question.topic == DIE
        return self.asking is not Asking.WINDOW and self.run.table.view(None).turn == self._holder

    @property
    def asking(self) -> Asking:
        prompt = self.run.prompt
        if not self.shared or prompt is None or prompt.topic == DIE:
            return Asking.PRIVATE
        asking = self.board.asking(self.run.table.view(None), prompt.seat, prompt.topic)
        return Asking.WINDOW if asking is Asking.CALL and prompt.seat not in self.people else asking

    @property
    def question(self) -> Ask | None:
        """The prompt, if a person has to answer it."""
        prompt, asking = self.run.prompt, self.asking
        if prompt is None or prompt.topic == DIE:
            return prompt
        if prompt.seat not in self.people or asking is Asking.NOT:
            return None
        if asking in (Asking.CALL, Asking.WINDOW):
            spoke_up = prompt.seat == self._speaker or self._ask_anyway
            return prompt if asking is Asking.CALL or spoke_up else None
        if prompt.only_pass:
            return None
        return prompt if self._ask_anyway or not self._standing_answer(prompt) else None

    @property
    def waiting(self) -> bool:
        return self.run.result is None and self.question is None

    @property
    def unseen_hand(self) -> int | None:
        """The person who is being asked while their hand is not on show."""
        question = self.question
        if self.run.game.hidden and question and question.topic != DIE and question.seat != self._holder:
            return question.seat
        return None

    @property
    def curtain(self) -> int | None:
        """The person to whom the screen must be handed before they can answer."""
        return self.unseen_hand if self.asking is Asking.PRIVATE else None

    @property
    def open_answers(self) -> Sequence[Option]:
        """What the person behind the curtain may choose without lifting it."""
        return self.board.open_answers(self.question) if self.question and self.curtain is not None else ()

    @property
    def viewer(self) -> int | None:
        if self.unseen_hand is not None:
            return None
        question = self.question
        return question.seat if question and question.topic != DIE else self._holder

    def lift_curtain(self) -> None:
        if self.unseen_hand is not None:
            self._holder = self.unseen_hand
            self._mark(self._since)

    def speak_up(self, seat: int) -> None:
        """A person wants to respond. Play goes on until it is their go, and then shows their hand."""
        if self.waiting and self.asking is Asking.WINDOW and seat in self.people:
            self._speaker = seat
            if self.waiting:
                self.beat()
            if self.unseen_hand == seat:
                self.lift_curtain()

    def _shown_prompt(self) -> Ask | None:
        """With no hand on show, a chance to respond offers only to pass: the rest would name cards."""
        question = self.question
        if question is None or question.topic == DIE or self.curtain is not None:
            return None
        if self.unseen_hand is not None and self.asking is not Asking.OPEN:
            return Ask(question.seat, question.question, PASS, topic=question.topic)
        return question

    def moment(self) -> Moment[Any]:
        viewer = self.viewer
        return self.moment_type(
            view=self.run.table.view(viewer),
            seat=viewer,
            fresh=self.run.seen(viewer, self._since),
            stamp=self.stamp,
            drivers=self.drivers,
            prompt=self._shown_prompt(),
            result=self.run.result,
            picked=self.picked,
            flags=self.flags[viewer],
            recent=self.run.seen(viewer, self._last_move(viewer))[-MOST_RECENT:],
        )

    def _last_move(self, seat: int | None) -> int:
        """How many events there had been when `seat` last decided something."""
        answers = self.run.answers
        for place in reversed(range(len(answers)) if seat is not None else ()):
            if answers[place].decider == seat and place not in self._auto_passed:
                return answers[place].events_before
        return self._since if seat is None else 0

    def choose(self, option_id: str) -> None:
        """A person's answer. If nothing comes of it, play goes straight on to the next thing to see."""
        behind_curtain = self.curtain is not None and option_id not in [one.id for one in self.open_answers]
        if self.run.result is None and (self.question is None or behind_curtain):
            raise ChoiceError("It is not your move just now.")
        since = len(self.run.table.events)
        seat = self.run.prompt and self.run.prompt.seat
        self.run.choose(option_id)
        self.arriving = seat_newcomers(self.run, self.board, self.arriving)
        self._ask_anyway = self._hurried = False
        self._speaker = None if seat == self._speaker else self._speaker
        self._play_on(since)

    def beat(self) -> None:
        """Play on to the next thing to see."""
        if self.waiting:
            self._play_on(len(self.run.table.events))

    def skip(self) -> None:
        """Play on until a person is needed."""
        self._hurried = True
        while self.waiting:
            self.beat()

    def _play_on(self, since: int) -> None:
        try:
            self._play_until_seen(self._holder, since)
        finally:  # a user's bot may fail, after moves that stand
            self._mark(since if self.run.seen(self._holder, since) else self._since)
            self.match._moved(by=self)

    @property
    def can_undo(self) -> bool:
        return self.run.undo_point(self.people, self._auto_passed) is not None

    def undo(self) -> None:
        """Go back to a person's last decision."""
        self.run.undo(self.people, self._auto_passed)
        self.catch_up(ask_anyway=True)
        self.match._moved(by=self)

    def catch_up(self, ask_anyway: bool = False) -> None:
        """Take in a move or an undo that has been made on the match."""
        self._auto_passed = {place for place in self._auto_passed if place < len(self.run.answers)}
        self._ask_anyway = ask_anyway
        self._mark(min(self._events_shown, len(self.run.table.events)))
