"""Sheets, bound into one PDF."""

from collections.abc import Mapping, Sequence
from functools import partial

from dragonlib.engine import DragonError, Progress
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
    """`names` holds each kind of sheet that is wanted, with its name for the footer."""
    pdf = Document(paper)
    pdf.set_title(lessons[0].heading if len(lessons) == 1 else "Dragon Tavern: probability lessons")
    sheets = [partial(pdf.sheet, names[kind], [block]) for kind, block in FOR_GROUPS.items() if kind in names]
    sheets += [
        partial(add, pdf, f"{lesson.heading} · {names[kind]}", lesson)
        for kinds in (FOR_PUPILS, FOR_TEACHER)
        for lesson in lessons
        for kind, add in kinds.items()
        if kind in names and _has(lesson, kind)
    ]
    if not sheets:
        raise DragonError("There is nothing to print on those sheets. Choose others, such as the answer key.")
    for done, add_sheet in enumerate(sheets, 1):
        add_sheet()
        if progress:
            progress(done, len(sheets))
    return bytes(pdf.output())
