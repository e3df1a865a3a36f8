"""Reading a class's rolls from a file or a paste. docs/tallies.md lists the layouts.

A file becomes sheets of text (`text`, `workbook`), each sheet gets a plan (`guess`), and following the
plan gives a reading (`reading`). The import panel lets a teacher change the plan in between.
"""

from itertools import islice

from dragonlib.engine.files import MIB, PathLike, check_size, decode, read_bytes

from ..tally import Tally, TallyError
from .book import choose, together
from .guess import guess
from .reading import Reading, follow
from .sheet import Sheet
from .text import code_pages, text_sheet

__all__ = ["read_tally"]

MAX_BYTES = 64 * MIB
_CURE = "or bring it into lesson 2, where you can say what each column holds and leave rows out."


def read_tally(
    path: PathLike | None = None, *, content: str | bytes | None = None, encoding: str | None = None
) -> Tally:
    """The rolls of two dice in a file or a paste, with `.counts`, `.pairs`, `.rolls` and `.groups`.

    Args:
        path: A CSV, TSV, text or .xlsx file, of up to 64 MiB.
        content: In place of `path`, a paste or a file's bytes.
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
    readings, doubt = choose([follow(guess(sheet)) for sheet in sheets_of(content, encoding)])
    for reading in readings:
        _refuse_if_unsure(reading)
    if doubt:
        raise TallyError(f"Cannot be sure of these rolls: {doubt}. Keep one sheet, {_CURE}")
    return together(readings)


def sheets_of(content: str | bytes, encoding: str | None = None) -> list[Sheet]:
    check_size(len(content), MAX_BYTES, TallyError)
    if isinstance(content, str):
        return [text_sheet(content)]
    if content.startswith(b"PK\x03\x04"):
        from .workbook import workbook_sheets  # openpyxl is slow to import

        return workbook_sheets(content) or [Sheet.of("", [])]
    if (text := decode(content, encoding, code_pages(content))) is None:
        raise TallyError(
            "That is not text or an .xlsx workbook. Save it as CSV or .xlsx, or paste its cells."
        )
    return [text_sheet(text)]


def _refuse_if_unsure(reading: Reading) -> None:
    sheet = reading.plan.sheet
    place = f" on sheet “{sheet.name}”" if sheet.name else ""
    faults = [
        f"{sheet.row_name(row).capitalize()}: {why}." for row, why in islice(reading.problems.items(), 3)
    ]
    if len(reading.problems) > 3:
        faults.append(f"And so on, {len(reading.problems):,} in all.")
    if reading.doubt:
        verdict = "Cannot be sure of the rolls" if reading.plan.used else "Found no rolls of two dice"
        cure = f"Lay it out as a row a roll or as totals 2 to 12 with counts, {_CURE}"
        raise TallyError(" ".join([f"{verdict}{place}: {reading.doubt}.", *faults[:1], cure]))
    if faults:
        raise TallyError(" ".join([f"Cannot count every roll{place}.", *faults, f"Mend the file, {_CURE}"]))
    if not reading.tally.rolls:
        raise TallyError(f"Found no rolls{place}: every count is empty or 0. Is it the right file?")
