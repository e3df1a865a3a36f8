"""The `dragon-tavern` command. Each action imports what it needs, so that --help is instant."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.hosts.jupyter.binder import binder_links
from dragonwidgets.hosts.jupyter.notebooks import copy_notebooks

MOST_VISITORS = 60


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 10 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} will not do. Give a whole number from {low} to {high}.")

    return read


def _server_options() -> argparse.ArgumentParser:
    # With no defaults here, an option counts whether it comes before the action or after it.
    options = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    options.add_argument("--port", type=_whole_number(0, 65535), metavar="N", help="the port to listen on")
    options.add_argument("--no-browser", action="store_true", help="print the address, and open nothing")
    return options


def _parser() -> argparse.ArgumentParser:
    server = _server_options()
    share = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    share.add_argument("--share", action="store_true", help="let in other devices on this network")
    parser = argparse.ArgumentParser(
        prog="dragon-tavern",
        description="Open the tavern: four dragon games to learn, play and teach with.",
        parents=[server, share],
    )
    parser.add_argument(
        "--visitors",
        type=_whole_number(0, MOST_VISITORS),
        default=2,
        metavar="N",
        help="be ready for N people arriving at once, such as 30 for a class (default: 2)",
    )
    parser.add_argument("--base-url", default="/", metavar="/PREFIX/", help="serve under this path")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('dragon-tavern')}")
    actions = parser.add_subparsers(dest="action", title="other things to do")
    lab = actions.add_parser(
        "lab", parents=[server], help="open your own copy of the notebooks in JupyterLab"
    )
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-dragon-tavern"),
        metavar="DIR",
        help="where the copies go (default: %(default)s). A notebook that you changed is never replaced",
    )
    live = actions.add_parser("class", parents=[server, share], help="teach a lesson live, to pupils' phones")
    live.add_argument(
        "--lesson", metavar="NAME", help="its notebook's name, such as 3-due (default: 1-seven)"
    )
    table = actions.add_parser("table", parents=[server, share], help="play with friends, each on a phone")
    table.add_argument("game", metavar="GAME", help="thief, knights, portal or inn")
    site = actions.add_parser("site", help="write the whole tavern as a static site, which needs no server")
    site.add_argument("folder", type=Path, metavar="DIR", help="a new folder, or one that this has written")
    site.add_argument("--no-teachers", action="store_true", help="leave out the teachers' pages and keys")
    link = actions.add_parser("binder-link", help="print the Binder links and badges of a hosted copy")
    link.add_argument("repo_url", metavar="REPO_URL", help="the public address of the repository")
    return parser


def _run(given: argparse.Namespace) -> None:
    port, open_browser = given.port, not given.no_browser
    if given.action == "binder-link":
        print(binder_links(given.repo_url))
    elif given.action == "site":
        from dragonwidgets.hosts.site.build import build_site

        size = build_site(given.folder, teachers=not given.no_teachers)
        print(f"The site is in {given.folder}: {size / 1e6:.1f} MB, and a zip of it for a USB stick.")
    elif given.action == "class":
        from dragonwidgets.hosts.rooms.live_class.server import host as host_class

        host_class(port=port, share=given.share, open_browser=open_browser, lesson=given.lesson)
    elif given.action == "table":
        from dragonwidgets.hosts.rooms.table.server import host as host_table

        host_table(given.game, port=port, share=given.share, open_browser=open_browser)
    elif given.action == "lab":
        from dragonwidgets.hosts.jupyter.lab import open_lab

        if given.share:
            raise DragonError("JupyterLab runs any code, so it is not shared. Leave out --share, or `lab`.")
        for kept in copy_notebooks(given.folder):
            print(f"Kept your version of {kept}. Delete it to get a fresh copy.")
        open_lab(given.folder, port=port, open_browser=open_browser, base_url=given.base_url)
    else:
        from dragonwidgets.hosts.jupyter.server import serve

        serve(
            port=port,
            open_browser=open_browser,
            base_url=given.base_url,
            share=given.share,
            visitors=given.visitors,
        )


def main(argv: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(argv, argparse.Namespace(port=None, no_browser=False, share=False))
    try:
        _run(given)
    except DragonError as error:
        print(f"dragon-tavern: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
