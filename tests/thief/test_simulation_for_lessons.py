"""The board's chain and the visitor's evenings, against the exact answers."""

from fractions import Fraction

import numpy as np
import pytest

from dragonlib import thief
from dragonlib.thief import HouseRules, odds
from dragonlib.thief.simulation import board_chain, visits, walk
from dragonlib.thief.simulation.leaving import PLAYERS, ROLLS_BEFORE, TURNS, Visits

PRINTED = HouseRules()
SQUARES = list(thief.occupancy())


def test_the_matrix_settles_on_the_exact_chances():
    steady = np.linalg.matrix_power(board_chain(), 1024)[77]
    states = np.arange(128)
    by_count = np.bincount(np.bitwise_count(states), steady)
    assert by_count == pytest.approx([float(chance) for chance in odds.thief_hauls().values()])
    both = 1 << SQUARES.index(6) | 1 << SQUARES.index(8)
    assert odds.all_held({6, 8}) == Fraction(25, 132)
    assert steady[states & both == both].sum() == pytest.approx(25 / 132)
    assert odds.all_held({9}) == thief.occupancy()[9]


def test_a_walk_takes_only_steps_that_the_matrix_allows_and_holds_each_square_as_often_as_it_should():
    dice, states = walk(400_000, seed=3)
    assert not states[np.isin(dice.sum(axis=1), (2, 12))].any()
    assert board_chain()[np.insert(states[:-1], 0, 0), states].all()
    held = [(states >> bit & 1).mean() for bit in range(len(SQUARES))]
    assert held == pytest.approx([float(chance) for chance in thief.occupancy().values()], abs=0.01)


def test_a_visitor_who_stays_gets_the_exact_value_of_their_turns():
    rolls = PLAYERS * TURNS
    turns = odds.turn_values(PRINTED, PLAYERS - 1, ROLLS_BEFORE + rolls)[ROLLS_BEFORE::PLAYERS]
    with_ante, without = (odds.turn_values(PRINTED, PLAYERS, rolls, (), hoard)[::PLAYERS] for hoard in (1, 0))
    evenings = visits(200_000, seed=1)
    stayed = evenings.leave_when(np.zeros(evenings.net.shape, bool))
    assert stayed.mean() == pytest.approx(float(sum(turns) + sum(with_ante) - sum(without) - 1), abs=0.08)
    assert evenings.next_roll[0].mean() == pytest.approx(float(turns[0] + Fraction(1, 36)), abs=0.005)


def test_a_visitor_leaves_at_the_first_signal():
    net = np.arange(TURNS + 1)[:, None] * np.array([1, -1, 0])
    evenings = Visits(net, np.zeros(net.shape))
    assert evenings.leave_when(abs(net) >= [3, 5, 1]).tolist() == [3, -5, 0]
    assert evenings.leave_when(net > 99).tolist() == [TURNS, -TURNS, 0]
