"""One device's panel, and what each role may do through it."""

import logging
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from dragonlib.engine import ChoiceError, DragonError
from dragonlib.engine.review import Review
from dragonwidgets.playing.board import find_board
from dragonwidgets.playing.review import begin_review, can_review, work_on
from dragonwidgets.playing.rule_card import rule_card
from dragonwidgets.playing.screen import PLAY_STYLE
from dragonwidgets.playing.story import story
from dragonwidgets.ui.controls import button, whole_number
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Panel

from .lobby import lobby
from .play import Play
from .room import Room
from .seat_screen import SeatSession, seat_screen

STATIC = Path(__file__).with_name("static")
ANYONE = frozenset({"sit", "seats", "read", "rule", "close", "dismiss", "flag", "save"})
PLAYER = frozenset({"stand", "option", "pick", "wait", "undo", "agree", "refuse", "review"})
HOST = frozenset({"hand", "resize", "start", "new", "end"})
MOST_FLAGS, LONGEST_FLAG = 500, 100
_BUTTON = re.compile(r'<button [^>]*data-do="(\w+)".*?</button>', re.DOTALL)


class DevicePanel(Panel):
    """The token says whose seat this is. Nothing that the device sends can name another."""

    def __init__(self, room: Room, token: str, hosting: bool, send: Callable[[dict[str, Any]], None]) -> None:
        super().__init__()
        self.room, self.token, self.hosting, self._to_device = room, token, hosting, send
        self.styles = (PLAY_STYLE, *find_board(room.game.key).styles, STATIC / "table.css")
        self._page = ""  # what covers the table: "seats", "story" or a rule's id
        self._picked = ("", "")  # a stamp, and half a choice made under it
        self._reviews: dict[str, Review] = {}  # at most one, by the stamp of the ending
        self._shown: dict[str, Any] | None = None

    @property
    def seat(self) -> int | None:
        return self.room.seating.seat_of(self.token)

    @property
    def allowed(self) -> frozenset[str]:
        return ANYONE.union(PLAYER if self.seat is not None else (), HOST if self.hosting else ())

    # Drawing

    def still(self) -> Child:
        return None

    def draw(self) -> Child:
        play, seat, allowed = self.room.play, self.seat, self.allowed
        if not play or self._page == "seats":
            return lobby(self.room, self.token, self.hosting)
        if self._page in self.room.game.rules:
            return rule_card(self.room.game, self._page, "Back to the game")
        if self._page:
            back = button("Back to the game", "close", data_focus=True)
            head = tag("div.dt-row.dt-spread", tag("h2", "The whole story"), back)
            return tag("div.dt-box.dt-stack", head, story(play.run, play.run.seen(seat)))
        stamp = play.stamps[seat]
        picked = self._picked[1] if self._picked[0] == stamp else ""
        screen = seat_screen(self.room, play, seat, picked, self._reviews.get(stamp))
        # The usual screen has buttons, such as Skip ahead, that are not this device's to press.
        return Html(_BUTTON.sub(lambda found: found[0] if found[1] in allowed else "", screen))

    def _drawing(self) -> dict[str, Any]:
        play = self.room.play
        call = "● Your move · " if play and play.needs(self.seat) else ""
        return {"kind": "draw", "html": str(self.html), "title": call + self.room.game.title}

    def redraw(self) -> None:
        self._shown = self._drawing()
        self.post(self._shown)

    def refresh(self) -> None:
        """Send nothing if nothing shows, since even an empty message would tell of a secret step."""
        if not self.room.play:
            self._page = ""
        if self._shown and (drawing := self._drawing()) != self._shown:
            self._shown = drawing
            self.post(drawing)

    # Messages

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._to_device(message | {"buffers": [b64encode(each).decode() for each in buffers]})

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        name, value, form = message.get("do"), message.get("value", ""), message.get("form", {})
        stamp = message.get("stamp", "")
        texts = (name, value, stamp, *form.values()) if isinstance(form, dict) else (None,)
        if message.get("kind") == "hello":
            self._welcome()
        elif not all(isinstance(text, str) for text in texts):
            self.complain("That message was garbled. Reload the page.")
        elif name not in self.allowed:
            self.complain("Only the host can do that." if name in HOST else "You cannot do that from here.")
        else:
            try:
                self.act(str(name), Action(value, form, stamp))
            except Exception:  # its words stay on the host's computer, since they might name a card
                logging.getLogger(__name__).exception("A panel failed")
                self.post({"kind": "fault", "text": "see the host's terminal"})
                self.complain("Something went wrong in the tavern itself.")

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
        self.room.seating.introduce(self.token, action.form.get("name", ""))
        if not self.room.play:
            self.room.seating.sit(self.token)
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
        play = self._game()
        if len(play.flags[self.seat]) >= MOST_FLAGS:
            del play.flags[self.seat]
        play.toggle(self.seat, action.value[:LONGEST_FLAG])
        self.room.show(but=self)

    def do_save(self, action: Action) -> None:
        play = self._game()
        if not play.run.result:
            raise DragonError("A save holds the seed and every hand, so it must wait for the end.")
        self.download(f"{self.room.game.key}-game.json", play.record().encode(), "application/json")

    # What a player may do

    def do_stand(self, action: Action) -> None:
        self._before_the_game()
        holders = self.room.seating.holders
        holders[holders.index(self.token)] = None
        self.room.changed(by=self)

    def do_option(self, action: Action) -> None:
        play, seat = self._playing()
        if action.stamp == play.stamps[seat]:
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
        session = SeatSession(play, seat, "")
        if can_review(session):
            self._reviews = {session.stamp: self._reviews.get(session.stamp) or begin_review(session, seat)}
            work_on(self._reviews[session.stamp])

    # What the host may do

    def do_hand(self, action: Action) -> None:
        seating = self.room.seating
        seat = whole_number(action.value, 0, len(seating.holders) - 1, "A seat")
        seating.hand(seat, action.form.get("to", ""))
        if self.room.play:
            self.room.play.hand(seat, seating.drivers[seat])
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
        self.room.start()
        self._page = ""
        self.room.changed(by=self)

    def do_end(self, action: Action) -> None:
        self.room.play = None
        self.room.changed(by=self)
