"""JupyterLab, on a folder of the notebooks."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from .notebooks import INDEX
from .settings import own_server_config, url_prefix


def open_lab(folder: Path, *, port: int | None, open_browser: bool, base_url: str) -> None:
    c = own_server_config()
    c.ServerApp.ip = "127.0.0.1"
    c.ServerApp.root_dir = str(folder.resolve())
    c.ServerApp.base_url = url_prefix(base_url)
    c.ServerApp.allow_root = True  # as in a container; the token is still required
    c.ServerApp.open_browser = c.LabApp.open_browser = open_browser
    c.ServerApp.default_url = c.LabApp.default_url = f"/lab/tree/{INDEX}"
    if port is not None:
        c.ServerApp.port = port
    LabApp.initialize_server(argv=[], config=c).start()  # type: ignore[no-untyped-call]
