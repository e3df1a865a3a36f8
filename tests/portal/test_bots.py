"""Bots reach every rule, and choose as a sensible player would."""

from random import Random

from dragonlib.engine import Card, Run, Setup
from dragonlib.portal.bots import BOTS
from dragonlib.portal.examples.scenes import FORD, LAIR, awake, lying
from dragonlib.portal.game import GAME
from tests.portal.playing import played, shown

TO_THE_FORD = ("roll", (2,), "clockwise")


def choice(run, bot="steady"):
    return BOTS[bot].decide(run.table.view(run.prompt.seat), run.prompt, Random(1)).id


def test_seeded_bot_games_between_them_fire_every_rule():
    events = []
    for seed in range(30):
        run = Run(Setup.checked(GAME, 6, {"totals": ("add", "better")[seed % 2]}, seed))
        run.play_out([*BOTS.values()] * 2)
        events += run.table.events
    assert {event.rule for event in events} == set(GAME.rules)
    wanted = {
        "decline",
        "reopen",
        "destroyed",
        "several",
        "portal out",
        "carried out",
        "rage card",
        "duel again",
    }
    assert wanted <= {event.kind for event in events}


def test_a_bot_declines_a_poor_quest_that_a_bolder_one_takes_and_neither_goes_alone():
    weak = played(("Warrior 3/3/4/0", "3/3/4/0"), lying(FORD, "Dragon"), *TO_THE_FORD)
    assert (choice(weak), choice(weak, "bold")) == ("decline", "enter")
    run = played(("Warrior", "1/1/4/0", "Troll"), lying(FORD, "Dragon"), *TO_THE_FORD, "enter")
    assert choice(run) == "partner:2"


def test_a_bot_who_needs_no_help_keeps_the_treasure_to_itself():
    assert (
        choice(played(("Warrior 20/3/5/1", "Elf"), lying(FORD, "Dragon"), *TO_THE_FORD, "enter")) == "alone"
    )


def test_a_bot_leaves_behind_what_adds_nothing():
    assert choice(shown("pack", 2)) == "leave:Helmet"


def test_a_bot_attacks_a_king_where_he_is_weak():
    assert (
        choice(played(("5/5/4/0", "5/5/4/0"), awake("Varthrax", FORD, (0, 1), step=LAIR))) == "attack:craft"
    )


def test_a_bot_leaves_the_reroll_to_a_partner_whose_die_is_worse():
    script = ("attack:craft", (5,), (1,), (4,))
    run = played(("3/3/4/2", "3/3/4/2"), awake("Varthrax", FORD, (0, 1), step=LAIR), *script)
    assert choice(run) == "accept"
    run.choose("accept")
    assert choice(run) == "fate"


def test_a_bot_evades_what_it_cannot_beat_and_flees_a_hopeless_quest():
    run = played(("Thief", "Elf"), awake("Varthrax", FORD, (0,)), "roll", (1,), Card("Slag Giant"))
    assert (choice(run), choice(shown("fall", 2))) == ("evade", "retreat")


def test_a_bot_drafts_cones_before_objects_and_coins_last():
    run, picks = shown("draft", 1), []
    while run.prompt.topic == "draft":
        picks.append(choice(run).split(":")[1])
        run.choose(choice(run))
    assert (sorted(picks[:3]), picks[3:]) == (["craft", "strength", "strength"], ["object", "object"])
