"""Charts of how far luck reaches: a distribution on a number line, random paths, and intervals."""

from collections.abc import Mapping, Sequence
from statistics import NormalDist

from dragonlib.engine.formats import Value, percent
from dragonlib.engine.language import gettext

from .charts import (
    MOST_POINTS,
    MOST_ROWS,
    Axis,
    Series,
    Show,
    figure,
    pc,
    plain,
    stretched,
    thinned,
    x_labels,
)
from .markup import Child, Html, tag

Ends = tuple[float, float]


def _level(axis: Axis, value: float | None) -> Child:
    if value is None:
        return None
    return tag("line.dt-level", x2="100%", y1=pc(axis.down(value)), y2=pc(axis.down(value)))


def histogram(
    title: str,
    chances: Mapping[int, Value],
    *,
    ends: Ends | None = None,
    width: float = 1,
    bell: NormalDist | None = None,
    band: Ends | None = None,
    x_title: str = "",
    height: int = 220,
) -> Html:
    """A bar, `width` wide, at each value between the `ends`.

    A `bell` is drawn over the bars to the same scale, and a `band` is shaded behind them.
    """
    low, high = ends or (min(chances) - width, max(chances) + width)
    across = Axis((), low, high, whole=True)
    bars = {x: float(chances[x]) for x in sorted(chances) if low <= x <= high}
    series = [Series(gettext("Probability"), list(bars.values()), colour=1)]
    curve = []
    if bell:
        series.append(Series(gettext("Normal curve"), [width * bell.pdf(x) for x in bars], "line", colour=0))
        curve = [width * bell.pdf(low + (high - low) * step / 100) for step in range(101)]
    axis = Axis([*bars.values(), *curve], None, None, whole=False)

    def block(left: float, right: float, top: float, cls: str = "") -> Html:
        x, wide = across.share(left), across.share(right) - across.share(left)
        return tag("rect", x=pc(x), width=pc(wide), y=pc(axis.down(top)), height=pc(axis.share(top)), cls=cls)

    blocks = (block(x - 0.45 * width, x + 0.45 * width, p) for x, p in bars.items() if axis.share(p) > 0.05)
    points = " ".join(f"{step},{axis.down(y):.1f}" for step, y in enumerate(curve))
    marks = (
        band and block(*band, axis.high, "dt-band"),
        tag("g.dt-histogram.dt-c1", blocks),
        bell is not None and stretched(tag("polyline.dt-c0", points=points)),
        x_labels(across),
    )
    values = list(bars)
    rows = [(plain(values[at]), at) for at in thinned(len(values), MOST_ROWS)]
    return figure(title, axis, percent, marks, series, x_title, height, rows)


def path_chart(
    title: str,
    paths: Sequence[Sequence[float]],
    *,
    steps: int,
    ends: Ends,
    level: float | None = None,
    x_title: str = "",
    height: int = 220,
) -> Html:
    """The first `steps` of each path: the last one bold, and the others faint. `level` is a dashed line.

    A path that passes the `ends` runs off the chart. The table follows the last path.
    """
    axis, across = Axis((), *ends, whole=True), Axis((), 0, steps, whole=True)

    def line(path: Sequence[float], cls: str) -> Html:
        shown = thinned(min(len(path), steps + 1), MOST_POINTS)
        downs = ((at, 100 * (axis.high - path[at]) / (axis.high - axis.low)) for at in shown)
        return tag("polyline", points=" ".join(f"{across.share(at):.1f},{y:.1f}" for at, y in downs), cls=cls)

    lines = [line(path, "dt-c1 dt-solid dt-faint") for path in paths[:-1]]
    lines += [line(path, "dt-c0") for path in paths[-1:]]
    marks = tag("svg.dt-cut", stretched(lines)), _level(axis, level), x_labels(across)
    last = paths[-1] if paths else []
    rows = [(plain(at), at) for at in thinned(len(last), MOST_ROWS)]
    return figure(title, axis, plain, marks, [Series(gettext("The latest"), last)], x_title, height, rows)


def interval_chart(
    title: str,
    intervals: Sequence[Ends],
    truth: float,
    *,
    ends: Ends,
    slots: int = 40,
    show: Show = plain,
    x_title: str = "",
    height: int = 220,
) -> Html:
    """The last `slots` intervals side by side, across a dashed line at the `truth`. A miss has a cross."""
    axis, shown = Axis((), *ends, whole=False), intervals[-slots:]

    def upright(at: int, low: float, high: float) -> Html:
        x, missed = pc(100 * (at + 0.5) / slots), not low <= truth <= high
        return tag(
            "g.dt-interval",
            tag("line", x1=x, x2=x, y1=pc(axis.down(low)), y2=pc(axis.down(high))),
            tag("circle", cx=x, cy=pc(axis.down((low + high) / 2)), r=2),
            missed and tag("text.dt-x", "×", x=x, y="100%", dy="1.2em"),
            cls="dt-c0" if missed else "dt-c1",
        )

    marks = _level(axis, truth), [upright(at, *interval) for at, interval in enumerate(shown)]
    series = [
        Series(gettext("From"), [low for low, _ in shown]),
        Series(gettext("To"), [high for _, high in shown]),
    ]
    rows = [(plain(at + 1), at) for at in range(len(shown))]
    return figure(title, axis, show, marks, series, x_title, height, rows, legend=False)
