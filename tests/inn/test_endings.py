"""Whatever cards the reader accepts, every turn ends, and every game."""

from collections import Counter
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonlib.engine import Bot, CardError, Run, Setup
from dragonlib.inn import HouseRules
from dragonlib.inn.game import GAME
from dragonlib.inn.vocabulary import DECKS, HAND_TYPES, TRIGGERS, TYPES, VERBS, WHO
from tests.fuzz import fuzzing
from tests.inn.conformance import SWITCHES, conserved
from tests.inn.staging import kinds, refused

EAGER = Bot("Plays all that it can", lambda view, ask, rng: ask.options[0 if ask.topic == "discard" else -1])
LOOPS = ("draw you 2", "recover", "salvage")


def character(deck):
    return f'[[character]]\nname = "Odd"\ndeck = """\n{deck}"""\n'


def looping(kind, does, deck):
    cards = f'[[card]]\nname = "Again"\ntype = "{kind}"\ndo = "{does}"\n' + character(deck)
    return Run(Setup.checked(GAME, 2, {"cards": cards, "characters": "odd, odd"}, 1)).settle()


def busiest_turn(run):
    turns = accumulate(kind == "turn" for kind in kinds(run))
    plays = Counter(turn for turn, kind in zip(turns, kinds(run), strict=True) if kind == "play")
    return max(plays.values(), default=0)


@pytest.mark.parametrize(
    ("kind", "does", "deck"),
    [("anytime", "draw you 1", "40 Again"), ("gambling", "control, recover", "30 Again\n10 Hip-a-dee-doo!")],
)
def test_cards_that_bring_themselves_back_stop_at_two_hundred_a_turn(kind, does, deck):
    run = looping(kind, does, deck)
    while "enough" not in kinds(run):
        run.ask_bot(EAGER, Random(0))
    assert "our ruling" in refused(run, "play:again")
    assert busiest_turn(run) == 200


def test_players_whom_nothing_can_fell_tie_after_ten_thousand_cards():
    run = looping("anytime", "draw you 1, heal everyone 9, sober everyone 9, earn everyone 1", "40 Again")
    assert run.play_out([EAGER] * 2).winners == (0, 1)
    assert kinds(run).count("play") == 10_000


def test_a_full_table_that_plays_every_built_in_card_it_can_comes_nowhere_near_the_limit():
    for seed in range(5):
        run = Run(Setup.checked(GAME, 8, dict.fromkeys(SWITCHES, True), seed))
        run.play_out([EAGER] * 8)
        assert busiest_turn(run) < 60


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
    effects += [rng.choice(LOOPS)] * (rng.random() < 0.5)
    text = "\n".join([*lines, f'do = "{", ".join(effects)}"', ""])
    try:
        HouseRules(cards=text)
    except CardError as mistake:
        return (kind, text) if "no character has" in str(mistake) else None
    return kind, text


def invented_file(rng, different):
    cards = {}
    while sum(kind in HAND_TYPES for kind, _ in cards.values()) < different:
        name = f"Card {len(cards)}"
        if card := invented_card(rng, name):
            cards[name] = card
    deck = "".join(f"{40 // different} {name}\n" for name, (kind, _) in cards.items() if kind in HAND_TYPES)
    text = "".join(text for kind, text in cards.values() if kind != "habit")
    return text + character(deck)


@fuzzing(12)
@given(st.integers(0, 10**6), st.sampled_from([2, 5, 20]), st.sampled_from([EAGER, *GAME.bots.values()]))
def test_any_cards_that_the_reader_accepts_can_be_played_to_the_end(seed, different, bot):
    cards = invented_file(Random(seed), different)
    house = {"cards": cards, "characters": "odd, odd, moped", **dict.fromkeys(SWITCHES, True)}
    run, rng = Run(Setup.checked(GAME, 3, house, seed)).settle(), Random(seed)
    at_first = conserved(run.table)
    while run.prompt:
        run.ask_bot(bot, rng)
        assert len(run.answers) < 300_000
    assert conserved(run.table) == at_first
    assert busiest_turn(run) <= 200
    assert all(run.story(0))
