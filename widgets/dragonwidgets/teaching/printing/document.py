"""A PDF in our style: grey, set in DejaVu, and measured in points."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import distribution
from itertools import groupby
from pathlib import Path
from typing import Any

from fpdf import FPDF, FontFace
from fpdf.fonts import TTFFont

from dragonlib.engine import DragonError, quoted
from dragonlib.engine.language import gettext
from dragonlib.engine.text import bare, is_right_to_left
from dragonwidgets.teaching.markdown import plain

BLACK, GREY, RULED, FAINT, SHADE, WHITE = 0, 77, 140, 180, 230, 255
MARGIN, LEADING = 48, 1.38
MOST_NAMED = 12

BODY, BOLD = FontFace("sans", "", 10.5, BLACK), FontFace("sans", "B", 10.5, BLACK)
NOTE, STRONG = FontFace("sans", "", 9.5, BLACK), FontFace("sans", "B", 9.5, BLACK)
SMALL, HEADING = FontFace("sans", "", 9, GREY), FontFace("serif", "B", 12.5, BLACK)
FONTS = {
    "DejaVuSans.ttf": ("sans", ""),
    "DejaVuSans-Bold.ttf": ("sans", "B"),
    "DejaVuSerif-Bold.ttf": ("serif", "B"),
}

Block = Callable[["Document"], None]
"""Draws from the cursor down, and leaves the cursor below what it drew."""


def font_folder() -> Path:
    """matplotlib ships DejaVu, so a page is the same everywhere. The static site puts copies beside this."""
    copies = Path(__file__).with_name("fonts")
    if copies.is_dir():
        return copies
    return Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")))


class Document(FPDF):
    """Add each sheet with `sheet`, and then take `bytes(document.output())`."""

    def __init__(self, paper: str) -> None:
        super().__init__(unit="pt", format=paper)
        self.paper, self.c_margin = paper, 0
        self._unprintable: list[str] = []
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 8)
        for name, (family, style) in FONTS.items():
            self.add_font(family, style, font_folder() / name)
        self.set_font("sans")
        self.alias_nb_pages("")  # Or fpdf2 would replace "{nb}" in a lesson's text.

    def normalize_text(self, text: str) -> str:
        """All text comes through here. Note the words that would be blank, or back to front."""
        font = self.current_font
        if text.isascii() or not isinstance(font, TTFFont):
            return text
        text = unicodedata.normalize("NFC", bare(text))

        def spoilt(word: str) -> bool:
            lacking = (ord(letter) not in font.cmap for letter in word if letter.isprintable())
            return any(lacking) or is_right_to_left(word)

        runs = groupby(text.split(), spoilt)
        self._unprintable += [" ".join(words).strip(".,:;") for is_spoilt, words in runs if is_spoilt]
        return text

    def output(self, *arguments: Any, **options: Any) -> Any:
        """The PDF, or a `DragonError` that names what it would get wrong."""
        if names := list(dict.fromkeys(self._unprintable)):
            raise DragonError(
                gettext(
                    "Nothing was printed, because our fonts would leave out or reverse this: {names}. "
                    "Write it in Latin, Greek or Cyrillic letters, and print again.",
                    names=", ".join(map(quoted, names[:MOST_NAMED])) + "…" * (len(names) > MOST_NAMED),
                )
            )
        return super().output(*arguments, **options)

    @cached_property
    def _scrap(self) -> "Document":
        scrap = Document(self.paper)
        scrap.set_auto_page_break(False, self.b_margin)
        scrap.add_page()
        return scrap

    def height_of(self, block: Block) -> float:
        """Found by drawing on scrap paper: fpdf2's `unbreakable` is slow, and gives no height."""
        self._scrap.set_y(MARGIN)
        block(self._scrap)
        return self._scrap.y - MARGIN

    def sheet(self, name: str, blocks: Sequence[Block], gaps: Sequence[float] = (0,)) -> None:
        """Start a sheet, and split no block. Between blocks goes the first gap that costs no extra page."""
        heights = [self.height_of(block) for block in blocks]

        def paginate(gap: float) -> tuple[float, list[list[Block]]]:
            pages: list[list[Block]] = []
            room = -1.0
            for block, height in zip(blocks, heights, strict=True):
                if height > room:
                    pages.append([])
                    room = self.eph
                pages[-1].append(block)
                room -= height + gap
            return gap, pages

        gap, pages = min(map(paginate, gaps), key=lambda layout: len(layout[1]))
        for number, page in enumerate(pages, 1):
            self.add_page()
            place = gettext("{number} of {total}", number=number, total=len(pages))
            foot, count = self.h - MARGIN + 4, f" · {place}" * (len(pages) > 1)
            self.label(MARGIN, foot, f"Dragon Tavern · {name}{count}", SMALL.replace(size_pt=8))
            self.label(self.w - MARGIN, foot, str(self.page_no()), SMALL.replace(size_pt=8), align=1)
            for block in page:
                block(self)
                self.ln(gap)

    def width_of(self, text: str, font: FontFace) -> float:
        with self.use_font_face(font):
            return self.get_string_width(text)

    def words(self, text: str, font: FontFace = BODY, width: float = 0, align: str = "L") -> None:
        """A paragraph of a lesson's Markdown."""
        if text:
            with self.use_font_face(font):
                self.multi_cell(width, self.font_size * LEADING, plain(text), align=align, new_x="LMARGIN")

    def label(
        self, x: float, y: float, text: str, font: FontFace, align: float = 0, fit: float = 999
    ) -> None:
        """One line centred on `y`, no wider than `fit`. It starts at `x`, or with `align=1` ends there."""
        with self.use_font_face(font):
            self.set_font_size(self.font_size * min(1, fit / (self.get_string_width(text) or 1)))
            self.text(x - align * self.get_string_width(text), y + 0.36 * self.font_size, text)

    @contextmanager
    def hanging(self, label: str, indent: float, font: FontFace = BOLD) -> Iterator[None]:
        """Indent what follows, with `label` beside its first line."""
        margin = self.l_margin
        with self.use_font_face(font):
            self.cell(indent, self.font_size * LEADING, label)
        self.set_left_margin(self.x)
        yield
        self.set_left_margin(margin)
        self.set_x(margin)

    def pen(self, ink: int = RULED, weight: float = 0.6, fill: int = WHITE) -> None:
        self.set_draw_color(ink)
        self.set_line_width(weight)
        self.set_fill_color(fill)

    def blank(self, before: str, length: float, after: str = "") -> None:
        """A line to write on, at the right of the page. The cursor stays where it is."""
        end, y = self.w - MARGIN - self.width_of(after and f" {after}", BODY), self.y + 6
        self.label(end - length - 5, y, before, SMALL, align=1)
        self.label(end, y, after and f" {after}", BODY)
        self.pen()
        self.line(end - length, y + 5, end, y + 5)

    def masthead(self, title: str, kind: str, *, named: bool = False) -> None:
        """The top of a sheet, with room for a pupil's name if `named`."""
        if named:
            self.blank(gettext("Name"), 170)
        self.label(MARGIN, self.y + 6, kind.upper(), SMALL.replace(emphasis="B"))
        self.label(MARGIN, self.y + 29, title, HEADING.replace(size_pt=20), fit=self.epw)
        self.pen(BLACK, 1.4)
        self.line(MARGIN, self.y + 46, self.w - MARGIN, self.y + 46)
        self.ln(58)

    def grid(
        self, rows: Sequence[Sequence[tuple[str, FontFace]]], widths: Sequence[float], tall: int
    ) -> None:
        """A table at the cursor, whose first row and column are shaded. A row is at least `tall`."""
        self.pen(GREY, 0.7)
        with self.table(
            width=sum(widths),
            col_widths=widths,
            min_row_height=tall,
            line_height=13,
            padding=(1.5, 1),
            align="L",
            text_align="C",
            first_row_as_headings=False,
        ) as table:
            for down, cells in enumerate(rows):
                row = table.row()
                for across, (text, font) in enumerate(cells):
                    row.cell(text, style=font.replace(fill_color=WHITE if down and across else SHADE))

    def picture(self, shapes: str, view: str, x: float, y: float, width: float) -> None:
        """SVG shapes from the screen, within the viewBox `view`, in greys made lighter to spare the toner."""

        def grey(colour: re.Match[str]) -> str:
            red, green, blue = bytes.fromhex(colour[1])
            return "#" + f"{round(255 * ((0.3 * red + 0.59 * green + 0.11 * blue) / 255) ** 0.7):02x}" * 3

        greys = re.sub(r"#(\w{6})", grey, str(shapes))
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{greys}</svg>'
        self.image(svg.encode(), x, y, width)
