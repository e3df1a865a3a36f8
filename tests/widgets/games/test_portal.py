"""The play panel with this game's board and coach."""

import re
import subprocess
import sys
from html import unescape
from random import Random

import pytest

import dragonwidgets
from dragonlib import portal
from dragonlib.engine.formats import percent_chance
from dragonlib.portal.game import GAME
from dragonwidgets.games.portal.coach import THOROUGH

HOSTILE = '<i>&"'


def options(panel):
    return [unescape(found) for found in re.findall('data-option="([^"]*)"', panel.html)]


def set_up(panel, **fields):
    form = {
        "name-0": "Ada",
        "name-1": "Bo",
        "house-rounds": "60",
        "house-rage": "on",
        "house-quick_start": "on",
    }
    form |= {
        f"house-{name}": value for name, value in portal.HouseRules().values().items() if type(value) is str
    }
    panel.act("setup")
    panel.act("start", **form | {name.replace("_", "-", 1): value for name, value in fields.items()})
    return panel


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {}),
        (3, {"real_dice": True, "real_cards": True, "doubles": "split", "edition": "stand-in-1"}),
        (6, {"retreat": True, "pace": "published"}),
        (4, {"quick_start": False, "rounds": 12}),
    ],
)
def test_every_option_is_drawn_once_and_names_stay_text_all_through_a_game(players, rules):
    panel = dragonwidgets.play("portal", [HOSTILE, *"BCDEF"][:players], seed=4, **rules)
    session, rng = panel.session, Random(2)
    while session.run.result is None:
        if prompt := session.question:
            assert sorted(options(panel)) == sorted(option.id for option in prompt.options)
            panel.act("option", rng.choice([prompt.options[0]] * 4 + list(prompt.options)).id)
        else:
            panel.act("beat")
        assert not panel.problem
        assert HOSTILE not in panel.html


def test_every_step_of_every_example_draws():
    for example in GAME.examples:
        stepper = dragonwidgets.example("portal", example.id)
        for step in example.steps:
            assert step.caption in stepper.html.striptags()
            stepper.act("step", "next")
        assert "<img" in stepper._repr_mimebundle_()["text/html"]


def test_the_page_opens_at_a_portal_and_the_full_game_is_one_click_away():
    panel = dragonwidgets.play("portal")
    assert options(panel) == ["enter", "decline"]
    assert "stand-ins" in panel.html
    panel.act("preset", "1")
    assert options(panel) == ["roll"]


def test_a_portal_shows_who_may_be_behind_it_and_a_fork_what_lies_each_way():
    panel = dragonwidgets.play("portal", seed=1, first_king="yellow")
    assert "Behind itCadorus12 Strength12 Craft" in panel.html.striptags()
    panel = dragonwidgets.play("portal", seed=3, quick_start=False)
    panel.act("option", "roll")
    ring = portal.HouseRules().box.ring
    for option in panel.session.question.options:
        assert f"{ring[option.value].name}: " in panel.html.striptags()


def test_the_coach_warns_of_a_hopeless_quest_and_gives_exact_odds_before_an_attack():
    cards = 'track = [{ name = "Door", draws = 0 }]'
    heroes = ["4/1/4/1"] * 2
    panel = dragonwidgets.play("portal", seed=1, heroes=heroes, first_king="yellow", cards=cards)
    assert "Hopeless alone" in panel.html
    for name, value in [("option", "enter"), ("option", "partner:1"), ("beat", ""), ("flag", THOROUGH)]:
        panel.act(name, value)
    while "Working out" in panel.html:
        panel.act("flag", "next slice")
    words = panel.html.striptags()
    assert "Strength47.2%11.1%41.7%" in words
    assert f"The whole fight: {percent_chance(portal.king_odds('Cadorus', heroes))}" in words


def test_own_numbers_and_gear_are_entered_in_the_set_up_and_shown_there_again():
    panel = set_up(
        dragonwidgets.play("portal"), hero_0="Warrior", numbers_0="9 3 5 2", gear_0="sword, Shield"
    )
    hero = panel.session.run.table.heroes[0]
    assert (hero.role[:5], len(hero.objects)) == (("Warrior", 9, 3, 5, 2), 2)
    panel.act("setup")
    assert 'value="9/3/5/2"' in panel.html


@pytest.mark.parametrize("numbers", ["9", "9/3", "nine", "9/3/5/2/1", "9.5/3/5/2"])
def test_bad_numbers_are_refused_and_the_game_in_hand_is_kept(numbers):
    panel = dragonwidgets.play("portal")
    run = panel.session.run
    assert "Strength/Craft/Life/Fate" in set_up(panel, hero_0="Warrior", numbers_0=numbers).problem
    assert panel.session.run is run


def test_playing_imports_neither_numpy_nor_matplotlib():
    code = "import sys, dragonwidgets as w; w.play('portal').html; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "matplotlib"} & set(loaded.split())


def test_putting_a_card_file_away_leaves_its_heroes_to_chance():
    cards = 'heroes = [{ name = "Monk", strength = 2, craft = 3, life = 4, fate = 5 }]'
    panel = dragonwidgets.play("portal", cards=cards, heroes=["Monk", "Monk 7/3/5/2"])
    panel.act("setup")
    panel.act("cards")
    panel.act("start")
    assert (panel.problem, panel.match._run.setup.house.heroes) == ("", ("", "Monk 7/3/5/2"))


def test_the_heroes_in_full_call_the_only_person_you():
    panel = dragonwidgets.play("portal", seed=4)
    panel.act("flag", "ledger")
    ledger = panel.html.partition("dt-portal-ledger")[2]
    names = re.findall("<bdi[^>]*>([^<]*)</bdi>", ledger)
    assert names[0] == "You"
