"""All that the network can reach: one page, its styles and scripts, and three messages."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import asdict
from functools import lru_cache
from hashlib import sha256
from typing import Any

from tornado.web import Application

from dragonlib.classroom.live.messages import (
    read_ages,
    read_code,
    read_name,
    read_replies,
    read_rolls,
    read_token,
)
from dragonlib.classroom.live.records import Class, Pupil
from dragonlib.classroom.live.store import Store
from dragonlib.engine import DragonError
from dragonlib.engine.language import Language, gettext, speaking, spoken
from dragonwidgets.hosts.rooms.page import page_language
from dragonwidgets.hosts.rooms.throttle import Throttle
from dragonwidgets.hosts.rooms.web import Fixed, Handler, Refusal, application, static_routes
from dragonwidgets.teaching.fields import Typed
from dragonwidgets.ui import assets

from .phone import phone_page, tab_drawing
from .room import STATIC, TABS, Room

HOLD = 1.0
"""Seconds that a newcomer waits, at an address that has sent too much or too many wrong codes."""
POLLS = 200
"""The most that a class's idle phones should send in a second, between them."""


class Door:
    """The limits on pupils. A whole class may share one address, so those by address never shut it out."""

    def __init__(self) -> None:
        self.wrong_codes = Throttle(burst=20, rate=0.5)  # by address
        self.strangers = Throttle(burst=1000, rate=100)  # by address: all but what seated phones send
        self.joins = Throttle(burst=1000, rate=2)  # by address
        self.messages = Throttle(burst=150, rate=10)  # by phone


class _File(Fixed):
    async def prepare(self) -> None:
        if not self.settings["door"].strangers.allows(self.request.remote_ip):
            await asyncio.sleep(HOLD)


class _Page(_File):
    def initialize(self, content: bytes = b"", suffix: str = "html") -> None:
        super().initialize(_page_in(self.settings["room"].language), suffix)


@lru_cache(maxsize=8)
def _page_in(language: Language) -> bytes:
    with speaking(language):
        return phone_page().encode()


class _PupilHandler(Handler):
    async def post(self) -> None:
        with speaking(self.room.language):
            await self.answer()

    async def answer(self) -> None:
        raise NotImplementedError

    def initialize(self) -> None:
        self.room: Room = self.settings["room"]
        self.store: Store = self.room.store
        self.door: Door = self.settings["door"]
        self.address = self.request.remote_ip or ""
        self._gone = False

    def on_connection_close(self) -> None:
        self._gone = True

    async def class_with(self, code: str) -> Class:
        if self.door.wrong_codes.spent(self.address) or not self.door.strangers.allows(self.address):
            # Right codes wait too, or a guesser would learn from the speed of the answer.
            await asyncio.sleep(HOLD)
        class_ = self.store.open_class()
        if class_ and class_.code == code and not self._gone:
            return class_
        if self.door.wrong_codes.allows(self.address):
            raise Refusal(404, gettext("No class has that code. Check it on the teacher's screen."))
        raise Refusal(
            429, gettext("Too many wrong codes. Check the code on the teacher's screen, then try again.")
        )

    def pace(self, token: str) -> None:
        if not self.door.messages.allows(token):
            raise Refusal(429, gettext("This phone is sending too fast. Wait a moment."))

    def news(self, token: str, drawn: object = None) -> dict[str, Any]:
        """What a phone may know: never another group's rolls, the theory, or a key before its reveal.

        It is sent its tabs' drawings unless `drawn` is their digest, which shows that it has them.
        """
        pupil = self.store.pupil(token)
        assert pupil
        class_ = self.store.find(pupil.class_id)
        asked, lesson = self.room.asked(class_), self.room.lesson
        tabs = {
            tab: tuple(
                (row, step, self.store.own_responses(pupil, row.key))
                for row, step in asked.items()
                if row.tab == tab
            )
            for tab in TABS
        }
        heading = lesson.heading if lesson and class_.is_open else ""
        shut = {
            "predict": class_.revealed or not class_.is_open,
            "lesson": not class_.is_open,
            "ticket": not (class_.ticket_open and class_.is_open),
        }
        drawings = {tab: tab_drawing(tab, tabs[tab], shut[tab], heading, spoken()) for tab in TABS}
        digest = sha256("\0".join(drawings.values()).encode()).hexdigest()[:16]
        done = {tab: bool(steps) and all(own for *_, own in steps) for tab, steps in tabs.items()}
        return {
            "group": pupil.group,
            "open": class_.is_open,
            "paused": class_.paused,
            "revealed": class_.revealed,
            "companions": self.store.companions_totals(pupil),
            "rest": self.store.phones(class_.id) // POLLS,  # seconds
            "lesson": class_.lesson,
            "predicted": done["predict"],
            "answered": done["ticket"],
            "without_chart": not tabs["predict"],
            "without_ticket": not tabs["ticket"],
            "asked": {tab: [row.key for row, *_ in tabs[tab] if not shut[tab]] for tab in TABS},
            "drawn": digest,
            **({} if drawn == digest else {"drawings": drawings}),
        }


