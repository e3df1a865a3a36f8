"""The workshop, from a question to a game of the variant."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible


def test_a_variant_is_compared_stopped_kept_through_a_reload_saved_and_played(visit):
    page = visit("tools/workshop.ipynb", width=390, height=664)
    lives = page.get_by_label("Varthrax: Lives")
    lives.fill("")
    expect(page.locator(".dt-workshop-glance")).to_contain_text("Lives for Varthrax must be a whole number")
    lives.press_sequentially("12")
    expect(
        page.get_by_role("heading", name="Against Varthrax, your variant is won less often")
    ).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Play more quests")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.reload()
    expect(page.get_by_text("Varthrax: Lives 5 → 12")).to_be_visible()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save", exact=True).click()
    assert "life = 12" in saved.value.path().read_text(encoding="utf-8")
    page.get_by_role("button", name="Play it").click()
    expect(page.locator('[data-option="enter"]').first).to_be_visible()
