"""Each kind of task on paper: blank for a pupil, and answered for the key."""

from math import floor, log10

from fpdf import FontFace

from dragonlib.engine.formats import decimal
from dragonlib.engine.language import gettext
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.teaching.tasks import Blank, Choice, Grid, Number, Sketch, Task, Tree, Venn, Written

from .diagrams import draw_tree, draw_venn
from .document import BLACK, BODY, BOLD, FAINT, GREY, NOTE, RULED, SMALL, STRONG, Document

INDENT = 22


def unanswered(number: int, task: Task, pdf: Document) -> None:
    with pdf.hanging(str(number), INDENT):
        pdf.words(task.ask)
        pdf.ln(5)
        match task:
            case Number():
                pdf.ln(12)
                pdf.blank(gettext("Answer"), 110, task.unit)
                pdf.ln(12)
            case Choice():
                _options(pdf, task)
            case Written():
                pdf.pen()
                for _ in range(task.lines):
                    pdf.ln(22)
                    pdf.line(pdf.x, pdf.y, pdf.x + pdf.epw, pdf.y)
            case Grid():
                _grid(pdf, task, filled=False)
            case Sketch():
                _axes(pdf, task, 150, filled=False)
            case Tree():
                draw_tree(pdf, task, filled=False)
            case Venn():
                draw_venn(pdf, task, filled=False)


def answered(number: int, task: Task, explained_at: str | None, pdf: Document) -> None:
    with pdf.hanging(str(number), INDENT, STRONG):
        if explained_at and isinstance(task, Number | Choice):
            pdf.words(gettext("{solution} (as {place})", solution=task.solution, place=explained_at), STRONG)
            return
        pdf.words(task.ask, NOTE)
        match task:
            case Number() | Choice():
                pdf.words(task.solution, STRONG)
                pdf.words(task.why, NOTE)
                for given, meaning in task.wrong_answers():
                    pdf.words(gettext("If {answer}: {meaning}", answer=given, meaning=meaning), SMALL)
            case Written():
                pdf.words(task.answer, STRONG)
            case Grid() if task.has_answers:
                pdf.ln(3)
                _grid(pdf, task, filled=True)
                pdf.ln(3)
            case Sketch() if task.answer:
                _axes(pdf, task, 90, filled=True)
            case Tree() if task.has_answers:
                draw_tree(pdf, task, filled=True)
            case Venn() if task.has_answers:
                draw_venn(pdf, task, filled=True)
        if isinstance(task, Grid | Sketch | Tree | Venn):
            pdf.words(task.why, NOTE)


def _options(pdf: Document, question: Choice) -> None:
    """In one row if they are short, and otherwise one below another."""
    left, top, share = pdf.x, pdf.y, pdf.epw / len(question.options)
    short = all(pdf.width_of(plain(option), BODY) + 48 < share for option in question.options)
    pdf.pen(GREY, 0.7)
    for place, option in enumerate(question.options):
        if short:
            pdf.set_xy(left + place * share, top)
        pdf.rect(pdf.x, pdf.y + 2, 10, 10, round_corners=True, corner_radius=2)
        pdf.set_x(pdf.x + 17)
        with pdf.hanging(question.letter(option), 16):
            pdf.words(option)
        pdf.ln(2.5)


def _grid(pdf: Document, task: Grid, *, filled: bool) -> None:
    heading, body = (STRONG, NOTE) if filled else (BOLD, BODY)

    def cell(given: str | int | Blank, font: FontFace) -> tuple[str, FontFace]:
        return (str(given.answer) * filled, STRONG) if isinstance(given, Blank) else (str(given), font)

    # Answers set the widths on the blank sheet too, so that there is room to write them.
    texts = [[str(c.answer if isinstance(c, Blank) else c) for c in row] for row in task.rows]
    first, *rest = (max(pdf.width_of(t, heading) for t in column) + 12 for column in zip(*texts, strict=True))
    widths = [max(first, 54), *[max(*rest, 54)] * len(rest)]
    if sum(widths) > pdf.epw:
        # Uneven columns then, of which the widest give way first.
        widths = [first, *(max(width, 54) for width in rest)]
        while sum(widths) > pdf.epw:
            start = 0 if widths[0] > pdf.epw / 5 else 1
            widths[widths.index(max(widths[start:]), start)] -= 0.5
    rows = [
        [cell(x, body if r and c else heading) for c, x in enumerate(row)] for r, row in enumerate(task.rows)
    ]
    pdf.grid(rows, widths, 16 if filled else 25)


def _axes(pdf: Document, task: Sketch, tall: float, *, filled: bool) -> None:
    top, left, right, base = float(task.top), pdf.x + 46, pdf.x + pdf.epw, pdf.y + 8 + tall
    power = 10 ** floor(log10(top / 2))
    step = next(m * power for m in (0.2, 0.5, 1, 2, 5) if top / (m * power) <= tall / 14 and m * power != 0.5)
    places, slot = max(0, -floor(log10(step) + 1e-9)), (right - left) / len(task.labels)
    pdf.pen(FAINT, 0.4)
    for tick in range(floor(top / step + 1e-9) + 1):
        level = base - tall * tick * step / top
        pdf.line(left, level, right, level)
        pdf.label(left - 5, level, decimal(tick * step, places), SMALL, align=1)
    for place, label in enumerate(task.labels, 1):
        pdf.line(left + place * slot, base - tall, left + place * slot, base)
        pdf.label(left + (place - 0.5) * slot, base + 9, str(label), NOTE, align=0.5, fit=slot - 2)
    pdf.pen(GREY, 0.7, RULED)
    for place, value in enumerate(task.answer if filled else ()):
        pdf.rect(left + (place + 0.15) * slot, base, 0.7 * slot, -tall * float(value) / top, "DF")
    pdf.pen(BLACK, 0.9)
    pdf.polyline([(left, base - tall), (left, base), (right, base)])
    pdf.label((left + right) / 2, base + 22, task.across, SMALL, align=0.5)
    with pdf.rotation(90, pdf.x + 5, base - tall / 2):
        pdf.label(pdf.x + 5, base - tall / 2, task.up, SMALL, align=0.5, fit=tall + 20)
    pdf.set_y(base + 29)
