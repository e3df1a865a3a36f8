"""Keeps a table on the disk, so that it outlives its process. docs/table.md describes the file."""

import json
import sqlite3
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError

VERSION = 1


class Store:
    """JSON values by name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds every hand, and the host's key
            self._database = database = sqlite3.connect(path)
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise DragonError(f"A later Dragon Tavern wrote {path}. Upgrade to open it.")
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
                f"PRAGMA user_version = {VERSION};"
            )
        except (OSError, sqlite3.Error) as cause:
            raise DragonError(
                f"Cannot keep the table in {path}: {cause}. "
                "If that file is damaged, move it away; or set DRAGON_TAVERN_DATA to another folder."
            ) from None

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
