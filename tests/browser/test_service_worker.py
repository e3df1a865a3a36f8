"""The site's service worker, over a site of two pages."""

import json
import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from dragonwidgets.hosts.site.bundles import STATIC, write_file
from tests.browser.servers import wait_until
from tests.browser.sites import serving

PAGE = "<p>{}</p><script>navigator.serviceWorker.register('/service-worker.js')</script>"
KEPT = """async () => {
    const names = await caches.keys();
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => new URL(request.url).pathname);
}"""


def publish(folder, version, *names):
    shutil.rmtree(folder, ignore_errors=True)
    for name in names:
        write_file(folder / name, PAGE.format(version).encode())
    head = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(names)};\n\n"
    write_file(folder / "service-worker.js", head.encode() + (STATIC / "service-worker.js").read_bytes())


@pytest.fixture
def site(tmp_path, open_page):
    """With a `page` that has kept a version which holds the teachers' pages."""
    publish(tmp_path, "first-version", "index.html", "teachers/index.html")
    with serving(tmp_path) as server:
        for file in tmp_path.rglob("*"):
            os.utime(file, (time.time() - 60,) * 2)  # the server tells a change only by the second
        server.page = open_page(server.url)
        server.page.wait_for_function("navigator.serviceWorker.controller")
        yield server


def test_it_keeps_the_site_while_the_server_does_not_answer(site):
    site.down = True
    for name in ("", "teachers/index.html", ""):
        site.page.goto(site.url + name)
        expect(site.page.locator("p")).to_have_text("first-version")


@pytest.mark.parametrize("files", [[], ["index.html"], ["index.html", "service-worker.js"]])
def test_it_lets_go_at_once_when_the_site_has_gone_or_another_stands_there(site, tmp_path, files):
    shutil.rmtree(tmp_path)
    for name in files:
        write_file(tmp_path / name, b"<p>Chess club</p>")
    site.page.reload()
    expect(site.page.locator("body")).to_contain_text("Chess club" if files else "404")
    assert site.page.evaluate(KEPT) == []
    assert site.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_keys_that_are_withdrawn_leave_the_device(site, tmp_path):
    publish(tmp_path, "second-version", "index.html")
    assert site.page.goto(site.url + "teachers/index.html").status == 404
    site.page.goto(site.url)
    expect(site.page.locator("p")).to_have_text("second-version")
    wait_until(lambda: site.page.evaluate(KEPT) == ["/index.html"])
