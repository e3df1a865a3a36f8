"""Whatever a panel offers can be done, early, late or twice, and the worst that comes of it is a message."""

from random import Random

import pytest

from dragonwidgets.ui.panel import Panel
from tests.browser.pages import PAGES
from tests.widgets.cells import code_cells, run_cells
from tests.widgets.visitor import Controls, message

STALE_SHARE = 0.25


def use_at_random(panels, turns, rng, posted):
    """Prefers what it has done least. A stale control is one from any earlier drawing."""
    seen, done = {panel: [] for panel in panels}, {panel: [] for panel in panels}
    for panel in panels * turns:
        offered = Controls(panel.html).found
        seen[panel] += offered
        if not seen[panel]:
            continue
        if offered and rng.random() > STALE_SHARE:
            control = min(rng.sample(offered, len(offered)), key=lambda one: done[panel].count(one[0]))
        else:
            control = rng.choice(seen[panel])
        done[panel].append(control[0])
        sent, buffers = message(control, rng)
        panel.receive(sent, buffers)
        faults = [one["text"] for one in posted.pop(panel, []) if one["kind"] == "fault"]
        assert not faults, f"{panel} failed on {sent}, after {done[panel]}"


@pytest.mark.parametrize(
    "path",  # a teacher's page makes a PDF at most clicks, and a rules notebook has dozens of panels
    [
        pytest.param(path, marks=pytest.mark.slow) if path.startswith(("teachers/", "rules/")) else path
        for path in PAGES
    ],
)
def test_no_action_crashes_a_panel(path, posted):
    sources = (cell.source for cell in code_cells(path) if "lab" not in cell.metadata.get("tags", ()))
    panels = [shown for shown in run_cells(sources) if isinstance(shown, Panel)]
    turns = {"play": 150, "learn": 60, "lessons": 25, "teachers": 3}.get(path.partition("/")[0], 8)
    use_at_random(panels, turns, Random(path), posted)
    for panel in panels:
        panel.close()
