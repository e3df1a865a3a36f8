"""A lesson is met in its own language: every word, and every number."""

import io
import json
import re
from fractions import Fraction
from random import Random

import pytest
from openpyxl import load_workbook
from pypdfium2 import PdfDocument

import dragonwidgets
from dragonlib import DragonError
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.language import ENGLISH, speaking
from dragonwidgets.teaching import Chance, ExitTicket, Guide, Lesson, Number, PrintPack, Quiz, pack_pdf
from dragonwidgets.teaching.catalogues import find_language
from dragonwidgets.teaching.fields import NumberField
from dragonwidgets.teaching.loader import run_lesson
from dragonwidgets.teaching.marking import mark
from dragonwidgets.teaching.versions import from_data, to_data, version_of
from dragonwidgets.ui.assets import plain_script
from dragonwidgets.ui.script_words import MESSAGES
from tests.widgets.made_up import CODE, bring_catalogue, disguised, english_in, words_of
from tests.widgets.teaching.authoring import write_lesson
from tests.widgets.teaching.pupils import answer, downloaded, marked, right, table_of
from tests.widgets.test_every_panel import use_at_random

TYPED = ("ten", "amp")
"""What the visitor types may be quoted back."""
SOURCE = f"""
from statistics import NormalDist
from dragonlib import tree
from dragonwidgets.teaching.fields import *
from dragonwidgets.teaching.diagrams import *
from dragonwidgets.teaching.tasks import *
from dragonwidgets.teaching.lesson import Code, Stage
from dragonwidgets.teaching.totals import totals_form
from dragonwidgets.ui.chance_charts import *
from dragonwidgets.ui.trees import tree_diagram
from dragonwidgets.ui.art import die
W = {disguised("word")!r}
LESSON = Lesson(key="1-x", title=W, summary=W, age="11", language={CODE!r}, gambling=True)
SLIP = Mistake(W, W)
def trial(random): return random.randint(1, 2) + random.randint(1, 2)
def questions(key, ask):
    wrong = [WrongNumber(2, W, SLIP), WrongNumber(3, W, SLIP), WrongNumber(2 ** 0.5, W)]
    return [
        Chance(key + "c", ask, Fraction(1, 6), why=W, out_of=36),
        Number(key + "n", ask, 12000, why=W, unit=W, wrong=wrong),
        Choice(key + "o", ask, W, why=W, wrong=[Distractor(W * 2, W, SLIP)]),
    ]
FIELDS = [NumberField("n", W), PercentField("p", W), PercentField("d", W, control="dots")]
PANELS = [
    Quiz(LESSON, *questions("q", W)),
    ExitTicket(LESSON, *questions("t", W * 2)),
    Prediction(LESSON, PredictionForm("f", FIELDS)),
    Prediction(LESSON, totals_form()),
    Repeat(trial),
    reveal(W, W, lesson=LESSON, answers=["qc"]),
    reveal(
        W,
        die(3, "red"),
        tree_diagram(tree(trial)),
        venn_diagram(W, [W, W], [1, 2, 3, 40000], {{1}}),
        histogram(W, {{1: 0.25, 2: 0.75}}, bell=NormalDist(1, 1)),
        interval_chart(W, [(0.1, 0.3)], 0.2, ends=(0, 1)),
        path_chart(W, [[0, 0.5]], steps=1, ends=(0, 1)),
    ),
]
LESSON.aims = LESSON.needs = LESSON.easier = LESSON.harder = LESSON.notes = [W]
LESSON.plan, LESSON.mistakes = [Stage(5, W, W)], [SLIP]
LESSON.codes = [Code(W, W, ["qc", "qn", "tc"])]
LESSON.worksheet = [
    LESSON.question("qc"),
    Written("w", W, W),
    Grid("g", W, [[W, W], [W, Blank(1)]]),
    Sketch("s", W, labels=[1, 2], top=0.5, across=W, up=W, answer=[0.1, 0.2]),
    Tree("r", W, Branch(W, 4, [Branch(W, Blank(4))])),
    Venn("v", W, [W, W], [1, 2, 3, Blank(4)]),
]
"""


@pytest.fixture
def made_up(tmp_path):
    """The names of a lesson's notebook, in a course that brings its own language."""
    bring_catalogue(tmp_path)
    return run_lesson(write_lesson(tmp_path, "1-x", SOURCE))


def test_no_panel_shows_a_word_that_missed_the_catalogue(made_up):
    lesson, sent = made_up["LESSON"], []
    panels = [*made_up["PANELS"], Guide(lesson)]
    for panel in panels:
        panel.connect(lambda message, buffers: sent.append(message))
    use_at_random(panels, 25, Random(1), {})
    assert not [message for message in sent if message["kind"] == "fault"]
    pages = [message["html"] for message in sent if message["kind"] == "draw"]
    pages += [page for panel in (*panels, PrintPack(lesson)) for page in (panel.html, panel.still_html())]
    assert len(pages) > 200
    assert all(page.startswith(f'<div lang="{CODE}">') for page in pages)
    assert not english_in("\n".join(map(words_of, set(pages))), TYPED)


def test_no_sheet_prints_a_word_that_missed_the_catalogue(made_up):
    pages = [page.get_textpage().get_text_range() for page in PdfDocument(pack_pdf(made_up["LESSON"]))]
    assert len(pages) >= 6
    assert not english_in("\n".join(pages))


