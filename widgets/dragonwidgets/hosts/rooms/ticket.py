"""A lesson's exit ticket, in the form that a class keeps its own copy of."""

from dragonlib.classroom.live.records import Choice, Question
from dragonlib.engine.formats import exactly
from dragonwidgets.teaching import lesson as model
from dragonwidgets.teaching.markdown import plain


def exit_ticket(lesson: model.Lesson) -> list[Question]:
    return [Question(each.key, plain(each.ask), _choices(each)) for each in lesson.exit_ticket]


def _choices(question: model.Question) -> tuple[Choice, ...]:
    """On a phone, a number is picked from among the right one and the foreseen slips."""
    beliefs = {wrong.answer: wrong.mistake.belief if wrong.mistake else "" for wrong in question.wrong}
    notes = {**beliefs, question.answer: question.why}
    if isinstance(question, model.Choice):
        options = [(text, notes[text], text == question.answer) for text in question.options]
    else:
        values = sorted([question.answer, *(slip.answer for slip in question.wrong)], key=float)
        options = [
            (f"{exactly(value, question.out_of)} {question.unit}", notes[value], value == question.answer)
            for value in values
        ]
    return tuple(
        Choice(chr(ord("A") + place), plain(text), right, plain(note))
        for place, (text, note, right) in enumerate(options)
    )
