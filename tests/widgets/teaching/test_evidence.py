"""A mark says what that pupil did, whatever they press and however their files arrive."""

import io
import json
from fractions import Fraction
from random import Random

import pytest
from openpyxl import load_workbook

from dragonlib import DragonError
from dragonwidgets.teaching import ExitTicket, Lesson, Marks, Number, Quiz, load_lesson, reveal
from dragonwidgets.teaching.answers import NAME
from dragonwidgets.teaching.course import every_lesson
from dragonwidgets.ui.panel import Action
from tests.widgets.tabs import Browser
from tests.widgets.teaching.authoring import write_lesson
from tests.widgets.teaching.pupils import downloaded, forget_lessons, marked, table_of, totals

QUESTIONS = {key: Number(key, f"What is {key}?", Fraction(-3, 4)) for key in "abcd"}
QUIZ, TICKET = "abc", "cd"
RIGHT, WRONG = "-3/4", "1/6"
alone = pytest.fixture(autouse=True)(forget_lessons)


def page():
    """'a' is asked twice, 'b' is given away, and 'c' is in both a quiz and the ticket."""
    lesson = Lesson(key="odd", title="Odd")
    return [
        Quiz(lesson, *(QUESTIONS[key] for key in QUIZ)),
        Quiz(lesson, "a"),
        reveal("Show why", "It is −3/4.", lesson=lesson, answers=["b"]),
        ExitTicket(lesson, *(QUESTIONS[key] for key in TICKET)),
    ]


def hand_in(tab, name="", **given):
    return downloaded(tab.panels[-1], "hand_in" if given else "download", **given, **{NAME: name})


def sit(tab, name, random):
    """Have a pupil press things at random. Gives their files, and the totals that they have earned."""
    seen, tries, ticket, files = set(), {key: [] for key in QUIZ}, None, []
    for _ in range(random.randint(5, 16)):
        quiz, again, why, _ = tab.panels
        key, step = (
            random.choice(QUIZ),
            random.choice(["check"] * 6 + ["tell", "why", "reload", "in", "file"]),
        )
        if step == "check":
            given = random.choice([RIGHT, RIGHT, WRONG, "2", "", "3/4 loss"])
            (random.choice([quiz, again]) if key == "a" else quiz).act("check", key, answer=given)
            if given in (RIGHT, WRONG, "2") and key not in seen:
                tries[key].append(given == RIGHT)
            seen |= {key} if given == RIGHT else set()
        elif step == "tell":
            quiz.act("tell", key)
            seen.add(key)
        elif step == "why":
            why.act("toggle")
            seen.add("b")
        elif step == "reload":
            tab.reload()
        elif step == "in":
            given = {key: random.choice([RIGHT, WRONG]) for key in TICKET}
            files.append(hand_in(tab, name, **given))
            if ticket is None:
                ticket = sum(text == RIGHT and key not in seen for key, text in given.items())
            seen |= set(TICKET)
        else:
            files.append(hand_in(tab, name))
    files.append(hand_in(tab, name))
    earned = [sum(any(one[:1]) for one in tries.values()), sum(map(any, tries.values())), ticket or 0]
    return [file for file in files if file], earned


@pytest.mark.parametrize("seed", range(8))
def test_pupils_who_share_a_tablet_get_what_they_earned_in_any_order_of_their_files(seed):
    random, tab, files, earned = Random(seed), Browser().open(page), [], {}
    for name in ("Ada", "Bo", "Cy"):
        own, score = sit(tab, name, random)
        files += own
        earned |= {name: score} if own else {}
        tab.afresh()
    reports = []
    for _ in range(3):
        marks = Marks()
        for name, content in random.sample(files, len(files)) + random.sample(files, 1):
            marks.act("add", Action(name, content=content))
        reports.append((marks.html, table_of(marks, "odd")))
    assert reports[0] == reports[1] == reports[2]
    assert {row["name"]: [mark for mark, _ in totals(row)] for row in reports[0][1]} == earned


def test_starting_afresh_under_the_same_name_keeps_the_first_ticket():
    browser = Browser()
    hand_in(browser.open(page), "Ada", c=WRONG, d=RIGHT)
    tab = browser.open(page)
    tab.afresh()
    [row] = table_of(marked(one=hand_in(tab, "ada", c=RIGHT, d=RIGHT)[1]), "odd")
    assert (totals(row)[2], row["ticket 1 answer"]) == ((1, 2), WRONG)
    assert "Exit ticket 1 was answered after its answer had been shown" in row["note"]
    assert "has handed in on this device before" in tab.panels[-1].html
    [row] = table_of(marked(one=hand_in(tab, "Ada Two")[1]), "odd")
    assert (totals(row)[2], "started afresh on a page" in row["note"]) == ((2, 2), True)


