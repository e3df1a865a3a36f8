"""Run the named notebooks, or all of them, and store outputs that are the same on every run.

python -m tools.notebooks [PATH...]
"""

import os
import re
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
EXERCISES = NOTEBOOKS / "exercises"
"""The students' copies, which cannot run until they are filled in. tools/homework.py makes them."""
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNELSPEC = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
LANGUAGE = {"name": "python", "pygments_lexer": "ipython3"}
KEPT_CELL_METADATA = ("tags", "jupyter", "nbgrader")


def every_notebook():
    return sorted(path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def runnable_notebooks():
    return [path for path in every_notebook() if path.parent != EXERCISES]


def title(notebook):
    """The first heading, without its markup."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (heading := re.search(r"^#+ +(.+)", cell.source, re.MULTILINE)):
            return re.sub(r"<[^>]+>|[*`]", "", heading[1]).strip()
    return "Dragon Tavern"


def tidy(notebook):
    """Drop all that differs between runs or machines. A stored widget would show only as an error."""
    notebook.nbformat_minor = 5
    notebook.metadata = nbformat.from_dict(
        {"kernelspec": KERNELSPEC, "language_info": LANGUAGE, "title": title(notebook)}
        | ({"fills_screen": True} if notebook.metadata.get("fills_screen") else {})
    )
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        cell.metadata = {key: cell.metadata[key] for key in KEPT_CELL_METADATA if cell.metadata.get(key)}
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name=KERNELSPEC["name"],
        resources={"metadata": {"path": path.parent}},
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
    )
    # Store what an Output widget shows as the cell's own: nbval sees it so, and a slider keeps a picture.
    client.widget_registry = {}
    client.execute()
    tidy(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def main(names):
    failed = False
    for path in [Path(name) for name in names] or runnable_notebooks():
        with tempfile.TemporaryDirectory() as data:
            os.environ["DRAGON_TAVERN_DATA"] = data
            try:
                refresh(path)
            except CellExecutionError as error:
                print(f"{path} failed, and is unchanged.\n{error}", file=sys.stderr)
                failed = True
            else:
                print(f"Ran {os.path.relpath(path)}")
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
