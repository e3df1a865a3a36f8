"""From the front door, with no terminal, to friends at a table and a pupil in a class."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, settled
from tests.browser.servers import Server, wait_until

LAPTOP, PHONE = {"width": 1366, "height": 657}, {"width": 390, "height": 664}
ROLLED = re.compile("(Ada|Bo) rolls")


@pytest.fixture
def start(installed, tmp_path):
    options = ("--no-browser", "--port", 0, "--visitors", 0, "--base-url", "/tavern/")
    return lambda: Server(installed[0], *options, env=installed[1] | {"DRAGON_TAVERN_DATA": str(tmp_path)})


def opened_by(link):
    with link.page.context.expect_page() as opening:
        link.click()
    return opening.value


def let_in(screen, server):
    """Gives the link in the QR code, by way of loopback."""
    expect(screen.get_by_role("heading", name="Phones cannot join yet")).to_be_visible()
    assert set(server.listening()) == {"127.0.0.1"}
    assert_accessible(screen)
    screen.get_by_role("button", name="Let other devices in").click()
    words = screen.get_by_alt_text("A QR code for").get_attribute("alt")
    assert server.listening().count("0.0.0.0") == 1
    return "http://127.0.0.1" + re.search(r":\d+/\w+", words)[0]


def test_friends_are_seated_and_their_game_outlives_the_tavern(start, open_page):
    with start() as server:
        front = open_page(server.url, **LAPTOP)
        host = opened_by(front.get_by_role("link", name="Play with friends").first)
        link = let_in(host, server)
        phones = [open_page(link, **PHONE) for _ in range(2)]
        for phone, name in zip(phones, ("Ada", "Bo"), strict=True):
            phone.get_by_label("Your name").fill(name)
            phone.keyboard.press("Enter")
            expect(phone.get_by_text("You have a seat")).to_be_visible()
        host.get_by_role("button", name="Shut other devices out").click()
        assert let_in(host, server) == link
        expect(phones[0].locator("#connection")).to_be_empty()
        expect(host.get_by_text("Away")).to_have_count(0)
        host.get_by_role("button", name="Start the game").click()
        first = wait_until(lambda: [one for one in phones if one.locator("[data-option=roll]").count()])[0]
        settled(first)
        click(first, "[data-option=roll]")
        expect(host.locator(".dt")).to_contain_text(ROLLED)
        server.stop(signal.SIGKILL)
        expect(phones[0].locator("#connection")).to_contain_text("out of reach")
        for phone in phones:
            phone.close()  # on loopback, they would come straight back

    with start() as server:
        page = open_page(server.page("play/thief.ipynb"), **PHONE)
        page.get_by_role("button", name="Menu").click()
        host = opened_by(page.locator(".dt").get_by_role("link", name="Play with friends"))
        expect(host.locator(".dt")).to_contain_text(ROLLED)
        assert set(server.listening()) == {"127.0.0.1"}
        expect(host.get_by_role("button", name="Let other devices in")).to_be_visible()


def test_a_pupil_joins_the_lesson_that_was_pressed_and_no_press_ends_a_class(start, open_page):
    with start() as server:
        front = open_page(server.url, **LAPTOP)
        teacher = opened_by(front.get_by_role("link", name="Teach it live"))
        link = let_in(teacher, server)
        page = open_page(server.page("teachers/3-due.ipynb"), context=front.context, **LAPTOP)
        teacher = opened_by(page.get_by_role("link", name="Teach it live"))
        expect(teacher.get_by_role("combobox", name="Lesson")).to_have_value("3-due")

        pupil = open_page(link, **PHONE)
        pupil.get_by_label("Name a new group").fill("Wyverns")
        pupil.get_by_role("button", name="Start this group").click()
        expect(teacher.locator(".lc-arrivals")).to_have_text("Wyverns")
        teacher.get_by_role("link", name="Exit ticket").click()
        teacher.locator('[data-value^="ticket_open"]').click()
        expect(teacher.locator('[data-stamp*="answers"]')).to_be_visible()

        teacher = opened_by(page.get_by_role("link", name="Teach it live"))
        expect(teacher.get_by_text("is still open")).to_be_visible()
        expect(teacher.locator(".lc-arrivals")).to_have_text("Wyverns")
        teacher.get_by_role("button", name="End it and start a new class").click()
        expect(teacher.get_by_text("Nobody has joined yet")).to_be_visible()
        server.stop(signal.SIGINT)
        assert "Traceback" not in server.log
        expect(teacher.locator("#connection")).to_contain_text("not running")


def test_a_guest_is_told_how_to_get_a_table(open_page, tavern):
    page = open_page(tavern.url, extra_http_headers={"X-Forwarded-For": "127.0.0.2"})
    page.get_by_role("link", name="Play with friends").first.click()
    expect(page.get_by_role("heading", name="Play with friends")).to_be_in_viewport()
    expect(page.get_by_text("dragon-tavern table knights --share")).to_be_visible()
