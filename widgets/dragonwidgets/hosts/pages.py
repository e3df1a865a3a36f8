"""Every page of a course at its address, for all hosts. What lists or links the lessons is made here."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from posixpath import dirname, join, normpath
from typing import Any
from urllib.parse import quote, unquote

from dragonlib import DragonError
from dragonlib.engine.language import ENGLISH, N_, gettext, speaking
from dragonwidgets.teaching.catalogues import find_language
from dragonwidgets.teaching.course import OURS, Course
from dragonwidgets.teaching.lesson import Lesson
from dragonwidgets.teaching.loader import LessonError, read_notebook
from dragonwidgets.teaching.markdown import literal

from .contents import Contents, row_of
from .frame import frame

Notebook = dict[str, Any]
Cell = dict[str, Any]

INDEX = "index.ipynb"
TEACHERS_INDEX = "teachers/index.ipynb"
MORE = "more.ipynb"
"""Says how to get a table or a live class. Where the press can open one, a `data-room` link does so."""
ROOMS = ("play", "learn", "rules", "tools", "exercises")
"""The folders, besides `lessons/`, whose notebooks are pages."""
GENERATED = "generated"
"""The tag of a cell that is made afresh from the lessons."""
ABOUT_OURS = "about-ours"
"""The tag of a cell that is left out of a course which lacks a lesson that the cell links to."""
KERNELSPEC = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}

_LESSONS_HEADING = "## Teach a class"
_RUN_IT = N_("Choose **Run All Cells** in the **Run** menu, to see the lesson as it is now saved.")
_TEACH_IT_LIVE = f'<a href="{{up}}{MORE}#Teach-it-live" data-room="class/{{key}}">{{words}}</a>'
_TEACHERS_DOOR = f"""\
<div class="tavern-door tavern-teachers" style="flex: 1 1 100%">
<a href="{TEACHERS_INDEX}"><img src="pictures/lessons.svg" width="260"
alt="For teachers: a blackboard asks whether 11 or 12 comes more often"></a>
<div>
<h3>For teachers</h3>
<p>Timed plans, answer keys, a pack to print and a place to mark. One projector is enough.
If pupils have phones, teach it live: they predict, roll and answer, and your charts move as they do.</p>
<p class="tavern-ways"><a href="{TEACHERS_INDEX}">Teachers start here</a> <span>·</span>
{_TEACH_IT_LIVE.format(up="", key="", words="Teach it live")}</p>
</div>
</div>"""
_LINKS = (
    re.compile(r"\[(?P<words>[^][]*)\]\(<?(?P<to>[^():#]+\.ipynb)[^()]*\)"),
    re.compile(r'<a href="(?P<to>[^":#]+\.ipynb)[^>]*>(?P<words>.*?)</a>'),
)
_MENTION = re.compile(
    r"""(?<=["'(<])(?=([^"'<>\n]+?\.\w+)["')> ])|^\s*(?:from|import) +(\w+)""", re.MULTILINE
)


def tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def app_cells(cells: list[Any]) -> list[Any]:
    """What an app runs and shows: all but the cells tagged `lab` or `teacher`."""
    return [cell for cell in cells if {"lab", "teacher"}.isdisjoint(tags(cell))]


def markdown_cell(source: str, *tagged: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {"tags": list(tagged)} if tagged else {}, "source": source}


def code_cell(source: str, *tagged: str) -> Cell:
    return markdown_cell(source, *tagged) | {"cell_type": "code", "outputs": [], "execution_count": None}


def new_notebook(cells: list[Cell], /, **metadata: Any) -> Notebook:
    return {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": KERNELSPEC} | metadata,
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def without_outputs(notebook: Notebook) -> Notebook:
    blank: Cell = {"outputs": [], "execution_count": None}
    cells = [cell | blank if cell["cell_type"] == "code" else cell for cell in notebook["cells"]]
    return notebook | {"cells": cells}


def notebook_bytes(notebook: Notebook) -> bytes:
    """For a file, in which a cell's `number` would soon be wrong, and which has no `frame`."""
    cells = [
        cell | {"metadata": {key: value for key, value in cell["metadata"].items() if key != "number"}}
        for cell in notebook["cells"]
    ]
    metadata = {key: value for key, value in notebook.get("metadata", {}).items() if key != "frame"}
    return (
        json.dumps(notebook | {"cells": cells, "metadata": metadata}, indent=1, ensure_ascii=False) + "\n"
    ).encode()


def _our_pictures() -> dict[str, Path]:
    return {f"pictures/{file.name}": file for file in sorted((OURS / "pictures").glob("*.svg"))}


