import pytest
from playwright.sync_api import expect

from dragonlib._catalogue import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.playing import click, set_pace, set_up, settled
from tests.browser.table import LAPTOP, PHONE, assert_fits

WANTED = "[data-wanted]"


@pytest.mark.parametrize("key", GAMES)
def test_a_stranger_with_a_phone_finishes_the_guide_by_tapping_what_is_ringed(visit, key):
    page = visit(f"learn/{key}.ipynb", width=PHONE[0], height=PHONE[1])
    set_pace(page, "instant")
    for _ in range(30):
        for width, height in (LAPTOP, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            settled(page)
            assert_fits(page)
        box, last = page.locator(WANTED).bounding_box(), page.get_by_text("You know how to play.").count()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settled(page)
        if last:
            break
    expect(page.locator(".dt-guide")).to_have_count(0)
    expect(page.locator(".dt-problem")).to_have_count(0)


def test_the_play_page_leads_into_the_guide_where_a_wrong_move_is_taken_back(visit):
    page = visit("play/knights.ipynb", width=PHONE[0], height=PHONE[1])
    page.get_by_role("button", name="Teach me").click()
    page.locator('[data-option="hide:horse:armor"]').click()
    expect(page.locator(".dt-guide")).to_contain_text("That is allowed")
    assert_accessible(page)
    page.get_by_role("button", name="Take it back").click()
    page.locator(f"[data-option]{WANTED}").click()
    expect(page.locator(".dt-lead")).to_contain_text("Step 2 of")
    page.reload()
    expect(page.locator(".dt-lead")).to_contain_text("Step 2 of")
    page.get_by_role("button", name="Skip the guide").click()
    page.locator(".dt-recap .dt-chip").last.click()
    expect(page.locator(".dt-rule")).to_contain_text("Example:")
    expect(page.get_by_role("button", name="Back to the game")).to_be_in_viewport()
    assert_accessible(page)


def test_each_tag_on_a_phone_is_a_full_target_and_its_rule_opens_in_view(visit):
    page = visit("play/inn.ipynb", width=PHONE[0], height=PHONE[1])
    set_up(page, seats=8, seed="3")
    for place in (".dt-recap", ".dt-log"):
        tags = page.locator(f"{place} [data-do=rule]:visible")
        assert tags.count()
        for tag in tags.all():
            box = tag.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            tag.click(position={"x": 4, "y": 4}, trial=True)
        click(page, "[data-do=read]" if place == ".dt-recap" else ".dt-log li:last-child [data-do=rule]")
    expect(page.get_by_role("button", name="Back to the game")).to_be_in_viewport(ratio=0.9)


# Holds each flight at its start and at its end, and says which spots it then missed.
WATCH_FLIGHTS = """() => {
  const animate = Element.prototype.animate;
  Object.assign(window, { flown: 0, missed: [] });
  Element.prototype.animate = function (frames, timing) {
    const flight = animate.call(this, frames, timing);
    for (const [name, at] of [[this.dataset.from, 0.001], [this.dataset.to, 0.999]]) {
      flight.currentTime = timing.delay + at * timing.duration;
      const { x, y, width, height } = this.getBoundingClientRect();
      const spots = [...document.querySelectorAll(`[data-spot~="${name}"]`)];
      const there = spots.map((spot) => spot.getBoundingClientRect()).find((box) => box.width);
      const across = x - there.x + (width - there.width) / 2;
      const off = Math.hypot(across, y - there.y + (height - there.height) / 2);
      if (off > 3 || !width || getComputedStyle(this).visibility !== "visible") missed.push(name);
    }
    flown++;
  };
}"""


@pytest.mark.parametrize("key", GAMES)
def test_coins_cards_and_blows_leave_and_reach_their_places(visit, key):
    page = visit(f"learn/{key}.ipynb", width=PHONE[0], height=PHONE[1], reduced_motion="no-preference")
    set_pace(page, "step")
    page.evaluate(WATCH_FLIGHTS)
    while page.evaluate("flown") < 4:
        assert not page.get_by_text("You know how to play.").count()
        click(page, f"{WANTED}, [data-do=beat]")
    assert page.evaluate("missed") == []