class _Knock(_PupilHandler):
    async def answer(self) -> None:
        class_ = await self.class_with(read_code(self.message().get("code")))
        self.write(
            {"code": class_.code, "groups": self.store.group_names(class_.id), "language": page_language()}
        )


class _Join(_PupilHandler):
    async def answer(self) -> None:
        message = self.message()
        class_ = await self.class_with(read_code(message.get("code")))
        token, group = read_token(message.get("token")), read_name(message.get("group"))
        if self.store.pupil(token):
            self.pace(token)
        elif not self.door.joins.allows(self.address):
            raise Refusal(429, gettext("Too many phones are joining at once. Wait a moment, then try again."))
        self.store.join(class_.id, token, group)
        self.write(self.news(token))


class _Send(_PupilHandler):
    async def answer(self) -> None:
        message = self.message()
        token = read_token(message.get("token"))
        pupil = self.store.pupil(token)
        if pupil is None and not self.door.strangers.allows(self.address):
            raise Refusal(429, gettext("Too many messages from phones that are in no class. Wait a moment."))
        if pupil is None:
            raise Refusal(
                410, gettext("This class is no longer on the teacher's computer. Ask for the new code.")
            )
        self.pace(token)
        rolls, replies, ages = read_rolls(message), read_replies(message), read_ages(message)
        now = time.time()
        try:
            taken = [asdict(roll) for roll in self.store.receive(pupil, rolls)]
            refusals = {
                step: self._keep(pupil, step, typed, now - ages.get(step, 0))
                for step, typed in replies.items()
            }
        except sqlite3.Error:
            self.room.unsaved.add(pupil.id)
            raise
        if rolls or replies:
            self.room.unsaved.discard(pupil.id)
        self.write({**self.news(token, message.get("drawn")), "taken": taken, "refusals": refusals})

    def _keep(self, pupil: Pupil, key: str, typed: Typed, given: float) -> str | None:
        """Why a reply is refused, if it is. That holds up neither the other replies nor the rolls."""
        asked = self.room.asked(self.store.find(pupil.class_id))
        row = next((row for row in asked if row.key == key), None)
        if row is None:
            return gettext("Your teacher has not asked that.")
        step, own = asked[row], self.store.own_responses(pupil, key)
        if own and step.has_key:
            return None
        try:
            responses = step.read(typed, own)
        except DragonError as mistake:
            if row.tab and not (row.revealed and step.has_key):
                return str(mistake)  # and its form is still there, to try again
            return gettext("Your answer to “{ask}” could not be read, so it is not marked.", ask=step.ask)
        except Exception:  # a trial is the teacher's own code
            logging.getLogger(__name__).exception("The lesson's %s failed", key)
            return gettext("That did not work. Tell your teacher, whose terminal says why.")
        late = step.has_key and row.shown is not None and given >= row.shown
        self.store.respond(pupil, key, [response._replace(key_shown=late) for response in responses])
        too_late = gettext(
            "You answered “{ask}” after the answers were shown, so it is not counted.", ask=step.ask
        )
        return too_late if late else None


def pupils_app(room: Room) -> Application:
    own = (
        STATIC / name for name in ("phone.css", "phone.js", "storage.js", "sync.js", "sketch.js", "words.js")
    )
    shared = (assets.STATIC / name for name in ("charts.css", "morph.js", "guard.js"))
    files = static_routes(_File, *own, *shared)
    return application(
        [
            ("/api/class", _Knock),
            ("/api/join", _Join),
            ("/api/send", _Send),
            *files,
            ("/(?:[A-Za-z0-9]{6}/?)?", _Page),
        ],
        compress_response=True,
        no_keep_alive=True,  # a phone holds no socket between its messages
        room=room,
        door=Door(),
    )
