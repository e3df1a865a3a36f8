"""The static site: its size, its clicks beside the served page's, and a second visit beside stock Voilà."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from dragonlib._catalogue import GAMES
from tests.benchmarks import stock_voila as stock
from tests.benchmarks.bench_clicks import late_save, medians, open_page, play_clicks
from tests.benchmarks.bench_pages import FIRST_CLICK, ROUNDS, first_click
from tests.benchmarks.row import Row
from tests.browser.chromium import launch
from tests.browser.servers import COMMAND, Server
from tests.browser.sites import build, live, serving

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
                f"{key}, MB fetched before the first answer",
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
        yield Row(f"{key}, second visit to first answered click", median(seconds) / bare, detail, at_most=1.5)


def clicks(browser, site, scratch):
    with Server(COMMAND, "--no-browser", "--port", 0) as server:
        for key in GAMES:
            save, _ = late_save(key, scratch)
            with (
                open_page(browser, f"{site.url}play/{key}.html", "#tavern-offline") as ours,
                open_page(browser, server.page(f"play/{key}.ipynb"), ".dt [data-option]") as served,
            ):
                here, there = medians(play_clicks(live(ours), save), play_clicks(served, save))
            yield Row(
                f"{key}, click to paint",
                here / there,
                f"{here:.0f} ms against {there:.0f} ms served",
                at_most=2,
            )


def measure():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        done = build(COMMAND, folder := Path(scratch, "site"))
        assert done.returncode == 0, done.stderr
        whole = size(path for path in folder.rglob("*") if path.suffix != ".zip")
        yield Row("The whole site, in MB", whole, f"its zip is {size(folder.glob('*.zip')):.1f}", at_most=15)
        browser = launch(playwright)
        with stock.stock_voila() as theirs:
            notebook = theirs.page(stock.NOTEBOOK)
            bare = median(first_click(browser, notebook, stock.BUTTON, stock.ANSWER) for _ in range(ROUNDS))
        with serving(folder) as site:
            yield from visits(browser, site, folder, bare)
            yield from clicks(browser, site, scratch)
