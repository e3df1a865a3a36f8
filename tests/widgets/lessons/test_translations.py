"""Our translated lessons keep in step with their originals, and their pages keep to their language."""

import ast
import re
from contextlib import chdir
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from dragonlib.classroom import WOLF
from dragonlib.engine.language import ENGLISH, speaking
from dragonwidgets import hosts
from dragonwidgets.hosts.frame import WORDS
from dragonwidgets.hosts.pages import INDEX, TEACHERS_INDEX, Pages, app_cells, tags
from dragonwidgets.hosts.site.notebooks import _read
from dragonwidgets.hosts.site.runner import run_cell
from dragonwidgets.teaching.course import OURS, Course, lesson_named, school_course
from dragonwidgets.teaching.loader import read_notebook
from dragonwidgets.teaching.syllabus import originals
from tests.widgets.lessons.editing import edited, words
from tests.widgets.lessons.test_keys import key_of
from tests.widgets.made_up import CODE, bring_catalogue, english_in, words_of
from tests.widgets.test_every_panel import use_at_random

TRANSLATED_FROM = {
    "1-seven-de": "141d9172204e",
    "1-seven-es": "141d9172204e",
    "7-trees-de": "a78128ed91fc",
    "7-trees-es": "a78128ed91fc",
}
"""The `digest` that its original had when each was last brought into step."""
PAGES = Pages(Course(OURS))
each_translation = pytest.mark.parametrize(
    "key", [cover.key for cover in PAGES.covers.values() if cover.translates]
)


def digest(lesson):
    """Of all that it asks, and of every answer, right or foreseen."""
    tasks = [task for part in lesson.parts.values() for task in part]
    numbers = [(key_of(task), [one.answer for one in getattr(task, "wrong", ())]) for task in tasks]
    return sha256(f"{words([*tasks, *lesson.predictions])}{numbers}".encode()).hexdigest()[:12]


def skeleton(key):
    """Each cell's kind and tags, and its code with no words in it."""

    def code(source):
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Lesson":
                node.keywords = []
            elif isinstance(node, ast.JoinedStr):
                node.values = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = ""
        return ast.unparse(tree)

    cells = read_notebook(OURS / f"lessons/{key}.ipynb")["cells"]
    return [(tags(cell), cell["cell_type"] == "code" and code(cell["source"])) for cell in cells]


def text(name):
    return "\n".join(cell["source"] for cell in PAGES.notebook(name)["cells"])


@each_translation
def test_its_original_asks_what_it_did_when_it_was_translated(key):
    now = digest(lesson_named(lesson_named(key).translates))
    assert TRANSLATED_FROM[key] == now, f"Make the same change in {key}.ipynb, and then write {now} here."


@pytest.mark.parametrize(
    "change", [{"Look for a 1 in": "Find a 1 in"}, {"THROWS.chance(1),": "THROWS.chance(2),"}]
)
def test_a_change_of_words_or_of_an_answer_is_noticed(tmp_path, change):
    assert digest(edited(tmp_path, "1-seven", change)["LESSON"]) != digest(lesson_named("1-seven"))


@each_translation
def test_it_has_the_code_and_the_task_keys_of_its_original(key):
    def keys(lesson):
        return [[task.key for task in part] for part in (*lesson.parts.values(), lesson.predictions)]

    lesson = lesson_named(key)
    assert skeleton(key) == skeleton(lesson.translates)
    assert keys(lesson) == keys(lesson_named(lesson.translates))


@each_translation
def test_it_says_that_a_model_translated_it_and_is_offered_only_beside_its_original(key):
    language = lesson_named(key).language
    name, notice = {"es": ("Español", "modelo de lenguaje"), "de": ("Deutsch", "Sprachmodell")}[language]
    assert notice in PAGES.notebook(f"lessons/{key}.ipynb")["cells"][0]["source"]
    for page in (INDEX, TEACHERS_INDEX):
        assert set(re.findall(rf'{key}\.ipynb"[^>]*>([^<]*)', text(page))) == {name}
    assert key not in [lesson.key for lesson in school_course()]


