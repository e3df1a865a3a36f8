"""Which of a teacher's lessons and files reach her site. No Node is needed for this."""

import pytest

from dragonwidgets.hosts.site.notebooks import LARGEST_FILE, run_lessons
from dragonwidgets.teaching.course import Course
from tests.widgets.teaching.authoring import write_lesson

ASK = 'Quiz(LESSON, Chance("six", "A six?", Fraction(1, 6), why="One face of six."))'
CANNOT_RUN = {
    "divides": ("1 / 0", "cell 2", "ZeroDivisionError"),
    "imports": ("import matplotlib", "cell 2", "library matplotlib"),
    "later": ("def later():\n    from PIL import Image", "cell 2", "library PIL"),
    "unknown": ("def later():\n    import nowhere.at_all", "cell 2", "library nowhere"),
    "draws": ("def later():\n    import turtle", "cell 2", "library turtle"),
    "slider": ("import ipywidgets\nipywidgets.IntSlider()", "cell 2", "library ipywidgets"),
    "indirect": ("__import__('psutil')", "cell 2", "library psutil"),
    "helped": ("import charting", "lessons/charting.py", "library matplotlib"),
    "unnamed": ("open('rolls' + '.c' + 'sv').close()", "cell 2", "rolls.csv"),
    "large": ("open('film.bin').close()", "film.bin", "over 10 MB"),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for name, (source, *_) in CANNOT_RUN.items():
        write_lesson(folder, name, source)
    write_lesson(
        folder,
        "a-good",
        "%config Anything\nprint(open('rolls.csv').read())\ndisplay(say('Shown'))\nsay('Hushed');",
        "try:\n    import matplotlib\nexcept ImportError:\n    pass",
        ASK,
        ("lab", "import matplotlib\nopen('marks.csv')"),
        ("teacher", "from planning import AIM\nLESSON.aims = [AIM]"),
    )
    write_lesson(folder, "keyed", ASK, ("teacher", "def later():\n    import matplotlib"))
    files = {"rolls.csv": "3,4", "marks.csv": "Ada,1", "plan.txt": "A secret"}
    files["planning.py"] = "AIM = open('plan.txt').read()"
    for name, text in (files | {"charting.py": "def chart():\n    import matplotlib"}).items():
        (folder / "lessons" / name).write_text(text)
    (folder / "lessons/film.bin").write_bytes(bytes(LARGEST_FILE + 1))
    return Course(folder)


@pytest.fixture(scope="module")
def for_pupils(course):
    return run_lessons(course, teachers=False)


@pytest.mark.parametrize("name", CANNOT_RUN)
def test_a_lesson_that_cannot_run_is_named_with_its_cell_and_cause(for_pupils, name):
    why = for_pupils[2][f"{name}.ipynb"]
    assert [words for words in (f"{name}.ipynb", *CANNOT_RUN[name][1:]) if words not in why] == [], why


def test_the_others_are_built_and_link_only_to_each_other(for_pupils):
    pages, built, _ = for_pupils
    assert [*built] == ["lessons/a-good.ipynb", "lessons/keyed.ipynb"]
    assert [*pages.covers] == ["a-good.ipynb", "keyed.ipynb"]
    assert "(keyed.ipynb)" in built["lessons/a-good.ipynb"].cells[-1]["source"]


def test_a_cell_shows_what_it_would_in_jupyter(for_pupils):
    [outputs] = for_pupils[1]["lessons/a-good.ipynb"].runs
    assert outputs[1] == [{"text": "3,4\n"}, {"markdown": "Shown"}]


def test_a_pupils_page_has_no_teachers_cell_and_only_the_files_that_it_names(for_pupils):
    page = for_pupils[1]["lessons/a-good.ipynb"]
    assert [*page.needed] == [*page.linked] == ["lessons/rolls.csv"]
    assert "aims" not in repr(page)


def test_a_teachers_page_has_its_own_lesson_whole(course):
    _, built, left_out = run_lessons(course, teachers=True)
    page = built["teachers/a-good.ipynb"]
    assert {*page.needed} == {
        f"lessons/{name}" for name in ("a-good.ipynb", "planning.py", "plan.txt", "rolls.csv")
    }
    assert "A secret" in page.runs[0][0][0]["still"]
    assert "A secret" not in repr(built["lessons/a-good.ipynb"])
    assert "cell 3. It needs the library matplotlib" in left_out["keyed.ipynb"]
