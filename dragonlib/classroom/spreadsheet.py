"""Write workbooks and CSV that a spreadsheet opens as they were meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Table: TypeAlias = tuple[Sequence[str], Iterable[Sequence[object]]]
"""A header, and rows."""

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN = 40
_SIGNED_NUMBER = re.compile(r"[-+] ?[\d.,][\d.,/ ]*(e[-+]?\d+)?%?", re.IGNORECASE)
_NEGATIVE_IN_WORDS = re.compile(r"- ?[\d.,][^+|!]*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running a cell as a formula. A number needs none."""
    if not isinstance(cell, str) or _SIGNED_NUMBER.fullmatch(cell):
        return cell
    if _NEGATIVE_IN_WORDS.fullmatch(cell):  # as '-3/4 counters'. No formula begins with a true minus sign
        return f"\N{MINUS SIGN}{cell[1:]}"
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@'")) else cell


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(map(_as_text, header))
    # Text is always quoted, so a semicolon in a name starts no new cell where Excel splits on those.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def to_workbook(sheets: Mapping[str, Table]) -> bytes:
    """An .xlsx file with a sheet for each title. Numbers are numbers, and no text is a date or a formula."""
    from openpyxl import Workbook  # a site fetches it only now
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, (header, rows) in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for down, row in enumerate([header, *rows], 1):
            for across, value in enumerate(row, 1):
                if not isinstance(value, str):
                    sheet.cell(down, across, value)
                elif value:
                    cell = sheet.cell(down, across, _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", value))
                    cell.data_type, cell.number_format = "s", "@"  # text now, and after it is edited
        for across, (head, *cells) in enumerate(sheet.columns, 1):
            head.font, head.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            longest = max((len(str(cell.value or "")) for cell in cells), default=0)
            sheet.column_dimensions[get_column_letter(across)].width = min(
                max(longest, 10) + 2, WIDEST_COLUMN
            )
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
