"""A class as a workbook or as CSV files, without its hidden groups, and in the words that the class saw."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import count

from dragonlib.classroom.spreadsheet import Table, to_csv, to_workbook

from .records import TOTALS, Pupil, Response, as_given, kind_of
from .store import Store

MORE = {"11": "11 comes more", "same": "About the same", "12": "12 comes more"}
"""Part of the file's format, so it stays as it is when the question is reworded."""
RIGHT = {"right": "yes", "nearly": "nearly", "wrong": "no", "": ""}
LATE = "after the key"
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")


def _by_pupil(store: Store, class_id: int, *kinds: str) -> dict[Pupil, list[tuple[str, Response]]]:
    """Those who have answered steps of these kinds."""
    given = defaultdict(list)
    for pupil_id, step, response in store.responses(class_id):
        if kind_of(step) in kinds:
            given[pupil_id].append((step, response))
    return {pupil: given[pupil.id] for pupil in store.pupils(class_id) if pupil.id in given}


def _numbers(store: Store, class_id: int) -> dict[Pupil, int]:
    return {pupil: number for number, pupil in enumerate(store.pupils(class_id), 1)}


def _right(response: Response) -> str:
    return LATE if response.key_shown else RIGHT[response.grade]


def _headed(columns: dict[tuple[str, str], str], place: tuple[str, str], heading: str) -> str:
    """The heading of the column for a step and its part, which is added if it is new. No two are alike."""
    if place not in columns:
        headings = (heading + f" ({use})" * (use > 1) for use in count(1))
        columns[place] = next(each for each in headings if each not in columns.values())
    return columns[place]


def _rolls(store: Store, class_id: int) -> Table:
    rows = [(group, red, white, red + white) for group, red, white in store.rolls(class_id)]
    return ("group", "red", "white", "total"), rows


def rolls_csv(store: Store, class_id: int) -> bytes:
    """A row a roll, which `dragonlib.read_tally` reads back."""
    return to_csv(*_rolls(store, class_id))


def _predicted(step: str, response: Response) -> tuple[str, object]:
    """The heading of its column, and its cell."""
    if kind_of(step) == "chart":
        if response.part == "vote" and response.value in MORE:
            return "11 or 12", MORE[response.value]
        if re.fullmatch(r"\d+/[1-9]\d*", response.value) and (bar := re.search(r" \d+$", response.part)):
            return f"share of{bar[0]}", round(float(Fraction(response.value)), 4)
    return response.question, response.answer


def _predictions(store: Store, class_id: int) -> tuple[list[str], dict[Pupil, dict[str, object]]]:
    """The headings, and each pupil's cells. What follows the key is no prediction."""
    columns: dict[tuple[str, str], str] = {}
    cells: dict[Pupil, dict[str, object]] = defaultdict(dict)
    for pupil, given in _by_pupil(store, class_id, "chart", "prediction").items():
        for step, response in given:
            if not response.key_shown:
                heading, cell = _predicted(step, response)
                cells[pupil][_headed(columns, (step, response.part), heading)] = cell
    return list(columns.values()), cells


def predictions_csv(store: Store, class_id: int) -> bytes:
    """A row a pupil. The chart of totals has the first columns, and each other field of each version one."""
    headings, cells = _predictions(store, class_id)
    header = list(dict.fromkeys(["11 or 12", *(f"share of {total}" for total in TOTALS), *headings]))
    rows = ([pupil.group, *(row.get(heading, "") for heading in header)] for pupil, row in cells.items())
    return to_csv(["group", *header], rows)


def answers_csv(store: Store, class_id: int) -> bytes:
    """A row for each answer on an exit ticket. `ticket` numbers the tickets handed in."""
    rows = (
        (pupil.group, number, each.question, each.answer, _right(each).replace("nearly", "no"))
        for number, (pupil, given) in enumerate(_by_pupil(store, class_id, "ticket").items(), 1)
        for _, each in given
    )
    return to_csv(("group", "ticket", "question", "answer", "right"), rows)


def responses_csv(store: Store, class_id: int) -> bytes:
    """A row for each answer, predicted field or trial on the Lesson tab."""
    numbers = _numbers(store, class_id)
    rows = (
        (pupil.group, numbers[pupil], step, each.question, each.answer, _right(each), each.belief)
        for pupil, given in _by_pupil(store, class_id, "prediction", "experiment", "question").items()
        for step, each in given
    )
    return to_csv(("group", "pupil", "step", "question", "answer", "right", "belief"), rows)


def _marks(store: Store, class_id: int) -> Table:
    """A row a pupil, and a column for each version of each question: 1, 0, or empty if it has no answer."""
    given = _by_pupil(store, class_id, "question", "ticket")
    asked = {step: each.question for answers in given.values() for step, each in answers}
    columns: dict[tuple[str, str], str] = {}
    for step in sorted(asked, key=kind_of):
        _headed(columns, (step, ""), "Exit ticket: " * (kind_of(step) == "ticket") + asked[step])
    rows = []
    for pupil, number in _numbers(store, class_id).items():
        answers = dict(given.get(pupil, ()))
        marks = {step: int(_right(each) == "yes") for step, each in answers.items()}
        late = sum(each.key_shown for each in answers.values())
        rows.append(
            [pupil.group, number, sum(marks.values()), late, *(marks.get(step, "") for step, _ in columns)]
        )
    return ["group", "pupil", "right", LATE, *columns.values()], rows


def workbook(store: Store, class_id: int) -> bytes:
    """All of it, with a sheet for each kind of work that the class has done."""
    numbers, (headings, cells) = _numbers(store, class_id), _predictions(store, class_id)
    answers = [
        (pupil.group, numbers[pupil], step, each.question, as_given(step, each), _right(each), each.belief)
        for pupil, given in _by_pupil(store, class_id, "question", "ticket", "chart", "prediction").items()
        for step, each in given
        if each.grade or each.key_shown
    ]
    predictions = [
        (pupil.group, numbers[pupil], *(row.get(heading, "") for heading in headings))
        for pupil, row in cells.items()
    ]
    trials = [
        (
            pupil.group,
            numbers[pupil],
            each.question,
            int(each.answer) if _WHOLE.fullmatch(each.answer) else each.answer,
        )
        for pupil, given in _by_pupil(store, class_id, "experiment").items()
        for _, each in given
    ]
    work: dict[str, Table] = {
        "Answers": (("group", "pupil", "step", "question", "answer", "right", "belief"), answers),
        "Predictions": (("group", "pupil", *headings), predictions),
        "Trials": (("group", "pupil", "experiment", "outcome"), trials),
        "Rolls": _rolls(store, class_id),
    }
    return to_workbook(
        {"Marks": _marks(store, class_id)} | {name: one for name, one in work.items() if one[1]}
    )


EXPORTS = {
    "rolls": rolls_csv,
    "predictions": predictions_csv,
    "answers": answers_csv,
    "responses": responses_csv,
}
