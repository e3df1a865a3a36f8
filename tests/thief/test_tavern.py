import json
from dataclasses import replace
from random import Random

import pytest

import dragonlib
from dragonlib import DragonError
from dragonlib.thief.tavern.cast import KINDS, NOTES, Character, draw_regular, read_tables
from dragonlib.thief.tavern.scene import Scene
from dragonlib.thief.tavern.settling import accounts, as_text

ADA, BO = Character("Ada", purse=30), Character("Bo", purse=12)
NELL = Character("Nell", "local", purse=50, knows="Where the key is.")


def played(rolls, cast=(ADA, NELL, BO), seed=1):
    scene, rng = Scene(cast, "silver", seed), Random(seed)
    for _ in range(rolls):
        while scene.waiting:
            scene.beat()
        if scene.hero is not None:
            scene.roll_hero((rng.randint(1, 6), rng.randint(1, 6)))
    return scene


def ada_starts(*cast):
    scene = Scene((ADA, BO, *cast), "silver", 1)
    for die in "1166":
        scene.enter_die(die)
    while scene.waiting:
        scene.beat()
    assert scene.hero == 0
    return scene


def test_a_hero_enters_real_dice_and_a_regular_is_rolled_for():
    scene = Scene((ADA, NELL, BO), "gold", 1)
    scene.beat()
    assert (scene.hero, scene.begun) == (0, False)
    scene.enter_die("3")
    scene.enter_die("5")
    with pytest.raises(DragonError, match="No hero has the dice"):
        scene.enter_die("2")
    scene.beat()
    assert scene.hero == 2
    assert scene.run.story()[1] == "Ada opens with 3 and 5: 8."
    assert scene.run.story()[2].startswith("Nell opens")


@pytest.mark.parametrize("seed", range(4))
def test_prompts_never_alter_the_published_game(seed):
    scene = played(40, seed=seed)
    assert scene.prompts, "some come unasked"
    for table in read_tables("prompts"):
        scene.prompt(table)
    match = dragonlib.start("thief", ["Ada", "Nell", "Bo"], real_dice=True, coin="silver", purse=[30, 50, 12])
    for answer in scene.run.answers:
        for choice in [answer.value] if isinstance(answer.value, str) else map(str, answer.value):
            match.choose(choice)
    assert match.view() == scene.view


def test_the_dragon_brings_a_prompt_about_its_roller():
    scene = ada_starts()
    scene.roll_hero((6, 6))
    [prompt] = scene.prompts
    assert prompt.title in [title for title, *_ in read_tables("prompts")["dragon"]]
    assert "Ada" in prompt.text


@pytest.mark.parametrize("table", ["rumour", "brawl", "dragon", "thief", "broke"])
def test_no_prompt_comes_twice_until_its_table_is_used_up(table):
    scene, entries = ada_starts(), read_tables("prompts")[table]
    for _ in entries:
        scene.prompt(table)
    assert sorted(prompt.title for prompt in scene.prompts) == sorted(title for title, *_ in entries)


def test_a_brawl_is_among_the_events():
    scene = ada_starts(NELL)
    for _ in range(13):
        scene.prompt("event")
    assert sum(prompt.title.startswith("Brawl") for prompt in scene.prompts) == 3


@pytest.mark.parametrize("kind", KINDS)
def test_every_regular_of_ours_is_whole_and_is_drawn_once(kind):
    drawn = []
    for _ in read_tables("regulars")[kind]:
        drawn.append(draw_regular(kind, [one.name for one in drawn], Random(1)))
    assert all(getattr(one, note) for one in drawn for note in NOTES)
    assert len(Scene(drawn, "gold", 1).view.names) == 6
    with pytest.raises(DragonError, match="write your own"):
        draw_regular(kind, [one.name for one in drawn], Random(1))


def test_undo_takes_back_a_heros_roll_and_never_rerolls_a_regular():
    scene = ada_starts(NELL)
    scene.roll_hero((2, 2))
    scene.roll_hero((3, 3))
    scene.beat()
    told = scene.run.story()
    scene.undo()
    assert scene.hero == 1
    scene.roll_hero((3, 3))
    scene.beat()
    assert scene.run.story() == told


def test_a_regular_who_is_sent_away_stays_away():
    scene = ada_starts(NELL)
    scene.choose("leave:2")
    for _ in range(2):
        scene.roll_hero((2, 2))
    scene.beat()
    assert (scene.hero, scene.view.places[2]) == (0, "standing")


def test_a_newcomer_antes_and_the_game_so_far_stands():
    scene = played(12)
    bigger = scene.recast([replace(ADA, name="Adela"), NELL, BO, Character("Wick", "thief", 9)], "gold")
    assert bigger.view.net == (*scene.view.net, -1)
    assert bigger.run.story()[-1].startswith("Wick sits down")
    with pytest.raises(DragonError, match="purses are fixed"):
        scene.recast([replace(ADA, purse=31), NELL, BO], "gold")


@pytest.mark.parametrize("typed", range(7))
def test_one_who_comes_during_a_roll_sits_down_and_the_typed_die_is_kept(typed):
    scene, dice = Scene((ADA, BO), "silver", 1), "115634"
    for die in dice[:typed]:
        scene.enter_die(die)
    scene = scene.recast([ADA, BO, NELL], "silver")
    for die in dice[typed:]:
        while scene.waiting:
            scene.beat()
        scene.enter_die(die)
    assert (scene.view.places[2], scene.view.dice, scene.view.roller) == ("seated", (3, 4), 0)


def test_the_sheet_accounts_for_every_coin_in_the_chosen_metal():
    scene = ada_starts()
    scene.roll_hero((6, 6))
    scene.roll_hero((4, 4))
    assert as_text(scene).splitlines()[2:] == [
        "Ada: brought 30 silver, leaves with 31 silver (1 silver up)",
        "Bo: brought 12 silver, leaves with 10 silver (2 silver down)",
        "",
        "The heroes finish 1 silver down. Left on the board, and nobody's: 1 silver.",
    ]
    scene = played(40)
    assert sum(row.leaves_with for row in accounts(scene)) + scene.view.coins_on_board == 92


def test_a_record_brings_back_the_whole_scene():
    scene = played(20)
    while scene.waiting:
        scene.beat()
    scene.enter_die("4")
    again = Scene.from_record(json.loads(json.dumps(scene.record())))
    assert (again.record(), again.view) == (scene.record(), scene.view)


@pytest.mark.parametrize("key", played(0).record())
@pytest.mark.parametrize("junk", ["x", [[9, 9]], [{"name": 3}], -1])
def test_a_damaged_record_is_refused_in_words(key, junk):
    with pytest.raises(DragonError, match="scene"):
        Scene.from_record(played(6).record() | {key: junk})
