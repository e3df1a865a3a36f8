"""A pupil's answers, and the file in which they are handed in. It holds no marks: those are computed."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeGuard

from dragonlib.classroom.live.messages import read_name
from dragonlib.engine import DragonError
from dragonlib.engine.files import MIB
from dragonlib.engine.language import gettext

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


class KeyShown(NamedTuple):
    """The first time that the page showed a question's answer. With no `version`, it is that of any."""

    question: str
    version: str
    at: str

    def answers(self, question: str, version: str) -> bool:
        return self.version == version if self.version else self.question == question


def without_versions(part: str, first: Mapping[str, str], last: Mapping[str, str]) -> list[Answer]:
    """Answers as they used to be kept: only the first and the last to each question, by its key."""
    tries = [*first.items(), *(item for item in last.items() if item[1] and item not in first.items())]
    return [Answer(part, key, "", given) for key, given in tries]


@dataclass(frozen=True)
class HandIn:
    lesson: str
    id: str
    """Random, and the same in each file of one pupil's work."""
    name: str
    answers: Sequence[Answer]
    """Those to each question in the order that they were given. None is ever changed or taken out."""
    keys_shown: Sequence[KeyShown] = ()
    second_go: bool = False
    """Whether it was started afresh on a page that had shown answers, whether to this pupil or another."""

    def to_data(self) -> dict[str, Any]:
        lists = {name: [one._asdict() for one in getattr(self, name)] for name in ("answers", "keys_shown")}
        return {"format": FORMAT, "version": VERSION, **vars(self), **lists}

    def to_bytes(self) -> bytes:
        return json.dumps(self.to_data()).encode()


def merged(works: Sequence[HandIn]) -> HandIn:
    """All that one pupil's files hold, whatever their order. A key shown in one tab was seen in all."""
    places: dict[Answer, int] = {}
    for work in works:
        tries: Counter[tuple[str, str]] = Counter()
        for answer in work.answers:  # those with no time still have a place among a question's tries
            tries[answer.part, answer.question] += 1
            place = 0 if answer.at else tries[answer.part, answer.question]
            places[answer] = min(place, places.get(answer, place))
    latest_first = sorted((key for work in works for key in work.keys_shown), reverse=True)
    shown = sorted({(key.question, key.version): key for key in latest_first}.values())
    answers = (
        one._replace(
            key_shown=one.key_shown
            or any(key.at < one.at and key.answers(one.question, one.version) for key in shown)
        )
        for one in sorted(places, key=lambda one: (one.at, places[one], one))
    )
    names = {name.casefold(): name for name in sorted((work.name for work in works), reverse=True) if name}
    return HandIn(
        works[0].lesson,
        min(work.id for work in works),
        " / ".join(sorted(names.values())),
        list(dict.fromkeys(answers)),
        shown,
        all(work.second_go for work in works),
    )


def by_pupil(files: Iterable[tuple[str, HandIn]]) -> list[tuple[list[str], HandIn]]:
    """For each pupil, in the order of their names: what their files are called, and all that those hold."""
    by_id = defaultdict(list)
    for file, work in files:
        by_id[work.lesson, work.id].append((file, work))
    pupils = defaultdict(list)
    for id_, group in by_id.items():
        # Before answers had times, the next pupil on a device might be given the last one's id.
        old = not any(answer.at for _, work in group for answer in work.answers)
        several = old and len({work.name.casefold() for _, work in group} - {""}) > 1
        for file, work in group:
            pupils[id_, work.name.casefold() * several].append((file, work))
    found = [
        (sorted({file for file, _ in group}), merged([work for _, work in group]))
        for group in pupils.values()
    ]
    return sorted(found, key=lambda pupil: (pupil[1].name.casefold(), pupil[0], pupil[1].id))


def read_hand_in(content: bytes) -> HandIn:
    """The answers in a file, or a `DragonError` that says what is wrong with it."""
    if not content:
        raise DragonError(
            gettext("It is empty, or is a folder. Open a folder, and drop the files that are in it.")
        )
    try:
        found = json.loads(content)
    except (ValueError, RecursionError):
        raise DragonError(gettext("It is damaged, or is not a file of answers. Ask for it again.")) from None
    return hand_in_from(found)


def hand_in_from(found: object) -> HandIn:
    """What `to_data` gave, or a `DragonError`."""
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise DragonError(gettext("It is not a file of answers from a lesson."))
    if found.get("version") not in (1, VERSION):
        raise DragonError(gettext("It comes from another version of Dragon Tavern. Upgrade to read it."))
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
            raise DragonError(gettext("It is damaged: a list of answers is missing. Ask for it again."))
    lesson, id_, name = (found.get(field) for field in ("lesson", "id", "name"))
    if not (_is_text(lesson) and _is_text(id_) and id_ and isinstance(name, str)):
        raise DragonError(gettext("It is damaged: it needs a lesson, an id and a name. Ask for it again."))
    shown, second_go = found.get("keys_shown", []), found.get("second_go") is True
    if not isinstance(shown, list):
        raise DragonError(gettext("It is damaged: a list of answers is missing. Ask for it again."))
    name = name.strip() and read_name(name)
    work = HandIn(lesson, id_, name, [*map(_read_answer, answers)], [*map(_read_key, shown)], second_go)
    if max(len({answer.question for answer in work.answers}), len(shown)) > MOST_QUESTIONS:
        raise DragonError(
            gettext("It answers more than {most} questions, which is the limit.", most=MOST_QUESTIONS)
        )
    return work


def _is_text(found: object) -> TypeGuard[str]:
    """Half a character, which JSON can hold, could not be shown or exported."""
    return isinstance(found, str) and not re.search("[\ud800-\udfff]", found)


def _read_key(found: object) -> KeyShown:
    fields: dict[str, Any] = found if isinstance(found, dict) else {}
    key = KeyShown._make(map(fields.get, KeyShown._fields))
    if not all(map(_is_text, key)):
        raise DragonError(gettext("It is damaged: one of its answers cannot be read. Ask for it again."))
    return key


def _read_answer(found: object) -> Answer:
    fields: dict[str, Any] = found if isinstance(found, dict) else {}
    answer = Answer._make(map(fields.get, Answer._fields))
    *texts, key_shown = answer
    if not (all(map(_is_text, texts)) and answer.part in (QUIZ, TICKET) and isinstance(key_shown, bool)):
        raise DragonError(gettext("It is damaged: one of its answers cannot be read. Ask for it again."))
    return answer
