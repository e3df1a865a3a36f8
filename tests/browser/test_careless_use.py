"""Double and late clicks, quick typing, reloads and second tabs, with a real pointer and a slow kernel."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import click, set_up, settled

LAPTOP, PHONE = {"width": 1366, "height": 657}, {"width": 390, "height": 664, "has_touch": True}
THIEF, ROLL = "play/thief.ipynb", "[data-option=roll]"
DELAY_REPLIES = """(milliseconds) => {
    const socket = window.sockets.at(-1), deliver = socket.onmessage;
    socket.onmessage = (event) => setTimeout(deliver, milliseconds, event);
}"""
NOTE_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(...given) { super(...given); sockets.push(this); }
};"""
# A loaded machine can stall between two calls, so the page's own guards are made to outlast any stall.
STALL_PROOF = """const later = window.setTimeout;
window.setTimeout = (call, ms, ...rest) => later(call, call.name === "unguard" ? 60_000 : ms, ...rest);"""


def slow(page, milliseconds=300):
    page.add_init_script(NOTE_SOCKETS)
    page.reload()
    expect(page.locator(".tavern-waiting")).to_have_count(0)
    page.evaluate(DELAY_REPLIES, milliseconds)
    return page


def middle(page, selector):
    control = page.locator(selector).first
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def answered(page):
    expect(page.locator(".dt[aria-busy]")).to_have_count(0)


def hold_guards(page):
    page.evaluate(f"() => {{ {STALL_PROOF} }}")


def stamp(page):
    return page.locator("[data-stamp]").first.get_attribute("data-stamp")


def story(page):
    click(page, "[data-do=read]")
    lines = page.locator(".dt-story li > :first-child").all_inner_texts()
    click(page, "[data-do=close]")
    return lines


@pytest.mark.parametrize(("size", "how"), [(LAPTOP, "click"), (LAPTOP, "key"), (PHONE, "tap")])
def test_a_second_press_answers_nothing_and_shows_no_hand(visit, size, how):
    page = visit("play/knights.ipynb", **size)
    set_up(page, driver_1="person", seed="7")
    hold_guards(page)
    for _ in range(12):
        control = next(
            one
            for one in ("[data-do=lift]", "[data-option=challenge]", "[data-option]", "[data-do=pick]")
            if page.locator(one).count()
        )
        if how == "key":
            page.locator(control).first.focus()
        x, y = middle(page, control)
        press = {"click": page.mouse.click, "tap": page.touchscreen.tap}.get(how)
        drawings = []
        for _ in range(2):
            press(x, y) if press else page.keyboard.press("Enter")
            answered(page)
            drawings.append((stamp(page), page.locator("[data-option], [data-do=lift]").count()))
        assert drawings[0] == drawings[1], f"The second press on {control} did something"
        settled(page)


def test_a_late_click_does_not_end_the_game_nor_a_double_one_deal_again(visit):
    page = visit(THIEF, **LAPTOP)
    set_up(page, pace="step", seed="4")
    hold_guards(page)
    click(page, ROLL)
    late = middle(page, "[data-do=skip]")
    while page.locator("[data-do=beat]").count():
        settled(page)
        page.locator("[data-do=beat]").dispatch_event("click")
        answered(page)
    before = stamp(page)
    page.mouse.click(*late)
    answered(page)
    assert stamp(page) == before
    settled(page)
    end = middle(page, "[data-option=stop]")
    for _ in range(2):
        page.mouse.click(*end)
        answered(page)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    told = (settled(page), story(page))
    page.reload()
    assert (settled(page), story(page)) == told


def test_the_guard_lifts_by_itself(visit):
    page = visit(THIEF)
    set_up(page, seed="4")
    for _ in range(3):
        before = stamp(page)
        page.locator(ROLL).click()
        expect(page.locator("[data-stamp]").first).not_to_have_attribute("data-stamp", before)


def test_two_tabs_keep_their_own_games_and_enter_in_a_name_starts_none(visit):
    one = visit(THIEF)
    two = visit(THIEF, context=one.context)
    for page, rolls in ((one, 3), (two, 1)):
        set_up(page)
        for _ in range(rolls):
            click(page, ROLL)
    told = story(one)
    one.reload()
    assert story(one) == told != story(two)
    click(one, "[data-do=setup]")
    one.locator("[name=name-0]").press("Enter")
    expect(one.locator("[name=driver-0]")).to_be_focused()


