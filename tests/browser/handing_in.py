"""Handing in lesson 3, on whichever host shows the pages."""

import csv
import io

from openpyxl import load_workbook
from playwright.sync_api import expect


def answer_and_download(page, folder):
    """A wrong answer in the first quiz, a right one in the second, and after a reload, the file."""
    for key, answer in (("next", "1/6"), ("two", "1/1296")):
        question = page.locator(f"fieldset[data-key={key}]")
        question.get_by_role("textbox").fill(answer)
        question.get_by_role("button", name="Check").click()
        expect(question.locator("[data-grade]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-grade]")).to_have_count(2, timeout=120_000)
    page.get_by_label("Your name, if you wish").fill("Zoë")
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in without the ticket").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def drop(zone, files):
    """As from a file manager. The browser itself makes the events, and decides who gets the files."""
    zone.scroll_into_view_if_needed()
    box, browser = zone.bounding_box(), zone.page.context.new_cdp_session(zone.page)
    dragged = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "data": dragged, **middle})


def mark_files(page, file):
    (copy := file.with_name("copy.json")).write_bytes(file.read_bytes())
    (photo := file.with_name("photo.jpg")).write_bytes(bytes(100_000))
    (folder := file.with_name("Year 8")).mkdir()
    chooser = page.get_by_label("Drop your class's files here")
    drop(chooser, [folder, photo, file])
    expect(page.locator(".dt-marks b", has_text="1 file counted, 2 left out")).to_be_visible()
    chooser.set_input_files(copy)
    expect(page.locator(".dt-marks b", has_text="2 files counted, 2 left out")).to_be_visible()
    expect(page.get_by_role("list", name="Files left out").locator("b")).to_have_text(
        [folder.name, photo.name]
    )
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Save the marks as a workbook").click()
    _, cells = load_workbook(io.BytesIO(download.value.path().read_bytes()))["Marks"].values
    assert (cells[1], cells[2], cells[5]) == ("Zoë", 1, "1/6")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the marks as CSV").click()
    [row] = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert (row["name"], row["question 1 answer"], row["first try (of 6)"]) == ("Zoë", "1/6", "1")
