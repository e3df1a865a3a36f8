"""Games in hand, kept on the server's disk. The browser holds only a random key, never a secret."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from dragonlib.engine.files import data_folder, write_text

MOST_AUTOSAVES = 200
_KEY = re.compile(r"[0-9a-f]{32}")


def _folder() -> Path:
    return data_folder() / "autosaves"


def new_key() -> str:
    return secrets.token_hex(16)


def find(key: str) -> Path | None:
    path = _folder() / f"{key}.json"
    return path if _KEY.fullmatch(key) and path.is_file() else None


def keep(key: str, record: str) -> None:
    """Write a game down. A new key pushes out the games left longest."""
    if find(key) is None:
        _folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        with suppress(FileNotFoundError):  # another kernel is tidying too
            newest_first = sorted(_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
            for path in newest_first[MOST_AUTOSAVES - 1 :]:
                path.unlink(missing_ok=True)
    write_text(_folder() / f"{key}.json", record)
