"""Telling one version of a question from another, so that an answer is marked against what was asked."""

import json
from fractions import Fraction
from functools import cache
from hashlib import sha256
from numbers import Rational
from pathlib import Path
from typing import Any

from dragonlib.engine.formats import Value

from .catalogues import course_folder, find_language
from .tasks import Chance, Choice, Distractor, Mistake, Number, Question, WrongNumber

UNVERSIONED = Path(__file__).with_name("unversioned.json")
"""Our lessons' questions as they stood while answers named no version. It is never to be edited."""
FINGERPRINTS = Path(__file__).with_name("fingerprints.json")
"""Their versions alone, for a pupil's page, which must not get their answers."""


def version_of(question: Question) -> str:
    """A fingerprint of what is asked and what is right. Hints and the working are no part of it.

    Example:
        >>> version_of(Chance("odd", "Odd?", 0.5)) == version_of(Chance("odd", "Odd?", 0.5, hint="Count."))
        True
    """
    if isinstance(question, Choice):
        right = [question.answer, *sorted(question.options)]
    else:  # to twelve digits, since a computed float may end differently on the pupil's device
        right = [f"{float(question.answer):.12g}", f"{float(question.within):.12g}", question.unit]
    return sha256(json.dumps([question.ask.split(), *right]).encode()).hexdigest()[:12]


def _number_to_data(value: Value) -> str | float:
    return str(value) if isinstance(value, Rational) and value.denominator < 10**100 else float(value)


def _number_from_data(data: str | float) -> Value:
    return Fraction(data) if isinstance(data, str) else data


def to_data(question: Question) -> dict[str, Any]:
    """The question as JSON can hold it, its answer included."""
    data: dict[str, Any] = {"key": question.key, "ask": question.ask, "why": question.why}
    if question.language.code != "en":
        data["language"] = question.language.code
    if isinstance(question, Choice):
        return data | {"kind": "choice", "answer": question.answer, "wrong": list(question.wrong)}
    return data | {
        "kind": "chance" if isinstance(question, Chance) else "number",
        "answer": _number_to_data(question.answer),
        "wrong": [(_number_to_data(answer), hint, mistake) for answer, hint, mistake in question.wrong],
        "hint": question.hint,
        "unit": question.unit,
        "out_of": question.out_of,
        "within": _number_to_data(question.within),
    }


def from_data(data: dict[str, Any]) -> Question:
    """The question that `to_data` wrote. It is for the teacher's own data, never for what a pupil sends."""
    rest = dict(data)
    kind = rest.pop("kind")
    rest["language"] = find_language(rest.get("language", "en"), course_folder())
    wrong = [(answer, hint, mistake and Mistake(*mistake)) for answer, hint, mistake in rest.pop("wrong", ())]
    if kind == "choice":
        return Choice(**rest, wrong=[Distractor(*one) for one in wrong])
    rest |= {name: _number_from_data(rest.get(name, 0)) for name in ("answer", "within")}
    foreseen = [WrongNumber(_number_from_data(answer), hint, mistake) for answer, hint, mistake in wrong]
    return (Chance if kind == "chance" else Number)(**rest, wrong=foreseen)


@cache
def unversioned(lesson: str) -> dict[str, list[Question]]:
    """The `questions` and `exit_ticket` that answers with no version were to. Empty unless it is ours."""
    parts = json.loads(UNVERSIONED.read_bytes()).get(lesson, {})
    return {part: [from_data(data) for data in parts.get(part, ())] for part in ("questions", "exit_ticket")}


def unversioned_fingerprints(lesson: str) -> dict[str, str]:
    """The version of each of the `unversioned` questions, by its key."""
    versions: dict[str, str] = json.loads(FINGERPRINTS.read_bytes()).get(lesson, {})
    return versions
