"""A class as CSV files, without its hidden groups."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from .records import TOTALS
from .store import Store

MORE = {"11": "11 comes more", "same": "About the same", "12": "12 comes more"}
"""Part of the file's format, so it stays as it is when the question is reworded."""


def rolls_csv(store: Store, class_id: int) -> bytes:
    """A row a roll, which `dragonlib.read_tally` reads back."""
    rows = ((group, red, white, red + white) for group, red, white in store.rolls(class_id))
    return _csv(("group", "red", "white", "total"), rows)


def predictions_csv(store: Store, class_id: int) -> bytes:
    """A row a pupil: the share of the rolls that they gave to each total."""
    rows = (
        (pupil.group, MORE[guess.more], *(round(float(share), 4) for share in guess.shares.values()))
        for pupil in store.pupils(class_id)
        if (guess := pupil.prediction)
    )
    return _csv(("group", "11 or 12", *(f"share of {total}" for total in TOTALS)), rows)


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
    return _csv(("group", "ticket", "question", "answer", "right"), rows)


EXPORTS = {"rolls": rolls_csv, "predictions": predictions_csv, "answers": answers_csv}


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@'")):
        return f"'{cell}"
    return cell


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(header)
    # Text is always quoted, so a semicolon in a name starts no new cell where Excel splits on those.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
