"""The quest: P1 to P21, with each house rule."""

import pytest

import dragonlib
from dragonlib import DragonError
from dragonlib.engine import Card
from dragonlib.portal.cards import names
from dragonlib.portal.examples.scenes import FORD, LAIR, SCREE, awake, lurking, lying, piled, scene, standing
from dragonlib.portal.view import Pile
from tests.portal.playing import facts, ids, lives, on_ring, played, shown

TO_THE_FORD = ("roll", (2,), "clockwise")
WEAK = ("Elf 2/2/4/0", "Priest 2/2/4/0")
STRONG = ("Troll 7/2/6/0", "Elf 5/6/4/0")
AT_THE_FOOT = awake("Varthrax", FORD, (0, 1))
A_GIANT = ("roll", (1,), Card("Slag Giant"))
LOSE, WIN = ((1,), (2,), (6,)), ((6,), (5,), (1,))


def in_lair(king, party=(0, 1), **changes):
    return awake(king, FORD, party, step=LAIR, **changes)


def quest(run, king="Varthrax"):
    return run.table.quests[king]


def refused(run, choice):
    with pytest.raises(DragonError) as caught:
        run.choose(choice)
    return str(caught.value)


def test_p1_the_stock_is_five_five_and_six_and_one_cone_of_each_kind_is_left_over():
    view = dragonlib.start("portal", seed=1).view()
    assert (view.stock, len(view.sleeping)) == (Pile(5, 5, 6), 3)
    assert shown("several").table.stock == Pile(1, 1, 0)


def test_p1_by_house_rule_the_prize_is_a_treasure():
    script = ("attack:craft", (6,), (1,), Card("Wyrmbane"))
    run = played(("Elf 3/12/4/0", "Troll"), in_lair("Varthrax", (0,), lives=1), *script, prize="treasures")
    assert run.table.heroes[0].standing[0] == 1


def test_p2_a_declined_portal_is_never_fought_and_waits_for_the_next_visitor():
    assert ids(shown("decline", 1)) == ["enter", "decline"]
    run = shown("decline", 3)
    assert (on_ring(run, FORD), run.prompt.seat, run.table.quests) == (("Dragon",), 1, {})
    assert ids(run) == ["enter", "decline"]


def test_p2_a_lone_hero_five_behind_is_warned_and_one_four_behind_is_not():
    for numbers, warned in (("5/5/4/0", True), ("6/5/4/0", False)):
        run = played((f"Warrior {numbers}", "Elf"), lying(FORD, "Dragon"), *TO_THE_FORD)
        assert ("could not hurt" in run.prompt.question) == warned
        run.choose("enter")
        assert ("hopeless" in run.prompt.find("alone").label) == warned


def test_p3_no_follower_comes_and_only_four_objects():
    assert "(P3)" in refused(shown("pack", 2), "go")
    hero = shown("pack").table.heroes[0]
    assert (hero.followers, len(hero.objects), names(hero.stowed)) == ((), 4, ("Mule", "Helmet"))


def test_p3_what_was_left_behind_is_safe_from_rage():
    def arrange(table):
        in_lair("Cadorus")(table)
        table.amend(0, objects=(), stowed=table.heroes[0].objects)

    run = played((WEAK[0] + " + Sword", WEAK[1]), arrange, "attack:craft", *LOSE)
    assert (names(run.table.heroes[0].stowed), lives(run)) == (("Sword",), [2, 3])


def test_p4_the_partner_must_come_packs_too_and_keeps_their_turn():
    assert ids(shown("partner", 1)) == ["partner:1", "partner:2", "alone"]
    run = shown("partner")
    assert (quest(run, "Cadorus").party, names(run.table.heroes[2].stowed)) == ((0, 2), ("Squire",))
    assert run.prompt.seat == 2


def test_p4_a_hero_on_another_quest_cannot_be_picked():
    busy = scene(lying(FORD, "Dragon"), awake("Cadorus", SCREE, (2,)))
    run = played(("Warrior", "Elf", "Troll"), busy, *TO_THE_FORD, "enter")
    assert ids(run) == ["partner:1", "alone"]
    assert "(P4)" in refused(run, "partner:2")


def test_p5_the_king_marks_his_portal_and_nobody_enters_a_quest_under_way():
    run = shown("wake")
    assert (on_ring(run, FORD), quest(run).party, run.prompt.seat) == (("Varthrax's portal",), (0, 2), 2)
    assert run.table.discards["red"] == ["Tremor"]
    assert "(P5)" in refused(run, "enter")


