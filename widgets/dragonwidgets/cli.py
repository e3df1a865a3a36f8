"""The `dragon-tavern` command. Each action imports what it needs, so that --help is instant."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.hosts.jupyter.binder import binder_links
from dragonwidgets.hosts.jupyter.notebooks import LEDGER, copy_notebooks, upgrade_step
from dragonwidgets.teaching.course import COURSE_VARIABLE, OURS, Course

MOST_VISITORS = 60
LAB_FOLDER = Path("my-dragon-tavern")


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
    course = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    course.add_argument(
        "--course",
        type=Path,
        metavar="DIR",
        help="a folder with lessons/ in it (default: the one that `lab` made, or else ours)",
    )
    parser = argparse.ArgumentParser(
        prog="dragon-tavern",
        description="Open the tavern: four dragon games to learn, play and teach with.",
        parents=[server, share, course],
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
        metavar="DIR",
        help=f"where the copies go (default: {LAB_FOLDER}). A notebook that you changed is never replaced",
    )
    new = actions.add_parser("new", help="write a short lesson that works already, for you to change")
    new.add_argument("path", type=Path, metavar="PATH", help=f"such as {LAB_FOLDER}/lessons/odd-totals.ipynb")
    live = actions.add_parser(
        "class", parents=[server, share, course], help="teach a lesson live, to pupils' phones"
    )
    live.add_argument(
        "--lesson", metavar="NAME", help="its notebook's name, such as 3-due (default: the first)"
    )
    table = actions.add_parser("table", parents=[server, share], help="play with friends, each on a phone")
    table.add_argument("game", metavar="GAME", help="thief, knights, portal or inn")
    site = actions.add_parser(
        "site", parents=[course], help="write the whole tavern as a static site, which needs no server"
    )
    site.add_argument("folder", type=Path, metavar="DIR", help="a new folder, or one that this has written")
    site.add_argument(
        "--teachers",
        action=argparse.BooleanOptionalAction,
        default=False,
        help="add the teachers' pages and keys, which are otherwise left out",
    )
    handout = actions.add_parser(
        "handout", parents=[course], help="write the students' notebooks, for a hub or a learning platform"
    )
    handout.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that this has written"
    )
    mark = actions.add_parser("mark", help="mark the homework that students handed in, by running their code")
    mark.add_argument(
        "handed_in", type=Path, metavar="FOLDER_OR_ZIP", help="as your learning platform gives it"
    )
    mark.add_argument(
        "--homework",
        type=Path,
        required=True,
        metavar="DIR",
        help="the sets, such as the project's homework/",
    )
    mark.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where the marks and feedback go"
    )
    link = actions.add_parser("binder-link", help="print the Binder links and badges of a hosted copy")
    link.add_argument("repo_url", metavar="REPO_URL", help="the public address of the repository")
    return parser


def _lab_folder() -> Path:
    return Path() if Path(LEDGER).is_file() else LAB_FOLDER


def _take_course(folder: Path | None) -> Course:
    """Make it this process's course and its kernels', and say which it is and what in it fails."""
    if folder is None:
        folder = _lab_folder() if (_lab_folder() / "lessons").is_dir() else OURS
    if not (folder / "lessons").is_dir():
        raise DragonError(
            f"{folder} is not a course, since it has no folder called lessons. Name the folder that holds "
            f"lessons/, or start one with `dragon-tavern new {folder / 'lessons' / 'first.ipynb'}`."
        )
    course = Course(folder.resolve())
    os.environ[COURSE_VARIABLE] = str(course.folder)
    print(f"The course is {'our own' if folder == OURS else f'the one in {course.folder}'}.", flush=True)
    if (folder / LEDGER).is_file() and os.access(folder, os.W_OK):
        for step in filter(None, map(upgrade_step, copy_notebooks(folder, restore=False))):
            print(step, file=sys.stderr)
    for fault in course.own_faults():
        print(fault, file=sys.stderr)
    return course


def _new_lesson(path: Path) -> None:
    from dragonwidgets.hosts.starter import write_starter

    course = path.absolute().parent.parent
    if (course.name, path.parent.name) == (LAB_FOLDER.name, "lessons") and not (course / LEDGER).is_file():
        copy_notebooks(course)  # it will be the default course, so it starts with our lessons
        print(f"Copied our lessons to {course}, so that yours joins them.")
    path = write_starter(path)
    print(f"Wrote {path}. Open it in JupyterLab, and make it yours.")
    if path.absolute().parent.name != "lessons":
        return print(
            "Move it into a course's lessons/ folder, and it will be in the apps and in a live class."
        )
    if (course / LEDGER).is_file():
        copy_notebooks(course, restore=False)
    return print(f'See it as pupils will with: dragon-tavern --course "{course}"')


def _mark(handed_in: Path, homework: Path, out: Path) -> None:
    if not find_spec("nbgrader"):
        raise DragonError(
            f'Marking needs nbgrader. To get it, run: "{sys.executable}" -m pip install "nbgrader~=0.9.6"'
        )
    from dragonwidgets.hosts.homework.marking import mark_homework

    rows = mark_homework(handed_in, homework, out, say=lambda line: print(line, flush=True))
    marked = sum(not row.fault for row in rows)
    print(f"Files marked: {marked} of {len(rows)}. See marks.xlsx, marks.csv and feedback/ in {out}.")


def _say_kept(kept: list[Path]) -> None:
    for file in kept:
        print(
            f"Kept your version of {file}.",
            upgrade_step(file) or "Delete it to get a fresh copy.",
            flush=True,
        )


def _run(given: argparse.Namespace) -> None:
    port, open_browser = given.port, not given.no_browser
    if given.action == "binder-link":
        print(binder_links(given.repo_url))
    elif given.action == "new":
        _new_lesson(given.path)
    elif given.action == "mark":
        _mark(given.handed_in, given.homework, given.out)
    elif given.action == "handout":
        from dragonwidgets.hosts.handout import write_handout

        _say_kept(write_handout(_take_course(given.course), given.folder))
        print(f"The students' notebooks are in {given.folder}. They start at index.ipynb.")
    elif given.action == "site":
        from dragonwidgets.hosts.site.build import build_site

        _take_course(given.course)
        size = build_site(given.folder, teachers=given.teachers)
        print(f"The site is in {given.folder}: {size / 1e6:.1f} MB, and a zip of it for a USB stick.")
    elif given.action == "class":
        from dragonwidgets.hosts.rooms.live_class.server import host as host_class

        _take_course(given.course)
        host_class(port=port, share=given.share, open_browser=open_browser, lesson=given.lesson)
    elif given.action == "table":
        from dragonwidgets.hosts.rooms.table.server import host as host_table

        host_table(given.game, port=port, share=given.share, open_browser=open_browser)
    elif given.action == "lab":
        from dragonwidgets.hosts.jupyter.lab import open_lab

        if given.share:
            raise DragonError("JupyterLab runs any code, so it is not shared. Leave out --share, or `lab`.")
        folder = given.folder or given.course or _lab_folder()
        _say_kept(copy_notebooks(folder))
        os.environ[COURSE_VARIABLE] = str(folder.resolve())
        open_lab(folder, port=port, open_browser=open_browser, base_url=given.base_url)
    else:
        from dragonwidgets.hosts.jupyter.server import serve

        _take_course(given.course)
        serve(
            port=port,
            open_browser=open_browser,
            base_url=given.base_url,
            share=given.share,
            visitors=given.visitors,
        )


def main(argv: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(
        argv, argparse.Namespace(port=None, no_browser=False, share=False, course=None)
    )
    try:
        _run(given)
    except DragonError as error:
        print(f"dragon-tavern: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
