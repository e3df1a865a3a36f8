"""The game around the quest: B0 to B7."""

import pytest

import dragonlib
from dragonlib.engine import Card
from dragonlib.portal import HouseRules
from dragonlib.portal.cards import names
from dragonlib.portal.examples.scenes import FORD, lying, scene, standing, trophies
from dragonlib.portal.sheets import hero_from
from tests.portal.playing import facts, ids, lives, on_ring, played, shown

AT_THE_INN = standing(0, space=0)
TO_THE_FORD = ("roll", (2,), "clockwise")
BOX = HouseRules().box


def test_b0_a_hero_moves_one_die_either_way_round():
    run = played(("Warrior", "Elf"), None, "roll", (3,))
    assert [option.value for option in run.prompt.options] == [3, 21]


def test_b0_the_game_stops_at_its_round_limit_and_ranks_by_talismans_then_cones_then_gold():
    def arrange(table):
        table.amend(0, gold=50, space=0)
        table.amend(1, craft_cones=3, space=0)
        table.amend(2, space=0, objects=(table.take("talismans", "Talisman of Wit"),))

    turn = ("roll", (6,), "clockwise")
    assert played(("Elf", "Troll", "Priest"), arrange, *turn * 3, rounds=1).result.winners == (2,)
    poorer = scene(arrange, lambda table: table.amend(2, objects=()))
    assert played(("Elf", "Troll", "Priest"), poorer, *turn * 3, rounds=1).result.winners == (1,)


def test_b0_the_heroes_have_their_published_numbers_and_one_gold():
    assert {role.name: role[1:5] for role in BOX.heroes} == {
        "Warrior": (4, 2, 5, 1),
        "Troll": (6, 1, 6, 1),
        "Wizard": (2, 5, 4, 3),
        "Elf": (3, 4, 4, 3),
        "Dwarf": (3, 3, 5, 5),
        "Thief": (3, 3, 4, 2),
        "Priest": (2, 4, 4, 5),
    }
    heroes = dragonlib.start("portal", 6, seed=1).view().heroes
    assert len({hero.role for hero in heroes}) == 6
    assert {hero.gold for hero in heroes} == {1}


@pytest.mark.parametrize(("die", "life", "trophy"), [(5, 4, ("Cave Bear",)), (4, 4, ()), (3, 3, ())])
def test_b1_a_loss_costs_a_life_and_a_tie_harms_nobody(die, life, trophy):
    script = (*TO_THE_FORD, Card("Cave Bear"), "attack:strength", (die,), (3,))
    run = played(("Elf 3/4/4/0", "Troll"), AT_THE_INN, *script)
    assert (lives(run)[0], names(run.table.heroes[0].trophies)) == (life, trophy)
    assert on_ring(run, FORD) == (() if trophy else ("Cave Bear",))


def test_b1_a_tie_ends_the_turn_before_anything_is_picked_up():
    guarded = scene(AT_THE_INN, lying(FORD, "Footpad", "Sword"))
    run = played(("Elf 3/4/4/0", "Troll"), guarded, *TO_THE_FORD, "attack:strength", (3,), (3,))
    assert (on_ring(run, FORD), run.prompt.seat) == (("Footpad", "Sword"), 1)


def test_b1_the_wizard_may_choose_psychic_combat_and_the_elf_may_not():
    script = (*TO_THE_FORD, Card("Footpad"))
    assert ids(played(("Wizard", "Troll"), AT_THE_INN, *script)) == ["attack:strength", "attack:craft"]
    assert ids(played(("Elf", "Troll"), AT_THE_INN, *script)) == ["attack:strength"]


def test_b2_enemies_of_one_kind_add_up_and_a_space_is_only_filled_to_its_number():
    run = shown("gang")
    assert [draw["card"] for draw in facts(run, "draw")] == ["Footpad"]
    assert [face["theirs"] for face in facts(run, "face")] == [5]


def test_b2_enemies_of_two_kinds_are_fought_apart():
    both = scene(AT_THE_INN, lying(FORD, "Boggart", "Footpad"))
    run = played(
        ("Elf", "Troll"), both, *TO_THE_FORD, "attack:strength", (6,), (1,), "attack:craft", (6,), (1,)
    )
    assert [(face["of"], face["theirs"]) for face in facts(run, "face")] == [("Strength", 3), ("Craft", 2)]


def test_b3_fate_rerolls_ones_own_die_once_and_the_new_roll_stands():
    script = (*TO_THE_FORD, Card("Footpad"), "attack:strength", (2,), (3,), "fate", (1,))
    run = played(("Dwarf", "Troll"), AT_THE_INN, *script)
    assert (run.table.heroes[0].fate, lives(run)[0], run.prompt.seat) == (4, 4, 1)


def test_b4_only_the_best_weapon_counts():
    assert facts(shown("armour"), "face")[0]["ours"] == 3 + 2


@pytest.mark.parametrize(("armour", "lowest"), [("Helmet", 6), ("Shield", 5), ("Armour", 4)])
def test_b4_armour_saves_a_life_after_a_battle(armour, lowest):
    for face in range(1, 7):
        script = (*TO_THE_FORD, Card("Hill Giant"), "attack:strength", (1,), (6,), (face,))
        assert lives(played((f"Elf 3/4/4/0 + {armour}", "Troll"), AT_THE_INN, *script))[0] == 3 + (
            face >= lowest
        )


def test_b4_no_armour_helps_in_psychic_combat():
    script = (*TO_THE_FORD, Card("Night Hag"), "attack:craft", (1,), (6,))
    run = played(("Elf 3/4/4/0 + Armour", "Troll"), AT_THE_INN, *script)
    assert (lives(run)[0], facts(run, "armour")) == (3, [])


def test_b5_a_hero_carries_four_objects_and_a_mule_four_more():
    run = shown("carry")
    assert (len(run.table.heroes[0].objects), on_ring(run, FORD)) == (4, ("Helmet",))
    assert hero_from(BOX, "Elf + Mule").capacity == 8


def test_b5_craft_limits_spells():
    assert [hero_from(BOX, f"Elf 1/{craft}/1/1").spell_limit for craft in range(2, 8)] == [0, 1, 2, 2, 3, 3]


def test_b5_a_hero_who_drops_craft_forgets_a_spell():
    heroes = ("Warrior + Moonstone + Sword + Helmet + Shield + Surge", "Troll")
    assert played(heroes, None, *TO_THE_FORD, Card("Armour"), "drop:Moonstone").table.heroes[0].spells == ()


def test_b6_seven_points_of_one_kind_buy_a_cone_and_the_excess_is_lost():
    assert ids(shown("trophies", 1)) == ["roll", "trade:strength"]
    hero = shown("trophies").table.heroes[0]
    assert (hero.strength_cones, names(hero.trophies)) == (1, ("Night Hag",))


def test_b6_a_trade_spends_no_trophy_that_it_does_not_need():
    run = played(("Elf", "Troll"), trophies(0, "Cave Bear", "Bridge Ogre", "Footpad"), "trade:strength")
    assert names(run.table.heroes[0].trophies) == ("Bridge Ogre",)


def test_b7_the_dead_leave_their_things_and_start_again_next_turn():
    run = shown("death", 2)
    assert (lives(run)[0], on_ring(run, FORD), run.table.ring_gold[FORD]) == (
        0,
        ("Night Hag", "Shield", "Mule"),
        1,
    )
    hero = shown("death").table.heroes[0]
    assert (hero.role.name, hero.life, hero.objects, hero.gold) == ("Troll", 6, (), 1)
