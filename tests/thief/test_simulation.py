"""The simulation, against the rules engine roll for roll and against the exact answers."""

import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonlib import DragonError, thief
from dragonlib.thief import HouseRules
from dragonlib.thief.house import ACTIONS, TOTALS
from dragonlib.thief.simulation import batch, tables
from dragonlib.thief.simulation.cup import Cup
from tests.thief.oracles import engine_game

SIXES = (1, 1, 1, 1, 1, 2)
MANY_SQUARES = ("square",) * 10 + ("dragon",)


def assert_close(sample, expected):
    """Within four standard errors. The seeds are fixed, so this cannot fail by chance."""
    error = sample.std(axis=0) / np.sqrt(len(sample))
    assert np.all(np.abs(sample.mean(axis=0) - np.array(expected, float)) <= 4 * error + 1e-9)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"laps": 10},
        {"laps": 4, "until_dragon": True},
        {"laps": 4, "until_dragon": True, "weights": (1, 1, 1, 1, 1, 0)},
        {"laps": 10, "ante_again": True, "weights": SIXES},
        {"ante_again": True},
        {"weights": (100, 97, 3, 50, 0, 71)},
        {"laps": 3, "weights": (50, 41, 3, 50, 0, 41)},
        {"weights": (0, 0, 0, 0, 0, 1)},
        {"board": MANY_SQUARES},
        {"laps": 5, "board": ("hoard",) * 11},
    ],
    ids=str,
)
def test_mean_nets_agree_with_the_exact_values(rules):
    house = HouseRules(**rules)
    assert_close(thief.simulate(3, 100_000, house=house).net, thief.seat_values(3, house=house))


def test_the_coins_left_agree_with_the_exact_board():
    left = -thief.simulate(4, 200_000, laps=10).net.sum(axis=1)
    likely = {coins: chance for coins, chance in thief.board_after(40, 4).items() if chance > 1e-3}
    assert_close(left[:, None] == list(likely), list(likely.values()))


def test_games_to_the_first_dragon_last_36_rolls_in_no_order_and_leave_nothing():
    games = thief.simulate(4, 100_000)
    assert games.net.shape == (100_000, 4)
    assert not games.net.sum(axis=1).any()
    assert_close(games.rolls, 36)
    assert_close(games.rolls[:2000], 36)
    at_once = games.net[games.rolls == 1]
    assert len(at_once) > 2000
    assert (at_once == (3, -1, -1, -1)).all()


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    board=st.just(HouseRules().board) | st.lists(st.sampled_from(ACTIONS), min_size=11, max_size=11),
    players=st.integers(2, 5),
    purse=st.none() | st.integers(1, 4) | st.lists(st.integers(1, 6), min_size=5, max_size=5),
    again=st.booleans(),
    until=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_the_same_dice_give_the_same_game_as_the_rules(board, players, purse, again, until, seed):
    purse = purse[:players] if isinstance(purse, list) else purse
    house = HouseRules(board=board, laps=8, purse=purse, ante_again=again, until_dragon=until, weights=SIXES)
    squares = [total for total in TOTALS if house.action(total) == "square"]
    totals = []

    class Spy(Cup):
        def throw(self, count):
            throws = super().throw(count)
            reach, stakes, hoard, spares, dragon = (int(column[0]) for column in throws)
            if stakes and not hoard:
                totals.append(squares[reach.bit_length() - 1])
            else:
                action = "hoard" if hoard else "rest" if spares else "dragon" if dragon else "thief"
                totals.append(house.board.index(action) + 2)
            return throws

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "Cup", Spy)
        game = thief.simulate(players, 1, seed=seed, house=house)
    if game.rolls[0] > len(totals):  # the Dragon that ends a game is never thrown: its place is drawn first
        totals.append(house.board.index("dragon") + 2)
    # The simulation also throws for seats that are out, and pays those throws no heed.
    heeded = []
    for roll, total in enumerate(totals):
        if engine_game(players, house, heeded)[0].places[roll % players] == "seated":
            heeded.append(total)
    table, rolls = engine_game(players, house, heeded)
    assert (game.net[0].tolist(), game.rolls[0]) == (table.net, rolls)


