"""The count, the model of habits, and how each stands up to real games."""

from collections import Counter
from fractions import Fraction
from itertools import chain, combinations
from random import Random

import pytest

import dragonlib
from dragonlib import DragonError, knights
from dragonlib.engine import Run, Setup
from dragonlib.knights import habits
from dragonlib.knights.game import GAME
from dragonlib.knights.habits import Beliefs, bluffs_seen
from dragonlib.knights.odds import unseen
from tests.knights.scenes import ADA, BO, CY, after, table_of


def test_five_wanted_among_twenty_five_in_a_pack_of_four():
    assert knights.pack_odds(wanted=5, cards=25, pack=4) == Fraction(1561, 2530)


@pytest.mark.parametrize("wanted", range(5))
@pytest.mark.parametrize("pack", [0, 1, 3, 7])
def test_the_formula_agrees_with_listing_every_pack(wanted, pack):
    packs = list(combinations(range(7), pack))
    hits = sum(any(card < wanted for card in cards) for cards in packs)
    assert knights.pack_odds(wanted, 7, pack) == Fraction(hits, len(packs))


@pytest.mark.parametrize(
    "numbers", [(6, 5, 1), (1, 5, 6), (-1, 5, 1), (1, 10**9, 1), (1.5, 5, 1), ("1", 5, 1)]
)
def test_impossible_counts_are_refused(numbers):
    with pytest.raises(DragonError):
        knights.pack_odds(*numbers)


def test_the_count_uses_the_hand_the_table_and_ones_own_hidden_cards():
    run = after(
        table_of(f"{ADA} | Armor", BO, CY), "hide:shield:horse", "hide:horse:horse", "hide:helmet:armor"
    )
    view = run.table.view(0)
    assert knights.chance_false(view) == knights.pack_odds(3, 15, 2)
    assert knights.chance_false(view, run.prompt.find("hide:horse:shield")) == 1
    assert knights.chance_false(view, run.prompt.find("hide:horse:horse")) == 1
    assert knights.chance_false(view, run.prompt.find("hide:horse:helmet")) == knights.pack_odds(3, 15, 2)


def test_a_chance_needs_a_view_and_a_claim():
    match = dragonlib.start("knights", seed=1)
    for arguments in ([match], [match.view(0)], [match.view(0), "challenge"]):
        with pytest.raises(DragonError):
            knights.chance_false(*arguments)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_the_unseen_cards_are_just_those_that_the_seat_cannot_place(players):
    for seed in range(5):
        run, rng = Run(Setup.checked(GAME, players, seed=seed)).settle(), Random(seed)
        while run.prompt:
            table = run.table
            hidden = (
                []
                if table.face_up
                else [c for c, by in zip(table.pack, table.claims, strict=True) if by.seat]
            )
            assert +Counter(unseen(table.view(0))) == Counter(chain(table.stack, hidden, *table.hands[1:]))
            run.ask_bot(GAME.bots["squire"], rng)


def test_with_no_habits_the_estimate_is_the_exact_count(monkeypatch):
    monkeypatch.setattr(habits.Habit, "ratio", lambda self, seat: 1.0)
    view = after(table_of(ADA, BO, CY), "hide:shield:horse", "hide:horse:horse").table.view(2)
    assert Beliefs(view).chance_false() == pytest.approx(float(knights.chance_false(view)))


def test_a_knight_seen_bluffing_is_trusted_less():
    chances = []
    for claim in ("shield", "armor"):
        run = after(table_of(ADA, BO, CY), f"hide:shield:{claim}", "hide:armor:armor", "challenge", "stand")
        run.choose(next(option for option in run.prompt.options))
        after(run, "hide:helmet:weapon", "hide:helmet:weapon")
        assert bluffs_seen(run.table.view(1), 0) == (claim == "shield", 1)
        chances.append(Beliefs(run.table.view(1)).chance_false())
    assert chances[0] > chances[1]


def test_the_estimate_forecasts_better_than_the_count_against_careful_knights():
    errors = Counter()
    for seed in range(40):
        run, rng = Run(Setup.checked(GAME, 4, seed=seed)).settle(), Random(seed)
        while run.prompt:
            if run.prompt.topic == "call":
                view = run.table.view(run.prompt.seat)
                false = view.claims[-1].piece in run.table.pack
                errors["count"] += (float(knights.chance_false(view)) - false) ** 2
                errors["estimate"] += (Beliefs(view).chance_false() - false) ** 2
            run.ask_bot(GAME.bots["steward"], rng)
    assert errors["estimate"] < errors["count"]
