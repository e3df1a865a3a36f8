"""A course: a folder whose `lessons/` holds a notebook for each lesson."""

import filecmp
import os
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from dragonlib.engine import DragonError, listed, quoted

from .catalogues import COURSE_VARIABLE as COURSE_VARIABLE
from .lesson import Lesson
from .loader import LessonError, load_lesson, read_cover
from .syllabus import originals

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the notebooks inside the package. A checkout has them at its top.
OURS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parents[1] / "notebooks"


@lru_cache(maxsize=512)
def _cached(read: Callable[[Path], Lesson | None], path: Path, *stamp: int) -> Lesson | LessonError | None:
    try:
        return read(path)
    except LessonError as fault:
        return fault


def _as_saved(read: Callable[[Path], Lesson | None], path: Path) -> Lesson | LessonError | None:
    """What `read` makes of a notebook, which is read again only when it has changed."""
    status = path.stat()
    return _cached(read, path, status.st_mtime_ns, status.st_size)


def _in_order(path: Path) -> tuple[float, str]:
    number = re.match(r"\d+", path.stem)
    return int(number[0]) if number else float("inf"), path.stem.casefold()


class Course:
    """The lessons in a folder, as they are saved now. One that fails takes no other with it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def notebooks(self) -> list[Path]:
        """Those with a number first, in its order."""
        found = (self.folder / "lessons").glob("[!.]*.ipynb")
        return sorted(filter(Path.is_file, found), key=_in_order)

    def covers(self) -> dict[Path, Lesson | LessonError]:
        """Each notebook's key, title, summary and age, or its fault. Quick, since most need not be run."""
        covers = {path: _as_saved(read_cover, path) or self._load(path) for path in self.notebooks()}
        holders: dict[str, Path] = {}
        # Of a notebook and its copy, the one that is named for the key keeps it.
        for path in sorted(covers, key=lambda path: path.stem != getattr(covers[path], "key", "")):
            cover = covers[path]
            if isinstance(cover, Lesson) and (holder := holders.setdefault(cover.key, path)) != path:
                covers[path] = LessonError(
                    f"{path.name} has the key {quoted(cover.key)}, as {holder.name} does. "
                    f'Write key="{path.stem}" in its Lesson.'
                )
        return covers

    def loaded(self) -> dict[Path, Lesson | LessonError]:
        """Each notebook's whole lesson, or its fault."""
        return {
            path: self._load(path) if isinstance(cover, Lesson) else cover
            for path, cover in self.covers().items()
        }

    def lessons(self) -> list[Lesson]:
        return [one for one in self.loaded().values() if isinstance(one, Lesson)]

    def faults(self) -> list[LessonError]:
        return [one for one in self.loaded().values() if isinstance(one, LessonError)]

    def own_faults(self) -> list[LessonError]:
        """As `faults`, but quicker, since an exact copy of one of our lessons is not run."""

        def is_ours(path: Path) -> bool:
            original = OURS / "lessons" / path.name
            return original.is_file() and filecmp.cmp(path, original)

        tried = (
            self._load(path) if isinstance(cover, Lesson) and not is_ours(path) else cover
            for path, cover in self.covers().items()
        )
        return [one for one in tried if isinstance(one, LessonError)]

    def notebook(self, name: str) -> Path:
        """That of the lesson with this key, or else the one with this name."""
        covers = self.covers()
        by_key = {cover.key: path for path, cover in covers.items() if isinstance(cover, Lesson)}
        path = by_key.get(name) or {path.stem: path for path in covers}.get(name)
        if path is None:
            cure = f"Choose {listed(by_key, 'or')}." if by_key else "This course has none."
            raise DragonError(f"There is no lesson {quoted(name)}. {cure}")
        if isinstance(fault := covers[path], LessonError):
            raise fault.with_traceback(None)
        return path

    def lesson(self, name: str) -> Lesson:
        """The lesson with this key, such as '3-due'. No other is run."""
        lesson = self._load(self.notebook(name))
        if isinstance(lesson, LessonError):
            raise lesson.with_traceback(None)
        return lesson

    def _load(self, path: Path) -> Lesson | LessonError:
        lesson = _as_saved(load_lesson, path)
        assert lesson is not None
        return lesson


def current_course() -> Course:
    """The course that the command named, or that the running notebook lies in, or else ours."""
    if named := os.environ.get(COURSE_VARIABLE):
        return Course(Path(named))
    here = Path.cwd()
    beside = Course(here.parent if here.name in ("lessons", "teachers") else here)
    return beside if beside.notebooks() else Course(OURS)


def every_lesson() -> list[Lesson]:
    return current_course().lessons()


def lesson_named(key: str) -> Lesson:
    return current_course().lesson(key)


def school_course() -> list[Lesson]:
    return [lesson for lesson in originals(every_lesson()) if lesson.on_course]
