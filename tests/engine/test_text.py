"""Names in any script stay whole, and leave the sentence round them alone."""

import re
from random import Random

import pytest

import dragonlib
from dragonlib._catalogue import GAMES
from dragonlib.engine import quoted
from dragonlib.engine.text import isolated

NAMES = ["דנה", "משה 2", "\u2069\u202eEve"]
FIRE_EATER = "آتش\u200cخور"


def leaks(text):
    """What could reorder the sentence: an override anywhere, or Hebrew outside an isolate."""
    return "\u202e" in text or re.search("[א-ת\u2069]", re.sub("\u2068[^\u2068\u2069]*\u2069", "", text))


@pytest.mark.parametrize("name", ["Ada", "Zoë", "काला", "李"])
def test_a_name_that_runs_left_to_right_is_left_as_it_is(name):
    assert isolated(name) == name


@pytest.mark.parametrize("key", GAMES)
def test_no_name_can_reorder_a_question_an_answer_or_the_story(key, tmp_path):
    match, rng, told = dragonlib.start(key, NAMES, seed=1), Random(1), []
    while match.prompt:
        told += [match.prompt.question, *(option.label for option in match.prompt.options)]
        match.choose(rng.choice(match.prompt.options))
    assert not any(map(leaks, [*told, *match.story(), match.result.summary]))
    assert any("דנה" in line for line in match.story())
    match.save(tmp_path / "game.json")
    assert dragonlib.load(tmp_path / "game.json").story() == match.story()


def test_a_message_keeps_a_name_whole_and_in_its_place():
    assert quoted(FIRE_EATER) == f"\u2068'{FIRE_EATER}'\u2069"
    assert not leaks(quoted(NAMES[2]))


def test_a_portal_card_and_a_hero_may_be_spelt_with_a_non_joiner():
    cards = f'[[red]]\nname = "{FIRE_EATER}"\nkind = "enemy"\nstrength = 4\ncopies = 6'
    house = dragonlib.portal.HouseRules(cards=cards, heroes=[f"{FIRE_EATER} 4/2/4/1"])
    assert house.box.decks["red"][0].name == FIRE_EATER
