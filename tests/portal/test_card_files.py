"""The stand-in box, users' card files, and heroes as users write them."""

import contextlib
import json
import re
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dragonlib
from dragonlib import DragonError
from dragonlib.portal import HouseRules, built_in_cards
from dragonlib.portal.cards import DRAGON_DECKS, points
from tests.fuzz import fuzzing

ROOT = Path(__file__).parents[2]
BOX = HouseRules().box
BUILT_IN = tomllib.loads(built_in_cards())
TOAD = '[[red]]\nname = "Crapaud brûlé"\nkind = "enemy"\nstrength = 4\n'
VARTHRAX = '[[kings]]\nname = "Varthrax"\n'
quick = fuzzing(60)


def test_the_stand_in_decks_have_their_stated_make_up():
    assert (len(BOX.decks["adventure"]), [space.draws for space in BOX.track]) == (
        104,
        [1, 1, 2, 2, 2, 3, 3, 3],
    )
    for deck in map(BOX.decks.get, DRAGON_DECKS):
        kinds = Counter(card.kind for card in deck)
        assert (len(deck), kinds["enemy"], kinds["object"]) == (56, 28, 10)
        assert {card.strength + card.craft for card in deck if card.kind == "enemy"} <= set(range(2, 10))
    assert points(BOX.decks["red"], "strength") > 2 * points(BOX.decks["red"], "craft")
    assert points(BOX.decks["green"], "craft") > 2 * points(BOX.decks["green"], "strength")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_list_replaces_ours_however_it_was_saved_and_a_save_holds_it(tmp_path, encoding):
    (cards := tmp_path / "box.toml").write_bytes(TOAD.replace("\n", "\r\n").encode(encoding))
    match = dragonlib.start(
        "portal", seed=1, cards=cards, quick_start=True, first_king="red", heroes="4/4/4/0"
    )
    match.choose("enter")
    match.choose("alone")
    match.save(tmp_path / "game.json")
    cards.unlink()
    loaded = dragonlib.load(tmp_path / "game.json")
    assert "Ada draws Crapaud brûlé: Strength 4." in loaded.story()
    assert {"red", "green"} & set(loaded.view().house.box.stand_ins) == {"green"}
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["house_rules"]["edition"] == "stand-in-2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOAD.replace("4", '"four"'), "red 'Crapaud brûlé', field 'strength': it must be a whole number"),
        (TOAD + "craft = 2", "'Crapaud brûlé', field 'strength': an Enemy has either"),
        (TOAD + "copys = 2", "field 'copys': there is no such field. Did you mean 'copies'?"),
        (TOAD.replace("enemy", "portal"), "field 'kind': 'portal' is unknown"),
        (TOAD + TOAD, "field 'name': it is used twice"),
        (TOAD.replace("red", "adventure"), "needs 3 cards of kind 'portal'"),
        (TOAD.replace("red", "reds"), "Did you mean 'red'?"),
        ('ring = [{ name = "Inn" }]', "it holds 1, and needs 24"),
        ("track = []", "needs at least 1"),
        (
            'heroes = [{ name = "Nun", strength = 1, craft = 5, fate = 2 }]',
            "'Nun', field 'life': it is missing",
        ),
        ('spells = [{ name = "Hop", effect = "evade", partner = true }]', "'Hop', field 'partner'"),
        ("# nothing\n", "is empty"),
        ("red = [", "not valid TOML"),
        ("#" * 300_000, "larger than the limit"),
        (VARTHRAX + "lives = 7", "field 'lives': there is no such field. Did you mean 'life'?"),
        (VARTHRAX + "life = 70", "kings 'Varthrax', field 'life': it must be a whole number from 1 to 12"),
        (VARTHRAX.replace("rax", "ax") + "life = 7", "to change. Did you mean 'Varthrax'?"),
        (VARTHRAX + "life = 7\n" + VARTHRAX + "gold = 1", "it is changed twice"),
        (VARTHRAX + 'deck = "green"', "two Kings share a deck"),
        (TOAD.replace("strength", "strenght"), "Did you mean 'strength'?"),
        (TOAD.replace("name", "nmae"), "Did you mean 'name'?"),
        ('[house_rules]\ntotal = "better"', "Did you mean 'totals'?"),
        ('[house_rules]\ntotals = "beter"', "Did you mean 'better'?"),
    ],
    ids=range(23),
)
def test_a_mistake_in_a_card_file_names_the_card_and_the_field(text, message):
    with pytest.raises(DragonError, match=re.escape(message)):
        dragonlib.start("portal", cards=text)


def box_of(text):
    return HouseRules(cards=text).box


@pytest.mark.parametrize(
    ("key", "name", "fields"),
    [
        ("kings", "Varthrax", {"life": 7}),
        ("heroes", "Elf", {"fate": 0, "craft": 9}),
        ("ring", "Ford", {"draws": 3}),
        ("track", "Furnace", {"backwards": True}),
        ("yellow", "Brass Drake", {"strength": 12}),
        ("spells", "Surge", {"amount": 1}),
        ("talismans", "Talisman of Wit", {"craft": 3}),
    ],
)
def test_a_file_changes_fields_by_name_and_leaves_all_else(key, name, fields):
    lines = "".join(f"{field} = {json.dumps(value)}\n" for field, value in fields.items())
    box = box_of(f'[[{key}]]\nname = "{name.lower()}"\n{lines}')
    wanted = tuple(item._replace(**fields) if item.name == name else item for item in BOX.lists[key])
    assert wanted != BOX.lists[key]
    assert (box.lists, box.stand_ins) == (BOX.lists | {key: wanted}, BOX.stand_ins)


