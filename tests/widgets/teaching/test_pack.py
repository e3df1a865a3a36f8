from importlib import import_module
from itertools import combinations

import matplotlib
import pytest
from matplotlib.font_manager import findfont, get_font

from dragonlib import DragonError
from dragonwidgets.lessons.seven.content import LESSON
from dragonwidgets.teaching import pack_pdf
from dragonwidgets.teaching.course import LESSONS
from dragonwidgets.teaching.pack import PAPERS, SHEETS
from dragonwidgets.teaching.printing.page import FOOT, Page, Paper, _face
from dragonwidgets.teaching.printing.pdf import contents


class Proof(Page):
    """A page that notes where its words fall, and draws nothing."""

    def __init__(self):
        self.words = []

    def text(self, x, y, text, font, align="left", turn=0):
        width = font.width(text)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
        if text and not turn:
            self.words.append((text, font, left, left + width, y - font.size / 2, y + font.size / 2))

    def line(self, *args, **more):
        pass

    box = disc = line


def proofs(lesson, paper, sheets=("tally", "worksheet", "exit", "plan", "key")):
    for name, block in contents([lesson], sheets, paper):
        block.draw(proof := Proof(), 0, 0)
        yield name, proof.words


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("module", LESSONS)
def test_every_word_is_legible_inside_the_margins_and_clear_of_the_rest(module, paper):
    paper = Paper(*PAPERS[paper])
    for name, words in proofs(import_module(f"dragonwidgets.lessons.{module}.content").LESSON, paper):
        for text, font, left, right, top, bottom in words:
            assert -1 <= left <= right <= paper.width + 1, (name, text)
            assert 0 <= top < bottom <= paper.height + FOOT / 2, (name, text)
            assert font.size >= 7.5, (name, text)
            glyphs = get_font(findfont(_face(1, font.bold, font.serif)))
            assert all(glyphs.get_char_index(ord(letter)) for letter in set(text)), (name, text)
        for one, other in combinations(words, 2):
            apart = one[5] <= other[4] or other[5] <= one[4] or one[3] <= other[2] or other[3] <= one[2]
            assert apart, (name, one[0], other[0])


def test_answers_are_on_the_key_and_not_on_the_pupils_sheets():
    def printed(*sheets):
        return [word[0] for _, words in proofs(LESSON, Paper(*PAPERS["A4"]), sheets) for word in words]

    for answer in ("5/36", "90 sevens", "2/36 = 1/18 ≈ 0.056"):
        assert answer in printed("key")
        assert answer not in printed("worksheet", "exit")


def test_pupils_sheets_come_before_the_teachers():
    names = [name.split(" · ")[-2:] for name, _ in contents([LESSON, LESSON], SHEETS, Paper(*PAPERS["A4"]))]
    secret = [bool({"Teacher's plan", "Answer key"} & set(name)) for name in names]
    assert secret == sorted(secret)
    assert set(secret) == {False, True}


def test_a_pdf_is_the_same_whatever_the_notebooks_plot_style():
    pdf = pack_pdf(LESSON, sheets=["board"])
    assert pdf.startswith(b"%PDF")
    assert b"/MediaBox [ 0 0 595.276 841.89 ]" in pdf
    with matplotlib.rc_context({"savefig.facecolor": "black", "savefig.bbox": "tight"}):
        assert pack_pdf(LESSON, paper="a4", sheets="board") == pdf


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
