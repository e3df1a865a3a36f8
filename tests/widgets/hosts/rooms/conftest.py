import asyncio
import threading
from concurrent.futures import Future
from contextlib import closing
from types import SimpleNamespace

import pytest

from dragonlib.classroom.live.store import Store
from dragonwidgets.hosts.rooms.live_class.server import serving
from dragonwidgets.hosts.rooms.table import panel, seating
from dragonwidgets.hosts.rooms.table import server as table_server
from tests.widgets.hosts.rooms.clients import Teacher
from tests.widgets.hosts.rooms.tables import SEED


@pytest.fixture
def host(tmp_path):
    """`host()` serves a class on a thread of this process, and gives its teacher, link, port and code."""
    threads, stop = [], Future()

    async def serve(share, ready):
        with closing(Store(tmp_path / "classes.sqlite")) as store:
            async with serving(store, 0, share) as room:
                teacher, code = Teacher(room.venue.leaders_link), room.class_.code
                ready.set_result(
                    SimpleNamespace(teacher=teacher, link=room.link, port=room.venue.port, code=code)
                )
                await asyncio.wrap_future(stop)

    def host(share=False):
        ready = Future()
        threads.append(threading.Thread(target=asyncio.run, args=(serve(share, ready),)))
        threads[-1].start()
        return ready.result(30)

    yield host
    stop.set_result(None)
    for thread in threads:
        thread.join()


@pytest.fixture
def live(host):
    return host()


@pytest.fixture
def still_table(monkeypatch):
    """A table's clock stands, and it always makes the same deal."""
    monkeypatch.setitem(seating.PACES, "steady", 1e6)
    monkeypatch.setattr(panel, "TOO_SOON", 0)
    monkeypatch.setattr(seating.secrets, "randbelow", lambda limit: SEED % limit)


@pytest.fixture
def any_speed(monkeypatch):
    monkeypatch.setattr(table_server, "MESSAGES", (10**6, 10**6))
