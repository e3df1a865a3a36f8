"""The visible sheets of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

from openpyxl.reader.excel import ExcelReader

from dragonlib.engine.files import MIB

from ..tally import TallyError
from .cells import tidy
from .sheet import Row, Sheet, check_extent, letters

MAX_UNZIPPED = 256 * MIB
MAX_SHEETS = 100
_HIDDEN = re.compile(rb"<(?:\w+:)?(?:row|col)\b(?=[^<>]*\shidden=.[1t])[^<>]*")


def workbook_sheets(content: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
                raise TallyError(
                    f"Unzipped, that workbook is larger than the limit of {MAX_UNZIPPED // MIB} MiB. "
                    "Save just the rolls as CSV."
                )
        sheets = _sheets(content, results=False)
        if any(cell.startswith("=") for sheet in sheets for row in sheet.rows for cell in row):
            sheets = list(map(_worked_out, sheets, _sheets(content, results=True)))
    except TallyError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise TallyError(
            "That file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV, or paste its cells."
        ) from None
    return sheets or [Sheet.of("", [])]


def _sheets(content: bytes, *, results: bool) -> list[Sheet]:
    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=results)
    with closing(reader.archive), warnings.catch_warnings(action="ignore"):  # about styles and extensions
        reader.read()
        parts = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
        visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise TallyError(f"That workbook has more than {MAX_SHEETS} sheets. Save just the rolls.")
        sheets: list[Sheet] = []
        for each in visible:
            sheet = Sheet.of(tidy(each.title), _rows(each))
            sheets.append(replace(sheet, cautions=[*_hidden(sheet, reader.archive.read(parts[each.title]))]))
            check_extent(sum(len(s.rows) for s in sheets), sum(len(s.rows) * s.width for s in sheets))
        return sheets


def _hidden(sheet: Sheet, xml: bytes) -> Iterator[str]:
    """Hidden rows and columns that hold something. Where openpyxl streams a sheet, it does not tell."""
    tags = [dict(re.findall(rb"\s(r|min|max)=.(\d+)", tag)) for tag in _HIDDEN.findall(xml)]
    rows = sorted({int(tag.get(b"r", 0)) for tag in tags}.intersection(sheet.lines))
    spans = {range(sheet.width)[int(tag[b"min"]) - 1 : int(tag[b"max"])] for tag in tags if b"min" in tag}
    columns = [letters(at) for at in sorted(set().union(*spans)) if any(row[at] for row in sheet.rows)]
    for kind, names in (("rows", [*map(str, rows)]), ("columns", columns)):
        if names:
            some = ", ".join(names[:10]) + f" and {len(names) - 10:,} more" * (len(names) > 10)
            yield f"Sheet “{sheet.name}” has hidden {kind}, which are read like the others: {some}."


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly, which would cut rows off
    seen = 0
    for values in sheet.iter_rows(values_only=True):
        seen += len(values)
        check_extent(0, seen)
        cells = [_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        yield tuple(cells)


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value).strip()
    if isinstance(value, float):
        # Four decimals, so that 2.125 cannot be taken for two thousand and more.
        return f"{value:.4f}".removesuffix(".0000")
    if hasattr(value, "ref"):  # an array formula
        return "=…"
    return "" if value is None else str(value)


def _worked_out(formulas: Sheet, results: Sheet) -> Sheet:
    """Results in place of formulas. Where the file holds none the formula stays, and is not taken for 0."""
    known = dict(zip(results.lines, results.rows, strict=True))
    has_results = any(
        cell.startswith("=") and result
        for line, row in zip(formulas.lines, formulas.rows, strict=True)
        for cell, result in zip(row, known.get(line, ()), strict=False)
    )
    return results if has_results else formulas