def test_real_dice_typed_faster_than_the_kernel_answers_all_count(visit):
    page = visit(THIEF)
    set_up(page, real_dice=True)
    slow(page).locator("[data-digits] button").first.focus()
    page.keyboard.type("11665544", delay=30)
    expect(page.locator(".dt")).to_contain_text("rolled lowest")


def test_quick_typing_and_a_double_click_are_counted_exactly(visit):
    page = slow(visit("lessons/2-trust.ipynb"))
    page.get_by_label("Count for 2").focus()
    for key in ("1", "Tab", "2", "Enter", "3", "Tab", "4", "Enter"):
        page.keyboard.press(key, delay=50)
    expect(page.locator(".dt-pool figcaption").first).to_contain_text("10 rolls")
    page.get_by_role("button", name="Type rolls").click()
    page.get_by_label("Totals, or red + white").focus()
    page.keyboard.type("7")
    page.locator("[data-clears] [type=submit]").evaluate(
        "add => (add.dataset.guarded = '')"
    )  # as if it had moved
    page.keyboard.type("\n12\n8\n12\n13\n5\n12\n9", delay=50)
    expect(page.locator(".dt-pool figcaption").first).to_contain_text("16 rolls")
    settled(page)
    page.mouse.dblclick(*middle(page, "[data-clears] [type=submit]"), delay=80)
    expect(page.locator(".dt-pool figcaption").first).to_contain_text("17 rolls")
    expect(page.get_by_label("Rolls", exact=True)).to_have_value("13")
    page.get_by_text("Every group, as a table").click()
    rows = page.locator(".dt-pool details[open] tbody tr").all_inner_texts()
    counts = [[*map(int, re.findall(r"\d+", row))][1:12] for row in rows[:3]]
    assert counts == [[1, 2, *[0] * 9], [3, 4, *[0] * 9], [0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 3]]


def test_a_lesson_in_two_tabs_keeps_both_groups_and_each_tab_s_answers(visit):
    one = visit("lessons/1-seven.ipynb")
    two = visit("lessons/1-seven.ipynb", context=one.context)
    for page, count in ((one, "3"), (two, "4")):
        page.get_by_role("button", name="Real dice", exact=True).click()
        page.get_by_label("Count for 7").fill(count)
        page.mouse.dblclick(*middle(page, "[data-clears] [type=submit]"), delay=80)
    expect(one.get_by_text("Share of 7 rolls")).to_be_visible()

    answer, half_done = (
        one.locator("[data-form=check] input").first,
        one.locator(".dt-ticket [type=radio]").first,
    )
    answer.fill("1/18")
    answer.press("Enter")
    expect(one.locator(".dt-verdict")).to_have_count(1)
    half_done.check(force=True)
    for page, verdicts in ((one, 1), (two, 0)):
        page.reload()
        expect(page.get_by_text("Share of 7 rolls")).to_be_visible()
        expect(page.locator(".dt-verdict")).to_have_count(verdicts)
    expect(half_done).to_be_checked()
    one.get_by_role("button", name="Start afresh").first.click()
    expect(one.locator(".dt-verdict")).to_have_count(0)
    expect(answer).to_have_value("")
    expect(half_done).not_to_be_checked()
    expect(one.get_by_text("Share of 7 rolls")).to_be_visible()


def test_format_1_opens_and_nothing_passes_to_a_hub_s_next_user(visit):
    page = visit("lessons/1-seven.ipynb")
    page.evaluate("localStorage['dragon-tavern:lesson-seven-groups'] = '1 \\n0 0 0 0 0 9 0 0 0 0 1'")
    page.reload()
    expect(page.get_by_text("did not note whose it was")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage)") == ["dragon-tavern:lesson-seven-groups"]
    page.get_by_role("button", name="It is mine").click()
    expect(page.get_by_text("Share of 10 rolls")).to_be_visible()
    kept = page.evaluate("Object.keys(localStorage)")
    assert kept
    assert all("/user/ada:" in key for key in kept)


def test_a_panel_is_busy_until_its_latest_action_is_answered(visit):
    page = slow(visit(THIEF), 600)
    for wanted in ("coach", "setup"):
        page.locator(f"[data-do={wanted}]").first.evaluate("control => control.click()")
        page.wait_for_timeout(300)
    settled(page)
    assert page.locator(".dt-setup").count()
