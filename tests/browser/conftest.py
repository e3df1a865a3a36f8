"""Real pages, in a real browser, from the package as it is installed.

Set DRAGON_TAVERN_CHECKOUT=1 to serve the checkout instead, which saves building a wheel.
"""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.servers import CHECKOUT, COMMAND, Server, install

PREFIX = "/user/ada/"
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def browser():
    if chromium.find_chromium() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(chromium.MISSING)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The command, and the environment in which it runs from a wheel outside the checkout."""
    if os.environ.get("DRAGON_TAVERN_CHECKOUT"):
        return COMMAND, {}
    return install(CHECKOUT, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def tavern(installed):
    """The running command. It serves under a prefix, as a hub does, so every test checks that too."""
    command, env = installed
    with Server(command, "--no-browser", "--port", 0, "--base-url", PREFIX, env=env) as server:
        yield server


@pytest.fixture
def open_page(browser):
    """`open_page(url)` gives a page. The test fails if it throws, or asks anything of another machine.

    Each page is a new visitor, unless it is given the `context` of an earlier one. Other keywords go to
    Playwright's `new_context`.
    """
    contexts, faults = [], []

    def note_if_foreign(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob", "file") and address.hostname not in (
            "127.0.0.1",
            "localhost",
        ):
            faults.append(f"A request left the machine: {request.url}")

    def open_page(url, *, width=1280, height=900, dark=False, context=None, **options):
        if context is None:
            defaults = {"reduced_motion": "reduce", "accept_downloads": True}
            context = browser.new_context(**defaults | options)
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", note_if_foreign)
            context.on("weberror", lambda report: faults.append(f"The page threw: {report.error.stack}"))
            contexts.append(context)
        page = context.new_page()
        page.on("websocket", note_if_foreign)
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(url, timeout=3 * PATIENCE_MS)
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # so that the page has time to end its kernel
        context.close()
    assert not found, "\n".join(found)


@pytest.fixture
def visit(open_page, tavern):
    """`visit("play/thief.ipynb", width=390, dark=True)` gives that page, once its widgets are drawn."""

    def visit(path, width=1280, dark=False, **options):
        page = open_page(tavern.page(path), width=width, dark=dark, **options)
        ran = (
            page.locator(".tavern-settled[data-voila]").count() and not page.locator(".tavern-error").count()
        )
        assert ran, f"{path} did not run to its end. The server said:\n{tavern.log[-4000:]}"
        expect(page.locator(".tavern-waiting:visible")).to_have_count(0)
        return page

    return visit
