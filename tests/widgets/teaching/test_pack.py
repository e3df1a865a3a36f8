import re
from dataclasses import replace
from itertools import combinations

import pytest
from pypdfium2 import PdfDocument

from dragonlib import DragonError
from dragonwidgets.teaching import Chance, Lesson, PrintPack, pack_pdf
from dragonwidgets.teaching.course import COURSE_VARIABLE, every_lesson, lesson_named
from dragonwidgets.teaching.printing.board import board
from dragonwidgets.teaching.printing.document import MARGIN, Document
from dragonwidgets.teaching.tasks import Written
from tests.widgets.teaching.authoring import write_lesson
from tests.widgets.teaching.pupils import downloaded

LESSON = lesson_named("1-seven")


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in PdfDocument(pdf)]


@pytest.mark.parametrize("paper", ["A4", pytest.param("Letter", marks=pytest.mark.slow)])
@pytest.mark.parametrize("lesson", every_lesson(), ids=lambda lesson: lesson.key)
def test_every_word_is_inside_the_margins_and_clear_of_the_rest(lesson, paper, caplog):
    pdf = pack_pdf(lesson, paper=paper)
    assert "missing" not in caplog.text, "the font lacks a character"
    for page in PdfDocument(pdf):
        (width, height), text = page.get_size(), page.get_textpage()
        # A block that ran over would start a page of fpdf2's own, which has no footer.
        assert "Dragon Tavern ·" in text.get_text_bounded(top=MARGIN)
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        for box in boxes:
            assert MARGIN - 2 <= box[0] < box[2] <= width - MARGIN + 2, text.get_text_bounded(*box)
            assert MARGIN - 12 <= box[1] < box[3] <= height - MARGIN, text.get_text_bounded(*box)
        for one, other in combinations(boxes, 2):
            apart = one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
            assert apart, text.get_text_bounded(*one)


def test_no_task_is_split_over_two_pages():
    tasks = [Written(f"t{n}", f"Begin {'and so on ' * 15 * n} end", "", lines=n) for n in range(1, 9)]
    printed = pages(pack_pdf(replace(LESSON, worksheet=tasks), sheets="worksheet"))
    assert len(printed) > 2
    for number, page in enumerate(printed, 1):
        assert re.fullmatch("(Beginend)+", "".join(re.findall("Begin|end", page)))
        assert f"Worksheet · {number} of {len(printed)}" in page


def test_a_teachers_words_are_printed_as_written():
    ask = "Is {nb} <b> -- or π ≤ ½?"
    assert ask in pages(pack_pdf(replace(LESSON, worksheet=[Written("odd", ask, "")]), sheets="worksheet"))[0]


def test_answers_are_on_the_key_and_not_on_the_pupils_sheets():
    key, pupils = (
        " ".join(pages(pack_pdf(LESSON, sheets=kinds))) for kinds in ("key", ["worksheet", "exit"])
    )
    for answer in ("5/36", "90 sevens", "2/36 = 1/18 ≈ 0.056"):
        assert answer in key
        assert answer not in pupils


def test_pupils_sheets_come_before_the_teachers():
    printed = pages(pack_pdf(LESSON, LESSON, sheets=["plan", "exit", "tally"]))
    secret = ["Teacher's plan" in page for page in printed]
    assert secret == sorted(secret)
    assert set(secret) == {False, True}


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("Letter", (612, 792))])
def test_the_board_is_one_grey_page_of_the_paper_asked_for(paper, size):
    pdf = pack_pdf(paper=paper, sheets="board")
    assert type(pdf) is bytes
    [page] = PdfDocument(pdf)
    assert page.get_size() == pytest.approx(size)
    pixels = page.render().to_numpy()
    assert (pixels[..., 0] == pixels[..., 2]).all()


def test_the_board_can_be_played_for_coins():
    pdf = Document("A4")
    pdf.sheet("Game board", [lambda pdf: board(pdf, token="coin")])
    [page] = pages(bytes(pdf.output()))
    assert "Add a coin." in page
    assert "counter" not in page


def test_progress_counts_the_sheets():
    seen = []
    pack_pdf(LESSON, sheets=["tally", "exit"], progress=lambda *count: seen.append(count))
    assert seen == [(1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("lessons", "choices", "cure"),
    [
        ([LESSON], {"paper": "A3"}, "A4 or Letter"),
        ([LESSON], {"sheets": ["poster"]}, "'worksheet'"),
        ([LESSON], {"sheets": []}, "at least one"),
        (["1-seven"], {}, "LESSON"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_the_cure(lessons, choices, cure):
    with pytest.raises(DragonError, match=cure):
        pack_pdf(*lessons, **choices)


def test_the_smallest_lesson_prints_its_question_and_its_key_and_no_empty_sheet():
    lesson = Lesson(key="odd", title="Odd totals", questions=[Chance("odd", "An odd total?", 0.25)])
    sheet, key = pages(pack_pdf(lesson))
    assert ("An odd total?" in sheet, "0.25" in sheet, "0.25" in key) == (True, False, True)


def test_any_course_prints_and_a_lesson_that_fails_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    panel = PrintPack()
    assert (downloaded(panel, "make", key="on"), "Choose another" in panel.problem) == (None, True)
    quiz = 'LESSON.on_course = False\nQuiz(LESSON, Chance("odd", "An odd total?", 0.5))'
    write_lesson(tmp_path, "odd", quiz, ("teacher", "PrintPack()"))
    write_lesson(tmp_path, "broken", "1 / 0")
    with pytest.warns(UserWarning, match="broken.ipynb fails in cell 2"):
        assert "An odd total?" in pages(pack_pdf())[0]
    assert "An odd total?" in pages(downloaded(panel, "make", key="on")[1])[0]
    assert "broken.ipynb fails in cell 2" in panel.html