def test_p5_a_spent_deck_is_shuffled_again():
    def spend(table):
        table.decks["red"], table.discards["red"] = [], table.decks["red"]

    run = played(STRONG, scene(AT_THE_FOOT, spend), *A_GIANT)
    assert (len(run.table.decks["red"]), run.table.discards["red"]) == (55, [])


@pytest.mark.parametrize(
    ("king", "numbers", "pile"),
    [
        ("Cadorus", (12, 12, 5), (1, 1, 2)),
        ("Grilipus", (10, 14, 5), (1, 2, 2)),
        ("Varthrax", (14, 10, 5), (2, 1, 2)),
    ],
)
def test_p6_each_king_has_his_numbers_and_his_treasure(king, numbers, pile):
    run = played(("Warrior", "Elf"), lying(FORD, "Dragon"), *TO_THE_FORD, "enter", "alone", Card(king))
    (woken,), (hoard,) = facts(run, "wake"), facts(run, "hoard")
    assert (woken["strength"], woken["craft"], woken["life"]) == numbers
    assert (hoard["strength"], hoard["craft"], hoard["gold"]) == pile


def test_p6_the_talisman_is_unknown_to_anyone_until_the_duel_is_won():
    assert "Talisman of" not in repr(shown("duel", 3).table.view(0))
    assert quest(shown("duel")).prize.name == "Talisman of Wit"


def test_p7_the_first_card_is_drawn_at_once_and_spells_and_abilities_work():
    run = shown("first-card")
    assert (run.table.round, len(facts(run, "draw")), quest(run, "Cadorus").step) == (1, 1, 0)
    assert facts(run, "scores")[0]["ours"] == 8 + 3 + 5


def test_p7_a_spell_that_evades_a_creature_evades_one_and_the_rest_are_fought():
    run = shown("thin-out", 2)
    assert run.prompt.find("attack:strength").value.theirs == 8 + 5
    assert names(quest(shown("thin-out")).cards[5]) == ("Crimson Wyrm",)


def test_p7_a_spell_that_discards_may_be_cast_on_meeting_enemies_and_earns_no_trophy():
    run = shown("thin-out")
    assert (names(quest(run).pile.trophies), "Slag Giant" in run.table.discards["red"]) == (
        ("Salamander",),
        True,
    )
    run = played(("Elf + Unmake", "Priest"), AT_THE_FOOT, *A_GIANT, "cast:Unmake")
    assert (quest(run).cards[1], run.prompt.seat, facts(run, "face")) == ((), 1, [])


def test_p7_a_boost_outlasts_the_enemy_who_is_evaded_after_it():
    foes = ("roll", (2,), Card("Slag Giant"), Card("Salamander"))
    spells = ("cast:Surge", "cast:Mist Step", "evade:Slag Giant")
    run = played(("Elf + Surge + Mist Step", "Priest"), AT_THE_FOOT, *foes, *spells)
    assert run.table.attack.lead() == 3 + 2 + 3 - 5


def test_p7_a_card_file_whose_spell_evades_all_still_does():
    cards = 'spells = [{ name = "Fog", effect = "evade" }]'
    foes = ("roll", (2,), Card("Slag Giant"), Card("Salamander"))
    run = played(("Elf + Fog", "Priest"), AT_THE_FOOT, *foes, "cast:Fog", cards=cards)
    assert facts(run, "evade")[0]["foes"] == ("Slag Giant", "Salamander")


def test_p7_mend_is_refused_in_a_fight_as_our_ruling():
    assert "our ruling" in refused(played(("Elf + Mend", "Priest"), AT_THE_FOOT, *A_GIANT), "cast:Mend")


def test_p8_an_enemy_must_be_fought_unless_evaded_and_then_stays_face_up():
    assert "(P8)" in refused(shown("evade", 1), "evade")
    assert names(quest(shown("evade")).cards[1]) == ("Slag Giant",)


def test_p8_the_cards_of_another_quest_are_ignored():
    other = scene(AT_THE_FOOT, awake("Cadorus", SCREE), lurking("Cadorus", 1, "Brass Drake"))
    run = played(STRONG, other, "roll", (1,), Card("Tremor"))
    assert (run.prompt.seat, run.prompt.topic) == (1, "turn")


