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
from dragonlib.inn.vocabulary import ACTIVE, DECKS, HAND_TYPES, TRIGGERS, TYPES, VERBS, WHO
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
    match = dragonlib.start("inn", 2, seed=1, cards=path, characters="wren, wren")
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


def invented_card(rng, name):
    """TOML for a card made of the vocabulary at random, or None if the reader refuses it."""
    kind = rng.choice(TYPES)
    lines = ["[[card]]", f'name = "{name}"', f'type = "{kind}"']
    triggers = [when for when, trigger in TRIGGERS.items() if kind in trigger.types]
    lines += (
        [f'when = "{rng.choice(triggers)}"'] if triggers and (kind != "anytime" or rng.random() < 0.3) else []
    )
    lines += [f'deck = "{rng.choice([*DECKS])}"', "level = 1"] * (kind == "event")
    effects = [
        word + f" {rng.choice([*WHO])}" * ("{who}" in verb.words) + " 2" * ("{n" in verb.words)
        for word, verb in rng.sample([*VERBS.items()], rng.choice((1, 2, 2)))
    ]
    text = "\n".join([*lines, f'do = "{", ".join(effects)}"', ""])
    try:
        HouseRules(cards=text)
    except CardError as mistake:
        return (kind, text) if "no character has" in str(mistake) else None
    return kind, text


def invented_file(rng):
    cards = {}
    while sum(kind in HAND_TYPES for kind, _ in cards.values()) < 20:
        name = f"Card {len(cards)}"
        if card := invented_card(rng, name):
            cards[name] = card
    deck = "".join(f"2 {name}\n" for name, (kind, _) in cards.items() if kind in HAND_TYPES)
    text = "".join(text for kind, text in cards.values() if kind != "habit")
    return f'{text}[[character]]\nname = "Odd"\ndeck = """\n{deck}"""\n'


@pytest.mark.parametrize("seed", range(4))
def test_any_cards_that_the_reader_accepts_can_be_played_to_the_end(seed):
    house = {
        "cards": invented_file(Random(seed)),
        "characters": "odd, odd, moped",
        **dict.fromkeys(SWITCHES, True),
    }
    for bot in GAME.bots.values():
        run = Run(Setup.checked(GAME, 4, house, seed))
        at_first = conserved(run.table)
        run.play_out([bot] * 4)
        assert conserved(run.table) == at_first
        assert all(run.story(0))


def test_seats_added_one_by_one_share_the_characters_out_evenly():
    keys = ["moped", "brunna", "tansy", "sable", "orrin", "moped"]
    assert [character.key for character in HouseRules(characters=keys).cast(8)[6:]] == ["brunna", "tansy"]
