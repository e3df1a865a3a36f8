"""Sheets, bound into one PDF."""

from collections.abc import Mapping, Sequence
from functools import partial

from dragonlib.engine import DragonError, Progress
from dragonlib.engine.language import gettext, speaking, spoken
from dragonwidgets.teaching.lesson import Lesson

from .board import board, tally_sheet
from .document import Block, Document
from .sheets import exit_slips, key, plan, worksheet

FOR_GROUPS: dict[str, Block] = {"board": board, "tally": tally_sheet}
FOR_PUPILS = {"worksheet": worksheet, "exit": exit_slips}
FOR_TEACHER = {"plan": plan, "key": key}


def _has(lesson: Lesson, kind: str) -> bool:
    """Whether that sheet would hold more than a title."""
    advice = (lesson.mistakes, lesson.easier, lesson.harder, lesson.codes, lesson.notes, lesson.gambling)
    return any(
        {
            "worksheet": (lesson.worksheet, lesson.questions),
            "exit": (lesson.exit_ticket,),
            "plan": (lesson.aims, lesson.needs, lesson.plan, *advice),
            "key": tuple(lesson.parts.values()),
        }[kind]
    )


def bind(lessons: Sequence[Lesson], names: Mapping[str, str], paper: str, progress: Progress | None) -> bytes:
    """`names` holds each kind of sheet that is wanted, with its English name for the footer."""
    pdf = Document(paper)
    pdf.set_title(lessons[0].heading if len(lessons) == 1 else "Dragon Tavern: probability lessons")
    pdf.set_lang(lessons[0].language if lessons else "en")

    def for_groups(kind: str) -> None:
        pdf.sheet(gettext(names[kind]), [FOR_GROUPS[kind]])

    def for_lesson(kind: str, lesson: Lesson) -> None:
        (FOR_PUPILS | FOR_TEACHER)[kind](pdf, f"{lesson.heading} · {gettext(names[kind])}", lesson)

    languages = {lesson.language: lesson.locale for lesson in lessons}.values() or [spoken()]
    sheets = [(one, partial(for_groups, kind)) for one in languages for kind in FOR_GROUPS if kind in names]
    sheets += [
        (lesson.locale, partial(for_lesson, kind, lesson))
        for kinds in (FOR_PUPILS, FOR_TEACHER)
        for lesson in lessons
        for kind in kinds
        if kind in names and _has(lesson, kind)
    ]
    if not sheets:
        raise DragonError(
            gettext("There is nothing to print on those sheets. Choose others, such as the answer key.")
        )
    for done, (language, add_sheet) in enumerate(sheets, 1):
        with speaking(language):
            add_sheet()
        if progress:
            progress(done, len(sheets))
    return bytes(pdf.output())
