"""A pupil may reload the moment that she sees a verdict."""

from fractions import Fraction

from dragonwidgets.teaching import Chance, Lesson, Quiz


def test_an_answer_goes_to_storage_before_its_verdict_is_drawn():
    quiz, sent = Quiz(Lesson(key="odd", title="Odd"), Chance("six", "A six?", Fraction(1, 6), why=".")), []
    quiz.connect(lambda message, buffers: sent.append(message))
    quiz.receive({"kind": "recall", "opening": "1", "work_id": "1"}, [])
    sent.clear()
    quiz.act("check", "six", answer="1/6")
    assert [message["kind"] for message in sent] == ["keep", "draw"]
    assert "1/6" in str(sent[0]["items"])
    assert 'data-grade="right"' in sent[1]["html"]
