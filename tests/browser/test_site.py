"""The static site, built by the installed command and served by a plain file server, under a path."""

import gzip
import io
import json
import lzma
import os
import re
import shutil
import zipfile
from contextlib import redirect_stdout
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import dragonlib
from dragonlib._catalogue import GAMES
from dragonwidgets.teaching import load_lesson
from dragonwidgets.teaching.course import OURS
from dragonwidgets.teaching.versions import UNVERSIONED
from tests.browser.axe import assert_accessible
from tests.browser.handing_in import answer_and_download, mark_files
from tests.browser.pages import OPTION
from tests.browser.playing import click, set_pace, settled
from tests.browser.sites import START_MS, build, live, serving
from tests.browser.table import play_by_pointer
from tests.classroom.layouts import LAYOUTS, Class, as_workbook
from tests.widgets.teaching.authoring import write_lesson

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and shutil.which("npm")) and os.environ.get("CI") != "true",
    reason="Building the site needs Node.js and npm.",
)
PHONE = {"width": 390, "height": 664}
SHORT_GAMES = {"thief": "laps=2", "knights": "", "portal": "rounds=5", "inn": ""}
# Large enough to overflow the 32 bits that numpy's default integer has in the browser.
SAME_EVERYWHERE = """
import zlib, dragonlib
from random import Random
from dragonlib import thief
from dragonlib.classroom import fit
from dragonlib.classroom.tally import PAIRS
from dragonlib.thief.simulation import leaving, walk

found = []
for key in ("thief", "knights", "portal", "inn"):
    match, rng = dragonlib.start(key, seed=5), Random(5)
    for _ in range(200):
        if match.prompt:
            match.choose(rng.choice(match.prompt.options))
    found.append(zlib.crc32(" ".join(match.story(0)).encode()))
for rules in ({"laps": 10}, {"until_dragon": True}, {"laps": 3, "purse": 2}):
    games = thief.simulate(players=4, games=20_000, seed=5, house=thief.HouseRules(**rules))
    found += [games.net.sum(axis=0).tolist(), int(games.rolls.sum())]
found += [int(walk(100_000, 5).states.sum()), leaving.visits(2000, 5).net.sum().item()]
pairs = {pair: 27_000 + 7 * place**2 % 300 for place, pair in enumerate(PAIRS)}
found.append(fit.try_independence(pairs, trials=200, seed=5).as_bad)
print("Found", found)
"""


HER_LESSON = "lessons/Zoë's odds (2).html"
HER_PLAN = "Count the odd faces aloud"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Our lessons, one of a teacher's own with its files, and one that cannot run on a site."""
    folder = tmp_path_factory.mktemp("course")
    shutil.copytree(OURS / "lessons", folder / "lessons")
    path = write_lesson(
        folder,
        "odds",
        'say("![Her die](her%20die.svg)")',
        'from faces import ODD\nQuiz(LESSON, Chance("odd", "An odd face?", Fraction(ODD, 6), why="Count."))',
        'ExitTicket(LESSON, Chance("six", "A six?", Fraction(1, 6), why="Count."))',
        ("teacher", f"LESSON.aims = [{HER_PLAN!r}]"),
    )
    path.rename((folder / HER_LESSON).with_suffix(".ipynb"))
    shutil.copy(OURS / "pictures/thief.svg", folder / "lessons/her die.svg")
    (folder / "lessons/faces.py").write_text("ODD = len(open('odd.txt').read().split())")
    (folder / "lessons/odd.txt").write_text("1 3 5")
    write_lesson(folder, "sliders", "import ipywidgets\nipywidgets.IntSlider()")
    return f"--course={folder}"


@pytest.fixture(scope="module")
def site(installed, course, tmp_path_factory):
    command, env = installed
    root = tmp_path_factory.mktemp("www")
    done = build(command, root / "our tavern", course, "--teachers", env=env)
    assert done.returncode == 0, done.stderr
    assert re.findall(r"Left out: (\S+)", done.stdout) == ["sliders.ipynb"]
    with serving(root) as server:
        server.folder, server.home = root / "our tavern", f"{server.url}our%20tavern/"
        yield server


def pages(site):
    return sorted(path.relative_to(site.folder).as_posix() for path in site.folder.rglob("*.html"))


def untroubled(page):
    expect(live(page).locator("#tavern-trouble:visible, .dt-problem")).to_have_count(0)
    return page


def stamp(page):
    return page.locator("[data-stamp]").first.get_attribute("data-stamp")


def saved(page):
    with page.expect_download() as download:
        click(page, "[data-do=save]")
    return dragonlib.load(download.value.path())


def test_every_app_is_a_page_and_every_link_leads_somewhere(site):
    apps = (
        path
        for folder in ("play", "learn", "rules", "lessons", "teachers", "tools")
        for path in OURS.glob(f"{folder}/*.ipynb")
    )
    assert {f"{path.parent.name}/{path.stem}.html" for path in apps} < set(pages(site))
    for name in pages(site):
        page = site.folder / name
        links = re.findall(r'(?:href|src)="(?!\w+:)([^"#?]+)', page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / unquote(link)).exists()] == [], name


