"""The game as one device sees it: the usual table, from its own seat or a spectator's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from dragonlib.engine import Ask
from dragonwidgets.hosts.rooms.host import LET_IN
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.review import can_review, draw_review
from dragonwidgets.playing.screen import table_screen
from dragonwidgets.playing.session import Session
from dragonwidgets.playing.toolbar import popover_id
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import button, form
from dragonwidgets.ui.markup import Child, Html, tag

from .bar import bar, fuse
from .lobby import pace_menu
from .play import Play
from .room import Room


class OwnMoment(Moment[Any]):
    """On a device of one's own, "you" is the viewer, however many people play."""

    @property
    def you(self) -> int | None:
        return self.seat


class SeatSession(Session):
    """A `Play` as `table_screen` reads it, from one seat. Moves go to the `Play` itself."""

    seed_is_secret = True  # it foretells the dice
    moment_type = OwnMoment

    def __init__(self, room: Room, play: Play, seat: int | None, picked: str, flags: frozenset[str]) -> None:
        self._play, self._seat = play, seat
        super().__init__(play.match, play.drivers)
        self.stamp, self.flags[seat], self.picked = play.stamps[seat], flags, picked
        self._holder, self._since, self.shared = seat, play.since[seat], False
        self._absences: Mapping[int, str] = dict.fromkeys(play.away, "away") | dict.fromkeys(
            room.seating.left, "bot"
        )

    @property
    def question(self) -> Ask | None:
        return self._play.question(self._seat)

    @property
    def unseen_hand(self) -> None:
        return None

    def moment(self) -> Moment[Any]:
        return replace(super().moment(), absences=self._absences)

    def _last_move(self, seat: int | None) -> int:
        move = self._play.last_move(seat)
        return self._since if move is None else self.run.answers[move].events_before


def seat_screen(room: Room, play: Play, session: SeatSession, hosting: bool, notices: Child) -> Html:
    moment = session.moment()
    seat = moment.seat
    choices: Child = None
    if seat in room.reviews:
        choices = draw_review(session, room.reviews[seat], paused=True)
    elif seat is not None and can_review(session):  # only on request, since one computer serves everyone
        choices = button("Review my choices", "review")
    shut = hosting and bool(play.away) and not room.venue.shared and _shut_out()
    tools = _toolbar(room, session, play, seat, hosting), notices, shut
    ask = bar(room, play, moment, hosting)
    return table_screen(session, tools, False, None, hint=fuse(room, play, seat), choices=choices, ask=ask)


def _shut_out() -> Html:
    """For a table that has been reopened in the middle of a game."""
    words = "Phones cannot rejoin yet. Press this, and anyone on your network who has the code can join."
    return tag("div.dt-note.dt-row.dt-request", tag("p", words), button(LET_IN, "share", "on"))


def _toolbar(room: Room, session: Session, play: Play, seat: int | None, hosting: bool) -> Html:
    names = play.run.setup.shown
    away, left = (
        ", ".join(names[each] for each in sorted(seats)) for seats in (play.away, room.seating.left)
    )
    absent = " · ".join(filter(None, (away and f"Away: {away}", left and f"A bot plays for {left}")))
    place = f"Watching. The code is {room.code}" if seat is None else f"{names[seat]} · {room.game.title}"
    side = popover_id(session, "side")
    return tag(
        "div.dt-toolbar",
        tag("div.dt-lead", tag("p", absent or place)),
        hosting and form("pace", pace_menu(room), live=True, cls="dt-pace"),
        button("Save", "save", picture="save")
        if play.run.result
        else button("Undo", "undo", picture="undo", aria_disabled=not play.can_undo(seat)),
        tag("button.dt-button.dt-opens-story", icon("story"), "Story", type="button", popovertarget=side),
        button("Seats", "seats", picture="setup"),
    )
