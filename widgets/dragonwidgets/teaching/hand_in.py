"""The file in which a pupil hands in a lesson's answers. It holds no marks: those are computed from it."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from dragonlib.classroom.live.messages import read_name
from dragonlib.classroom.spreadsheet import to_csv
from dragonlib.engine import DragonError, quoted

from .course import lesson_named
from .lesson import Lesson
from .markdown import plain
from .marking import LONGEST_ANSWER, Verdict, mark
from .spread import belief
from .tasks import Choice, Question

FORMAT, VERSION = "dragon-tavern answers", 1
MAX_BYTES = 64 * 1024
PARTS = {"first_tries": "First try", "last_tries": "In the end", "exit_ticket": "Exit ticket"}


@dataclass(frozen=True)
class HandIn:
    """Each of the `PARTS` holds answers as they were given, by their questions' keys."""

    lesson: str
    id: str
    """Random, and the same in each download of one pupil's work, so that a second copy is known."""
    name: str
    first_tries: Mapping[str, str]
    last_tries: Mapping[str, str]
    exit_ticket: Mapping[str, str]

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, "version": VERSION, **asdict(self)}, indent=1).encode()

    def given(self, part: str) -> Mapping[str, str]:
        answers: Mapping[str, str] = getattr(self, part)
        return answers

    @property
    def size(self) -> int:
        return sum(len(self.given(part)) for part in PARTS)

    @cached_property
    def verdicts(self) -> dict[str, dict[str, Verdict]]:
        """For each part, the verdict on each question that was answered."""
        lesson = lesson_named(self.lesson)
        return {
            part: {q.key: mark(q, given[q.key]) for q in questions_in(lesson, part) if q.key in given}
            for part, given in zip(PARTS, map(self.given, PARTS), strict=True)
        }

    def score(self, part: str) -> int:
        return sum(verdict.grade == "right" for verdict in self.verdicts[part].values())


def questions_in(lesson: Lesson, part: str) -> Sequence[Question]:
    return lesson.exit_ticket if part == "exit_ticket" else lesson.questions


def read_hand_in(content: bytes) -> HandIn:
    """The answers in a file, or a `DragonError` that says what is wrong with it."""
    if not content:
        raise DragonError("It is empty, or is a folder. Open a folder, and drop the files that are in it.")
    try:
        found = json.loads(content)
    except (ValueError, RecursionError):
        raise DragonError("It is damaged, or is not a file of answers. Ask for it again.") from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise DragonError("It is not a file of answers from a lesson.")
    if found.get("version") != VERSION:
        raise DragonError("It comes from another version of Dragon Tavern. Upgrade to read it.")
    match found:
        case {"lesson": str(key), "id": str(id_), "name": str(name)} if id_:
            lesson = lesson_named(key)
            parts = (_answers(found.get(part), questions_in(lesson, part)) for part in PARTS)
            return HandIn(key, id_, name.strip() and read_name(name), *parts)
    raise DragonError("It is damaged: it needs a lesson, an id and a name. Ask for it again.")


def _answers(found: object, questions: Sequence[Question]) -> dict[str, str]:
    if not isinstance(found, dict):
        raise DragonError("It is damaged: a list of answers is missing. Ask for it again.")
    asked = {question.key: question for question in questions}
    for key, given in found.items():
        question = asked.get(key)
        if isinstance(question, Choice):
            fits = given in question.options
        else:
            typed = isinstance(given, str) and not re.search("[\ud800-\udfff]", given)  # half a character
            fits = bool(question) and typed and len(given) <= LONGEST_ANSWER
        if not fits:
            raise DragonError(f"Its answer to {quoted(key)} does not fit the lesson as it is here.")
    return found


def marks_csv(lesson: Lesson, files: Mapping[str, HandIn]) -> bytes:
    """A row for each pupil: their file, name and marks, and then the first answer to each question."""
    header = ["file", "name"]
    header += [f"{title.lower()} (of {len(questions_in(lesson, part))})" for part, title in PARTS.items()]
    asked = [
        (part, f"{word} {number}", question)
        for part, word in (("first_tries", "question"), ("exit_ticket", "ticket"))
        for number, question in enumerate(questions_in(lesson, part), 1)
    ]
    header += [f"{title} {column}" for _, title, _ in asked for column in ("answer", "mark", "belief")]

    def cells(work: HandIn, part: str, question: Question) -> tuple[object, ...]:
        verdict, given = work.verdicts[part].get(question.key), work.given(part).get(question.key, "")
        answer = plain(given) if isinstance(question, Choice) else given
        return (answer, int(verdict.grade == "right"), belief(verdict)) if verdict else ("", 0, "")

    rows = (
        (file, work.name, *map(work.score, PARTS), *(c for part, _, q in asked for c in cells(work, part, q)))
        for file, work in files.items()
    )
    return to_csv(header, rows)
