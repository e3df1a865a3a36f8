"""A match in motion: a set-up, the answers so far, and the rules waiting for the next."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from .errors import ChoiceError, quoted
from .events import Event, Line, Narrator, listed
from .game import Bot, Result
from .requests import Ask, Option, Request, Roll
from .setup import Setup, fresh_seed

DIE = "die"
"""The topic of a prompt that asks what a real die shows."""
CORRECT = "correct:"
"""Begins a choice that corrects the table, in a game that allows it, whatever is being asked."""
_FACES = tuple(Option(str(face), str(face), face) for face in range(1, 7))


class Answer(NamedTuple):
    kind: str
    value: Any
    decider: int | None
    """The seat that had something to decide, if any."""
    events_before: int


class Run:
    """Feeds answers to a game's rules. Undo, load and taking over are all replay.

    `answer` takes one step of any kind; `choose` takes a player's step and lets chance follow.
    """

    def __init__(self, setup: Setup, answers: Iterable[Answer] = ()) -> None:
        self.setup = setup
        self.game = setup.game
        self._narrator = Narrator(self.game.sentences, setup.names)
        self._script: list[Answer] = []
        """Answers that were undone. An example's dice were given, and the seed would roll others."""
        self._replay(answers)

    def _replay(self, answers: Iterable[Answer]) -> None:
        self.table = self.game.table(self.setup.names, self.setup.house)
        if self.setup.scene is not None and (arrange := self.game.example(self.setup.scene).scene):
            arrange(self.table)
        self.answers: list[Answer] = []
        self.result: Result | None = None
        self.request: Request | None = None
        self.typed: list[int] = []
        """The real dice entered so far, of a roll that needs more."""
        self._on_script = bool(self._script)
        # Each chance step uses one number, given or not, so undoing or reloading never rerolls a die.
        self._random = Random(self.setup.seed).random
        self._flow = self.game.play(self.table)
        self._send(None)
        for answer in answers:
            self.answer(answer.value)

    def _send(self, reply: object) -> None:
        try:
            self.request = self._flow.send(reply)
        except StopIteration as end:
            self.request, self.result = None, end.value

    def is_correction(self, value: object) -> bool:
        return self.game.correct is not None and isinstance(value, str) and value.startswith(CORRECT)

    def _correct(self, request: Ask | Roll, choice: str) -> None:
        assert self.game.correct is not None
        answer = Answer(Ask.kind, choice, request.seat, len(self.table.events))
        reply = self.game.correct(self.table, request, choice.removeprefix(CORRECT))
        self.answers.append(answer)
        self._on_script = False
        self.typed = []  # or Undo would take back a die before this
        if reply:
            self._send(reply)

    def answer(self, value: object = None) -> None:
        """Meet the pending request with an option's id, dice or a card. None leaves chance to the seed."""
        if self.is_correction(value) and isinstance(self.request, Ask | Roll):
            self._correct(self.request, str(value))
            return
        request, decider, place = self.request, None, len(self.answers)
        scripted = self._script[place] if self._on_script and place < len(self._script) else None
        if scripted and value is None and not isinstance(request, Ask):
            value = scripted.value
        if request is None:
            raise ChoiceError("The game is over. Undo, or start a new one.")
        if isinstance(request, Ask):
            reply: object = request.find(value) or self._refuse(request, value)
            decider = None if request.only_pass else request.seat
        elif value is None:
            reply = value = request.outcome(self._random())
        else:
            reply = value = request.checked(value)
            self._random()
        self._on_script = scripted is not None and scripted.value == value
        self.answers.append(Answer(request.kind, value, decider, len(self.table.events)))
        self._send(reply)

    def _refuse(self, prompt: Ask, choice: object) -> Option:
        reason = self.setup.game.refusal(self.table, prompt, choice) if isinstance(choice, str) else None
        ids = [repr(option.id) for option in prompt.options]
        offer = listed(ids if len(ids) <= 12 else [*ids[:12], "another of the prompt's options"], "or")
        raise ChoiceError(reason or f"{quoted(choice)} is not allowed now. Choose {offer}.")

    def settle(self) -> Run:
        """Let chance run until somebody is needed."""
        while self.request is not None and not isinstance(self.request, Ask):
            if self.setup.real_dice and isinstance(self.request, Roll):
                break
            self.answer()
        return self

    @property
    def prompt(self) -> Ask | None:
        request = self.request
        if isinstance(request, Roll):
            which = f"die {len(self.typed) + 1} of {request.dice}" if request.dice > 1 else "the die"
            return Ask(request.seat, f"{request.what}: what does {which} show?", *_FACES, topic=DIE)
        return request if isinstance(request, Ask) else None

    def choose(self, choice: Option | str) -> None:
        option_id = choice.id if isinstance(choice, Option) else choice
        if self.game.respell and isinstance(choice, str):
            option_id = self.game.respell(self.table, choice)
        if isinstance(self.request, Roll) and not self.is_correction(option_id):
            self._type_die(self.request, option_id)
        else:
            self.answer(option_id)
        self.settle()

    def _type_die(self, roll: Roll, text: object) -> None:
        face = next((face.value for face in _FACES if text in (face.id, face.value)), None)
        if face is None:
            raise ChoiceError(f"A die shows 1 to 6, not {quoted(text)}. Read it again.")
        self.typed.append(face)
        if len(self.typed) == roll.dice:
            faces, self.typed = tuple(self.typed), []
            self.answer(faces)

    def branch(self, length: int | None = None) -> Run:
        """A match that goes on from here, or from `length` answers, with luck of its own."""
        return Run(replace(self.setup, seed=fresh_seed()), self.answers[:length]).settle()

    def rewind(self, length: int) -> None:
        """Go back to the moment when `length` answers had been given."""
        self._script = self._script or self.answers
        self._replay(self.answers[:length])

    def undo_point(self, seats: Sequence[int] | None = None, skip: Container[int] = ()) -> int | None:
        """Where the last choice was made: any at all, or with `seats`, a real decision of theirs."""
        if self.typed:
            return len(self.answers)
        for place in reversed(range(len(self.answers))):
            kind, _, decider, _ = self.answers[place]
            if kind == Ask.kind and (seats is None or decider in seats) and place not in skip:
                return place
            if kind == Roll.kind and self.setup.real_dice:
                return place
        return None

    def undo(self, seats: Sequence[int] | None = None, skip: Container[int] = ()) -> None:
        """Take back the last choice, or the last real die."""
        place = self.undo_point(seats, skip)
        if place is None:
            raise ChoiceError("There is nothing to undo: no choice has been made yet.")
        if self.typed:
            self.typed.pop()
            return
        kind, value, _, _ = self.answers[place]
        self.rewind(place)
        if kind == Roll.kind:
            self.typed = list(value[:-1])

    def check_seat(self, seat: object) -> None:
        if seat is not None and seat not in range(len(self.setup.names)):
            raise ChoiceError(f"There is no seat {quoted(seat)}. Use 0 to {len(self.setup.names) - 1}.")

    def line(self, event: Event) -> Line:
        return self._narrator.line(event)

    def seen(self, seat: int | None, since: int = 0) -> list[Event]:
        """The events that `seat` saw, from the `since`th of all events on."""
        return [event for event in self.table.events[since:] if event.visible_to(seat)]

    def latest(self, seat: int | None, count: int) -> list[Event]:
        """The last `count` events that `seat` saw, newest first."""
        newest: Iterator[Event] = (event for event in reversed(self.table.events) if event.visible_to(seat))
        return list(islice(newest, count))

    def story(self, seat: int | None = None) -> list[str]:
        return [self.line(event).text for event in self.seen(seat)]

    def ask_bot(self, bot: Bot, rng: Random) -> None:
        """Let `bot` answer the prompt from its own seat's view."""
        prompt = self.request
        assert isinstance(prompt, Ask)
        only_one = len(prompt.options) == 1
        self.choose(prompt.options[0] if only_one else bot.decide(self.table.view(prompt.seat), prompt, rng))

    def play_out(self, bots: Sequence[Bot]) -> Result:
        """Let one bot a seat finish the match. The same seed gives the same game."""
        rng = Random(f"bots {self.setup.seed}")
        self.settle()
        while isinstance(self.request, Ask):
            self.ask_bot(bots[self.request.seat], rng)
        assert self.result is not None, "bots cannot roll real dice"
        return self.result
