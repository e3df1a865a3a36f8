"""The teacher's listener. It is on loopback, and answers only the teacher's own page."""

import secrets
from typing import Any, get_args

from tornado.web import Application

from dragonlib.classroom.live.export import EXPORTS
from dragonlib.classroom.live.messages import read_name
from dragonlib.classroom.live.records import ClassError, Switch
from dragonwidgets.teaching.course import lesson_named

from .network import LOOPBACK
from .room import Room
from .screen import screen, screen_page
from .steps import steps_of
from .ticket import exit_ticket
from .web import Fixed, Handler, Refusal, application, static_routes

_IDS = range(1, 2**63)


class _TeacherHandler(Handler):
    def initialize(self, room: Room, key: str, port: int) -> None:
        self.room, self._key = room, key
        self._hosts = {f"{LOOPBACK}:{port}", f"localhost:{port}"}

    def prepare(self) -> None:
        """The host stops a site that points its name here, the origin any page, the key any other user."""
        own_origin = f"http://{self.request.host}"
        if not (
            self.request.host in self._hosts
            and self.request.headers.get("Origin", own_origin) == own_origin
            and secrets.compare_digest(self.path_args[0].encode(), self._key.encode())
        ):
            raise Refusal(
                403, "To see the teacher's screen, open the link that `dragon-tavern class` prints."
            )


class _Page(_TeacherHandler):
    def get(self, key: str) -> None:
        self.write(screen_page())


class _Screen(_TeacherHandler):
    def get(self, key: str) -> None:
        view = self.get_query_argument("view", "")
        if self.get_query_argument("seen", "") == self.room.version:
            self.set_status(204)
        else:
            self.write({"html": screen(self.room, view), "version": self.room.version})


class _Act(_TeacherHandler):
    def post(self, key: str) -> None:
        _act(self.room, self.message())
        self.set_status(204)


def _act(room: Room, message: dict[str, Any]) -> None:
    """Each act says what should be so, not what to flip, so that a double or stale click does no harm."""
    store = room.store
    match message:
        case {"act": "address", "value": str(ip)} if ip in [address.ip for address in room.addresses]:
            store.remember("address", ip)
        case {"act": switch, "id": int(id_), "value": bool(on)} if id_ in _IDS and switch in get_args(Switch):
            store.switch(id_, switch, on)
        case {"act": "lesson", "value": str(key)}:
            room.teach(lesson_named(key))
        case {"act": "ask", "id": id_, "value": str(step)} if id_ == room.class_.id and step in steps_of(
            room.lesson
        ):
            store.ask(id_, step)
        case {"act": "reveal", "id": int(id_), "value": str(step)} if id_ in _IDS:
            store.reveal(id_, step)
        case {"act": "hidden", "id": int(id_), "value": bool(on)} if id_ in _IDS:
            store.hide(id_, on)
        case {"act": "rename", "id": int(id_), "value": name} if id_ in _IDS:
            store.rename(id_, "" if name == "" else read_name(name))
        case {"act": "reopen", "id": int(id_)} if id_ in _IDS:
            store.reopen(id_)
        case {"act": "delete", "id": int(id_)} if id_ in _IDS:
            store.delete(id_)
        case {"act": "new", "id": int(id_)}:
            if id_ == room.class_.id:
                store.start(exit_ticket(room.lesson), room.lesson.key)
        case _:
            raise ClassError("That control is out of date. Reload the page and try again.")


class _Export(_TeacherHandler):
    def get(self, key: str, class_id: str, what: str) -> None:
        class_ = self.room.store.find(int(class_id))
        name = f"class-{class_.started:%Y-%m-%d}-{class_.code}-{what}.csv"
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.write(EXPORTS[what](self.room.store, class_.id))


def teacher_app(room: Room, key: str, port: int) -> Application:
    shared = {"room": room, "key": key, "port": port}
    files = static_routes(Fixed, "live.css", "screen.css", "screen.js", shared=("charts.css", "morph.js"))
    return application(
        [
            *files,
            (r"/([\w-]+)/screen", _Screen, shared),
            (r"/([\w-]+)/act", _Act, shared),
            (rf"/([\w-]+)/([0-9]{{1,18}})/({'|'.join(EXPORTS)})\.csv", _Export, shared),
            (r"/([\w-]+)/", _Page, shared),
            (r"/()", _Page, shared),
        ]
    )
