"""The printable pack: what it can hold, and the call that makes it."""

import warnings
from collections.abc import Collection, Sequence

from dragonlib.engine import DragonError, Progress, listed, quoted
from dragonlib.engine.language import N_

from .course import current_course
from .lesson import Lesson
from .syllabus import originals

PAPERS = ("A4", N_("Letter"))

SHEETS = {
    "board": N_("Game board"),
    "tally": N_("Tally sheet"),
    "worksheet": N_("Worksheet"),
    "exit": N_("Exit tickets"),
    "plan": N_("Teacher's plan"),
    "key": N_("Answer key"),
}


def usual_sheets(lessons: Sequence[Lesson]) -> list[str]:
    """The board and the tally sheet belong to the course on the tavern game, if it is played in class."""
    tavern = any(lesson.on_course and lesson.needs for lesson in lessons)
    return [sheet for sheet in SHEETS if tavern or sheet not in ("board", "tally")]


def _school_course() -> list[Lesson]:
    """Or every lesson, in a course that has none on it."""
    course = current_course()
    for fault in course.faults():
        warnings.warn(f"Left out of the pack: {fault}", stacklevel=3)
    lessons = originals(course.lessons())
    return [lesson for lesson in lessons if lesson.on_course] or lessons


def pack_pdf(
    *lessons: Lesson,
    paper: str = "A4",
    sheets: Collection[str] | None = None,
    progress: Progress | None = None,
) -> bytes:
    """A printable PDF, with all that pupils get before all that they must not see.

    Args:
        lessons: The lessons to print. With none, the school course. One of it that fails gets a warning.
        paper: "A4" or "Letter".
        sheets: Any of "board", "tally", "worksheet", "exit", "plan" and "key". By default, all that apply.
        progress: Called after each sheet, with the number done and the number in all.

    Raises:
        DragonError: If a lesson, the paper or a sheet is unknown.

    Example:
        >>> pack_pdf(paper="Letter", sheets=["board"])[:4]
        b'%PDF'
    """
    for lesson in lessons:
        if not isinstance(lesson, Lesson):
            raise DragonError(
                f"{quoted(lesson)} is not a lesson. Pass a lesson's LESSON, or nothing for all."
            )
    size = next((name for name in PAPERS if name.lower() == str(paper).lower()), None)
    if size is None:
        raise DragonError(f"There is no paper called {quoted(paper)}. Choose {listed(PAPERS, 'or')}.")
    chosen = lessons or _school_course()
    wanted = usual_sheets(chosen) if sheets is None else [sheets] if isinstance(sheets, str) else list(sheets)
    if not wanted or not all(sheet in list(SHEETS) for sheet in wanted):
        raise DragonError(f"Choose at least one sheet to print, from {listed(map(repr, SHEETS))}.")

    from .printing.binding import bind

    return bind(chosen, {sheet: SHEETS[sheet] for sheet in wanted}, size, progress)
