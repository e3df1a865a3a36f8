"""The game as one device sees it: the usual table, from its own seat or a spectator's."""

from typing import Any

from dragonlib.engine import Ask
from dragonlib.engine.review import Review
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.review import can_review, draw_review
from dragonwidgets.playing.screen import Bar, table_screen
from dragonwidgets.playing.session import Session
from dragonwidgets.playing.toolbar import popover_id
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import announce, button
from dragonwidgets.ui.markup import Child, Html, tag

from .play import Play
from .room import Room
from .seating import PACES


class OwnMoment(Moment[Any]):
    """On a device of one's own, "you" is the viewer, however many people play."""

    @property
    def you(self) -> int | None:
        return self.seat


class SeatSession(Session):
    """A `Play` as `table_screen` reads it, from one seat. Moves go to the `Play` itself."""

    seed_is_secret = True  # it foretells the dice
    moment_type = OwnMoment

    def __init__(self, play: Play, seat: int | None, picked: str) -> None:
        self._play, self._seat = play, seat
        super().__init__(play.match, play.drivers)
        self.stamp, self.flags, self.picked = play.stamps[seat], play.flags, picked
        self._holder, self._since, self.shared = seat, play.since[seat], False

    @property
    def question(self) -> Ask | None:
        return self._play.question(self._seat)

    @property
    def unseen_hand(self) -> None:
        return None

    def _last_move(self, seat: int | None) -> int:
        move = self._play.last_move(seat)
        return self._since if move is None else self.run.answers[move].events_before


def seat_screen(room: Room, play: Play, seat: int | None, picked: str, review: Review | None) -> Html:
    session = SeatSession(play, seat, picked)
    tools = _toolbar(room, session, play, seat), room.unsaved and tag("p.dt-note.dt-bad", room.unsaved)
    hint = _window(room, play, seat)
    # It is worked out only on request, since one computer serves the whole table.
    offer = seat is not None and can_review(session) and button("Review my choices", "review")
    choices = draw_review(session, review, paused=True) if review else offer or None
    return table_screen(session, tools, False, None, hint=hint, choices=choices, ask=_undo(play, seat))


def _toolbar(room: Room, session: Session, play: Play, seat: int | None) -> Html:
    names = play.run.setup.shown
    away = ", ".join(names[each] for each in play.people if room.is_away(each))
    place = f"Watching. The code is {room.code}" if seat is None else f"{names[seat]} · {room.game.title}"
    side = popover_id(session, "side")
    return tag(
        "div.dt-toolbar",
        tag("div.dt-lead", tag("p", f"Away: {away}" if away else place)),
        button("Save", "save", picture="save")
        if play.run.result
        else button("Undo", "undo", picture="undo", aria_disabled=not play.can_undo(seat)),
        tag("button.dt-button.dt-opens-story", icon("story"), "Story", type="button", popovertarget=side),
        button("Seats", "seats", picture="setup"),
    )


def _undo(play: Play, seat: int | None) -> Bar | None:
    if not (request := play.undo_request):
        return None
    names = play.run.setup.shown
    words = f"{names[request.seat]} asks to take back their last move, and all that came after it."
    if play.needs(seat):
        answers = [button("Agree", "agree", cls="dt-primary"), button("No", "refuse")]
    else:
        words += " Waiting for " + ", ".join(names[each] for each in play.people if play.needs(each)) + "."
        answers = [button("Play on instead", "refuse")]
    return "Undo?", words, (answers, announce(words))


def _window(room: Room, play: Play, seat: int | None) -> Child:
    """The time that is left to answer, and for whom the table waits. None of it depends on a hand."""
    if not (window := play.window) or (beats := play.beats) is None:
        return None
    awaited = ", ".join(play.run.setup.shown[each] for each in sorted(window.awaited & window.open_to))
    seconds = f"animation-duration:{beats * PACES[room.seating.pace]:.1f}s"
    return (
        tag("span.dt-fuse", style=seconds, data_key=f"fuse {play.stamps[None]}"),
        awaited and seat not in window.awaited and tag("small", f"Waiting for {awaited}"),
        seat in window.open_to - window.awaited and button("Wait for me", "wait", picture="pause"),
    )
