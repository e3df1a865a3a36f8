"""A class's marks as tables, for a workbook or a CSV."""

from collections.abc import Iterator, Sequence

from dragonlib.classroom.spreadsheet import Table

from .lesson import Lesson
from .markdown import plain
from .marking import mark
from .scoring import TOTALS, Marked, Pupil, names_of, remarks
from .spread import belief
from .tasks import Choice, Question
from .versions import version_of


def _written(question: Question | None, given: str) -> str:
    return plain(given) if isinstance(question, Choice) else given


def _first_try(one: Marked) -> tuple[object, ...]:
    answer = _written(one.question, one.tries[0] if one.tries else "")
    return (
        answer,
        int(one.is_right()) if one.question else "",
        belief(one.verdicts[0]) if one.verdicts else "",
    )


def marks_table(lesson: Lesson, pupils: Sequence[Pupil]) -> Table:
    """A row for each pupil: their files, name and marks, and then the first answer to each question."""
    results = [pupil.result for pupil in pupils]
    names = names_of(lesson, results)
    titles = (
        name.replace("Exit ticket", "ticket").replace("Question", "question") for name in names.values()
    )
    header = [
        "file",
        "name",
        *(f"{total.lower()} (of {max(one.out_of(total) for one in results)})" for total in TOTALS),
        *(f"{title} {column}" for title in titles for column in ("answer", "mark", "belief")),
        "questions out of",
        "ticket out of",
        "note",
    ]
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
    return header, rows


def tries_table(lesson: Lesson, pupils: Sequence[Pupil]) -> Table:
    """A row for each try: the evidence behind the marks."""
    names = names_of(lesson, [pupil.result for pupil in pupils])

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
                    grade,
                    "yes" if key_shown else "no",
                    at,
                )

    return ("pupil", "question", "answer", "grade", "answer had been shown", "time (UTC)"), rows()
