"""Second opinions on the mathematics: the game written afresh for icepool, and the rules engine itself."""

from fractions import Fraction

import icepool

from dragonlib.engine import Roll, Run, Setup
from dragonlib.thief.game import GAME

PRINTED = ("thief", "square", "rest", "square", "square", "hoard", *["square"] * 4, "dragon")


def two_dice(weights=(1,) * 6):
    return 2 @ icepool.Die({face: weight for face, weight in enumerate(weights, 1) if weight})


def icepool_board(rolls, players, weights=(1,) * 6, board=PRINTED, ante_again=False):
    """The chance of each number of coins on the board, by a walk over every board."""

    def roll(state, total):
        squares, hoard = state
        action = board[total - 2]
        if action == "square":
            return squares ^ 1 << total, hoard
        if action == "hoard":
            return squares, hoard + 1
        if action == "thief":
            return 0, hoard
        return (0, players * ante_again) if action == "dragon" else state

    boards = icepool.Die([(0, players)]).map(roll, two_dice(weights), repeat=rolls, star=False)
    coins = boards.map(lambda state: state[0].bit_count() + state[1], star=False)
    return {count: Fraction(ways, coins.denominator()) for count, ways in coins.items() if ways}


def engine_game(players, house, totals):
    """The table after the real rules have played these totals, seat 0 first, and the rolls that they used."""
    run = Run(Setup.checked(GAME, players, house.values(), seed=0))
    for seat in range(players):
        run.answer((1, 1) if seat == 0 else (6, 6))
    rolls = 0
    for total in totals:
        if run.result:
            break
        run.answer("roll")
        assert isinstance(run.request, Roll)
        run.answer((total // 2, total - total // 2))
        rolls += 1
    return run.table, rolls
