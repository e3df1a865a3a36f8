"""A class of 30 arrives at once, at the apps and at a live class, beside a bare notebook on stock Voilà.

They are clients on loopback, since real pupils each bring a processor of their own.
"""

import asyncio
import json
import re
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient, HTTPClientError
from tornado.websocket import websocket_connect

from tests.benchmarks import stock_voila as stock
from tests.benchmarks.processes import memory, rest
from tests.benchmarks.row import Row
from tests.browser.pages import PLAY
from tests.browser.servers import COMMAND, Server
from tests.widgets.hosts.rooms.clients import Hosted, Phone, ask

CLASS = 30
PATIENCE = 60


def together(count, job):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(job, range(count)))


def message(kind, content):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "username": "", "version": "5.3"}
    parts = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}, "content": content}
    return json.dumps({"channel": "shell", **parts})


async def reply_with(text, socket):
    while text not in str(reply := await socket.read_message()):
        if reply is None:
            raise ConnectionError("The kernel hung up")


async def arrive(client, server, path):
    """Do what a browser does to be served: get the page, join its kernel, and have its panel drawn."""
    page = await client.fetch(server.page(path), request_timeout=PATIENCE)
    kernel = re.search(r'(?:"kernelId": |data-kernel=)"([\w-]+)"', page.body.decode())[1]
    socket = await websocket_connect(
        f"ws{server.url.removeprefix('http')}api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
    )
    comm = {"comm_id": uuid.uuid4().hex}
    socket.write_message(message("comm_open", comm | {"target_name": "jupyter.widget.control", "data": {}}))
    socket.write_message(message("comm_msg", comm | {"data": {"method": "request_states"}}))
    await reply_with("update_states", socket)
    panel = re.search(r'data-model="(\w+)"', page.body.decode())
    if panel:  # the baseline's widgets are drawn from their state
        for ours, theirs in (("hello", "welcome"), ("recall", "draw")):
            data = {"method": "custom", "content": {"kind": ours, "opening": "1", "work_id": "1"}}
            socket.write_message(message("comm_msg", {"comm_id": panel[1], "data": data}))
            await reply_with(f'"kind": "{theirs}"', socket)
    return socket


async def visitors(server, path):
    """The seconds until each visitor was served. One who hangs is left out."""
    client, start = AsyncHTTPClient(force_instance=True, max_clients=CLASS), time.perf_counter()
    times, sockets = [], []

    async def visitor():
        with suppress(TimeoutError, HTTPClientError, ConnectionError):
            sockets.append(await asyncio.wait_for(arrive(client, server, path), PATIENCE))
            times.append(time.perf_counter() - start)

    await asyncio.gather(*(visitor() for _ in range(CLASS)))
    for socket in sockets:
        socket.close()
    return times


def pupils_arrive(live):
    port = urlsplit(live.link).port

    def fetch(path):
        answer = ask(port, path)
        assert answer.status == 200, path
        return answer.body.decode()

    def arrive(number):
        for path in re.findall(r'"(/static/[^"]+)"', fetch(f"/{live.code}")):
            for module in re.findall(r'from "\./([^"]+)"', fetch(path)):
                fetch(f"/static/{module}")
        assert ask(port, "/api/class", {"code": live.code}).status == 200
        assert Phone(live.link, f"Group {number % 10}").roll(3, 4).json["taken"]

    began = time.perf_counter()
    together(CLASS, arrive)
    return time.perf_counter() - began, memory(live)


def measure():
    with stock.stock_voila() as server:
        theirs = asyncio.run(visitors(server, stock.NOTEBOOK))
    with Server(COMMAND, "--no-browser", "--port", 0, "--visitors", CLASS) as server:
        server.wait_for(f"Ready for {CLASS} visitors", 300)
        ours = asyncio.run(visitors(server, PLAY))
        rest(server, kernels=2 * CLASS)
        detail = f"{len(theirs)} on stock Voilà; {memory(server):,.0f} MiB, with fresh spares"
    yield Row("The apps: visitors served", len(ours), detail, at_least=CLASS)
    detail = f"{max(ours):.1f} s against {max(theirs):.1f} s"
    yield Row("The apps: times sooner that the last is served", max(theirs) / max(ours), detail, at_least=4)

    with tempfile.TemporaryDirectory() as data, Hosted(data, "--port", 0) as live:
        seconds, mib = pupils_arrive(live)
    detail = f"{seconds:.2f} s against {max(theirs):.1f} s; {mib:.0f} MiB"
    yield Row("A live class: times sooner that all have rolled", max(theirs) / seconds, detail, at_least=10)
