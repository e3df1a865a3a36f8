"""A link opens what it asks for, whatever another site has added to it."""

import pytest

from dragonwidgets.hosts.site.runner import Page

THIEF = ["import dragonwidgets", "dragonwidgets.play('thief')"]


@pytest.mark.parametrize("extra", ["hl", "ref", "bots", "game", "lap"])
def test_an_extra_leaves_the_set_up_whole_and_a_slip_is_pointed_out(extra):
    page = Page(THIEF, {"seed": "7", "players": "3", extra: "en"}, None, "thief")
    setup = page.panels[0].session.run.setup
    assert (setup.seed, len(setup.names)) == (7, 3)
    assert page.problem == ("This link's 'lap' was left out. Did you mean 'laps'?" if extra == "lap" else "")


def test_a_lesson_takes_its_seed_from_among_extras():
    cells = ["from dragonwidgets.lessons.seven.opening import OpeningGame", "OpeningGame()"]
    page = Page(cells, {"hl": "en", "seed": "42"}, None, "")
    assert (page.panels[0].seed, page.problem) == (42, "")


@pytest.mark.parametrize(("text", "purse"), [("1,500", 1500), ("30,12", (30, 12))])
def test_a_links_purse_is_read_as_set_up_reads_it(text, purse):
    page = Page(THIEF, {"players": "2", "purse": text}, None, "thief")
    assert page.panels[0].session.run.setup.house.purse == purse
