"""Redrawing a panel by changing only what differs."""

from itertools import pairwise
from random import Random

import pytest

import dragonwidgets
from dragonlib._catalogue import GAMES
from dragonwidgets.ui.assets import STATIC
from dragonwidgets.ui.controls import fold, text_box
from dragonwidgets.ui.markup import tag

SAME_AS_FRESH = """(html) => {
    morph(document.body, html);
    const fresh = document.createElement("body");
    fresh.innerHTML = html;
    return fresh.isEqualNode(document.body);
}"""


@pytest.fixture
def page(open_page):
    page = open_page("about:blank")
    page.add_script_tag(path=STATIC / "morph.js")
    return page


@pytest.mark.parametrize("key", GAMES)
def test_a_game_redrawn_move_by_move_is_the_same_as_drawn_afresh(page, key, tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
    panel, rng = dragonwidgets.play(key, ['<b>&"', "Bo's", "Cy"], seed=1), Random(1)
    for _ in range(40):
        question = panel.session.question
        panel.act("option", rng.choice(question.options).id) if question else panel.act("beat")
        assert page.evaluate(SAME_AS_FRESH, panel.html)


def test_typing_focus_and_an_opened_section_outlive_a_redraw(page):
    def drawn(count):
        return tag(
            "div", [tag("p", n, data_key=n) for n in range(count)], fold(count, text_box("Name", "name"))
        )

    page.evaluate(SAME_AS_FRESH, drawn(1))
    page.click("summary")
    page.fill("input", "Ada")
    page.evaluate(SAME_AS_FRESH, drawn(3))
    assert (page.input_value("input:focus"), page.inner_text("details[open] summary")) == ("Ada", "3")


def test_a_page_that_something_else_has_changed_is_mended(page):
    for before, after in pairwise(tag("p", word, tag("b", word)) for word in ("one", "two", "three")):
        page.evaluate(SAME_AS_FRESH, before)
        page.evaluate("document.querySelector('p').innerHTML = '<font>un</font><b>un</b><i></i>'")
        assert page.evaluate(SAME_AS_FRESH, after)


def test_a_button_keeps_the_focus_when_a_block_comes_or_goes_above_it(page):
    row, note = tag("div.row", tag("button", "Show")), tag("div.note", "The theory")
    page.evaluate(SAME_AS_FRESH, tag("main", row))
    page.focus("button")
    for blocks in ([note, row], [row]):
        assert page.evaluate(SAME_AS_FRESH, tag("main", blocks))
        assert page.locator("button:focus").count() == 1
