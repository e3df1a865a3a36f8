"""Following a plan: every row is counted, passed over for a stated reason, or reported."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from ..tally import FACES, FORMULA_SIGNS, MAX_NAME, TOTALS, Group, Roll, Tally, TallyError
from .asides import SUMMARY, find_asides
from .cells import numbers_in, whole
from .derived import Line, sort_lines
from .plan import Holds, Plan
from .row import RowReader
from .sheet import Row, carried_on
from .words import MEAN, says

UNNAMED = "Rolls"


@dataclass
class Reading:
    """What a plan makes of its sheet. A row with a problem counts for nothing."""

    plan: Plan
    tally: Tally = field(default_factory=Tally)
    problems: dict[int, str] = field(default_factory=dict)
    passed: dict[int, str] = field(default_factory=dict)
    doubt: str = ""


def follow(plan: Plan, dropped: Collection[int] = (), restored: Collection[int] = ()) -> Reading:
    """Count the rolls, but for `dropped` rows. `restored` ones count even if they look like totals."""
    sheet = plan.sheet
    reading = Reading(plan, doubt=plan.doubt)
    if fault := _fault(plan):
        reading.doubt = plan.doubt or fault
        return reading
    asides = find_asides(sheet, plan.start, plan.stop)
    rows: Sequence[int] = range(len(sheet.rows))[plan.start : plan.stop]
    reading.passed = dict(asides.reasons)
    owners = _owners(plan, rows, asides.titles)
    if plan.numbered and not plan.is_grid:
        _pass_worked_rows(reading, rows, owners)
    reading.passed = {row: why for row, why in sorted(reading.passed.items()) if row not in restored}
    reading.passed |= dict.fromkeys(dropped, "is left out")
    owners = [owner for row, owner in zip(rows, owners, strict=True) if row not in reading.passed]
    rows = [row for row in rows if row not in reading.passed]

    # Rolls repeat, so each different row is read just once.
    pick = itemgetter(*plan.used, plan.used[0])
    cells: list[Row] = [pick(sheet.rows[row]) for row in rows]
    if implied := _implied_labels(plan):
        if len(rows) != len(implied):
            reading.doubt = f"counts without labels need {len(implied)} rows, not {len(rows)}"
            return reading
        cells = [(*row[:-1], str(label)) for row, label in zip(cells, implied, strict=True)]
    read = RowReader(plan, set(cells))
    rolls: defaultdict[str, Counter[Roll]] = defaultdict(Counter)
    faults: dict[Row, str] = {}
    for (owner, row), repeats in Counter(zip(owners, cells, strict=True)).items():
        try:
            for series, roll, times in list(read(row)):
                rolls[_name(owner, series)][roll] += times * repeats
        except TallyError as error:
            faults[row] = str(error)
    if faults:
        reading.problems = {
            row: faults[held] for row, held in zip(rows, cells, strict=True) if held in faults
        }
    _pass_rows_around_table(reading, rows)
    groups = [Group.of(name, seen) for name, seen in rolls.items() if seen.total()]
    reading.tally = _ordered_only(Tally(tuple(groups)))
    return reading


def _fault(plan: Plan) -> str:
    """Why these roles cannot be followed, if they cannot."""
    dice, totals = len(plan.columns(Holds.DIE)), len(plan.columns(Holds.TOTAL))
    throws = dice // 2 + len(plan.columns(Holds.PAIR))
    if not plan.used:
        return "no column is marked as holding rolls"
    if plan.numbered:
        if len(plan.used) > len(plan.numbered) + (plan.is_grid and dice == 1):
            return "columns that each count one number cannot be mixed with columns of rolls"
    elif dice % 2:
        return "a roll needs two columns marked as one die"
    elif throws and totals not in (0, throws):
        return "each pair of dice can have only one column for its total"
    elif Holds.COUNT in plan.roles and (max(throws, totals) > 1 or Holds.LIST in plan.roles):
        return "counts need just one column, or pair of dice, to say what they count"
    return ""


def _implied_labels(plan: Plan) -> range | None:
    """What the rows stand for, in a grid or a list of counts that does not say."""
    if plan.is_grid and Holds.DIE not in plan.roles:
        return FACES
    return TOTALS if plan.used == plan.columns(Holds.COUNT) else None


def _owners(plan: Plan, rows: Sequence[int], titles: dict[int, str]) -> list[str]:
    """Whose each row is. A name written once above blanks, or as a title, holds until the next."""
    sheet, columns = plan.sheet, plan.columns(Holds.GROUP)
    if columns:
        names = [sheet.rows[row][columns[0]] for row in rows]
        written = [name for name in names if name]
        if not plan.numbered and len(set(written)) == len(written):
            names = carried_on(names)
    else:
        names = carried_on(titles.get(row, "") for row in rows)
    if plan.numbered and not plan.is_grid and len(rows) > 1:
        return [name or sheet.row_name(row).capitalize() for row, name in zip(rows, names, strict=True)]
    return names


def _name(owner: str, series: str) -> str:
    if owner.startswith("'") and owner[1:].startswith(FORMULA_SIGNS):
        owner = owner[1:]  # a spreadsheet's mark for "this is text"
    return " ".join(f"{owner} {series}".split())[:MAX_NAME] or UNNAMED


def _pass_worked_rows(reading: Reading, rows: Sequence[int], owners: Sequence[str]) -> None:
    """With totals along the top, a row may hold expected counts, percentages or the class's sum."""
    plan, sheet = reading.plan, reading.plan.sheet
    columns = plan.numbered
    lines = []
    for row, owner in zip(rows, owners, strict=True):
        cells = [sheet.rows[row][column] for column in columns]
        if cells == [sheet.rows[plan.start - 1][column] for column in columns]:
            reading.passed[row] = "repeats the headings"
        elif row not in reading.passed:
            label = owner if Holds.GROUP in plan.roles else " ".join(sheet.rows[row][: min(columns)]).strip()
            lines.append(Line(row, sheet.row_name(row), label, cells))
    sorting = sort_lines(lines, list(columns.values()))
    if not sorting.counted:  # with no groups, the row named "Total" or "Count" is the data
        named = [row for row in rows if reading.passed.get(row) == SUMMARY]
        for row in [row for row in named if not says(" ".join(sheet.rows[row]), MEAN)][:1]:
            del reading.passed[row]
    # Words in place of counts are a group's mistake, to be reported with the rest.
    reading.passed |= {row: why for row, why in sorting.reasons.items() if why != "holds words"}
    reading.doubt = reading.doubt or sorting.doubt


