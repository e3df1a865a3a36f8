"""Blocks of known height, and their flow down the pages. A block is never split."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from dragonwidgets.teaching.text import plain

from .page import BLACK, GREY, SHADE, Font, Page, Paper

BODY = Font()
BOLD = Font(bold=True)
SMALL = Font(9, ink=GREY)
TITLE = Font(20, bold=True, serif=True)
HEADING = Font(12.5, bold=True, serif=True)


class Block(NamedTuple):
    """`draw` takes the page, and the x and y of the block's top left corner."""

    height: float
    draw: Callable[[Page, float, float], None]


def gap(height: float) -> Block:
    return Block(height, lambda page, x, y: None)


def stack(*blocks: Block) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        for block in blocks:
            block.draw(page, x, y)
            y += block.height

    return Block(sum(block.height for block in blocks), draw)


def beside(*columns: tuple[float, Block]) -> Block:
    """Blocks side by side, each at its own distance from the left."""

    def draw(page: Page, x: float, y: float) -> None:
        for offset, block in columns:
            block.draw(page, x + offset, y)

    return Block(max(block.height for _, block in columns), draw)


def words(text: str, width: float, font: Font = BODY, *, centred: bool = False) -> Block:
    """A paragraph of a lesson's Markdown."""
    lines = font.wrap(plain(text), width)

    def draw(page: Page, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            middle = y + (number + 0.5) * font.leading
            page.text(x + centred * width / 2, middle, line, font, "center" if centred else "left")

    return Block(len(lines) * font.leading, draw)


def hanging(label: str, indent: float, block: Block, font: Font = BOLD) -> Block:
    return beside((0, words(label, indent, font)), (indent, block))


def ruled(count: int, width: float, spacing: float = 22) -> Block:
    """Lines to write on."""

    def draw(page: Page, x: float, y: float) -> None:
        for number in range(1, count + 1):
            page.line([x, x + width], [y + number * spacing] * 2)

    return Block(count * spacing, draw)


def masthead(title: str, kind: str, width: float, *, named: bool = False) -> Block:
    """The top of a sheet, with room for a pupil's name if `named`."""

    def draw(page: Page, x: float, y: float) -> None:
        page.text(x, y + 6, kind.upper(), Font(9, bold=True, ink=GREY))
        page.text(x, y + 29, title, TITLE.shrunk(title, width))
        page.line([x, x + width], [y + 46] * 2, BLACK, 1.4)
        if named:
            name_line(width).draw(page, x, y)

    return Block(58, draw)


def name_line(width: float) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.text(x + width - 175, y + 6, "Name", SMALL, "right")
        page.line([x + width - 170, x + width], [y + 11] * 2)

    return Block(12, draw)


class Cell(NamedTuple):
    text: str = ""
    font: Font = BODY
    shaded: bool = False


def table(rows: Sequence[Sequence[Cell]], widths: Sequence[float], least: float) -> Block:
    """Centred cells, in rows at `least` so tall, whose text wraps."""
    lines = [[cell.font.wrap(cell.text, w - 5) for cell, w in zip(row, widths, strict=True)] for row in rows]
    heights = [
        max(least, *(len(wrapped) * cell.font.leading + 6 for cell, wrapped in zip(row, texts, strict=True)))
        for row, texts in zip(rows, lines, strict=True)
    ]

    def draw(page: Page, x: float, y: float) -> None:
        for row, texts, height in zip(rows, lines, heights, strict=True):
            left = x
            for cell, wrapped, width in zip(row, texts, widths, strict=True):
                page.box(left, y, width, height, fill=SHADE if cell.shaded else "none")
                for number, line in enumerate(wrapped):
                    middle = y + height / 2 + (number - (len(wrapped) - 1) / 2) * cell.font.leading
                    page.text(left + width / 2, middle, line, cell.font.shrunk(line, width - 4), "center")
                left += width
            y += height

    return Block(sum(heights), draw)


def section(title: str, blocks: Sequence[Block], width: float) -> list[Block]:
    """Blocks under a heading, which never ends a page. Nothing, if there are none."""
    if not blocks:
        return []
    return [stack(gap(5), words(title, width, HEADING), gap(4), blocks[0]), *blocks[1:]]


def paginate(blocks: Iterable[Block], paper: Paper, spacing: float) -> Iterator[Block]:
    """One block for each page."""
    held: list[Block] = []
    for block in blocks:
        if held and stack(*held, block).height > paper.height:
            yield stack(*held)
            held = []
        held += [block, gap(spacing)]
    yield stack(*held)
