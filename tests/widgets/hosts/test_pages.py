"""What is made from a course's lessons: its pages, and the students' copy of them."""

import json
import os
from pathlib import Path

import nbformat
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_markdown_cell, new_output

from dragonlib._catalogue import GAMES
from dragonwidgets import cli
from dragonwidgets.cli import main
from dragonwidgets.hosts.jupyter.notebooks import copy_notebooks
from dragonwidgets.hosts.pages import INDEX, MORE, Pages
from dragonwidgets.teaching import at_a_glance, load_lesson, pack_pdf
from dragonwidgets.teaching.course import COURSE_VARIABLE, OURS, Course, current_course
from tests.browser.pages import OUR_PAGES
from tests.widgets.hosts.links import dead_links, prose
from tests.widgets.teaching.authoring import write_lesson
from tools.notebooks import every_notebook


def add_prose(path, source, *tags):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(new_markdown_cell(source, metadata={"tags": list(tags)}))
    nbformat.write(notebook, path)


def links(pages, name):
    return [link["href"] for link in prose(pages.notebook(name)).select("a:not(.anchor-link)")]


def test_every_notebook_of_ours_is_a_valid_page_and_loses_no_link():
    assert {path.relative_to(OURS).as_posix() for path in every_notebook()} < set(OUR_PAGES.names)
    for name in OUR_PAGES.names:
        nbformat.validate(OUR_PAGES.notebook(name))
    for path in every_notebook():
        stored = {link["href"] for link in prose(nbformat.read(path, 4)).select("a[href*='.ipynb']")}
        assert stored <= set(links(OUR_PAGES, path.relative_to(OURS).as_posix())), path


def test_a_courses_lessons_are_those_on_offer_in_order_and_the_rest_is_ours(tmp_path):
    for name in ("zebra", "10-ten", "2-two and a half"):
        write_lesson(tmp_path, name, "raise SystemExit('No lesson is run for a page.')")
    (tmp_path / "Untitled.ipynb").write_text("{}")
    pages = Pages(Course(tmp_path))
    assert [link for link in links(pages, INDEX) if link.startswith("lessons/")] == [
        "lessons/2-two%20and%20a%20half.ipynb",
        "lessons/10-ten.ipynb",
        "lessons/zebra.ipynb",
    ]
    assert links(pages, "lessons/10-ten.ipynb") == [
        "zebra.ipynb",
        "../index.ipynb",
        "../teachers/10-ten.ipynb",
    ]
    assert links(pages, "lessons/zebra.ipynb") == ["../index.ipynb", "../teachers/zebra.ipynb"]
    assert {"play/thief.ipynb", "teachers/zebra.ipynb"} < set(pages.names)
    assert not {"lessons/1-seven.ipynb", "teachers/1-seven.ipynb", "Untitled.ipynb"} & set(pages.names)
    assert "lesson 1" not in prose(pages.notebook("teachers/index.ipynb")).text


def test_next_never_leads_a_class_to_the_lesson_about_drinking():
    assert not [name for name in OUR_PAGES.names if "mayhem.ipynb" in links(OUR_PAGES, name)]


def test_a_teachers_prose_is_on_her_page_alone(tmp_path):
    lesson = write_lesson(tmp_path, "odd")
    add_prose(lesson, "## For the teacher", "teacher", "lab")
    add_prose(lesson, "Borrow dice. ![Dice](dice.png)", "teacher")
    pages = Pages(Course(tmp_path))
    hers = prose(pages.notebook("teachers/odd.ipynb"))
    assert ("Borrow dice" in hers.text, "For the teacher" in hers.text) == (True, False)
    assert hers.img["src"] == "../lessons/dice.png"
    assert "Borrow" not in str(pages.notebook("lessons/odd.ipynb"))


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*"<>&*_`|[]()#\\\"'\n aé", "<b>", "&lt;", "](x.ipynb)"])).map("".join))
def test_a_title_stays_text(tmp_path_factory, monkeypatch, middle):
    folder, title = tmp_path_factory.mktemp("course"), f"A{middle}z?"
    write_lesson(folder, "1-first")
    path = write_lesson(folder, "odd")
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[0].source = notebook.cells[0].source.replace("'Odd'", f"{title!r}, summary='<i>x</i> | y'")
    nbformat.write(notebook, path)
    monkeypatch.setenv(COURSE_VARIABLE, str(folder))
    glance = {"cells": [new_markdown_cell(at_a_glance(on_course=True).markdown)]}
    pages = Pages(Course(folder))
    for page in (glance, *map(pages.notebook, (INDEX, "lessons/1-first.ipynb", "teachers/odd.ipynb"))):
        assert " ".join(title.split()) in prose(page).text
        assert not prose(page).select("b, i")


