"""The visible sheets of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook

from dragonlib.engine.files import MIB

from ..tally import TallyError
from .cells import tidy
from .sheet import Row, Sheet, check_extent

MAX_UNZIPPED = 256 * MIB
MAX_SHEETS = 100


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
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        with closing(load_workbook(io.BytesIO(content), read_only=True, data_only=results)) as book:
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(visible) > MAX_SHEETS:
                raise TallyError(f"That workbook has more than {MAX_SHEETS} sheets. Save just the rolls.")
            sheets: list[Sheet] = []
            for sheet in visible:
                sheets.append(Sheet.of(tidy(sheet.title), _rows(sheet)))
                check_extent(sum(len(s.rows) for s in sheets), sum(len(s.rows) * s.width for s in sheets))
            return sheets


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
