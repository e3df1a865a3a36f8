"""Measure the usual topics, or those named, as tables for docs/performance.md. Exits 1 on a missed target."""

import os
import sys
import tempfile
from importlib import import_module
from time import monotonic

from tests.benchmarks.row import HEADING

USUAL = ("clicks", "pages", "site", "class", "simulation", "odds", "growth")
WHEN_NAMED = ("knights", "inn", "crowd")


def main(topics):
    if unknown := set(topics) - {*USUAL, *WHEN_NAMED}:
        sys.exit(f"There is no topic {min(unknown)!r}. Choose from {', '.join(USUAL + WHEN_NAMED)}.")
    missed, began = [], monotonic()
    for topic in topics:
        print(f"\n## {topic}\n\n{HEADING}", flush=True)
        for row in import_module(f"tests.benchmarks.bench_{topic}").measure():
            print(row, flush=True)
            if not row.holds:
                missed.append(row.what)
    print(f"\nThat took {(monotonic() - began) / 60:.1f} minutes.")
    if missed:
        sys.exit("\n".join(["Missed:", *missed]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        os.environ["DRAGON_TAVERN_DATA"] = data  # not the user's own games, classes and lessons
        main(sys.argv[1:] or USUAL)
