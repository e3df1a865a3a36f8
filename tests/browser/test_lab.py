"""The notebooks in JupyterLab, and the apps inside it as on Binder. Both are under a URL prefix."""

import json
import re
import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from dragonwidgets.hosts.starter import write_starter
from tests.benchmarks import stock_voila
from tests.browser.pages import NOTEBOOKS, PAGES, PLAY, kernel_of, make_a_move
from tests.browser.servers import CHECKOUT, Server, free_port, wait_until
from tools.notebooks import KERNELSPEC

RUNNABLE = [path for path in PAGES if not path.startswith("exercises/")]
OPEN_NOTEBOOK = ".jp-NotebookPanel:not(.lm-mod-hidden)"


@pytest.fixture(scope="module")
def lab(installed, tmp_path_factory):
    command, env = installed
    settings = tmp_path_factory.mktemp("settings")
    tracker = settings / "@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    tracker.parent.mkdir(parents=True)
    tracker.write_text(json.dumps({"windowingMode": "none"}))  # draw the cells that are out of sight too
    env = env | {"JUPYTERLAB_SETTINGS_DIR": str(settings)}
    words = ["--base-url", "/user/bo/", "lab", "my copy", "--no-browser", "--port", free_port()]
    with Server(command, *words, env=env) as server:
        yield server


def open_in_lab(open_page, lab, path):
    root, token = re.match(r"(.*?/user/bo/).*token=(\w+)", lab.url).groups()
    page = open_page(f"{root}lab/tree/{path}?reset&token={token}")
    page.locator(f"{OPEN_NOTEBOOK} h1").first.wait_for()
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    return page


