"""Thirty visitors are sixty kernels, so what a spare imports is paid for sixty times."""

import subprocess
import sys

from dragonwidgets.hosts.jupyter.kernels import WARM_UP
from dragonwidgets.hosts.spare import MODULES


def test_a_spare_loads_what_pages_need_and_nothing_of_a_servers():
    code = f"import sys; {WARM_UP}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert set(MODULES) <= set(loaded.split())
    assert not {"jupyter_server", "nbformat", "jsonschema", "numpy", "matplotlib"} & set(loaded.split())
