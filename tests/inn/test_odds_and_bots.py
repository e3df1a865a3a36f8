"""The exact odds against enumeration and against the rules, and the bots' good sense."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod
from random import Random

import pytest

from dragonlib import DragonError, inn
from dragonlib.engine import Estimate, Run, Setup
from dragonlib.inn import odds
from dragonlib.inn.cards import Card
from dragonlib.inn.game import GAME
from tests.inn.staging import IM_IN, Scene, chasers, stage, stat

BOX = inn.HouseRules().box
ALL_DECKS = inn.HouseRules(sea_events=True, dungeon_events=True)


@pytest.mark.parametrize("depth", [1, 2, 5])
def test_the_odds_of_a_drink_match_the_rules_on_every_order_of_a_pile(depth):
    names = ["Cider", "Cider", "Smuggler's Rum", "Bog Grog", "Drinking Contest"]
    orders, drunk = list(permutations(names, depth)), Counter()
    for order in orders:
        if order[0] == "Drinking Contest":
            drunk[None] += 1
        else:
            run = stage(Scene("drink", piles={0: order}))
            drunk[stat(run, "alcohol")[0], stat(run, "fortitude")[0] - 20] += 1
    exact = {swig: Fraction(ways, len(orders)) for swig, ways in drunk.items()}
    assert odds.swigs([BOX.cards[name] for name in names], depth) == exact


def test_the_mean_strength_is_what_symmetry_says():
    """Each Chaser comes before all 25 others 1 time in 26, and the chain ends on any one of them alike."""
    chances = inn.drink_strength(inn.HouseRules(pack_drinks=False))
    assert sum(chances.values()) == 1
    assert sum(alcohol * chance for alcohol, chance in chances.items()) == Fraction(8, 26) + Fraction(32, 25)
    assert max(chances) == 12


def test_the_chance_of_an_event_on_a_turn_matches_every_order_of_the_deck():
    levels, fired = [2, 3, 3, 5], Counter()
    for first, second in product(permutations(levels), repeat=2):
        turn = 3
        for level in first + second:
            fired[turn] += 1
            turn += level
    assert [odds.event_chance(levels, 3, turn) for turn in range(1, 29)] == [
        Fraction(fired[turn], 24**2) for turn in range(1, 29)
    ]


def test_the_long_run_rate_is_the_mean_chance_over_a_cycle():
    levels = odds.levels(ALL_DECKS, "gm")
    cycle = [odds.event_chance(levels, 2, turn) for turn in range(2, 2 + sum(levels))]
    assert sum(cycle) / len(cycle) == inn.event_rate() == Fraction(10, 32)
    assert inn.event_rate(ALL_DECKS) == Fraction(10, 32) + Fraction(4, 13) + Fraction(4, 15)
    assert odds.events_on_turn(2, ALL_DECKS)[1] == 1


def test_a_skill_check_matches_a_sum_over_every_outcome():
    shares = odds.action_shares(5, ALL_DECKS)
    outcomes = (hits for hits in product((0, 1), repeat=5) if sum(hits) >= 2)
    chances = (prod(p if hit else 1 - p for p, hit in zip(shares, hits, strict=True)) for hits in outcomes)
    assert inn.skill_check(5) == sum(chances)
    with pytest.raises(DragonError, match="2 to 8"):
        inn.skill_check(9)


@pytest.mark.parametrize("ask", [inn.drink_strength, inn.event_rate, lambda house: inn.skill_check(4, house)])
def test_house_rules_of_the_wrong_kind_are_refused_in_words(ask):
    with pytest.raises(DragonError, match=r"as inn\.HouseRules"):
        ask({"sea_events": True})


def shrewd(scene, *script):
    run = stage(scene, *script)
    return GAME.bots["shrewd"].decide(run.table.view(run.prompt.seat), run.prompt, Random(0)).id


def test_a_bot_finishes_off_the_weak():
    assert shrewd(Scene(hands={0: ["Flying stool"]}, alcohol={2: 17}), "play:flying-stool") == "target:2"


def test_a_bot_keeps_a_defence_until_it_matters():
    hands = {0: ["Water the fern"]}
    assert shrewd(Scene("drink", hands=hands, piles={0: ["Small Beer"]})) == "pass"
    assert (
        shrewd(Scene("drink", hands=hands, piles={0: ["Small Beer"]}, alcohol={0: 19}))
        == "play:water-the-fern"
    )
    assert shrewd(Scene("draw", hands={0: ["Water the fern", "Duck!"]})) == "draw"


def test_a_bot_gambles_on_a_strong_hand_only():
    assert shrewd(Scene(hands={0: [IM_IN]})) == "skip"
    assert shrewd(Scene(hands={0: [IM_IN, IM_IN, "Four dragons", "Fifth ace"]})) == "play:gambling-im-in"


def test_the_shrewd_bot_wins_more_than_its_share_against_random_players():
    wins = 0
    for seed in range(40):
        bots = [GAME.bots["shrewd" if seat == seed % 4 else "tipsy"] for seat in range(4)]
        wins += Run(Setup.checked(GAME, 4, {}, seed)).play_out(bots).winners == (seed % 4,)
    assert Estimate.of_share(wins, 40).low > 0.25


def test_the_mean_strength_with_forty_more_chasers_is_what_symmetry_says():
    chances = inn.drink_strength(chasers((9, 1), (-9, 5), (4, -7), (1, 0)))
    assert sum(chances.values()) == 1
    assert sum(alcohol * chance for alcohol, chance in chances.items()) == Fraction(58, 28) + Fraction(36, 27)


def test_any_hundred_chasers_can_be_counted_and_far_more_are_refused():
    worst = [Card("", "drink", "", alcohol=alcohol, chaser=True) for alcohol in (9, -9) * 50]
    enders = [Card("", "drink", "", alcohol=alcohol) for alcohol in range(-9, 10)]
    assert odds.work(worst + enders, 119) <= odds.MOST_WORK
    with pytest.raises(DragonError, match="2,005 Chasers"):
        inn.drink_strength(chasers(*[(n % 19 - 9, 0) for n in range(200)]))


def test_odds_that_would_keep_a_player_waiting_are_sampled_and_say_so():
    house = chasers((9, 1), (-9, 5), (4, -7))
    deck = [house.box.cards[name] for name in house.drink_deck()]
    sample, exact = odds.quick_swigs(deck, 5)
    assert not exact
    assert abs(odds.knockout(sample, 20, 15) - odds.knockout(odds.swigs(deck, 5), 20, 15)) < 0.05
    assert odds.quick_swigs([BOX.cards[name] for name in ALL_DECKS.drink_deck()], 32)[1]
