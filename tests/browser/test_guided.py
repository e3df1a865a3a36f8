import pytest
from playwright.sync_api import expect

from dragonlib._catalogue import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.playing import set_pace, settled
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
