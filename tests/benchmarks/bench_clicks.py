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
from dragonwidgets.hosts.jupyter.notebooks import NOTEBOOKS
from dragonwidgets.playing.opening import usual_drivers
from tests.benchmarks import stock_voila as stock
from tests.benchmarks.row import Row
from tests.browser import chromium
from tests.browser.playing import click, settled
from tests.browser.servers import COMMAND, Server

CLICKS = 60
REST_MS = 80
LATE = 0.8
LONG_GAMES = {"thief": {"laps": 100}}
FIGURE = """
import io
import ipywidgets as widgets
from IPython.display import Image, display
from matplotlib.figure import Figure

clicks = 0
button, output = widgets.Button(description="Roll"), widgets.Output()

def redraw(_):
    global clicks
    clicks += 1
    figure, png = Figure(), io.BytesIO()
    figure.subplots().bar(range(2, 13), [(clicks + total) % 7 for total in range(11)])
    figure.savefig(png)
    with output:
        output.clear_output(wait=True)
        display(Image(png.getvalue()))

button.on_click(redraw)
widgets.VBox([button, output])
"""
# A panel has answered when it is no longer busy; a baseline, when `watched` gains an element.
START_CLOCK = """(control, watched) => { window.painted = new Promise((resolve) => {
    const root = watched ? document.querySelector(watched) : control.closest(".dt");
    const answered = (changes) => watched
        ? changes.some((change) => change.addedNodes.length) && root.querySelector("b, img")
        : !root.hasAttribute("aria-busy");
    let start;
    for (const kind of ["click", "input"]) root.ownerDocument.addEventListener(
        kind, (event) => (start ??= event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver((changes) => {
        if (!answered(changes)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(root, { attributes: true, childList: true, subtree: true });
})}"""
WORK_IT = """(control) => {
    delete control.dataset.guarded;
    if (control.type === "range") control.value = control.value === control.max ? control.min : control.max;
    if (control.matches("select")) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    if (control.matches("select, [type=range]")) control.dispatchEvent(new Event("input", { bubbles: true }));
    else control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return window.painted;
}"""
LAB_CONTROLS = (
    "button[data-do]:not(:disabled, [aria-disabled=true]), "
    "form[data-form] [type=submit]:not([aria-disabled=true]), "
    "form[data-live] :is(select, [type=range], [type=checkbox])"
)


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


def by_script(page, control, watched=None):
    """For labs, whose menus and sliders a single click does not work. None if it has gone."""
    rest(page)
    both = f"(one, watched) => one.isConnected ? (({START_CLOCK})(one, watched), ({WORK_IT})(one)) : null"
    return control.evaluate(both, watched)


def open_page(browser, url, ready):
    page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    page.goto(url)
    page.wait_for_selector(ready)
    page.wait_for_timeout(3000)  # until the server has replaced its spare kernel
    return closing(page)


@contextmanager
def baseline(browser, source, watched, timed):
    """Endless clicks on a notebook that stock Voilà serves."""
    with (
        stock.stock_voila(source) as server,
        open_page(browser, server.page(stock.NOTEBOOK), stock.BUTTON) as page,
    ):
        yield (timed(page, page.locator(stock.BUTTON), watched) for _ in count())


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
    return path, len(run.answers)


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


def lab_clicks(page):
    """Each control's median of three, by its label. Of a row of like controls, the first and the last."""
    controls, times, seen = page.locator(LAB_CONTROLS).filter(visible=True), {}, set()
    describe = """all => all.map(c => [c.dataset.do ?? c.form.dataset.form + " " + c.name,
        (c.ariaLabel ?? (c.labels[0] ?? c).innerText).split("\\n")[0]])"""
    while True:
        kinds = {}
        for at, (kind, label) in enumerate(controls.evaluate_all(describe)):
            kinds.setdefault(kind, []).append((at, label))
        ends = [(kind, end, row[end]) for kind, row in kinds.items() for end in (0, -1)]
        fresh = [found for found in ends if found[:2] not in seen]
        if not fresh:
            return times
        kind, end, (at, label) = fresh[0]
        seen.add((kind, end))
        control, trials = controls.nth(at).element_handle(), []
        while len(trials) < 3 and control.evaluate(
            "c => c.isConnected && !c.disabled && c.ariaDisabled != 'true'"
        ):
            trials.append(by_script(page, control))
        if trials := list(filter(None, trials)):
            times[f"{kind}: {label}"] = median(trials)


def games(browser, server, folder):
    with baseline(browser, stock.BARE, ".widget-html", by_mouse) as bare_clicks:
        for key in GAMES:
            save, steps = late_save(key, folder)
            with open_page(browser, server.page(f"play/{key}.ipynb"), ".dt") as page:
                ours, bare = medians(play_clicks(page, save), bare_clicks)
            detail = f"{ours:.1f} ms against {bare:.1f} ms, {steps:,} steps into the game"
            yield Row(f"{key}: click to paint, over a bare Button's", ours / bare, detail, at_most=3)


def labs(browser, server):
    with baseline(browser, FIGURE, ".widget-output", by_script) as redraws:
        [figure] = medians(redraws)
    for lesson in sorted((NOTEBOOKS / "lessons").glob("*.ipynb")):
        with open_page(browser, server.page(f"lessons/{lesson.name}"), ".dt") as page:
            times = lab_clicks(page)
        slowest = max(times, key=times.get)
        detail = f"{slowest!r} of {len(times)}: {times[slowest]:.0f} ms against {figure:.0f} ms"
        what = f"{lesson.stem}: slowest control, over a matplotlib redraw"
        yield Row(what, times[slowest] / figure, detail, at_most=1)


def measure():
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Server(COMMAND, "--no-browser", "--port", 0, env={"DRAGON_TAVERN_DATA": folder}) as server,
    ):
        browser = chromium.launch(playwright)
        yield from games(browser, server, folder)
        yield from labs(browser, server)
