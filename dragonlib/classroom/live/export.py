"""A class as CSV files, without its hidden groups, and in the words that the class saw."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

from dragonlib.classroom.spreadsheet import to_csv

from .records import TOTALS, Pupil, Response, kind_of
from .store import Store

MORE = {"11": "11 comes more", "same": "About the same", "12": "12 comes more"}
"""Part of the file's format, so it stays as it is when the question is reworded."""
RIGHT = {"right": "yes", "nearly": "nearly", "wrong": "no", "": ""}


def _by_pupil(store: Store, class_id: int, *kinds: str) -> dict[Pupil, list[tuple[str, Response]]]:
    """Those who have answered steps of these kinds."""
    given = defaultdict(list)
    for pupil_id, step, response in store.responses(class_id):
        if kind_of(step) in kinds:
            given[pupil_id].append((step, response))
    return {pupil: given[pupil.id] for pupil in store.pupils(class_id) if pupil.id in given}


def rolls_csv(store: Store, class_id: int) -> bytes:
    """A row a roll, which `dragonlib.read_tally` reads back."""
    rows = ((group, red, white, red + white) for group, red, white in store.rolls(class_id))
    return to_csv(("group", "red", "white", "total"), rows)


def _predicted(step: str, response: Response) -> tuple[str, object]:
    """The heading of its column, and its cell."""
    if kind_of(step) == "chart":
        if response.part == "vote" and response.value in MORE:
            return "11 or 12", MORE[response.value]
        if re.fullmatch(r"\d+/[1-9]\d*", response.value) and (bar := re.search(r" \d+$", response.part)):
            return f"share of{bar[0]}", round(float(Fraction(response.value)), 4)
    return response.question, response.answer


def predictions_csv(store: Store, class_id: int) -> bytes:
    """A row a pupil. The chart of totals has the first columns, and each other field of each version one."""
    header = ["group", "11 or 12", *(f"share of {total}" for total in TOTALS)]
    columns: dict[tuple[str, str], str] = {}
    uses: Counter[str] = Counter()
    rows = []
    for pupil, given in _by_pupil(store, class_id, "chart", "prediction").items():
        row: dict[str, object] = {"group": pupil.group}
        for step, response in given:
            heading, cell = _predicted(step, response)
            if (step, response.part) not in columns:
                uses[heading] += 1
                columns[step, response.part] = heading + f" ({uses[heading]})" * (uses[heading] > 1)
            row[columns[step, response.part]] = cell
        rows.append(row)
    header += [heading for heading in columns.values() if heading not in header]
    return to_csv(header, ([row.get(heading, "") for heading in header] for row in rows))


def answers_csv(store: Store, class_id: int) -> bytes:
    """A row for each answer on an exit ticket. `ticket` numbers the tickets handed in."""
    rows = (
        (pupil.group, number, each.question, each.answer, "yes" if each.grade == "right" else "no")
        for number, (pupil, given) in enumerate(_by_pupil(store, class_id, "ticket").items(), 1)
        for _, each in given
    )
    return to_csv(("group", "ticket", "question", "answer", "right"), rows)


def responses_csv(store: Store, class_id: int) -> bytes:
    """A row for each answer, predicted field or trial on the Lesson tab. `pupil` numbers the phones."""
    numbers = {pupil: number for number, pupil in enumerate(store.pupils(class_id), 1)}
    rows = (
        (pupil.group, numbers[pupil], step, each.question, each.answer, RIGHT[each.grade], each.belief)
        for pupil, given in _by_pupil(store, class_id, "prediction", "experiment", "question").items()
        for step, each in given
    )
    return to_csv(("group", "pupil", "step", "question", "answer", "right", "belief"), rows)


EXPORTS = {
    "rolls": rolls_csv,
    "predictions": predictions_csv,
    "answers": answers_csv,
    "responses": responses_csv,
}
