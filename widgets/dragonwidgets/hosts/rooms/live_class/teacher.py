"""The teacher's listener. It is on loopback, and answers only the teacher's own page."""

import re
import secrets

from tornado.web import Application

from dragonlib.classroom.live.export import EXPORTS, workbook
from dragonlib.classroom.spreadsheet import XLSX
from dragonlib.engine.language import N_, gettext, speaking
from dragonwidgets.hosts.rooms.network import LOOPBACK
from dragonwidgets.hosts.rooms.page import panel_page
from dragonwidgets.hosts.rooms.panel import PanelSocket
from dragonwidgets.hosts.rooms.web import Fixed, Handler, Refusal, application, static_routes

from .room import Room
from .screen import TeacherPanel, screen

LOST = N_("The class is not running. Open it again as you did before, and this screen will come back.")
_FILES = {"workbook.xlsx": (workbook, XLSX)} | {
    f"{what}.csv": (export, "text/csv; charset=utf-8") for what, export in EXPORTS.items()
}


class _TeacherHandler(Handler):
    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    def prepare(self) -> None:
        """The host stops a site that points its name here, the origin any page, the key any other user."""
        own_origin, venue = f"http://{self.request.host}", self.room.venue
        if not (
            self.request.host in (f"{LOOPBACK}:{venue.leaders_port}", f"localhost:{venue.leaders_port}")
            and self.request.headers.get("Origin", own_origin) == own_origin
            and secrets.compare_digest(self.path_args[0].encode(), venue.key.encode())
        ):
            way = "press “Teach it live” in the tavern, or open the link that `dragon-tavern class` prints"
            raise Refusal(403, f"To see the teacher's screen, {way}.")


class _Page(_TeacherHandler):
    def get(self, key: str) -> None:
        with speaking(self.room.language):
            self.write(panel_page(gettext("Dragon Tavern: live class"), gettext(LOST), holder="div"))


class _Socket(PanelSocket, _TeacherHandler):
    def open(self, *args: str, **kwargs: str) -> None:
        self.panel = TeacherPanel(self.room, self.send)


class _Screen(_TeacherHandler):
    """This and `_Act` are the panel for a script, which speaks plain HTTP."""

    def get(self, key: str) -> None:
        view = self.get_query_argument("view", "")
        self.room.reload()
        if self.get_query_argument("seen", "") == self.room.version:
            self.set_status(204)
        else:
            with speaking(self.room.language):
                self.write({"html": screen(self.room, view), "version": self.room.version})


class _Act(_TeacherHandler):
    def post(self, key: str) -> None:
        self.room.act(self.message())
        self.set_status(204)


class _Export(_TeacherHandler):
    def get(self, key: str, class_id: str, file: str) -> None:
        class_ = self.room.store.find(int(class_id))
        name = f"class-{class_.started:%Y-%m-%d}-{class_.code}-{file}"
        export, content_type = _FILES[file]
        self.set_header("Content-Type", content_type)
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.write(export(self.room.store, class_.id))


def teacher_app(room: Room) -> Application:
    return application(
        [
            *static_routes(Fixed, panel=True),
            (r"/([\w-]+)/socket", _Socket),
            (r"/([\w-]+)/screen", _Screen),
            (r"/([\w-]+)/act", _Act),
            (rf"/([\w-]+)/([0-9]{{1,18}})/({'|'.join(map(re.escape, _FILES))})", _Export),
            (r"/([\w-]+)/", _Page),
            (r"/()", _Page),
        ],
        room=room,
    )
