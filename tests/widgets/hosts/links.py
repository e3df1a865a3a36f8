"""What a folder of notebooks links to, as Jupyter's own Markdown reads it."""

from urllib.parse import unquote, urlsplit

import nbformat
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html


def prose(notebook):
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    return BeautifulSoup("".join(markdown2html(cell["source"]) for cell in cells), "html.parser")


def dead_links(folder):
    dead = []
    for path in folder.rglob("*.ipynb"):
        for element in prose(nbformat.read(path, as_version=4)).select("[href], [src]"):
            link = urlsplit(element.get("href") or element["src"])
            if not link.scheme and not (path.parent / unquote(link.path)).exists():
                dead.append((path.name, link.path))
    return dead
