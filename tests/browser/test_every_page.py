"""Each notebook as an app, under a URL prefix. A page is opened once, since that is the slow part."""

from functools import cache
from urllib.parse import unquote, urldefrag

import pytest
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.pages import OUR_PAGES, PAGES

TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@cache
def anchors(path):
    cells = OUR_PAGES.notebook(path)["cells"]
    html = "".join(markdown2html(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return {unquote(element["id"]) for element in BeautifulSoup(html, "html.parser").select("[id]")}


def assert_links_lead_somewhere(page, tavern):
    """By the files that they name, since following each would start a kernel. test_lab.py follows some."""
    root = tavern.page("")
    for link in set(page.eval_on_selector_all("a[href]:not(.anchor-link)", "all => all.map(a => a.href)")):
        if link.startswith(("https:", "data:", "blob:", "mailto:")):
            continue
        address, anchor = urldefrag(link)
        assert address.startswith(root), link
        path = unquote(address.removeprefix(root))
        if path not in PAGES:
            assert page.request.get(address).ok, link
        elif anchor and address == urldefrag(page.url).url:
            assert page.evaluate("id => Boolean(document.getElementById(id))", unquote(anchor)), link
        elif anchor:
            assert unquote(anchor) in anchors(path), link


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_whole_accessible_and_fits_a_phone(visit, tavern, path):
    page = visit(path)
    expect(page.locator("h1")).to_have_count(1)
    assert page.locator(".tavern-home").evaluate("link => link.href") == tavern.page("index.ipynb")
    assert page.title().endswith("Dragon Tavern")
    expect(page.locator(".tavern-widget:not(:has(.dt > *))")).to_have_count(0)
    expect(page.locator(".dt-problem, mjx-merror")).to_have_count(0)
    page.wait_for_function("[...document.images].every(image => image.complete)")
    assert page.evaluate("[...document.images].filter(i => !i.naturalWidth).map(i => i.alt)") == []
    assert_accessible(page)

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(TOO_WIDE) == 0
    assert_accessible(page)
    assert_links_lead_somewhere(page, tavern)
