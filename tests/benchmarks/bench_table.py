"""A move's way to eight devices at a table, against a click on a served panel, in the browser's clock.

Real phones each draw with a processor of their own. So for the target, the last device to be served draws
the move, and the others hold it until the clock has stopped. A second figure has all eight draw here at once.
"""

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
HOLDING_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", (event) => window.hold?.(event, this));
    }
};"""
HOLD = """() => { window.held = []; window.reached = new Promise((resolve) => {
    window.hold = (event, socket) => {
        resolve(performance.timeOrigin + performance.now());
        event.stopImmediatePropagation();
        held.push(() => socket.onmessage(event));
    };
}); }"""
RELEASE = "() => { window.hold = null; window.held?.splice(0).forEach((deliver) => deliver()); }"
# Every move of this game is seen by all, so each device's next frame with a new stamp shows it.
DRAW = """() => { const now = () => performance.timeOrigin + performance.now();
    window.reached = new Promise((resolve) => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(now())));
    }).observe(document.querySelector("dt-frame"), { attributeFilter: ["data-stamp"] })); }"""
MOVE = """(control) => { const start = performance.timeOrigin + performance.now();
    control.removeAttribute("data-guarded");
    control.click();
    return start; }"""


def moves(host, phones, drawing):
    """Endless moves, each timed until those `drawing` have shown it, and the others have received it."""
    rng = Random(0)
    while True:
        rest(host)
        if host.locator("[data-do=new]").count():
            host.click("[data-do=new]")
        for options in (phone.locator("[data-option]") for phone in phones):
            if options.count():
                for page in (host, *phones):
                    page.evaluate(DRAW if page in drawing else HOLD)
                start = options.nth(rng.randrange(options.count())).evaluate(MOVE)
                rest(host)  # so that asking for the times does not disturb them
                reached = max(phone.evaluate("window.reached") for phone in phones)
                for page in (host, *phones):
                    page.evaluate(RELEASE)
                rest(host)
                yield reached - start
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
        for page in (host, *phones):
            page.add_init_script(HOLDING_SOCKETS)
        host.goto(table.url)
        for number, phone in enumerate(phones):
            phone.goto(table.wait_for(r"(?<=Players' page: )\S+"))
            phone.fill("[name=name]", f"Friend {number}")
            phone.keyboard.press("Enter")
            phone.wait_for_selector("[data-do=stand]")
        host.get_by_role("button", name="Start the game").click()
        host.wait_for_selector(".dt-play")
        clicks = play_clicks(served, late_save(GAME, folder)[0])
        move, crowded, click = medians(moves(host, phones, phones[-1:]), moves(host, phones, phones), clicks)
    what = f"A move reaches {DEVICES} devices, over a served panel's click"
    yield Row(what, move / click, f"{move:.0f} ms against {click:.0f} ms, in the knights", at_most=3)
    yield Row("The same, with all of them drawing on this machine", crowded / click, f"{crowded:.0f} ms")
