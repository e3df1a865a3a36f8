import doctest
from dataclasses import replace
from importlib import import_module

import pytest

from dragonlib import DragonError
from dragonwidgets.teaching import ExitTicket, Guide, PrintPack, Quiz, at_a_glance, reveal, say
from dragonwidgets.teaching.course import every_lesson, lesson_named
from dragonwidgets.ui.markup import tag
from dragonwidgets.ui.panel import Action

LESSON = lesson_named("1-seven")


def shown(panel):
    assert not panel.problem
    return panel.html.striptags()


def check(quiz, key, answer):
    quiz.act("check", Action(key, {"answer": answer}))
    return shown(quiz)


def test_a_wrong_answer_gets_its_hint_and_not_the_answer():
    quiz = Quiz(LESSON, "hoard")
    assert "Show the answer" not in shown(quiz)
    text = check(quiz, "hoard", "1/11")
    assert "Not quite. There are 11 totals" in text
    assert "6/36" not in quiz.html
    quiz.act("tell", "hoard")
    assert "The answer is 6/36 = 1/6 ≈ 0.167." in shown(quiz)


def test_a_right_answer_gets_its_fraction_its_decimal_and_the_reason():
    assert "Right: 6/36 = 1/6 ≈ 0.167. 6 of the 36 throws" in check(Quiz(LESSON), "hoard", "16,7%")


def test_an_option_is_picked_by_its_letter():
    quiz, question = Quiz(LESSON, "sample"), LESSON.question("sample")
    quiz.act("pick", f"sample {question.letter(question.wrong[0].answer)}")
    assert question.wrong[0].hint in shown(quiz)
    quiz.act("pick", f"sample {question.letter(question.answer)}")
    assert "Right." in shown(quiz)


def test_questions_keep_their_numbers_from_the_key():
    assert shown(Quiz(LESSON, "expect")).startswith("4 A class")


def test_an_unknown_question_is_refused_with_the_known_ones():
    with pytest.raises(DragonError, match=r"no question 'horde'.*'hoard'"):
        Quiz(LESSON, "horde")


def test_what_a_pupil_types_stays_text():
    quiz = Quiz(LESSON)
    check(quiz, "hoard", '"><script>alert(1)</script>')
    assert "<script" not in quiz.html


def test_an_exit_ticket_is_marked_only_when_it_is_whole_and_only_once():
    first, second = LESSON.exit_ticket
    ticket = ExitTicket(LESSON)
    ticket.act("hand_in", **{first.key: first.answer})
    assert "Question 2 needs an answer" in ticket.problem
    assert "Right" not in ticket.html
    ticket.act("hand_in", **{first.key: first.answer, second.key: second.wrong[0].answer})
    ticket.act("hand_in", **{first.key: first.answer, second.key: second.answer})
    assert "1 of 2 right" in shown(ticket)
    assert second.wrong[0].hint in shown(ticket)


def test_an_exit_ticket_may_ask_for_a_number():
    ticket = ExitTicket(replace(LESSON, exit_ticket=[LESSON.question("hoard")]))
    ticket.act("hand_in", hoard="0,167")
    assert "1 of 1 right" in shown(ticket)


def test_theory_does_not_reach_the_page_until_it_is_asked_for():
    panel = reveal("Why?", "It is **6/36**, and 1 < 2.", tag("p", "*as it is*"))
    assert "6/36" not in panel.html
    panel.act("toggle")
    assert "<strong>6/36</strong>, and 1 &lt; 2." in panel.html
    assert "<p>*as it is*</p>" in panel.html


def test_computed_prose_is_markdown_without_its_indentation():
    assert say("\n    One\n\n    Two\n")._repr_markdown_() == "One\n\nTwo"


def test_the_key_is_hidden_until_the_teacher_asks():
    guide = Guide(LESSON)
    assert "5–17 Play" in shown(guide)
    assert "gambling" in shown(guide)
    assert "6/36 = 1/6" not in shown(guide)
    guide.act("key")
    assert "6/36 = 1/6" in shown(guide)
    assert "If 1/11: they may think “All totals are equally likely.”" in shown(guide)


def test_the_course_at_a_glance_lists_each_lesson_once():
    on, off = (at_a_glance(on_course=flag).markdown for flag in (True, False))
    for lesson in every_lesson():
        assert (f"]({lesson.key}.ipynb)" in on, f"]({lesson.key}.ipynb)" in off) == (
            lesson.on_course and not lesson.translates,
            not (lesson.on_course or lesson.translates),
        )


def test_the_print_form_sends_the_pdf_that_was_asked_for(monkeypatch):
    sent, panel = [], PrintPack(LESSON)
    monkeypatch.setattr(panel, "download", lambda *file: sent.append(file))
    panel.act("make", paper="Letter")
    assert "Nothing is ticked" in panel.problem
    panel.act("make", paper="Letter", exit="on")
    [(name, content, _)] = sent
    assert name == "dragon-tavern-1-seven-letter.pdf"
    assert b"/MediaBox [0 0 612 792]" in content
    assert b"/Count 1\n" in content


@pytest.mark.parametrize("name", ["fields", "guide", "lab", "lesson", "prediction", "prose", "quiz"])
def test_the_examples_in_the_docstrings_are_true(name):
    outcome = doctest.testmod(import_module(f"dragonwidgets.teaching.{name}"))
    assert outcome.attempted
    assert not outcome.failed
