"""Any lesson, live: its predictions, experiments and questions."""

import csv
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import count
from math import sqrt
from random import Random

import pytest

from dragonlib import DragonError
from dragonwidgets.hosts.rooms.live_class.server import host
from dragonwidgets.hosts.rooms.live_class.steps import MOST_TRIALS, PredictionStep, restored, steps_of
from dragonwidgets.teaching import Choice, Number, PredictionForm, SketchField
from dragonwidgets.teaching.course import Course, every_lesson, lesson_named
from dragonwidgets.teaching.markdown import plain
from dragonwidgets.ui.markup import join
from tests.widgets.hosts.rooms.clients import Phone, ask

each_lesson = pytest.mark.parametrize("lesson", every_lesson(), ids=lambda lesson: lesson.key)
GUESS = {"hunch": "more", "wait": "18"}


@pytest.fixture
def due(live):
    live.teacher.act("lesson", value="3-due")
    return live


def reply(phone, step, **typed):
    """Why it was refused, if it was."""
    return phone.send(replies={step: typed}).json["refusals"][step]


def responses(live):
    return list(csv.DictReader(live.teacher.export("responses").splitlines()))


def form_for(step):
    """A form that the step takes. A question gets its right answer."""
    if question := getattr(step, "question", None):
        is_choice = isinstance(question, Choice)
        return {"answer": question.letter(question.answer) if is_choice else f"{float(question.answer):.8f}"}
    if isinstance(step, PredictionStep):
        fields = step.form.fields
        bars = {str(label): "5" for one in fields for label in getattr(one, "labels", ())}
        return {one.key: next(iter(getattr(one, "options", ["5"]))) for one in fields} | bars
    return {"trials": "5"}


def on_lesson_tab(lesson):
    return {key: step for key, step in steps_of(lesson).items() if step.tab == "lesson"}


@each_lesson
def test_a_step_that_is_kept_and_read_back_is_the_same_version_and_looks_the_same(lesson):
    for key, step in steps_of(lesson).items():
        kept = restored(key.split()[0], json.loads(step.content))
        assert (kept.version, join(kept.inputs((), False))) == (step.version, join(step.inputs((), False)))
        assert join(kept.on_projector(Counter(), True)) == join(step.on_projector(Counter(), True))


@each_lesson
def test_every_prediction_is_in_the_predictions_export(live, lesson):
    live.teacher.act("lesson", value=lesson.key)
    phone = Phone(live.link, "Wyverns")
    for key, step in steps_of(lesson).items():
        if isinstance(step, PredictionStep):
            live.teacher.act("ask", value=key)
            assert reply(phone, key, **form_for(step)) is None
    header, (_, *cells) = csv.reader(live.teacher.export("predictions").splitlines())
    asked = sum(len(getattr(one, "labels", [one])) for form in lesson.predictions for one in form.fields)
    assert (header[:3], len(list(filter(None, cells)))) == (["group", "11 or 12", "share of 2"], asked)


def test_the_knights_decision_shows_the_claim_on_the_phones_and_the_projector(live):
    live.teacher.act("lesson", value="call")
    live.teacher.act("ask", value="prediction guess")
    for html in (Phone(live.link, "Wyverns").send().json["drawings"]["lesson"], live.teacher.sees("lesson")):
        assert all(join(one.note) in html for one in lesson_named("call").predictions[0].fields)
        assert "claim" in html


@each_lesson
def test_every_step_of_every_lesson_is_asked_answered_revealed_and_exported(live, lesson):
    live.teacher.act("lesson", value=lesson.key)
    phone = Phone(live.link, "Wyverns")
    answered = lesson.locale.catalogue.gettext("{some} of {all} have answered")
    for key, step in on_lesson_tab(lesson).items():
        live.teacher.act("ask", value=key)
        assert "<form" in phone.send().json["drawings"]["lesson"]
        assert answered.format(some=0, all=1) in live.teacher.sees("lesson")
        assert reply(phone, key, **form_for(step)) is None
        live.teacher.act("reveal", value=key)
        assert answered.format(some=1, all=1) in live.teacher.sees("lesson")
    rows = responses(live)
    assert {row["step"] for row in rows} == set(on_lesson_tab(lesson))
    assert [row["right"] for row in rows if row["right"]] == ["yes"] * len(lesson.questions)


