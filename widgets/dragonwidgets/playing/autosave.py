"""Games kept on the server's disk. The browser holds only a random key to each, never a secret."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from dragonlib.engine import SaveError
from dragonlib.engine.files import data_folder, read_bytes, write_text
from dragonlib.engine.record import MAX_SAVE_BYTES

_KEY = re.compile(r"[0-9a-f]{32}")


def _folder() -> Path:
    return data_folder() / "autosaves"


def find(key: str) -> Path | None:
    path = _folder() / f"{key}.json"
    return path if _KEY.fullmatch(key) and path.is_file() else None


class Autosave:
    """The file of one game in hand. With a `key`, it is one that is there already.

    A file is only ever added to, so each tab that is on it finds its own place again by counting answers.
    """

    def __init__(self, key: str = "") -> None:
        self.key = key
        self.content = b""
        """The file as this tab last saw it."""
        self.answers: Sequence[object] = ()
        """Those that `content` holds."""
        self.is_own = not key
        """Whether the file was begun here, and not opened."""
        if key:
            if (path := find(key)) is None:
                raise SaveError("That game is no longer kept here. Load a saved copy, if you have one.")
            self.content = read_bytes(path, MAX_SAVE_BYTES, SaveError)

    @property
    def untouched(self) -> bool:
        """False if there is no file yet, or if another tab has played on in it."""
        path = find(self.key)
        return path is not None and path.read_bytes() == self.content

    def holds(self, answers: Sequence[object]) -> bool:
        """As it does after Undo."""
        return bool(self.key) and answers == self.answers[: len(answers)] and find(self.key) is not None

    def write(self, record: str, answers: Sequence[object]) -> str:
        """A game that has parted ways with its file gets a new one. Gives the key of one that is unwanted."""
        key, untouched, unwanted = self.key, self.untouched, ""
        if not (untouched and answers[: len(self.answers)] == self.answers):
            unwanted = key if untouched and self.is_own else ""
            _folder().mkdir(parents=True, exist_ok=True, mode=0o700)
            key = secrets.token_hex(16)
        write_text(_folder() / f"{key}.json", record)
        self.is_own |= key != self.key
        self.key, self.content, self.answers = key, record.encode(), answers
        return unwanted
