"""A pupil's answers, and the file in which they are handed in. It holds no marks: those are computed."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeGuard

from dragonlib.classroom.live.messages import read_name
from dragonlib.engine import DragonError
from dragonlib.engine.files import MIB

from .tasks import Question
from .versions import version_of

FORMAT, VERSION = "dragon-tavern answers", 2
MAX_BYTES = MIB
MOST_QUESTIONS = 200
QUIZ, TICKET = "questions", "exit_ticket"
"""The parts of a lesson in which an answer is given, named as a `Lesson` names them."""


class Answer(NamedTuple):
    """One try at one question. An answer from before there were versions has no `version` and no `at`."""

    part: str
    question: str
    version: str
    given: str
    """What was typed, or the words of the option."""
    at: str = ""
    """By the pupil's clock, in UTC."""
    key_shown: bool = False
    """Whether the page had shown the right answer by then."""

    @classmethod
    def now(cls, part: str, question: Question, given: str, *, key_shown: bool) -> "Answer":
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        return cls(part, question.key, version_of(question), given, at, key_shown)


def without_versions(part: str, first: Mapping[str, str], last: Mapping[str, str]) -> list[Answer]:
    """Answers as they used to be kept: only the first and the last to each question, by its key."""
    tries = [*first.items(), *(item for item in last.items() if item[1] and item not in first.items())]
    return [Answer(part, key, "", given) for key, given in tries]


@dataclass(frozen=True)
class HandIn:
    lesson: str
    id: str
    """Random, and the same in each download of one pupil's work, so that a second copy is known."""
    name: str
    answers: Sequence[Answer]
    """Those to each question in the order that they were given. None is ever changed or taken out."""

    def to_bytes(self) -> bytes:
        answers = [answer._asdict() for answer in self.answers]
        return json.dumps({"format": FORMAT, "version": VERSION, **vars(self), "answers": answers}).encode()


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
    if found.get("version") not in (1, VERSION):
        raise DragonError("It comes from another version of Dragon Tavern. Upgrade to read it.")
    match found:
        case {
            "version": 1,
            "first_tries": dict(first),
            "last_tries": dict(last),
            "exit_ticket": dict(ticket),
        }:
            old = without_versions(QUIZ, first, last) + without_versions(TICKET, ticket, {})
            answers = [answer._asdict() for answer in old]
        case {"version": 2, "answers": list(answers)}:
            pass
        case _:
            raise DragonError("It is damaged: a list of answers is missing. Ask for it again.")
    lesson, id_, name = (found.get(field) for field in ("lesson", "id", "name"))
    if not (_is_text(lesson) and _is_text(id_) and id_ and isinstance(name, str)):
        raise DragonError("It is damaged: it needs a lesson, an id and a name. Ask for it again.")
    work = HandIn(lesson, id_, name.strip() and read_name(name), [*map(_read_answer, answers)])
    if len({answer.question for answer in work.answers}) > MOST_QUESTIONS:
        raise DragonError(f"It answers more than {MOST_QUESTIONS} questions, which is the limit.")
    return work


def _is_text(found: object) -> TypeGuard[str]:
    """Half a character, which JSON can hold, could not be shown or exported."""
    return isinstance(found, str) and not re.search("[\ud800-\udfff]", found)


def _read_answer(found: object) -> Answer:
    fields: dict[str, Any] = found if isinstance(found, dict) else {}
    answer = Answer._make(map(fields.get, Answer._fields))
    *texts, key_shown = answer
    if not (all(map(_is_text, texts)) and answer.part in (QUIZ, TICKET) and isinstance(key_shown, bool)):
        raise DragonError("It is damaged: one of its answers cannot be read. Ask for it again.")
    return answer