def test_a_translation_whose_original_is_gone_stands_by_itself():
    covers = [PAGES.covers[f"{key}.ipynb"] for key in ("1-seven", "1-seven-es", "7-trees-es")]
    assert [lesson.key for lesson in originals(covers)] == ["1-seven", "7-trees-es"]


def test_its_pages_have_its_language_and_next_keeps_to_it():
    assert "Weiter: [Trifft einer der beiden Würfe?](7-trees-de.ipynb)" in text("lessons/1-seven-de.ipynb")
    assert "Siguiente" not in text("lessons/7-trees-es.ipynb")
    assert text("teachers/1-seven-es.ipynb").startswith("# Guía de la lección 1")
    for folder in ("lessons", "teachers"):
        frame = PAGES.notebook(f"{folder}/1-seven-de.ipynb")["metadata"]["frame"]
        assert (frame["lang"], frame["words"]["Licences"]) == ("de", "Lizenzen")
        assert "frame" not in PAGES.notebook(f"{folder}/1-seven.ipynb")["metadata"]


def test_the_frame_has_just_the_words_that_its_templates_and_scripts_ask_for():
    folder = Path(hosts.__file__).parent
    files = [*folder.rglob("*.j2"), *folder.glob("site/static/*.js"), folder.parent / "ui/static/too-old.js"]
    asks = re.compile(r'(?:say\(words, |tavernSay\(|tavernSay \|\| String\)\()"([^"]+)"')
    assert {found for file in files for found in asks.findall(file.read_text("utf-8"))} == set(WORDS)


def test_on_the_site_a_page_carries_only_its_own_lessons_catalogue():
    def catalogues(name):
        return [address for address in _read(PAGES, name).needed if address.startswith("locale/")]

    assert (
        catalogues("lessons/1-seven-es.ipynb")
        == catalogues("teachers/7-trees-es.ipynb")
        == ["locale/es.json"]
    )
    assert catalogues("lessons/1-seven.ipynb") == catalogues(INDEX) == []


@pytest.mark.parametrize("key", ["1-seven", "7-trees"])
def test_its_labs_and_its_frame_show_no_word_that_missed_the_catalogue(tmp_path, monkeypatch, key):
    """In a made-up language. Lesson 7's notebook gives its labs their words, so those may stay English."""
    bring_catalogue(tmp_path)
    # What is wrong with a teacher's spreadsheet is told in English.
    monkeypatch.setattr("dragonwidgets.lessons.seven.labs.read_tally", lambda content: WOLF)
    (tmp_path / "lessons").mkdir()
    edited(tmp_path / "lessons", key, {'age="12+",': f'age="12+", language={CODE!r},'})
    pages, shown, sent = Pages(Course(tmp_path)), [], []
    notebook = pages.notebook(f"lessons/{key}.ipynb")
    names, own = {}, ""
    with chdir(tmp_path / "lessons"), speaking(ENGLISH):
        for cell in app_cells(notebook["cells"]):
            if cell["cell_type"] == "code":
                run_cell(cell["source"], names, shown.append)
                own += cell["source"] * bool(re.search(r"^Two\w+\(", cell["source"], re.MULTILINE))
    labs = [one for one in shown if type(one).__module__.startswith("dragonwidgets.lessons")]
    for lab in labs:
        lab.connect(lambda message, buffers: sent.append(message))
    use_at_random(labs, 40, Random(1), {})
    drawn = {message["html"] for message in sent if message["kind"] == "draw"}
    assert len(drawn) > 20
    foot = re.sub(r"\(.*?\)", "", notebook["cells"][-1]["source"])
    found = "\n".join([*map(words_of, [*drawn, *(lab.still_html() for lab in labs)]), foot])
    found += re.sub(r"\{\w+\}", "", "\n".join(notebook["metadata"]["frame"]["words"].values()))
    allowed = {"Ada", "Bo", "Cy", "AB", "ten", "amp", "0.5"}  # names, a region, and what the visitor types
    assert not english_in(found, allowed | english_in(own))
