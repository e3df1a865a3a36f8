"""Each kind of task on paper: blank for a pupil, and answered for the key."""

from collections.abc import Sequence
from math import floor, log10

from dragonlib.engine.formats import decimal
from dragonwidgets.teaching.lesson import Blank, Choice, Grid, Number, Question, Sketch, Task, Written
from dragonwidgets.teaching.text import plain

from .layout import BODY, BOLD, SMALL, Block, Cell, beside, gap, hanging, ruled, stack, table, words
from .page import BLACK, GREY, RULED, Font, Page

INDENT = 22
KEY = Font(9.5)
ANSWER = Font(9.5, bold=True)


def blank(number: int, task: Task, width: float) -> Block:
    width -= INDENT
    match task:
        case Number():
            room = _answer_line(task.unit, width)
        case Choice():
            room = _options(task, width)
        case Written():
            room = ruled(task.lines, width)
        case Grid():
            room = _grid(task, width, answered=False)
        case Sketch():
            room = _axes(task, width, 150, answered=False)
    return hanging(str(number), INDENT, stack(words(task.ask, width), gap(5), room))


def answered(number: int, task: Task, width: float) -> Block:
    width -= INDENT
    match task:
        case Number() | Choice():
            answer = [words(task.solution, width, ANSWER), words(task.why, width, KEY), *_slips(task, width)]
        case Written():
            answer = [words(task.answer, width, ANSWER)]
        case Grid():
            filled = stack(gap(3), _grid(task, width, answered=True), gap(3)) if task.has_answers else gap(0)
            answer = [filled, words(task.why, width, KEY)]
        case Sketch():
            chart = _axes(task, width, 90, answered=True) if task.answer else gap(0)
            answer = [chart, words(task.why, width, KEY)]
    return hanging(str(number), INDENT, stack(words(task.ask, width, KEY), gap(1), *answer), ANSWER)


def answered_again(number: int, question: Question, place: str, width: float) -> Block:
    """For a question that the key has already explained."""
    return hanging(
        str(number), INDENT, words(f"{question.solution} (as {place})", width - INDENT, ANSWER), ANSWER
    )


def _slips(question: Question, width: float) -> list[Block]:
    """What each foreseen wrong answer tells the teacher."""
    return [words(f"If {given}: {meaning}", width, SMALL) for given, meaning in question.wrong_answers()]


def _answer_line(unit: str, width: float) -> Block:
    """Room for working, and a line for the answer at its right."""

    def draw(page: Page, x: float, y: float) -> None:
        end = x + width - (BODY.width(unit) + 5 if unit else 0)
        page.text(end - 116, y + 18, "Answer", SMALL, "right")
        page.line([end - 110, end], [y + 23] * 2)
        page.text(end + 5, y + 18, unit, BODY)

    return Block(24, draw)


def _options(question: Choice, width: float) -> Block:
    """In one row if they are short, and otherwise one below another."""
    share = width / len(question.options)
    short = all(BODY.width(plain(option)) + 48 < share for option in question.options)
    tick_box = Block(17, lambda page, x, y: page.box(x, y + 2, 10, 10, corner=2))
    options = [
        beside((0, tick_box), (17, hanging(question.letter(option), 16, words(option, width - 33))))
        for option in question.options
    ]
    return beside(*((n * share, option) for n, option in enumerate(options))) if short else stack(*options)


def _grid(task: Grid, width: float, *, answered: bool) -> Block:
    def cell(row: int, column: int, given: str | int | Blank) -> Cell:
        if isinstance(given, Blank):
            return Cell(str(given.answer), ANSWER) if answered else Cell()
        heading = not (row and column)
        return Cell(str(given), (KEY if answered else BODY)._replace(bold=heading), heading)

    cells = [[cell(r, c, given) for c, given in enumerate(row)] for r, row in enumerate(task.rows)]
    # Answers set the widths on the blank sheet too, so that there is room to write them.
    texts = [[str(c.answer if isinstance(c, Blank) else c) for c in row] for row in task.rows]
    return table(cells, _column_widths(texts, width), 16 if answered else 25)


def _column_widths(rows: Sequence[Sequence[str]], width: float) -> list[float]:
    """Even columns after the first if they fit; otherwise the widest give way first."""
    first, *rest = (max(map(BOLD.width, column)) + 12 for column in zip(*rows, strict=True))
    even = max(*rest, 54)
    if first + even * len(rest) <= width:
        return [max(first, min(even, width - even * len(rest), 54)), *[even] * len(rest)]
    wanted, widest = [first, *(max(column, 54) for column in rest)], width
    while sum(min(column, widest) for column in wanted[1:]) + min(first, max(widest, width / 5)) > width:
        widest -= 0.5
    return [min(first, max(widest, width / 5)), *(min(column, widest) for column in wanted[1:])]


def _axes(task: Sketch, width: float, tall: float, *, answered: bool) -> Block:
    top, left, above = float(task.top), 46, 8
    power = 10 ** floor(log10(top / 2))
    step = next(m * power for m in (0.2, 0.5, 1, 2, 5) if top / (m * power) <= tall / 14 and m * power != 0.5)
    places = max(0, -floor(log10(step) + 1e-9))
    slot = (width - left) / len(task.labels)

    def draw(page: Page, x: float, y: float) -> None:
        base = y + above + tall
        for tick in range(floor(top / step + 1e-9) + 1):
            level = base - tall * tick * step / top
            page.line([x + left, x + width], [level] * 2, "0.7", 0.4)
            page.text(x + left - 5, level, decimal(tick * step, places), SMALL, "right")
        for number, label in enumerate(map(str, task.labels)):
            edge = x + left + (number + 1) * slot
            page.line([edge] * 2, [base - tall, base], "0.7", 0.4)
            page.text(edge - slot / 2, base + 9, label, KEY.shrunk(label, slot - 2), "center")
        for number, value in enumerate(task.answer if answered else ()):
            bar = tall * float(value) / top
            page.box(x + left + (number + 0.15) * slot, base - bar, 0.7 * slot, bar, fill=RULED, ink=GREY)
        page.line([x + left, x + left, x + width], [base - tall, base, base], BLACK, 0.9)
        page.text(x + (left + width) / 2, base + 22, task.across, SMALL, "center")
        page.text(x + 5, base - tall / 2, task.up, SMALL.shrunk(task.up, tall + 20), "center", turn=90)

    return Block(above + tall + 29, draw)
