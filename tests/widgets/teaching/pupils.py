"""Answering, handing in and marking, as a pupil and a teacher would."""

import csv
import re

from dragonwidgets.teaching import Choice, Marks
from dragonwidgets.teaching.lesson import OPEN_LESSONS
from dragonwidgets.ui.panel import Action


def forget_lessons():
    """As in a new kernel."""
    OPEN_LESSONS.clear()


def right(question):
    return question.answer if isinstance(question, Choice) else f"{float(question.answer):.8f}"


def answer(quiz, question, given):
    if isinstance(question, Choice):
        quiz.act("pick", f"{question.key} {question.letter(given)}")
    else:
        quiz.act("check", question.key, answer=given)


def downloaded(panel, *action, **form):
    files = []
    panel.download = lambda name, content, mime: files.append((name, content))
    panel.act(*action, **form)
    return files[0] if files else None


def marked(lesson=None, /, **files):
    marks = Marks(lesson)
    for name, content in files.items():
        marks.act("add", Action(name, content=content))
    return marks


def table_of(marks, key="3-due"):
    return list(csv.DictReader(downloaded(marks, "export", key)[1].decode("utf-8-sig").splitlines()))


def totals(row):
    """The first try, the last and the ticket, each as the mark and what it is out of."""
    return [(int(row[head]), int(of[1])) for head in row if (of := re.search(r"\(of (\d+)\)", head))]
