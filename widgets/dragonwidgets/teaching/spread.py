"""How a class's answers to one question fall, and what each wrong one tells the teacher."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from dragonlib.engine import listed
from dragonlib.engine.formats import briefly
from dragonlib.engine.language import gettext

from .markdown import plain
from .marking import Verdict, mark
from .tasks import Choice, Question


class Share(NamedTuple):
    """The pupils who gave one kind of answer."""

    answer: str
    pupils: int
    right: bool = False
    belief: str = ""


def belief(verdict: Verdict) -> str:
    return plain(verdict.mistake.belief) if verdict.mistake else ""


def spread(question: Question, given: Mapping[str, int]) -> list[Share]:
    """From how many gave each answer: the right one, each foreseen wrong one, and any others."""
    if isinstance(question, Choice):
        verdicts = {option: mark(question, option) for option in question.options}
        return [
            Share(plain(option), given.get(option, 0), verdict.grade == "right", belief(verdict))
            for option, verdict in verdicts.items()
        ]
    # A verdict is known by its hint, so each foreseen answer needs one.
    hinted = [wrong._replace(hint=wrong.hint or str(place)) for place, wrong in enumerate(question.wrong)]
    question = replace(question, wrong=hinted)
    foreseen = defaultdict(list)
    for wrong in question.wrong:
        foreseen[Verdict("wrong", wrong.hint, wrong.mistake)].append(briefly(wrong.answer, question.out_of))
    counts: Counter[Verdict | str] = Counter()
    for text, pupils in given.items():
        verdict = mark(question, text)
        counts[verdict if verdict in foreseen else verdict.grade] += pupils
    others = [
        Share(gettext("Nearly right, but badly rounded or written"), counts["nearly"]),
        Share(gettext("Another answer"), counts["wrong"] + counts["unread"]),
    ]
    return [
        Share(plain(question.solution), counts["right"], right=True),
        *(Share(listed(texts, "or"), counts[one], belief=belief(one)) for one, texts in foreseen.items()),
        *(share for share in others if share.pupils),
    ]
