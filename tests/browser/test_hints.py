"""Hints and the review, on a phone."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, set_up, settled
from tests.browser.table import PHONE, assert_fits, play_by_pointer


def test_a_hint_fits_and_a_costly_choice_can_be_tried_again(visit):
    page = visit("play/knights.ipynb")
    set_up(page, seed="1", seats=2)
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    click(page, '[data-do="hint"]')
    expect(page.locator("[data-wanted]")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    play_by_pointer(page)
    again = page.get_by_role("button", name="Try again from here").first
    expect(again).to_be_visible(timeout=120_000)
    assert_accessible(page)
    again.dblclick()
    expect(page.locator(".dt-yours")).to_be_visible()
    settled(page)
    click(page, '[data-do="games"]')
    expect(page.locator(".dt-kept")).to_contain_text("rides off")
