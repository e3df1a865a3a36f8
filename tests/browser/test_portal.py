"""The Dragon Portal, played in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, options, press, set_up, tab_to
from tests.browser.table import LAPTOP, PHONE, TABLET, assert_fits, play_by_pointer

PLAY = "play/portal.ipynb"


def test_two_heroes_go_from_the_portal_through_the_king_and_the_duel_to_the_last_piece(visit):
    page = visit(PLAY)
    set_up(page, seed="1")
    chosen = []
    while offered := options(page):
        if offered[0].startswith("attack") and not any(one.startswith("attack") for one in chosen):
            expect(page.locator(".dt-coach")).to_contain_text("Exact odds")
            assert_accessible(page)
        wishes = ("enter", "go", "partner:1", "fate")
        chosen.append(next((wish for wish in wishes if wish in offered), offered[0]))
        click(page, f'[data-option="{chosen[-1]}"]')
    assert chosen[-1].startswith("take:")
    expect(page.locator(".dt-standings li").first).to_contain_text("1 Talisman")
    expect(page.locator(".dt-portal-pile")).to_contain_text("All shared out")
    click(page, "[data-do=read]")
    for rule in ("P2", "P4", "P5", "P16", "P18", "P19", "P20", "P21"):
        expect(page.locator(".dt-story")).to_contain_text(f"{rule} · ")


def press_on(answers, _):
    options = {one["option"]: one for one in answers if one.get("option")}
    return next(
        (options[wish] for wish in ("go", "roll", "face") if wish in options), next(iter(options.values()))
    )


@pytest.mark.parametrize(("size", "seats"), [(LAPTOP, 2), (PHONE, 6)])
def test_a_whole_game_fits_the_screen_and_every_answer_can_be_hit(visit, size, seats):
    page = visit(PLAY)
    set_up(page, seats=seats, seed="1")
    for width, height in (TABLET, PHONE, LAPTOP, size):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
    assert play_by_pointer(page, press_on) > 5
    expect(page.locator(".dt-standings li")).to_have_count(seats)


def test_a_portal_and_two_heroes_leave_their_spaces_name_in_sight(visit):
    page = visit(PLAY, width=PHONE[0], height=PHONE[1])
    space = page.locator(".dt-portal-space:has(.dt-portal-arch)")
    expect(space.locator(".dt-portal-token")).to_have_count(2)
    name, pieces = (space.locator(f"> {part}").bounding_box() for part in ("small", "span"))
    assert name["y"] + name["height"] <= pieces["y"]


def test_a_short_full_game_can_be_finished_by_keyboard_on_a_phone(visit):
    page = visit(PLAY, width=390, dark=True)
    set_up(page, seed="2", house_quick_start=False, house_rounds="5")
    tab_to(page, "[data-option]")
    while options(page):
        expect(page.locator("[data-option]:focus")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        press(page)
    expect(page.locator(".dt-ask")).to_contain_text("Game over")
    assert_accessible(page)


def test_the_lesson_rolls_attacks_sends_in_a_party_and_gives_its_advice(visit):
    page = visit("lessons/doubles.ipynb")
    page.get_by_role("button", name="1,000 attacks").click()
    expect(page.get_by_text("Wins in 100, from 1,000 attacks")).to_be_visible()
    page.get_by_label("Quests", exact=True).fill("400")
    page.get_by_role("button", name="Send them in").click()
    # Pressed again the moment that it shows it is working, it must not queue a second trial.
    page.wait_for_function("""() => {
        const working = document.querySelector("[type=submit][aria-disabled=true]");
        working?.click();
        return working;
    }""")
    expect(page.get_by_text("400 quests, seed")).to_contain_text("Rests on stand-ins")
    page.get_by_role("button", name="Show our advice").click()
    expect(page.get_by_text("Keep the doubles.")).to_be_visible()
    expect(page.get_by_text("400 quests, seed")).to_have_count(1)
    assert_accessible(page)
