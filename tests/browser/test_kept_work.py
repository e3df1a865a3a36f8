"""Work outlives its tab, in a real browser's storage."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.playing import click, settled

LESSON, THIEF = "lessons/1-seven.ipynb", "play/thief.ipynb"
RELEASE = json.loads((Path(__file__).parents[1] / "saves/browser-format-2.json").read_text(encoding="utf-8"))
# The server is down: nothing more reaches it.
CUT_OFF = "WebSocket.prototype.send = () => {}"
# Transactions end in the order in which they began.
STORED = """async () => {
    const [{ name }] = await indexedDB.databases(), opening = indexedDB.open(name);
    await new Promise((done) => (opening.onsuccess = done));
    await new Promise((done) => (opening.result.transaction(["pieces", "items"]).oncomplete = done));
    opening.result.close();
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def roll(page, times, total):
    click(page, f"[data-do=roll][data-value='{times}']")
    shows(page, total)
    page.evaluate(STORED)


def shows(page, rolls):
    expect(page.get_by_text(f"Share of {rolls:,} rolls").first).to_be_visible()


def pieces(page):
    button(page, "Your work").click()
    return page.locator("dialog li")


def test_a_closed_tab_is_offered_and_two_tabs_that_part_ways_keep_their_own(visit, tmp_path):
    one = visit(LESSON)
    expect(button(one, "Carry on")).to_have_count(0)
    roll(one, 10_000, 10_000)
    chart = one.locator("figure:has-text('Share of 10,000 rolls')").first.inner_html()
    pieces(one).get_by_role("textbox").fill("Ada <b>")
    button(one, "Close").click()
    one.evaluate(STORED)

    two = visit(LESSON, context=one.context)
    expect(two.get_by_role("region", name="Earlier work")).to_contain_text("Ada <b>")
    expect(two.get_by_text("Share of 10,000 rolls")).to_have_count(0)
    button(two, "Carry on").click()
    shows(two, 10_000)
    assert two.locator("figure:has-text('Share of 10,000 rolls')").first.inner_html() == chart
    roll(two, 100, 10_100)
    one.reload()
    shows(one, 10_000)
    roll(one, 10, 10_010)
    one.close()
    two.reload()
    shows(two, 10_100)

    two.get_by_role("button", name="Start afresh").first.click()
    expect(two.get_by_text("Share of 10,100 rolls")).to_have_count(0)
    listed = pieces(two)
    expect(listed).to_have_count(2)
    with two.expect_download() as download:
        button(listed.first, "Download").click()
    download.value.save_as(tmp_path / "work.json")
    two.on("dialog", lambda question: question.accept())
    button(listed.first, "Delete").click()
    expect(listed).to_have_count(1)
    button(listed, "Carry on").click()
    shows(two, 10_100)

    elsewhere = visit(LESSON)
    pieces(elsewhere)
    (tmp_path / "cut.json").write_text("{")
    elsewhere.set_input_files("dialog [type=file]", tmp_path / "cut.json")
    expect(elsewhere.locator("dialog [role=alert]")).to_contain_text("damaged")
    elsewhere.set_input_files("dialog [type=file]", tmp_path / "work.json")
    shows(elsewhere, 10_010)


def test_a_held_tally_and_one_typed_while_the_server_is_down_outlive_a_reload(visit):
    page = visit("lessons/2-trust.ipynb")
    button(page, "Type rolls").click()
    box = page.get_by_label("Totals, or red + white")
    box.fill("4 13")
    box.press("Enter")
    expect(page.get_by_text("Not counted yet")).to_be_visible()
    page.evaluate(f"() => {{ {CUT_OFF} }}")
    for rolls in ("7 7", "8"):
        box.fill(rolls)
        box.press("Enter")
    page.evaluate(STORED)
    for _ in range(2):
        page.reload()
        expect(page.locator(".dt-pool figcaption").first).to_contain_text("3 rolls")
        expect(page.get_by_label("Rolls", exact=True)).to_have_value("4 13")
        page.evaluate(STORED)


def test_a_link_that_is_followed_again_opens_what_it_asks_for(visit, tavern):
    page = visit("learn/thief.ipynb")
    click(page, "[data-do=play_freely]")
    settled(page)
    page.evaluate(STORED)
    page.reload()
    expect(page.locator(".dt-toolbar")).to_contain_text("The Dragon and the Thief")
    page.goto(tavern.page("index.ipynb"))
    page.locator("a[href*='learn/thief']").first.click()
    expect(page.locator(".dt-guide-lead")).to_contain_text("Step 1 of")
    button(page, "Carry on").click()
    expect(page.locator(".dt-guide-lead")).to_have_count(0)


def test_what_the_last_release_kept_in_a_tab_opens_and_then_outlives_it(visit):
    page = visit("lessons/6-design.ipynb")
    page.evaluate(
        """(kept) => {
            const user = location.pathname.match(/\\/user\\/[^/]+/)[0];
            for (const [name, text] of Object.entries(kept)) {
                sessionStorage.setItem(`dragon-tavern/2${user}:${name}`, JSON.stringify({ text, page: 1 }));
            }
        }""",
        RELEASE["6-design"],
    )
    page.reload()
    expect(page.locator("[name=face1]")).to_have_value("3")
    page.wait_for_function("!Object.keys(sessionStorage).some((key) => key.endsWith('lesson-6-design'))")
    later = visit("lessons/6-design.ipynb", context=page.context)
    button(later, "Carry on").click()
    expect(later.locator("[name=face1]")).to_have_value("3")


def test_the_list_of_work_is_in_the_lesson_s_language_and_fits_a_phone(visit):
    page = visit("lessons/1-seven-de.ipynb", width=390, height=664)
    click(page, "[data-do=roll][data-value='10']")
    button(page, "Deine Arbeit").click()
    dialog = page.get_by_role("dialog", name="Deine Arbeit")
    expect(dialog.get_by_role("listitem")).to_contain_text("gerade geöffnet")
    expect(dialog.get_by_role("button", name="Herunterladen")).to_be_in_viewport(ratio=1)
    assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
