"""What the teacher and the phones are told."""

from collections import Counter

import pytest

from dragonlib.classroom.live.records import Group
from dragonwidgets.hosts.rooms.live_class import remarks
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.markdown import inline
from tests.widgets.hosts.rooms.clients import FLAT, HILL, Phone, ask

VIEWS = ("join", "predictions", "rolls", "lesson", "ticket", "answers", "classes")


def test_the_theory_is_not_sent_until_it_is_revealed(live):
    Phone(live.link, "Wyverns").send(prediction=FLAT)
    before = "".join(live.teacher.sees(view) for view in VIEWS if view != "answers")
    assert not any(sign in before for sign in ("Theory", "/36", "16.7", "0.167"))
    live.teacher.act("revealed", value=True)
    assert all(sign in live.teacher.sees("rolls") for sign in ("Theory", "6/36", "16.7", "0.167"))


def test_an_unchanged_screen_is_not_sent_again(live):
    phone = Phone(live.link, "Wyverns")
    again = f"screen?view=rolls&seen={live.teacher.get('screen?view=rolls').json['version']}"
    phone.send()
    assert live.teacher.get(again).status == 204
    phone.roll(6, 6)
    assert "12 has come most" in live.teacher.get(again).json["html"]


def test_a_phone_is_sent_its_drawings_only_when_it_lacks_them(live):
    phone = Phone(live.link, "Wyverns")
    drawn = phone.send().json["drawn"]
    assert len(phone.send(drawn=drawn).body) < 400
    live.teacher.act("ticket_open", value=True)
    assert "Hand it in" in phone.send(drawn=drawn).json["drawings"]["ticket"]


def test_a_class_is_listed_by_the_work_that_it_has_done_and_warns_before_it_is_ended(live):
    live.teacher.act("lesson", value="3-due")
    phone = Phone(live.link, "Wyverns")
    assert "ends this class" not in live.teacher.sees("join")
    live.teacher.act("ask", value="question next")
    phone.send(replies={"question next": {"answer": "1/6"}})
    assert f"{live.code} · 1 pupil · 1 answer</p>" in live.teacher.sees("classes")
    assert "ends this class" in live.teacher.sees("join")


def test_names_stay_text_in_every_view(live):
    name = '"><img src=x>'
    Phone(live.link, name).roll(1, 1)
    live.teacher.act("rename", value=name)
    for hidden in (False, True):
        live.teacher.act("hidden", value=hidden)
        html = "".join(map(live.teacher.sees, VIEWS))
        assert "&lt;img src=x&gt;" in html
        assert "<img src=x" not in html


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"heights": [0] * 11}, "empty"),
        ({"heights": [1] * 10}, "a bar for each total"),
        ({"heights": [21] * 11}, "from 0 to 20"),
        ({"more": "7"}, "11 or 12?"),
    ],
)
def test_a_prediction_that_the_lesson_would_refuse_is_not_kept(live, change, cause):
    answer = Phone(live.link, "Wyverns").send(prediction=FLAT | change)
    assert cause in (answer.json.get("error") or answer.json["refusals"]["chart totals"])
    assert "0 predictions" in live.teacher.sees("predictions")


def test_the_class_prediction_is_the_average_chart(live):
    for prediction in (HILL, FLAT):  # of unequal heights, and yet each pupil weighs the same
        Phone(live.link, "Wyverns").send(prediction=prediction)
    html = live.teacher.sees("predictions")
    assert f"{(6 / 36 + 1 / 11) / 2:.1%}" in html
    assert "The class expects 7 to come most." in html


def test_phones_get_lesson_1s_ticket_when_it_opens_and_never_its_answers(live):
    phone, ticket = Phone(live.link, "Wyverns"), lesson_named("1-seven").exit_ticket
    assert "<form" not in phone.send().json["drawings"]["ticket"]
    live.teacher.act("ticket_open", value=True)
    drawing = phone.send().json["drawings"]["ticket"]
    assert all(inline(words) in drawing for each in ticket for words in (each.ask, *each.options))
    assert not any(inline(each.why) in drawing for each in ticket)
    phone.send(replies={f"ticket {each.key}": {"answer": each.letter(each.answer)} for each in ticket})
    assert live.teacher.export("answers").count('"yes"') == len(ticket)
    assert "lc-right" not in live.teacher.sees("answers")
    live.teacher.act("answers")
    assert "lc-right" not in live.teacher.sees("ticket")
    assert live.teacher.sees("answers").count("lc-right") == len(ticket)


def test_a_double_click_starts_one_class_and_the_old_code_stops_working(live):
    for _ in range(2):
        live.teacher.act("new")
    assert live.teacher.sees("classes").count("Rolls CSV") == 2
    assert ask(live.port, "/api/class", {"code": live.code}).status == 404
    live.teacher.act("reopen")
    assert ask(live.port, "/api/class", {"code": live.code}).status == 200


@pytest.mark.parametrize(
    ("act", "id_", "value"),
    [("code", 1, True), ("paused", 2**63, True), ("paused", 1, "yes"), ([], None, None), ("reopen", 9, None)],
)
def test_a_stale_or_garbled_act_is_refused_in_words(live, act, id_, value):
    answer = live.teacher.act(act, id_, value)
    assert answer.status == 400
    assert answer.json["error"].endswith(("try again.", "from the list."))


def group(*throws):
    return Group(1, "", False, Counter(throws))


def test_remarks_follow_the_data_and_not_the_theory():
    eights, tied = group((4, 4), (2, 6), (5, 6), (3, 4)), group((1, 1), (6, 6))
    assert remarks.commonest(eights.pairs) == "8 has come most: twice, or 50.0%."
    assert remarks.commonest(tied.pairs) == "2 and 12 share the lead: each has come once."
    assert remarks.eleven_or_twelve(tied.pairs) == "11 has come 0 times, and 12 has come once."
    assert remarks.agreement([eights, eights, group()]) == "8 leads in every group."
    assert remarks.agreement([eights, tied]) == "From group to group, the lead goes to 2, 8 or 12."
    assert "equally" in remarks.predicted(dict.fromkeys(range(2, 13), 1 / 11))