def test_the_marks_are_translated_but_for_the_columns_of_a_csv(made_up):
    lesson, (quiz, ticket, *_) = made_up["LESSON"], made_up["PANELS"]
    for question, given in zip(lesson.questions, ["0,2", "2", disguised("word")], strict=True):
        answer(quiz, question, given)
    quiz.act("tell", "qc")
    answer(quiz, lesson.questions[0], "1/6")
    _, file = downloaded(ticket, "hand_in", **{one.key: right(one) for one in lesson.exit_ticket})
    marks = marked(lesson, **{"a.json": file, "b.json": b"{"})
    book = load_workbook(io.BytesIO(downloaded(marks, "workbook", lesson.key)[1]))
    cells = [str(cell) for sheet in book for row in sheet.values for cell in row if cell]
    shown = "\n".join([words_of(marks.html), *book.sheetnames, *cells])
    assert not english_in(re.sub(r"0\.16666667|12000\.0+|\d{4}-\d\d-\d\dT\S+", "", shown))
    (row,) = table_of(marks, lesson.key)
    assert (row["exit ticket (of 3)"], row["question 2 belief"]) == ("3", disguised("word"))


def test_the_scripts_get_their_words_with_the_welcome(made_up, posted):
    assert set(re.findall(r'\btr\("([^"]*)"', plain_script())) == set(MESSAGES)
    panels = made_up["PANELS"][0], Guide(Lesson(key="x", title="X"))
    for panel in panels:
        panel.receive({"kind": "hello"}, [])
    theirs, english = (posted[panel][0] for panel in panels)
    assert (theirs["lang"], theirs["words"]) == (CODE, {one: disguised(one) for one in MESSAGES})
    assert "words" not in english


def test_two_languages_are_open_at_once_and_a_game_stays_in_english():
    with speaking(ENGLISH):
        lessons = [Lesson(key=code, title="?", language=code) for code in ("es", "en", "de")]
        quizzes = [Quiz(lesson, Number("n", "?", 1200)) for lesson in lessons]
        game, ticket = dragonwidgets.play("thief", seed=1), ExitTicket(lessons[0])
        for quiz in quizzes:
            quiz.act("check", "n", answer="1200")
        pages = [panel.html for panel in (*quizzes, ticket, game)]
    expected = "Correcto: 1.200.", "Right: 1,200.", "Richtig: 1.200.", "Entregar", '<div lang="en">'
    assert all(words in page for words, page in zip(expected, pages, strict=True))


def asked(language, question):
    return Lesson(key="x", title="?", language=language).add(question)


@pytest.mark.parametrize(
    ("language", "truth", "grades"),
    [
        ("es", 1200, {"1.200": "right", "1 200": "right", "unas 1200 veces": "right", "1,200": "nearly"}),
        ("es", 1.2, {"1,200": "right", "1,2": "right", "1.2": "right", "1.200": "nearly", "12": "wrong"}),
        ("es", Fraction(1, 6), dict.fromkeys(["0,167", "0.167", "16,7 %", "16,7 por ciento"], "right")),
        ("es", Fraction(1, 3), dict.fromkeys(["1 de 3", "1 de cada 3", "0,3 periódico"], "right")),
        ("es", Fraction(1, 3), {"cerca de 1 de 3": "right", "la probabilidad es de 1/3": "right"}),
        ("es", Fraction(1, 3), {"1 de 4": "wrong", "1 a 3": "unread", "más de 1/3": "unread"}),
        ("de", Fraction(1, 3), {"1 von 3": "right", "0,Periode 3": "right", "1 zu 3": "unread"}),
        ("de", Fraction(1, 6), dict.fromkeys(["0,1 Periode 6", "ca. 16,7 Prozent", "0,16…"], "right")),
        ("de", 1200, {"1.200-mal": "right", "minus 1.200": "wrong", "1.200,5": "wrong"}),
        ("en", 1200, {"1.200": "right", "1,200": "right", "1200 de 1": "unread"}),
    ],
)
def test_a_number_is_read_as_the_class_writes_it(language, truth, grades):
    question = asked(language, Number("q", "?", truth))
    assert {typed: mark(question, typed).grade for typed in grades} == grades


@pytest.mark.parametrize("language", ["es", "de", "fr", "de-CH", "es-MX"])
def test_what_a_language_writes_it_marks_right(language):
    random = Random(language)
    for _ in range(20):
        value = Fraction(random.randrange(1, 10 ** random.randint(2, 8)), random.choice([1, 1000]))
        question = asked(language, Number("q", "?", value))
        with speaking(question.language):
            written = [decimal(value), percent(value), question.solution]
        assert [mark(question, text).grade for text in written] == ["right"] * 3, written


@pytest.mark.parametrize("language", ["en", "es", "de", "fr", "de-CH"])
def test_a_box_for_a_whole_number_takes_it_as_the_language_writes_it_and_takes_no_decimal(language, tmp_path):
    random, box = Random(language), NumberField("n", "?", low=-(10**9), high=10**9)
    with speaking(find_language(language, tmp_path)):
        for _ in range(50):
            number = random.randint(-(10 ** random.randint(1, 9)), 10 ** random.randint(1, 9))
            assert box.read({"n": decimal(number, 0).replace("−", "-")}) == number
            with pytest.raises(DragonError):
                box.read({"n": decimal(Fraction(2 * abs(number) + 1, 2), 3)})


def test_a_stored_question_keeps_its_language_and_its_version():
    english = Chance("q", "?", Fraction(1, 6))
    back = from_data(json.loads(json.dumps(to_data(asked("de", english)))))
    assert (back.solution, mark(back, "1 von 6").grade) == ("1/6 ≈ 0,167", "right")
    assert (english.solution, version_of(english)) == ("1/6 ≈ 0.167", version_of(back))
    assert "language" not in to_data(english)
