"""The live class, on loopback.

The crowds are HTTP clients, since real pupils each bring a processor of their own. The count favours the
baseline: a Voilà visitor is served once the notebook has run, with no script fetched and no click made,
while a pupil fetches every file, joins, and has a roll acknowledged.
"""

import csv
import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from random import Random
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.row import Row
from tests.benchmarks.stock_voila import NOTEBOOK, stock_voila
from tests.browser import chromium
from tests.browser.servers import wait_until
from tests.widgets.hosts.rooms.clients import Hosted, Phone, ask

CLASS, CROWD, ROLLS, GROUPS = 30, 1000, 60, 30
QUESTIONS = ("question next", "question two", "question none")
PATIENCE = 100
POLL = 1.5  # seconds between an idle phone's messages
TAP = 2  # seconds between a pupil's rolls
MIB = 2**20


def together(count, job):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(job, range(count)))


def memory(server, children=True):
    """Of the server and its children, with shared pages counted once where the system can tell."""
    total = 0
    for process in (server.process, *(server.process.children(recursive=True) if children else ())):
        with suppress(psutil.NoSuchProcess):
            usage = process.memory_full_info()
            total += getattr(usage, "pss", usage.uss)
    return total / MIB


def voila_visitors():
    """When the last was served, the memory then, and how many were served. One who hangs is left out."""

    def visit(_):
        with (
            suppress(OSError, HTTPException),
            build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as page,
        ):
            for line in page:
                if b"</html>" in line:
                    return time.perf_counter() - began
                if time.perf_counter() - began > PATIENCE:
                    break
        return None

    with stock_voila() as server:
        url = server.page(NOTEBOOK)
        began = time.perf_counter()
        assert visit(0), server.log  # so that the class does not pay for the first compiling of templates
        first_kernel = memory(server) - memory(server, children=False)
        began = time.perf_counter()
        served = list(filter(None, together(CLASS, visit)))
        return max(served), memory(server) - first_kernel, len(served)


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


def crowd_rolls(phones, sent, deadline):
    """Each taps in a roll at a steady pace, with an answer now and then, and sends as the page does."""

    def roll(number):
        random, phone = Random(number), phones[number]
        began, turn, rolls, replies = time.monotonic() + TAP * random.random(), 0, [], {}
        while (turn < ROLLS or rolls) and time.monotonic() < deadline:
            if not rolls:
                time.sleep(max(0, began + TAP * turn - time.monotonic()))
            while turn < ROLLS and began + TAP * turn <= time.monotonic():
                step, due = divmod(turn * len(QUESTIONS), ROLLS)
                replies |= {} if due else {QUESTIONS[step]: {"answer": f"{number}/{CROWD}"}}
                rolls.append(throw := phone.throw(random.randint(1, 6), random.randint(1, 6)))
                sent.append((f"Group {number % GROUPS}", str(throw["red"]), str(throw["white"])))
                turn += 1
            with suppress(OSError, HTTPException, ValueError):
                if phone.send(*rolls, replies=replies).json.get("taken") == rolls:
                    rolls, replies = [], {}
                    continue
            time.sleep(POLL)

    together(CROWD, roll)


def chart_lags(live, phones):
    """From a phone's sending a roll to the teacher's browser painting it, while all the others poll."""
    started, done, lags = threading.Barrier(CROWD + 1, timeout=PATIENCE), threading.Event(), []

    rest = max(POLL, phones[0].send().json["rest"])

    def idle(number):
        started.wait()
        done.wait(rest * number / CROWD)
        while not done.wait(rest):
            with suppress(OSError, HTTPException):
                phones[number].send()

    with sync_playwright() as playwright, ThreadPoolExecutor(1) as background:
        teacher = chromium.launch(playwright).new_page()
        teacher.goto(f"{live.url}#rolls")
        rolls = int(teacher.locator("h2").inner_text().split()[0].replace(",", ""))
        background.submit(together, CROWD, idle)
        try:
            started.wait()  # or the starting of threads here would be timed too
            time.sleep(2 * rest)
            for turn in range(1, 21):
                time.sleep(Random(turn).random() / 2)
                began = time.perf_counter()
                phones[turn].roll(6, 6)
                shown = "words => document.querySelector('h2').textContent.startsWith(words)"
                teacher.wait_for_function(shown, arg=f"{rolls + turn:,} ")
                lags.append(time.perf_counter() - began)
        finally:
            done.set()
    return lags


def measure():
    with tempfile.TemporaryDirectory() as data, Hosted(data, "--port", 0) as live:
        seconds, mib = pupils_arrive(live)
    stock_seconds, stock_mib, served = voila_visitors()
    detail = f"{seconds:.2f} s; stock Voilà {stock_seconds:.1f} s, with {served} served"
    yield Row(f"{CLASS} pupils enter a roll, times sooner", stock_seconds / seconds, detail, at_least=10)
    detail = f"{mib:.0f} MiB; stock Voilà {stock_mib:.0f} MiB"
    yield Row(f"{CLASS} pupils' memory, as a share", mib / stock_mib, detail, at_most=0.1)

    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        first = stack.enter_context(Hosted(data, "--port", 0, "--lesson", "3-due"))
        phones = [Phone(first.link, f"Group {number % GROUPS}") for number in range(CROWD)]
        for step in QUESTIONS:
            first.teacher.act("ask", value=step)
        sent, began = [], time.monotonic()
        with ThreadPoolExecutor(1) as background:
            rolling = background.submit(crowd_rolls, phones, sent, began + 3 * PATIENCE)
            wait_until(lambda: len(sent) > CROWD * ROLLS / 2, 3 * PATIENCE)
            first.kill()
            live = stack.enter_context(Hosted(data))
            rolling.result()
        answers, seconds = CROWD * len(QUESTIONS), time.monotonic() - began
        detail = f"{len(sent):,} rolls and {answers:,} answers in {seconds:.0f} s, through a kill and restart"
        kept = Counter(tuple(row[:3]) for row in csv.reader(live.teacher.export().splitlines()[1:]))
        responses = csv.DictReader(live.teacher.export("responses").splitlines())
        kept.update((row["step"], row["answer"]) for row in responses)
        given = Counter(sent) + Counter((step, f"{n}/{CROWD}") for step in QUESTIONS for n in range(CROWD))
        wrong = (given - kept).total() + (kept - given).total()
        yield Row(f"{CROWD:,} pupils' rolls and answers, lost or doubled", wrong, detail, at_most=0)

        lags = chart_lags(live, phones)
        detail = f"median {statistics.median(lags):.2f} s of {len(lags)}, in that class of {CROWD}"
        yield Row("Seconds until the teacher's chart moves, at worst", max(lags), detail, at_most=1)
        yield Row(
            f"MiB that the host takes for {CROWD:,} pupils", memory(live), "after all that", at_most=500
        )
