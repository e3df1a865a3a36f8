"""Jupyter's settings: the few for a server that is someone else's, and the rest for our own."""

import os
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

import nbformat
from traitlets.config import Config

from dragonlib import DragonError
from dragonlib.engine import quoted
from dragonwidgets.hosts.pages import INDEX, ROOMS, Pages, app_cells, notebook_bytes
from dragonwidgets.hosts.rules_page import illustrated
from dragonwidgets.teaching.course import OURS, Course

TEMPLATE = "dragon-tavern"
EXTENSIONS = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]
WITHOUT_CODE = ("Welcome to the Dragon Tavern", "More than this page can do")
OUR_IMPORT = re.compile(r"^ *(?:from |import (?:[\w. ]+, *)*)dragonwidgets\b", re.MULTILINE)


def configure(c: Config) -> None:
    """Give the tavern's notebooks their look on Voilà, and leave all else on the server as it was.

    Args:
        c: The settings of a Jupyter server. A `prelaunch_hook` that they already have still runs, first.

    Example, as the last lines of jupyter_server_config.py::

        from dragonwidgets.hosts.jupyter import configure

        configure(get_config())
    """
    # Voilà finds templates on Jupyter's path alone. The second folder lets ours include theme.css.
    ours = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "ui" / "static")]
    theirs = [folder for folder in os.environ.get("JUPYTER_PATH", "").split(os.pathsep) if folder]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(dict.fromkeys(theirs + ours))
    filters = {f"tavern_{name}": f"{__package__}.rendering.{name}" for name in ("compiled", "markdown")}
    c.VoilaExporter.filters.update(filters)
    their_hook = c.VoilaConfiguration.get("prelaunch_hook")

    def prelaunch_hook(request: Any, notebook: Any, cwd: str) -> Any:
        if callable(their_hook):
            notebook = their_hook(request, notebook=notebook, cwd=cwd) or notebook
        if is_ours(notebook) or request.voila_configuration.template == TEMPLATE:
            root, folder = Path(request.contents_manager.root_dir), PurePosixPath(cwd)
            climb, file = _steps_home(root, folder), PurePosixPath(request.path_args[0]).name
            if not hasattr(request.contents_manager, "page"):  # our own server's has made the page already
                name = "/".join([*folder.parts[len(folder.parts) - climb :], file])
                notebook = _as_page(notebook, root / [folder, *folder.parents][climb], name)
            notebook.metadata.setdefault("voila", {}).setdefault("template", TEMPLATE)
            notebook.metadata.tavern = {"home": "../" * climb + INDEX, "folder": folder.name, "file": file}
            notebook.metadata.tavern.opens_rooms = bool(request.settings.get("rooms"))
            notebook.cells = nbformat.from_dict(illustrated(app_cells(notebook.cells)))  # type: ignore[no-untyped-call]
            set_xsrf_cookie(request)
        return notebook

    c.VoilaConfiguration.prelaunch_hook = prelaunch_hook


def own_server_config() -> Config:
    """For a server that `dragon-tavern` starts: every page has our look, and nothing calls the internet."""
    c = Config()
    configure(c)
    c.VoilaConfiguration.template = TEMPLATE
    c.VoilaConfiguration.allow_template_override = "NO"  # the stock templates call a CDN
    c.VoilaConfiguration.allow_theme_override = "NO"
    c.VoilaConfiguration.classic_tree = True
    c.VoilaConfiguration.extension_allowlist = EXTENSIONS
    c.VoilaExporter.default_preprocessors = []  # they are made anew for each visitor, and we use none
    c.VoilaExecutor.startup_timeout = 180  # a whole class may be starting kernels on one small machine
    c.LabApp.news_url = None
    c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    c.LabApp.extension_manager = "readonly"
    return c


def is_ours(notebook: Any) -> bool:
    """Judged by content, so that a copy is known wherever it is kept and whatever it is called."""
    return (
        notebook.metadata.get("voila", {}).get("template") == TEMPLATE
        or notebook.metadata.get("title") in WITHOUT_CODE
        or any(cell.cell_type == "code" and OUR_IMPORT.search(cell.source) for cell in notebook.cells)
    )


def set_xsrf_cookie(request: Any) -> None:
    """Without this cookie, a closing page's request to end its kernel is refused."""
    request.xsrf_token  # noqa: B018 (reading it sets the cookie)


def _steps_home(root: Path, folder: PurePosixPath) -> int:
    """The way home is up to the folder with play/ in it, since a hub may keep the notebooks anywhere."""
    if folder.name in ("lessons", "teachers", *ROOMS):
        return 1
    above = enumerate([folder, *folder.parents])
    return next((steps for steps, each in above if (root / each / "play").is_dir()), 0)


def _as_page(notebook: Any, home: Path, name: str) -> Any:
    """The notebook with what is made from the lessons, if it lies in a copy of the whole tavern.

    Jupyter serves only files, so a copy with `teachers/` is given the teachers' pages that it lacks.
    """
    if not (home / INDEX).is_file():
        return notebook
    pages = Pages(Course(home), teachers=(home / "teachers").is_dir() and not home.samefile(OURS))
    for page in pages.names:
        if page.startswith("teachers/") and not (home / page).exists():
            with suppress(OSError):
                (home / page).write_bytes(notebook_bytes(pages.notebook(page)))
    if name not in pages.names:
        return notebook
    return nbformat.from_dict(pages.notebook(name, notebook))  # type: ignore[no-untyped-call]


def url_prefix(text: str) -> str:
    """`text` as Jupyter wants it, with a slash at each end."""
    parts = [part for part in text.split("/") if part]
    if not all(part.isascii() and part.replace("-", "").replace("_", "").isalnum() for part in parts):
        raise DragonError(
            f"{quoted(text)} will not do as a URL prefix. Use letters, digits, - and _, as in /games/tavern/."
        )
    return "/".join(["", *parts, ""])