def test_a_key_that_was_shown_in_one_tab_was_seen_for_the_other():
    one = Browser().open(page)
    one.panels[0].act("check", "a", answer=WRONG)
    two = one.duplicate()
    one.panels[0].act("tell", "b")
    two.panels[0].act("check", "a", answer="2")
    for given in (WRONG, "2", RIGHT):
        two.panels[0].act("check", "b", answer=given)
    [row] = table_of(marked(one=hand_in(one)[1], two=hand_in(two)[1]), "odd")
    assert totals(row)[1] == (0, 3)


def test_a_cell_that_is_run_again_finds_its_answers_and_the_shown_key():
    quiz, *_, ticket = page()
    quiz.act("check", "a", answer=WRONG)
    quiz.act("tell", "a")
    again = Quiz(quiz.lesson, "a", "b")
    assert again.given == {"a": WRONG}
    again.act("check", "a", answer=RIGHT)
    again.act("check", "a", answer="")
    assert 'data-grade="right"' in again.html
    assert totals(*table_of(marked(one=downloaded(ticket, "download")[1]), "odd"))[1] == (0, 3)


def test_handing_in_is_one_step_and_says_what_is_still_to_do():
    tab = Browser().open(page)
    assert hand_in(tab, "Ada", c=RIGHT, d="3/4 loss") is None
    assert "Question 2 needs an answer. Type the number alone" in tab.panels[-1].problem
    name, _ = hand_in(tab, "Ada", c=RIGHT, d=WRONG)
    assert f"One step is left: send your teacher the file {name}" in tab.panels[-1].html
    tab.panels[0].act("check", "a", answer=RIGHT)
    assert "Hand in again, and send the new file" in tab.panels[-1].html


def old_file(name, first, last, ticket):
    fields = {"first_tries": {"a": first}, "last_tries": {"a": last}, "exit_ticket": {"d": ticket}}
    about = {"format": "dragon-tavern answers", "version": 1, "lesson": "odd", "id": "x", "name": name}
    return json.dumps(about | fields).encode()


@pytest.mark.parametrize("order", [1, -1])
def test_older_files_merge_too_but_two_names_are_two_pupils(order):
    files = [("Ada", WRONG, "2", WRONG), ("Ada", WRONG, RIGHT, RIGHT), ("Bo", "3/4 loss", "", RIGHT)]
    marks = marked(page()[0].lesson, **{str(one): old_file(*one) for one in files[::order]})
    ada, bo = table_of(marks, "odd")
    assert [[mark for mark, _ in totals(row)] for row in (ada, bo)] == [[0, 1, 0], [0, 0, 1]]
    assert (bo["question 1 mark"], bo["questions out of"], "cannot be read" in bo["note"]) == ("", "2", True)


def test_the_workbook_has_answers_as_text_marks_as_numbers_and_every_try():
    tab = Browser().open(page)
    for given in (WRONG, RIGHT):
        tab.panels[0].act("check", "a", answer=given)
    marks = marked(one=hand_in(tab, "=1+1", c=RIGHT, d=RIGHT)[1])
    book = load_workbook(io.BytesIO(downloaded(marks, "workbook", "odd")[1]))
    row = {head.value: (cell.value, cell.data_type) for head, cell in zip(*book["Marks"].rows, strict=True)}
    heads = ("name", "question 1 answer", "ticket 1 answer", "ticket 1 mark")
    assert [row[head] for head in heads] == [("=1+1", "s"), (WRONG, "s"), (RIGHT, "s"), (1, "n")]
    assert [cell.value for cell in book["Every try"]["D"]] == ["grade", "wrong", "right", "right", "right"]
    assert table_of(marks, "odd")[0]["ticket 1 answer"] == RIGHT


def test_what_is_sent_grows_in_proportion_to_the_files_dropped():
    def bytes_sent(count):
        page()
        tab, sent = Browser().open(Marks), []
        tab.panel.connect(lambda message, buffers: sent.append(json.dumps(message)))
        for number in range(count):
            file = old_file(f"Pupil {number}", WRONG, RIGHT, RIGHT).replace(b'"x"', b'"%d"' % number)
            tab.panel.receive({"do": "add", "value": "a.json", "remaining": count - 1 - number}, [file])
        assert f"{count} pupils" in tab.panel.html
        return len("".join(sent))

    assert bytes_sent(80) < 4.2 * bytes_sent(20)


def test_a_reveal_names_questions_that_the_lesson_has(tmp_path):
    write_lesson(tmp_path, "odd", 'reveal("Why?", "So.", lesson=LESSON, answers=["typo"])')
    with pytest.raises(DragonError, match="no task 'typo', which a reveal names"):
        load_lesson(tmp_path / "lessons/odd.ipynb")
    with pytest.raises(DragonError, match="lesson=LESSON"):
        reveal("Why?", "So.", answers=["a"])


def test_no_reveal_of_ours_answers_an_exit_ticket():
    assert [
        one for lesson in every_lesson() for one in lesson.exit_ticket if one.key in lesson.given_away
    ] == []
