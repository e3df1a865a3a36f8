"""A live class is in its lesson's language, on the phones and on the projector."""

import json
import re
from html import unescape

from dragonwidgets.teaching.course import COURSE_VARIABLE
from tests.widgets.hosts.rooms.clients import Phone, ask
from tests.widgets.made_up import CODE, bring_catalogue, disguised, english_in, words_of
from tests.widgets.teaching.authoring import write_lesson

WORD = disguised("word")
SOURCE = f"""
W = {WORD!r}
LESSON = Lesson(key="x", title=W, language={CODE!r})
SLIP = Mistake(W, W)
TOTALS = SketchField("bars", W, labels=range(2, 13), across=W)
Prediction(LESSON, PredictionForm("chart", [TOTALS]))
Prediction(LESSON, PredictionForm("guess", [NumberField("n", W, high=20_000)]))
LESSON.add(Experiment(key="roll", ask=W, trial=lambda random: random.randint(1, 2)))
Quiz(LESSON, Number("q", W, 12_000, why=W, wrong=[WrongNumber(2, W, SLIP)]))
ExitTicket(LESSON, Chance("t", W, Fraction(1, 8), why=W))
"""
VIEWS = ("join", "predictions", "rolls", "lesson", "ticket", "answers", "classes")


def test_no_word_of_a_live_class_misses_the_catalogue(host, tmp_path, monkeypatch):
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    bring_catalogue(tmp_path)
    write_lesson(tmp_path, "x", SOURCE)
    live = host()
    page = ask(live.port, "/").body.decode()
    own = json.loads(unescape(re.search('data-words="([^"]*)"', page)[1]))
    sentences = [form for one in own.values() for form in (one["forms"] if isinstance(one, dict) else [one])]
    seen = [
        words_of(page),
        words_of(live.teacher.get("").body.decode()),
        re.sub(r"{\w+}", "", " ".join(sentences)),
    ]
    phones = [Phone(live.link, WORD * size) for size in (1, 2)]

    def look(replies=()):
        for phone, typed in zip(phones, replies or ({}, {}), strict=True):
            news = phone.send(phone.throw(5, 6), replies=typed).json
            seen.extend([*map(words_of, news["drawings"].values()), *filter(None, news["refusals"].values())])
        seen.extend(words_of(live.teacher.sees(view)) for view in VIEWS)

    look([{"chart chart": {str(total): "3" for total in range(2, 13)}}] * 2)
    for step, first, second in (
        ("prediction guess", {"n": "15000"}, {"n": "-"}),
        ("experiment roll", {"trials": "5"}, {"trials": "5"}),
        ("question q", {"answer": "2"}, {"answer": "?"}),
    ):
        live.teacher.act("ask", value=step)
        look([{step: first}, {step: second}])
        live.teacher.act("reveal", value=step)
        look([{}, {step: first}])
    live.teacher.act("ticket_open", value=True)
    look([{"ticket t": {"answer": "0,125"}}, {"ticket t": {"answer": "0,9"}}])
    for act, value in (("answers", None), ("revealed", True), ("hidden", True), ("paused", True)):
        live.teacher.act(act, value=value)
        look()

    said = re.sub(rf"http://\S+|127\S+|{live.code}|{re.escape(str(tmp_path))}\S*", " ", "\n".join(seen))
    assert f'lang="{CODE}"' in page
    assert "0,125" in said
    assert english_in(said) == set()
    assert disguised("No class has") in ask(live.port, "/api/class", {"code": "WRONG1"}).json["error"]