def test_a_purse_too_deep_to_empty_changes_nothing():
    deep = HouseRules(purse=500, ante_again=True)
    assert_close(thief.simulate(3, 50_000, house=deep).net, thief.seat_values(3))
    bottomless = thief.simulate(3, 1000, 20, house=HouseRules(ante_again=True))
    assert (thief.simulate(3, 1000, 20, house=deep).net == bottomless.net).all()


def test_no_one_loses_more_than_their_purse():
    games = thief.simulate(4, 20_000, 50, house=HouseRules(purse=3))
    assert games.net.min() == -3
    assert games.rolls.min() < games.rolls.max() <= 200


def test_long_games_do_not_overflow():
    hoards = thief.simulate(2, 3, 1000, house=HouseRules(board=("hoard",) * 11))
    assert (hoards.net == -1001).all()
    rare = HouseRules(board=("hoard",) * 10 + ("dragon",), weights=(40, 40, 40, 40, 40, 1))
    games = thief.simulate(2, 10, house=rare)
    assert games.rolls.max() > 2**16
    assert (games.net.max(axis=1) == 1 + games.rolls // 2).all()


def test_the_same_seed_gives_the_same_games_and_another_gives_others():
    fresh = thief.simulate(games=100, seed=None)
    assert (thief.simulate(games=100, seed=fresh.seed).net == fresh.net).all()
    assert (thief.simulate(games=100, seed=fresh.seed + 1).net != fresh.net).any()


@pytest.mark.parametrize(
    "pool", [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(2, get_context("spawn"))]
)
def test_an_executor_gives_the_same_games(pool, monkeypatch):
    monkeypatch.setattr(batch, "_IN_FLIGHT", 2)
    alone = thief.simulate(games=300_000)
    with pool() as executor:
        shared = thief.simulate(games=300_000, executor=executor)
    assert (shared.net == alone.net).all()
    assert (shared.rolls == alone.rolls).all()
    assert (alone.rolls[:1000] != alone.rolls[2**17 :][:1000]).any()


def test_working_memory_stays_flat():
    def beyond_the_results(games):
        tracemalloc.start()
        played = thief.simulate(games=games, laps=2)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak - played.net.nbytes - played.rolls.nbytes

    assert beyond_the_results(2_000_000) < 1.2 * beyond_the_results(300_000)


def test_progress_is_told_after_each_chunk():
    told = []
    thief.simulate(games=300_000, laps=1, progress=lambda *news: told.append(news))
    assert told == [(131_072, 300_000), (262_144, 300_000), (300_000, 300_000)]


def test_only_a_long_run_reports_unasked(capsys, monkeypatch):
    thief.simulate(games=300_000, laps=1)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("dragonlib.engine.progress.REPORT_AFTER", 0)
    thief.simulate(games=300_000, laps=1)
    assert capsys.readouterr().err.endswith("Played 300,000 of 300,000 games\n")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"games": 10**12}, "from 1 to 25,000,000"),
        ({"games": 10**7, "laps": 1000}, "from 1 to 2,500,000"),
        ({"games": 0}, "whole number"),
        ({"weights": (1, 1, 1, 1, 1, 0)}, "never"),
        ({"weights": (100, 100, 100, 100, 100, 1)}, "10,000,000,000 rolls"),
        ({"players": 1}, "from 2 to 12"),
        ({"seed": -1}, "the seed"),
        ({"house": HouseRules(latecomers=1)}, "latecomers"),
        ({"executor": 4}, "concurrent.futures"),
        ({"progress": True}, "a function"),
    ],
)
def test_a_run_that_cannot_be_made_is_refused_at_once(arguments, complaint):
    with pytest.raises(DragonError, match=complaint):
        thief.simulate(**arguments)
