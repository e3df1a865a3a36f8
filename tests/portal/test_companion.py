"""The companion for a real box keeps the books, and invents nothing."""

import re
from random import Random

import pytest

import dragonlib
from dragonlib import DragonError
from dragonlib.portal import HouseRules
from dragonlib.portal.cards import names

ASSASSIN = "Assassin 5/3/4/0 + 3 gold + 1 life lost + Axe [+1 Strength, weapon] + Water Bottle"
PAIR = (ASSASSIN, "Thief 9/2/5/0")
IN = ("enter", "go", "partner:1", "king:Varthrax")
A_COIN = ("card:other", "tokens:0")
TO_THE_KING = (*IN, *A_COIN, "roll", "6", "lair")
WIN, LOSE = ("attack:strength", *"651"), ("attack:craft", *"126", "accept")
TO_THE_DRAFT = (*TO_THE_KING, *WIN * 5, "attack:strength", "hold", *"16", "accept", "prize:Talisman of Luck")


def kept(*entries, heroes=PAIR, players=2, seed=1, **house):
    match = dragonlib.start(
        "portal", players, seed=seed, real_dice=True, real_cards=True, heroes=heroes, **house
    )
    for entry in entries:
        match.choose(entry)
    return match


def ids(match):
    return [option.id for option in match.prompt.options]


def pile(match):
    return match.view().quests[0].pile


def wander(match, rng, steps=400):
    """Answers at random, corrects now and then, and returns all that was entered."""
    corrections = [
        "0:2 fate + Rope",
        "1:no Objects + 12 Strength",
        "Cadorus:1 life + 0 gold",
        "Grilipus:no Objects",
    ]
    entries = []
    while match.prompt and len(entries) < steps:
        entry = rng.choice([one for one in ids(match) + ids(match)[:1] if one != "end"])
        if rng.random() < 0.15:
            entry = "correct:" + rng.choice(corrections)
        try:
            match.choose(entry)
        except DragonError:
            assert entry.startswith("correct:")
        else:
            entries.append(entry)
    return entries


@pytest.mark.parametrize("case", range(8))
def test_the_same_entries_give_the_same_story_under_every_seed_and_name_nothing_of_ours(case, tmp_path):
    table = {
        "heroes": ["12/12/3/1", "Thief 9/9/4/2"][: case % 3],
        "players": 2 + case % 4,
        "quick_start": case < 4,
    }
    match = kept(**table)
    entries, story = wander(match, Random(case)), match.story()
    assert all(kept(*entries, seed=seed, **table).story() == story for seed in (2, 3, 4))
    assert all(answer.kind != "draw" for answer in match._run.answers)
    box = HouseRules().box
    ours = {thing.name for thing in (*box.faces.values(), *box.ring, *box.track)} - {"Dragon"}
    assert not re.findall(rf"\b({'|'.join(ours)})\b", " ".join(story))
    match.save(tmp_path / "game.json")
    loaded = dragonlib.load(tmp_path / "game.json")
    assert (loaded.notice, loaded.view(), loaded.prompt) == (None, match.view(), match.prompt)


def test_a_hero_has_just_what_was_written():
    ada, bo = kept(quick_start=True).view().heroes
    assert (ada.role.numbers, ada.life, ada.gold, names(ada.objects)) == (
        "5/3/4/0",
        3,
        3,
        ("Axe", "Water Bottle"),
    )
    assert (bo.role.abilities, bo.objects, bo.spells, bo.gold) == ((), (), (), 0)


def test_a_hero_is_asked_for_at_the_portal_and_so_is_the_partner():
    match = kept(
        "enter:2", "hero:Ghoul 45/2/20/12 + two-dice", "partner:0", "hero:Warrior", heroes=(), players=3
    )
    assert [hero.role.name for hero in match.view().heroes] == ["Warrior", "", "Ghoul"]
    assert [hero.role.abilities for hero in match.view().heroes] == [(), (), ("two-dice",)]


def test_heroes_in_one_text_keep_the_commas_in_their_brackets():
    heroes = kept(heroes="Elf + Sword +1 [+2 Strength, weapon] + Shield, Troll").view().heroes
    assert [card.described for card in heroes[0].objects] == [
        "Sword +1 (+2 Strength, weapon)",
        "Shield (saves on 5+)",
    ]


def test_the_table_says_how_many_cards_a_space_asks_for_and_those_left_face_up_count():
    wolf = ("card:strength", "value:22 Elder Wyrm", "tokens:1", "evade")
    match = kept(*IN, *wolf, "roll", "2", "draws:5", *A_COIN * 5, "roll", "2", "back", "draws:1")
    assert (pile(match).gold, match.prompt.question) == (2 + 1 + 5, "You face Elder Wyrm. Pick your attack.")


def test_a_whole_quest_converts_its_trophies_and_objects_keep_their_names_through_the_draft():
    drake = ("card:strength", "value:15", "tokens:0", *WIN)
    lance = ("roll", "1", "draws:1", "card:object:Dragon Lance [+2 Strength, weapon]", "tokens:0")
    match = kept(*IN, *drake, *lance, *TO_THE_DRAFT[len(IN + A_COIN) :])
    assert (pile(match).strength, match.prompt.seat) == (2 + 2, 1)
    match.choose("take:object:Dragon Lance")
    while match.prompt.topic == "draft":
        match.choose(ids(match)[0])
    bo = match.view().heroes[1]
    assert (names(bo.objects), bo.strength_cones) == (("Talisman of Luck", "Dragon Lance"), 2)
    match.choose("end")
    assert (match.result.winners, match.result.scores) == ((), (0, 1))