def from_menu(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


@pytest.mark.parametrize(
    "path", [pytest.param(path, marks=pytest.mark.smoke) if path == PLAY else path for path in RUNNABLE]
)
def test_a_notebook_runs_and_its_links_open_other_notebooks(open_page, lab, path):
    page = open_in_lab(open_page, lab, path)
    notebook = page.locator(OPEN_NOTEBOOK)
    stored = nbformat.read(lab.folder / "my copy" / path, as_version=4)
    from_menu(page, "Edit", "Clear Outputs of All Cells")
    from_menu(page, "Run", "Run All Cells")
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    expect(notebook.locator(".jp-CodeCell .jp-InputPrompt", has_text=re.compile(r"\d"))).to_have_count(
        sum(not cell.metadata.get("jupyter", {}).get("source_hidden") for cell in code)  # folded: no prompt
    )
    # A teacher's page is made without outputs, and each of its cells shows one panel.
    outputs = len(code) if path.startswith("teachers/") else sum(len(cell.outputs) for cell in code)
    expect(notebook.locator(".jp-OutputArea-child")).to_have_count(outputs)
    expect(notebook.get_by_text(re.compile("Loading widget|Setting the table"))).to_have_count(0)
    expect(
        notebook.locator('[data-mime-type$=".stderr"], .jupyter-widgets-error-widget, .dt-problem')
    ).to_have_count(0)
    if path == PLAY:
        make_a_move(page)
    if path == "tour.ipynb":
        chart = notebook.locator("img.widget-image")
        before = chart.get_attribute("src")
        make_a_move(page)
        expect(chart).not_to_have_attribute("src", before)

    if not any(".ipynb" in cell.source for cell in stored.cells if cell.cell_type == "markdown"):
        return  # a lesson's own notebook has no Next link
    link = notebook.locator('.jp-MarkdownOutput a[href*=".ipynb"], .jp-RenderedHTML a[href*=".ipynb"]').first
    target = re.search(r"/user/bo/files/(.*?\.ipynb)", link.get_attribute("href"))[1]
    link.click()
    expect(page).to_have_url(re.compile(f"/user/bo/lab.*/tree/{re.escape(target)}"))
    expect(notebook.locator("h1").first).to_be_attached()


def test_a_lesson_that_is_saved_gets_its_door_and_its_teachers_page(open_page, lab):
    folder = lab.folder / "my copy"
    write_starter(folder / "lessons/higher.ipynb")
    page = open_in_lab(open_page, lab, "lessons/higher.ipynb")
    from_menu(page, "Run", "Run All Cells")
    expect(page.get_by_role("button", name="Hand in", exact=True)).to_be_visible()
    page.keyboard.press("ControlOrMeta+s")
    wait_until((folder / "teachers/higher.ipynb").exists)
    assert "lessons/higher.ipynb" in (folder / "index.ipynb").read_text(encoding="utf-8")
    page = open_in_lab(open_page, lab, "teachers/higher.ipynb")
    from_menu(page, "Run", "Run All Cells")
    expect(page.locator(".dt-guide")).to_contain_text("Pairs roll 30 times")


def test_homework_tells_a_student_what_is_wrong_with_no_traceback(open_page, lab):
    page = open_in_lab(open_page, lab, "exercises/1-seven.ipynb")
    answer = page.locator(".jp-CodeCell .cm-content", has_text="def sample_space")
    output = page.locator(f"{OPEN_NOTEBOOK} .jp-OutputArea-output").first
    from_menu(page, "Run", "Run All Cells")
    expect(output).to_have_text(re.compile(r"^✗ Not written yet\. [^\n]*\s*$"))
    page.locator(f"{OPEN_NOTEBOOK} .jp-CodeCell", has_text="check(2, chance)").scroll_into_view_if_needed()
    expect(page.locator(f"{OPEN_NOTEBOOK} .jp-OutputArea-output").nth(1)).to_contain_text("Not written yet")
    for pairs, verdict in (("if a <= b", "as likely as a double 6"), ("", "✓ Exercise 1 passes")):
        answer.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(f"def sample_space(die): return [(a, b) for a in die for b in die {pairs}]")
        from_menu(page, "Run", "Run All Cells")
        expect(output).to_contain_text(verdict)


AMONG_WIDGETS = """
from ipywidgets import Button, Label, Output, Tab, VBox
import dragonwidgets

panel, lines, out = dragonwidgets.play("thief", 2, seed=2, bots={1: None}), Label("none"), Output()
panel.observe(lambda change: setattr(lines, "value", f"heard {change.new.prompt.seat}"), "match")
roll, close = Button(description="In code"), Button(description="Close it")
roll.on_click(lambda _: panel.match.choose("roll"))
close.on_click(lambda _: panel.close())
with out:
    display(panel)
VBox([roll, close, lines, Tab([panel]), out])
"""


def test_a_panel_works_inside_other_widgets_and_shown_more_than_once(open_page, lab):
    cells = [new_markdown_cell("# Mine"), new_code_cell(AMONG_WIDGETS), new_code_cell("panel")]
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), lab.folder / "my copy/mine.ipynb"
    )
    page = open_in_lab(open_page, lab, "mine.ipynb")
    from_menu(page, "Run", "Run All Cells")
    expect(page.locator(".dt [data-stamp]")).to_have_count(3)
    different = "all => new Set(all.map(one => one.dataset.stamp)).size"
    seen = []
    for control, seat in (("[data-option=roll]", 1), ("button:text-is('In code')", 0)):
        page.locator(control).first.click()
        expect(page.get_by_text(f"heard {seat}", exact=True)).to_be_visible()
        wait_until(lambda: page.locator("[data-stamp]").evaluate_all(different) == 1)
        seen.append(page.locator("[data-stamp]").last.get_attribute("data-stamp"))
    assert seen[0] != seen[1]
    page.get_by_role("button", name="Close it").click()
    expect(page.locator(".dt")).to_have_count(0)


