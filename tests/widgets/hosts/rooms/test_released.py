"""Never edit released/. It holds what edffa10 wrote and exported, and in version-2/ what a326c66 did."""

import csv
import shutil

import pytest

from dragonwidgets.teaching.course import COURSE_VARIABLE
from tests.widgets.hosts.rooms.clients import RELEASED, Phone, ask
from tests.widgets.teaching.authoring import write_lesson


def test_a_released_class_exports_the_same_bytes_and_carries_on(host, tmp_path):
    shutil.copy(RELEASED / "classes.sqlite", tmp_path)
    live = host()
    for what in ("rolls", "predictions", "answers"):
        assert live.teacher.get(f"1/{what}.csv").body == (RELEASED / f"{what}.csv").read_bytes()
    assert (tmp_path / "classes-version-1.sqlite").exists()
    assert live.teacher.path == "/-sKyXJTcTV5165CRFv4fIw/"

    live.teacher.act("reopen")
    assert "Year 8" in live.teacher.sees("classes")
    Phone(f"http://127.0.0.1:{live.port}/JD7YQP", "Drachenhöhle").roll(6, 6)
    assert "10 rolls from 2 groups" in live.teacher.sees("rolls")


@pytest.fixture(params=["as they are", "reworded"])
def upgraded(host, tmp_path, request, monkeypatch):
    """Classes 1 to 3 are on 1-seven, doubles and 3-due. In each, a phone has joined and sent nothing."""
    shutil.copy(RELEASED / "version-2/classes.sqlite", tmp_path)
    if request.param == "reworded":
        write_lesson(tmp_path, "3-due", 'Quiz(LESSON, Chance("next", "Another question?", Fraction(1, 6)))')
        write_lesson(tmp_path, "doubles", 'ExitTicket(LESSON, Number("six", "Another?", 99))')
        monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    return host()


def test_version_2_exports_the_same_bytes_and_now_every_prediction(upgraded):
    for class_id in (1, 2, 3):
        upgraded.teacher.act("reopen", class_id)
        for what in ("rolls", "answers", "responses", *["predictions"] * (class_id == 1)):
            released = (RELEASED / f"version-2/{class_id}-{what}.csv").read_bytes()
            assert upgraded.teacher.get(f"{class_id}/{what}.csv").body == released
    _, *rows = csv.reader(upgraded.teacher.export("predictions", 3).splitlines())
    assert [row[13:] for row in rows] == [["More likely", "18"]] * 2


def test_replies_queued_for_version_2_are_marked_against_what_was_asked_then(upgraded):
    def send(class_id, **queued):
        answer = ask(upgraded.port, "/api/send", {"token": f"silent-in-class-{class_id}", **queued})
        assert not any(answer.json["refusals"].values())
        upgraded.teacher.act("reopen", class_id)

    send(3, replies={"question next": {"answer": "1/36"}, "prediction guess": {"hunch": "more", "wait": "7"}})
    *_, question, hunch, wait = csv.DictReader(upgraded.teacher.export("responses", 3).splitlines())
    assert (question["right"], hunch["answer"], wait["answer"]) == ("yes", "More likely", "7")
    upgraded.teacher.act("reveal", 3, "question next")
    assert "1/36 ≈ 0.028</span><b>2</b>" in upgraded.teacher.sees("lesson")

    send(2, answers={"six": "11/36", "twice": "5/12"})
    rows = list(csv.DictReader(upgraded.teacher.export("answers", 2).splitlines()))
    assert [row["right"] for row in rows] == ["yes", "no", "no", "no", "yes", "no"]
    assert "3 of 3 handed in" in upgraded.teacher.sees("answers")
