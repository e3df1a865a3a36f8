import re
from html import unescape
from random import Random

import pytest

import dragonwidgets
from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine.setup import NAMES
from dragonwidgets.playing import autosave
from dragonwidgets.ui.panel import Action

AWKWARD = '<b>&"'


def form_of(panel, **changes):
    """The set-up form's fields as a browser would send them."""
    html = str(panel.html)
    fields = dict(re.findall(r'<input type="text" name="([^"]+)" value="([^"]*)"', html))
    fields |= dict.fromkeys(re.findall(r'<input type="checkbox" name="([^"]+)" checked', html), "on")
    for name, options in re.findall(r'<select name="([^"]+)"[^>]*>(.*?)</select>', html):
        fields[name] = re.search(r'value="([^"]*)" selected', options)[1]
    fields = {name: unescape(value) for name, value in fields.items()}
    return fields | {name.replace("_", "-", 1): value for name, value in changes.items()}


def story(panel):
    return panel.session.run.story()


def lap(panel):
    panel.act("option", "roll")
    panel.act("skip")


@pytest.fixture
def panel():
    return dragonwidgets.play("thief", seed=2)


def test_a_page_opens_ready_for_the_persons_move(panel):
    assert 'data-option="roll"' in panel.html
    assert "data-after" not in panel.html


def test_bots_move_one_at_a_time_and_undo_returns_to_the_persons_move(panel):
    before = story(panel)
    panel.act("option", "roll")
    assert 'data-then="beat"' in panel.html
    assert "data-option" not in panel.html
    panel.act("beat")
    assert sum(" rolls " in line for line in story(panel)[len(before) :]) == 2
    panel.act("undo")
    assert story(panel) == before


def test_a_stale_click_does_nothing(panel):
    click = Action("roll", stamp=panel.session.stamp)
    panel.act("option", click)
    panel.act("skip")
    before = story(panel)
    panel.act("option", click)
    assert (story(panel), panel.problem) == (before, "")


def test_nobody_moves_for_a_bot(panel):
    panel.act("option", "roll")
    panel.act("option", "leave")
    assert panel.problem == "It is not your move just now."


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"house_laps": "ten"}, "laps cannot be 'ten'"),
        ({"name_1": ""}, "1 to 24 characters"),
        ({"seed": "-4"}, "A seed is a whole number"),
        ({"house_weights": "0 0 0 0 0 1"}, "tie for ever"),
    ],
)
def test_a_bad_set_up_is_explained_and_the_game_is_untouched(panel, changes, message):
    session = panel.session
    panel.act("setup")
    panel.act("start", **form_of(panel, **changes))
    assert message in panel.problem
    assert panel.session is session


def test_a_thirteenth_seat_is_refused():
    panel = dragonwidgets.play("thief", 12)
    panel.act("setup")
    panel.act("resize", "1", **form_of(panel))
    assert "seats 2 to 12, not 13" in panel.problem


def test_a_newcomer_joins_the_game_in_hand(panel):
    lap(panel)
    lap(panel)
    before = story(panel)
    panel.act("newcomer")
    panel.act("carry_on", **form_of(panel, name_4="Zed"))
    assert panel.session.people == [0, 4]
    assert story(panel) == [*before, "Zed sits down, and puts a coin on the Hoard."]
    panel.act("new")
    assert panel.match.view(None).places[4] == "seated"


def test_a_person_who_has_left_is_not_asked_back_until_they_wish(panel):
    panel.act("option", "leave")
    for _ in range(12):
        assert panel.session.waiting
        panel.act("beat")
    assert "Come back" in panel.html
    panel.act("skip")
    panel.act("option", "join")
    assert story(panel)[-1] == "Traveller sits down, and puts a coin on the Hoard."


def test_with_a_friend_at_the_table_one_who_has_left_is_never_asked(panel):
    panel.act("newcomer")
    panel.act("carry_on", **form_of(panel))
    panel.act("skip")
    panel.act("option", "leave" if panel.session.question.seat == 4 else "leave:4")
    for _ in range(3):
        panel.act("skip")
        assert panel.session.question.seat == 0
        panel.act("option", "roll")


