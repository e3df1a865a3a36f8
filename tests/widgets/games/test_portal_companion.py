"""The companion for a real box, on the play page."""

import re
from html import unescape
from random import Random

import pytest

import dragonlib
import dragonwidgets
from tests.widgets.playing.test_play_panel import form_of

HOSTILE = '<i>&"'
SHEET = {
    "hero": "Assassin",
    "Strength": "5",
    "Craft": "3",
    "Life": "4",
    "Fate": "3",
    "Gold": "2",
    "Lives lost": "1",
}


def real_box():
    panel = dragonwidgets.play("portal")
    panel.act("preset", "2")
    return panel


def test_one_choice_seats_only_people_and_another_brings_the_bots_back():
    panel = real_box()
    assert (panel.match.view().names, panel.session.drivers) == (("Player 1", "Player 2"), [None, None])
    assert panel.match.prompt.question == "Who comes to a portal?"
    panel.act("preset", "0")
    assert panel.session.drivers == [None, "steady"]


def test_a_sheet_is_written_in_a_form_and_corrected_in_another():
    panel = real_box()
    panel.act("option", "enter")
    objects = {
        "object-0": "Axe",
        "does-0": "+1 Strength, weapon",
        "object-1": " ",
        "object-2": "2 Bags",
        "does-2": "no bonus",
    }
    panel.act("entry", "hero:", **SHEET, **objects)
    hero = panel.match.view().heroes[0]
    assert (hero.life, hero.gold, [card.described for card in hero.objects]) == (
        3,
        2,
        ["Axe (+1 Strength, weapon)", "2 Bags"],
    )
    panel.act("pick", "sheet:0")
    assert 'value="Axe"' in panel.html
    panel.act("entry", "correct:0:", **SHEET | {"Gold": "7", "object-0": ""})
    assert (panel.match.view().heroes[0].gold, panel.match.view().heroes[0].objects) == (7, ())
    panel.act("undo")
    assert panel.match.view().heroes[0] == hero


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"Craft": ""}, "Craft must be a whole number from 1 to 99."),
        ({"hero": ""}, "Give the hero a name of 1 to 30 characters."),
        (
            {"object-0": "Axe + Rope"},
            "Write 'Axe + Rope' with no square brackets, lone + or hidden characters.",
        ),
    ],
)
def test_a_bad_field_is_named(fields, message):
    panel = real_box()
    panel.act("option", "enter")
    panel.act("entry", "hero:", **SHEET | fields)
    assert (panel.problem, panel.match.prompt.topic) == (message, "sheet")


def test_a_player_can_join_a_quest_under_way():
    panel = dragonwidgets.play("portal", real_dice=True, real_cards=True, heroes=["Elf", "Troll"])
    for entry in ("enter", "partner:1", "king:Cadorus", "card:other", "tokens:0", "miss", "miss"):
        panel.act("option", entry)
    story = panel.match.story()
    panel.act("newcomer")
    panel.act("carry_on")
    assert (len(panel.match.view().heroes), panel.match.story()) == (3, story)


@pytest.mark.parametrize("seed", range(2))
def test_every_answer_can_be_reached_and_names_stay_text(seed):
    heroes = [f"{HOSTILE} 9/9/4/1 + {HOSTILE}"]
    panel = dragonwidgets.play("portal", [HOSTILE, "B", "C"], real_dice=True, real_cards=True, heroes=heroes)
    rng = Random(seed)
    for _ in range(200):
        if not (prompt := panel.match.prompt):
            break
        html, ids = panel.html, [option.id for option in prompt.options]
        drawn = re.findall('(?:data-option=|data-value=(?="card:object"))"([^"]*)"', html)
        assert (sorted(map(unescape, drawn)), panel.problem) == (sorted(ids), "")
        assert HOSTILE not in html
        panel.act("option", rng.choice([one for one in ids + ids[:1] * 3 if one != "end"]))


@pytest.mark.parametrize("way", ["preset", "switch"])
def test_the_real_box_has_real_dice_and_asks_for_its_king_whatever_the_last_game_was(way):
    panel = dragonwidgets.play("portal", first_king="red")
    if way == "preset":
        panel.act("preset", "2")
    else:
        panel.act("setup")
        panel.act("start", **form_of(panel, house_real_cards="on"))
    for choice in ("enter", "hero:Troll 7/1/6/1", "alone"):
        panel.act("option", choice)
    assert (panel.session.run.setup.real_dice, len(panel.match.prompt.options)) == (True, 3)
    assert "Who is he?" in panel.match.prompt.question


def with_a_troll(line="Troll 5/1/6/1"):
    return dragonlib.start("portal", real_cards=True, real_dice=True, heroes=[line])


@pytest.mark.parametrize("part", ["Strength 7", "strength: 7", "Strength=7", "Strength7", "7Strength"])
def test_a_count_may_be_written_either_way_round(part):
    match = with_a_troll()
    match.choose(f"correct:0:{part} + Gold 3 + Bag of Gold")
    for one in (match, with_a_troll(f"Troll 5/1/6/1 + {part} + Gold 3 + Bag of Gold")):
        hero = one.view().heroes[0]
        assert (hero.role.strength, hero.gold, [card.name for card in hero.objects]) == (
            7,
            3,
            ["Bag of Gold"],
        )


@pytest.mark.parametrize(
    "part", ["Strength +1", "Str 7", "Craft", "Gold x3", "Strength 7, Craft 4", "two lives"]
)
def test_words_that_speak_only_of_counts_are_no_object(part):
    with pytest.raises(dragonlib.DragonError):
        with_a_troll().choose(f"correct:0:{part}")


def test_a_saved_object_that_is_named_like_a_count_stays_an_object(tmp_path):
    match = with_a_troll()
    match._run.answer("correct:0:Strength 7")  # as the first release stored it
    match.save(tmp_path / "game.json")
    hero = dragonlib.load(tmp_path / "game.json").view().heroes[0]
    assert (hero.role.strength, hero.objects[0].name) == (5, "Strength 7")
