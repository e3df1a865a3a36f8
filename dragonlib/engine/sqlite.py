"""Open an SQLite file that keeps somebody's work."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .errors import DragonError

_PRAGMAS = (
    "journal_mode = WAL",
    # A commit is on the disk when it returns, even if the power then fails. macOS needs both for that.
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)


@contextmanager
def explained(path: Path, what: str) -> Iterator[None]:
    """Turn a failure to keep `what`, such as "the table", into its cause and its cure."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:  # the second, if SQLite quotes a damaged schema
        garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith(
            ("Could not decode", "no such")
        )
        if isinstance(error, sqlite3.OperationalError) and not garbled:
            cure = "If the disk is full, make room on it and try again"
        else:
            cure = "If that file is damaged, move it away"
        cause = "some of it cannot be read" if garbled else error
        raise DragonError(
            f"Cannot keep {what} in {path}: {cause}. {cure}; or set DRAGON_TAVERN_DATA to another folder."
        ) from None


def open_database(path: Path, what: str, version: int) -> sqlite3.Connection:
    """Made if it is new. One that is damaged, not ours, or later than `version` is refused, unchanged."""
    with explained(path, what), ExitStack() as on_failure:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the key to the host's screen
        except OSError as cause:
            raise sqlite3.OperationalError(cause.strerror) from None
        database = sqlite3.connect(path)
        on_failure.callback(database.close)
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > version:
            raise DragonError(
                f"{path} was written by a later Dragon Tavern (its version is {found}, and this one reads "
                f"{version}). Upgrade Dragon Tavern to open it."
            )
        if found < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it holds some other program's data")
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        for pragma in _PRAGMAS:
            database.execute(f"PRAGMA {pragma}")
        on_failure.pop_all()
    return database


def claim(path: Path) -> sqlite3.Connection | None:
    """Be the only server of the file at `path` until the result is closed; None if there is another.

    SQLite's lock serves because it works on every system and dies with a killed process.
    """
    lock = sqlite3.connect(path.with_suffix(".lock"), timeout=1)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as cause:
        lock.close()
        if "locked" in str(cause):
            return None
        raise
    return lock
