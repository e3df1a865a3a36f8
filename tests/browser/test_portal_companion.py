"""A whole quest, kept for a real box on a phone."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import click, options

IN_VIEW = """() => [...document.querySelectorAll(".dt-play [data-option]")].every((answer) => {
    const box = answer.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return answer.closest("details:not([open]), form") || answer.contains(top);
})"""


def answer(page, *entries):
    for entry in entries:
        assert page.evaluate(IN_VIEW), f"An answer is out of sight, before {entry}"
        click(page, f'[data-option="{entry}"]')


def write(page, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    click(page, ".dt-real-form [type=submit]")


def sheet(hero, strength, craft):
    return {"Hero": hero, "Strength": strength, "Craft": craft, "Full Life": "4", "Fate tokens": "0"}


def test_a_whole_quest_is_kept_on_a_phone(visit):
    page = visit("play/portal.ipynb", width=390, height=664)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Real box").click()
    answer(page, "enter:1")
    write(page, sheet("Assassin", "five", "3") | {"Object 1": "Water Bottle"})
    expect(page.locator(".dt-problem")).to_contain_text("Strength must be a whole number")
    assert_accessible(page)
    write(page, {"Strength": "5"})
    answer(page, "go", "partner:0")
    write(page, sheet("Ghoul", "9", "4"))
    answer(page, "king:Varthrax")
    page.get_by_role("button", name="An Object").click()
    write(page, {"Its name": "Dragon Lance"})
    answer(page, "tokens:1", "roll", "3", "draws:1", "card:strength", "value:7", "tokens:0")
    assert_accessible(page)
    answer(page, "attack:strength", *"451", "roll", "6", "lair")
    click(page, '[data-value="pile:Varthrax"]')
    write(page, {"His lives": "1"})
    answer(page, "attack:strength", *"651", "attack:strength", "hold", *"16", "accept")
    write(page, {"Its name": "Talisman of Luck"})
    answer(page, "take:object:Dragon Lance")
    while (first := options(page)[0]).startswith("take:"):
        answer(page, first)
    expect(page.locator('[data-value="sheet:0"]')).to_contain_text("Talisman of LuckDragon Lance")
    expect(page.locator(".dt-ask")).to_contain_text("Who comes to a portal?")
