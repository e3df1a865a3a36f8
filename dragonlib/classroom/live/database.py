"""Open the classes file, upgrade it, and erase a class from it."""

import sqlite3
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path

from dragonlib.engine.sqlite import explained, open_database

SCRIPTS = ("schema.sql", "to-version-2.sql", "to-version-3.sql")
"""Each takes a file from one version to the next."""
VERSION = len(SCRIPTS)
_COPY = "a copy of the classes"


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


def _copy(path: Path, version: int) -> Path:
    return path.with_stem(f"{path.stem}-version-{version}")


def _migrate(database: sqlite3.Connection, path: Path, version: int) -> None:
    """All of it or none, and after a copy, which the earlier release can still open."""
    if version:
        with closing(open_database(_copy(path, version), _COPY, version)) as kept:
            database.backup(kept)
    scripts = (files(__package__).joinpath(name).read_text(encoding="utf-8") for name in SCRIPTS[version:])
    database.executescript(f"BEGIN; {''.join(scripts)} COMMIT;")


def erase(database: sqlite3.Connection, path: Path, code: str) -> None:
    """Leave nothing of a class. The upgrades' copies go first, so that after a failure it is still listed."""
    for version in range(1, VERSION):
        if (copy := _copy(path, version)).exists():
            with explained(copy, _COPY), closing(open_database(copy, _COPY, version)) as kept:
                _erase(kept, code)
    _erase(database, code)


def _erase(database: sqlite3.Connection, code: str) -> None:
    with database:
        database.execute("DELETE FROM class WHERE code = ?", (code,))
    # Free pages and the log would still hold it.
    database.executescript("PRAGMA temp_store = MEMORY; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
