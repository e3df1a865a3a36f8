"""The lessons in Lab: a whole run against a notebook that only draws, and each slider against its redraw."""

from time import perf_counter
from unittest.mock import MagicMock, patch

import matplotlib.pyplot as plt
import nbformat
from nbclient import NotebookClient

from dragonwidgets.teaching import figures
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race
from tests.widgets.lessons.spines import Spine, corners
from tools.notebooks import KERNELSPEC, NOTEBOOKS

ONE_FIGURE = "import matplotlib.pyplot as plt\nplt.bar(range(11), range(11))\nplt.show()"
ROUNDS = 3


def run_all(notebook):
    """Seconds from the first cell to the last, in a fresh kernel that has already started."""
    client = NotebookClient(
        notebook, kernel_name=KERNELSPEC["name"], extra_arguments=["--IPKernelApp.log_level=ERROR"]
    )
    with client.setup_kernel():
        start = perf_counter()
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        return perf_counter() - start


def whole_run(path, drawn):
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_FIGURE) for _ in range(drawn)])
    rounds = [(run_all(nbformat.read(path, as_version=4)), run_all(bare)) for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    detail = f"{ours:.2f} s against {theirs:.2f} s"
    return Row(f"{path.stem}, top to bottom, over {drawn} bare figures", ours / theirs, detail, at_most=3)


def slider_row(key, spine, slider):
    """Its own computation is what is left when matplotlib does nothing. The worst setting counts."""
    nothing = MagicMock()
    nothing.subplots.return_value = nothing, nothing

    def move(setting, **names):
        with patch.dict(spine.names, names):
            slider(**setting)

    def times(setting):
        (own, _), (whole, _) = race(
            lambda: move(setting, plt=nothing, show=nothing),
            lambda: move(setting, show=figures.show),
            rounds=3,
        )
        return own, whole - own

    with plt.style.context(figures.STYLE), patch.object(figures, "publish_display_data"):
        own, redraw = max(map(times, corners(slider)))
    detail = f"{own * 1000:.0f} ms against {redraw * 1000:.0f} ms"
    return Row(f"{key}, the slider's computation over its redraw", own / redraw, detail, at_most=1)


def measure():
    for path in sorted((NOTEBOOKS / "lessons").glob("*.ipynb")):
        spine = Spine(path.stem)
        yield whole_run(path, len(spine.drawn))
        for slider in spine.sliders:
            yield slider_row(path.stem, spine, slider)
