"""A reload brings back this tab's game, and no game is lost."""

import re
from pathlib import Path
from random import Random

import pytest

import dragonlib
import dragonwidgets
from dragonlib._catalogue import GAMES, find_game
from dragonwidgets.games.inn.library import CardList
from dragonwidgets.playing import kept_games
from tests.widgets.playing.test_play_panel import form_of
from tests.widgets.tabs import Browser


@pytest.fixture(autouse=True)
def autosaves(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
    return lambda: len(list(tmp_path.glob("autosaves/*")))


def thief():
    return dragonwidgets.play("thief")


def roll(panel, times=1):
    for _ in range(times):
        panel.act("option", "roll")
        panel.act("skip")
    return (getattr(panel, "taken", None) or panel).match.story()


def listed(panel):
    panel.act("games")
    return re.findall(r'data-do="resume" data-value="(\w+)"', panel.html)


def test_each_tab_comes_back_to_its_own_game():
    browser = Browser()
    one, two = browser.open(thief), browser.open(thief)
    stories = roll(one.panel, 3), roll(two.panel)
    assert (one.reload().match.story(), two.reload().match.story()) == stories


def test_a_new_tab_says_whose_game_it_offers_to_carry_on_and_from_when():
    browser = Browser()
    roll(browser.open(lambda: dragonwidgets.play("thief", players=["Ada", "Bo"], seed=1)).panel, 3)
    assert 'title="Ada and Bo, left unfinished just now"' in browser.open(thief).panel.html


def test_a_duplicated_tab_and_its_original_go_their_own_ways():
    one = Browser().open(thief)
    before = roll(one.panel)
    two = one.duplicate()
    ahead = roll(two.panel, 2)
    assert one.reload().match.story() == before
    one.panel.act("option", "stop")
    assert (two.reload().match.story(), one.reload().match.prompt) == (ahead, None)


def test_a_bots_move_made_as_the_page_closed_does_not_fork_the_game(autosaves):
    tab = Browser().open(thief)
    tab.panel.act("option", "roll")
    heard = tab.piece
    tab.panel.act("beat")
    story, tab.piece = tab.panel.match.story(), heard
    tab.reload().act("beat")
    assert tab.panel.match.story() == story
    roll(tab.panel)
    assert (autosaves(), "dt-resume" in tab.panel.html) == (1, False)


def test_reloads_and_new_deals_add_nothing_to_the_list():
    tab = Browser().open(thief)
    for _ in range(5):
        roll(tab.panel)
        tab.reload()
    for _ in range(5):
        tab.panel.act("new")
    assert len(listed(tab.panel)) == 1


def test_finished_and_barely_begun_games_make_room_first_and_never_another_visitors(monkeypatch, autosaves):
    monkeypatch.setattr(kept_games, "MOST_GAMES", 3)
    ours, theirs = (Browser().open(lambda: dragonwidgets.play("thief", seed=4)) for _ in range(2))
    roll(theirs.panel)
    story = roll(ours.panel, 5)
    for last_move in ("roll", "stop") * 3:
        ours.panel.act("new")
        ours.panel.act("skip")
        ours.panel.act("option", last_move)
    assert (autosaves(), theirs.reload().problem) == (3 + 1, "")
    ours.panel.act("resume", listed(ours.panel)[-1])
    assert ours.panel.match.story() == story


def test_undo_and_new_in_a_second_tab_take_nothing_from_the_first():
    one = Browser().open(lambda: dragonwidgets.play("thief", real_dice=True))
    for face in "12345634":
        one.panel.act("die", face)
    story, two = one.panel.match.story(), one.browser.open(one.make)
    two.panel.act("resume")
    while two.panel.session.can_undo:
        two.panel.act("undo")
        assert one.reload().match.story() == story
    two.panel.act("new")
    assert one.reload().match.story() == story
    two.panel.act("resume", *listed(two.panel))
    assert two.panel.match.story() == story


def test_undo_a_reload_and_the_same_roll_give_a_taken_over_example_s_dice_again():
    tab = Browser().open(lambda: dragonwidgets.example("thief", "first-game"))
    tab.panel.act("step", "last")
    tab.panel.act("take_over")
    answers = list(tab.panel.taken.session.run.answers)
    tab.panel.act("undo")
    run = tab.reload().taken.session.run
    assert len(run.answers) < len(answers)
    while len(run.answers) < len(answers):
        run.choose(answers[len(run.answers)].value)
    assert run.answers == answers


def test_unfinished_and_finished_games_are_listed_and_reopen():
    browser = Browser()
    panel = browser.open(thief).panel
    unfinished = roll(panel, 2)
    panel.act("new")
    roll(panel)
    panel.act("option", "stop")
    finished = panel.match.story()
    later = browser.open(thief).panel
    assert 'data-do="resume"' in later.html
    reopened = []
    for key in listed(later):
        later.act("resume", key)
        reopened.append(later.match.story())
    assert sorted(reopened) == sorted([finished, unfinished])


def test_the_list_shows_no_secret():
    browser = Browser()
    panel = browser.open(lambda: dragonwidgets.play("knights", 2, seed=7, bots={1: None})).panel
    panel.act("lift")
    panel.act("option", panel.match.prompt.options[0].id)
    later = browser.open(lambda: dragonwidgets.play("knights")).panel
    assert listed(later)
    secrets = {*panel.match.story(0), *panel.match.story(1)} - set(panel.match.story())
    assert secrets
    assert not any(line in later.html.unescape() for line in secrets)


def test_the_pace_a_set_up_and_a_first_real_die_outlive_a_reload():
    tab = Browser().open(thief)
    tab.panel.act("pace", pace="quick")
    tab.panel.act("setup")
    tab.panel.act("start", **form_of(tab.panel, real_dice="on", name_0="Zed"))
    tab.panel.act("die", "5")
    panel = tab.reload()
    assert (panel.pace, "die 2 of 2" in panel.match.prompt.question) == ("quick", True)
    panel.act("die", "6")
    assert "Zed opens with 5 and 6" in panel.match.story()[-1]


def test_other_arguments_or_a_match_are_never_replaced_by_a_kept_game():
    tab = Browser().open(thief)
    roll(tab.panel)
    match = dragonlib.start("thief")
    tab.make = lambda: dragonwidgets.play(match)
    assert tab.reload().match is match
    tab.make = lambda: dragonwidgets.play("thief", 3)
    assert len(tab.reload().session.drivers) == 3


def test_the_game_that_format_1_kept_is_offered():
    browser = Browser()
    story = roll(browser.open(thief).panel)
    [key] = browser.shared["play thief"]
    browser.shared["play thief"] = {"": key}
    panel = browser.open(thief).panel
    panel.act("resume")
    assert panel.match.story() == story


def test_a_taken_over_example_outlives_a_reload_and_going_back():
    tab = Browser().open(lambda: dragonwidgets.example("thief", find_game("thief").examples[3].id))
    tab.panel.act("step", "last")
    tab.panel.act("take_over")
    tab.panel.act("skip")
    story = roll(tab.panel)
    assert tab.reload().taken.match.story() == story
    tab.panel.act("give_back")
    tab.reload().act("take_back")
    assert tab.panel.taken.match.story() == story


def test_a_game_taken_over_from_the_card_list_outlives_a_reload():
    tab = Browser().open(CardList)
    tab.panel.act("open", tab.panel.found()[5].name)
    for action in ("take_over", "skip"):
        tab.panel.act(action)
    tab.panel.act("option", tab.panel.taken.match.prompt.options[0].id)
    story = tab.panel.taken.match.story(0)
    assert tab.reload().taken.match.story(0) == story


@pytest.mark.parametrize("key", GAMES)
def test_undo_and_the_same_move_meet_the_same_dice_and_bots(key):
    panel, rng = dragonwidgets.play(key, seed=3), Random(3)
    for _ in range(12):
        if panel.match.prompt is None:
            break
        move, stories = rng.choice(panel.match.prompt.options).id, []
        for again in (True, False):
            panel.act("option", move)
            panel.act("skip")
            stories.append(panel.match.story())
            if again:
                panel.act("undo")
        assert stories[0] == stories[1]


@pytest.mark.parametrize("key", GAMES)
def test_undo_in_a_taken_over_example_keeps_its_scripted_chance(key):
    for example in find_game(key).examples:
        stepper = dragonwidgets.example(key, example.id)
        stepper.act("step", "last")
        stepper.act("take_over")
        run = stepper.taken.session.run
        answers, story, place = list(run.answers), run.story(), run.undo_point()
        if place is not None:
            run.undo()
            run.choose(answers[place].value)
            assert run.story() == story
        stepper.close()


def test_undo_at_the_curtain_shows_no_hand():
    panel = dragonwidgets.play("knights", ["Ada", "Bo"], seed=7, bots={1: None})
    panel.act("lift")
    panel.act("option", panel.match.prompt.options[0].id)
    assert panel.session.curtain == 1
    panel.act("undo")
    assert (panel.session.curtain, panel.session.viewer) == (0, None)


@pytest.mark.parametrize(
    ("key", "change"),
    [("portal", {"numbers_0": "7/3/5/2"}), ("portal", {"hero_1": "Elf", "gear_1": "Sword"}), ("inn", {})],
)
def test_carrying_on_says_why_a_character_cannot_change(key, change):
    panel = dragonwidgets.play(key, seed=1)
    panel.act("setup")
    fields = form_of(panel, **change)
    if key == "inn":
        fields["character-0"] = fields["character-1"]
    panel.act("carry_on", **fields)
    assert "fixed once a game begins" in panel.problem
    panel.act("carry_on", **form_of(panel, name_0="Zed"))
    assert (panel.problem, panel.session.run.setup.names[0]) == ("", "Zed")


@pytest.mark.parametrize("key", ["portal", "inn"])
def test_a_new_game_after_an_old_save_has_today_s_edition(key):
    panel = dragonwidgets.play(dragonlib.load(Path(__file__).parents[2] / f"saves/{key}-format-1.json"))
    old = panel.session.run.setup.house.edition
    panel.act("new")
    assert panel.session.run.setup.house.edition == find_game(key).house_rules().edition != old
