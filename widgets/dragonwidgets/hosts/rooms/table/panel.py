"""One device's panel, and what each role may do through it."""

import re
from collections.abc import Sequence
from typing import Any

from dragonlib.engine import ChoiceError, DragonError
from dragonwidgets.hosts.rooms.panel import RoomPanel, Send
from dragonwidgets.playing.board import find_board
from dragonwidgets.playing.review import begin_review, can_review
from dragonwidgets.playing.rule_card import rule_card
from dragonwidgets.playing.screen import PLAY_STYLE
from dragonwidgets.playing.story import story, story_page
from dragonwidgets.ui.base import Action
from dragonwidgets.ui.controls import button, whole_number
from dragonwidgets.ui.markup import Child, Html

from .lobby import STYLE, lobby, notices
from .play import Play
from .room import Room
from .seat_screen import SeatSession, seat_screen

ANYONE = frozenset(
    {"sit", "withdraw", "come_back", "seats", "read", "rule", "close", "dismiss", "flag", "save"}
)
PLAYER = frozenset({"stand", "option", "pick", "wait", "undo", "agree", "refuse", "review"})
HOST = frozenset(
    {"share", "address", "hand", "grant", "decline", "pace", "resize", "start", "new", "not_yet", "end"}
)
MOST_FLAGS, LONGEST_FLAG = 500, 100
TOO_SOON = 0.5
"""A tap within these seconds of a window's opening was meant for what was there before."""
_BUTTON = re.compile(r'<button [^>]*data-do="(\w+)".*?</button>', re.DOTALL)


