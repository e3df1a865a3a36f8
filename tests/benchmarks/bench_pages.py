"""Opening a play page, alone and as one of a class, beside a bare notebook on stock Voilà."""

import asyncio
import json
import re
import statistics
import time
import uuid
from contextlib import suppress

import psutil
from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient, HTTPClientError
from tornado.websocket import websocket_connect

from tests.benchmarks import stock_voila as stock
from tests.benchmarks.row import Row
from tests.browser.chromium import launch
from tests.browser.pages import PAGES, PLAY
from tests.browser.servers import COMMAND, Server, wait_until

ROUNDS = 3
CLASS = 30
PATIENCE = 60
MIB = 1024 * 1024
# Milliseconds from the start of navigation to the frame after the first click's answer.
FIRST_CLICK = """async ([control, answer]) => {
  const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go, 10)); };
  await until(() => document.querySelector(control));
  const before = document.querySelector(answer).textContent;
  document.querySelector(control).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await until(() => document.querySelector(answer).textContent !== before);
  await new Promise(requestAnimationFrame);
  return performance.now();
}"""


def family(server):
    return [server.process, *server.process.children(recursive=True)]


def work(server):
    """Seconds of processor time used by the server and its live kernels."""
    seconds = 0
    for process in family(server):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:2])
    return seconds


def rest(server, kernels):
    """Wait until the server has that many kernels, and has fallen quiet."""
    wait_until(lambda: len(server.kernels()) == kernels, 300)
    before = -1
    while abs((now := work(server)) - before) > 0.05:
        before = now
        time.sleep(0.4)


def first_click(browser, url, control, answer):
    """Seconds, for a visitor with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        seconds = page.evaluate(FIRST_CLICK, [control, answer]) / 1000
        page.goto("about:blank")
        time.sleep(0.5)  # for its kernel to end
    return seconds


def alone():
    plays = [path for path in PAGES if path.startswith("play/")]
    times = {path: [] for path in [stock.NOTEBOOK, *plays]}
    with (
        sync_playwright() as playwright,
        stock.stock_voila() as theirs,
        Server(COMMAND, "--no-browser", "--port", 0) as ours,
    ):
        browser = launch(playwright)
        for _ in range(ROUNDS):
            for path in times:
                rest(ours, kernels=2)
                rest(theirs, kernels=len(times[stock.NOTEBOOK]))  # its pages cannot end them
                if path == stock.NOTEBOOK:
                    times[path].append(first_click(browser, theirs.page(path), stock.BUTTON, stock.ANSWER))
                else:
                    times[path].append(first_click(browser, ours.page(path), ".dt [data-option]", ".dt"))
    bare = statistics.median(times[stock.NOTEBOOK])
    for path in plays:
        seconds = statistics.median(times[path])
        detail = f"{seconds:.2f} s against {bare:.2f} s, medians of {ROUNDS}"
        yield Row(f"{path}, opened to first answered click", seconds / bare, detail, at_most=0.3)


def message(kind, content):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "username": "", "version": "5.3"}
    parts = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}, "content": content}
    return json.dumps({"channel": "shell", **parts})


async def reply_with(text, socket):
    while text not in str(reply := await socket.read_message()):
        if reply is None:
            raise ConnectionError("The kernel hung up")


async def arrive(client, server, path):
    """Do what a browser does to be served: get the page, join its kernel, and have its panel drawn.

    Thirty browsers on the server's own machine would measure only themselves. Gives a way to leave.
    """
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
            data = {"method": "custom", "content": {"kind": ours}}
            socket.write_message(message("comm_msg", {"comm_id": panel[1], "data": data}))
            await reply_with(f'"kind": "{theirs}"', socket)

    async def leave():
        xsrf = re.search(r"_xsrf=([^;]*)", page.headers["Set-Cookie"])[1]
        headers = {"Cookie": f"_xsrf={xsrf}", "X-XSRFToken": xsrf}
        socket.close()
        await client.fetch(
            f"{server.url}voila/api/shutdown/{kernel}", method="POST", body="", headers=headers
        )

    return leave


def memory(server):
    """MiB in use. A page of memory that processes share is counted once, where the system can tell."""
    sizes = (process.memory_full_info() for process in family(server))
    return sum(getattr(size, "pss", size.uss) for size in sizes) / MIB


async def crowd(server, path):
    """The seconds until each visitor was served, and their ways to leave."""
    client, start = AsyncHTTPClient(force_instance=True, max_clients=CLASS), time.perf_counter()
    times, leaves = [], []

    async def visitor():
        with suppress(TimeoutError, HTTPClientError, ConnectionError):
            leaves.append(await asyncio.wait_for(arrive(client, server, path), PATIENCE))
            times.append(time.perf_counter() - start)

    await asyncio.gather(*(visitor() for _ in range(CLASS)))
    return times, leaves


async def together():
    with stock.stock_voila() as server:
        idle = work(server)
        theirs, _ = await crowd(server, stock.NOTEBOOK)
        their_work = work(server) - idle
    with Server(COMMAND, "--no-browser", "--port", 0, "--visitors", CLASS) as server:
        server.wait_for(f"Ready for {CLASS} visitors", 300)
        before, idle = memory(server), work(server)
        ours, leaves = await crowd(server, PLAY)
        our_work = work(server) - idle
        await asyncio.to_thread(rest, server, kernels=2 * CLASS)
        during = memory(server)
        await asyncio.gather(*(leave() for leave in leaves))
        await asyncio.to_thread(rest, server, kernels=CLASS)
        after = memory(server)
    waits = f"{max(ours):.1f} s against {max(theirs):.1f} s"
    works = f"{our_work:.1f} s against {their_work:.1f} s of processor time"
    sizes = f"{before:.0f} MiB before, {during:.0f} with the class and fresh spares, {after:.0f} after"
    return [
        Row(
            f"Visitors served of {CLASS} at once", len(ours), f"{len(theirs)} on stock Voilà", at_least=CLASS
        ),
        Row("Times sooner that the last is served", max(theirs) / max(ours), f"{waits}; {works}", at_least=4),
        Row("Memory after they leave, to memory before", after / before, sizes, at_most=1.1),
    ]


def measure():
    yield from alone()
    yield from asyncio.run(together())
