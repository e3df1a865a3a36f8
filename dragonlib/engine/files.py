"""Reading and writing users' files."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import platformdirs

from .errors import DragonError, quoted

PathLike: TypeAlias = str | os.PathLike[str]
MIB = 1024 * 1024
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_PRINTABLE = bytes.maketrans(b"\x1a\x1b", b"  ")
"""With the end mark of DOS, or a terminal's colours, a short file would pass for binary."""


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


def guess_encoding(content: bytes, code_pages: Sequence[str] = ("cp1252",)) -> str | None:
    """The likeliest of Unicode and `code_pages`, by Python's name for it. None if it is not text."""
    import chardet  # only once there is a file, so that pages open sooner

    return chardet.detect(
        content.translate(_PRINTABLE),
        max_bytes=len(content) + 1,
        include_encodings=(*_UNICODE, *code_pages),
        compat_names=False,
    )["encoding"]


def decode(content: bytes, encoding: str | None = None) -> str | None:
    """Where every user's file becomes text. None if it is not text."""
    encoding = guess_encoding(content) if encoding is None else encoding
    try:
        text = None if encoding is None else content.decode(encoding, errors="replace")
    except (LookupError, TypeError, ValueError):
        raise DragonError(f"There is no encoding {quoted(encoding)}. Give one such as 'cp1250'.") from None
    return text and text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: PathLike, text: str) -> None:
    """Write through a temporary file, so that a failure leaves the old file whole."""
    target = Path(path)
    temporary = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        temporary.write_text(text, encoding="utf-8", newline="\n")
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
