"""Reading a class's rolls from a file or a paste. docs/tallies.md lists the layouts.

A file becomes sheets (`text`, `workbook`), each sheet gets a layout (`detect`, `rolls`), and `counting`
follows it. What is not counted is set aside with a reason (`summaries`), and a doubt stops the count.
"""

from collections.abc import Sequence

from dragonlib.engine.files import MIB, PathLike, read_bytes

from ..tally import Tally, TallyError
from .importer import TallyImport

__all__ = ["read_tally"]

MAX_BYTES = 64 * MIB


def read_tally(
    path: PathLike | None = None,
    *,
    content: str | bytes | None = None,
    columns: Sequence[str] | None = None,
    encoding: str | None = None,
) -> Tally:
    """The rolls of two dice in a file or a paste, with `.counts`, `.pairs`, `.rolls` and `.groups`.

    Its `.set_aside` says where the file has numbers that were not counted, and why, and what to check.

    Args:
        path: A CSV, TSV, text or .xlsx file, of up to 64 MiB.
        content: In place of `path`, a paste or a file's bytes.
        columns: The headings or letters of the columns to read, such as ["Red", "White"].
        encoding: A text file's encoding, such as "cp1250", where the guess gets names wrong.

    Raises:
        DragonError: If a value is impossible or the layout is in doubt. It names the row and the cause.

    Example:
        >>> tally = dragonlib.read_tally(content="7, 8, 4, 11, 7")
        >>> tally.rolls, tally.counts[7]
        (5, 2)
    """
    if path is not None and content is None:
        content = read_bytes(path, MAX_BYTES, TallyError)
    elif path is not None or not isinstance(content, str | bytes):
        raise TallyError("Give read_tally either a file's path, or its text or bytes as content=.")
    names = [columns] if isinstance(columns, str) else [] if columns is None else columns
    if not isinstance(names, Sequence) or not all(isinstance(name, str) and name.strip() for name in names):
        raise TallyError('Give columns as a list of headings or letters, such as ["Red", "White"].')
    return TallyImport(content, MAX_BYTES, encoding, names).certain()