class DevicePanel(RoomPanel):
    """The token says whose seat this is. Nothing that the device sends can name another."""

    def __init__(self, room: Room, token: str, hosting: bool, send: Send) -> None:
        super().__init__(send)
        self.room, self.token, self.hosting = room, token, hosting
        self.styles = (PLAY_STYLE, *find_board(room.game.key).styles, STYLE)
        self._page = ""  # what covers the table: "seats", "story" or a rule's id
        self._picked = ("", "")  # a stamp, and half a choice made under it
        self._flags: frozenset[str] = frozenset()  # a spectator's; a player's are the seat's
        self._drawn_for = room.play, self.seat
        room.devices.append(self)
        self._came_or_went()

    def close(self) -> None:
        if self in self.room.devices:
            self.room.devices.remove(self)
            self._came_or_went()

    def _came_or_went(self) -> None:
        if self.seat is None and len(self.room.devices) > 1:
            self.room.show_host()
        else:
            self.room.show()

    @property
    def seat(self) -> int | None:
        return self.room.seating.seat_of(self.token)

    @property
    def allowed(self) -> frozenset[str]:
        return ANYONE.union(PLAYER if self.seat is not None else (), HOST if self.hosting else ())

    def refusal(self, name: str) -> str | None:
        if name in self.allowed:
            return None
        return "Only the host can do that." if name in HOST else "You cannot do that from here."

    # Drawing

    def draw(self) -> Child:
        play, seat, allowed = self.room.play, self.seat, self.allowed
        if self._drawn_for != (play, seat):  # a new deal, or a seat that has been given, is shown at once
            self._page = self._page if self.hosting and self._drawn_for[0] is play else ""
            self._drawn_for, self._flags = (play, seat), frozenset()
        if not play or self._page:
            return self._cover(play), self._call and button(self._call, "close", cls="dt-primary dt-call")
        screen = seat_screen(
            self.room, play, self._session(play), self.hosting, notices(self.room, self.hosting)
        )
        # The usual screen has buttons, such as Skip ahead, that are not this device's to press.
        return Html(_BUTTON.sub(lambda found: found[0] if found[1] in allowed else "", screen))

    def _cover(self, play: Play | None) -> Child:
        if not play or self._page == "seats":
            return lobby(self.room, self.token, self.hosting)
        if self._page in self.room.game.rules:
            return rule_card(self.room.game, self._page, "Back to the game")
        return story_page(story(play.run, play.run.seen(self.seat), you=self.seat))

    @property
    def _call(self) -> str:
        """What the table wants of this seat, for somebody who is not looking at it."""
        play = self.room.play
        if not (play and play.needs(self.seat)):
            return ""
        return (
            "Your say on an Undo" if play.undo_request else "You can answer" if play.window else "Your move"
        )

    def _session(self, play: Play) -> SeatSession:
        seat = self.seat
        picked = self._picked[1] if self._picked[0] == play.stamps[seat] else ""
        return SeatSession(self.room, play, seat, picked, self._flags if seat is None else play.flags[seat])

    def drawing(self) -> dict[str, Any]:
        call = self._call and f"● {self._call} · "
        return super().drawing() | {"title": call + self.room.game.title}

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        burning = "dt-fuse" in message.get("html", "")
        super().post(message | {"wait": self.room.wait} if burning else message, buffers)

    def _game(self) -> Play:
        if not self.room.play:
            raise ChoiceError("The game has not begun.")
        return self.room.play

    def _playing(self) -> tuple[Play, int]:
        assert self.seat is not None  # PLAYER's actions are allowed only with a seat
        return self._game(), self.seat

    def _before_the_game(self) -> None:
        if self.room.play:
            raise ChoiceError("The game has begun. The host can hand a seat to a bot, or end the game.")

    # What anyone may do

    def do_sit(self, action: Action) -> None:
        """A name that is on a seat asks for that seat: in a game, or before one if its phone has gone."""
        room, seating, name = self.room, self.room.seating, action.form.get("name", "")
        if self.seat is not None:
            raise ChoiceError("You have a seat already.")
        called = " ".join(name.split()).casefold()
        named = [seat for seat, each in enumerate(room.names) if each.casefold() == called]
        named += [
            s
            for s, token in enumerate(seating.holders)
            if token and seating.guests[token].casefold() == called
        ]
        if named and (room.play or room.is_away(named[0])):
            holder = seating.holders[named[0]]
            seating.ask(self.token, seating.guests[holder] if holder else room.names[named[0]], named[0])
            room.show_host()
            return
        seating.introduce(self.token, name)
        if room.play:
            seating.ask(self.token, seating.guests[self.token], None)
            room.show_host()
        else:
            seating.sit(self.token)
            room.changed(by=self)

    def do_withdraw(self, action: Action) -> None:
        self.room.seating.requests.pop(self.token, None)
        self.room.show_host()

    def do_come_back(self, action: Action) -> None:
        if (seat := self.room.seating.seat_left_by(self.token)) is None:
            raise ChoiceError("No seat is being kept for you. Ask the host for one.")
        self.room.seating.give(seat, self.token)
        self._reseated(seat)

    def _reseated(self, seat: int) -> None:
        self.room.reseat(seat)
        self.room.changed(by=self)

    def do_seats(self, action: Action) -> None:
        self._page = "seats"

    def do_read(self, action: Action) -> None:
        self._page = "story"

    def do_rule(self, action: Action) -> None:
        self._page = action.value if action.value in self.room.game.rules else ""

    def do_close(self, action: Action) -> None:
        self._page = ""

    def do_flag(self, action: Action) -> None:
        play, seat = self._game(), self.seat
        flags = self._flags if seat is None else play.flags[seat]
        flags = (flags if len(flags) < MOST_FLAGS else frozenset()) ^ {action.value[:LONGEST_FLAG]}
        if seat is None:
            self._flags = flags
        else:
            play.flags[seat] = flags
            self.room.show(but=self)

    def do_save(self, action: Action) -> None:
        play = self._game()
        if not play.run.result:
            raise DragonError("A save holds the seed and every hand, so it must wait for the end.")
        self.download(f"{self.room.game.key}-game.json", play.record().encode(), "application/json")

    # What a player may do

    def do_stand(self, action: Action) -> None:
        seat = self.room.seating.holders.index(self.token)
        self.room.seating.leave(seat, may_return=True)
        self._reseated(seat)

    def do_option(self, action: Action) -> None:
        play, seat = self._playing()
        left, whole = self.room.wait or (0, TOO_SOON)
        if action.stamp == play.stamps[seat] and not (play.window and whole - left < TOO_SOON):
            play.choose(seat, action.value)
            self.room.changed(by=self)

    def do_pick(self, action: Action) -> None:
        picked = (action.stamp or "", action.value)
        self._picked = ("", "") if picked == self._picked else picked

    def do_wait(self, action: Action) -> None:
        play, seat = self._playing()
        play.ask_for_time(seat)
        self.room.show(but=self)

    def do_undo(self, action: Action) -> None:
        play, seat = self._playing()
        play.ask_to_undo(seat)
        self.room.changed(by=self)

    def do_agree(self, action: Action) -> None:
        play, seat = self._playing()
        play.consent(seat)
        self.room.changed(by=self)

    def do_refuse(self, action: Action) -> None:
        self._game().refuse()
        self.room.show(but=self)

    def do_review(self, action: Action) -> None:
        play, seat = self._playing()
        session = self._session(play)
        if can_review(session) and seat not in self.room.reviews:
            self.room.review(begin_review(session, seat))

    # What the host may do

    def do_share(self, action: Action) -> None:
        self.room.venue.share(action.value == "on")
        self.room.show(but=self)

    def do_address(self, action: Action) -> None:
        self.room.venue.choose_address(action.form.get("ip", ""))
        self.room.show(but=self)

    def do_hand(self, action: Action) -> None:
        seating = self.room.seating
        seat = whole_number(action.value, 0, len(seating.holders) - 1, "A seat")
        seating.hand(seat, action.form.get("to", ""))
        self._reseated(seat)

    def do_grant(self, action: Action) -> None:
        if (seat := self.room.seating.answer(action.value, granted=True)) is not None:
            self._reseated(seat)

    def do_decline(self, action: Action) -> None:
        self.room.seating.answer(action.value, granted=False)
        self.room.show(but=self)

    def do_pace(self, action: Action) -> None:
        self.room.seating.set_pace(action.form.get("pace", ""))
        self.room.changed(by=self)

    def do_resize(self, action: Action) -> None:
        self._before_the_game()
        seating = self.room.seating
        seating.arrange(action.form)
        seating.resize(len(seating.holders) + whole_number(action.value, -1, 1, "The change"))
        self.room.changed(by=self)

    def do_start(self, action: Action) -> None:
        self._before_the_game()
        self.room.seating.arrange(action.form)
        self.do_new(action)

    def do_new(self, action: Action) -> None:
        """A rematch is announced first, since guests may still be reading. A second press deals at once."""
        room = self.room
        if room.play and room.play.run.result and not room.rematch:
            room.rematch = True
        else:
            room.start()
        room.changed(by=self)

    def do_not_yet(self, action: Action) -> None:
        self.room.rematch = False
        self.room.show(but=self)

    def do_end(self, action: Action) -> None:
        self.room.end()
        self.room.changed(by=self)
