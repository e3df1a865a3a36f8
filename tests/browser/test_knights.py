"""I Would Fight the Dragon, played in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, options, set_up, settled
from tests.browser.table import LAPTOP, PHONE, TABLET, assert_fits, play_by_pointer


def step(page, act):
    stamp = page.locator(".dt-play").get_attribute("data-stamp")
    act()
    expect(page.locator(".dt-play")).not_to_have_attribute("data-stamp", stamp)
    settled(page)


def test_a_whole_game_through_a_stiff_upper_lip(visit):
    page = visit("play/knights.ipynb")
    set_up(page, seed="47")
    page.locator('[data-do="pick"]').last.click()
    expect(page.locator('[data-do="pick"]').last).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    chosen = []
    while offered := options(page):
        # Accept until we have had the chance to raise, and challenge everything after that.
        wishes = ("raise", "press", "challenge") if "raise" in chosen else ("raise", "press")
        choice = next((wish for wish in wishes if wish in offered), offered[0])
        chosen.append(choice)
        step(page, page.locator(f'[data-option="{choice}"]').first.click)
    assert {"raise", "press", "challenge"} <= set(chosen)
    assert any(choice.startswith("give") for choice in chosen)
    expect(page.locator(".dt-outcome h2")).to_contain_text("off to the dragon")
    page.locator(".dt-knights-review summary").first.click()
    expect(page.locator(".dt-knights-review details[open]")).to_contain_text("hid the")
    assert_accessible(page)


def test_a_game_can_be_finished_by_keyboard_on_a_phone(visit):
    page = visit("play/knights.ipynb", width=390, dark=True)
    set_up(page, seed="1", seats=2)
    page.locator('[data-do="pick"]').first.focus()
    while options(page):
        while not page.locator("[data-option]:focus").count():
            assert page.locator(".dt :focus").count(), "the focus left the panel"
            page.keyboard.press("Tab")
        step(page, lambda: page.keyboard.press("Enter"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator(".dt-bar")).to_contain_text("Game over")
    assert_accessible(page)


@pytest.mark.parametrize("size", [LAPTOP, PHONE, TABLET], ids=str)
def test_whole_games_fit_the_screen_with_the_fewest_seats_and_the_most(visit, size):
    page = visit("play/knights.ipynb", width=size[0], height=size[1])
    assert_fits(page)
    for seats in (2, 8):
        set_up(page, seats=seats, seed="3")
        assert play_by_pointer(page) > 5
        click(page, ".dt-knights-review summary")
        wider = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
        assert page.locator(".dt-ending, .dt-ending .dt-scroll").evaluate_all(wider) == 0


def test_a_curtain_falls_between_two_people(visit):
    page = visit("play/knights.ipynb")
    set_up(page, seed="1", seats=2, driver_1="person")
    for name in ("Traveller", "Dame Tally", "Traveller"):
        expect(page.locator(".dt-bar")).to_contain_text(f"Pass the screen to {name}")
        behind = page.locator(".dt").inner_html()
        assert not re.search(
            'dt-knights-hand|data-option="(?!challenge)|slips the|draws [A-Z]|dt-coach', behind
        )
        step(page, page.get_by_role("button", name=f"I am {name}").click)
        expect(page.locator('[data-do="pick"]').first).to_be_visible()
        assert set(
            re.findall(r"(Traveller|Dame Tally) (?:draws|slips)", page.locator(".dt").inner_html())
        ) == {name}
        step(page, page.locator('[data-option^="hide"]').first.click)


def test_the_lessons_labs_answer(visit):
    page = visit("lessons/call.ipynb")
    page.get_by_role("button", name="Deal 1,000").click()
    expect(page.locator(".dt-note", has_text="A call would have won")).to_contain_text("of 1,000")
    page.get_by_role("button", name="Watch a claim").click()
    expect(page.locator(".dt-call-record li")).to_have_count(1)
    assert_accessible(page)


def test_the_extensions_tournament_plays_out(visit):
    page = visit("lessons/bluff.ipynb")
    page.locator('select[name="games"]').select_option("100")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".dt-bluff-tournament .dt-note")).to_contain_text("rode off least often")
    expect(page.locator(".dt-bluff-tournament progress")).to_have_attribute("value", "100")
    expect(page.locator(".dt-bluff-standings tbody th", has_text="My bot")).to_be_visible()
    page.get_by_role("button", name="Test Squire").click()
    expect(page.locator(".dt-note", has_text="Squire lost")).to_contain_text("weakness", timeout=90_000)
    assert_accessible(page)