def with_other_keys(lesson):
    """The same questions and outcomes, with another right answer, working and theory for each."""

    def changed(question):
        if isinstance(question, Number):
            return replace(question, answer=0.12345, why="Other.", hint="Other.", wrong=())
        first, *rest = question.wrong
        wrong = [first._replace(answer=question.answer), *rest]
        return replace(question, answer=first.answer, why="Other.", wrong=wrong)

    experiments = [replace(one, chances=dict.fromkeys(one.chances, 0)) for one in lesson.experiments]
    parts = {part: [*map(changed, getattr(lesson, part))] for part in ("questions", "exit_ticket")}
    return replace(lesson, **parts, experiments=experiments, worksheet=[])


@each_lesson
def test_the_bytes_that_a_phone_gets_do_not_depend_on_a_key_until_its_reveal(live, lesson, monkeypatch):
    lesson = replace(
        lesson, experiments=[replace(e, trial=lambda _, e=e: min(e.chances)) for e in lesson.experiments]
    )
    steps, class_ids = on_lesson_tab(lesson), count(1)

    def recorded(version):
        monkeypatch.setattr(Course, "lesson", lambda self, key: version)
        live.teacher.act("lesson", value=lesson.key)
        live.teacher.act("new", class_id := next(class_ids))
        live.teacher.act("ticket_open", class_id + 1, True)
        code = re.search(r'lc-code">(\w+)', live.teacher.sees("join"))[1]
        phone, heard = Phone(live.link.replace(live.code, code), "Wyverns"), [ask(live.port, f"/{code}").body]
        for key, step in steps.items():
            assert live.teacher.act("ask", class_id + 1, key).status == 204
            heard += [phone.send().body, phone.send(replies={key: form_for(step)}).body, phone.send().body]
        return b"".join(heard), phone

    other, _ = recorded(with_other_keys(lesson))
    heard, phone = recorded(lesson)
    assert heard == other
    for question in (*lesson.questions, *lesson.exit_ticket):
        assert json.dumps(plain(question.why))[1:-1].encode() not in heard
    live.teacher.act("reveal", 3, list(steps)[-1])
    right = {
        "en": "Right. The answer is",
        "es": "Correcto. La respuesta es",
        "de": "Richtig. Die Antwort ist",
    }
    assert right[lesson.language] in phone.send().json["drawings"]["lesson"]


def test_the_spread_and_its_beliefs_wait_for_the_reveal(due):
    due.teacher.act("ask", value="question next")
    for answer in ("1/36", "2.8%", "1/6", "7/11"):
        reply(Phone(due.link, "Wyverns"), "question next", answer=answer)
    before = due.teacher.sees("lesson")
    assert ("4 of 4 have answered" in before, "1/36" in before, "lc-meter" in before) == (True, False, False)
    due.teacher.act("reveal", value="question next")
    after = due.teacher.sees("lesson")
    assert "1/36 ≈ 0.028</span><b>2</b>" in after
    assert "Another answer</span><b>1</b>" in after
    assert f"The belief: {responses(due)[2]['belief']}" in after


def test_a_number_on_the_ticket_is_typed_and_marked_so_that_no_phone_is_offered_the_key(live):
    live.teacher.act("lesson", value="doubles")
    live.teacher.act("ticket_open", value=True)
    six, twice = lesson_named("doubles").exit_ticket
    for answers in ((six.answer, twice.wrong[0].answer), ("9/11", "7/11")):
        phone = Phone(live.link, "Wyverns")
        assert re.findall(r'<input type="(\w+)', phone.send().json["drawings"]["ticket"]) == ["text", "text"]
        phone.send(answers={six.key: str(answers[0]), twice.key: str(answers[1])})
    rows = list(csv.DictReader(live.teacher.export("answers").splitlines()))
    assert [(row["right"], row["answer"] == "Another answer") for row in rows] == [
        ("yes", False),
        ("no", False),
        ("no", True),
        ("no", True),
    ]
    assert six.solution not in live.teacher.sees("ticket")
    live.teacher.act("answers")
    assert six.solution in live.teacher.sees("answers")


