"""Charts in SVG, quick enough to redraw on every click.

Places are percentages, so a chart fills any width while its text keeps its size. Each has a table.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10
from typing import Literal, TypeAlias

from dragonlib.engine.formats import percent
from dragonlib.engine.language import gettext, spoken

from .controls import fold, table
from .markup import Child, Html, svg_file, tag

Show: TypeAlias = Callable[[float], str]
COLOURS = 12
MOST_POINTS = 120
MOST_ROWS, MOST_CELLS = 20, 80
_PICTURE_STYLE = (
    "text{fill:#66523d;font-size:14px}.dt-x{text-anchor:middle}.dt-rule{stroke:#dfcfae}"
    ".dt-y{dominant-baseline:central;text-anchor:end}.dt-zero{stroke:#96805c}.dt-bars{fill:#b5372a}"
)


def plain(value: float) -> str:
    """A number with a true minus sign and no needless digits."""
    text = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    return spoken().digits(text.replace("-", "−"))


@dataclass(frozen=True)
class Series:
    """One set of values. Bars stand side by side; outlines and dots lie over them; None leaves a gap."""

    label: str
    values: Sequence[float | None]
    style: Literal["bar", "outline", "dot", "line", "dashed"] = "bar"
    colour: int | None = None
    """One of the theme's twelve; by default, its place in the chart."""


class Axis:
    """An axis with round ticks that holds the values, or runs between the given ends."""

    def __init__(self, values: Sequence[float], low: float | None, high: float | None, whole: bool) -> None:
        least = min([0, *values]) if low is None else low
        most = max([0, *values]) if high is None else high
        most = most if most > least else least + 1
        size = 10.0 ** floor(log10((most - least) / 5))
        step = next(size * nice for nice in (1, 2, 5, 10) if size * nice * 6 >= most - least)
        step = max(step, 1) if whole else step
        self.low = floor(least / step) * step if low is None else low
        self.high = ceil(most / step) * step if high is None else most
        first, last = ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9)
        self.ticks = [round(count * step, 12) for count in range(first, last + 1)]

    def share(self, value: float) -> float:
        """How far along the axis `value` is, from 0 to 100."""
        return min(100.0, max(0.0, 100 * (float(value) - self.low) / (self.high - self.low)))

    def down(self, value: float) -> float:
        return 100 - self.share(value)


def _y_axis(series: Sequence[Series], low: float | None, high: float | None) -> Axis:
    values = [value for one in series for value in one.values if value is not None]
    return Axis(values, low, high, whole=high is None and all(isinstance(value, int) for value in values))


def pc(share: float) -> str:
    return f"{round(share, 2):g}%"


def _tint(series: Series, place: int) -> str:
    return f"dt-c{(place if series.colour is None else series.colour) % COLOURS}"


def _key(series: Series, place: int) -> Html:
    if series.style in ("line", "dashed"):
        stroke = tag("path", d="M0 2h30")
        return tag("svg", stroke, cls=f"dt-{series.style} {_tint(series, place)}", aria_hidden=True)
    return tag("i", cls=f"dt-key-{series.style} {_tint(series, place)}")


def _tick_label(show: Show, tick: float) -> str:
    return re.sub(r"[.,]0(?=\s?%)", "", show(tick))


def _grid(axis: Axis, show: Show) -> Child:
    return [
        (
            tag("line.dt-rule", cls=tick == 0 and "dt-zero", x2="100%", y1=y, y2=y),
            tag("text.dt-y", _tick_label(show, tick), x=-6, y=y),
        )
        for tick in axis.ticks
        for y in [pc(axis.down(tick))]
    ]


def stretched(lines: Child) -> Html:
    """Polylines whose points run from 0 to 100 each way, drawn over the whole plot."""
    return tag("svg.dt-lines", lines, viewBox="0 0 100 100", preserveAspectRatio="none")


def x_labels(across: Axis) -> Child:
    return [tag("text.dt-x", plain(x), x=pc(across.share(x)), y="100%", dy="1.3em") for x in across.ticks]


def figure(
    title: str,
    axis: Axis,
    show: Show,
    marks: Child,
    series: Sequence[Series],
    x_title: str,
    height: int,
    rows: Sequence[tuple[Child, int]],
    legend: bool = True,
) -> Html:
    """The frame around `marks`. `rows` gives the table's headings, each with its index into the values."""
    grid = _grid(axis, show)
    keys = [tag("li", _key(one, place), one.label) for place, one in enumerate(series)]
    cells = [
        [name, *("" if (value := one.values[at]) is None else show(float(value)) for one in series)]
        for name, at in rows
    ]
    margin = max(len(_tick_label(show, tick)) for tick in axis.ticks) + 1.5
    plot = tag(
        "svg",
        grid,
        marks,
        height=height,
        role="img",
        aria_label=gettext("{title}. A table follows.", title=title),
    )
    return tag(
        "figure.dt-chart",
        tag("figcaption", title),
        legend and len(series) > 1 and tag("ul.dt-legend", keys),
        tag("div.dt-plot", plot, style=f"padding-left:{margin}ch"),
        x_title and tag("p.dt-x-title", x_title),
        fold(gettext("As a table"), table(title, [x_title, *(one.label for one in series)], cells)),
    )


