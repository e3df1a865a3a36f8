"""The built-in cards, and the reading of a user's own."""

import re
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dragonlib
from dragonlib.engine import CardError, Performance, Run, Setup, SetupError
from dragonlib.inn import HouseRules
from dragonlib.inn.examples import example_of
from dragonlib.inn.game import GAME
from dragonlib.inn.rules.responses import EFFECTS
from dragonlib.inn.vocabulary import ACTIVE, TRIGGERS, TYPES, VERBS, WHO
from tests.fuzz import fuzzing
from tests.inn.conformance import SWITCHES, conserved

BOX = HouseRules().box
MANUAL = (Path(__file__).parents[2] / "docs" / "inn.md").read_text(encoding="utf-8")
OWN = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
SHOWS_A_CARD = ("play", "reveal", "chaser", "drink event", "event", "use prize", "habit")


def resolved(run):
    """The cards that took effect: all that were played or turned up, less those that were Negated."""
    events = run.table.events
    shown = Counter(e.facts["card"] for e in events if e.kind in SHOWS_A_CARD and not e.facts.get("twist"))
    return set(shown - Counter(e.facts["card"] for e in events if e.kind == "negate"))


@pytest.mark.parametrize("key", BOX.characters)
def test_a_character_has_forty_cards_in_the_usual_proportions(key):
    deck = [BOX.cards[name] for name in BOX.characters[key].deck]
    starters = [card for card in deck if card.verbs & {"start round", "start free round"}]
    types = Counter(card.type for card in deck if card not in starters)
    assert (len(deck), len(starters), types["gambling"]) == (40, 6, 4)
    assert types["cheating"] in (0, 4)
    assert 7 <= types["action"] <= 10
    assert 2 <= types["anytime"] <= 3
    assert 14 <= types["sometimes"] <= 19


def test_the_base_drink_deck_has_its_thirty_cards():
    deck = [BOX.cards[name] for name in HouseRules(pack_drinks=False).drink_deck()]
    plain = [card for card in deck if card.type == "drink" and not card.fortitude]
    assert len(deck) == 30
    assert Counter(card.alcohol for card in plain) == {1: 9, 2: 4, 3: 3, 4: 3, 0: 1, -1: 1}
    assert Counter(card.alcohol for card in deck if card.chaser) == {1: 3, 2: 1, 3: 1}
    assert sorted((c.alcohol, c.fortitude) for c in deck if c.fortitude) == [
        (0, -2),
        (0, -1),
        (0, 2),
        (1, -1),
        (2, 2),
    ]


def test_moped_has_no_special_mechanics():
    assert BOX.characters["moped"].habit == ""


def test_every_card_note_has_its_card_and_every_word_has_its_code():
    assert {card.rule for card in BOX.cards.values() if card.source == "rulebook"} == {
        f"C{n}" for n in range(1, 22)
    }
    assert set(EFFECTS) == {word for word, verb in VERBS.items() if verb.places != (ACTIVE,)}
    assert {verb for card in BOX.cards.values() for verb in card.verbs} == set(VERBS)


def test_every_card_has_an_example_in_which_it_is_at_work():
    for card in BOX.cards.values():
        run = Performance(GAME, GAME.example(example_of(card))).run
        assert card.name in resolved(run) or card.name == run.table.active, card


def test_seeded_bot_games_resolve_every_card_with_every_mix_of_decks_and_conserve_all():
    seen = set()
    for seed, switches in enumerate([*product((True, False), repeat=4)] * 2):
        run = Run(Setup.checked(GAME, 5, dict(zip(SWITCHES, switches, strict=True)), seed))
        at_first = conserved(run.table)
        run.play_out([GAME.bots["rowdy" if seed < 16 else "shrewd"]] * 5)
        assert conserved(run.table) == at_first
        seen |= resolved(run)
    assert set(BOX.cards) - seen == set()


def test_the_manual_lists_every_word():
    assert [word for word in (*VERBS, *TRIGGERS, *TYPES, *WHO) if f"`{word}" not in MANUAL] == []


