"""What if? Rolls, draws or choices of an example are changed, and the real rules play the rest out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dragonlib.engine import PASS, Ask, ChoiceError, Draw, Frame, Performance, Roll, Run
from dragonlib.engine.requests import Request
from dragonwidgets.ui.controls import form, menu, whole_number
from dragonwidgets.ui.markup import Html, tag

from .legend import find_legend

MOST_FORKS = 3
_FACES = {str(face): str(face) for face in range(1, 7)}


@dataclass(frozen=True)
class Fork:
    """An answer of the example that could have been another."""

    place: int
    """How many answers come before it."""
    label: str
    given: Any
    choices: Mapping[str, str]
    """Empty for a roll."""

    def fields(self, value: Any) -> Html:
        if self.choices:
            menus = [menu(self.label, "0", self.choices, value)]
        else:
            menus = [
                menu(
                    "" if die else self.label,
                    str(die),
                    _FACES,
                    face,
                    aria_label=f"{self.label}, die {die + 1}",
                )
                for die, face in enumerate(value)
            ]
        return form("suppose", tag("div", menus), live=True, data_value=self.place, cls="dt-fork")

    def read(self, fields: Mapping[str, str]) -> Any:
        if self.choices:
            return fields["0"] if fields.get("0") in self.choices else self.given
        return tuple(whole_number(fields.get(str(die), ""), 1, 6, "A die") for die in range(len(self.given)))


def _moves(run: Run, prompt: Ask) -> dict[str, str]:
    """The options, and then the tempting moves that a rule forbids."""
    moves = {option.id: option.label for option in prompt.options}
    for option in find_legend(run.game.key).temptations(run.table.view(prompt.seat), prompt):
        if option.id not in moves and run.game.refusal(run.table, prompt, option.id):
            moves[option.id] = option.label
    return moves


def _fork(run: Run, given: Any) -> Fork | None:
    request, place = run.request, len(run.answers)
    if isinstance(request, Roll):
        return Fork(place, request.what, given, {})
    if isinstance(request, Draw) and request.seen_by is None and len(set(request.bag)) > 1:
        return Fork(place, "The card drawn", given, {card: card for card in sorted(request.bag)})
    if isinstance(request, Ask) and not request.only_pass and len(moves := _moves(run, request)) > 1:
        return Fork(place, f"{run.setup.shown[request.seat]}'s move", given, moves)
    return None


def forks(performance: Performance, step: int) -> list[Fork]:
    """The last few of a step."""
    answers, frames = performance.run.answers, performance.frames
    start = frames[step - 1].length if step else 0
    run, found = Run(performance.run.setup, answers[:start]), []
    for answer in answers[start : frames[step].length]:
        found.append(_fork(run, answer.value))
        run.answer(answer.value)
    return [fork for fork in found if fork][-MOST_FORKS:]


def _purpose(request: Request | None) -> object:
    if isinstance(request, Ask):
        return request.seat, request.topic
    return request.what if isinstance(request, Roll) else type(request)


def _pass_for_all(run: Run) -> None:
    while isinstance(run.request, Ask) and run.request.only_pass:
        run.answer(PASS.id)


def play_out(performance: Performance, frame: Frame, changes: Mapping[int, Any]) -> tuple[Run, Frame]:
    """The step with other answers at these places. The rest of its script holds for as long as it fits.

    At a move that is not allowed it stops, and the frame's caption says which rule forbids that.
    """
    answers, first, refused = performance.run.answers[: frame.length], min(changes), ""
    run, scripted = (Run(performance.run.setup, answers[:first]) for _ in range(2))
    for place, answer in enumerate(answers[first:], first):
        if not (isinstance(scripted.request, Ask) and scripted.request.only_pass):
            _pass_for_all(run)
            if _purpose(run.request) != _purpose(scripted.request):
                break
            try:
                run.answer(changes.get(place, answer.value))
            except ChoiceError as refusal:
                refused = f"Not allowed. {refusal}" if place in changes else ""
                break
        scripted.answer(answer.value)
    while (prompt := run.settle().prompt) and prompt.only_pass:
        run.answer(PASS.id)
    events = tuple(run.seen(frame.seat, answers[first].events_before))
    onward = f"{run.setup.shown[prompt.seat]} chooses next." if prompt else str(run.result)
    caption = refused or f"This is how it would have gone. {onward}"
    return run, Frame(caption, frame.seat, run.table.view(frame.seat), events, len(run.answers))
