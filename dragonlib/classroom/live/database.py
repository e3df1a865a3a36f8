"""Open the classes file."""

import sqlite3
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path

from .records import ClassError

SCRIPTS = ("schema.sql", "to-version-2.sql", "to-version-3.sql")
"""Each takes a file from one version to the next."""
VERSION = len(SCRIPTS)


def connect(path: Path) -> sqlite3.Connection:
    """The file at `path`, made if it is new. One that is damaged, or not ours, is left as it is."""
    try:
        with ExitStack() as on_failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the key to the teacher's screen
            database = sqlite3.connect(path)
            on_failure.callback(database.close)
            _prepare(database, path)
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as cause:
        raise ClassError(
            f"Cannot keep classes in {path}: {getattr(cause, 'strerror', None) or cause}. "
            "If that file is damaged, move it away; or set DRAGON_TAVERN_DATA to another folder."
        ) from None
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise ClassError(
            f"{path} was written by a later Dragon Tavern (its version is {version}, and this one reads "
            f"{VERSION}). Upgrade Dragon Tavern to open it."
        )
    if version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it holds some other program's data")
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it fails SQLite's check")
    # FULL: a commit is on the disk before a phone is told so, even if the power then fails.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        database.execute(f"PRAGMA {pragma}")
    if version < VERSION:
        _migrate(database, path, version)


def _migrate(database: sqlite3.Connection, path: Path, version: int) -> None:
    """All of it or none, and after a copy, which the earlier release can still open."""
    if version:
        copy = path.with_stem(f"{path.stem}-version-{version}")
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(copy)) as kept:
            database.backup(kept)
    scripts = (files(__package__).joinpath(name).read_text(encoding="utf-8") for name in SCRIPTS[version:])
    database.executescript(f"BEGIN; {''.join(scripts)} COMMIT;")


def claim(path: Path) -> sqlite3.Connection | None:
    """Be the only server of the file at `path` until the result is closed; None if there is another.

    SQLite's lock serves because it works on every system and dies with a killed process.
    """
    lock = sqlite3.connect(path.with_suffix(".lock"), timeout=1)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        return None
    return lock
