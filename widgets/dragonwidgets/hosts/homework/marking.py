"""`dragon-tavern mark`: a mark, or the cause of there being none, for every file that was handed in."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event

from nbformat import NotebookNode

from dragonlib import DragonError

from .clean_copy import clean_copy, grade_id
from .reports import Marked, Part, Reports
from .running import LIMITS, Limits, Outcome, run
from .sets import HomeworkSet, is_check, points, read_sets, which_set
from .students import students
from .submissions import read_submissions

MOST_AT_ONCE = 4
KEY_SECONDS = 600
SLOWER = 10
"""A student's cell may take this many times as long as the key's slowest, if that is over the limit."""
HIDDEN = "Your answer passes the check that you were given, but not the tests with other numbers."


class Marker:
    """Marks one set. It runs the key first, so that no student is blamed for a fault in the set."""

    def __init__(self, homework: HomeworkSet, limits: Limits, cancelled: Event) -> None:
        self.homework, self.cancelled = homework, cancelled
        self.places = {grade_id(cell): place for place, cell in enumerate(homework.key) if points(cell)}
        if any(is_check(cell) and "AUTOTEST" in cell.source for cell in homework.key):
            raise DragonError(f"The set {homework.name} uses AUTOTEST, which only nbgrader itself can mark.")
        outcomes = run(homework.key, self.homework.files, limits._replace(seconds=KEY_SECONDS), cancelled)
        if any(outcome.error and is_check(homework.key[place]) for place, outcome in outcomes.items()):
            error = next(outcome.error for outcome in outcomes.values() if outcome.error)
            raise DragonError(f"The set's own solutions, in {homework.path}, do not pass: {error}")
        slowest = max(
            (each.seconds for place, each in outcomes.items() if is_check(homework.key[place])), default=0
        )
        self.limits = limits._replace(seconds=max(limits.seconds, SLOWER * slowest))

    def _as_the_student_sees_it(
        self, cells: list[NotebookNode], real: dict[int, Outcome]
    ) -> dict[int, Outcome]:
        """Feedback is from a run that has no hidden test in it, so none can be quoted."""
        if all(each.stopped or not each.error for place, each in real.items() if is_check(cells[place])):
            return {place: each if each.stopped else Outcome() for place, each in real.items()}
        seen = [
            self.homework.blank[self.places[grade_id(c)]] if points(c) and is_check(c) else c for c in cells
        ]
        stopped = {place: each for place, each in real.items() if each.stopped}
        return run(seen, self.homework.files, self.limits, self.cancelled, stopped)

    def mark(self, handed_in: Sequence[NotebookNode]) -> list[Part]:
        cells = clean_copy(self.homework, handed_in)
        real = run(cells, self.homework.files, self.limits, self.cancelled)
        seen = self._as_the_student_sees_it(cells, real)
        parts, errors = [], []
        for place, cell in enumerate(cells):
            if place in seen and seen[place].error:
                errors.append(seen[place].error)
            if not points(cell):
                continue
            title = self.homework.title(self.places[grade_id(cell)])
            if not is_check(cell):
                parts.append(Part(title, None, points(cell), []))
                continue
            score = real[place].score
            if score < points(cell) and not seen[place].error:
                errors.append(HIDDEN)
            parts.append(
                Part(title, score, points(cell), list(dict.fromkeys(errors)) if score < points(cell) else [])
            )
            errors = []
        return parts


def _mark_all(
    work: dict[Marked, tuple[HomeworkSet, list[NotebookNode]]], limits: Limits, say: Callable[[str], None]
) -> None:
    cancelled = Event()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        try:
            needed = dict.fromkeys(homework for homework, _ in work.values())
            markers = {homework: pool.submit(Marker, homework, limits, cancelled) for homework in needed}

            def mark(row: Marked) -> Marked:
                homework, cells = work[row]
                try:
                    row.parts = markers[homework].result().mark(cells)
                except DragonError as fault:
                    row.fault = str(fault)
                except Exception as fault:  # whatever one file does, the rest are marked
                    row.fault = f"Marking failed, with {type(fault).__name__}: {fault}"
                return row

            for number, done in enumerate(as_completed([pool.submit(mark, row) for row in work]), 1):
                say(f"[{number}/{len(work)}] {done.result().summary}")
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)


def mark_homework(
    handed_in: Path,
    homework: Path,
    out: Path,
    limits: Limits = LIMITS,
    say: Callable[[str], None] = print,
) -> list[Marked]:
    """Mark a folder or a zip against the sets in `homework`, and write the results in `out`."""
    sets, reports = read_sets(homework, handed_in), Reports(out)
    submissions = read_submissions(handed_in, leave=[out, *reports.paths, *(each.path for each in sets)])
    reports.prepare()
    rows, work = [Marked(each.file, fault=each.fault) for each in submissions], {}
    for row, submission in zip(rows, submissions, strict=True):
        try:
            if not row.fault:
                found = which_set(sets, submission.cells, row.file)
                row.assignment, row.max_score, work[row] = (
                    found.name,
                    found.max_score,
                    (found, submission.cells),
                )
        except DragonError as fault:
            row.fault = str(fault)
    set_names = {name for each in sets for name in (each.path.stem, *each.name.split("/"))}
    names = students([row.file for row in rows], [row.file for row in work], set_names)
    copies = Counter(zip(names, (row.assignment for row in rows), strict=True))
    for row, name in zip(rows, names, strict=True):
        row.student, row.copies = name, copies[name, row.assignment]
        if row.fault:
            say(row.summary)
    say(f"Notebooks to mark: {len(work)}.")
    _mark_all(work, limits, say)
    reports.write(rows)
    return rows
