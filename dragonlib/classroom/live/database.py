"""Open the classes file."""

import sqlite3
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path

from dragonlib.engine.sqlite import explained, open_database

SCRIPTS = ("schema.sql", "to-version-2.sql", "to-version-3.sql")
"""Each takes a file from one version to the next."""
VERSION = len(SCRIPTS)


def connect(path: Path) -> sqlite3.Connection:
    """The file at `path`, in today's version."""
    database = open_database(path, "classes", VERSION)
    with explained(path, "classes"), ExitStack() as on_failure:
        on_failure.callback(database.close)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version < VERSION:
            _migrate(database, path, version)
        on_failure.pop_all()
    return database


def _migrate(database: sqlite3.Connection, path: Path, version: int) -> None:
    """All of it or none, and after a copy, which the earlier release can still open."""
    if version:
        copy = path.with_stem(f"{path.stem}-version-{version}")
        with closing(open_database(copy, "a copy of the classes", version)) as kept:
            database.backup(kept)
    scripts = (files(__package__).joinpath(name).read_text(encoding="utf-8") for name in SCRIPTS[version:])
    database.executescript(f"BEGIN; {''.join(scripts)} COMMIT;")
