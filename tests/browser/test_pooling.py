"""Lesson 2 at a projector."""

from playwright.sync_api import expect

from dragonlib import read_tally
from tests.browser.axe import assert_accessible
from tests.browser.pages import kernel_of
from tests.classroom.layouts import LAYOUTS, Class, as_workbook

LESSON = "lessons/2-trust.ipynb"


def pooled(page, rolls):
    expect(page.locator(".dt-pool figcaption").first).to_have_text(f"The whole class: {rolls} rolls")


def test_tallies_typed_one_after_another_go_to_the_named_groups(visit):
    page = visit(LESSON)
    cards = page.locator(".dt-pool [data-do=choose]")
    page.get_by_text("Rename or remove this group").click()
    for n, name in enumerate(("Otters", "Herons", "Voles")):
        if n:
            page.get_by_role("button", name="+ Another group").click()
            expect(page.locator(".dt-entry h3")).to_contain_text(f"Group {n + 1}")
        page.locator("[data-form=rename] input").fill(name)
        page.keyboard.press("Enter")
        expect(cards.nth(n)).to_contain_text(name)
    cards.first.click()
    expect(page.locator(".dt-entry h3")).to_contain_text("Otters")
    page.get_by_label("Count for 2").focus()
    page.keyboard.type("2\n3\n4\n", delay=50)
    pooled(page, 9)
    for n, rolls in enumerate((2, 3, 4)):
        expect(cards.nth(n)).to_contain_text(f"{rolls} rolls")
    cards.first.click()
    expect(page.get_by_label("Count for 2")).to_have_value("2")
    page.get_by_label("Count for 2").fill("5")
    page.keyboard.press("Enter")
    pooled(page, 12)
    page.keyboard.type("6\n")
    pooled(page, 18)


def test_typed_pasted_and_uploaded_rolls_are_pooled_and_outlive_the_kernel(visit, tavern, tmp_path):
    page = visit(LESSON)
    page.get_by_label("Count for 6").fill("4")
    page.get_by_label("Count for 7").fill("6")
    page.keyboard.press("Enter")
    pooled(page, 10)

    page.get_by_label("Paste cells").fill("Red\tWhite\n3\t4\n6\t6\n1\t9\n1\t2\n5\t2")
    page.get_by_role("button", name="Read the paste").click()
    expect(page.locator(".dt-faults")).to_contain_text("Row 4: 9 in column B")
    assert_accessible(page, ".dt-import")
    page.get_by_role("button", name="Leave out row 4").click()
    page.get_by_role("button", name="Add 4 rolls").click()
    pooled(page, 14)

    rolled = Class(1)
    (book := tmp_path / "form.xlsx").write_bytes(as_workbook(Form=LAYOUTS["microsoft_form"][0](rolled)))
    page.set_input_files("[data-do=upload]", book)
    page.get_by_role("button", name=f"Add {rolled.size} rolls").click()
    pooled(page, 14 + rolled.size)

    tavern.kernels()[kernel_of(page)].kill()
    page.get_by_role("link", name="Reload it").click()
    pooled(page, 14 + rolled.size)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert read_tally(download.value.path()).counts[7] == 8 + rolled.counts[7]
