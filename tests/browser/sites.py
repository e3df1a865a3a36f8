"""Building the static site, and serving it as the plainest file server would."""

import os
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.playing import settled

START_MS = 120_000


def build(command, folder, *options, env=None):
    words = [command, "site", str(folder), *options]
    # Not from the checkout, where a developer's own my-dragon-tavern would be the course.
    return subprocess.run(
        words, cwd=folder.parent, env=os.environ | (env or {}), capture_output=True, text=True
    )


@contextmanager
def serving(folder):
    """The server, with its `url` and the paths that it has been `asked` for. It can be `down`."""

    class Files(SimpleHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            if "wasm" in self.path:
                server.python_may_come.wait(60)
            if not server.down:
                super().do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/", []
        server.down, server.python_may_come = False, threading.Event()
        server.python_may_come.set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def live(page):
    """Wait until Python has drawn every panel."""
    expect(page.locator(".tavern-starting:not(:has(#tavern-trouble:visible))")).to_have_count(
        0, timeout=START_MS
    )
    expect(page.locator(".tavern-still, .tavern-waiting")).to_have_count(0)
    settled(page)
    return page