@pytest.mark.parametrize(("totals", "ours"), [("add", 7 + 5 + 2 + 1), ("better", 7 + 2 + 1)])
def test_p9_totals_add_or_the_better_counts_and_objects_are_shared(totals, ours):
    heroes = (STRONG[0] + " + Sword", STRONG[1] + " + War Axe + Bearskin Belt")
    assert played(heroes, AT_THE_FOOT, *A_GIANT, totals=totals).prompt.options[0].value.ours == ours


def test_p9_abilities_are_shared():
    assert "evade" in ids(played(("Elf", "Thief"), AT_THE_FOOT, *A_GIANT))


def test_p9_the_partner_shares_the_warriors_second_die_but_not_in_the_duel():
    assert [(die["seat"], die["kept"]) for die in facts(shown("share"), "better die")] == [(0, 3), (1, 2)]
    script = ("attack:craft", *WIN, "attack:strength", (6,), (1, 2))
    run = played((STRONG[0], "Warrior 5/6/4/0"), in_lair("Varthrax", lives=1), *script)
    assert [die["seat"] for die in facts(run, "better die")] == [1]


def test_p9_spells_stay_with_their_owner_who_casts_on_a_partners_turn_only_if_they_say_so():
    assert "(P9)" in refused(shown("share", 1), "cast:Surge")
    run = shown("share", 2)
    assert (run.prompt.seat, ids(run)) == (1, ["hold", "cast:Lend a Hand"])
    assert "partner's turn (P9)" in refused(run, "cast:Surge")


@pytest.mark.parametrize(
    ("doubles", "face", "foe", "won"),
    [
        ("critical", 1, 6, True),
        ("plain", 1, 6, False),
        ("plain", 3, 1, True),
        ("split", 3, 1, False),
        ("split", 4, 6, True),
    ],
)
def test_p10_doubles_win_or_split_or_are_plain(doubles, face, foe, won):
    run = played(WEAK, AT_THE_FOOT, *A_GIANT, "attack:strength", (face,), (face,), (foe,), doubles=doubles)
    assert bool(quest(run).pile.trophies) == won


def test_p10_one_reroll_an_attack_paid_by_the_dies_owner_and_rerolled_doubles_count():
    heroes, start = ("Elf 2/2/4/2", "Priest 2/2/4/2"), (*A_GIANT, "attack:strength", *LOSE)
    run = played(heroes, AT_THE_FOOT, *start, "accept", "fate", (1,))
    assert ([hero.fate for hero in run.table.heroes], len(quest(run).pile.trophies)) == ([2, 1], 1)
    run = played(heroes, AT_THE_FOOT, *start, "fate", (3,))
    assert ([hero.fate for hero in run.table.heroes], lives(run)) == ([1, 2], [3, 3])


def test_p10_the_warrior_settles_on_his_die_first_and_has_no_doubles_alone():
    pair = played(
        ("Warrior 1/1/4/0", WEAK[1]), AT_THE_FOOT, *A_GIANT, "attack:strength", (2, 3), (2, 1), (6,)
    )
    assert lives(pair) == [3, 3]
    lone = awake("Varthrax", FORD, (0,))
    assert lives(played(("Warrior 1/1/4/0", "Elf"), lone, *A_GIANT, "attack:strength", (3, 3), (1,)))[0] == 3


def test_p11_trophies_objects_coins_and_tokens_all_go_to_the_pile():
    run = shown("pile")
    pile, hero = quest(run).pile, run.table.heroes[0]
    assert (pile.gold, names(pile.objects), names(pile.trophies)) == (
        2 + 1 + 2,
        ("Forge Hammer",),
        ("Salamander",),
    )
    assert (hero.objects, hero.trophies, hero.gold) == ((), (), 1)


@pytest.mark.parametrize(
    ("gear", "saves", "left"),
    [(" + Armour", [(4,)], [4, 3]), (" + Armour + Shield", [(3,), (5,)], [3, 4]), ("", [], [3, 3])],
)
def test_p12_a_loss_costs_each_a_life_and_one_armour_serves_one_hero(gear, saves, left):
    run = played((WEAK[0] + gear, WEAK[1]), AT_THE_FOOT, *A_GIANT, "attack:strength", *LOSE, *saves)
    assert (lives(run), len(facts(run, "armour"))) == (left, len(saves))


def test_p12_the_dead_drop_all_at_the_entrance_and_the_survivor_portals_out_without_touching_it():
    run = shown("fall", 3)
    bo = run.table.heroes[1]
    assert (on_ring(run, FORD), bo.space, bo.objects, bo.quest) == (
        ("Varthrax's portal", "Sword"),
        FORD,
        (),
        "",
    )
    assert ids(shown("fall")) == ["enter", "decline"]


