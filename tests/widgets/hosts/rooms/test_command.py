"""`dragon-tavern class`, as a process."""

import csv
import os
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException

import pytest

from dragonlib import DragonError
from dragonwidgets.hosts.rooms.live_class.server import host
from tests.browser.servers import wait_until
from tests.widgets.hosts.rooms.clients import Hosted, Phone


def test_a_kill_in_mid_flow_loses_no_roll_and_counts_none_twice(tmp_path):
    acknowledged, deadline = [], time.monotonic() + 60

    def roll_through_everything(phone, group):
        for turn in range(40):
            roll = phone.throw(turn % 6 + 1, turn // 7 + 1)
            while time.monotonic() < deadline:
                with suppress(OSError, HTTPException, ValueError):
                    if phone.send(roll).json.get("taken") == [roll]:
                        acknowledged.append((group, str(roll["red"]), str(roll["white"])))
                        break
                time.sleep(0.05)
            time.sleep(0.01)

    with ExitStack() as stack, ThreadPoolExecutor(6) as pool:
        first = stack.enter_context(Hosted(tmp_path, "--port", 0))
        jobs = [pool.submit(roll_through_everything, Phone(first.link, group), group) for group in "ABCDEF"]
        wait_until(lambda: len(acknowledged) >= 30)
        first.kill()
        assert len(acknowledged) < 240
        second = stack.enter_context(Hosted(tmp_path))
        assert (second.link, second.url) == (first.link, first.url)
        for job in jobs:
            job.result()
        _, *rows = csv.reader(second.teacher.export().splitlines())
    assert len(rows) == 240
    assert Counter(tuple(row[:3]) for row in rows) == Counter(acknowledged)


def test_a_busy_port_a_second_copy_and_ctrl_c_are_each_met_with_words(tmp_path, monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        Hosted(tmp_path, "--port", busy.getsockname()[1]) as live,
    ):
        assert f"Port {busy.getsockname()[1]} is not free" in live.log
        assert Phone(live.link, "Wyverns").roll(1, 2).json["taken"]

        monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
        with pytest.raises(DragonError, match=f"already running. Its screen is at {live.url}"):
            # On a thread, since the browser tests may have left this one with an event loop.
            ThreadPoolExecutor(1).submit(host, None, share=False, open_browser=False).result()

        if os.name == "posix" and signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            live.stop(signal.SIGINT)
            assert "The class is saved. It is over" in live.log


@pytest.mark.parametrize(
    ("variable", "service"), [("BINDER_LAUNCH_HOST", "Binder"), ("JUPYTERHUB_SERVICE_PREFIX", "JupyterHub")]
)
def test_where_phones_cannot_reach_the_machine_it_says_so_and_offers_lesson_2(monkeypatch, variable, service):
    monkeypatch.setenv(variable, "/")
    with pytest.raises(DragonError, match=f"cannot run on {service}.*on the projector.*spreadsheet"):
        host(None, share=False, open_browser=False)


@pytest.mark.parametrize("room", ["live_class", "table"])
def test_the_server_loads_nothing_heavy(room):
    heavy = "{'numpy', 'matplotlib', 'ipywidgets', 'IPython', 'jupyter_server'}"
    script = f"import sys, dragonwidgets.hosts.rooms.{room}.server; print(*{heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
