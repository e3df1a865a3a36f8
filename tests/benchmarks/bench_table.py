"""A move's way to eight devices at a table, against a click on a served panel, in the browser's clock."""

import tempfile
from contextlib import ExitStack
from random import Random

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench_clicks import late_save, medians, open_page, play_clicks, rest
from tests.benchmarks.row import Row
from tests.browser import chromium
from tests.browser.servers import COMMAND, Server

DEVICES = 8
GAME = "knights"
# Every move of this game is seen by all, so each device's next frame with a new stamp shows it.
WATCH = """() => { const now = () => performance.timeOrigin + performance.now();
    window.painted = new Promise((resolve) => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(now())));
    }).observe(document.querySelector("dt-frame"), { attributeFilter: ["data-stamp"] })); }"""
MOVE = """(control) => { const start = performance.timeOrigin + performance.now();
    control.removeAttribute("data-guarded");
    control.click();
    return start; }"""


def moves(host, phones):
    """Endless moves, each timed until the last device has shown it."""
    rng = Random(0)
    while True:
        rest(host)
        if host.locator("[data-do=new]").count():
            host.click("[data-do=new]")
        for options in (phone.locator("[data-option]") for phone in phones):
            if options.count():
                for phone in phones:
                    phone.evaluate(WATCH)
                start = options.nth(rng.randrange(options.count())).evaluate(MOVE)
                rest(host)  # so that asking for the times does not disturb them
                yield max(phone.evaluate("window.painted") for phone in phones) - start
                break


def measure():
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        options, env = ("--no-browser", "--port", 0), {"DRAGON_TAVERN_DATA": folder}
        tavern = stack.enter_context(Server(COMMAND, *options, env=env))
        table = stack.enter_context(Server(COMMAND, "table", GAME, *options, env=env))
        served = stack.enter_context(open_page(browser, tavern.page(f"play/{GAME}.ipynb"), ".dt-play"))
        phone_sized = {"viewport": {"width": 390, "height": 664}, "reduced_motion": "reduce"}
        host, *phones = (browser.new_page(**phone_sized) for _ in range(DEVICES + 1))
        for number, phone in enumerate(phones):
            phone.goto(table.wait_for(r"(?<=Players' page: )\S+"))
            phone.fill("[name=name]", f"Friend {number}")
            phone.keyboard.press("Enter")
            phone.wait_for_selector("[data-do=stand]")
        host.goto(table.url)
        host.get_by_role("button", name="Start the game").click()
        host.wait_for_selector(".dt-play")
        move, click = medians(moves(host, phones), play_clicks(served, late_save(GAME, folder)[0]))
    detail = f"{move:.0f} ms against {click:.0f} ms, in the knights, all the browsers on this machine"
    yield Row(
        f"A move reaches {DEVICES} devices, against a served panel's click", move / click, detail, at_most=3
    )
