"""The ways through a course, and where it meets a syllabus. Both are read from the lessons' own words."""

import re
from collections import defaultdict
from collections.abc import Iterable

from .lesson import Lesson
from .markdown import plain

SYLLABUSES = {
    "GCSE": r"GCSE ",
    "Common Core": r"\d\.SP|HSS",
    "A first university course": r"University$",
    "Others": "",
}
"""Each with how its codes begin."""


def originals(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Without the translations of any among them. One whose original is gone stands by itself."""
    every = list(lessons)
    keys = {lesson.key for lesson in every if not lesson.translates}
    return [lesson for lesson in every if lesson.translates not in keys]


def teaching_order(lessons: Iterable[Lesson]) -> list[Lesson]:
    """In the order given, but that each is brought after those that it assumes."""
    waiting, order = {lesson.key: lesson for lesson in lessons}, list[Lesson]()

    def teach(key: str) -> None:
        if lesson := waiting.pop(key, None):
            for earlier in lesson.assumes:
                teach(earlier)
            order.append(lesson)

    for key in list(waiting):
        teach(key)
    return order


def paths(lessons: Iterable[Lesson]) -> dict[str, list[Lesson]]:
    """Each path by its name, with its lessons in teaching order."""
    found = defaultdict(list)
    for lesson in teaching_order(originals(lessons)):
        for name in lesson.paths:
            found[name].append(lesson)
    return dict(found)


def syllabus_rows(lessons: Iterable[Lesson]) -> dict[str, dict[tuple[str, str], list[Lesson]]]:
    """For each syllabus, each of its codes and what that asks for, with the lessons that claim it."""
    tables: dict[str, dict[tuple[str, str], list[Lesson]]] = {name: {} for name in SYLLABUSES}
    wording: dict[str, str] = {}
    for lesson in teaching_order(originals(lessons)):
        for code, about, _ in lesson.codes:
            name = next(name for name, start in SYLLABUSES.items() if re.match(start, code))
            about = plain(about).rstrip(".")
            row = ("", about) if code == "University" else (code, wording.setdefault(code, about))
            if lesson not in tables[name].setdefault(row, []):
                tables[name][row].append(lesson)
    return {
        name: dict(sorted(rows.items(), key=lambda row: row[0][0])) for name, rows in tables.items() if rows
    }
