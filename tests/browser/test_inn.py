import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, press, set_up, tab_to
from tests.browser.table import LAPTOP, PHONE, TABLET, assert_fits, play_by_pointer

PLAY = "play/inn.ipynb"
LIT = ".dt-inn-lit[data-option]"


def over(page):
    return page.locator(".dt-bar.dt-over").count() > 0


def test_a_whole_game_with_gm_events_and_prizes_by_mouse_and_then_by_keyboard(visit):
    page = visit(PLAY)
    set_up(page, seed="3")
    expect(page.locator(".dt-inn-supplies")).to_contain_text("2 to go")
    for _ in range(12):
        click(page, LIT if page.locator(LIT).count() else ".dt-bar [data-option]")
    assert_accessible(page)
    tab_to(page, "[data-option]")
    for _ in range(300):
        if over(page):
            break
        expect(page.locator("[data-option]:focus")).to_have_count(1)
        press(page)
    expect(page.locator(".dt-turned")).to_contain_text("How it turned")
    expect(page.locator(".dt-review")).to_contain_text("How each gap closed")
    click(page, "[data-do=read]")
    for words in ("a GM Event", "the Prize", "a Drink for"):
        expect(page.locator(".dt-story")).to_contain_text(words)


def play_or_move_on(answers, _):
    options = [one for one in answers if one.get("option")]
    return next((one for one in options if one["option"].startswith("play:")), options[-1])


@pytest.mark.parametrize(("size", "seats"), [(LAPTOP, 2), (PHONE, 8)])
def test_a_whole_game_fits_the_screen_and_every_answer_can_be_hit(visit, size, seats):
    page = visit(PLAY)
    set_up(page, seats=seats, seed="3")
    for width, height in (TABLET, PHONE, LAPTOP, size):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
    assert play_by_pointer(page, play_or_move_on) > 10
    expect(page.locator(".dt-standings li")).to_have_count(seats)


def test_a_hand_that_is_folded_to_its_names_can_be_read(visit):
    page = visit(PLAY, width=PHONE[0], height=PHONE[1])
    set_up(page, seats=8, seed="0")
    read, folded = (
        page.get_by_role("button", name="Read my cards"),
        page.locator(".dt-inn-hand .dt-inn-text:not(:visible)"),
    )
    while not read.count():
        click(page, "[data-option] >> nth=-1")
    assert_fits(page)
    assert folded.count()
    assert read.bounding_box()["height"] >= 44
    read.click()
    expect(folded).to_have_count(0)
    for card in page.locator(".dt-inn-hand .dt-inn-card").all():
        expect(card).to_be_in_viewport(ratio=0.99)


def test_the_aim_on_the_felt_is_whole_however_much_room_the_hand_leaves(visit):
    page = visit(PLAY, width=PHONE[0], height=PHONE[1])
    set_up(page, seed="3")
    aim, seen = page.locator(".dt-inn-felt .dt-inn-hush"), 0
    for height in range(540, 760, 8):
        page.set_viewport_size({"width": PHONE[0], "height": height})
        if aim.is_visible():
            expect(aim).to_be_in_viewport(ratio=0.99)
            seen += 1
    assert seen > 10


def test_eight_seats_fit_a_phone_and_a_mistake_in_a_card_file_is_named(visit, tmp_path):
    page = visit(PLAY, width=390, dark=True)
    click(page, "[data-do=setup]")
    (bad := tmp_path / "cards.toml").write_text(
        '[[card]]\nname = "Jab"\ntype = "action"\ndo = "hrut target 1"\n'
    )
    page.set_input_files("[data-do=cards]", bad)
    expect(page.get_by_role("alert")).to_contain_text("card 'Jab', field 'do'")
    for _ in range(4):
        click(page, "[data-do=resize][data-value='1']")
    page.select_option("[name=character-0]", "sable")
    click(page, ".dt-setup [type=submit]")
    expect(page.locator(".dt-inn-mat")).to_have_count(8)
    expect(page.locator(".dt-inn-mat").first).to_contain_text("Sable")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert_accessible(page)


def test_loading_a_card_file_leaves_each_seat_its_character(visit, tmp_path):
    page = visit(PLAY)
    click(page, "[data-do=setup]")
    menus, chosen = page.locator("[name^=character-]"), "menus => menus.map(menu => menu.value)"
    before = menus.evaluate_all(chosen)
    wren = '[[character]]\nname = "Wren"\nlike = "tansy"\ndeck = "-1 Two straws\\n1 Duck!"\n'
    (cards := tmp_path / "cards.toml").write_text(wren)
    page.set_input_files("[data-do=cards]", cards)
    expect(menus.first).to_contain_text("Wren")
    assert menus.evaluate_all(chosen) == before
