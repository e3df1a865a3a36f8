"""Games kept on the server's disk. The browser holds only a random key to each, never a secret."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from dragonlib.engine import SaveError
from dragonlib.engine.files import data_folder, read_bytes, write_text
from dragonlib.engine.record import MAX_SAVE_BYTES

MOST_AUTOSAVES = 200
_KEY = re.compile(r"[0-9a-f]{32}")


def _folder() -> Path:
    return data_folder() / "autosaves"


def find(key: str) -> Path | None:
    path = _folder() / f"{key}.json"
    return path if _KEY.fullmatch(key) and path.is_file() else None


def _make_room() -> None:
    """Push out the games that were left longest."""
    _folder().mkdir(parents=True, exist_ok=True, mode=0o700)
    with suppress(FileNotFoundError):  # another kernel is tidying too
        newest_first = sorted(_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        for path in newest_first[MOST_AUTOSAVES - 1 :]:
            path.unlink(missing_ok=True)


class Autosave:
    """The file of one game in hand. With a `key`, it is one that is there already."""

    def __init__(self, key: str = "") -> None:
        self.key = key
        self.content = b""
        """The file as this tab last saw it."""
        if key:
            if (path := find(key)) is None:
                raise SaveError("That game is no longer kept here. Load a saved copy, if you have one.")
            self.content = read_bytes(path, MAX_SAVE_BYTES, SaveError)

    def _own_file(self) -> Path | None:
        """None if there is no file yet, or if another tab has played on in it."""
        path = find(self.key)
        return path if path and path.read_bytes() == self.content else None

    def write(self, record: str) -> None:
        key = self.key
        if not self._own_file():
            _make_room()
            key = secrets.token_hex(16)
        write_text(_folder() / f"{key}.json", record)
        self.key, self.content = key, record.encode()

    def discard(self) -> None:
        with suppress(OSError):
            if path := self._own_file():
                path.unlink()
