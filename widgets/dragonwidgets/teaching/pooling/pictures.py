"""Charts of totals, large and small, and what may truly be said about them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from dragonlib.classroom import TOTALS, WAYS, Group, Tally
from dragonlib.classroom.fit import leaders
from dragonlib.classroom.tally import shares
from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.language import gettext, ngettext
from dragonlib.engine.text import isolated
from dragonwidgets.teaching.lab import KIT_STYLE
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, Html, tag

STYLES: tuple[Path, ...] = (KIT_STYLE, Path(__file__).with_name("pooling.css"))
AXIS_TOP = 0.3


def totals_chart(title: str, series: Sequence[Series], height: int, x_title: str | None = None) -> Html:
    """Every chart of totals has one scale, so that any two can be compared."""
    x_title = gettext("Total") if x_title is None else x_title
    return bar_chart(title, TOTALS, series, high=AXIS_TOP, show=percent, x_title=x_title, height=height)


def many(rolls: int) -> str:
    return ngettext("{n} roll", "{n} rolls", rolls)


def lead(counts: Mapping[int, int]) -> str:
    top = sorted(leaders(counts))
    if len(top) > 3:
        return f"{len(top)} totals tie"
    return f"{listed(top)} {'tie' if top[1:] else 'leads'}" if top else ""


def small_chart(counts: Mapping[int, int], *, theory: bool = False, guess: Sequence[float] = ()) -> Html:
    """Shares of each total, on the large chart's scale. The commonest is solid, and the rest are pale."""

    def y(share: float) -> float:
        return round(52 - 50 * min(share / AXIS_TOP, 1), 1)

    top, marks = leaders(counts), []
    for at, (total, share) in enumerate(zip(TOTALS, shares(counts), strict=True)):
        bar = {"x": 10 * at + 1, "y": y(share), "width": 8, "height": round(52 - y(share), 1)}
        marks.append(tag("rect", cls=total in top and "dt-leader", rx=1, **bar))
        if total in (2, 7, 12):
            marks.append(tag("text", total, x=10 * at + 5, y=62))
    if guess:
        steps = "".join(f"{'V' if at else 'M0 '}{y(share)}h10" for at, share in enumerate(guess))
        marks.append(tag("path.dt-guess", d=steps))
    if theory:
        marks += [tag("circle", cx=10 * at + 5, cy=y(share), r=1.9) for at, share in enumerate(shares(WAYS))]
    words = ", ".join(f"{total}: {decimal(counts.get(total, 0), 0)}" for total in TOTALS)
    return tag(
        "svg.dt-mini", tag("path", d="M0 52h110"), marks, viewBox="0 0 110 64", role="img", aria_label=words
    )


def card(name: str, counts: Mapping[int, int], chart: Html, note: str = "") -> Child:
    """The inside of one group's card."""
    rolls = sum(counts.values())
    return (
        tag("b.dt-card-name", isolated(name)),
        chart,
        tag("small", many(rolls), rolls > 0 and f" · {note or lead(counts)}"),
    )


def counts_table(groups: Sequence[Group]) -> Html:
    def row(name: str, counts: Mapping[int, int]) -> list[Child]:
        return [name, *(f"{times:,}" for times in counts.values()), f"{sum(counts.values()):,}"]

    rows = [row(isolated(group.name), group.counts) for group in groups]
    if len(groups) > 1:
        rows.append(row("Pooled", Tally(tuple(groups)).counts))
    return tag(
        "div.dt-small", table("How often each total came", ["Group", *map(str, TOTALS), "Rolls"], rows)
    )


def remark(tally: Tally) -> str:
    """Never "7 wins" unless it did."""
    if not tally.rolls:
        return "No rolls yet. Tap or type in the first group's, or bring in a spreadsheet."
    said = f"In {many(tally.rolls)}, {lead(tally.counts)}, with {max(tally.counts.values()):,}."
    if len(tally.groups) > 1:
        sevens = sum(leaders(group.counts) == [7] for group in tally.groups)
        said += f" Seven leads alone in {sevens or 'none'} of the {len(tally.groups)} groups."
    return f"{said} Elevens: {tally.counts[11]:,}. Twelves: {tally.counts[12]:,}."
