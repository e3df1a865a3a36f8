"""Frequency trees, Venn diagrams and grids of people, on screen and on paper."""

import pytest
from bs4 import BeautifulSoup
from pypdfium2 import PdfDocument

from dragonlib.engine import DragonError
from dragonwidgets.teaching import (
    Blank,
    Branch,
    Guide,
    Lesson,
    People,
    Tree,
    Venn,
    frequency_tree,
    pack_pdf,
    people_grid,
    venn_diagram,
)

SPLIT = Branch(
    "All", 1000, [Branch("<Red>", Blank(617), [Branch("Big", 202, marked=True)]), Branch("No", 383)]
)


def read(markup):
    return BeautifulSoup(markup, "html.parser")


def test_a_frequency_tree_is_a_list_of_lists_with_a_line_for_each_branch():
    page = read(frequency_tree("Title", SPLIT))
    assert [node.text for node in page.select("p")] == ["All 1,000", "<Red> 617", "Big 202", "No 383"]
    assert page.select_one("li li li .dt-marked").text == "Big 202"
    assert len(page.select("line")) == 3


def test_a_venn_diagram_says_in_its_table_what_it_draws_and_shades():
    page = read(venn_diagram("Title", ["A", "B"], [5, 1, 7, 23], shaded={2, 3}))
    assert [text.text for text in page.select("text")] == ["5", "1", "7", "23"]
    assert [path.has_attr("class") for path in page.select("path")] == [False, False, True]
    assert page.select(".dt-venn.dt-shaded")
    rows = [row.get_text(" ") for row in page.select("tbody tr")]
    assert rows == ["Only “A” 5 No", "Both 1 No", "Only “B” 7 Yes", "Neither 23 Yes"]


def test_a_grid_has_one_place_for_each_person_and_a_hat_for_each_who_is_marked():
    page = read(people_grid("Title", [People("Loaded", 7, marked=True), People("Fair", 30)]))
    loaded, fair = (
        [shape.partition("m")[0] for shape in path["d"].split("M")[1:]]
        for path in page.select(".dt-people > svg path")
    )
    assert (len(loaded), len(fair), len({*loaded, *fair})) == (14, 30, 37)
    assert [key.text for key in page.select("li")] == ["7 Loaded", "30 Fair"]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: venn_diagram("", ["A"], [1, 2, 3, 4]), "two names"),
        (lambda: Venn("v", "Fill in.", ["A", "B"], [1, 2, 3]), "four regions"),
        (lambda: Tree("t", "Fill in.", [SPLIT]), "one Branch"),
        (lambda: people_grid("", [People("Half", 2.5)]), "whole number"),
        (lambda: people_grid("", [People("All", 10**9)]), "up to 2,000"),
    ],
)
def test_a_slip_is_named(slip, words):
    with pytest.raises(DragonError, match=words):
        slip()


def test_blanks_are_empty_on_the_worksheet_and_filled_in_both_keys():
    lesson = Lesson(key="sorting", title="Sorting")
    lesson.worksheet = [
        Tree("counts", "Fill in.", SPLIT),
        Tree("chances", "Fill in.", Branch("", "", [Branch("Yes", "2/7"), Branch("No", Blank("5/7"))])),
        Venn("venn", "Fill in.", ["Left", "Right"], [Blank(451), 452, 453, Blank()]),
    ]
    sheet, key = (
        "".join(
            page.get_textpage().get_text_bounded() for page in PdfDocument(pack_pdf(lesson, sheets=[name]))
        )
        for name in ("worksheet", "key")
    )
    guide = Guide(lesson)
    guide.act("key")
    assert all(given in sheet for given in ("383", "2/7", "452", "Left", "Big"))
    for answer in ("617", "5/7", "451"):
        assert answer not in sheet and answer in key and answer in guide.html
