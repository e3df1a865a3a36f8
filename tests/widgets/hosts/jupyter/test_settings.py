"""On a server that is someone else's, we change our own pages and nothing more."""

from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from traitlets.config import Config, PyFileConfigLoader

from dragonwidgets.hosts.jupyter import configure
from dragonwidgets.hosts.jupyter.settings import TEMPLATE, is_ours
from tools.notebooks import every_notebook

BINDER = Path(__file__).parents[4] / "binder"


@pytest.fixture(autouse=True)
def restore_jupyter_path(monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", "")


def launch(notebook, c=None, root="", cwd=""):
    """The notebook as Voilà would go on to render it."""
    configure(c := c or Config())
    request = SimpleNamespace(
        xsrf_token=b"",
        settings={},
        path_args=[f"{cwd}/mine.ipynb"],
        voila_configuration=SimpleNamespace(template="lab"),
        contents_manager=SimpleNamespace(root_dir=root),
    )
    return c.VoilaConfiguration.prelaunch_hook(request, notebook=deepcopy(notebook), cwd=cwd)


def with_code(source, **metadata):
    return new_notebook(cells=[new_code_cell(source)], metadata=metadata)


def test_binder_s_file_sets_only_a_hook_and_a_filter():
    c = PyFileConfigLoader("jupyter_server_config.py", str(BINDER)).load_config()
    assert {section: list(c[section]) for section in c} == {
        "VoilaConfiguration": ["prelaunch_hook"],
        "VoilaExporter": ["filters"],
    }


def test_each_of_our_notebooks_is_known_by_its_content():
    assert [path for path in every_notebook() if not is_ours(nbformat.read(path, as_version=4))] == []


@pytest.mark.parametrize(
    "source",
    [
        "import dragonwidgets as dw",
        "x = 1\nfrom dragonwidgets.lessons import due",
        "import os, dragonwidgets",
    ],
)
def test_a_notebook_that_imports_the_widgets_gets_our_page(source):
    assert launch(with_code(source)).metadata.voila["template"] == TEMPLATE


@pytest.mark.parametrize(
    "cell",
    [
        new_code_cell("import ipywidgets  # not dragonwidgets"),
        new_code_cell("import dragonlib"),
        new_markdown_cell("import dragonwidgets"),
    ],
)
def test_any_other_notebook_is_left_as_it_is(cell):
    notebook = new_notebook(cells=[cell])
    assert launch(notebook) == notebook


def test_a_template_that_the_author_chose_is_kept():
    notebook = with_code("import dragonwidgets", voila={"template": "reveal"})
    assert launch(notebook).metadata.voila["template"] == "reveal"


def test_the_admin_s_own_hook_and_filters_are_kept():
    c = Config()
    c.VoilaConfiguration.prelaunch_hook = lambda request, notebook, cwd: notebook.metadata.update(seen=True)
    c.VoilaExporter.filters = {"shout": str.upper}
    assert launch(with_code("1"), c).metadata.seen
    assert c.VoilaExporter.filters["shout"] is str.upper


def test_the_way_home_climbs_to_the_folder_with_the_games(tmp_path):
    (tmp_path / "tavern/play").mkdir(parents=True)
    page = launch(with_code("import dragonwidgets"), root=tmp_path, cwd="tavern/lessons/mine")
    assert page.metadata.tavern.home == "../../index.ipynb"


def test_an_app_drops_the_cells_tagged_for_lab_but_only_from_our_notebooks():
    for_lab = [new(source="import matplotlib") for new in (new_code_cell, new_markdown_cell)]
    for cell in for_lab:
        cell.metadata.tags = ["mine", "lab"]
    ours, theirs = with_code("import dragonwidgets"), with_code("import numpy")
    ours.cells += for_lab
    theirs.cells += for_lab
    assert launch(ours).cells == ours.cells[:1]
    assert launch(theirs).cells == theirs.cells


def test_a_notebook_that_imports_us_only_in_a_lab_cell_is_still_ours():
    notebook = with_code("import dragonwidgets")
    notebook.cells[0].metadata.tags = ["lab"]
    assert launch(notebook).metadata["voila"] == {"template": TEMPLATE}
