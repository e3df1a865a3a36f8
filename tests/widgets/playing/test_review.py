"""The ending shows at once, the review follows in slices, and any choice in it can be tried again."""

import re
from dataclasses import replace
from random import Random

import pytest

import dragonlib
import dragonwidgets
from dragonwidgets.playing.kept_games import FINISHED

WORKING = 'data-then="review"'


def ended(game, **seats):
    match, rng = dragonlib.start(game, 2, seed=1), Random(1)
    while prompt := match.prompt:
        match.choose(rng.choice(prompt.options) if prompt.seat == 0 else match.hint().option)
    return dragonwidgets.play(match, **seats)


def work_out(panel):
    review = panel._review()
    review.reviewer = replace(review.reviewer, deals=12)
    while WORKING in panel.html:
        panel.act("review")


@pytest.mark.parametrize("game", ["knights", "inn"])
def test_trying_again_returns_to_the_choice_and_keeps_the_finished_game(game):
    panel = ended(game)
    assert "dt-ending" in panel.html
    assert panel._review().choices == 0
    finished = panel.match
    work_out(panel)
    assert all(words in panel.html for words in ("estimates", "Judgement: ", "Luck: ", "95% interval"))
    place = re.search(r'data-do="try_again" data-value="(\d+)"', panel.html)[1]
    panel.act("try_again", place)
    assert panel.session.run.answers == finished._run.answers[: int(place)]
    assert panel.session.question.seat == 0
    (key,) = [key for key, state in panel.earlier.states.items() if state == FINISHED]
    panel.act("try_again", place)  # a second click, come too late
    assert panel.problem == ""
    panel.act("resume", key)
    assert panel.match.story(0) == finished.story(0)


def test_each_person_at_a_shared_screen_has_a_review_of_their_own():
    panel = ended("knights", bots={1: None})
    panel.act("review_seat", "1")
    work_out(panel)
    assert "try_again" not in panel.html
    panel.act("review_seat", "0")
    work_out(panel)
    assert "try_again" in panel.html


def test_the_review_waits_while_a_complaint_is_on_show():
    panel = ended("knights")
    panel.act("load")
    assert panel.problem
    assert WORKING not in panel.html
    panel.act("dismiss")
    assert WORKING in panel.html


def test_a_game_with_no_hidden_cards_or_no_person_has_no_review():
    assert "dt-choices" not in ended("thief").html
    assert "dt-choices" not in ended("knights", bots={0: "squire", 1: "squire"}).html


def test_a_pass_that_the_table_made_for_a_player_is_not_held_against_them():
    panel = dragonwidgets.play("inn", 2, seed=4)
    while panel.match.prompt:
        panel.act("skip") if panel.session.waiting else panel.act("option", panel.match.hint().option.id)
    work_out(panel)
    assert re.search(r"might have made (\d+) of your \1 choices", panel.html)
