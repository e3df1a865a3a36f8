"""The machine's own Chromium, since Playwright's download of one cannot be relied on."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")
# No other machine's name resolves, so nothing that a test or a benchmark opens can reach one.
FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
MISSING = "No Chromium was found. Put one on PATH, or set DRAGON_TAVERN_CHROMIUM to its full path."


def find_chromium():
    named = os.environ.get("DRAGON_TAVERN_CHROMIUM")
    return next(filter(None, map(shutil.which, [named] if named else NAMES)), None)


def launch(playwright):
    path = find_chromium()
    if path is None:
        raise RuntimeError(MISSING)
    return playwright.chromium.launch(executable_path=path, args=FLAGS)