@pytest.mark.parametrize("offline", [False, True], ids=["online", "offline"])
def test_a_phone_opens_every_page_and_plays_each_game_to_its_end(site, open_page, offline):
    page = open_page(site.home, **PHONE, service_workers="allow" if offline else "block")
    if offline:
        expect(page.locator("#tavern-offline")).to_be_visible(timeout=START_MS)
        page.context.set_offline(True)
        site.down = True
    try:
        for name in pages(site):
            key = name.removeprefix("play/").removesuffix(".html")
            page.goto(site.home + name + (f"?players=2&seed=3&{SHORT_GAMES[key]}" if key in GAMES else ""))
            untroubled(page)
            if key in GAMES:
                set_pace(page, "instant")
                assert play_by_pointer(page)
            if name == "lessons/1-seven.html":
                page.get_by_role("button", name="Roll 10,000").click()
                expect(page.get_by_text("Share of 10,000 rolls")).to_be_visible()
    finally:
        site.down = False


@pytest.mark.smoke
def test_a_move_made_before_python_arrives_is_played_and_outlives_a_reload(site, open_page):
    site.asked.clear()
    site.python_may_come.clear()
    page = open_page(site.home + "play/thief.html", service_workers="block")
    page.locator("[data-option=roll]").click()
    expect(page.get_by_role("status")).to_contain_text("Fetching Python")
    site.python_may_come.set()
    expect(untroubled(page).locator(".dt")).to_contain_text("You roll ")
    assert not [path for path in site.asked if "numpy" in path]
    set_pace(page, "step")
    before = saved(page).story()
    other = live(open_page(site.home + "play/thief.html", context=page.context))
    click(other, OPTION)
    page.reload()
    assert saved(untroubled(page)).story() == before
    assert_accessible(page)


def test_a_rule_is_found_and_stepped_through_before_python_arrives(site, open_page):
    site.python_may_come.clear()
    try:
        page = open_page(site.home + "rules/thief.html", **PHONE, service_workers="block")
        page.get_by_role("searchbox").fill("roll a one")
        page.keyboard.press("Enter")
        page.locator("#T10 .rules-picture:has(.dt-board)").click()
        for name in ("First step", "Next step", "What if?"):
            page.get_by_role("button", name=name).click()
        expect(page.locator(".rules-pane")).to_contain_text("Step 2 of 4")
    finally:
        site.python_may_come.set()
    untroubled(page).get_by_label("die 2").select_option("6")
    expect(page.locator(".rules-live")).to_contain_text("Ada rolls 1 and 6")


