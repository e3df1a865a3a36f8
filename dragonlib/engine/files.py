"""Reading and writing users' files."""

import codecs
import os
import secrets
from pathlib import Path
from typing import TypeAlias

import platformdirs

from .errors import DragonError

PathLike: TypeAlias = str | os.PathLike[str]
MIB = 1024 * 1024


def data_folder() -> Path:
    """Where autosaves and classes are kept: DRAGON_TAVERN_DATA, or the user's data folder."""
    return Path(os.environ.get("DRAGON_TAVERN_DATA") or platformdirs.user_data_dir("dragon-tavern", False))


def check_size(size: int, limit: int, error: type[DragonError]) -> None:
    if size > limit:
        raise error(f"That file is larger than the limit of {limit / MIB:g} MiB. Is it the right file?")


def read_bytes(path: PathLike, limit: int, error: type[DragonError]) -> bytes:
    """A file's content, or `error` if it is missing or holds more than `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError, TypeError) as cause:
        reason = getattr(cause, "strerror", None) or "that is not a file's name"
        raise error(f"Cannot open {path}: {reason}. Check the name and the folder.") from None
    check_size(len(content), limit, error)
    return content


def decode(content: bytes) -> str:
    """Text as editors save it: UTF-8 with or without a mark, UTF-16, or Windows-1252."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: PathLike, text: str) -> None:
    """Write through a temporary file, so that a failure leaves the old file whole."""
    target = Path(path)
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