def test_a_list_that_stands_by_itself_replaces_ours_unless_it_says_that_it_is_a_change():
    furnace = '[[track]]\nname = "Furnace"\ndraws = 5\n'
    assert [space.draws for space in box_of(furnace).track] == [5]
    assert [space.draws for space in box_of(furnace + "change = true").track] == [1, 1, 2, 2, 2, 3, 5, 3]
    assert len(box_of('yellow = [{name = "Mirage", kind = "enemy", craft = 9}]').decks["yellow"]) == 1


def test_a_copy_of_the_built_in_cards_is_the_same_box_and_still_our_stand_in():
    assert box_of(built_in_cards()) == BOX


def test_a_files_house_rules_hold_unless_others_are_named():
    cards = '[house_rules]\ntotals = "better"\nrage = false'
    house = dragonlib.start("portal", cards=cards, rage=True).view().house
    assert (house.totals, house.rage) == ("better", True)


@pytest.mark.parametrize("page", ["docs/portal.md", "notebooks/rules/portal.ipynb"])
def test_the_sample_card_files_load(page):
    text = (ROOT / page).read_text("utf-8")
    if page.endswith("ipynb"):
        text = "".join(line for cell in json.loads(text)["cells"] for line in cell["source"])
    boxes = [HouseRules.of({"cards": cards}).box for cards in re.findall("```toml(.*?)```", text, re.DOTALL)]
    assert BOX not in boxes
    assert "red" not in boxes[-1].stand_ins


def wander(match, choices=150):
    rng = Random(1)
    for _ in range(choices):
        if match.prompt:
            match.choose(rng.choice(match.prompt.options))
    match.story()


VALUES = st.one_of(
    st.integers(-2, 13),
    st.booleans(),
    st.sampled_from(["", "enemy", "event", "object", "boost", "red", "{0}", []]),
)


@quick
@given(st.data())
def test_any_change_to_a_card_file_plays_or_is_refused_in_words(data):
    key = data.draw(st.sampled_from(sorted(BUILT_IN)))
    rows = [dict(row) for row in BUILT_IN[key][: data.draw(st.sampled_from([99, 99, 1, 3]))]]
    fields = sorted({field for row in BUILT_IN[key] for field in row})
    data.draw(st.sampled_from(rows))[data.draw(st.sampled_from(fields))] = data.draw(VALUES)
    text = "".join(
        f"[[{key}]]\n" + "".join(f"{f} = {json.dumps(v)}\n" for f, v in row.items()) for row in rows
    )
    try:
        match = dragonlib.start("portal", 6, seed=1, cards=text, quick_start=data.draw(st.booleans()))
    except DragonError:
        return
    wander(match)


@quick
@given(st.text() | st.text("Elf Sword+/0149,-") | st.lists(st.none() | st.integers() | st.text()))
def test_any_heroes_or_card_text_start_or_are_refused_in_words(value):
    for rule in ("heroes", "cards"):
        with contextlib.suppress(DragonError):
            dragonlib.start("portal", seed=1, **{rule: value})


def test_a_hero_with_own_numbers_keeps_the_ability_of_the_name_and_is_not_seasoned():
    match = dragonlib.start(
        "portal", 3, seed=1, quick_start=True, heroes=" warrior 7 / 3 / 5 / 2 + sword, , Elf"
    )
    ada, _, cy = match.view().heroes
    assert ada.role[:6] == ("Warrior", 7, 3, 5, 2, ("two-dice",))
    assert ([card.name for card in ada.objects], cy.role.strength, len(cy.objects)) == (["Sword"], 4, 2)


@pytest.mark.parametrize(
    ("heroes", "message"),
    [
        ("Warior", "Did you mean 'Warrior'?"),
        ("Elf 3/4/4", "Strength/Craft/Life/Fate"),
        ("Elf 3/4/0/1", "Life is 1 to 12, not 0"),
        ("Elf -3/4/4/1", "Strength/Craft/Life/Fate"),
        ("Elf + Swrod", "Did you mean 'Sword'?"),
        ("Troll + Surge", "Craft for 0 Spells"),
        ("Elf + Armour + Armour + Armour", "only 2 copies of Armour"),
        ("Elf, Elf, Elf", "3 heroes for 2 players"),
    ],
)
def test_a_mistake_in_a_hero_says_how_to_mend_it(heroes, message):
    with pytest.raises(DragonError, match=re.escape(message)):
        dragonlib.start("portal", 2, heroes=heroes)


def test_the_second_edition_changes_one_spell_and_each_is_offered_whole():
    first = HouseRules(edition="stand-in-1").box
    assert [face for face, card in BOX.faces.items() if card != first.faces[face]] == [
        ("spells", "Mist Step")
    ]
    assert [box.decks["spells"][0].effect for box in (first, BOX)] == ["evade", "evade-one"]
    assert box_of(built_in_cards("stand-in-1")).lists == first.lists
