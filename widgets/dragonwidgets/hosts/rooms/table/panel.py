"""One device's panel, and what each role may do through it."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dragonlib.engine import ChoiceError, DragonError
from dragonlib.engine.review import Review
from dragonwidgets.hosts.rooms.panel import RoomPanel, Send
from dragonwidgets.playing.board import find_board
from dragonwidgets.playing.review import begin_review, can_review, work_on
from dragonwidgets.playing.rule_card import rule_card
from dragonwidgets.playing.screen import PLAY_STYLE
from dragonwidgets.playing.story import story, story_page
from dragonwidgets.ui.base import Action
from dragonwidgets.ui.controls import whole_number
from dragonwidgets.ui.markup import Child, Html

from .lobby import STYLE, lobby
from .play import Play
from .room import Room
from .seat_screen import SeatSession, seat_screen

ANYONE = frozenset({"sit", "seats", "read", "rule", "close", "dismiss", "flag", "save"})
PLAYER = frozenset({"stand", "option", "pick", "wait", "undo", "agree", "refuse", "review"})
HOST = frozenset({"address", "hand", "resize", "start", "new", "end"})
MOST_FLAGS, LONGEST_FLAG = 500, 100
_BUTTON = re.compile(r'<button [^>]*data-do="(\w+)".*?</button>', re.DOTALL)
_REVIEWER = ThreadPoolExecutor(1)
"""Reviews take seconds, so they take turns off the loop that serves everyone."""


class DevicePanel(RoomPanel):
    """The token says whose seat this is. Nothing that the device sends can name another."""

    def __init__(self, room: Room, token: str, hosting: bool, send: Send) -> None:
        super().__init__(send)
        self.room, self.token, self.hosting = room, token, hosting
        self.styles = (PLAY_STYLE, *find_board(room.game.key).styles, STYLE)
        self._page = ""  # what covers the table: "seats", "story" or a rule's id
        self._picked = ("", "")  # a stamp, and half a choice made under it
        self._reviews: dict[str, Review] = {}  # at most one, by the stamp of the ending
        self._reviewing: asyncio.Task[None] | None = None
        room.devices.append(self)
        room.show()

    def close(self) -> None:
        if self in self.room.devices:
            self.room.devices.remove(self)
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
        if not play or self._page == "seats":
            return lobby(self.room, self.token, self.hosting)
        if self._page in self.room.game.rules:
            return rule_card(self.room.game, self._page, "Back to the game")
        if self._page:
            return story_page(story(play.run, play.run.seen(seat), you=seat))
        stamp = play.stamps[seat]
        picked = self._picked[1] if self._picked[0] == stamp else ""
        screen = seat_screen(self.room, play, seat, picked, self._reviews.get(stamp))
        # The usual screen has buttons, such as Skip ahead, that are not this device's to press.
        return Html(_BUTTON.sub(lambda found: found[0] if found[1] in allowed else "", screen))

    def drawing(self) -> dict[str, Any]:
        play = self.room.play
        call = "● Your move · " if play and play.needs(self.seat) else ""
        return super().drawing() | {"title": call + self.room.game.title}

    def refresh(self) -> None:
        if not self.room.play:
            self._page = ""
        super().refresh()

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
        if can_review(session) and session.stamp not in self._reviews:
            self._reviews = {session.stamp: (review := begin_review(session, seat))}
            self._reviewing = asyncio.create_task(self._work_on(review, play))

    async def _work_on(self, review: Review, play: Play) -> None:
        while not review.finished and self.room.play is play and self in self.room.devices:
            await asyncio.get_running_loop().run_in_executor(_REVIEWER, work_on, review)
            self.refresh()

    # What the host may do

    def do_address(self, action: Action) -> None:
        self.room.venue.choose_address(action.form.get("ip", ""))
        self.room.show(but=self)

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