def test_p12_in_the_quick_start_too_the_survivor_leaves_the_dead_heros_things():
    run = shown("quick-fall", 2)
    bo = run.table.heroes[1]
    assert (ids(run), run.prompt.seat, bo.objects, bo.gold) == (["enter", "decline"], 1, (), 1)
    assert names(shown("quick-fall").table.heroes[0].objects) == ("Sword",)


def test_p12_the_survivor_may_go_on_alone():
    run = shown("fall", 2)
    run.choose("go-on")
    assert (quest(run).party, quest(run).step) == ((1,), 1)


def test_p12_retreat_needs_the_house_rule():
    assert "(P12)" in refused(played(WEAK, AT_THE_FOOT), "retreat")
    run = played(WEAK, AT_THE_FOOT, "retreat", retreat=True)
    assert (quest(run).party, run.table.heroes[0].space, run.prompt.seat) == ((1,), FORD, 1)


def test_p13_magic_sends_heroes_to_the_entrance_and_the_card_to_the_deck_but_keeps_the_pile():
    before, run = quest(shown("unmake", 1)).pile, shown("unmake", 3)
    assert [(hero.quest, hero.space) for hero in run.table.heroes[1:]] == [("", SCREE)] * 2
    assert (run.table.decks["adventure"].count("Dragon"), on_ring(run, SCREE)) == (3, ())
    reopened = quest(shown("unmake"))
    assert (reopened.entrance, reopened.pile) == (FORD, before)


def test_p14_three_quests_run_at_once():
    assert [each.party for each in shown("several").table.quests.values()] == [(0,), (2,), (1,)]


def test_p14_the_first_woken_king_without_a_portal_is_first_and_a_marked_portal_keeps_its_king():
    waiting = scene(awake("Varthrax", None), awake("Cadorus", None))
    assert on_ring(played(("Warrior", "Elf"), waiting, *TO_THE_FORD, Card("Dragon")), FORD) == (
        "Varthrax's portal",
    )
    marked = scene(awake("Varthrax", None), awake("Cadorus", FORD))
    assert (
        played(("Warrior", "Elf"), marked, *TO_THE_FORD, "enter", "alone").table.heroes[0].quest == "Cadorus"
    )


def test_p15_the_party_moves_on_both_turns_and_stops_at_the_lair():
    assert [quest(shown("climb", steps)).step for steps in (1, 3)] == [4, LAIR]


def test_p15_backwards_only_where_a_space_says_so():
    assert ids(shown("climb", 2)) == ["on", "back"]
    assert quest(played(STRONG, awake("Varthrax", FORD, (0, 1), step=3), "roll", (2,))).step == 5


def test_p15_the_published_pace_is_one_space_and_one_for_each_kill():
    assert [quest(shown("slow-climb", steps)).step for steps in (1, 3)] == [1, 3]


def test_p16_each_win_takes_one_life_even_a_critical_and_forces_another_attack():
    run = shown("king", 3)
    assert (quest(run).lives, run.prompt.seat, ids(run)) == (3, 0, ["attack:strength", "attack:craft"])
    assert (quest(shown("king")).lives, shown("king").prompt.seat) == (3, 1)


def test_p16_by_house_rule_there_is_one_attack_a_turn():
    assert played(STRONG, in_lair("Varthrax"), "attack:craft", *WIN, one_attack=True).prompt.seat == 1


def test_p16_a_king_cannot_be_evaded():
    run = played(("Thief + Mist Step", "Elf"), in_lair("Varthrax"))
    assert all("(P16)" in refused(run, choice) for choice in ("evade", "cast:Mist Step"))


def test_p16_a_king_does_not_heal_between_visits():
    run = played(
        ("Warrior", "Elf"), awake("Varthrax", FORD, lives=2, step=LAIR), *TO_THE_FORD, "enter", "alone"
    )
    assert (quest(run).lives, quest(run).step) == (2, 0)


@pytest.mark.parametrize(
    ("king", "left", "kept"),
    [
        ("Varthrax", [2, 3], ("Sword", "Mend")),
        ("Cadorus", [3, 3], ("Mend",)),
        ("Grilipus", [3, 3], ("Sword",)),
    ],
)
def test_p17_rage_takes_a_card_or_a_life_from_the_active_hero_alone(king, left, kept):
    run = played(("Elf 1/3/4/0 + Sword + Mend + Squire", WEAK[1]), in_lair(king), "attack:craft", *LOSE)
    hero = run.table.heroes[0]
    assert (lives(run), names(hero.objects + hero.spells), names(hero.stowed)) == (left, kept, ("Squire",))


