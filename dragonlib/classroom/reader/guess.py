"""Working out a sheet's layout from its values."""

from dataclasses import replace

from ..tally import CSV_HEADINGS
from .cells import is_figure
from .columns import columns_of
from .counts import ONE_DIE, along_the_top, bare_grid, down_the_side, unlabelled
from .plan import Holds, Plan
from .rolls import one_by_one
from .sheet import Sheet

MAX_COLUMNS = 400


def guess(sheet: Sheet) -> Plan:
    """The likeliest plan, read down the sheet or across it."""
    if not sheet.rows:
        return Plan(sheet, 0, (), "there is nothing in it")
    if sheet.rows[0] == CSV_HEADINGS:  # our own download
        return Plan(sheet, 1, (Holds.GROUP, Holds.DIE, Holds.DIE, Holds.TOTAL))
    if sheet.width > MAX_COLUMNS:
        return guess_down(sheet.sideways)
    plan = guess_down(sheet)
    counted = plan.numbered or plan.doubt == ONE_DIE or (Holds.COUNT in plan.roles and not plan.doubt)
    if counted or not _runs_across(sheet):
        return plan
    across = guess_down(sheet.sideways)
    if across.columns(Holds.DIE) and across.start == 0:
        return replace(
            across, doubt=across.doubt or "these rows may be two dice, or one die rolled many times"
        )
    return across


def guess_down(sheet: Sheet, start: int | None = None) -> Plan:
    """The likeliest plan for the sheet as it stands, with its data from `start` if that is known."""
    if sheet.width > MAX_COLUMNS:
        return Plan(sheet, 0, (), f"it has more than {MAX_COLUMNS} rows and more than {MAX_COLUMNS} columns")
    if plan := along_the_top(sheet):
        return plan
    start = sheet.first_data_row if start is None else start
    columns = columns_of(sheet, start)
    plan = bare_grid(sheet, start, columns) or down_the_side(sheet, start, columns)
    if plan and not plan.doubt:
        return plan
    rolls = one_by_one(sheet, start, columns)
    if plan:
        confirmed = not rolls.doubt and Holds.DIE in rolls.roles and Holds.TOTAL in rolls.roles
        return rolls if confirmed else plan
    if Holds.DIE in rolls.roles and not rolls.doubt:
        return rolls
    return unlabelled(sheet, start, columns) or rolls


def _runs_across(sheet: Sheet) -> bool:
    """Whether rolls run along the rows: a few long rows of figures, each perhaps after a name."""
    start = sheet.first_data_row
    rows = sheet.rows[start : start + MAX_COLUMNS]
    longest = max(sum(map(is_figure, row)) for row in rows)
    headed = start > 0 and sum(map(bool, sheet.rows[start - 1])) > 2
    if headed and not any(map(is_figure, sheet.rows[start - 1])):
        return False
    names = max(sum(bool(cell) and not is_figure(cell) for cell in row) for row in rows)
    return names < 3 and longest > len(rows) and longest > (3 if len(rows) == 1 else 6)
