from html import escape

import pytest

import dragonwidgets
from dragonlib._catalogue import GAMES
from dragonwidgets.playing.guided import STRAYED
from tests.widgets.tabs import Browser

LONGEST_CAPTION = 160  # four lines on a phone


def follow(panel):
    """Do as the guide says, once."""
    guide = panel.guide
    panel.act(*(("option", guide.wanted) if guide.question else ("beat",)))
    assert not panel.problem


def pauses(panel):
    """Each moment at which the guide waits for the player, to its end."""
    while not panel.guide.finished:
        if not panel.guide.waiting:
            yield panel.guide
        follow(panel)


@pytest.mark.parametrize("key", GAMES)
def test_each_caption_waits_for_the_player_with_one_thing_to_tap(key):
    panel, steps = dragonwidgets.learn(key), []
    for guide in pauses(panel):
        steps.append(guide.step)
        caption = guide.frames[guide.step].caption
        assert len(caption) <= LONGEST_CAPTION
        assert f'data-say="{escape(caption)}"' in panel.html
        assert panel.html.count("data-wanted") == 1
        assert "data-after" not in panel.html
    assert steps == list(range(len(panel.guide.frames) - 1))


@pytest.mark.parametrize("key", GAMES)
def test_a_guided_game_carries_on_as_a_free_one(key):
    panel = dragonwidgets.learn(key)
    list(pauses(panel))
    story = panel.match.story(0)
    panel.act("play_freely")
    assert (panel.guide, panel.match.result, panel.match.story(0)) == (None, None, story)
    panel.act("skip")
    assert panel.session.question.seat == 0


@pytest.mark.parametrize("key", GAMES)
def test_every_other_legal_move_gets_a_kind_word_and_a_way_back(key):
    panel, tried = dragonwidgets.learn(key), 0
    for guide in pauses(panel):
        wanted, story = guide.wanted, panel.match.story(0)
        for option in guide.question.options if wanted else ():
            if option.id != wanted:
                panel.act("option", option.id)
                assert STRAYED in panel.html and "Take it back" in panel.html
                panel.act("undo")
                assert (guide.wanted, panel.match.story(0)) == (wanted, story)
                tried += 1
    assert tried >= 5


def test_a_player_who_strays_may_play_on_from_there():
    panel = dragonwidgets.learn("knights")
    panel.act("option", "hide:armor:armor")
    panel.act("play_freely")
    assert panel.guide is None
    assert panel.match.view(0).pack == ("Armor",)


@pytest.mark.parametrize("key", GAMES)
def test_the_play_page_opens_on_a_live_game_and_offers_the_guide(key):
    panel = dragonwidgets.play(key)
    assert panel.guide is None and "Teach me" in panel.html
    panel.act("learn")
    assert "Step 1 of" in panel.html


@pytest.mark.parametrize("opener", [dragonwidgets.learn, dragonwidgets.play])
def test_a_reload_keeps_the_place_in_the_guide_and_in_the_free_game_after_it(opener):
    tab = Browser().open(lambda: opener("inn"))
    tab.panel.act("learn")
    for _ in range(8):
        follow(tab.panel)
    step, story = tab.panel.guide.step, tab.panel.match.story(0)
    tab.reload()
    assert (tab.panel.guide.step, tab.panel.match.story(0)) == (step, story)
    tab.panel.act("play_freely")
    tab.reload()
    assert (tab.panel.guide, tab.panel.match.story(0)) == (None, story)


def test_the_inns_guide_shows_a_gm_event_and_a_prize_and_leaves_them_on():
    panel = dragonwidgets.learn("inn")
    captions = " ".join(guide.frames[guide.step].caption for guide in pauses(panel))
    kinds = [event.kind for event in panel.guide.run.table.events]
    assert (kinds.count("event"), kinds.count("use prize")) == (1, 1)
    assert "GM Event" in captions and "Prize" in captions
    panel.act("play_freely")
    assert panel.session.run.setup.house.gm_events and panel.session.run.setup.house.prizes
