"""The baseline for pages: a bare ipywidgets notebook on Voilà as it comes.

with stock_voila() as server:
    page.goto(server.page(NOTEBOOK))
    page.click(BUTTON)  # ANSWER's text goes from 0 to 1
"""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import nbformat

from tests.browser.servers import Server, free_port

NOTEBOOK = "bare.ipynb"
BUTTON = "button.jupyter-button"
ANSWER = "#count"
BARE = """
import ipywidgets as widgets

clicks = 0
button, answer = widgets.Button(description="Roll"), widgets.HTML('<b id="count">0</b>')

def count(_):
    global clicks
    clicks += 1
    answer.value = f'<b id="count">{clicks}</b>'

button.on_click(count)
widgets.VBox([button, answer])
"""


@contextmanager
def stock_voila(source=BARE):
    """A `Server` whose NOTEBOOK has `source` as its one cell."""
    kernelspec = {"name": "python3", "language": "python", "display_name": "Python 3"}
    cells = [nbformat.v4.new_code_cell(source)]
    with tempfile.TemporaryDirectory() as folder:
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec})
        nbformat.write(notebook, Path(folder, NOTEBOOK))
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        with Server(sys.executable, "-m", "voila", folder, *options) as server:
            yield server
