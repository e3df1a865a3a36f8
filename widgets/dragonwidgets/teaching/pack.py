"""The printable pack: what it can hold, and the call that makes it."""

from collections.abc import Collection, Sequence

from dragonlib.engine import DragonError, Progress, listed, quoted

from .course import school_course
from .lesson import Lesson

PAPERS = ("A4", "Letter")

SHEETS = {
    "board": "Game board",
    "tally": "Tally sheet",
    "worksheet": "Worksheet",
    "exit": "Exit tickets",
    "plan": "Teacher's plan",
    "key": "Answer key",
}


def usual_sheets(lessons: Sequence[Lesson]) -> list[str]:
    """The board and the tally sheet belong to the course on the tavern game."""
    tavern = any(lesson.on_course for lesson in lessons)
    return [sheet for sheet in SHEETS if tavern or sheet not in ("board", "tally")]


def pack_pdf(
    *lessons: Lesson,
    paper: str = "A4",
    sheets: Collection[str] | None = None,
    progress: Progress | None = None,
) -> bytes:
    """A printable PDF, with all that pupils get before all that they must not see.

    Args:
        lessons: The lessons to print. With none, the school course.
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
    chosen = lessons or school_course()
    wanted = usual_sheets(chosen) if sheets is None else [sheets] if isinstance(sheets, str) else list(sheets)
    if not wanted or not all(sheet in list(SHEETS) for sheet in wanted):
        raise DragonError(f"Choose at least one sheet to print, from {listed(map(repr, SHEETS))}.")

    from .printing.binding import bind

    return bind(chosen, {sheet: SHEETS[sheet] for sheet in wanted}, size, progress)
