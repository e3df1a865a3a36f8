"""Start and stop a live class."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from dragonlib.classroom.live.records import FIRST_LESSON
from dragonlib.classroom.live.store import Store
from dragonlib.engine.files import data_folder
from dragonwidgets.hosts.rooms.host import opened, run
from dragonwidgets.teaching.course import lesson_named

from .pupils import pupils_app
from .room import CLASS, Room
from .teacher import teacher_app
from .ticket import exit_ticket


@asynccontextmanager
async def serving(store: Store, port: int | None, share: bool) -> AsyncIterator[Room]:
    async with opened(CLASS, store, port, share) as venue:
        store.resume(exit_ticket(lesson_named(FIRST_LESSON)))
        room = Room(store, venue)
        venue.serve(pupils_app(store), teacher_app(room))
        yield room


def host(port: int | None, share: bool, open_browser: bool, lesson: str | None = None) -> None:
    """Run a class until Ctrl+C."""
    chosen = None if lesson is None else lesson_named(lesson)

    async def teach() -> None:
        with closing(Store(data_folder() / "classes.sqlite")) as store:
            async with serving(store, port, share) as room:
                if chosen:
                    room.teach(chosen)
                code = room.class_.code
                await room.venue.stay_open(
                    code, {"class code": code, "lesson": room.lesson.title}, open_browser
                )

    run(CLASS, teach)
