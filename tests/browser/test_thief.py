import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, press, set_pace, set_up, settled, tab_to
from tests.browser.table import LAPTOP, PHONE, TABLET, assert_fits, play_by_pointer

PLAY = "play/thief.ipynb"
ROLL = "[data-option=roll]"


def story(page):
    click(page, "[data-do=read]")
    lines = page.locator(".dt-story li > :first-child").all_inner_texts()
    click(page, "[data-do=close]")
    return lines


@pytest.mark.smoke
def test_a_game_is_played_to_its_end_by_mouse_and_another_by_keyboard(visit):
    page = visit(PLAY)
    click(page, ROLL)
    expect(page.locator(".dt-ask")).to_contain_text("Marta's turn")
    expect(page.locator("[aria-live]").last).to_contain_text("Marta rolls")
    click(page, "[data-do=skip]")
    click(page, "[data-option=stop]")
    expect(page.locator(".dt-ask")).to_contain_text("Game over")

    set_up(page, house_laps="3", seed="4")
    for key in ("Enter", "Space", "Enter"):
        expect(page.locator(ROLL)).to_be_focused()
        press(page, key)
    expect(page.locator(".dt-bar")).to_contain_text("The last lap is played")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    tab_to(page, "[data-do=read]")
    assert_accessible(page)


def test_a_game_outlives_a_reload_and_a_saved_file_opens_for_another_visitor(visit, tmp_path):
    page, other = visit(PLAY), visit(PLAY, width=390, dark=True)
    for visitor in (page, other):
        set_pace(visitor, "instant")
        for _ in range(3):
            click(visitor, ROLL)
    told = story(page)
    assert story(other) != told, "two visitors get different dice"
    with page.expect_download() as download:
        click(page, "[data-do=save]")
    download.value.save_as(saved := tmp_path / "game.json")

    page.reload()
    assert story(page) == told

    in_hand = story(other)
    for content, message in [(saved.read_bytes()[:300], "cut off"), (b" " * 17 * 2**20, "limit of 16 MiB")]:
        (bad := tmp_path / "bad.json").write_bytes(content)
        other.set_input_files("[data-do=load]", bad)
        expect(other.get_by_role("alert")).to_contain_text(message)
    assert story(other) == in_hand
    saved.write_bytes(saved.read_bytes() + b" " * 11 * 2**20)  # more than one websocket message holds
    other.set_input_files("[data-do=load]", saved)
    expect(other.locator("[data-do=resume]")).to_be_visible()
    assert story(other) == told


def test_real_dice_awkward_names_and_double_clicks(visit):
    page = visit(PLAY)
    set_up(page, name_0='<b>&"', real_dice=True)
    press(page, "7")
    expect(page.get_by_role("alert")).to_contain_text("A die shows 1 to 6, not '7'")
    assert_accessible(page)
    for face in "11665544":
        press(page, face)
    expect(page.locator(".dt-bar")).to_contain_text("You rolled lowest")

    set_up(page, name_1='<i>&"', real_dice=False, seed="4")
    page.locator(ROLL).dblclick(delay=90)
    settled(page)
    lines = story(page)
    assert sum(line.startswith("You roll ") for line in lines) == 1
    assert any(line.startswith('<i>&" opens') for line in lines)


@pytest.mark.parametrize("size", [LAPTOP, PHONE, TABLET], ids=str)
def test_whole_games_fit_the_screen_with_the_fewest_seats_and_the_most(visit, size):
    page = visit(PLAY, width=size[0], height=size[1])
    assert_fits(page)
    for seats in (2, 12):
        set_up(page, seats=seats, house_laps="3", seed="4")
        click(page, "[data-do=pick]")
        assert sum("leave" in str(one["option"]) for one in assert_fits(page)) == seats
        rolls = play_by_pointer(
            page, lambda answers, _: next(a for a in answers if a.get("option") == "roll")
        )
        assert rolls == 3
        expect(page.locator(".dt-standings li")).to_have_count(seats)


def test_a_coin_travels_from_its_payer_to_the_cloth(visit):
    page = visit(PLAY, reduced_motion="no-preference")
    set_up(page, pace="step", real_dice=True, seats=2)
    page.keyboard.type("1166")
    # Held in mid-air, so that a slow machine cannot miss it.
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) { (window.flight = animate.apply(this, how)).pause(); };
    }""")
    click(page, ROLL)
    page.keyboard.type("44")
    page.wait_for_function("window.flight")
    for moment, spot in ((0.001, "seat-0"), (0.999, "on-8")):
        page.evaluate(
            "at => { const t = flight.effect.getTiming(); flight.currentTime = t.delay + at * t.duration; }",
            moment,
        )
        coin, there = (page.locator(one).first.bounding_box() for one in ("dt-flight", f"[data-spot={spot}]"))
        for edge, extent in (("x", "width"), ("y", "height")):
            assert coin[edge] + coin[extent] / 2 == pytest.approx(there[edge] + there[extent] / 2, abs=2)


def test_a_tap_that_shuts_the_menu_rolls_nothing(visit):
    page = visit(PLAY, width=PHONE[0], height=PHONE[1], has_touch=True)
    roll = next(one for one in assert_fits(page) if one.get("option") == "roll")
    page.get_by_role("button", name="Menu").tap()
    assert_accessible(page)
    page.touchscreen.tap(roll["x"], roll["y"])
    expect(page.locator(".dt-menu")).to_be_hidden()
    settled(page)
    expect(page.locator("[data-do=undo]")).to_be_disabled()
