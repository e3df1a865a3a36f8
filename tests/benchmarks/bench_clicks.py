"""From a click to the frame that shows its answer, in the browser's own clock."""

import tempfile
from contextlib import closing, contextmanager
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine import Run, Setup
from dragonlib.engine.record import SaveWriter
from dragonwidgets.playing.opening import usual_drivers
from tests.benchmarks import stock_voila as stock
from tests.benchmarks.row import Row
from tests.browser import chromium
from tests.browser.playing import click, settled
from tests.browser.servers import COMMAND, Server

CLICKS = 40
REST_MS = 80
LATE = 0.8
LONG_GAMES = {"thief": {"laps": 100}}
# A panel has answered when it is no longer busy; a baseline, when `watched` gains an element.
START_CLOCK = """(control, watched) => { window.painted = new Promise((resolve) => {
    const root = watched ? document.querySelector(watched) : control.closest(".dt");
    const answered = (changes) => watched
        ? changes.some((change) => change.addedNodes.length) && root.querySelector("b")
        : !root.hasAttribute("aria-busy");
    let start;
    document.addEventListener("click", (event) => (start = event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver((changes) => {
        if (!answered(changes)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(root, { attributes: true, childList: true, subtree: true });
})}"""


def rest(page):
    page.wait_for_timeout(REST_MS + Random().uniform(0, 17))  # to any phase of the screen's refresh


def by_mouse(page, control, watched=None):
    """Point, press and release, as a hand does. The clock starts at the release."""
    control.hover()
    page.mouse.down()
    control.evaluate(START_CLOCK, watched)
    rest(page)
    page.mouse.up()
    rest(page)  # so that asking for the time does not disturb it
    return page.evaluate("window.painted")


def open_page(browser, url, ready):
    page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    page.goto(url)
    page.wait_for_selector(ready)
    page.wait_for_timeout(3000)  # until the server has replaced its spare kernel
    return closing(page)


@contextmanager
def baseline(browser):
    """Endless clicks on a notebook that stock Voilà serves."""
    with (
        stock.stock_voila() as server,
        open_page(browser, server.page(stock.NOTEBOOK), stock.BUTTON) as page,
    ):
        yield (by_mouse(page, page.locator(stock.BUTTON), ".widget-html") for _ in count())


def medians(*sides):
    """Each side's median. They take turns, since the machine's speed drifts by a fifth within minutes."""
    return map(median, zip(*islice(zip(*sides, strict=True), CLICKS), strict=True))


def late_save(key, folder):
    """The longest of five bots' games at the largest table, cut short while seat 0 still has moves."""
    game = find_game(key)
    drivers = usual_drivers(game, game.seats[-1])
    bots = [game.bots[driver or drivers[1]] for driver in drivers]
    runs = [Run(Setup.checked(game, len(bots), LONG_GAMES.get(key), seed)) for seed in range(5)]
    for run in runs:
        run.play_out(bots)
    run = max(runs, key=lambda run: run.undo_point([0]))
    run.rewind(int(LATE * run.undo_point([0])))
    (path := Path(folder, f"{key}.json")).write_text(SaveWriter(run).text(drivers), encoding="utf-8")
    return path


def play_clicks(page, save):
    """Endless clicks in a game, which starts again from the save when it ends."""
    rng = Random(0)
    page.select_option("[name=pace]", "step")
    while True:
        page.set_input_files("[data-do=load]", save)
        page.wait_for_timeout(1500)
        settled(page)
        while not page.locator(".dt-over").count():
            if page.locator("[data-do=skip]").count():
                yield by_mouse(page, page.locator("[data-do=beat]"))
            if page.locator("[data-do=skip]").count():
                click(page, "[data-do=skip]")
            moves = page.locator("[data-option]:not([data-option=stop]), .dt-board [data-do=pick]")
            if moves.count():
                yield by_mouse(page, moves.nth(rng.randrange(moves.count())))


def search_clicks(page):
    """Endless starts of the longest job in any lesson, each timed to its first picture of progress."""
    lab = page.locator(".dt", has=page.get_by_role("button", name="Test Champion"))
    while True:
        yield by_mouse(page, lab.get_by_role("button", name="Test Champion"))
        lab.get_by_role("button", name="Stop").click()
        lab.get_by_role("button", name="Stop").wait_for(state="detached")
        settled(page)


def against_bare(what, clicks, bare_clicks):
    ours, bare = medians(clicks, bare_clicks)
    return Row(what, ours / bare, f"{ours:.0f} ms against {bare:.0f} ms", at_most=4)


def measure():
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Server(COMMAND, "--no-browser", "--port", 0) as server,
        baseline(browser := chromium.launch(playwright)) as bare_clicks,
    ):
        for key in GAMES:
            save = late_save(key, folder)
            with open_page(browser, server.page(f"play/{key}.ipynb"), ".dt") as page:
                yield against_bare(f"{key}: a move", play_clicks(page, save), bare_clicks)
        with open_page(browser, server.page("lessons/bluff.ipynb"), ".dt") as page:
            yield against_bare("“Test Champion” shows progress", search_clicks(page), bare_clicks)
