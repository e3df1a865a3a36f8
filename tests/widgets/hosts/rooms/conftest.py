import asyncio
import threading
from concurrent.futures import Future
from contextlib import closing
from types import SimpleNamespace

import pytest

from dragonlib.classroom.live.store import Store
from dragonwidgets.hosts.rooms.live_class.server import serving
from tests.widgets.hosts.rooms.clients import Teacher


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
