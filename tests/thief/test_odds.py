"""The exact answers, against known values, the rules engine and icepool."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction as F
from itertools import product
from math import prod

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonlib import DragonError, thief
from dragonlib.thief import HouseRules, odds
from dragonlib.thief.house import ACTIONS
from tests.thief.oracles import engine_game, icepool_board, two_dice

SIXES = (1, 1, 1, 1, 1, 2)
NO_SIX = (1, 1, 1, 1, 1, 0)
BOARDS = st.lists(st.sampled_from(ACTIONS), min_size=11, max_size=11).map(tuple)
WEIGHTS = st.lists(st.integers(0, 3), min_size=6, max_size=6).filter(any).map(tuple)
# Two faces give three totals, so the rules engine can play every game that there is.
TWO_FACES = st.permutations([0, 0, 0, 0, 1, 2]).map(tuple)
QUICK = settings(max_examples=30, deadline=None, derandomize=True)


def mean(chances):
    return sum(value * chance for value, chance in chances.items())


def test_every_throw_of_fair_dice_is_one_in_36():
    assert thief.sample_space() == dict.fromkeys(product(range(1, 7), repeat=2), F(1, 36))


@QUICK
@given(WEIGHTS)
def test_totals_agree_with_the_sample_space_and_icepool(weights):
    house, totals = HouseRules(weights=weights), Counter()
    for dice, chance in thief.sample_space(house).items():
        totals[sum(dice)] += chance
    expected = {total: two_dice(weights).probability(total) for total in range(2, 13)}
    assert thief.total_chances(house) == dict(totals) == expected


def test_the_dragon_takes_36_rolls_on_average_but_half_come_within_25():
    wait = thief.wait_for("dragon")
    assert (wait.mean, wait.median) == (36, 25)
    assert float(wait.none_in(36)) == pytest.approx(0.3627, abs=5e-5)
    assert sum(map(wait.exactly, range(1, 11))) == wait.within(10)


@pytest.mark.parametrize("chance", [F(1), F(1, 2), F(17, 36), F(1, 6), F(1, 1000)])
def test_the_median_wait_is_the_first_to_reach_an_even_chance(chance):
    wait = odds.Wait(chance)
    assert wait.within(wait.median - 1) < F(1, 2) <= wait.within(wait.median)


def test_a_wait_may_be_for_a_total_or_for_any_total_of_one_kind():
    assert thief.wait_for(7).mean == 6
    assert thief.wait_for("square").chance == F(25, 36)
    assert thief.wait_for("dragon", HouseRules(weights=SIXES)).mean == F(49, 4)


def test_a_square_holds_a_coin_w_times_in_2w_plus_2():
    ways = {3: 2, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2}
    assert thief.occupancy() == {square: F(w, 2 * w + 2) for square, w in ways.items()}


def test_occupancy_is_the_steady_state_of_a_squares_chain():
    for square, held in thief.occupancy(SIXES).items():
        (_, fills), (_, stays) = odds.square_chain(square, HouseRules(weights=SIXES))
        assert (1 - held) * fills + held * stays == held


def test_a_square_that_cannot_be_rolled_stays_empty_and_one_never_swept_is_held_half_the_time():
    occupancy = thief.occupancy((0, 0, 1, 1, 0, 0))
    assert (occupancy[3], occupancy[6]) == (0, F(1, 2))


def test_the_mean_hauls():
    assert thief.thief_haul() == mean(odds.thief_hauls()) == F(107, 40)
    assert thief.dragon_haul(5) == thief.dragon_haul(5, HouseRules(ante_again=True), first=False)
    assert thief.dragon_haul(5) == 5 + 6 + F(107, 40) == 5 + thief.dragon_haul(5, first=False)


def test_the_thiefs_hauls_are_where_a_long_game_without_a_hoard_settles():
    house = HouseRules(board=[action.replace("hoard", "rest") for action in HouseRules().board])
    settled = {coins: float(chance) for coins, chance in odds.thief_hauls(house).items()}
    late = thief.board_after(1000, house=house)
    assert {coins: float(late[coins]) for coins in settled} == pytest.approx(settled, abs=1e-10)


def test_the_next_roll_is_worth_what_the_board_holds():
    assert thief.roll_value(HouseRules(), set(), 4) == F(-27, 36)
    assert thief.roll_value(HouseRules(), {6, 8}, 7) == 0


def test_known_seat_values():
    assert thief.seat_values(3, 1) == (F(-16, 9), F(-2053, 1296), F(-67451, 46656))
    assert thief.seat_values(2) == (F(-6413681, 27503696), F(6413681, 27503696))
    assert thief.seat_values(4, 10) == pytest.approx((-2.349701, -2.074780, -1.874594, -1.727339), abs=1e-6)
    assert thief.seat_values() == pytest.approx((-0.358460, -0.067678, 0.139351, 0.286787), abs=1e-6)


@QUICK
@given(BOARDS, TWO_FACES, st.sampled_from([(2, 2), (3, 1), (4, 1)]), st.booleans(), st.booleans())
def test_seats_and_board_agree_with_every_game_the_rules_can_play(board, weights, size, again, until):
    players, laps = size
    house = HouseRules(laps=laps, board=board, weights=weights, ante_again=again, until_dragon=until)
    chances = {total: chance for total, chance in thief.total_chances(house).items() if chance}
    values, boards = [0] * players, Counter()
    for totals in product(chances, repeat=players * laps):
        table, _ = engine_game(players, house, totals)
        chance = prod(chances[total] for total in totals)
        values = [value + chance * net for value, net in zip(values, table.net, strict=True)]
        boards[table.hoard + len(table.squares)] += chance
    assert thief.seat_values(players, house=house) == tuple(values)
    assert thief.board_after(players * laps + 3, players, house=house) == dict(boards)


@settings(QUICK, max_examples=15)
@given(BOARDS, WEIGHTS, st.integers(0, 6), st.booleans())
def test_the_board_agrees_with_icepool(board, weights, rolls, again):
    house = HouseRules(board=board, weights=weights, ante_again=again)
    assert thief.board_after(rolls, 3, house=house) == icepool_board(rolls, 3, weights, board, again)


def test_the_printed_board_agrees_with_icepool_and_with_its_known_mean():
    assert thief.board_after(9, 4) == icepool_board(9, 4)
    assert float(mean(thief.board_after())) == pytest.approx(8.02641390678382, abs=1e-13)


def test_a_seats_value_to_the_first_dragon_agrees_with_icepools_absorbing_chain():
    # With only 3s and 4s, one square and a rest leave a small chain: whose roll, and is there a coin?
    board = ("rest",) * 4 + ("square", "rest", "dragon") + ("rest",) * 4

    def roll(state, total):
        if state[0] == "over":
            return state
        _, seat, coin, net = state
        mine = seat == 0
        if total == 8:
            return "over", 0, 0, net + mine * (2 + coin)
        if total == 6:
            return "on", 1 - seat, 1 - coin, net + mine * (2 * coin - 1)
        return "on", 1 - seat, coin, net

    weights = (0, 0, 1, 3, 0, 0)
    ends = icepool.Die([("on", 0, 0, -1)]).map(roll, two_dice(weights), repeat=30, star=False)
    value = thief.seat_values(2, house=HouseRules(board=board, weights=weights))[0]
    assert float(value) == pytest.approx(float(ends.marginals[3].mean()), abs=1e-9)


@QUICK
@given(BOARDS, WEIGHTS, st.integers(2, 12), st.booleans())
def test_what_the_seats_lose_is_what_lies_on_the_board(board, weights, players, again):
    house = HouseRules(board=board, weights=weights, ante_again=again)
    left = mean(thief.board_after(3 * players, players, house=house))
    assert sum(thief.seat_values(players, 3, house=house)) == -left


@pytest.mark.parametrize("players", [2, 7, 12])
def test_playing_to_the_first_dragon_is_the_limit_of_ever_more_laps(players):
    endless = thief.seat_values(players, weights=SIXES)
    long = thief.seat_values(players, 200, house=HouseRules(weights=SIXES, until_dragon=True))
    assert sum(endless) == 0
    assert [float(value) for value in endless] == pytest.approx([float(value) for value in long], abs=1e-12)


def test_turn_values_start_at_the_next_rolls_value_and_add_up_to_a_seats():
    house = HouseRules()
    assert odds.turn_values(house, 4, 1, {5, 9}, 11) == [thief.roll_value(house, {5, 9}, 11)]
    assert sum(odds.turn_values(house, 4, 40)[1::4]) - 1 == thief.seat_values(4, 10)[1]


def test_arguments_take_the_place_of_the_houses_own():
    house = HouseRules(laps=9, weights=NO_SIX)
    assert thief.seat_values(3, 2, SIXES, house=house) == thief.seat_values(3, 2, SIXES)
    assert thief.seat_values(np.int64(3), np.int8(2), np.array(SIXES)) == thief.seat_values(3, 2, SIXES)


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda: thief.seat_values(weights=NO_SIX), "never"),
        (lambda: thief.wait_for("dragon", HouseRules(weights=NO_SIX)), "never"),
        (lambda: thief.dragon_haul(4, HouseRules(weights=NO_SIX)), "never"),
        (lambda: thief.wait_for("troll"), "no 'troll' to wait for"),
        (lambda: thief.wait_for(1), "from 2 to 12"),
        (lambda: thief.wait_for().none_in(-1), "from 0 to"),
        (lambda: thief.seat_values(13), "players as a whole number from 2 to 12"),
        (lambda: thief.seat_values(4.0), "whole number"),
        (lambda: thief.seat_values(laps=0), "from 1 to 1,000"),
        (lambda: thief.seat_values(house={"laps": 3}), "thief.HouseRules"),
        (lambda: thief.occupancy(HouseRules()), "by name"),
        (lambda: thief.occupancy((1, 2, 3)), "six whole numbers"),
        (lambda: thief.seat_values(house=HouseRules(purse=5)), "thief.simulate"),
        (lambda: thief.board_after(house=HouseRules(latecomers=1)), "latecomers"),
        (lambda: thief.board_after(10**9), "from 0 to 1,000"),
        (lambda: thief.roll_value(HouseRules(), {7}, 1), "squares on 3, 5"),
        (lambda: thief.roll_value(HouseRules(), [5, 5], 1), "as a set"),
        (lambda: thief.roll_value(HouseRules(), 5, 1), "as a set"),
        (lambda: thief.roll_value(HouseRules(), (), -1), "the Hoard"),
        (lambda: odds.square_chain(7), "not a square"),
    ],
)
def test_a_question_with_no_answer_is_refused_in_words(ask, complaint):
    with pytest.raises(DragonError, match=complaint):
        ask()


def test_neither_playing_nor_exact_answers_import_numpy_or_chardet():
    script = (
        "import sys, dragonlib; dragonlib.start('thief').choose('roll'); dragonlib.thief.board_after(); "
        "sys.exit('numpy' in sys.modules or 'chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
