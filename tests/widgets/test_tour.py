"""The data behind the tour's figures, which nbval does not compare."""

from collections import Counter

import matplotlib
import pytest

from tests.widgets.cells import code_cells, run_cells


def test_the_tours_figures_draw_the_log_and_the_rows(monkeypatch):
    matplotlib.use("agg")
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    sources = [cell.source for cell in code_cells("tour.ipynb")]
    with matplotlib.rc_context():
        *_, names = run_cells([*sources, "globals()"])
    panel, pyplot = names["panel"], names["plt"]

    totals = Counter(row["total"] for row in panel.match.log() if row["kind"] == "roll")
    (dots,) = names["rolls_against_theory"](panel.match).axes[0].lines
    assert totals.total() == 15
    assert dict(dots.get_xydata()) == pytest.approx({total: totals[total] / 15 for total in range(2, 13)})

    wins = Counter(row["bot"] for row in names["rows"] if row["won"])
    ends = {line.get_label(): line.get_ydata()[-1] for line in pyplot.gca().lines[:3]}
    assert ends == pytest.approx({bot: won / 200 for bot, won in wins.items()})
    pyplot.close()
    panel.close()
