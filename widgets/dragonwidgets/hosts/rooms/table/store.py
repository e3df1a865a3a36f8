"""Keeps a table on the disk, so that it outlives its process. docs/table.md describes the file."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError
from dragonlib.engine.sqlite import explained, open_database

VERSION = 1


class Store:
    """JSON values by name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = open_database(path, "the table", VERSION)
        try:
            with self.restoring():
                self._database.executescript(
                    f"BEGIN; PRAGMA user_version = {VERSION};"
                    "CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, value TEXT NOT NULL); COMMIT;"
                )
                for name, value in self.read().items():
                    if name.endswith((" port", " key", "code")) and not isinstance(value, str):
                        raise TypeError(name)
                    if name.endswith(" port"):
                        int(value)
        except DragonError:
            self.close()
            raise

    @contextmanager
    def restoring(self) -> Iterator[None]:
        """Whatever goes wrong in making sense of what was kept, it is the file that is at fault."""
        with explained(self.path, "the table"):
            try:
                yield
            except DragonError as cause:
                raise sqlite3.DatabaseError(str(cause).rstrip(".")) from cause
            except (ValueError, LookupError, TypeError, AttributeError) as cause:
                raise sqlite3.DatabaseError("what it holds cannot be read as a table") from cause

    def read(self) -> dict[str, Any]:
        return {name: json.loads(value) for name, value in self._database.execute("SELECT * FROM kept")}

    def write(self, **values: object) -> None:
        """All of them, or none."""
        rows = [(name, json.dumps(value)) for name, value in values.items()]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?)", rows)

    def setting(self, name: str) -> str | None:
        row = self._database.execute("SELECT value FROM kept WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def remember(self, name: str, value: str) -> None:
        self.write(**{name: value})

    def close(self) -> None:
        self._database.close()
