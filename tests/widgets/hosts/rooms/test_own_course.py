"""A live class on a teacher's own course, which she edits, breaks and renames as it runs."""

import csv
from random import Random

import pytest

from dragonwidgets.teaching.course import COURSE_VARIABLE, Course
from tests.widgets.hosts.rooms.clients import Phone
from tests.widgets.teaching.authoring import write_lesson

VIEWS = ("join", "predictions", "rolls", "lesson", "ticket", "answers", "classes")
EXPORTS = ("rolls", "predictions", "answers", "responses")
COIN = 'LESSON.add(Experiment(key="coin", ask="Toss.", across="Heads", chances={}, trial=lambda random: {}))'


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    return lambda *cells: write_lesson(tmp_path, "odd", *cells)


def asking(number, kit="Quiz", more=""):
    return f'{kit}(LESSON, Number("n", "What is {number} times 1?", {number}{more}))'


def reply(phone, key, **typed):
    return phone.send(replies={key: typed}).json["refusals"][key]


def rows(live, what):
    return list(csv.DictReader(live.teacher.export(what).splitlines()))


def test_the_smallest_lesson_is_taught_in_a_course_with_no_lesson_1(write, host):
    write(asking(7))
    live = host()
    phone = Phone(live.link, "Wyverns")
    live.teacher.act("ask", value="question n")
    assert "What is 7 times 1?" in phone.send().json["drawings"]["lesson"]
    assert reply(phone, "question n", answer="7") is None
    assert [row["right"] for row in rows(live, "responses")] == ["yes"]
    assert not any("dt-bad" in live.teacher.sees(view) for view in VIEWS)
    assert "Exit ticket" not in live.teacher.sees("join")


def test_an_edit_reaches_the_phones_at_a_reload_unless_somebody_has_answered(write, host):
    write(asking(7))
    live = host()
    phone = Phone(live.link, "Wyverns")
    live.teacher.act("ask", value="question n")
    write(asking(80))
    assert "What is 80" in live.teacher.sees("lesson")
    (key,) = phone.send().json["asked"]["lesson"]
    reply(phone, key, answer="80")
    write(asking(80, more=', why="It stays the same."'))
    assert "You have edited" not in live.teacher.sees("lesson")
    write(asking(900))
    assert all(words in live.teacher.sees("lesson") for words in ("What is 80", "You have edited", "1 of 1"))
    live.teacher.act("renew", value="lesson")
    assert "What is 900" in phone.send().json["drawings"]["lesson"]
    assert "0 of 1" in live.teacher.sees("lesson")


@pytest.mark.parametrize(
    ("kit", "tab", "export"), [("Quiz", "lesson", "responses"), ("ExitTicket", "ticket", "answers")]
)
@pytest.mark.parametrize("seed", range(2))
def test_however_late_it_comes_an_answer_is_marked_against_what_its_phone_showed(
    write, host, kit, tab, export, seed
):
    random, queue, expected = Random(seed), [], []
    write(asking(1, kit))
    live = host()
    live.teacher.act("ask", value="question n")
    live.teacher.act("ticket_open", value=True)
    for turn in range(12):
        write(asking(random.randint(1, 4), kit) + " " * turn)
        live.teacher.act("renew", value=tab) if random.random() < 0.5 else live.teacher.sees(tab)
        phone = Phone(live.link, f"Group {turn}")
        news = phone.send().json
        shown, given = news["drawings"][tab].partition("What is ")[2][0], str(random.randint(1, 4))
        queue.append((phone, news["asked"][tab][0], given))
        expected.append((f"Group {turn}", f"What is {shown} times 1?", "yes" if given == shown else "no"))
        while queue and (turn == 11 or random.random() < 0.4):
            phone, key, given = queue.pop(random.randrange(len(queue)))
            assert reply(phone, key, answer=given) is None
    assert [(row["group"], row["question"], row["right"]) for row in rows(live, export)] == expected


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (
            lambda write, path: write(asking(7), "1 / 0"),
            "odd.ipynb fails in cell 3, which begins '1 / 0'. ZeroD",
        ),
        (lambda write, path: write('LESSON.add(PredictionForm("guess", ["How many?"]))'), "is not a field"),
        (lambda write, path: path.write_text("{"), "odd.ipynb is not a notebook"),
        (lambda write, path: path.unlink(), "There is no lesson 'odd'"),
    ],
)
def test_a_lesson_that_breaks_or_goes_is_reported_and_its_class_carries_on(write, host, harm, words):
    path = write(asking(7))
    live = host()
    ada, bo = Phone(live.link, "Wyverns"), Phone(live.link, "Wyverns")
    live.teacher.act("ask", value="question n")
    reply(ada, "question n", answer="7")
    before = [live.teacher.export(what) for what in EXPORTS]
    harm(write, path)
    assert all(words in live.teacher.sees(view) for view in VIEWS)
    assert [live.teacher.export(what) for what in EXPORTS] == before
    assert words not in bo.send().body.decode()
    assert reply(bo, "question n", answer="8") is None
    assert [row["right"] for row in rows(live, "responses")] == ["yes", "no"]


def test_a_server_starts_on_a_course_whose_only_lesson_is_broken(write, host):
    write("1 / 0")
    live = host()
    assert "fails in cell 2" in live.teacher.sees("join")
    assert Phone(live.link, "Wyverns").roll(1, 2).json["taken"]


def test_pupils_never_read_the_course(write, host, monkeypatch):
    write(asking(7), COIN.format({0: 0.5, 1: 0.5}, "random.randint(0, 1)"))
    live = host()
    for key in ("question n", "experiment coin"):
        live.teacher.act("ask", value=key)
    monkeypatch.delattr(Course, "notebooks")
    phone = Phone(live.link, "Wyverns")
    assert (reply(phone, "question n", answer="7"), reply(phone, "experiment coin", trials="5")) == (
        None,
        None,
    )
    assert "Your 5 trials" in phone.send().json["drawings"]["lesson"]


def test_a_trial_that_fails_holds_up_no_roll(write, host, caplog):
    write(COIN.format({"H": 1}, "1 / 0"))
    live = host()
    live.teacher.act("ask", value="experiment coin")
    phone = Phone(live.link, "Wyverns")
    answer = phone.send(phone.throw(1, 2), replies={"experiment coin": {"trials": "5"}}).json
    assert (len(answer["taken"]), "Tell your teacher" in answer["refusals"]["experiment coin"]) == (1, True)
    assert "ZeroDivisionError" in caplog.text
