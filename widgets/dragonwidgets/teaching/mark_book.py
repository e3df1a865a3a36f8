"""A class's marks as tables, for a workbook or a CSV."""

from collections.abc import Iterator, Sequence

from dragonlib.classroom.spreadsheet import Table
from dragonlib.engine.language import N_, gettext

from .hand_in import QUIZ, TICKET
from .lesson import Lesson
from .markdown import plain
from .marking import mark
from .scoring import TOTALS, Marked, Pupil, names_of, remarks
from .spread import belief
from .tasks import Choice, Question
from .versions import version_of

GRADES = N_("right"), N_("nearly"), N_("wrong"), N_("unread")
"""What a `Verdict` may say, listed for the catalogue."""


def _written(question: Question | None, given: str) -> str:
    return plain(given) if isinstance(question, Choice) else given


def _first_try(one: Marked) -> tuple[object, ...]:
    answer = _written(one.question, one.tries[0] if one.tries else "")
    return (
        answer,
        int(one.is_right()) if one.question else "",
        belief(one.verdicts[0]) if one.verdicts else "",
    )


def marks_header(lesson: Lesson, pupils: Sequence[Pupil]) -> list[str]:
    results = [pupil.result for pupil in pupils]
    names = names_of(lesson, results, {QUIZ: N_("question {number}"), TICKET: N_("ticket {number}")})
    totals = N_("first try (of {most})"), N_("in the end (of {most})"), N_("exit ticket (of {most})")
    columns = N_("{question} answer"), N_("{question} mark"), N_("{question} belief")
    return [
        gettext("file"),
        gettext("name"),
        *(
            gettext(title, most=max(one.out_of(total) for one in results))
            for title, total in zip(totals, TOTALS, strict=True)
        ),
        *(gettext(column, question=name) for name in names.values() for column in columns),
        gettext("questions out of"),
        gettext("ticket out of"),
        gettext("note"),
    ]


def marks_table(lesson: Lesson, pupils: Sequence[Pupil]) -> Table:
    """A row for each pupil: their files, name and marks, and then the first answer to each question."""
    results = [pupil.result for pupil in pupils]
    names = names_of(lesson, results)
    rows = (
        (
            ", ".join(files),
            result.work.name,
            *map(result.score, TOTALS),
            *(cell for place in names for cell in _first_try(result.marked.get(place, Marked(None)))),
            result.out_of("First try"),
            result.out_of("Exit ticket"),
            " ".join(notes),
        )
        for (_, files, result), notes in zip(pupils, remarks(pupils, names), strict=True)
    )
    return marks_header(lesson, pupils), list(rows)


def tries_table(lesson: Lesson, pupils: Sequence[Pupil]) -> Table:
    """A row for each try: the evidence behind the marks."""
    names = names_of(lesson, [pupil.result for pupil in pupils])

    header = (
        gettext("pupil"),
        gettext("question"),
        gettext("answer"),
        gettext("grade"),
        gettext("answer had been shown"),
        gettext("time (UTC)"),
    )

    def rows() -> Iterator[Sequence[object]]:
        for label, _, result in pupils:
            for part, key, version, given, at, key_shown in result.work.answers:
                question = result.marked[part, key].question
                grade = (
                    mark(question, given).grade if question and version in ("", version_of(question)) else ""
                )
                yield (
                    label,
                    names[part, key],
                    _written(question, given),
                    gettext(grade),
                    gettext("yes") if key_shown else gettext("no"),
                    at,
                )

    return header, list(rows())