def bar_chart(
    title: str,
    labels: Sequence[object],
    series: Sequence[Series],
    *,
    low: float | None = None,
    high: float | None = None,
    show: Show = plain,
    x_title: str = "",
    height: int = 220,
) -> Html:
    """Bars for each label. `high` keeps the axis still as data grows; a taller bar is cut and marked."""
    axis = _y_axis(series, low, high)
    rows = [(str(label), at) for at, label in enumerate(labels)]
    return figure(title, axis, show, _bar_marks(labels, series, axis), series, x_title, height, rows)


def bar_picture(labels: Sequence[object], series: Series, show: Show, x_title: str) -> Html:
    """A bar chart as an `svg_file`, for where there is no style sheet."""
    axis = _y_axis([series], None, None)
    marks = _grid(axis, show), _bar_marks(labels, [series], axis)
    return svg_file(
        460,
        270,
        tag("style", _PICTURE_STYLE),
        tag("rect", width=460, height=270, rx=12, fill="#fffaef"),
        tag("svg", marks, x=56, y=20, width=388, height=196, overflow="visible"),
        tag("text.dt-x", x_title, x=250, y=258),
    )


def _bar_marks(labels: Sequence[object], series: Sequence[Series], axis: Axis) -> Child:
    slot = 100 / max(1, len(labels))
    bars = [place for place, one in enumerate(series) if one.style == "bar"]
    marks: list[Child] = []
    for place, one in enumerate(series):
        width = 0.72 * slot / len(bars) if place in bars else 0.86 * slot
        inset = 0.14 * slot + bars.index(place) * width if place in bars else 0.07 * slot
        shapes = []
        for at, value in enumerate(one.values):
            if value is None:
                continue
            y, base, middle = axis.down(value), axis.down(0), pc((at + 0.5) * slot)
            if one.style == "dot":
                shapes.append(tag("circle", cx=middle, cy=pc(y), r=5.5))
                continue
            x, tall = at * slot + inset, abs(base - y)
            shapes.append(tag("rect", x=pc(x), y=pc(min(y, base)), width=pc(width), height=pc(tall), rx=2))
            if value > axis.high + 1e-9:
                shapes.append(tag("text.dt-x", "▲", x=pc(x + width / 2), y=-2))
        marks.append(tag("g", shapes, cls=f"dt-{one.style}s {_tint(one, place)}"))
    every = max(1, ceil(len(labels) / 13))
    marks += [
        tag("text.dt-x", str(label), x=pc((at + 0.5) * slot), y="100%", dy="1.3em")
        for at, label in enumerate(labels)
        if at % every == 0
    ]
    return marks


def thinned(count: int, most: int) -> list[int]:
    """About `most` evenly spread indices out of `count`, the first and last among them."""
    return sorted({*range(0, count, max(1, ceil(count / most))), count - 1}) if count else []


def line_chart(
    title: str,
    xs: Sequence[float],
    series: Sequence[Series],
    *,
    low: float | None = None,
    high: float | None = None,
    show: Show = plain,
    x_title: str = "",
    height: int = 220,
    legend: bool = True,
) -> Html:
    """A line for each series over rising `xs`, with its own dashes so that colour is not the only sign."""
    series = [one if one.style == "dashed" else replace(one, style="line") for one in series]
    axis = _y_axis(series, low, high)
    across = Axis(xs, xs[0], xs[-1], whole=all(isinstance(x, int) for x in xs))
    spots = [(at, f"{across.share(xs[at]):.1f}") for at in thinned(len(xs), MOST_POINTS)]
    lines = []
    for place, one in enumerate(series):
        points = (f"{x},{axis.down(y):.1f}" for at, x in spots if (y := one.values[at]) is not None)
        lines.append(tag("polyline", points=" ".join(points), cls=f"dt-{one.style} {_tint(one, place)}"))
    marks = (
        stretched(lines),
        x_labels(across),
    )
    rows = [(plain(xs[at]), at) for at in thinned(len(xs), min(MOST_ROWS, MOST_CELLS // len(series)))]
    return figure(title, axis, show, marks, series, x_title, height, rows, legend)


def heat_map(
    title: str,
    corner: str,
    rows: Sequence[object],
    columns: Sequence[object],
    values: Sequence[Sequence[float]],
    *,
    high: float = 1,
    show: Show = percent,
) -> Html:
    """A table of `values[row][column]`, shaded from 0 to `high`."""

    def cell(value: float) -> Html:
        heat = min(1.0, max(0.0, float(value) / high))
        return tag("span.dt-heat", show(float(value)), style=f"--heat:{heat:.2f}")

    body = [[str(name), *map(cell, line)] for name, line in zip(rows, values, strict=True)]
    grid = table(title, [corner, *map(str, columns)], body)
    return tag("figure.dt-chart.dt-heat-map", tag("figcaption", title), grid)
