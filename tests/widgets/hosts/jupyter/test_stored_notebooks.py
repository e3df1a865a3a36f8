import copy

import nbformat
import pytest

from tools.homework import SOURCES
from tools.notebooks import runnable_notebooks, tidy


@pytest.mark.parametrize("path", runnable_notebooks() + SOURCES, ids=lambda path: "/".join(path.parts[-2:]))
def test_a_notebook_is_stored_as_make_notebooks_leaves_it(path):
    stored = nbformat.read(path, as_version=4)
    nbformat.validate(stored)
    tidied = copy.deepcopy(stored)
    tidy(tidied)
    assert stored == tidied
    # nbval does not compare the output of a cell that was never run.
    assert all(cell.execution_count for cell in stored.cells if cell.cell_type == "code")