def test_p17_no_armour_stops_rage_but_the_house_rule_does():
    heroes, script = (WEAK[0] + " + Armour", WEAK[1]), ("attack:strength", *LOSE, (6,))
    assert lives(played(heroes, in_lair("Varthrax"), *script)) == [3, 3]
    assert lives(played(heroes, in_lair("Varthrax"), *script, rage=False)) == [4, 3]


def test_p18_trophies_of_23_strength_give_3_cones_which_with_varthraxs_2_make_5():
    run = shown("twenty-three")
    assert quest(run).pile == Pile(5, 1, 2)
    assert not any(quest(run).cards)
    assert "Pyre Prophet" in run.table.discards["red"]


def test_p19_the_killer_attacks_and_each_has_only_their_own_means():
    heroes = (STRONG[0], "Wizard 5/6/4/0 + War Axe")
    run = played(heroes, in_lair("Varthrax", lives=1), "attack:craft", *WIN)
    assert (run.prompt.seat, [option.value for option in run.prompt.options]) == (0, [("strength", 7, 7)])


def test_p19_a_stand_off_is_fought_again_and_the_loser_keeps_every_life():
    run = shown("duel")
    assert (len(facts(run, "duel again")), lives(run)) == (1, [6, 4])
    assert ([hero.standing[0] for hero in run.table.heroes], run.prompt.seat) == ([0, 1], 1)


def test_p19_the_defender_may_spend_fate_too():
    script = ("attack:craft", *WIN, "attack:strength", (2,), (1,), "fate", (6,))
    run = played((STRONG[0], "Elf 5/6/4/1"), in_lair("Varthrax", lives=1), *script)
    assert facts(run, "duel won") == [{"seat": 1}]


def test_p20_pieces_are_picked_in_turn_and_the_odd_one_is_the_winners():
    assert [take["seat"] for take in facts(shown("draft"), "take")] == [0, 1, 0, 1, 0, 1, 0]


def test_p20_a_lone_hero_takes_all_and_drops_surplus_objects_at_the_entrance():
    rich = scene(
        in_lair("Varthrax", (0,), lives=1), piled("Varthrax", objects=("Scale Coat",)), standing(0, space=9)
    )
    script = ("attack:craft", (6,), (1,), Card("Talisman of Wit"), "drop:Helmet")
    run = played(("Elf 3/12/4/0 + Sword + Helmet + Shield", "Troll"), rich, *script)
    assert (run.table.heroes[0].standing, on_ring(run, FORD)) == ((1, 3, 3), ("Helmet",))


def test_p21_the_hero_takes_back_what_was_left_and_the_portal_leaves_the_game():
    run = shown("home")
    hero = run.table.heroes[0]
    assert (hero.space, names(hero.followers), hero.stowed, on_ring(run, FORD)) == (FORD, ("Mule",), (), ())
    assert (run.table.decks["adventure"].count("Dragon"), run.table.discards["adventure"]) == (2, [])
    assert quest(run).over


@pytest.mark.parametrize("players", range(2, 7))
def test_the_quick_start_lays_a_portal_for_every_two_heroes(players):
    match = dragonlib.start("portal", players, seed=3, quick_start=True)
    assert match.prompt.topic == "portal"
    assert sum(map(len, match.view().ring)) == (players + 1) // 2


def test_the_quick_start_ends_when_everyone_declines():
    match = dragonlib.start("portal", seed=3, quick_start=True)
    match.choose("decline")
    match.choose("decline")
    assert match.result is not None


def test_with_the_real_box_the_table_says_what_was_rolled_and_drawn_and_the_books_are_kept():
    heroes = ["Assassin 6/3/4/0", "9/2/5/0"]
    match = dragonlib.start("portal", real_dice=True, quick_start=True, real_cards=True, heroes=heroes)
    for answer in (
        "enter",
        "partner:1",
        "king:Grilipus",
        "card:craft",
        "value:7",
        "tokens:2",
        "attack:craft",
    ):
        match.choose(answer)
    for face in "541":
        match.choose(face)
    (grilipus,) = match.view().quests
    assert (grilipus.pile.gold, [card.craft for card in grilipus.pile.trophies]) == (4, [7])
    assert "The dice show 5 and 4 against 1, so the score is 14 to 8." in match.story()
