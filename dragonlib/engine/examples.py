"""Playing an example's script through the real rules."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .errors import ChoiceError
from .events import Event
from .game import Card, Example, Game, Step
from .requests import PASS, Ask, Draw, Roll
from .run import Run
from .setup import Setup

_SCRIPTED_BY = {Ask: str, Roll: tuple, Draw: Card}


@dataclass(frozen=True)
class Frame:
    """The state after one step, as the step's seat saw it."""

    caption: str
    seat: int | None
    view: Any
    events: tuple[Event, ...]
    length: int
    """How many answers lead here."""


class Performance:
    """An example, played to its end. `run` is the match as the last step leaves it."""

    def __init__(self, game: Game, example: Example) -> None:
        scene = example.id if example.scene else None
        self.example = example
        self.run = Run(Setup.checked(game, example.players, example.house, seed=0, scene=scene))
        self._script = deque(item for step in example.steps for item in step.script)
        self.frames = tuple(self._frames())

    def _frames(self) -> Iterator[Frame]:
        told = 0
        for step in self.example.steps:
            self._perform(step)
            seat = self.example.seat if step.seat is None else step.seat
            events = tuple(self.run.seen(seat, told))
            told = len(self.run.table.events)
            yield Frame(step.caption, seat, self.run.table.view(seat), events, len(self.run.answers))

    def _perform(self, step: Step) -> None:
        for _ in step.script:
            self._run_unscripted()
            item = self._script.popleft()
            try:
                self.run.answer(item.name if isinstance(item, Card) else item)
            except ChoiceError as problem:
                raise ChoiceError(f"Example {self.example.id}, at {step.caption!r}: {problem}") from None
        self._run_unscripted()

    def _run_unscripted(self) -> None:
        while (request := self.run.request) is not None:
            if isinstance(request, Ask):
                if not request.only_pass:
                    return
                self.run.answer(PASS.id)
            elif self._script and isinstance(self._script[0], _SCRIPTED_BY[type(request)]):
                return
            else:
                self.run.answer()

    def take_over(self, frame: Frame) -> Run:
        """A match that goes on from `frame`, with luck of its own."""
        return self.run.branch(frame.length)
