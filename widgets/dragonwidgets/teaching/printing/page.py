"""A sheet of paper, in greys, measured in points from the top left corner of its margins."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyBboxPatch, Rectangle
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

BLACK, GREY, RULED, SHADE, WHITE = "0", "0.3", "0.55", "0.9", "1"
Align = Literal["left", "center", "right"]
MARGIN = 48
FOOT = 14
"""Room inside the bottom margin for the footer."""


class Paper(NamedTuple):
    outer_width: float
    outer_height: float

    @property
    def width(self) -> float:
        return self.outer_width - 2 * MARGIN

    @property
    def height(self) -> float:
        return self.outer_height - 2 * MARGIN - FOOT


class Font(NamedTuple):
    """Always DejaVu, which comes with matplotlib, so a page is the same on every machine."""

    size: float = 10.5
    bold: bool = False
    serif: bool = False
    ink: str = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.38

    def width(self, text: str) -> float:
        return self.size * sum(_advance(letter, self.bold, self.serif) for letter in text)

    def wrap(self, text: str, width: float) -> list[str]:
        lines: list[str] = []
        for word in filter(None, text.split(" ")):
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def shrunk(self, text: str, width: float) -> "Font":
        """This font, or a smaller one if `text` would not fit on a line of `width`."""
        return self._replace(size=self.size * min(1, width / (self.width(text) or 1)))


@cache
def _face(size: float, bold: bool, serif: bool) -> FontProperties:
    family = "DejaVu Serif" if serif else "DejaVu Sans"
    return FontProperties(family=[family], weight="bold" if bold else "normal", size=size)


@cache
def _advance(letter: str, bold: bool, serif: bool) -> float:
    """A letter's width in ems, measured between two bars so that its side bearings count."""

    def width(text: str) -> float:
        return text_to_path.get_text_width_height_descent(text, _face(1, bold, serif), ismath=False)[0]

    return width(f"|{letter}|") - width("||")


class Page:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.figure = Figure(figsize=(paper.outer_width / 72, paper.outer_height / 72))
        inches = Affine2D().scale(1, -1).translate(MARGIN, paper.outer_height - MARGIN).scale(1 / 72)
        self.points = inches + self.figure.dpi_scale_trans

    def text(self, x: float, y: float, text: str, font: Font, align: Align = "left", turn: int = 0) -> None:
        """One line, whose capitals are centred on `y`."""
        drop = 0.36 * font.size
        x, y = (x + drop, y) if turn else (x, y + drop)
        style = _face(font.size, font.bold, font.serif)
        line = Text(x, y, text, color=font.ink, fontproperties=style, horizontalalignment=align, zorder=3)
        line.set(parse_math=False, rotation=turn, rotation_mode="anchor", transform=self.points)
        self.figure.add_artist(line)

    def line(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        ink: str = RULED,
        weight: float = 0.6,
        cut: bool = False,
    ) -> None:
        dashes = (0.0, (4.0, 3.0)) if cut else None
        self.figure.add_artist(
            Line2D(xs, ys, color=ink, linewidth=weight, linestyle=dashes, transform=self.points, zorder=1)
        )

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        fill: str = "none",
        ink: str = GREY,
        weight: float = 0.7,
        corner: float = 0,
    ) -> None:
        shape = (
            FancyBboxPatch((x, y), width, height, boxstyle=f"round,pad=0,rounding_size={corner}")
            if corner
            else Rectangle((x, y), width, height)
        )
        shape.set(facecolor=fill, edgecolor=ink, linewidth=weight, transform=self.points)
        self.figure.add_artist(shape)

    def disc(self, x: float, y: float, radius: float, fill: str = "none", ink: str = GREY) -> None:
        self.figure.add_artist(
            Circle((x, y), radius, facecolor=fill, edgecolor=ink, linewidth=0.8, transform=self.points)
        )
