"""The class as this server runs it: the store, where pupils find it, and what the teacher can do."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from dragonlib.classroom.live.messages import read_name
from dragonlib.classroom.live.records import FIRST_LESSON, Class, ClassError, Switch
from dragonlib.classroom.live.store import Store
from dragonwidgets.hosts.rooms.host import Kind, Venue
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.lesson import Lesson

from .steps import steps_of
from .ticket import exit_ticket

STATIC = Path(__file__).with_name("static")
WITHOUT_PHONES = (
    "Lesson 2 pools a class's rolls without phones: tap in each group's tally on the projector, "
    "or paste or upload a spreadsheet."
)
CLASS = Kind("class", "pupils'", "teacher's", 8877, 8878, WITHOUT_PHONES)
_IDS = range(1, 2**63)


@dataclass
class Room:
    store: Store
    venue: Venue
    _run: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def class_(self) -> Class:
        return self.store.open_class() or self.store.start(exit_ticket(lesson_named(FIRST_LESSON)))

    @property
    def lesson(self) -> Lesson:
        return lesson_named(self.class_.lesson)

    @property
    def link(self) -> str:
        return self.venue.link(self.class_.code)

    @property
    def version(self) -> str:
        """Changes whenever the teacher's screen may have, across restarts too."""
        return f"{self._run}.{self.store.revision}.{hash(tuple(self.venue.addresses))}"

    def teach(self, lesson: Lesson) -> None:
        self.store.teach(exit_ticket(lesson), lesson.key)

    def act(self, message: dict[str, Any]) -> None:
        """Each act says what should be so, not what to flip, so that a double or stale click does no harm."""
        store = self.store
        match message:
            case {"act": "address", "value": str(ip)}:
                self.venue.choose_address(ip)
            case {"act": switch, "id": int(id_), "value": bool(on)} if id_ in _IDS and switch in get_args(
                Switch
            ):
                store.switch(id_, switch, on)
            case {"act": "lesson", "value": str(key)}:
                self.teach(lesson_named(key))
            case {"act": "ask", "id": id_, "value": str(step)} if id_ == self.class_.id and step in steps_of(
                self.lesson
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
                if id_ == self.class_.id:
                    store.start(exit_ticket(self.lesson), self.lesson.key)
            case _:
                raise ClassError("That control is out of date. Reload the page and try again.")
