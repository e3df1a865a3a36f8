"""JupyterLab, on a folder of the notebooks."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp

from dragonlib import DragonError
from dragonwidgets.hosts.pages import INDEX

from .notebooks import copy_notebooks
from .settings import own_server_config, url_prefix


def open_lab(folder: Path, *, port: int | None, open_browser: bool, base_url: str) -> None:
    root = folder.resolve()

    def follow_lessons(os_path: str, **_: Any) -> None:
        """A lesson that is saved is on the front door at once, and has its teacher's page."""
        if Path(os_path).parent == root / "lessons":
            with suppress(DragonError):  # the lesson itself has been saved
                copy_notebooks(root, restore=False)

    c = own_server_config()
    c.ContentsManager.post_save_hook = follow_lessons
    c.ServerApp.ip = "127.0.0.1"
    c.ServerApp.root_dir = str(root)
    c.ServerApp.base_url = url_prefix(base_url)
    c.ServerApp.allow_root = True  # as in a container; the token is still required
    c.ServerApp.open_browser = c.LabApp.open_browser = open_browser
    c.ServerApp.default_url = c.LabApp.default_url = f"/lab/tree/{INDEX}"
    if port is not None:
        c.ServerApp.port = port
    LabApp.initialize_server(argv=[], config=c).start()  # type: ignore[no-untyped-call]
