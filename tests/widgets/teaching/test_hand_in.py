"""A pupil's file of answers, and the teacher's marks."""

import csv
import json

import pytest

from dragonwidgets.lessons.due.content import LESSON
from dragonwidgets.teaching import Choice, ExitTicket, Marks, Quiz
from dragonwidgets.teaching.course import every_lesson
from dragonwidgets.teaching.hand_in import MAX_BYTES, HandIn, read_hand_in
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.ui.panel import Action

SLIP = next(wrong for wrong in LESSON.question("next").wrong if wrong.mistake)


def downloaded(panel, *action, **form):
    files = []
    panel.download = lambda name, content, mime: files.append((name, content))
    panel.act(*action, **form)
    return files[0] if files else None


def right(question):
    return question.answer if isinstance(question, Choice) else f"{float(question.answer):.8f}"


def file_of(id_="a", name="", first=None, **changes):
    first = first or {"next": "1/36"}
    return json.dumps(json.loads(HandIn("3-due", id_, name, first, first, {}).to_bytes()) | changes).encode()


def marked(**files):
    marks = Marks()
    for name, content in files.items():
        marks.act("add", Action(name, content=content))
    return marks


def table_of(marks):
    return list(csv.DictReader(downloaded(marks, "export", "3-due")[1].decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize("lesson", every_lesson(), ids=lambda lesson: lesson.key)
def test_the_file_gathers_every_quiz_of_a_lesson_and_its_ticket(lesson):
    for question in lesson.questions:
        quiz = Quiz(lesson, question.key)
        if isinstance(question, Choice):
            quiz.act("pick", f"{question.key} {question.letter(question.answer)}")
        else:
            quiz.act("check", question.key, answer=right(question))
    ticket = ExitTicket(lesson)
    ticket.act("hand_in", **{question.key: right(question) for question in lesson.exit_ticket})
    name, content = downloaded(ticket, "download", name=" Zoë / O'Neil ")
    work = read_hand_in(content)
    assert (name, work.name) == (f"{lesson.key}-Zoë-O-Neil-answers.json", "Zoë / O'Neil")
    assert work.score("first_tries") == work.score("last_tries") == len(lesson.questions)
    assert work.score("exit_ticket") == len(lesson.exit_ticket)
    assert "1 file counted, 0 left out" in marked(one=content).html


def test_the_first_try_and_the_pupils_id_outlive_a_reload_but_not_the_next_pupil():
    quiz, ticket = Quiz(LESSON), ExitTicket(LESSON)
    for answer in ("soon", "1/6", "1/36"):
        quiz.act("check", "next", answer=answer)
    before = read_hand_in(downloaded(ticket, "download")[1])
    assert (before.first_tries, before.last_tries) == ({"next": "1/6"}, {"next": "1/36"})
    panels = Quiz(LESSON), ExitTicket(LESSON)
    for fresh, old in zip(panels, (quiz, ticket), strict=True):
        fresh.restore(json.loads(json.dumps(old.work())))
    quiz, ticket = panels
    assert read_hand_in(downloaded(ticket, "download")[1]) == before
    for panel in panels:
        panel.act("afresh")
    assert (downloaded(ticket, "download"), "nothing to download" in ticket.problem) == (None, True)
    quiz.act("check", "next", answer="1/6")
    assert read_hand_in(downloaded(ticket, "download")[1]).id != before.id


def test_marks_come_from_the_answers_whatever_the_file_claims():
    [row] = table_of(
        marked(one=file_of(first={"next": str(SLIP.answer)}, score=6, verdicts={"next": "right"}))
    )
    assert (row["first try (of 6)"], row["question 1 mark"]) == ("0", "0")
    assert row["question 1 belief"] == plain(SLIP.mistake.belief)


def test_of_two_copies_the_fuller_counts_and_two_pupils_who_agree_both_count():
    fuller = file_of(first={"next": "1/36", "two": "1/2"})
    marks = marked(early=file_of(), late=fuller, copy=fuller, other=file_of("b"))
    assert list(marks.files) == ["late", "other"]
    assert [(name, "duplicate" in why) for name, why in marks.left_out] == [("early", True), ("copy", True)]
    marks.act("add", Action("other", content=file_of("c")))
    assert [row["file"] for row in table_of(marks)] == ["late", "other", "other (2)"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty, or is a folder"),
        (file_of()[:-9], "damaged"),
        (b"[" * 50_000, "damaged"),
        (b"\x89PNG\r\n", "damaged"),
        (b'{"game": "thief"}', "not a file of answers"),
        (file_of(version=2), "Upgrade"),
        (file_of(lesson="9-other"), "no lesson"),
        (file_of(id=[]), "needs a lesson, an id"),
        (file_of(name="x" * 31), "too long"),
        (file_of(first_tries=[]), "missing"),
        (file_of(first_tries={"next": 1}), "does not fit"),
        (file_of(first_tries={"next": "\ud800"}), "does not fit"),
        (file_of(first_tries={"gone": "1"}), "does not fit"),
        (file_of(exit_ticket={"exit-next": ["Maybe"]}), "does not fit"),
    ],
    ids=range(14),
)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_are_counted(content, cause):
    marks = marked(first=file_of("b"), bad=content, last=file_of("c"))
    [(name, why)] = marks.left_out
    assert (list(marks.files), name, cause in why) == (["first", "last"], "bad", True)


def test_a_large_file_is_still_named_after_the_next_one_arrives():
    marks = Marks()
    marks.receive({"do": "add", "value": "film.mp4", "size": MAX_BYTES + 1, "limit": MAX_BYTES}, [b""])
    marks.receive({"do": "add", "value": "ada.json", "size": 200, "limit": MAX_BYTES}, [file_of()])
    assert ("film.mp4" in marks.html, list(marks.files)) == (True, ["ada.json"])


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
    assert ("<img" in marks.html, marks.html.count("&lt;img src=x&gt;")) == (False, 2)
    [row] = table_of(marks)
    assert row["file"] == row["name"] == row["question 1 answer"] == f"'{naughty}"
