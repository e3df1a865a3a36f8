"""Our pages inside someone else's Jupyter server, set up as on Binder or a hub."""

import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.benchmarks import stock_voila
from tests.browser.pages import NOTEBOOKS, OPTION, PLAY, make_a_move
from tests.browser.servers import CHECKOUT, Server, free_port

TOKEN = "for-this-test"
PANEL = """
import ipywidgets as widgets
from IPython.display import display
import dragonwidgets

panel = dragonwidgets.play("thief", seed=1)
"""
CLOSER = """
from dragonwidgets.ui.markup import Html
from dragonwidgets.ui.panel import Panel

class Closer(Panel):
    def draw(self):
        return Html('<button data-do="shut">Close the game</button>')

    still = draw

    def do_shut(self, action):
        panel.close()

Closer()
"""
LAYOUTS = {
    "alone": "display(panel)",
    "vbox": "display(widgets.VBox([widgets.Label('Mine'), panel]))",
    "tab": "display(widgets.Tab([panel, widgets.Label('Notes')], titles=['Game', 'Notes']))",
    # `with out:` can stall Jupyter's stock client as the page loads: see `ShellChannel`.
    "output": "out = widgets.Output()\nout.append_display_data(panel)\ndisplay(out)",
}


@pytest.fixture(scope="module")
def hub(installed, tmp_path_factory):
    root = tmp_path_factory.mktemp("home")
    shutil.copytree(NOTEBOOKS, root / "tavern")
    options = {
        "config": CHECKOUT / "binder/jupyter_server_config.py",
        "ServerApp.root_dir": root,
        "IdentityProvider.token": TOKEN,
        "ip": "127.0.0.1",
        "port": free_port(),
    }
    words = ["--no-browser", "--allow-root", *(f"--{name}={value}" for name, value in options.items())]
    with Server(sys.executable, "-m", "jupyterlab", *words, env=installed[1]) as server:
        server.root, server.url = root, server.url.split("lab?")[0]
        yield server


@pytest.fixture
def show(hub, open_page):
    """`show(source, ...)` gives the page of a notebook with those cells."""

    def show(*sources):
        nbformat.write(new_notebook(cells=[*map(new_code_cell, sources)]), hub.root / "tavern/mine.ipynb")
        return open_page(hub.page(f"tavern/mine.ipynb?token={TOKEN}"))

    return show


def test_a_stock_notebook_beside_ours_keeps_the_stock_page_and_every_extension(browser, hub):
    nbformat.write(new_notebook(cells=[new_code_cell(stock_voila.BARE)]), hub.root / "tavern/stock.ipynb")
    with browser.new_page() as page:  # not `open_page`, since the stock template names a CDN
        page.goto(hub.page(f"tavern/stock.ipynb?token={TOKEN}"))
        page.click(stock_voila.BUTTON)
        expect(page.locator(stock_voila.ANSWER)).to_have_text("1")
        expect(page.locator("body.jp-Notebook")).to_be_attached()
        assert "tavern-" not in page.content()
        assert "jupyterlab_pygments" in page.locator("#jupyter-config-data").text_content()


def test_an_edited_copy_keeps_our_look_under_any_name_in_any_folder(open_page, hub):
    notebook = nbformat.read(NOTEBOOKS / PLAY, as_version=4)
    notebook.cells.insert(0, new_markdown_cell("# Year 9"))
    nbformat.write(notebook, hub.root / "monday.ipynb")
    page = open_page(hub.page(f"monday.ipynb?token={TOKEN}"))
    expect(page.get_by_role("banner")).to_have_text("Dragon Tavern")
    make_a_move(page)
    assert page.locator("script[src]").count() == 0


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_panel_shown_twice_plays_in_both_places_and_leaves_both_when_closed(show, layout):
    page = show(PANEL, LAYOUTS[layout], "panel", CLOSER)
    games = page.locator(".dt:has(.dt-board)")
    expect(games).to_have_count(2)
    assert bool(page.locator("script[src]").count()) == (layout != "alone")
    before = games.last.locator(".dt-board").inner_html()
    page.locator(OPTION).first.click()
    page.wait_for_function(
        """before => {
          const [first, last] = [...document.querySelectorAll(".dt-board")].map((board) => board.innerHTML);
          return last !== before && first === last;
        }""",
        arg=before,
    )
    page.get_by_role("button", name="Close the game").click()
    expect(page.locator(".dt:not(.dt-work)")).to_have_count(1)
    expect(page.locator(".tavern-waiting:visible")).to_have_count(0)


@pytest.mark.parametrize("layout", ["alone", "vbox"])
def test_a_panel_closed_before_the_page_arrives_leaves_no_placeholder(show, layout):
    page = show(PANEL, "gone = dragonwidgets.play('thief')\ngone", "gone.close()", LAYOUTS[layout])
    make_a_move(page)
    expect(page.locator(".dt:not(.dt-work)")).to_have_count(1)
    expect(page.locator(".tavern-waiting:visible")).to_have_count(0)
