"""Start and stop a live class."""

import asyncio
import secrets
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from tornado.ioloop import PeriodicCallback

from dragonlib.classroom.live.database import claim
from dragonlib.classroom.live.records import FIRST_LESSON, ClassError
from dragonlib.classroom.live.store import Store
from dragonlib.engine.files import data_folder
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.lesson import Lesson
from dragonwidgets.ui.cloud import cloud

from .network import EVERYWHERE, LOOPBACK, WITHOUT_PHONES, Listener, allow_many_connections, bind
from .pupils import pupils_app
from .room import Room
from .teacher import teacher_app
from .ticket import exit_ticket

PUPILS_PORT = 8877
TEACHER_PORT = 8878


def host(port: int | None, share: bool, open_browser: bool, lesson: str | None = None) -> None:
    """Run a class until Ctrl+C. `port` is the pupils'; without one, the last that was used."""
    if service := cloud():
        raise ClassError(
            f"A live class cannot run on {service}, because pupils' phones cannot reach this machine. "
            f"Run `dragon-tavern class --share` on your own computer, or do without. {WITHOUT_PHONES}"
        )
    chosen = None if lesson is None else lesson_named(lesson)
    allow_many_connections()
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(data_folder() / "classes.sqlite", port, share, open_browser, chosen))
    print("The class is saved. Run the same command to carry on.")


async def _run(path: Path, port: int | None, share: bool, open_browser: bool, lesson: Lesson | None) -> None:
    with closing(Store(path)) as store:
        expected = port if port is not None else int(store.setting("pupils' port") or 0)
        async with serving(store, port, share) as room:
            if lesson:
                room.teach(lesson)
            print(_welcome(room, expected), flush=True)
            if open_browser:  # on a thread, since a browser in the terminal would not return
                threading.Thread(target=webbrowser.open, args=(teacher_link(store),), daemon=True).start()
            await asyncio.Event().wait()


@asynccontextmanager
async def serving(store: Store, port: int | None, share: bool) -> AsyncIterator[Room]:
    """Both listeners, where they were last time, so that open pages carry on after a restart."""
    lock = claim(store.path)
    if lock is None:
        raise ClassError(
            f"A class is already running. Its screen is at {teacher_link(store)}\n"
            "To start again, first press Ctrl+C where it runs."
        )
    with closing(lock):
        port = port if port is not None else int(store.setting("pupils' port") or PUPILS_PORT)
        for_pupils = bind(EVERYWHERE if share else LOOPBACK, port)
        teacher_port = int(store.setting("teacher's port") or (TEACHER_PORT if port else 0))
        for_teacher = bind(LOOPBACK, 0 if teacher_port == port else teacher_port)
        port, teacher_port = for_pupils.getsockname()[1], for_teacher.getsockname()[1]
        key = store.setting("teacher's key") or secrets.token_urlsafe(16)
        store.remember("pupils' port", str(port))
        store.remember("teacher's port", str(teacher_port))
        store.remember("teacher's key", key)
        store.resume(exit_ticket(lesson_named(FIRST_LESSON)))

        room = Room(store, port, share)
        room.look_for_networks()
        looking = PeriodicCallback(room.look_for_networks, 5000)  # the teacher may join the Wi-Fi later
        looking.start()
        listeners = [
            Listener.serving(pupils_app(store), for_pupils),
            Listener.serving(teacher_app(room, key, teacher_port), for_teacher),
        ]
        try:
            yield room
        finally:
            looking.stop()
            for listener in listeners:
                listener.stop()
                await listener.close_all_connections()


def teacher_link(store: Store) -> str:
    port, key = store.setting("teacher's port"), store.setting("teacher's key")
    return f"http://{LOOPBACK}:{port}/{key}/"


def _welcome(room: Room, expected_port: int) -> str:
    lines = [
        f"Teacher's screen: {teacher_link(room.store)}",
        f"Pupils' page:     {room.link}",
        f"Class code:       {room.class_.code}",
        f"Lesson:           {room.lesson.title}",
    ]
    if expected_port not in (0, room.port):
        lines.append(f"Port {expected_port} is not free, so pupils must use this new address.")
    if not room.shared:
        lines.append("Only this computer can join. For pupils' phones, run `dragon-tavern class --share`.")
    elif not room.addresses:
        lines.append(f"This computer is on no network, so no phone can reach it. {WITHOUT_PHONES}")
    return "\n".join([*lines, "Press Ctrl+C to stop."])
