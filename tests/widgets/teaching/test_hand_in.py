"""A pupil's file of answers, and the teacher's marks."""

import json
import re
from dataclasses import replace

import pytest

from dragonlib import DragonError
from dragonwidgets.teaching import Chance, Choice, Distractor, ExitTicket, Lesson, Marks, Quiz, WrongNumber
from dragonwidgets.teaching.answers import NAME
from dragonwidgets.teaching.course import COURSE_VARIABLE, every_lesson, lesson_named
from dragonwidgets.teaching.hand_in import MAX_BYTES, QUIZ, Answer, HandIn, read_hand_in
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.teaching.versions import version_of
from dragonwidgets.ui.panel import Action
from tests.widgets.tabs import Browser
from tests.widgets.teaching.authoring import write_lesson
from tests.widgets.teaching.pupils import answer, downloaded, forget_lessons, marked, right, table_of, totals

LESSON = lesson_named("3-due")
SLIP = next(wrong for wrong in LESSON.question("next").wrong if wrong.mistake)
BARE = Chance("odd", "An odd total?", 0.5)
NOON = "2026-01-01T12:00:00.000+00:00"
alone = pytest.fixture(autouse=True)(forget_lessons)


def file_of(id_="a", name="", first=None, **changes):
    given = (first or {"next": "1/36"}).items()
    answers = [Answer(QUIZ, key, version_of(LESSON.question(key)), text, NOON) for key, text in given]
    return json.dumps(json.loads(HandIn("3-due", id_, name, answers).to_bytes()) | changes).encode()


def with_answer(**changes):
    return file_of(answers=[json.loads(file_of())["answers"][0] | changes])


@pytest.mark.parametrize("lesson", every_lesson(), ids=lambda lesson: lesson.key)
def test_the_file_gathers_every_quiz_of_a_lesson_and_its_ticket(lesson):
    lesson = replace(lesson)
    for question in lesson.questions:
        answer(Quiz(lesson, question.key), question, right(question))
    ticket = ExitTicket(lesson)
    given = {question.key: right(question) for question in lesson.exit_ticket}
    name, content = downloaded(ticket, "hand_in", **given, **{NAME: " Zoë / O'Neil "})
    marks = marked(one=content)
    [row] = table_of(marks, lesson.key)
    assert (name, row["name"]) == (f"{lesson.key}-Zoë-O-Neil-answers.json", "Zoë / O'Neil")
    assert totals(row) == [
        (len(part),) * 2 for part in (lesson.questions, lesson.questions, lesson.exit_ticket)
    ]
    assert "1 file counted, 0 left out" in marks.html


def test_every_try_is_in_the_file_and_none_after_the_key_earns_a_mark():
    lesson = Lesson(key="odd", title="Odd")
    quiz, ticket = Quiz(lesson, BARE), ExitTicket(lesson, Chance("even", "An even total?", 0.5))
    answer(quiz, BARE, "1/3")
    quiz.act("tell", "odd")
    answer(quiz, BARE, "1/2")
    for given in ("1/4", "0.5"):
        ticket.act("hand_in", even=given)
    content = downloaded(ticket, "download")[1]
    answers = read_hand_in(content).answers
    assert [(one.given, one.key_shown) for one in answers] == [
        ("1/3", False),
        ("1/2", True),
        ("1/4", False),
    ]
    assert all(one.at.endswith("+00:00") for one in answers)
    assert totals(*table_of(marked(one=content), "odd")) == [(0, 1)] * 3


def test_with_no_exit_ticket_the_last_quiz_hands_in():
    lesson = Lesson(key="odd", title="Odd")
    first = Quiz(lesson, BARE)
    assert "Hand in" in first.html
    drawings = []
    first.post = drawings.append
    last = Quiz(lesson, Choice("more", "7 or 12?", "7", wrong=[Distractor("12")]))
    assert ("Hand in" in drawings[0]["html"], "Hand in" in last.html) == (False, True)
    answer(first, BARE, "50%")
    marks = marked(lesson, one=downloaded(last, "download")[1])
    assert (totals(*table_of(marks, "odd"))[0], "Exit ticket" in marks.html) == ((1, 2), False)
    ticket = ExitTicket(lesson, Chance("even", "An even total?", 0.5))
    assert ("Hand in" in last.html, "Hand in" in ticket.html) == (False, True)


def test_a_foreseen_answer_with_no_hint_is_told_from_any_other():
    question = Chance("odd", "An odd total?", 0.5, wrong=[WrongNumber(0.25)])
    files = {}
    for given in ("1/4", "0.9"):
        quiz = Quiz(Lesson(key="odd", title="Odd"), question)
        answer(quiz, question, given)
        files[given] = downloaded(quiz, "download")[1]
    shown = re.sub("(<.*?>)+", " ", marked(**files).html)
    assert "0.25 1 Wrong Another answer 1 Wrong" in shown


