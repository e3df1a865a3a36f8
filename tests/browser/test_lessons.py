"""Lessons 1 and 3 as a pupil meets them, and the teachers' pages as a teacher does."""

import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, number, text):
    """Type an answer, and give back the verdict's element."""
    box = page.get_by_label(f"Answer {number}")
    box.fill(text)
    box.press("Enter")
    return page.locator(".dt-question", has=box).locator(".dt-verdict")


def test_a_class_works_through_lesson_one_and_a_reload_keeps_its_dice(visit):
    page = visit("lessons/1-seven.ipynb")
    press(page, "red die white die Roll")
    expect(page.locator(".dt-demo + .dt-note")).to_contain_text("rolls")

    seven = page.get_by_label("Total 7", exact=True)
    seven.click(position={"x": 10, "y": 5})
    expect(seven).to_have_value("20")
    page.get_by_label("Total 8", exact=True).press("ArrowUp")
    page.get_by_label("They come equally").check()
    press(page, "Lock in my prediction")
    press(page, "Roll 10,000")
    expect(page.locator("figure", has_text="Share of 10,000 rolls")).to_contain_text("Your prediction")
    assert "6/36" not in page.locator("main").inner_text()

    press(page, "Real dice")
    page.get_by_label("Count for 5").fill("9")
    page.keyboard.press("Enter")
    expect(page.locator(".dt-note", has_text="5 is in the lead")).to_be_visible()
    expect(page.get_by_label("Count for 2")).to_be_focused()
    press(page, "Wolf's dice")
    press(page, "Pairs fit best")
    expect(page.locator(".dt-note", has_text="“Throws” is closer to these 20,000 rolls")).to_be_visible()
    press(page, "Fill them all")
    press(page, "Red 5, white 6: 11")
    expect(page.locator(".dt-note", has_text="Its chance is 2/36")).to_be_visible()

    expect(answer(page, 2, "1/11")).to_contain_text("There are 11 totals")
    expect(answer(page, 2, "0,167")).to_contain_text("Right: 6/36")
    press(page, "So why seven?")
    expect(page.locator(".dt-revealed")).to_contain_text("7 has 6 ways")

    ticket = page.get_by_role("form", name="Exit ticket")
    ticket.get_by_label("1/21").check()
    press(page, "Hand in")
    expect(page.get_by_role("alert").filter(has_text="Question 2 needs an answer")).to_be_visible()
    ticket.get_by_label("That often happens").check()
    press(page, "Hand in")
    expect(ticket).to_contain_text("1 of 2 right")
    assert_accessible(page)

    page.reload()
    expect(page.locator("figure", has_text="Share of 9 rolls")).to_contain_text("Your prediction")


def test_a_pupil_works_through_lesson_three_on_a_phone(visit):
    page = visit("lessons/3-due.ipynb", width=390, dark=True)
    page.get_by_label("More likely", exact=True).check()
    page.get_by_label("Your guess").fill("36")
    press(page, "Lock in my prediction")
    press(page, "1,000 waits")
    expect(page.locator(".dt-note", has_text="(you guessed 36)")).to_be_visible()
    press(page, "A pack of 36 cards")
    press(page, "Watch 1,000 Dragons")
    expect(page.locator(".dt-note", has_text="far too wide to be luck")).to_be_visible()
    expect(answer(page, 4, "6")).to_contain_text("Do the dice know")
    expect(answer(page, 3, "36%")).to_have_attribute("data-grade", "right")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert_accessible(page)


def test_a_teacher_finds_a_lesson_opens_its_key_and_prints_its_pack(visit):
    page = visit("teachers/index.ipynb")
    expect(page.get_by_label("Lessons")).to_have_value("course")
    assert_accessible(page)
    page.get_by_role("link", name="Lesson 3: Is the Dragon due?").first.click()
    press(page, "Show the key")
    expect(page.locator(".dt-key").first).to_contain_text("1,225")
    page.get_by_label("Paper").select_option("Letter")
    page.get_by_label("Answer key").uncheck()
    with page.expect_download() as download:
        press(page, "Make the PDF")
    assert download.value.suggested_filename == "dragon-tavern-3-due-letter.pdf"
    assert re.match(rb"%PDF.*/MediaBox \[0 0 612 792\].*%%EOF", download.value.path().read_bytes(), re.DOTALL)
    assert_accessible(page)
