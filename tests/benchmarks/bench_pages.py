"""Opening a game, the front door and a lesson, beside a bare notebook on stock Voilà."""

import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from dragonlib._catalogue import GAMES
from dragonwidgets.teaching.course import OURS, Course
from tests.benchmarks import stock_voila as stock
from tests.benchmarks.processes import rest
from tests.benchmarks.row import Row
from tests.browser.chromium import launch
from tests.browser.servers import COMMAND, Server

ROUNDS = 5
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
# The same, to the frame in which every cell has run and every panel is drawn.
DRAWN = """async () => {
  const drawn = () => document.querySelector(".tavern-settled") && !document.querySelector(".tavern-waiting");
  while (!drawn()) await new Promise((go) => setTimeout(go, 10));
  await new Promise(requestAnimationFrame);
  return performance.now();
}"""
BARE = FIRST_CLICK, [stock.BUTTON, stock.ANSWER]
MOVE = FIRST_CLICK, [".dt [data-option]", ".dt"]


def opened(browser, url, script, argument=None):
    """Seconds until the script is satisfied, for a visitor with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")  # so that the script is there before what it times
        seconds = page.evaluate(script, argument) / 1000
        page.goto("about:blank")
        time.sleep(0.5)  # for its kernel to end
    return seconds


def visits():
    """What each row is called, its page, how it is timed, and its target."""
    for key in GAMES:
        yield f"{key}: the first answered click", f"play/{key}.ipynb", MOVE, 0.35
    yield "The front door is drawn", "index.ipynb", [DRAWN], 0.15
    yield "The first lesson is drawn", f"lessons/{Course(OURS).notebooks()[0].name}", [DRAWN], 0.5


def measure():
    bare, times = [], defaultdict(list)
    with (
        sync_playwright() as playwright,
        stock.stock_voila() as theirs,
        Server(COMMAND, "--no-browser", "--port", 0) as ours,
    ):
        browser = launch(playwright)

        def quietly(server, path, timing):
            rest(ours, kernels=2)
            rest(theirs, kernels=len(bare))  # its pages cannot end them
            return opened(browser, server.page(path), *timing)

        for _ in range(ROUNDS):
            bare.append(quietly(theirs, stock.NOTEBOOK, BARE))
            for what, path, timing, target in visits():
                times[what, target].append(quietly(ours, path, timing))
    for (what, target), seconds in times.items():
        detail = f"{median(seconds):.2f} s against {median(bare):.2f} s"
        yield Row(what, median(seconds) / median(bare), detail, at_most=target)
