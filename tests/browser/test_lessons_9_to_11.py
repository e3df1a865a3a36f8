"""Lessons 9, 10 and 11, each worked from top to bottom, with wrong answers and then right ones."""

import pytest
from playwright.sync_api import expect

from dragonwidgets.teaching.course import lesson_named
from tests.browser.axe import assert_accessible
from tests.browser.test_lessons_4_to_6 import TOO_WIDE, answer_every_question, press


@pytest.mark.parametrize(
    ("key", "button", "setting", "remark"),
    [
        ("9-variance", "100 evenings", "25", "Separate rolls give √25 = 5.0"),
        ("10-bell", "100 evenings", "1", "The mean is 7.00"),
        ("11-ruin", "40 duels", "17", "you win 0.2% of duels"),
    ],
)
def test_a_student_predicts_plays_slides_and_answers(visit, key, button, setting, remark):
    page = visit(f"lessons/{key}.ipynb", width=1366, height=657)
    vote, labs = page.get_by_role("form", name="Your prediction"), page.locator(".dt-lab")
    expect(vote.get_by_role("slider")).to_be_in_viewport(ratio=0.6)
    vote.get_by_role("slider").fill("40")
    for box in vote.get_by_role("textbox").all():
        box.fill("30")
    for option in vote.get_by_role("radio").all()[:1]:
        option.check()
    press(vote, "Lock in my prediction")
    expect(vote).to_contain_text("Locked in")
    press(labs.first, button)
    expect(labs.first.locator(".dt-note")).to_contain_text("You guessed 40")
    labs.nth(1).get_by_role("slider").first.fill(setting)
    expect(labs.nth(1).locator(".dt-note")).to_contain_text(remark)
    answer_every_question(page, lesson_named(key))
    assert_accessible(page)
    page.set_viewport_size({"width": 390, "height": 664})
    assert page.evaluate(TOO_WIDE) == 0
