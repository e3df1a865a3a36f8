"""The running chart of each purse."""

from functools import lru_cache
from math import ceil

from dragonlib.thief.view import View
from dragonwidgets.ui.charts import Series, line_chart, thinned
from dragonwidgets.ui.markup import Html, tag

CHART_POINTS = 300
"""Shared among the seats."""


@lru_cache(maxsize=2)
def _drawn(title: str, names: tuple[str, ...], nets: tuple[tuple[int, tuple[int, ...]], ...]) -> Html:
    purses = [Series(name, [net[seat] for _, net in nets]) for seat, name in enumerate(names)]
    chart = line_chart(title, [roll for roll, _ in nets], purses, x_title="Rolls", height=120)
    return tag("div.dt-box", chart)


def purse_chart(view: View, over: bool) -> Html:
    """Once there are more rolls than points, it moves on only every few rolls, and at least once a lap."""
    seats, last = len(view.names), len(view.history) - 1
    points = CHART_POINTS // max(6, seats)
    stride = 1 if over else min(seats, ceil(len(view.history) / points))
    rolls = thinned(last - last % stride + 1, points)
    laps = f" of {view.house.laps}" if view.house.laps else ""
    title = f"Coins won and lost: lap {max(1, view.lap)}{laps}"
    return _drawn(title, view.names, tuple((roll, view.history[roll]) for roll in rolls))
