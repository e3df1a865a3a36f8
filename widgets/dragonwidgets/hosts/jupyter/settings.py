"""The settings of every server that shows the tavern: our own Voilà, JupyterLab, Binder and JupyterHub."""

import os
from pathlib import Path, PurePosixPath
from typing import Any

from traitlets.config import Config

from dragonlib import DragonError
from dragonlib.engine import quoted

from .notebooks import INDEX, PACKAGE

TEMPLATE = "dragon-tavern"
EXTENSIONS = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]


def configure(c: Config) -> None:
    """Give Voilà the tavern's page, and keep JupyterLab from calling out. For jupyter_server_config.py."""
    from .rendering import CompileOnce, PageMarkdown  # slow to import, and not every action serves pages

    # Voilà finds templates on Jupyter's path alone. The second folder lets ours include theme.css.
    ours = [str(Path(__file__).parent), str(PACKAGE / "ui" / "static")]
    theirs = [folder for folder in os.environ.get("JUPYTER_PATH", "").split(os.pathsep) if folder]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(dict.fromkeys(ours + theirs))

    c.VoilaConfiguration.template = TEMPLATE
    c.VoilaConfiguration.allow_template_override = "NO"  # the stock templates call a CDN
    c.VoilaConfiguration.allow_theme_override = "NO"
    c.VoilaConfiguration.classic_tree = True
    c.VoilaConfiguration.extension_allowlist = EXTENSIONS
    c.VoilaConfiguration.page_config_hook = _page_config
    c.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie
    c.VoilaExporter.markdown_renderer_class = PageMarkdown
    c.VoilaExporter.default_preprocessors = []  # they are made anew for each visitor, and we use none
    c.VoilaExporter.preprocessors = [CompileOnce]
    c.VoilaExecutor.startup_timeout = 180  # a whole class may be starting kernels on one small machine

    c.LabApp.news_url = None
    c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    c.LabApp.extension_manager = "readonly"


def _set_xsrf_cookie(request: Any, **_: Any) -> None:
    """Without this cookie, a closing page's request to end its kernel is refused."""
    request.xsrf_token  # noqa: B018 (reading it sets the cookie)


def _page_config(
    page_config: dict[str, Any], *, settings: dict[str, Any], notebook_path: str, **_: Any
) -> dict[str, Any]:
    """Add the way home: up to the folder with play/ in it, since a hub may keep the notebooks anywhere."""
    root = Path(settings["contents_manager"].root_dir)
    folders = PurePosixPath(notebook_path).parents
    climb = next((steps for steps, folder in enumerate(folders) if (root / folder / "play").is_dir()), 0)
    return page_config | {
        "tavernHome": "../" * climb + INDEX,
        "tavernFolder": PurePosixPath(notebook_path).parent.name,
        # With neither of these, Voilà uses the MathJax that it ships.
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
    }


def url_prefix(text: str) -> str:
    """`text` as Jupyter wants it, with a slash at each end."""
    parts = [part for part in text.split("/") if part]
    if not all(part.isascii() and part.replace("-", "").replace("_", "").isalnum() for part in parts):
        raise DragonError(
            f"{quoted(text)} will not do as a URL prefix. Use letters, digits, - and _, as in /games/tavern/."
        )
    return "/".join(["", *parts, ""])