def test_characters_are_dealt_in_order_after_those_that_are_named():
    cast = HouseRules(characters="Sable, sable").cast(5)
    assert [character.key for character in cast] == ["sable", "sable", "moped", "brunna", "tansy"]
    with pytest.raises(SetupError, match="Did you mean 'moped'"):
        HouseRules(characters="mopped")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_cards_are_played_and_travel_in_the_save(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(OWN.replace("\n", "\r\n").encode(encoding))
    match = dragonlib.start("inn", 2, seed=2, cards=path, characters="wren, wren")
    rng = Random(1)
    while match.prompt:
        match.choose(rng.choice(match.prompt.options))
    match.save(tmp_path / "game.json")
    path.unlink()
    assert any("plays “Sour note”" in line for line in match.story())
    assert dragonlib.load(tmp_path / "game.json").story() == match.story()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "hurt target 2",
            "hrut target 2",
            "card 'Sour note', field 'do': 'hrut' is no effect. Did you mean 'hurt'",
        ),
        (
            "hurt target 2",
            "hurt 2",
            "field 'do': 'hurt 2' has the wrong shape. Write it like 'hurt target 2'",
        ),
        ("hurt target 2", "hurt traget 2", "Did you mean 'target'"),
        ("hurt target 2", "hurt target 20", "from 1 to 9"),
        ("hurt target 2", "negate", "'negate' would do nothing on this card"),
        ('type = "action"', 'type = "acton"', "card 'Sour note', field 'type'.*Did you mean 'action'"),
        ('type = "action"', 'type = "action"\nlevel = 2', "field 'level': there is no such field"),
        ('when = "your drink"\n', "", "card 'Sing for it', field 'when': it is missing"),
        ('name = "Sour note"', 'name = "duck"', "already a card 'Duck!'"),
        ("\n3 Sour note", "\n4 Sour note", "character 'Wren Fairweather', field 'deck': it has 41 cards"),
        ("\n3 Sour note", "\n3 Sour nose", "Did you mean 'Sour note'"),
        ("\n3 Sour note", "\nSour note", "must be a count and a name"),
        ("\n3 Sour note", "\n3 Elbow room", "card 'Sour note', field 'name': no character has this card"),
        ("\n3 Sour note", "\n3 Small Beer", "not a card that can go here"),
        ("format = 1", "format = 2", "newer Dragon Tavern"),
        (OWN, "# nothing\n", "holds no cards"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_told_with_its_card_and_its_field(old, new, message):
    assert old in OWN
    with pytest.raises(CardError, match=message):
        HouseRules(cards=OWN.replace(old, new))


@fuzzing(150)
@given(
    st.integers(0, len(OWN)), st.integers(0, 20), st.text(max_size=8) | st.sampled_from([*VERBS, "0", "[]"])
)
def test_only_a_dragon_error_comes_out_of_a_damaged_file(at, cut, text):
    try:
        box = HouseRules(cards=OWN[:at] + text + OWN[at + cut :]).box
    except dragonlib.DragonError as mistake:
        assert str(mistake)
    else:
        assert all(card.text for card in box.cards.values())


def test_seats_added_one_by_one_share_the_characters_out_evenly():
    keys = ["moped", "brunna", "tansy", "sable", "orrin", "moped"]
    assert [character.key for character in HouseRules(characters=keys).cast(8)[6:]] == ["brunna", "tansy"]


def drinks(*names):
    return "".join(f'[[card]]\nname = "{name}"\ntype = "drink"\n' for name in names)


def test_names_that_differ_in_a_vowel_sign_are_different_cards_and_the_first_keeps_its_id():
    box = HouseRules(cards=drinks("काला", "केला", "क ल")).box
    assert box.cards["काला"].id == "क-ल"
    assert len({card.id for card in box.cards.values()}) == len(BOX.cards) + 3
    assert box.card("केला").name == "केला"
    with pytest.raises(CardError, match="already a card 'काला'"):
        HouseRules(cards=drinks("काला", "काला!"))


@pytest.mark.parametrize(("given", "name"), [("काला", "काला"), ("केला", "केला"), ("क", "काला")])
def test_a_characters_key_is_its_whole_first_name_and_a_key_cut_at_a_vowel_sign_still_finds_it(given, name):
    cards = "".join(
        f'[[character]]\nname = "{n}"\nlike = "tansy"\ndeck = "0 Duck!"\n' for n in ("काला", "केला")
    )
    assert HouseRules(cards=cards, characters=given).cast(2)[0].name == name


def test_the_second_edition_changes_three_cards_and_no_deck():
    first = HouseRules(edition="tavern-1").box
    changed = [name for name, card in BOX.cards.items() if card != first.cards[name]]
    assert changed == ["The barkeep sweeps up", "Keep them coming", "Less Violence. More Talk!"]
    assert first.characters == BOX.characters
