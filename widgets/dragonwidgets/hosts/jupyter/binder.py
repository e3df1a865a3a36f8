"""The Binder links of a hosted copy of this project."""

import re
from urllib.parse import quote

from dragonlib import DragonError
from dragonlib.engine import quoted

BINDER = "https://mybinder.org"
LANDINGS = (
    ("The apps", "Play on Binder", "voila/render/notebooks/index.ipynb"),
    ("JupyterLab", "Open in JupyterLab on Binder", "lab/tree/notebooks/index.ipynb"),
)
_ADDRESS = re.compile(
    r"""(?: (?P<scheme>https?)://(?:[^/@]+@)? | (?:ssh://)?git@ )?
        (?:www\.)? (?P<host>[\w-]+(?:\.[\w-]+)+) (?P<port>:\d+(?=/))? [/:]
        (?P<path>[\w.~/+-]+) (?:[?\#].*)?""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)


def _spec(address: str) -> str:
    """Binder's name for a repository, from its address as a browser or `git remote -v` shows it."""
    found = _ADDRESS.fullmatch(address.strip())
    if found:
        host = found["host"].lower()
        path, ref = found["path"].strip("/"), "HEAD"
        if branch := re.fullmatch(r"([^/]+/.+?)/(?:-/)?tree/(.+)", path):
            path, ref = branch[1], quote(branch[2], safe="")
        name = path.removesuffix(".git")
        if host == "github.com":
            if name.count("/") == 1:
                return f"gh/{name}/{ref}"
        elif host == "gitlab.com":
            if "/" in name and "/-/" not in name:
                return f"gl/{quote(name, safe='')}/{ref}"
        elif path:
            port = found["port"] if found["scheme"] and found["port"] else ""
            url = f"{found['scheme'] or 'https'}://{host}{port}/{path}"
            return f"git/{quote(url, safe='')}/{ref}"
    raise DragonError(
        f"{quoted(address)} is not the address of a hosted repository. "
        "Give the address of its front page, such as https://github.com/OWNER/NAME."
    )


def binder_links(address: str) -> str:
    """A link and a Markdown badge for the apps, and the same for JupyterLab."""
    launch = f"{BINDER}/v2/{_spec(address)}?urlpath="
    paragraphs = []
    for heading, label, page in LANDINGS:
        link = launch + quote(page, safe="")
        paragraphs.append(f"{heading}:\n{link}\n[![{label}]({BINDER}/badge_logo.svg)]({link})")
    return "\n\n".join(paragraphs)