def _pass_rows_around_table(reading: Reading, rows: Sequence[int]) -> None:
    """Once a table has named all of 2 to 12, a row above or below that names no total is no mistake."""
    plan = reading.plan
    if not (reading.problems and Holds.COUNT in plan.roles and Holds.TOTAL in plan.roles):
        return
    axis = plan.columns(Holds.TOTAL)[0]
    labels = dict(zip(rows, numbers_in(plan.sheet.rows[row][axis] for row in rows), strict=True))
    inside = [row for row in rows if labels[row] in TOTALS]
    if {labels[row] for row in inside} == set(TOTALS):
        for row in list(reading.problems):
            if whole(plan.sheet.rows[row][axis]) is None and not inside[0] < row < inside[-1]:
                del reading.problems[row]
                reading.passed[row] = SUMMARY if row > inside[-1] else "is a note"


def _ordered_only(tally: Tally) -> Tally:
    """Dice that were always written low before high, or high before low, are not ordered pairs."""
    rising = sum(times for (red, white), times in tally.pairs.items() if red < white)
    falling = sum(times for (red, white), times in tally.pairs.items() if red > white)
    if min(rising, falling) == 0 and len(tally.pairs) > 14:
        return Tally(tuple(Group(group.name, group.counts, {}) for group in tally.groups))
    return tally
