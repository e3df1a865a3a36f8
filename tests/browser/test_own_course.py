"""One notebook from outside the package, on every route. It is what `dragon-tavern new` writes, changed."""

import csv
import os
import shutil
import subprocess
import sys

import pypdfium2
import pytest
from playwright.sync_api import expect

from dragonwidgets.teaching.course import OURS
from tests.browser.axe import assert_accessible
from tests.browser.servers import CHECKOUT, Server, free_port
from tests.browser.sites import live, serving
from tests.widgets.hosts.rooms.clients import Hosted
from tests.widgets.teaching.authoring import write_lesson

LESSON = "lessons/higher-die.ipynb"
QUESTION = "What is the probability that your score is 4?"
ANSWER = "7/16"  # of the 16 throws of two four-sided dice, 9 have no 4
PLAN = "Pairs roll 30 times"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, words):
    expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()


def download(page, name):
    with page.expect_download() as coming:
        press(page, name)
    return coming.value.path()


def work_through(page):
    expect(page.get_by_alt_text("A blackboard")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Run once")
    expect(page.locator(".dt-lab tbody tr")).to_have_count(4)
    question = page.locator("fieldset", has_text=QUESTION)
    question.get_by_role("textbox").fill(ANSWER)
    question.get_by_role("button", name="Check").click()
    expect(question.locator("[data-grade]")).to_have_attribute("data-grade", "right")
    assert PLAN not in page.content()


@pytest.fixture(scope="module")
def run(installed, tmp_path_factory):
    """Runs the command to its end, and gives what it printed."""
    (command, env), folder = installed, tmp_path_factory.mktemp("empty")

    def run(*words):
        done = subprocess.run(
            [command, *words], cwd=folder, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="module")
def course(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "Year 9"
    run("new", folder / LESSON)
    shutil.copy(OURS / "pictures/lessons.svg", folder / "lessons/board.svg")
    edit(folder / LESSON, "## Predict", "![A blackboard](board.svg)\\n\\n## Predict")
    edit(folder / LESSON, "SIDES = 6", "SIDES = 4")
    write_lesson(folder, "unfinished", "x = 1", "print(y)")
    return folder


@pytest.fixture(scope="module")
def apps(installed, course):
    with Server(installed[0], "--course", course, "--no-browser", "--port", 0, env=installed[1]) as server:
        yield server


def test_from_the_front_door_to_her_page_the_pack_and_the_marks(apps, course, open_page):
    assert str(course) in apps.log
    page = open_page(apps.url)
    expect(page.locator("a[href^='lessons/']")).to_have_text(["Higher die", "Unfinished"])
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    page.get_by_role("link", name="Higher die").click()
    work_through(page)
    assert_accessible(page)
    page.get_by_label("Your name").fill("Zoë")
    answers = download(page, "Hand in without the ticket")

    page.get_by_role("link", name="the plan, the key and the sheets to print").click()
    says(page, PLAN)
    press(page, "Show the key")
    says(page, ANSWER)
    pdf = pypdfium2.PdfDocument(download(page, "Make the PDF").read_bytes())
    printed = " ".join(" ".join(sheet.get_textpage().get_text_range().split()) for sheet in pdf)
    assert [words for words in (QUESTION, ANSWER, PLAN) if words not in printed] == []

    page.get_by_role("link", name="The course at a glance").click()
    says(page, "unfinished.ipynb fails in cell 3")
    page.get_by_label("Drop your class's files here").set_input_files(answers)
    says(page, "1 file counted")
    [row] = csv.DictReader(
        download(page, "Save the marks as CSV").read_text(encoding="utf-8-sig").splitlines()
    )
    assert (row["name"], row["question 2 answer"], row["first try (of 2)"]) == ("Zoë", ANSWER, "1")


def test_a_lesson_that_fails_says_where_and_why(apps, open_page):
    for folder in ("lessons", "teachers"):
        said = open_page(apps.page(f"{folder}/unfinished.ipynb")).locator(".tavern-error")
        expect(said).to_contain_text("unfinished.ipynb fails in cell 3")
        expect(said).to_contain_text("NameError: name 'y' is not defined")
    assert "unfinished.ipynb fails in cell 3" in apps.log


def test_a_visitor_gets_no_notebook_file_and_no_page_that_is_not_on_offer(apps, course, open_page):
    shutil.copy(course / LESSON, course / "draft.ipynb")
    ask = open_page(apps.url).request.get
    assert ask(f"{apps.url}voila/files/{LESSON}").status == 403
    assert [ask(apps.page(name)).status for name in ("draft.ipynb", "lessons/1-seven.ipynb")] == [404, 404]


def test_a_new_notebook_and_an_edit_show_at_the_next_reload(apps, course, open_page):
    page = open_page(apps.url)
    path = write_lesson(course, "late", "say('First words')")
    page.reload()
    page.get_by_role("link", name="Late").click()
    says(page, "First words")
    edit(path, "First words", "Other words")
    page.reload()
    says(page, "Other words")
    path.unlink()


def test_in_a_live_class(installed, course, open_page, tmp_path):
    with Hosted(
        tmp_path, "--port", 0, "--course", course, "--lesson", "higher-die", installed=installed
    ) as room:
        teacher, phone = open_page(room.url), open_page(room.link, width=390, height=664)
        phone.get_by_label("Name a new group").fill("Wyverns")
        press(phone, "Start this group")
        teacher.get_by_role("link", name="Lesson", exact=True).click()
        press(teacher, "Prediction")
        phone.get_by_label("The highest").check()
        press(phone, "Lock in my prediction")
        says(teacher, "1 of 1 have answered")
        press(teacher, "Experiment")
        press(phone, "Run 5 trials")
        says(teacher, "The class's 5 trials")
        press(teacher, "Question 2")
        says(phone, QUESTION)
        phone.get_by_label("Answer").fill(ANSWER)
        press(phone, "Send my answer")
        says(teacher, "1 of 1 have answered")
        assert "The highest" in room.teacher.export("predictions")
        *_, row = csv.DictReader(room.teacher.export("responses").splitlines())
        assert (row["answer"], row["right"]) == (ANSWER, "yes")


def test_on_the_static_site(run, course, open_page, tmp_path):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("The site needs Node.js")
    assert "unfinished.ipynb" in run("site", tmp_path, "--course", course)
    assert not (tmp_path / "teachers").exists()
    assert PLAN not in (tmp_path / LESSON).read_text(encoding="utf-8")
    with serving(tmp_path) as server:
        page = open_page(server.url)
        page.get_by_role("link", name="Higher die").click()
        page.wait_for_url("**/higher-die.html")
        work_through(live(page))


def test_in_a_handout_on_a_hub(installed, run, course, open_page, tmp_path):
    run("handout", tmp_path / "tavern", "--course", course)
    assert PLAN not in (tmp_path / "tavern" / LESSON).read_text(encoding="utf-8")
    options = {
        "config": CHECKOUT / "binder/jupyter_server_config.py",
        "ServerApp.root_dir": tmp_path,
        "IdentityProvider.token": "for-this-test",
        "ip": "127.0.0.1",
        "port": free_port(),
    }
    words = ["--no-browser", "--allow-root", *(f"--{name}={value}" for name, value in options.items())]
    with Server(sys.executable, "-m", "jupyterlab", *words, env=installed[1]) as hub:
        hub.url = hub.url.split("lab?")[0]
        page = open_page(hub.page("tavern/index.ipynb?token=for-this-test"))
        page.get_by_role("link", name="Higher die").click()
        work_through(page)
        expect(page.get_by_role("link", name="Back to the tavern")).to_have_count(1)
        expect(page.locator("a[href*='teachers/']")).to_have_count(0)
        page.goto("about:blank")