def test_others_keep_their_turn_and_a_dead_hero_is_not_replaced_for_them():
    match = kept("enter", "go", "alone", "king:Varthrax", *A_COIN)
    assert (match.prompt.seat, ids(match)[:2]) == (1, ["decline", "enter"])
    match = kept(
        "enter", "go", "alone", "king:Varthrax", *A_COIN, "decline", "died:0", "enter", "portal:Varthrax"
    )
    assert match.prompt.question == "Who is Ada's hero?"


def test_a_hero_who_comes_again_is_asked_how_they_stand():
    assert ids(kept(*IN, *A_COIN, "unmake:Varthrax", "enter:1")) == ["same"]


def test_p13_a_discarded_portal_reopens_with_its_pile():
    match = kept(*IN, *A_COIN, "unmake:Varthrax", "enter:1", "same", "alone")
    assert (pile(match).gold, match.prompt.question) == (3, "Draw a red card. What is it?")


@pytest.mark.parametrize(("answer", "life"), [("lose", 4), ("no-card", 3)])
def test_p17_the_table_says_whether_rage_finds_a_spell(answer, life):
    match = kept(*IN[:-1], "king:Grilipus", *TO_THE_KING[len(IN) :], *LOSE, answer)
    assert match.view().heroes[1].life == life


def test_a_power_changes_the_score_or_forces_a_stand_off():
    match = kept(*TO_THE_KING, "power:plus", "power:plus", "power:minus", *LOSE[:-1], "power:stand-off")
    assert "Bo and Ada attack Varthrax: Craft 6 against 10." in match.story()
    assert [hero.life for hero in match.view().heroes] == [3, 5]


def test_a_correction_sets_only_what_it_names_is_told_and_is_undone():
    match = kept(*TO_THE_KING)
    before = match.view()
    match.choose("correct:0:7 Strength + without axe + Rope")
    ada = match.view().heroes[0]
    assert (ada.gold, names(ada.objects), match.prompt.options[0].value.ours) == (
        3,
        ("Water Bottle", "Rope"),
        16,
    )
    assert match.story()[-1].endswith("Strength from 5 to 7, Axe (+1 Strength, weapon) out and Rope in.")
    match.undo()
    assert match.view() == before


def test_a_correction_between_two_dice_counts_in_that_attack_and_the_next():
    match = kept(*TO_THE_KING, "attack:strength", "1", "correct:1:30 Strength", *"26")
    assert (match.view().quests[0].lives, match.prompt.options[0].value.ours) == (4, 36)


def test_a_correction_after_the_dice_is_judged_again():
    match = kept(*TO_THE_KING, *LOSE[:-1], "correct:0:20 Craft")
    assert match.view().quests[0].lives == 4


def test_the_pile_and_the_kings_lives_can_be_corrected():
    match = kept(*TO_THE_KING, "correct:Varthrax:1 life + 23 Strength trophies + Cup", *WIN)
    assert (pile(match).strength, names(pile(match).objects)) == (5, ("Cup",))


def test_an_object_that_is_written_again_is_no_change():
    match = kept(*IN, "card:object:Cup", "tokens:1", "correct:Varthrax:no Objects + Cup")
    assert match.story()[-1] == "Varthrax's books stay as they were."


def test_a_correction_in_the_draft_changes_what_is_offered_but_not_whose_pick_it_is():
    match = kept(*TO_THE_DRAFT, "correct:Varthrax:0 Strength + Cup")
    assert (match.prompt.seat, ids(match)) == (0, ["take:craft", "take:gold", "take:object:Cup"])


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("correct:0:3 glod", "Did you mean 'gold'?"),
        ("correct:0:9 gold + 4 lives lost", "is dead"),
        ("correct:0:-1 gold", "Gold must be a whole number from 0 to 999, not '-1'"),
        ("correct:0:Axe [sharp]", "Axe cannot be 'sharp'"),
        ("correct:0:without Ax", "Did you mean 'Axe'?"),
        ("correct:0:" + "x" * 31, "1 to 30 characters"),
        ("correct:0:" + "Cup + " * 50, "at most 40 Objects"),
        ("correct:Smaug:1 gold", "'correct:Varthrax:'"),
        ("correct:Varthrax:0 lives", "from 1 to 30"),
        ("card:object:", "Give the Object a name"),
    ],
)
def test_a_bad_entry_is_refused_in_the_players_words_and_changes_nothing(entry, message):
    match = kept(*IN)
    before = match.view(), match.story()
    with pytest.raises(DragonError, match=re.escape(message)):
        match.choose(entry)
    assert (match.view(), match.story()) == before


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("line", [" + Sword", "Elf 3/4/4", "Elf -3/4/4/1"])
def test_a_bad_hero_is_named_by_seat(line, real_cards):
    with pytest.raises(DragonError, match=r"^Seat 2: [^\[]*$"):
        dragonlib.start("portal", heroes=["", line], real_cards=real_cards)


def test_a_game_of_our_own_takes_no_corrections():
    with pytest.raises(DragonError, match="Only the companion"):
        dragonlib.start("portal").choose("correct:0:9 gold")