def test_the_same_seeds_give_the_same_games_and_simulations_as_on_cpython(site, open_page):
    page = open_page("about:blank", service_workers="block")
    html = (site.folder / "play/thief.html").read_text(encoding="utf-8")
    html = html.replace('"cells": ["', f'"cells": [{json.dumps(SAME_EVERYWHERE)[:-1]}')
    page.route("**/thief.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    said = []
    page.on("console", lambda message: said.append(message.text))
    page.goto(site.home + "play/thief.html")
    live(page)
    with redirect_stdout(io.StringIO()) as here:
        exec(SAME_EVERYWHERE, {})
    assert here.getvalue().strip() in said


def test_a_link_sets_a_game_up_and_a_bad_one_is_explained_as_text(site, open_page, tmp_path):
    page = untroubled(open_page(site.home + "play/thief.html?players=Ada,Bo&seed=3&laps=4&utm_source=chat"))
    ours = dragonlib.start("thief", ["Ada", "Bo"], seed=3, laps=4)
    assert saved(page).story()[: len(ours.story())] == ours.story()
    page.goto(site.home + "play/thief.html?laps=<b>ten")
    expect(live(page).locator("#tavern-trouble")).to_contain_text("laps cannot be '<b>ten'")
    another = dragonlib.start("thief", ["Cleo", "Dev"], seed=3, laps=7)  # Cleo is first, so no bot moves
    another.save(tmp_path / "game.json")
    page.set_input_files("[data-do=load]", tmp_path / "game.json")
    expect(page.locator(".dt")).to_contain_text("You and Dev each put a gold coin on the Hoard.")
    assert saved(page).story() == another.story()


def test_a_lesson_takes_a_seed_and_a_workbook(site, open_page, tmp_path):
    page = untroubled(open_page(site.home + "lessons/2-trust.html?seed=77", service_workers="block"))
    expect(page.get_by_text("Seed 77").first).to_be_visible()
    (book := tmp_path / "form.xlsx").write_bytes(
        as_workbook(Form=LAYOUTS["microsoft_form"][0](rolled := Class(1)))
    )
    page.set_input_files("[data-do=upload]", book)
    page.get_by_role("button", name=f"Add {rolled.size} rolls").click()
    expect(page.get_by_text(f"The whole class: {rolled.size} rolls")).to_be_visible()


def test_a_pupils_answers_reach_the_teachers_marks(site, open_page, tmp_path):
    pupil = untroubled(open_page(site.home + "lessons/3-due.html", service_workers="block"))
    file = answer_and_download(pupil, tmp_path)
    mark_files(untroubled(open_page(site.home + "teachers/index.html", context=pupil.context)), file)


def test_a_teachers_own_lesson_is_on_the_front_door_and_is_marked_and_printed(site, open_page, tmp_path):
    page = open_page(site.home, **PHONE, service_workers="block")
    page.get_by_role("link", name="Odds").click()
    question = untroubled(page).locator("fieldset[data-key=odd]")
    assert page.get_by_alt_text("Her die").evaluate("picture => picture.naturalWidth")
    question.get_by_role("textbox").fill("1/2")
    question.get_by_role("button", name="Check").click()
    expect(question.locator("[data-grade=right]")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in without the ticket").click()
    download.value.save_as(file := tmp_path / "answers.json")
    assert HER_PLAN not in page.content() + (site.folder / HER_LESSON).with_suffix(".ipynb").read_text(
        "utf-8"
    )

    page.get_by_role("link", name="the plan, the key").click()
    expect(untroubled(page).get_by_text(HER_PLAN)).to_be_visible()
    untroubled(page).get_by_role("link", name="The course at a glance").click()
    untroubled(page).get_by_label("Drop your class's files here").set_input_files(file)
    expect(page.get_by_role("heading", name="Odds · 1 pupil")).to_be_visible()
    page.get_by_label("Lessons").select_option("odds")
    with page.expect_download(timeout=START_MS) as download:
        page.get_by_role("button", name="Make the PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_the_zip_opens_from_a_disk_and_makes_the_print_pack(site, open_page, tmp_path):
    zipfile.ZipFile(site.folder / "dragon-tavern.zip").extractall(tmp_path)
    page = open_page((tmp_path / "dragon-tavern/index.html").as_uri())
    page.locator('a[href="play/thief.html"]').first.click()
    settled(untroubled(page))
    before = stamp(page)
    click(page, "[data-option=roll]")
    assert stamp(page) != before
    page.goto((tmp_path / "dragon-tavern/teachers/1-seven.html").as_uri())
    with untroubled(page).expect_download(timeout=START_MS) as download:
        page.get_by_role("button", name="Make the PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_browser_that_is_too_old_is_told_so(site, open_page):
    page = open_page("about:blank")
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site.home + "play/inn.html")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.locator(".tavern-still img")).to_be_visible()


def unpacked(content):
    """A file, and all that is packed in it."""
    if content.startswith(b"\xfd7zXZ"):
        return unpacked(lzma.decompress(content))
    if content.startswith(b"\x1f\x8b"):
        return unpacked(gzip.decompress(content))
    if content.startswith(b"PK\x03\x04"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        return b"".join(name.encode() + unpacked(archive.read(name)) for name in archive.namelist())
    return content


def secrets_in(folder):
    secrets = [HER_PLAN, load_lesson(OURS / "lessons/3-due.ipynb").aims[0][:40], "due/homework.py"]
    secrets.append(UNVERSIONED.read_text(encoding="utf-8")[:80])
    everything = b"".join(unpacked(file.read_bytes()) for file in folder.rglob("*") if file.is_file())
    return [secret for secret in secrets if secret.encode() in everything]


def test_a_new_version_without_keys_replaces_the_old_and_keeps_the_game(site, installed, course, open_page):
    folder = shutil.copytree(site.folder, site.folder.with_name("renewed"))
    (folder / "CNAME").write_text("mine")
    page = untroubled(open_page(f"{site.url}renewed/play/thief.html"))
    set_pace(page, "step")
    click(page, "[data-option=roll]")
    expect(page.locator("#tavern-offline")).to_be_visible(timeout=START_MS)
    before, old = saved(page).story(), page.evaluate("tavern.assets")

    assert len(secrets_in(folder)) == 3  # never the homework's checks
    assert build(installed[0], folder, course, env=installed[1]).returncode == 0
    assert secrets_in(folder) == []
    assert ((folder / "CNAME").exists(), (folder / "teachers").exists()) == (True, False)
    assert not [name for name in folder.rglob("*.html") if "teachers/" in name.read_text(encoding="utf-8")]
    page.evaluate("""async () => {
        const changed = new Promise((go) => (navigator.serviceWorker.oncontrollerchange = go));
        await (await navigator.serviceWorker.ready).update();
        await changed;
    }""")
    page.reload()
    assert untroubled(page).evaluate("tavern.assets") != old
    assert saved(page).story() == before
