"""One pupil's answers to one lesson, whichever panel took them, and the keys that the pupil has seen."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from .hand_in import Answer, HandIn, KeyShown, merged
from .tasks import Choice, Question
from .versions import unversioned_fingerprints, version_of


class AnswerSheet:
    """Answers and shown keys are only ever added. Each is an item of its own, so two copies join by union.

    Args:
        lesson: The lesson's key.
        id_: What tells this pupil's work from another's. It is made up if there is none.
    """

    def __init__(self, lesson: str, id_: str = "") -> None:
        self.lesson, self._id = lesson, id_ or secrets.token_hex(16)
        self.items: dict[str, Any] = {}
        """All that the browser keeps of it. Panels add what they need to look the same after a reload."""

    def _all(self, kind: str) -> list[Any]:
        return [item for name, item in sorted(self.items.items()) if name.startswith(f"{kind} ")]

    @property
    def answers(self) -> list[Answer]:
        return sorted(map(Answer._make, self._all("answer")), key=lambda answer: answer.at)

    @property
    def keys_shown(self) -> list[KeyShown]:
        return [*map(KeyShown._make, self._all("key"))]

    def _now(self) -> str:
        """Later than all that is here, even if the clock has been put back."""
        times = [*(one.at for one in self.answers), *(one.at for one in self.keys_shown)]
        after = (datetime.fromisoformat(at) + timedelta(milliseconds=1) for at in times if at)
        return max([datetime.now(UTC), *after]).isoformat(timespec="milliseconds")

    def tries(self, part: str, question: Question) -> list[str]:
        """What was given to this very question, and not to one that a teacher has since changed."""
        version = version_of(question)
        return [
            answer.given
            for answer in self.answers
            if (answer.part, answer.question) == (part, question.key)
            and version
            == (answer.version or unversioned_fingerprints(self.lesson).get(question.key, version))
            and (not isinstance(question, Choice) or answer.given in question.options)
        ]

    def has_seen(self, question: Question) -> bool:
        version = version_of(question)
        return any(key.answers(question.key, version) for key in self.keys_shown)

    def add(self, part: str, question: Question, given: str) -> None:
        answer = Answer(part, question.key, version_of(question), given, self._now(), self.has_seen(question))
        self.items[f"answer {answer.at}"] = list(answer)

    def add_undated(self, answers: list[Answer]) -> None:
        for place, answer in enumerate(answers):
            self.items[f"answer {answer.part} {answer.question} {place:03}"] = list(answer)

    def show(self, question: Question | str, at: str | None = None) -> None:
        """Note that the page shows this question's answer. A key does for one that is yet to be asked."""
        key, version = (question, "") if isinstance(question, str) else (question.key, version_of(question))
        self.items.setdefault(f"key {key} {version}", [key, version, self._now() if at is None else at])

    def hand_in(self, name: str) -> HandIn:
        id_ = self.items.get("id", self._id)
        return merged([HandIn(self.lesson, id_, name, self.answers, self.keys_shown)])
