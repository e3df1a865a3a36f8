import re
from dataclasses import replace
from itertools import combinations

import pytest
from pypdfium2 import PdfDocument

from dragonlib import DragonError
from dragonwidgets.lessons.seven.content import LESSON
from dragonwidgets.teaching import pack_pdf
from dragonwidgets.teaching.course import every_lesson
from dragonwidgets.teaching.pack import PAPERS
from dragonwidgets.teaching.printing.board import board
from dragonwidgets.teaching.printing.document import MARGIN, Document
from dragonwidgets.teaching.tasks import Written


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in PdfDocument(pdf)]


@pytest.mark.parametrize("paper", PAPERS)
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
