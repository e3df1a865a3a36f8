"""A lesson's exit ticket, in the form that a class keeps its own copy of."""

from collections.abc import Mapping, Sequence

from dragonlib.classroom.live.records import Choice, Question
from dragonwidgets.teaching import tasks as model
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.teaching.spread import ANOTHER, Share, spread


def exit_ticket(lesson: model.Lesson) -> list[Question]:
    return [_kept(question) for question in lesson.exit_ticket]


def _kept(question: model.Question) -> Question:
    typed = isinstance(question, model.Number)
    shares = spread(question, {}) + [Share(ANOTHER, 0)] * typed
    choices = (
        Choice(chr(ord("A") + place), one.answer, one.right, plain(question.why) if one.right else one.belief)
        for place, one in enumerate(shares)
    )
    return Question(question.key, plain(question.ask), tuple(choices), typed)


def as_choices(lesson: model.Lesson, ticket: Sequence[Question], given: Mapping[str, str]) -> dict[str, str]:
    """A phone's answers, with each typed number as the choice that it comes to."""
    answers, asked = dict(given), {question.key: question for question in lesson.exit_ticket}
    for kept in ticket:
        if kept.typed and kept.id in given:
            shares = spread(asked[kept.id], {given[kept.id]: 1}) if kept.id in asked else []
            texts = [share.answer for share in shares if share.pupils]
            answers[kept.id] = next((one for one in kept.choices if one.text in texts), kept.choices[-1]).id
    return answers
