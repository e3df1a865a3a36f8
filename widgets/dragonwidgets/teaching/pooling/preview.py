"""A sheet's cells under a menu for each column, with every row's fate marked."""

from itertools import islice, pairwise

from dragonlib.classroom.reader.importer import TallyImport
from dragonlib.classroom.reader.layout import Layout, Role
from dragonlib.classroom.reader.sheet import capital
from dragonwidgets.ui.controls import button, form, menu, number_box, submit
from dragonwidgets.ui.markup import Child, Html, tag

ROLES: dict[str, Role | int] = {role.name.lower(): role for role in Role} | {str(n): n for n in range(1, 13)}
_KEYS = {role: key for key, role in ROLES.items()}
_LABELS = {key: f"How many {role}s" if isinstance(role, int) else role.value for key, role in ROLES.items()}
MOST_COLUMNS = 80
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "mac-roman": "Western European (old Mac)",
}


def preview(pending: TallyImport) -> Html:
    result = pending.result
    layout, sheet = result.layout, result.layout.sheet
    rows = _worth_showing(pending)
    every = range(min(sheet.width, MOST_COLUMNS))
    columns = [c for c in every if c in layout.used or any(sheet.rows[row][c] for row in rows)]
    marked = layout.used + layout.columns(Role.GROUP)
    counted = range(len(sheet.rows))[layout.start : layout.stop]

    def heading(column: int) -> Html:
        name = capital(sheet.column_name(column))
        choice = menu(name, str(column), _LABELS, _KEYS[layout.roles.get(column, Role.NOTHING)])
        return tag("th", choice, cls=column in marked and "dt-used")

    def line(before: int, row: int) -> Child:
        bad, passed = row in result.problems, row in result.set_aside or row not in counted
        cells = (tag("td", _short(sheet.rows[row][c]), cls=c in marked and "dt-used") for c in columns)
        fate = " ⚠" if bad else tag("span.dt-hidden", " (not counted)") if passed else ""
        number = tag("th", sheet.row_name(row).rpartition(" ")[2], fate, scope="row")
        gap = row > before + 1 and tag("tr.dt-gap", tag("td", "⋮", colspan=len(columns) + 1))
        return gap, tag(
            "tr",
            number,
            cells,
            cls="dt-wrong" if bad else "dt-passed" * passed + " dt-struck" * (row in result.set_aside),
        )

    head = tag("tr", tag("th", "Entry" if sheet.turned else "Row"), map(heading, columns))
    body = (line(before, row) for before, row in pairwise([-1, *rows]))
    grid = tag("table.dt-table.dt-sheet", tag("thead", head), tag("tbody", body))
    scroller = tag("div.dt-scroll", grid, tabindex=0, role="group", aria_label="The cells, as they are read")
    more = sheet.width > MOST_COLUMNS and tag("p.dt-soft", f"The first {MOST_COLUMNS} columns are shown.")
    return form("roles", scroller, more, live=True, data_key=f"{pending.shown} {sheet.turned}")


def encodings(taken: str | None) -> Child:
    """Offered for a text file that has letters beyond ASCII, and does not say how it writes them."""
    if taken not in ENCODINGS:
        return None
    choice = menu("Read in this alphabet. If names look wrong, choose another", "encoding", ENCODINGS, taken)
    return form("encoding", choice, live=True, cls="dt-row dt-small")


def _worth_showing(pending: TallyImport) -> list[int]:
    """All of a short sheet. Of a long one, its two ends and the rows that are not counted."""
    result = pending.result
    layout, every = result.layout, range(len(result.layout.sheet.rows))
    if len(every) <= 16:
        return list(every)
    ends = [*every[max(0, layout.start - 3) : layout.start + 4], *every[: layout.stop][-2:], every[-1]]
    return sorted({*ends, *islice(result.problems, 5), *islice(result.set_aside, 5)})


def _short(cell: str) -> str:
    return cell if len(cell) <= 40 else f"{cell[:39]}…"


def row_range(layout: Layout) -> Html:
    sheet = layout.sheet
    lines = range(1, len(sheet.rows) + 1) if sheet.turned else sheet.lines
    return form(
        "rows",
        number_box("First row of data", "first", lines[min(layout.start, len(lines) - 1)]),
        number_box("Last row", "last", lines[: layout.stop][-1]),
        submit("Read these rows"),
        button("Swap rows and columns", "turn", aria_pressed=sheet.turned),
        cls="dt-row dt-small",
    )
