"""Lesson 1 in German, as a pupil with a phone meets it."""

import re

from playwright.sync_api import expect

from tests.browser.test_every_page import TOO_WIDE
from tests.browser.test_lessons import press

ENGLISH = re.compile(
    r"\b(the|and|of|is|to|your?|this|for|with|rolls?|total|answer|right|not|work)\b", re.IGNORECASE
)


def test_a_pupil_finds_lesson_one_in_german_and_meets_no_english(visit):
    page = visit("index.ipynb", width=390, height=664)
    page.get_by_role("link", name="Deutsch").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator(".dt-demo button").click()
    expect(page.locator(".dt-demo + .dt-note")).to_contain_text("würfelt")
    page.get_by_label("Augensumme 7", exact=True).click(position={"x": 10, "y": 5})
    page.get_by_label("Beide gleich oft").check()
    page.get_by_role("button", name="festlegen").click()
    for name in ("10.000 Würfe", "Geordnete Paare passen am besten", "Alle füllen", "Rot 5, Weiß 6: 11"):
        press(page, name)
    expect(page.locator(".dt-note", has_text="ist 2/36 = 1/18 ≈ 0,056")).to_be_visible()
    for number, typed, verdict in [(2, "1 von 11", "Es gibt 11 Augensummen"), (2, "16,7 %", "Richtig")]:
        box = page.get_by_label(f"Antwort {number}")
        box.fill(typed)
        box.press("Enter")
        expect(page.locator(".dt-question", has=box).locator(".dt-verdict")).to_contain_text(verdict)
    press(page, "Warum also die Sieben?")
    ticket = page.get_by_role("form", name="Abschlussfragen")
    ticket.get_by_label("1/21").check()
    ticket.get_by_label("Das passiert mit fairen Würfeln oft").check()
    press(page, "Abgeben")
    expect(ticket).to_contain_text("1 von 2")
    heard = re.sub(r"/url: .*", "", page.locator("body").aria_snapshot())
    assert ENGLISH.findall(heard) == []
    assert page.evaluate(TOO_WIDE) == 0
    page.get_by_role("link", name="Trifft einer der beiden Würfe?").click()
    press(page, "9.000 Spieler")
    expect(page.locator(".dt-note", has_text="von 9.000")).to_be_visible()
