"""Which lessons there are."""

from importlib import import_module

from dragonlib.engine import DragonError, listed, quoted

from .lesson import Lesson

LESSONS = ("seven", "trust", "due", "fair", "markov", "design", "call", "doubles", "mayhem")

GROUP_ROLLS = 60
"""How many rolls a group logs on its tally sheet."""
CLASS_ROLLS = 9 * GROUP_ROLLS

GAMBLING = (
    "These games come from taverns, where they are played for coins. In class, play for counters, and hand "
    "them all back at the end. Some pupils will know gambling from home, so ask for no personal stories. The "
    "mathematics is a protection: a win is never due, a big prize is not a good chance, and what one player "
    "gains the others have lost. If a pupil seems troubled by it, follow your school's usual steps."
)


def _load(name: str) -> Lesson:
    lesson: Lesson = import_module(f"dragonwidgets.lessons.{name}.content").LESSON
    return lesson


def every_lesson() -> list[Lesson]:
    return [_load(name) for name in LESSONS]


def lesson_named(key: str) -> Lesson:
    """The lesson whose notebook has this stem, such as '3-due'. No other is loaded."""
    name = key.rpartition("-")[2]
    if name in LESSONS and (lesson := _load(name)).key == key:
        return lesson
    keys = listed((lesson.key for lesson in every_lesson()), "or")
    raise DragonError(f"There is no lesson {quoted(key)}. Choose {keys}.")


def school_course() -> list[Lesson]:
    return [lesson for lesson in every_lesson() if lesson.on_course]