def test_house_rules_do_not_change_in_mid_game(panel):
    panel.act("setup")
    panel.act("carry_on", **form_of(panel, house_purse="5"))
    assert "fixed once a game begins" in panel.problem


def test_a_new_game_by_mistake_loses_nothing(panel):
    lap(panel)
    before = story(panel)
    panel.act("new")
    assert story(panel) != before
    panel.act("resume")
    assert story(panel) == before


def test_a_bad_or_foreign_save_leaves_the_game_in_hand(panel):
    session, knights = panel.session, dragonwidgets.play("knights").session.record()
    for content, message in [(b"{", "not a saved game"), (knights.encode(), "I Would Fight the Dragon")]:
        panel.act("load", Action(content=content))
        assert message in panel.problem
        assert panel.session is session


def test_a_record_that_diverges_opens_for_reading(panel):
    lap(panel)
    told = story(panel)
    record = panel.session.record().replace('{"choice": "roll"}', '{"choice": "juggle"}', 1)
    panel.act("load", Action(content=record.encode()))
    assert "play can resume" in panel.html
    assert all(line in panel.html for line in told)


def test_an_autosave_is_found_only_by_its_key(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
    (kept := autosave.Autosave()).write("{}", [])
    key = kept.key
    assert autosave.find(key)
    assert autosave.find(f"../autosaves/{key}") is None


def test_play_goes_on_when_autosaves_cannot_be_written(panel, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path / "file"))
    panel.act("option", "roll")
    assert "Use Save to keep it" in panel.html
    assert panel.problem == ""


def reachable(panel):
    """The options that one click reaches, or else one pick and a click."""
    found = set(re.findall(r'data-option="([^"]*)"', panel.html))
    for pick in dict.fromkeys(re.findall(r'data-do="pick" data-value="([^"]*)"', panel.html)):
        panel.session.picked = unescape(pick)
        found |= set(re.findall(r'data-option="([^"]*)"', panel.html))
    panel.session.picked = ""
    return set(map(unescape, found))


@pytest.mark.parametrize("key", GAMES)
def test_in_play_every_option_can_be_clicked_and_names_stay_text(key):
    panel, rng = dragonwidgets.play(key, [AWKWARD + name for name in NAMES[:3]], seed=1), Random(1)
    for _ in range(40):
        if panel.session.run.result:
            break
        options = {option.id for option in panel.session.question.options}
        assert reachable(panel) == options
        assert AWKWARD not in panel.html
        panel.act("option", rng.choice(sorted(options)))
        assert AWKWARD not in panel.html
        panel.act("skip")
        assert panel.problem == ""
    for screen in ("read", "setup"):
        panel.act(screen)
        assert AWKWARD not in panel.html


@pytest.mark.parametrize("key", GAMES)
def test_the_set_up_form_starts_the_largest_table_and_bots_finish_it(key):
    panel = dragonwidgets.play(key, seed=1)
    panel.act("setup")
    while len(panel.setup_form.seats) < find_game(key).seats[-1]:
        panel.act("resize", "1", **form_of(panel))
        assert panel.problem == ""
    panel.act("start", **form_of(panel, driver_0=panel.setup_form.seats[1][1], seed="1"))
    panel.act("skip")
    assert panel.problem == ""
    assert "Game over." in panel.html


@pytest.mark.parametrize("key", GAMES)
def test_the_stored_form_of_a_play_panel_does_not_depend_on_the_deal(key):
    assert dragonwidgets.play(key, seed=1).still() == dragonwidgets.play(key, seed=2).still()


@pytest.mark.parametrize("key", [key for key in GAMES if find_game(key).hidden])
def test_the_seed_of_a_game_with_secrets_stays_out_of_the_page(key):
    panel = dragonwidgets.play(key, seed=987654321)
    assert "987654321" not in panel.html
    panel.act("setup")
    assert "987654321" not in panel.html
