"""Marks from a pupil's answers, each against the version of the question that the pupil was asked."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from dragonlib.classroom.spreadsheet import to_csv
from dragonlib.engine import quoted

from .hand_in import QUIZ, TICKET, Answer, HandIn
from .lesson import Lesson
from .markdown import plain
from .marking import Verdict, mark
from .spread import belief
from .tasks import Choice, Question
from .versions import unversioned, version_of

PARTS = {QUIZ: "Question", TICKET: "Exit ticket"}
TOTALS = {"First try": (QUIZ, 0), "In the end": (QUIZ, -1), "Exit ticket": (TICKET, 0)}
"""For each total, its part of the lesson, and which try counts."""


class Caveat(Enum):
    """What a teacher is told of a question that a pupil may not have seen as she does."""

    DIFFERS = "differs from the version that was answered, so it is not marked and is left out of the total"
    EARLIER = "differs from the version that was answered, and is marked as it was asked then"
    UNKNOWN = "was answered in an older file, which names no version, and is marked as it stands now"


class Marked(NamedTuple):
    """What one pupil made of one question."""

    question: Question | None
    """As it was asked. None if that version is not to be had."""
    tries: Sequence[str] = ()
    """Those from before the key was shown."""
    verdicts: Sequence[Verdict] = ()
    caveat: Caveat | None = None


def _is_right(question: Question | None, given: str) -> bool:
    return question is not None and mark(question, given).grade == "right"


def _asked(answer: Answer, today: Question | None, earlier: Question | None) -> Question | None:
    """The question that `answer` was given to, if it is one of these."""
    if answer.version:
        return today if today and version_of(today) == answer.version else None
    question = earlier or today
    # An answer that only the changed question would take may well have been given to that.
    unsure = _is_right(today, answer.given) and not _is_right(question, answer.given)
    return (
        None
        if unsure or (isinstance(question, Choice) and answer.given not in question.options)
        else question
    )


def _marked(answers: Sequence[Answer], today: Question | None, earlier: Question | None) -> Marked:
    asked = [_asked(answer, today, earlier) for answer in answers]
    if today and today in asked:
        question, caveat = today, None if earlier or all(one.version for one in answers) else Caveat.UNKNOWN
    elif earlier and {bool(to) for one, to in zip(answers, asked, strict=True) if not one.version} == {True}:
        question, caveat = earlier, Caveat.EARLIER
    else:
        return Marked(None, [answer.given for answer in answers], caveat=Caveat.DIFFERS)
    tries = [
        one.given for one, to in zip(answers, asked, strict=True) if to is question and not one.key_shown
    ]
    return Marked(question, tries, [mark(question, given) for given in tries], caveat)


class Result:
    """One pupil's marks. `marked` has each question that they were asked, by its part and its key."""

    def __init__(self, work: HandIn, lesson: Lesson) -> None:
        self.work, self._questions = work, (list(lesson.questions), list(lesson.exit_ticket))
        self.marked: dict[tuple[str, str], Marked] = {}
        old = [not answer.version for answer in work.answers]
        for part in PARTS:
            today = {question.key: question for question in getattr(lesson, part)}
            earlier = {one.key: one for one in unversioned(lesson.key)[part]} if any(old) else {}
            # Where nothing that counts has changed, old answers and new are to one question.
            earlier |= {
                k: q for k, q in today.items() if k in earlier and version_of(q) == version_of(earlier[k])
            }
            paper = earlier if earlier and all(old) else today
            self.marked |= {(part, key): Marked(question) for key, question in paper.items()}
            answers: dict[str, list[Answer]] = {}
            for answer in work.answers:
                if answer.part == part:
                    answers.setdefault(answer.question, []).append(answer)
            for key, given in answers.items():
                self.marked[part, key] = _marked(given, today.get(key), earlier.get(key))

    def is_of(self, work: HandIn, lesson: Lesson) -> bool:
        """Whether it still holds. A lesson changes when a cell is run again."""
        return self.work is work and self._questions == (lesson.questions, lesson.exit_ticket)

    def _counted(self, part: str) -> list[Marked]:
        return [one for (within, _), one in self.marked.items() if within == part and one.question]

    def score(self, total: str) -> int:
        part, which = TOTALS[total]
        return sum(one.verdicts[which].grade == "right" for one in self._counted(part) if one.verdicts)

    def out_of(self, total: str) -> int:
        return len(self._counted(TOTALS[total][0]))


def names_of(lesson: Lesson, results: Sequence[Result]) -> dict[tuple[str, str], str]:
    """'Question 2' for each part and key. One that the lesson no longer has goes by its key."""
    names = {
        (part, question.key): f"{word} {number}"
        for part, word in PARTS.items()
        for number, question in enumerate(getattr(lesson, part), 1)
    }
    gone = {place for result in results for place in result.marked} - names.keys()
    return names | {(part, key): f"{PARTS[part]} {quoted(key)}" for part, key in sorted(gone)}


def marks_csv(lesson: Lesson, results: Mapping[str, Result]) -> bytes:
    """A row for each pupil: their file, name and marks, and then the first answer to each question."""
    names = names_of(lesson, list(results.values()))
    titles = (
        name.replace("Exit ticket", "ticket").replace("Question", "question") for name in names.values()
    )
    header = [
        "file",
        "name",
        *(f"{total.lower()} (of {max(one.out_of(total) for one in results.values())})" for total in TOTALS),
        *(f"{title} {column}" for title in titles for column in ("answer", "mark", "belief")),
        "questions out of",
        "ticket out of",
        "note",
    ]

    def cells(one: Marked) -> tuple[object, ...]:
        given = one.tries[0] if one.tries else ""
        answer = plain(given) if isinstance(one.question, Choice) else given
        if not one.verdicts:
            return answer, 0 if one.question else "", ""
        return answer, int(one.verdicts[0].grade == "right"), belief(one.verdicts[0])

    rows = (
        (
            file,
            result.work.name,
            *map(result.score, TOTALS),
            *(cell for place in names for cell in cells(result.marked.get(place, Marked(None)))),
            result.out_of("First try"),
            result.out_of("Exit ticket"),
            " ".join(f"{names[at]} {one.caveat.value}." for at, one in result.marked.items() if one.caveat),
        )
        for file, result in results.items()
    )
    return to_csv(header, rows)