SLOW_TO_LOAD = """
import dragonwidgets
from dragonwidgets.ui.widget import PanelWidget

PanelWidget._esm = "await new Promise((go) => setTimeout(go, 2500));" + PanelWidget._esm
dragonwidgets.play("thief")
"""
NOTE_REJECTIONS = """() => { window.rejections = []; addEventListener("unhandledrejection", (event) => {
    rejections.push(event.reason.message);
    event.preventDefault();
}); }"""


def test_a_panel_whose_script_is_slow_to_load_still_plays(open_page, lab):
    cells = [new_markdown_cell("# Slow"), new_code_cell(SLOW_TO_LOAD)]
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), lab.folder / "my copy/slow.ipynb"
    )
    page = open_in_lab(open_page, lab, "slow.ipynb")
    page.evaluate(NOTE_REJECTIONS)
    from_menu(page, "Run", "Run All Cells")
    make_a_move(page)
    # Once anywidget no longer gives up, ui/static/anywidget.js can go.
    assert set(page.evaluate("rejections")) == {"[anywidget] Failed to initialize model."}


@pytest.fixture(scope="module")
def binder(installed, tmp_path_factory):
    """JupyterLab with binder's settings, on a folder laid out like the repository."""
    root = tmp_path_factory.mktemp("repository")
    shutil.copytree(NOTEBOOKS, root / "notebooks")
    options = {
        "config": CHECKOUT / "binder/jupyter_server_config.py",
        "ServerApp.root_dir": root,
        "ServerApp.base_url": "/user/cy/",
        "IdentityProvider.token": "for-this-test",
        "ip": "127.0.0.1",
        "port": free_port(),
    }
    words = ["--no-browser", "--allow-root", *(f"--{name}={value}" for name, value in options.items())]
    with Server(sys.executable, "-m", "jupyterlab", *words, env=installed[1]) as server:
        server.root, server.url = root, server.url.split("lab?")[0]
        yield server


def test_binder_s_link_lands_in_the_same_apps_and_leaves_no_kernel(open_page, binder):
    index = binder.page("notebooks/index.ipynb")
    page = open_page(f"{index}?token=for-this-test")
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    page.locator(f'main a[href="{PLAY}"]').first.click()
    make_a_move(page)
    assert kernel_of(page) in binder.kernels()
    page.get_by_role("banner").get_by_role("link", name="Dragon Tavern").click()
    expect(page).to_have_url(index)
    page.locator(".tavern-settled").wait_for()
    wait_until(lambda: not binder.kernels(), 20)


def test_a_plain_copy_of_the_notebooks_leads_to_each_lesson_and_its_teachers_page(open_page, binder):
    page = open_page(binder.page("notebooks/index.ipynb?token=for-this-test"))
    page.get_by_role("link", name="Is the Dragon due?").first.click()
    expect(page.get_by_role("link", name="Is the game fair?")).to_be_visible()
    page.get_by_role("link", name="the plan, the key and the sheets to print").click()
    expect(page.get_by_role("button", name="Show the key")).to_be_visible()


def test_a_teacher_s_own_notebook_may_mix_panels_other_widgets_and_mathematics(open_page, binder):
    cells = [
        new_markdown_cell("# Mine\nA seven has a chance of $\\frac{1}{6}$."),
        new_code_cell('import dragonwidgets\ndragonwidgets.play("thief")'),
        new_code_cell(stock_voila.BARE),
        new_code_cell('print("<b>plain</b>")\n1 / 0'),
    ]
    nbformat.write(new_notebook(cells=cells), binder.root / "notebooks/mine.ipynb")
    page = open_page(binder.page("notebooks/mine.ipynb?token=for-this-test"))
    make_a_move(page)
    page.click(stock_voila.BUTTON)
    expect(page.locator(stock_voila.ANSWER)).to_have_text("1")
    expect(page.locator("mjx-container mjx-frac")).to_be_visible()
    expect(page.locator("main pre")).to_have_text("<b>plain</b>")
    expect(page.locator(".tavern-error")).to_contain_text("could not be made")
