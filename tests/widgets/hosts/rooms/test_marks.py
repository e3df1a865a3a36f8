"""In a live class, a mark says what that pupil did."""

import csv
import time
from math import ceil
from random import Random

import pytest

from dragonwidgets.teaching.course import COURSE_VARIABLE
from tests.widgets.hosts.rooms.clients import FLAT, HILL, Phone
from tests.widgets.teaching.authoring import write_lesson

STEPS = {"question q": ("reveal", "responses"), "ticket t": ("answers", "answers")}
RIGHT, WRONG, UNREAD = ("1/6", "2/12", "0.16666666666666666"), ("1/2", "5/6"), ("soon", "1/0", "")


@pytest.fixture
def asked(host, tmp_path, monkeypatch):
    """A class with a question and a ticket on its phones."""
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    quiz = 'Quiz(LESSON, Chance("q", "A six?", Fraction(1, 6)))'
    write_lesson(tmp_path, "odd", quiz, 'ExitTicket(LESSON, Chance("t", "A one?", Fraction(1, 6)))')
    live = host()
    live.teacher.act("ask", value="question q")
    live.teacher.act("ticket_open", value=True)
    return live


@pytest.mark.parametrize("seed", range(4))
def test_a_mark_is_the_first_answer_that_can_be_read_if_it_was_given_before_the_key(asked, seed, monkeypatch):
    random, clock = Random(seed), [time.time()]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    phones = [Phone(asked.link, f"Pupil {number}") for number in range(8)]
    queues, shown, expected = {phone: [] for phone in phones}, set(), {}

    def flush(phone):
        for step, typed, given in queues[phone]:
            ages = {step: ceil(1000 * (clock[0] - given))}
            for _ in range(random.randint(1, 2)):  # an acknowledgement may be lost
                refusal = phone.send(replies={step: {"answer": typed}}, ages=ages).json["refusals"][step]
            assert refusal or typed not in UNREAD or (phone, step) in expected
        queues[phone].clear()

    for turn in range(45):
        clock[0] += random.randint(1, 60)
        phone, step = random.choice(phones), random.choice(list(STEPS))
        if turn > 10 and random.random() < 0.15:
            assert asked.teacher.act(STEPS[step][0], value=step).status == 204
            shown.add(step)
        elif random.random() < 0.25:
            flush(phone)
        else:
            typed = random.choice(RIGHT + WRONG + UNREAD)
            queues[phone].append((step, typed, clock[0]))
            if typed not in UNREAD:
                right = "after the key" if step in shown else "yes" if typed in RIGHT else "no"
                expected.setdefault((phone, step), (typed, right))
    for phone in phones:
        flush(phone)

    book = asked.teacher.workbook()
    assert {(phones[row[1] - 1], row[2]): row[4:6] for row in book["Answers"][1:]} == expected
    for phone, row in zip(phones, book["Marks"][1:], strict=True):
        verdicts = [expected.get((phone, step), (None, None))[1] for step in STEPS]
        marks = [verdict and int(verdict == "yes") for verdict in verdicts]
        assert row[2:] == (verdicts.count("yes"), verdicts.count("after the key"), *marks)
    for step, (_, export) in STEPS.items():
        rows = csv.DictReader(asked.teacher.export(export).splitlines())
        assert [row["right"] for row in rows] == [
            expected[p, step][1] for p in phones if (p, step) in expected
        ]


def test_showing_the_answers_closes_the_ticket_for_good_and_tells_each_phone(asked):
    done, idle = Phone(asked.link, "Done"), Phone(asked.link, "Idle")
    done.send(replies={"ticket t": {"answer": "7/11"}})
    asked.teacher.act("answers")
    asked.teacher.act("ticket_open", value=True)
    assert "<bdi>7/11</bdi>" in done.send().json["drawings"]["ticket"]
    assert "<form" not in idle.send().json["drawings"]["ticket"]


def test_what_cannot_be_read_is_asked_for_again_and_a_notice_names_its_question(asked):
    phone = Phone(asked.link, "Wyverns")
    news = phone.send(replies={"question q": {"answer": "1/0"}}).json
    assert (bool(news["refusals"]["question q"]), "<form" in news["drawings"]["lesson"]) == (True, True)
    asked.teacher.act("reveal", value="question q")
    for typed in ("1/0", "1/6"):
        assert (
            "“A six?”" in phone.send(replies={"question q": {"answer": typed}}).json["refusals"]["question q"]
        )


def test_a_chart_drawn_after_the_theory_is_no_prediction_even_if_that_is_hidden_again(live):
    offline, copier = Phone(live.link, "Offline"), Phone(live.link, "Copier")
    for on in (True, False):
        live.teacher.act("revealed", value=on)
    assert "<form" not in copier.send(prediction=HILL).json["drawings"]["predict"]
    offline.send(prediction=FLAT, ages={"chart totals": 60_000})
    book = live.teacher.workbook()
    assert [row[0] for row in book["Predictions"][1:]] == ["Offline"]
    assert {(row[0], row[5]) for row in book["Answers"][1:]} == {("Copier", "after the key")}


def test_a_look_at_the_keys_before_anybody_joins_can_be_taken_back(live):
    for act, on in (("revealed", True), ("revealed", False), ("answers", None), ("ticket_open", True)):
        live.teacher.act(act, value=on)
    drawings = Phone(live.link, "Wyverns").send().json["drawings"]
    assert ("<form" in drawings["predict"], "<form" in drawings["ticket"]) == (True, True)


def test_the_workbook_has_rolls_and_trials_as_numbers_and_names_as_text(live):
    live.teacher.act("lesson", value="3-due")
    live.teacher.act("ask", value="experiment waits")
    phone = Phone(live.link, "1/6")
    phone.send(phone.throw(3, 4), replies={"experiment waits": {"trials": "5"}})
    book = live.teacher.workbook()
    assert (list(book), book["Rolls"][1], len(book["Trials"])) == (
        ["Marks", "Trials", "Rolls"],
        ("1/6", 3, 4, 7),
        6,
    )
