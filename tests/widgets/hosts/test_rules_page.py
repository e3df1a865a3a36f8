from functools import cache
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine import Performance
from dragonwidgets.hosts.pages import app_cells, code_cell
from dragonwidgets.hosts.rules_page import illustrated
from dragonwidgets.playing.legend import find_legend
from dragonwidgets.playing.step_screen import step_screen
from dragonwidgets.playing.stepper import RulesStepper
from tests.browser.pages import OUR_PAGES


def cells(name):
    return app_cells(OUR_PAGES.notebook(name)["cells"])


@cache
def page(key):
    return BeautifulSoup(illustrated(cells(f"rules/{key}.ipynb"))[0]["source"], "html.parser")


@pytest.mark.parametrize("key", GAMES)
def test_every_rule_has_an_address_and_an_example_of_it(key):
    game = find_game(key)
    for rule in game.rules:
        place = page(key).find(id=rule)
        shown = place.find("figure") or place.parent
        assert rule in game.example(shown["data-shows"]).rules or rule.startswith("C"), rule
    assert {unquote(link["href"][1:]) for link in page(key).select("a[href^='#']")} <= {
        one["id"] for one in page(key).select("[id]")
    }


@pytest.mark.parametrize("key", GAMES)
def test_the_engines_bounds_are_in_the_closing_note_and_in_no_rule(key):
    bound = {"thief": "1,000 laps", "knights": "20 Packs", "inn": "200 cards", "portal": "60 rounds"}[key]
    holders = [one["data-entry"] for one in page(key).select("section[data-entry]") if bound in one.text]
    assert holders == ["A note on playing here"]


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_every_part_that_a_legend_reads_is_found_on_its_board_at_some_step(key):
    game, legend = find_game(key), find_legend(key)
    performances = [Performance(game, example) for example in game.examples]
    steps = [(one, step) for one in performances for step in range(1, len(one.frames))]
    marked, found = set(), set()
    for performance, step in steps:
        before, after = (legend.readings(frame.view) for frame in performance.frames[step - 1 : step + 1])
        if parts := {part for part in after if after[part] != before.get(part)} - found:
            drawing = BeautifulSoup(step_screen(performance, step), "html.parser")
            marked |= parts
            found |= {part for part in parts if drawing.select_one(part)}
    assert marked and marked == found


def test_other_pages_and_cells_of_your_own_are_left_as_they_are():
    play, mine = cells("play/thief.ipynb"), code_cell("print(6)")
    assert illustrated(play) is play
    assert illustrated([*cells("rules/thief.ipynb"), mine])[-1] is mine


def test_the_pages_stepper_joins_the_reader_at_their_step():
    stepper = RulesStepper("thief")
    stepper.act("join_reader", "squares 1 take_over")
    assert stepper.taken.session.run.story()[-1] == "Ada puts a coin on 8."
    stepper.act("give_back")
    stepper.act("join_reader", "squares 99 what_if")
    assert "from 0 to 3" in stepper.problem
