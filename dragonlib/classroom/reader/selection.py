"""The layout of a sheet whose columns the caller has named."""

from collections.abc import Sequence
from dataclasses import replace

from .detect import detect_down
from .layout import Layout, Role
from .sheet import Sheet, letters
from .words import spelling


def select(sheet: Sheet, names: Sequence[str]) -> Layout:
    """Detect again with the other columns of numbers hidden. A name is a heading, or a column's letter."""
    wanted = [spelling(name) for name in names]
    first = detect_down(sheet)
    headings = [(row + 1, cells) for row, cells in enumerate(sheet.rows[:40])]
    for start, cells in (*headings, (first.start, tuple(map(letters, range(sheet.width))))):
        spelt = [spelling(cell) for cell in cells]
        if set(wanted) <= set(spelt):
            chosen = [at for name in dict.fromkeys(wanted) for at, cell in enumerate(spelt) if cell == name]
            return _among(first, start, chosen)
    return Layout(sheet, 0, {}, f"it has no row of headings with {' and '.join(f'“{n}”' for n in names)}")


def _among(first: Layout, start: int, chosen: list[int]) -> Layout:
    sheet, labels = first.sheet, first.columns(Role.GROUP)
    if first.columns(Role.COUNT):
        labels += first.columns(Role.TOTAL) + first.columns(Role.DIE)
    shown = {*chosen, *labels, *(at for at in range(sheet.width) if at not in sheet.figure_columns)}
    rows = [tuple(cell if at in shown else "" for at, cell in enumerate(row)) for row in sheet.rows]
    found = detect_down(replace(sheet, rows=rows), start)
    words = [at for at in chosen if at not in sheet.figure_columns and at not in found.used]
    roles = {at: role for at, role in found.roles.items() if not (words and role is Role.GROUP)}
    roles |= dict.fromkeys(words[:1], Role.GROUP)
    if found.columns(Role.COUNT):
        roles = dict.fromkeys(chosen, Role.COUNT) | roles
    if len(dice := found.columns(Role.DIE)) == 2:  # the red die is the one named first
        roles = {at: Role.DIE for at in chosen if at in dice} | roles
    if spare := [at for at in chosen if at not in roles]:
        doubt = found.doubt or f"{sheet.column_name(spare[0])} does not fit with the other columns"
    else:  # Naming columns settles what they "may" be, but not that they look like other dice.
        labelled = found.used != found.columns(Role.COUNT) and not found.is_grid
        doubt = "" if " may " in found.doubt and labelled else found.doubt
    reasons = dict.fromkeys(range(sheet.width), "was not asked for")
    return Layout(sheet, found.start, roles, doubt, reasons=reasons)
