"""The Binder links of a hosted copy of this project."""

import re
from urllib.parse import quote, unquote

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
        (?P<path>[\w.~/+%@-]+) (?:[?\#].*)?""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
_PAGE = re.compile(
    r"""(?P<repository> .+?(?=/-/) | [^/]+/[^/]+? ) (?:/-)?
        (?: /(?: src/(?:branch|tag|commit) | commits/(?:branch|tag) | releases/tag | branch | tags
               | tree | blob | blame | raw | edit | src | commits? ) / (?P<ref>.+)
          | /(?: about | actions | activity | branches | commits | issues | log | merge_requests | pipelines
               | pull-requests | pulls? | refs | releases | settings | src | tags | tree | wikis? )
            (?:/.*)? )""",
    re.VERBOSE,
)
"""A page inside a repository, on GitHub, GitLab, Gitea, Bitbucket or sourcehut."""
_REF_ENDS = re.compile(
    r"""(?: main | master | HEAD | [0-9a-f]{7,40} | v?\d+(?:\.\d+)+[\w.-]* ) (?=/)
      | .+? (?= /(?: notebooks | binder | docs | dragonlib | homework | tests | tools | widgets | item
                   | Makefile | LICENSE | \.[^/]+ | [^/]+\.(?:md|toml|py|ipynb) ) (?:/|$) )""",
    re.VERBOSE,
)
"""A branch's name may hold a slash. It ends at a name that is whole, or where a file of ours begins."""
_NO_REPOSITORIES = ("mybinder.org", ".github.io", ".gitlab.io", ".githubusercontent.com", "gist.github.com")


def _place(host: str, path: str) -> tuple[str, str]:
    """The repository that a page is in, and the branch, tag or commit that the page shows."""
    page = _PAGE.fullmatch(path)
    if not page:
        on_github = host == "github.com"  # which has no groups within groups
        return "/".join(path.split("/")[:2]) if on_github else path.partition("/-/")[0], "HEAD"
    rest = page["ref"] or "HEAD"
    return page["repository"], unquote(ref[0] if (ref := _REF_ENDS.match(rest)) else rest)


def _spec(address: str) -> tuple[str, str]:
    """Binder's name for a repository, and the ref, from any of its pages or from `git remote -v`."""
    found = _ADDRESS.fullmatch(address.strip())
    if found and not (host := found["host"].lower()).endswith(_NO_REPOSITORIES):
        path, ref = _place(host, found["path"].strip("/"))
        name = path.removesuffix(".git")
        if host in ("github.com", "gitlab.com"):
            if "/" in name:
                return f"gh/{name}" if host == "github.com" else f"gl/{quote(name, safe='')}", ref
        elif path:
            port = found["port"] if found["scheme"] and found["port"] else ""
            url = f"{found['scheme'] or 'https'}://{host}{port}/{path}"
            return f"git/{quote(url, safe='')}", ref
    raise DragonError(
        f"{quoted(address)} is not the address of a hosted repository. "
        "Give the address of its front page, such as https://github.com/OWNER/NAME."
    )


def binder_links(address: str) -> str:
    """A link and a Markdown badge for the apps, and the same for JupyterLab."""
    repository, ref = _spec(address)
    launch = f"{BINDER}/v2/{repository}/{quote(ref, safe='')}?urlpath="
    paragraphs = [] if ref == "HEAD" else [f"These open the branch, tag or commit {quoted(ref)}."]
    for heading, label, page in LANDINGS:
        link = launch + quote(page, safe="")
        paragraphs.append(f"{heading}:\n{link}\n[![{label}]({BINDER}/badge_logo.svg)]({link})")
    return "\n\n".join(paragraphs)