def test_the_open_notebook_wins_over_the_saved_one_and_a_broken_lesson_stops_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    files = {}
    for key in ("odd", "broken", "unknown"):
        quiz = Quiz(Lesson(key=key, title=key), BARE)
        answer(quiz, BARE, "1/2")
        files[key] = downloaded(quiz, "download")[1]
    write_lesson(tmp_path, "odd", 'Quiz(LESSON, Chance("odd", "An odd total?", 0.25))')
    write_lesson(tmp_path, "broken", "1 / 0")
    assert totals(*table_of(marked(**files), "odd"))[0] == (1, 1)
    forget_lessons()
    marks = marked(**files)
    assert totals(*table_of(marks, "odd"))[0] == (0, 0)
    for words in ("1 file counted, 2 left out", "broken.ipynb fails in cell 2", "There is no lesson"):
        assert words in marks.html
    write_lesson(tmp_path, "broken", 'Quiz(LESSON, Chance("odd", "An odd total?", 0.5))')
    assert totals(*table_of(marks, "broken"))[0] == (1, 1)
    with pytest.raises(DragonError, match="is not a lesson"):
        Marks("odd")


def test_the_first_try_and_the_pupils_id_outlive_a_reload_but_not_the_next_pupil():
    tab = Browser().open(lambda: [Quiz(lesson := replace(LESSON)), ExitTicket(lesson)])
    for given in ("soon", "1/6", "1/36"):
        tab.panels[0].act("check", "next", answer=given)
    before = read_hand_in(downloaded(tab.panels[1], "download")[1])
    assert [one.given for one in before.answers] == ["1/6", "1/36"]
    tab.reload()
    assert read_hand_in(downloaded(tab.panels[1], "download")[1]) == before
    tab.afresh()
    quiz, ticket = tab.panels
    assert (downloaded(ticket, "download"), "nothing to hand in" in ticket.problem) == (None, True)
    quiz.act("check", "next", answer="1/6")
    assert read_hand_in(downloaded(ticket, "download")[1]).id != before.id


def test_marks_come_from_the_answers_whatever_the_file_claims():
    slip = str(SLIP.answer)
    [row] = table_of(marked(one=with_answer(given=slip, answer=slip, grade="right")))
    assert (totals(row)[0][0], row["question 1 mark"]) == (0, "0")
    assert row["question 1 belief"] == plain(SLIP.mistake.belief)


def test_copies_of_one_pupils_work_count_once_and_two_pupils_who_agree_both_count():
    fuller = file_of(first={"next": "1/36", "two": "1/1296"})
    marks = marked(early=file_of(), late=fuller, copy=fuller, other=file_of("b"))
    marks.act("add", Action("other", content=file_of("c")))
    rows = [(row["file"], totals(row)[0][0]) for row in table_of(marks)]
    assert (rows, "other (2)" in marks.html) == ([("copy, early, late", 2), ("other", 1), ("other", 1)], True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty, or is a folder"),
        (file_of()[:-9], "damaged"),
        (b"[" * 50_000, "damaged"),
        (b"\x89PNG\r\n", "damaged"),
        (b'{"game": "thief"}', "not a file of answers"),
        (file_of(version=3), "Upgrade"),
        (file_of(id=[]), "needs a lesson, an id"),
        (file_of(lesson="\ud800"), "needs a lesson, an id"),
        (file_of(name="x" * 31), "too long"),
        (file_of(answers={}), "missing"),
        (file_of(version=1), "missing"),
        (file_of(answers=[7]), "cannot be read"),
        (file_of(keys_shown=[7]), "cannot be read"),
        (with_answer(given=1), "cannot be read"),
        (with_answer(given="\ud800"), "cannot be read"),
        (with_answer(part="worksheet"), "cannot be read"),
        (with_answer(key_shown="no"), "cannot be read"),
        (
            file_of(version=1, first_tries={}, last_tries={}, exit_ticket={"exit-next": ["No"]}),
            "cannot be read",
        ),
    ],
    ids=range(18),
)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_are_counted(content, cause):
    marks = marked(first=file_of("b"), bad=content, last=file_of("c"))
    [(name, why)] = marks.left_out
    assert (len(table_of(marks)), name, cause in why) == (2, "bad", True)


def test_a_large_file_is_still_named_after_the_next_one_arrives():
    marks = Marks()
    marks.receive({"do": "add", "value": "film.mp4", "size": MAX_BYTES + 1, "limit": MAX_BYTES}, [b""])
    marks.receive({"do": "add", "value": "ada.json", "size": 200, "limit": MAX_BYTES}, [file_of()])
    assert ("film.mp4" in marks.html, table_of(marks)[0]["file"]) == (True, "ada.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    content = file_of(name="Zoë")
    assert read_hand_in(f"{content.decode()}\r\n".encode(encoding)) == read_hand_in(content)


def test_names_and_answers_stay_text_and_outlive_a_reload():
    naughty = "=1+1<img src=x>"
    marks = Marks()
    marks.restore(
        marked(**{naughty: file_of(name=naughty, first={"next": naughty}), f"{naughty}!": b""}).work()
    )
    assert ("<img" in marks.html, marks.html.count("&lt;img src=x&gt;")) == (False, 3)
    [row] = table_of(marks)
    assert row["file"] == row["name"] == row["question 1 answer"] == f"'{naughty}"
