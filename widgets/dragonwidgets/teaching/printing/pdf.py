"""Sheets, bound into one PDF."""

from collections.abc import Collection, Iterator, Sequence
from io import BytesIO

from matplotlib import style
from matplotlib.backends.backend_pdf import PdfPages

from dragonlib.engine import Progress
from dragonwidgets.teaching.lesson import Lesson

from . import sheets, table
from .layout import Block
from .page import FOOT, GREY, Font, Page, Paper

FOOTER = Font(8, ink=GREY)


def contents(lessons: Sequence[Lesson], wanted: Collection[str], paper: Paper) -> Iterator[tuple[str, Block]]:
    """Each page with its footer. All that pupils get comes before all that they must not see."""

    def pages(name: str, blocks: list[Block]) -> Iterator[tuple[str, Block]]:
        for number, block in enumerate(blocks, 1):
            yield name + (f" · {number} of {len(blocks)}" if len(blocks) > 1 else ""), block

    if "board" in wanted:
        yield from pages("Game board", table.board(paper))
    if "tally" in wanted:
        yield from pages("Tally sheet", table.tally_sheet(paper))
    for_pupils = {"worksheet": ("Worksheet", sheets.worksheet), "exit": ("Exit tickets", sheets.exit_slips)}
    for_teacher = {"plan": ("Teacher's plan", sheets.plan), "key": ("Answer key", sheets.key)}
    for kinds in (for_pupils, for_teacher):
        for lesson in lessons:
            for kind, (name, make) in kinds.items():
                if kind in wanted:
                    yield from pages(f"{lesson.heading} · {name}", make(lesson, paper))


def bind(title: str, sheets: Sequence[tuple[str, Block]], paper: Paper, progress: Progress | None) -> bytes:
    file = BytesIO()
    # The notebook's own matplotlib style, a dark one for instance, must not reach the paper.
    with style.context("default"), PdfPages(file, metadata={"Title": title, "CreationDate": None}) as pdf:
        for number, (footer, block) in enumerate(sheets, 1):
            page = Page(paper)
            block.draw(page, 0, 0)
            page.text(0, paper.height + FOOT, f"Dragon Tavern · {footer}", FOOTER)
            page.text(paper.width, paper.height + FOOT, str(number), FOOTER, "right")
            pdf.savefig(page.figure)
            if progress:
                progress(number, len(sheets))
    return file.getvalue()
