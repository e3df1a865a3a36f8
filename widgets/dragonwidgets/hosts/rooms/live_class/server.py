"""Start and stop a live class."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from dragonlib.classroom.live.store import Store
from dragonlib.engine.files import data_folder
from dragonwidgets.hosts.rooms.host import opened, run
from dragonwidgets.teaching.course import current_course
from dragonwidgets.teaching.lesson import Lesson

from .pupils import pupils_app
from .room import CLASS, Room
from .screen import other_class
from .teacher import teacher_app


@asynccontextmanager
async def serving(
    store: Store, port: int | None, share: bool, lesson: Lesson | None = None
) -> AsyncIterator[Room]:
    async with opened(CLASS, store, port, share) as venue:
        room = Room(store, venue, current_course(), lesson)
        venue.serve(pupils_app(room), teacher_app(room))
        try:
            yield room
        except asyncio.CancelledError:  # Ctrl+C. Any other exception is a crash, after which it carries on
            room.close()
            raise
        room.close()


def kept_classes() -> closing[Store]:
    return closing(Store(data_folder() / "classes.sqlite"))


def host(port: int | None, share: bool, open_browser: bool, lesson: str | None = None) -> None:
    """Run a class until Ctrl+C."""
    chosen = None if lesson is None else current_course().lesson(lesson)

    async def teach() -> None:
        with kept_classes() as store:
            async with serving(store, port, share, chosen) as room:
                code, title = room.class_.code, room.lesson.title if room.lesson else room.fault
                facts = {"class code": code, "lesson": title, "class": room.opening()}
                if other := other_class(room):
                    facts["or else"] = f"Press “{other[0]}” on the teacher's screen."
                await room.venue.stay_open(code, facts, open_browser)

    run(CLASS, teach)
