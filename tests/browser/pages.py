"""What the hosting tests need to know about a page."""

from playwright.sync_api import expect

from dragonwidgets.hosts.pages import Pages
from dragonwidgets.teaching.course import Course
from tools.notebooks import NOTEBOOKS

OUR_PAGES = Pages(Course(NOTEBOOKS))
PAGES = OUR_PAGES.names
PLAY = "play/thief.ipynb"
OPTION = ".dt [data-option]:visible"


def kernel_of(page):
    return page.locator("main").get_attribute("data-kernel")


def make_a_move(page):
    """Click the first option of a play panel, and wait for the panel to answer."""
    page.locator(OPTION).first.wait_for()
    panel = page.locator(".dt").first
    before = panel.text_content()
    page.locator(OPTION).first.click()
    expect(panel).not_to_have_text(before)