def _notebooks_in(folder: Path) -> Iterator[str]:
    return (f"{room}/{file.name}" for room in ROOMS for file in sorted((folder / room).glob("[!.]*.ipynb")))


class Pages:
    """A course as it is saved now: make another to see a later edit. No lesson is run for it.

    An address is a path such as 'lessons/3-due.ipynb'. The course's lessons are those on offer, and any other
    page that it lacks is ours. Without `teachers`, their pages are left out, with every link to them.
    """

    def __init__(self, course: Course, *, teachers: bool = True) -> None:
        self.course, self.teachers = course, teachers
        self.covers = {path.name: cover for path, cover in course.covers().items()}

    @cached_property
    def names(self) -> list[str]:
        """The address of every notebook."""
        names = [
            INDEX,
            "tour.ipynb",
            "glossary.ipynb",
            MORE,
            *_notebooks_in(OURS),
            *_notebooks_in(self.course.folder),
        ]
        names += [f"lessons/{name}" for name in self.covers]
        if self.teachers:
            names += [TEACHERS_INDEX, *(f"teachers/{name}" for name in self.covers)]
        return list(dict.fromkeys(names))

    def source(self, name: str) -> Path:
        """The file behind an address. Our homework is always ours, since her copy may hold her solutions."""
        theirs, ours = self.course.folder / name, OURS / name
        always_ours = name.startswith("exercises/") and ours.is_file()
        return theirs if theirs.is_file() and not always_ours else ours

    def notebook(self, name: str, stored: Notebook | None = None) -> Notebook:
        """The page at one of `names`, as a notebook's JSON with each source in one string.

        It has no `teacher` cell, and no link to a page that is not on offer. Each cell from a file has its
        `number` there in its metadata. A notebook that cannot be read gives a page that says why.
        `stored` is the file, if a host has read it already.
        """
        folder, _, file = name.rpartition("/")
        cover = (
            self.covers.get(file) if folder in ("lessons", "teachers") and name != TEACHERS_INDEX else None
        )
        try:
            if isinstance(cover, LessonError):
                raise cover.with_traceback(None)
            language = find_language(cover.language, self.course.folder) if cover else ENGLISH
            if cover and folder == "teachers":
                with speaking(language):
                    cells, metadata = self._teachers_page(file, cover)
            else:
                cells, metadata = _for_pupils(stored or read_notebook(self.source(name)))
        except DragonError as fault:
            home = "../" * bool(folder) + INDEX
            words = f"# This page needs mending\n\n{literal(str(fault))}\n\n[Back to the tavern]({home})"
            return new_notebook([markdown_cell(words)], title="This page needs mending")
        if name == INDEX:
            cells = [self._lessons_doors() if _lists_lessons(cell) else cell for cell in cells]
        elif name == TEACHERS_INDEX:
            cells = [self._teachers_paths() if GENERATED in tags(cell) else cell for cell in cells]
        elif isinstance(cover, Lesson) and folder == "lessons":
            with speaking(language):
                cells = [*(cell for cell in cells if GENERATED not in tags(cell)), self._foot(file, cover)]
            metadata |= {"title": cover.title}
        if language is not ENGLISH:
            metadata |= {"frame": frame(language)}
        live = ((cell, self._with_live_links(cell, folder)) for cell in cells)
        notebook = new_notebook(
            [new for old, new in live if new == old or ABOUT_OURS not in tags(old)], **metadata
        )
        lists_other_lessons = name == TEACHERS_INDEX and self.covers != Pages(Course(OURS)).covers
        return without_outputs(notebook) if lists_other_lessons else notebook

    def files(self) -> dict[str, Path]:
        """By address, our pictures, and each picture, data file or module that a page names in its course."""
        found = _our_pictures()
        for name in self.names:
            text = "\n".join(cell["source"] for cell in self.notebook(name)["cells"])
            found |= self.named(text, dirname(name))
        return found

    def has_file(self, address: str) -> bool:
        """Whether it is among `files`, without reading every page for one of our own pictures."""
        return address in _our_pictures() or address in self.files()

    def named(self, text: str, folder: str) -> dict[str, Path]:
        """By address, the course's pictures, data files and modules that text in this folder names."""
        found: dict[str, Path] = {}
        mentions = _MENTION.findall(text)
        for path, module in mentions:
            address = normpath(join(folder, unquote(path) or f"{module}.py"))
            file = self.course.folder / address
            if address in found or address.startswith((".", "/")) or file.suffix == ".ipynb":
                continue
            with suppress(OSError):  # as when some sentence is too long to be a file's name
                if file.is_file():
                    found[address] = file
                    if file.suffix == ".py":
                        mentions += _MENTION.findall(file.read_text(encoding="utf-8", errors="replace"))
        return found

    def _teachers_page(self, file: str, cover: Lesson) -> tuple[list[Cell], dict[str, Any]]:
        title = (
            gettext("Teaching lesson {number}: {title}", number=cover.number, title=cover.title)
            if cover.number
            else gettext("Teaching “{title}”", title=cover.title)
        )
        lesson = _link(gettext("the lesson"), f"../lessons/{quote(file)}")
        course = _link(gettext("The course at a glance"), "index.ipynb")
        live = _TEACH_IT_LIVE.format(up="../", key=quote(cover.key), words=literal(gettext("Teach it live")))
        phones = gettext("Pupils predict and answer on their phones, and the projector shows it.")
        top = [
            f"# {literal(title)}\n",
            gettext("Put {lesson} on the projector, and keep this page for yourself.", lesson=lesson),
            gettext("{course} lists the others, and marks what pupils hand in.", course=course),
            f'\n<p class="tavern-ways">{live} <small>{literal(phones)}</small></p>',
        ]
        guide = (
            "from dragonwidgets.teaching import Guide, PrintPack\n"
            "from dragonwidgets.teaching.course import lesson_named\n\n"
            f"LESSON = lesson_named({cover.key!r})\nGuide(LESSON)"
        )
        prose = [
            cell | {"metadata": {}, "source": _from_teachers_folder(cell["source"])}
            for cell in read_notebook(self.course.folder / "lessons" / file)["cells"]
            if cell["cell_type"] == "markdown" and "teacher" in tags(cell) and "lab" not in tags(cell)
        ]
        return [
            markdown_cell("\n".join(top)),
            markdown_cell(f"*{gettext(_RUN_IT)}*", "lab"),
            code_cell(guide),
            *prose,
            code_cell("PrintPack(LESSON)"),
        ], {"title": title}

    def _foot(self, file: str, cover: Lesson) -> Cell:
        nexts = Contents(self.covers, "").next_after(cover)
        lines = [" · ".join([*nexts, _link(gettext("Back to the tavern"), f"../{INDEX}")])]
        if self.teachers:
            link = _link(gettext("the plan, the key and the sheets to print"), f"../teachers/{quote(file)}")
            lines += [gettext("For teachers: {link}.", link=link)]
        return markdown_cell("\n\n".join(lines), GENERATED)

    def _lessons_doors(self) -> Cell:
        contents = Contents(self.covers, "lessons/")
        heading = _LESSONS_HEADING if self.teachers else "## Learn some probability"
        lessons = [*contents.path_cards(summaries=True), *contents.other_cards()]
        cards = row_of([_TEACHERS_DOOR] * self.teachers + lessons)
        return markdown_cell("\n".join([heading, "", *cards, *contents.syllabuses()]), GENERATED)

    def _teachers_paths(self) -> Cell:
        contents = Contents(self.covers, "")
        cards = row_of(contents.path_cards(summaries=False))
        return markdown_cell("\n".join([*cards, *contents.syllabuses()]), GENERATED)

    def _with_live_links(self, cell: Cell, folder: str) -> Cell:
        """A link to a page not on offer goes from a row of links, and leaves its words in a sentence."""

        def dead(link: re.Match[str] | None) -> bool:
            return link is not None and normpath(join(folder, unquote(link["to"]))) not in self.names

        def mended(line: str) -> str:
            for pattern in _LINKS:
                line = " · ".join(part for part in line.split(" · ") if not dead(pattern.fullmatch(part)))
                line = pattern.sub(lambda link: link["words"] if dead(link) else link[0], line)
            return line

        if cell["cell_type"] != "markdown":
            return cell
        return cell | {"source": "\n".join(map(mended, cell["source"].split("\n")))}


def _link(words: str, address: str) -> str:
    return f"[{literal(words)}]({address})"


def _for_pupils(stored: Notebook) -> tuple[list[Cell], dict[str, Any]]:
    cells = [
        cell | {"metadata": cell["metadata"] | {"number": number}}
        for number, cell in enumerate(stored["cells"], 1)
        if "teacher" not in tags(cell)
    ]
    # Lab can save every widget's state there, a teacher's among them.
    return cells, {key: value for key, value in stored["metadata"].items() if key != "widgets"}


def _lists_lessons(cell: Cell) -> bool:
    """A copy of the front door from before the tag has the heading."""
    return GENERATED in tags(cell) or cell["source"].startswith(_LESSONS_HEADING)


def _from_teachers_folder(source: str) -> str:
    """A lesson's links and pictures are written from `lessons/`."""
    return re.sub(r'(\]\(|\b(?:src|href)=")(?![\w+]+:|[/#<]|\.\./)', r"\1../lessons/", source)
