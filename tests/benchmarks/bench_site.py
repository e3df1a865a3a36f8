"""The static site: its size, and a second visit beside stock Voilà."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from dragonlib._catalogue import GAMES
from tests.benchmarks import stock_voila as stock
from tests.benchmarks.bench_pages import BARE, FIRST_CLICK, ROUNDS, opened
from tests.benchmarks.row import Row
from tests.browser.chromium import launch
from tests.browser.servers import COMMAND
from tests.browser.sites import build, serving

MB = 1e6
LIVE_OPTION = "body:not(.tavern-starting) .dt [data-option]"


def size(paths):
    return sum(path.stat().st_size for path in set(paths) if path.is_file()) / MB


def visits(browser, site, folder, bare):
    for key in GAMES:
        address, seconds = f"{site.url}play/{key}.html", []
        site.asked.clear()
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address)
            page.evaluate(FIRST_CLICK, [LIVE_OPTION, ".dt"])
            yield Row(
                f"{key}: MB fetched before the first answer",
                size(folder / path[1:] for path in site.asked),
                at_most=8,
            )
            page.locator("#tavern-offline").wait_for()
            for _ in range(ROUNDS):
                page.close()
                page = context.new_page()
                page.goto(address)
                seconds.append(page.evaluate(FIRST_CLICK, [LIVE_OPTION, ".dt"]) / 1000)
        detail = f"{median(seconds):.2f} s against {bare:.2f} s"
        yield Row(f"{key}: a second visit", median(seconds) / bare, detail, at_most=1.5)


def measure():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        done = build(COMMAND, folder := Path(scratch, "site"))
        assert done.returncode == 0, done.stderr
        whole = size(path for path in folder.rglob("*") if path.suffix != ".zip")
        yield Row("The whole site, in MB", whole, f"its zip is {size(folder.glob('*.zip')):.1f}", at_most=16)
        browser = launch(playwright)
        with stock.stock_voila() as theirs:
            notebook = theirs.page(stock.NOTEBOOK)
            bare = median(opened(browser, notebook, *BARE) for _ in range(ROUNDS))
        with serving(folder) as site:
            yield from visits(browser, site, folder, bare)
