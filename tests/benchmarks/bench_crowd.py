"""A live class of 1,000 HTTP clients on loopback, through a kill and a restart of its host."""

import csv
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from random import Random

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench_class import together
from tests.benchmarks.processes import memory
from tests.benchmarks.row import Row
from tests.browser import chromium
from tests.browser.servers import wait_until
from tests.widgets.hosts.rooms.clients import Hosted, Phone

CROWD, ROLLS, GROUPS = 1000, 60, 30
QUESTIONS = ("question next", "question two", "question none")
PATIENCE = 100
POLL = 1.5  # seconds between an idle phone's messages
TAP = 2  # seconds between a pupil's rolls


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
