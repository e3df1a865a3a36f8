from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, settled
from tests.browser.table import LAPTOP, PHONE, assert_fits


def assert_fits_both(page):
    for width, height in (LAPTOP, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)


def test_a_scene_is_run_with_no_preparation_and_outlives_a_reload(visit):
    page = visit("tools/game-master.ipynb")
    ask = page.locator(".dt-ask")
    assert_fits_both(page)
    click(page, '[data-option="1"]')
    page.keyboard.type("16666")
    expect(page.locator(".dt-recap")).to_contain_text("Wizard opens with 6 and 6")
    page.locator(".dt-pad").wait_for()
    while not page.locator("[data-do=stop]").count():  # a regular tied with the Fighter
        click(page, "[data-option=roll]")
        page.locator(".dt-pad").wait_for()
    click(page, '[data-option="6"]')
    page.reload()
    expect(ask).to_contain_text("the second die")
    settled(page)
    assert_fits_both(page)
    click(page, '[data-option="6"]')
    expect(page.locator(".dt-recap")).to_contain_text("The Dragon!")
    click(page, "[data-value=brawl] button")
    expect(page.locator(".dt-gm-prompt").first).to_contain_text("Brawl")
    expect(page.locator(".dt-gm-prompt").first).to_be_visible()
    page.keyboard.press("Escape")
    click(page, "[data-do=cast]")
    page.locator("[name=name-0]").fill("Brunhild")
    click(page, "[data-do=add][data-value=hero]")
    page.locator("[name=name-6]").fill("Wick")
    page.reload()
    expect(page.locator("[name=name-6]")).to_have_value("Wick")
    settled(page)
    click(page, ".dt-primary[type=submit]")
    click(page, "[data-do=stop]")
    expect(page.locator(".dt-ending")).to_contain_text("Settling up, in silver")
    expect(page.locator(".dt-ending")).to_contain_text("Brunhild")
    assert_fits_both(page)
    assert_accessible(page)