def test_a_lesson_that_fails_is_named_and_takes_no_other_down(tmp_path, capsys):
    write_lesson(tmp_path, "good")
    write_lesson(tmp_path, "bad", "x = 1", "1 / 0")
    write_lesson(tmp_path, "torn").write_text("{")
    assert main(["handout", str(tmp_path / "out"), "--course", str(tmp_path)]) == 0
    for said in (capsys.readouterr().err, at_a_glance(on_course=True).markdown):
        assert "bad.ipynb fails in cell 3, which begins '1 / 0'. ZeroDivisionError" in said
        assert "torn.ipynb is not a notebook" in said
    assert "(good.ipynb)" in at_a_glance(on_course=True).markdown
    for name in ("lessons/torn.ipynb", "teachers/torn.ipynb"):
        assert "torn.ipynb is not a notebook" in prose(Pages(Course(tmp_path)).notebook(name)).text
    assert dead_links(tmp_path / "out") == []


def test_checking_a_course_leaves_its_kernels_their_figures(tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    write_lesson(tmp_path, "odd", "import os", "assert os.environ['MPLBACKEND'] == 'agg'")
    assert (Course(tmp_path).own_faults(), os.environ.get("MPLBACKEND")) == ([], None)


def test_our_handout_has_no_teachers_cell_or_page_and_no_dead_link(tmp_path):
    assert main(["handout", str(tmp_path)]) == 0
    assert len([*tmp_path.glob("lessons/*.ipynb")]) == len(Course(OURS).notebooks())
    assert dead_links(tmp_path) == []
    for path in tmp_path.rglob("*.ipynb"):
        text = path.read_text(encoding="utf-8")
        assert not [word for word in ('"teacher"', "teachers/", "LESSON.plan") if word in text], path


def test_a_handout_has_the_files_that_pupils_need_and_nothing_of_the_teachers(tmp_path):
    course, out = tmp_path / "course", tmp_path / "out"
    copy_notebooks(course)
    path = write_lesson(course, "odd", "import helper", ("teacher", "open('key.csv').close()  # SECRET"))
    add_prose(path, "(See ![Dice](two%20dice.png)) and [the plan](../teachers/odd.ipynb)")
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.widgets = {"state": "SECRET"}
    for cell in notebook.cells[:3]:
        cell.outputs = [new_output("stream", text="SECRET")]
    nbformat.write(notebook, path)
    files = {"two dice.png": "", "helper.py": "DATA = 'data.csv'", "data.csv": "", "key.csv": "SECRET"}
    for name, text in (files | {"../exercises/1-seven.ipynb": "SECRET", "marks.csv": "SECRET"}).items():
        (course / "lessons" / name).write_text(text)
    assert main(["handout", str(out), "--course", str(course)]) == 0
    assert {file.name for file in out.glob("lessons/*") if file.suffix != ".ipynb"} == set(files) - {
        "key.csv"
    }
    assert not [file for file in out.rglob("*.*") if b"SECRET" in file.read_bytes()]
    assert dead_links(out) == []


def test_a_handout_follows_its_course_and_replaces_nobodys_work(tmp_path, capsys):
    course, out = tmp_path / "course", tmp_path / "out"
    gone, *_ = (write_lesson(course, name) for name in ("gone", "worked", "edited"))
    words = ["handout", str(out), "--course", str(course)]
    assert main(words) == 0
    gone.unlink()
    add_prose(out / "lessons/worked.ipynb", "My answer")
    add_prose(course / "lessons/edited.ipynb", "New words")
    assert main(words) == 0
    held = {path.stem: path.read_text(encoding="utf-8") for path in out.glob("lessons/*")}
    assert ("gone" in held, "My answer" in held["worked"], "New words" in held["edited"]) == (
        False,
        True,
        True,
    )
    assert main(["handout", str(course), "--course", str(course)]) == 1
    assert "did not write" in capsys.readouterr().err


def test_the_course_is_this_folder_if_lab_made_it_or_else_labs_usual_one_or_else_ours(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("dragonwidgets.hosts.jupyter.server.serve", lambda **_: None)
    monkeypatch.setattr(cli, "LAB_FOLDER", Path("my-dragon-tavern"))
    monkeypatch.chdir(tmp_path)

    def taken(*words):
        assert main(list(words)) == 0
        return current_course().folder, capsys.readouterr().out

    write_lesson(tmp_path, "odd")
    assert taken() == (OURS, "The course is our own.\n")
    copy_notebooks(usual := tmp_path / "my-dragon-tavern")
    assert taken() == (usual, f"The course is the one in {usual}.\n")
    assert taken("--course", ".")[0] == tmp_path
    monkeypatch.chdir(usual)
    write_lesson(usual / "my-dragon-tavern", "odd")
    assert taken()[0] == usual
    assert main(["--course", "lessons"]) == 1
    assert "Name the folder that holds lessons/" in capsys.readouterr().err


def test_a_first_lesson_in_the_default_course_joins_ours(tmp_path, monkeypatch):
    monkeypatch.setattr("dragonwidgets.hosts.jupyter.server.serve", lambda **_: None)
    monkeypatch.setattr(cli, "LAB_FOLDER", Path("my-dragon-tavern"))
    monkeypatch.chdir(tmp_path)
    assert (main(["new", "my-dragon-tavern/lessons/odd.ipynb"]), main([])) == (0, 0)
    assert set(Pages(current_course()).covers) == {*OUR_PAGES.covers, "odd.ipynb"}
    assert main(["new", "year-9/lessons/odd.ipynb"]) == 0
    assert list(Pages(Course(tmp_path / "year-9")).covers) == ["odd.ipynb"]


def test_no_page_for_pupils_leads_to_a_teachers_or_opens_a_class():
    pages = Pages(Course(OURS), teachers=False)
    for name in pages.names:
        text = json.dumps(pages.notebook(name))
        assert not [word for word in ("teachers/", '"teacher"', 'data-room=\\"class') if word in text], name


def test_each_game_and_each_lesson_has_a_button_for_its_room_which_else_leads_to_how():
    def rooms(name):
        found = prose(OUR_PAGES.notebook(name)).select("a[data-room]")
        for link in found:
            assert prose(OUR_PAGES.notebook(MORE)).find(id=link["href"].partition(f"{MORE}#")[2])
        return [link["data-room"] for link in found]

    assert rooms(INDEX) == [*(f"table/{game}" for game in GAMES), "class/"]
    assert [rooms(f"play/{game}.ipynb") for game in GAMES] == [[f"table/{game}"] for game in GAMES]
    for file, cover in OUR_PAGES.covers.items():
        assert rooms(f"teachers/{file}") == [f"class/{cover.key}"]


def test_a_new_lesson_has_every_part_and_the_right_answers(tmp_path):
    assert main(["new", str(tmp_path / "lessons/7-higher-die")]) == 0
    path = tmp_path / "lessons/7-higher-die.ipynb"
    nbformat.validate(json.loads(path.read_bytes()))
    lesson = load_lesson(path)
    assert (lesson.heading, lesson.minutes, lesson.gambling) == ("Lesson 7: Higher die", 30, False)
    assert [len(part) for part in (lesson.predictions, lesson.experiments, lesson.exit_ticket)] == [1, 1, 1]
    assert [str(question.answer) for question in lesson.questions] == ["1/36", "11/36"]
    assert [chance * 36 for chance in lesson.experiments[0].chances.values()] == [1, 3, 5, 7, 9, 11]
    assert pack_pdf(lesson).startswith(b"%PDF")


@pytest.mark.parametrize(
    ("name", "cure"),
    [("mine", "left as it was"), (".", "Name the notebook"), ("a$b", "as a key"), ("index", "another name")],
)
def test_new_overwrites_nothing_and_says_why(tmp_path, capsys, name, cure):
    (tmp_path / "mine.ipynb").write_text("my work")
    assert main(["new", str(tmp_path / name)]) == 1
    assert cure in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my work"]
