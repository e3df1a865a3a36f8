"""The rules pages: each rule beside its board, the search, and the sheet for the table."""

import re

import pytest
from playwright.sync_api import expect

from dragonlib._catalogue import GAMES
from tests.browser.axe import assert_accessible

LAPTOP, PHONE = {"width": 1366, "height": 657}, {"width": 390, "height": 664}
# What a player might type, and how the title of the answer begins. Each is to be among the first three.
QUESTIONS = {
    "thief": {
        "tie": "T2.",
        "roll a one": "T10.",
        "I ran out of money": "T11.",
        "snake eyes": "T3.",
        "can I join late": "T8.",
    },
    "knights": {
        "run out of cards": "K15.",
        "stack is empty": "K11.",
        "tied": "K13.",
        "look at discards": "K16.",
        "give a piece they already have": "K14.",
    },
    "inn": {
        "tie": "I12.",
        "run out of cards": "I2.",
        "pound ca": "Dabarella Makes",
        "watr the fern": "Water the fern",
        "can't pay a raise": "I7.",
        "both pass out at the same time": "I12.",
    },
    "portal": {
        "tie": "B1.",
        "run out of cards": "P5.",
        "slag giant": "Slag Giant",
        "exact roll": "P15.",
        "partner dies": "P12.",
    },
}


def press(page, name):
    page.locator(".rules-pane").get_by_role("button", name=name).click()


def shows(page, words):
    expect(page.locator(".rules-pane .dt-play:visible")).to_contain_text(words)


@pytest.mark.parametrize("key", GAMES)
def test_a_phone_sees_the_table_finds_a_rule_and_prints_one_sheet(visit, key):
    page = visit(f"rules/{key}.ipynb", **PHONE)
    box, front = page.get_by_role("searchbox"), page.locator(".rules-front > .rules-picture")
    expect(box).to_be_in_viewport(ratio=1)
    expect(front).to_be_in_viewport(ratio=1)
    expect(front.locator("dt-mark[data-placed]").first).to_be_visible()
    expect(front.locator("dt-mark:not([data-placed])")).to_have_count(0)
    assert page.locator(".rules-picture > *").count() <= 3 < page.locator(".rules-picture").count()

    for question, answer in QUESTIONS[key].items():
        box.fill(question)
        titles = page.locator(".rules-found b").all_text_contents()
        assert any(title.startswith(answer) for title in titles[:3]), (question, titles)
    assert_accessible(page, ".rules-finder")
    box.fill("<b>xyzzy")
    expect(page.locator(".rules-found")).to_contain_text("“xyzzy”")

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator("h3:visible")).to_have_text(["Set-up", "A turn", "The end", "Often forgotten"])


def test_the_board_follows_the_reader_who_can_step_ask_what_if_and_take_over(visit):
    page = visit("rules/thief.ipynb", **LAPTOP)
    shows(page, "The table")
    page.locator("#T4").evaluate("rule => scrollBy(0, rule.getBoundingClientRect().top - 200)")
    shows(page, "Put one down")
    expect(page.locator(".rules-pane")).to_be_in_viewport(ratio=1)
    press(page, "First step")
    for caption in ("Ada pays a coin", "so Bo pays", "finds Ada's coin"):
        press(page, "Next step")
        shows(page, caption)
    expect(page.locator(".rules-pane dt-mark:visible")).to_have_text(["−1", "+1"])

    press(page, "What if?")
    expect(page.get_by_role("button", name="Back to the steps")).to_be_focused()
    page.get_by_label("die 1").select_option("6")
    shows(page, "Cy rolls 6 and 6")
    assert_accessible(page, ".rules-pane")
    press(page, "Take over from here")
    shows(page, "Back to the example")
    page.mouse.wheel(0, 600)
    page.reload()
    expect(page.locator(".rules-pane .dt-tale")).to_contain_text("Cy rolls 6 and 6")
    press(page, "Back to the example")
    shows(page, "Step 4 of 4")
    page.locator("#T7").get_by_role("button", name="takes every coin").click()
    shows(page, "The Dragon wakes")
    press(page, "Resume your game")
    expect(page.locator(".rules-pane .dt-tale")).to_contain_text("Cy rolls 6 and 6")
    page.locator("#T5").get_by_role("button", name="Bo rolls 4").click()
    press(page, "Autoplay")
    shows(page, "Step 1 of 2")
    shows(page, "Step 2 of 2")


def test_a_rules_address_opens_with_its_example_and_a_noun_explains_itself(visit):
    page = visit("rules/inn.ipynb#I8", **LAPTOP)
    shows(page, "A chain of Chasers")
    noun = page.locator("#I8").get_by_role("button", name="Chaser", exact=True)
    expect(noun).to_be_in_viewport()
    noun.press("Enter")
    expect(page.get_by_role("dialog", name="Meaning")).to_contain_text("The next Drink")
    page.keyboard.press("Escape")
    expect(noun).to_be_focused()

    page.get_by_role("searchbox").fill("pound cake")
    page.keyboard.press("Enter")
    expect(page.locator(".rules-card.rules-sought")).to_be_in_viewport(ratio=1)
    press(page, "Last step")
    shows(page, "The GM deck gets 3 Progress Counters")
    # The count of copies hangs over a card's corner by design. Its words must not.
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    words = page.locator(".rules-card .dt-inn-card > :not(.dt-inn-copies)")
    spilt = """parts => parts.filter(part => part.scrollHeight > part.clientHeight + 1
        || part.getBoundingClientRect().bottom > part.parentNode.getBoundingClientRect().bottom + 1)"""
    assert words.count() and words.evaluate_all(f"{spilt}.map(part => part.innerText)") == []


def test_on_a_phone_a_picture_opens_the_stepper_where_a_forbidden_move_names_its_rule(visit):
    page = visit("rules/knights.ipynb#K2", **PHONE, dark=True)
    page.locator("#K2 .rules-picture").click()
    for control in page.locator(".rules-pane button:visible").all():
        expect(control).to_be_in_viewport(ratio=1)
    press(page, "What if?")
    page.get_by_label("'s move").last.select_option("raise")
    shows(page, "Not allowed. Only the accused may raise")
    assert_accessible(page, ".rules-pane")
    press(page, "Back to the rules")
    expect(page.locator("#K2 .rules-picture")).to_be_in_viewport()
