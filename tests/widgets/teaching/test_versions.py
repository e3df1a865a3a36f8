"""An answer is never marked against another version of its question."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from dragonwidgets.teaching import Chance, Choice, Distractor, ExitTicket, Lesson, Quiz, WrongNumber
from dragonwidgets.teaching.course import every_lesson
from dragonwidgets.teaching.versions import (
    UNVERSIONED,
    from_data,
    to_data,
    unversioned,
    unversioned_fingerprints,
    version_of,
)
from tests.widgets.teaching.pupils import answer, downloaded, forget_lessons, marked, right, table_of, totals

RELEASED = json.loads(Path(__file__).with_name("answers-by-a326c66.json").read_bytes())
"""Files that the release wrote, with the marks that it gave them, and for one, what the browser kept."""
[DUE] = (one for one in RELEASED if "kept" in one)
DIFFERS = {"en": "Question {} differs", "es": "Pregunta {}: difiere", "de": "Frage {} weicht"}
alone = pytest.fixture(autouse=True)(forget_lessons)


def as_released(key):
    return Lesson(key=key, title="As released", **unversioned(key))


def reworded(question):
    if isinstance(question, Choice):
        wrong = [Distractor(f"So, {one.answer}") for one in question.wrong]
        return replace(question, answer=f"So, {question.answer}", wrong=wrong)
    return replace(question, ask=f"Think. {question.ask}")


def with_twenty_dealt():
    lesson = as_released("3-due")
    cards = Chance("cards", "20 cards are dealt, and no Dragon. Is it next?", Fraction(1, 16))
    return replace(lesson, questions=[cards if one.key == "cards" else one for one in lesson.questions])


def test_a_question_comes_back_from_its_data():
    for question in (one for lesson in every_lesson() for one in (*lesson.questions, *lesson.exit_ticket)):
        back = from_data(json.loads(json.dumps(to_data(question))))
        assert (version_of(back), back.solution) == (version_of(question), question.solution)
        assert (type(back), back.wrong_answers()) == (type(question), question.wrong_answers())


def test_the_version_follows_what_is_asked_and_what_is_right_and_nothing_else():
    odd = Chance("odd", "An odd total?", Fraction(1, 2))
    helps = [
        {"hint": "Count."},
        {"why": "18 of 36."},
        {"wrong": [WrongNumber(1)]},
        {"out_of": 36},
        {"answer": 0.5},
    ]
    assert {version_of(replace(odd, **change)) for change in helps} == {version_of(odd)}
    changes = [{}, {"ask": "An even total?"}, {"answer": 0.51}, {"within": 0.1}, {"unit": "a roll"}]
    assert len({version_of(replace(odd, **change)) for change in changes}) == len(changes)
    picks = [("7", "8", "9"), ("7", "9", "8"), ("8", "7", "9"), ("7", "8", "10")]
    a, b, c, d = (version_of(Choice("k", "?", key, wrong=[*map(Distractor, rest)])) for key, *rest in picks)
    assert (a == b, len({a, c, d})) == (True, 3)


@pytest.mark.parametrize("key", json.loads(UNVERSIONED.read_bytes()))
def test_the_fingerprints_are_those_of_the_released_questions(key):
    questions = (one for part in unversioned(key).values() for one in part)
    assert unversioned_fingerprints(key) == {one.key: version_of(one) for one in questions}


@pytest.mark.parametrize("seed", range(12))
def test_a_changed_question_is_named_and_left_out_and_the_rest_are_marked(seed):
    random = Random(seed)
    lesson = replace(random.choice(every_lesson()))
    quiz, known = Quiz(lesson), [one for one in lesson.questions if random.random() < 0.6] or lesson.questions
    for question in lesson.questions:
        miss = question.wrong[0].answer if isinstance(question, Choice) else "987654"
        answer(quiz, question, right(question) if question in known else miss)
    changed = random.sample([one for one in lesson.questions if one not in lesson.exit_ticket], 2)
    edited = [reworded(one) if one in changed else one for one in lesson.questions]
    random.shuffle(edited)
    hers = replace(lesson, questions=edited, worksheet=[])
    marks = marked(hers, one=downloaded(quiz, "download")[1])
    [row] = table_of(marks, lesson.key)
    assert totals(row)[0] == (len([one for one in known if one not in changed]), len(edited) - 2)
    for number, question in enumerate(edited, 1):
        differs, words = question not in lesson.questions, DIFFERS[lesson.language].format(number)
        assert (words in marks.html) == differs
        assert (row[f"question {number} mark"] == "") == differs == (words in row["note"])


@pytest.mark.parametrize("old", RELEASED, ids=range(len(RELEASED)))
def test_a_file_from_the_release_gets_the_marks_that_it_got_then_however_the_lesson_is_reworded(old):
    key = json.loads(old["file"])["lesson"]
    parts = {part: [*map(reworded, questions[:0:-1])] for part, questions in unversioned(key).items()}
    for lesson in (None, Lesson(key=key, title="Reworded, reordered and cut", **parts)):
        forget_lessons()
        [row] = table_of(marked(lesson, one=old["file"].encode()), key)
        assert {head: row[head] for head in old["totals"]} == old["totals"]
    assert sorted(row[head] for head in row if head.endswith("belief") and row[head]) == old["beliefs"]


@pytest.mark.parametrize(
    ("given", "mark", "words"), [("1/6", "1", "as it was asked"), ("1/16", "", "not marked")]
)
def test_a_file_from_the_release_is_not_marked_against_a_teachers_question(given, mark, words):
    file = json.loads(DUE["file"]) | {"first_tries": {"cards": given}, "last_tries": {"cards": given}}
    lesson = with_twenty_dealt()
    number = lesson.questions.index(lesson.question("cards")) + 1
    marks = marked(lesson, one=json.dumps(file).encode())
    assert (table_of(marks)[0][f"question {number} mark"], words in marks.html) == (mark, True)


def test_an_old_file_for_a_teachers_own_lesson_is_marked_with_a_warning():
    lesson = Lesson(key="odd", title="Odd", questions=[Chance("next", "Odd?", Fraction(1, 36))])
    marks = marked(lesson, one=json.dumps(json.loads(DUE["file"]) | {"lesson": "odd"}).encode())
    assert (totals(*table_of(marks, "odd"))[0], "names no version" in marks.html) == ((1, 1), True)


def test_what_the_release_kept_in_a_browser_is_shown_and_handed_in_but_not_under_a_changed_question():
    for lesson, hidden in ((as_released("3-due"), set()), (with_twenty_dealt(), {"cards"})):
        quiz, ticket = Quiz(lesson), ExitTicket(lesson)
        quiz.migrate(DUE["kept"]["quiz"])
        ticket.migrate(DUE["kept"]["ticket"])
        assert quiz.given == {k: v for k, v in DUE["kept"]["quiz"]["given"].items() if k not in hidden}
        assert f"{ticket.score} of {len(lesson.exit_ticket)} right" in ticket.html
        [row] = table_of(marked(lesson, new=downloaded(ticket, "download")[1], old=DUE["file"].encode()))
        assert {head: row[head] for head in DUE["totals"]} == DUE["totals"]


@pytest.mark.parametrize("kind", [Quiz, ExitTicket])
def test_a_kept_answer_is_shown_only_under_the_version_that_it_was_given_to(kind):
    odd = Chance("odd", "An odd total?", 0.5)
    first = kind(Lesson(key="odd", title="Odd"), odd)
    first.act("check", "odd", answer="1/3") if kind is Quiz else first.act("hand_in", odd="1/3")
    for change, shown in (({"hint": "Count."}, True), ({"ask": "A total under 7?"}, False)):
        later = kind(Lesson(key="odd", title="Odd"), replace(odd, **change))
        later.restore(json.loads(json.dumps(first.work())))
        assert ("1/3" in later.html, later.sheet.answers) == (shown, first.sheet.answers)