def test_the_first_answer_stands_and_one_after_the_reveal_earns_nothing(due):
    early, late = Phone(due.link, "Wyverns"), Phone(due.link, "Wyverns")
    assert "not asked" in reply(early, "question next", answer="1/6")
    due.teacher.act("ask", value="question next")
    due.teacher.act("ask", value="question two")
    assert reply(early, "question next", answer="1/6") is None
    due.teacher.act("reveal", value="question next")
    assert reply(early, "question next", answer="1/36") is None
    assert "not counted" in reply(late, "question next", answer="1/36")
    assert [(row["answer"], row["right"]) for row in responses(due)] == [
        ("1/6", "no"),
        ("1/36", "after the key"),
    ]


def test_a_refused_reply_holds_up_no_roll(due):
    due.teacher.act("ask", value="prediction guess")
    phone = Phone(due.link, "Wyverns")
    answer = phone.send(phone.throw(3, 4), replies={"prediction guess": GUESS | {"wait": "0"}}).json
    assert (len(answer["taken"]), "from 1 to 1,000" in answer["refusals"]["prediction guess"]) == (1, True)
    assert responses(due) == []


@pytest.mark.parametrize("replies", [[], {"a": 1}, {"a": {"b": 2}}, {str(n): {} for n in range(51)}])
def test_garbled_replies_are_refused_in_words(due, replies):
    assert "cannot be read" in Phone(due.link, "Wyverns").send(replies=replies).json["error"]


def test_trials_that_are_asked_for_twice_are_run_once_and_have_a_limit(due):
    due.teacher.act("ask", value="experiment waits")
    phone = Phone(due.link, "Wyverns")
    for trials in (5, 5, 10, 5, 10):
        reply(phone, "experiment waits", trials=str(trials))
    assert "from 1 to 50" in reply(phone, "experiment waits", trials=str(MOST_TRIALS + 1))
    assert len(responses(due)) == 10
    assert "Theory" not in due.teacher.sees("lesson")


@pytest.mark.parametrize("experiment", [one for lesson in every_lesson() for one in lesson.experiments])
def test_an_experiments_trials_agree_with_its_theory(experiment):
    random, trials = Random(1), 3000
    seen = Counter(experiment.outcome(random) for _ in range(trials))
    assert (seen.keys() <= experiment.chances.keys(), sum(experiment.chances.values())) == (True, 1)
    for outcome, chance in experiment.chances.items():
        assert abs(seen[outcome] - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance)) + 1


def test_a_new_lessons_sketch_is_averaged_by_its_shape():
    sketch = SketchField("chart", "How often?", labels=["H", "T"], across="Side")
    step = PredictionStep("prediction coin", PredictionForm("coin", [sketch]))
    kept = [*step.read({"H": "1", "T": "3"}, ()), *step.read({"H": "20", "T": "20"}, ())]
    assert "37.5%" in step.on_projector(Counter(kept), True)


def test_a_class_keeps_its_pupils_through_a_change_of_lesson_until_it_has_begun(live):
    phone = Phone(live.link, "Wyverns")
    live.teacher.act("lesson", value="3-due")
    assert (phone.roll(1, 2).json["lesson"], phone.send().json["open"]) == ("3-due", True)
    for _ in range(2):
        live.teacher.act("lesson", value="call")
    assert (phone.send().json["lesson"], phone.send().json["open"]) == ("3-due", False)
    assert live.teacher.sees("classes").count("Rolls CSV") == 2
    assert live.teacher.act("ask", value="question next").status == 400


@pytest.mark.parametrize("name", ["due", "9-due", "", "../3-due"])
def test_an_unknown_lesson_is_refused_with_the_list_of_lessons(name):
    with pytest.raises(DragonError, match="Choose 1-seven, 1-seven-de, 1-seven-es, 2-trust, 3-due"):
        host(0, False, False, name)
    assert lesson_named("3-due").title == "Is the Dragon due?"
