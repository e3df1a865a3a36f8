"""What the bar under the board says at a table: who is awaited, and what this device may do meanwhile."""

from typing import Any

from dragonlib.engine import PASS, counted, listed
from dragonlib.inn.timing import GAMBLE
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.screen import FINAL_TABLE, Bar
from dragonwidgets.ui.controls import announce, button
from dragonwidgets.ui.markup import Child, tag

from .play import Play, UndoRequest
from .room import Room
from .window import Window


def bar(room: Room, play: Play, moment: Moment[Any], hosting: bool) -> Bar | None:
    """None on this seat's own move, which is asked in the usual way."""
    if play.run.result:
        return _over(room, play, moment, hosting)
    if play.undo_request:
        return _undo(play, play.undo_request, moment.seat)
    if moment.prompt and not play.window:
        return None
    headline, detail, controls = _window(play, play.window, moment) if play.window else _move(play, moment)
    return headline, detail, (controls, moment.seat is None and not hosting and button("Join in", "seats"))


def fuse(room: Room, play: Play, seat: int | None) -> Child:
    """The line that burns down. How much is left goes beside the drawing, which it would always change."""
    if not ((play.window or room.rematch) and (wait := room.wait)):
        return None
    how = play.window is not None and play.needs(seat) and seat not in play.window.awaited
    return (
        tag("span.dt-fuse", data_key=f"fuse {play.stamps[None]} {wait[1]:.2f}"),
        how and tag("p", "Tap a lit card to play it. To pass, let the line burn down."),
    )


def _names(play: Play, seats: set[int]) -> str:
    return listed([play.run.setup.shown[seat] for seat in sorted(seats)])


def _move(play: Play, moment: Moment[Any]) -> Bar:
    mover, controls = play.mover, play.board.controls(moment)
    if mover is None:
        return "Play goes on.", "", controls
    if mover == moment.seat:
        return "Your turn.", "", controls
    name = play.run.setup.shown[mover]
    if mover not in play.people:
        return f"{name} is playing.", "", controls
    away = "Their phone is away. The host can hand the seat on." * (mover in play.away)
    return f"Waiting for {name}.", away, controls


def _window(play: Play, window: Window, moment: Moment[Any]) -> Bar:
    """Everyone may ask for time, so that asking shows nothing."""
    seat, prompt = moment.seat, moment.prompt
    may_wait = seat in window.prompts and seat not in window.awaited
    wait = may_wait and button("Wait for me", "wait", picture="pause", cls=prompt and "dt-primary")
    assert play.run.prompt is not None
    gambling = play.run.prompt.topic == GAMBLE
    if prompt:
        question = play.board.question(moment) or prompt.question
        headline = "The table waits for you." if not may_wait else "Your go." if gambling else "Your chance."
        passing = moment.button(PASS.id, cls="dt-primary", data_focus=True)
        return headline, question, (wait, passing)
    if window.awaited:
        return f"Waiting for {_names(play, window.awaited)}.", "", wait
    if gambling and seat not in window.order:
        return f"Waiting for {_names(play, set(window.order))}.", "It is their go in the round.", wait
    if gambling:
        return "You pass in a moment.", "", wait
    return "Any answers?", "" if seat is None else "Nothing for you to do.", wait


def _undo(play: Play, request: UndoRequest, seat: int | None) -> Bar:
    name, undone = play.run.setup.shown[request.seat], play.undone_by(request.seat)
    words = f"{name} asks to take back a choice that nobody has seen yet."
    if undone:
        first = play.run.line(undone[0]).text
        words = f"{name} asks to go back {counted(len(undone), 'line')} of the story, to before “{first}”"
    if play.needs(seat):
        answers = [button("Agree", "agree", cls="dt-primary"), button("No", "refuse")]
    else:
        words += f" Waiting for {_names(play, set(filter(play.needs, play.people)))}."
        answers = [button("Play on instead", "refuse")]
    return "Undo?", words, (answers, announce(words))


def _over(room: Room, play: Play, moment: Moment[Any], hosting: bool) -> Bar:
    flip = button("See the result" if FINAL_TABLE in moment.flags else "See the table", "flag", FINAL_TABLE)
    if room.rematch:
        now = button("Deal now", "new", cls="dt-primary", data_focus=True)
        return "A rematch is coming.", "Keep your seat.", (button("Not yet", "not_yet"), now)
    again = button("Play again", "new", cls="dt-primary", data_focus=True)
    return "Game over.", "" if hosting else "Stay here, and the host can deal a rematch.", (flip, again)
