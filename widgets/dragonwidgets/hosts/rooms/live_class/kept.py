"""A class's steps, read back from its file. Files before version 3 did not keep a step whole."""

import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from dragonlib.classroom.live.records import kind_of
from dragonlib.engine import DragonError
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.teaching.tasks import Choice, Distractor, Mistake
from dragonwidgets.teaching.versions import unversioned

from .steps import QuestionStep, Step, TicketStep, restored

UNVERSIONED = Path(__file__).with_name("unversioned.json")
"""Our lessons' predictions and experiments as those files' classes saw them. It is never to be edited."""


@lru_cache(maxsize=1024)
def kept_step(lesson: str, key: str, content: str) -> Step | None:
    """None if it is not known what was asked. Its responses are still exported, as they were marked."""
    try:
        return _kept_step(lesson, key, json.loads(content))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, DragonError):
        return None  # damaged, which SQLite's own check cannot see


def _kept_step(lesson: str, key: str, data: dict[str, Any]) -> Step | None:
    kind = kind_of(key)
    if "choices" in data:
        return _from_old_ticket(lesson, key, data)
    if not data and kind == "question":
        steps = (QuestionStep(f"question {one.key}", one) for one in unversioned(lesson)["questions"])
        return next((step for step in steps if step.key == key), None)
    data = data or json.loads(UNVERSIONED.read_bytes()).get(lesson, {}).get(key)
    return restored(kind, data) if data else None


def _from_old_ticket(lesson: str, key: str, data: dict[str, Any]) -> Step | None:
    """It kept each question's words and the kinds of answer, but no number to mark a typed one by."""
    texts = [choice["text"] for choice in data["choices"]]
    right = next(choice for choice in data["choices"] if choice["right"])
    for question in unversioned(lesson)["exit_ticket"]:
        if isinstance(question, Choice):
            same = texts == list(map(plain, question.options)) and right["text"] == plain(question.answer)
        else:
            same = right["text"] == plain(question.solution)
        if same and (question.key, plain(question.ask)) == (data["id"], data["text"]):
            return TicketStep(key, replace(question, why=right["why"]))
    if data.get("typed"):
        return None
    wrong = [
        Distractor(choice["text"], mistake=Mistake(choice["why"], ""))
        for choice in data["choices"]
        if not choice["right"]
    ]
    return TicketStep(
        key, Choice(data["id"], data["text"], right["text"], why=right["why"], wrong=wrong), texts
    )
