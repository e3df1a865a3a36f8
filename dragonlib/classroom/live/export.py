"""A class as CSV files, without its hidden groups."""

from dragonlib.classroom.spreadsheet import to_csv

from .records import TOTALS
from .store import Store

MORE = {"11": "11 comes more", "same": "About the same", "12": "12 comes more"}
"""Part of the file's format, so it stays as it is when the question is reworded."""
RIGHT = {"right": "yes", "nearly": "nearly", "wrong": "no", "": ""}


def rolls_csv(store: Store, class_id: int) -> bytes:
    """A row a roll, which `dragonlib.read_tally` reads back."""
    rows = ((group, red, white, red + white) for group, red, white in store.rolls(class_id))
    return to_csv(("group", "red", "white", "total"), rows)


def predictions_csv(store: Store, class_id: int) -> bytes:
    """A row a pupil: the share of the rolls that they gave to each total."""
    rows = (
        (pupil.group, MORE[guess.more], *(round(float(share), 4) for share in guess.shares.values()))
        for pupil in store.pupils(class_id)
        if (guess := pupil.prediction)
    )
    return to_csv(("group", "11 or 12", *(f"share of {total}" for total in TOTALS)), rows)


def answers_csv(store: Store, class_id: int) -> bytes:
    """A row an answer, in the words that the class saw. `ticket` numbers the tickets handed in."""
    questions = store.ticket(class_id)
    tickets = [(pupil.group, pupil.answers) for pupil in store.pupils(class_id) if pupil.answers]
    rows = (
        (group, number, question.text, choice.text, "yes" if choice.right else "no")
        for number, (group, answers) in enumerate(tickets, 1)
        for question in questions
        for choice in question.choices
        if choice.id == answers[question.id]
    )
    return to_csv(("group", "ticket", "question", "answer", "right"), rows)


def responses_csv(store: Store, class_id: int) -> bytes:
    """A row for each answer to a step, field of a prediction, or trial. `pupil` numbers the phones."""
    numbers = {pupil.id: (pupil.group, number) for number, pupil in enumerate(store.pupils(class_id), 1)}
    rows = (
        (*numbers[pupil_id], step, each.question, each.answer, RIGHT[each.grade], each.belief)
        for pupil_id, step, each in store.responses(class_id)
    )
    return to_csv(("group", "pupil", "step", "question", "answer", "right", "belief"), rows)


EXPORTS = {
    "rolls": rolls_csv,
    "predictions": predictions_csv,
    "answers": answers_csv,
    "responses": responses_csv,
}
