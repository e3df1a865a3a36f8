import pytest

import dragonlib
from dragonlib import DragonError, thief
from dragonlib.thief.house import CLOSING_TIME

ADA_STARTS = [(1, 2), (4, 4), (3, 6)]


def enter(match, *throws):
    for dice in throws:
        for face in dice:
            match.choose(str(face))


def table(opening=ADA_STARTS, players=3, **house):
    match = dragonlib.start("thief", players, real_dice=True, **house)
    enter(match, *opening)
    return match


def roll(match, *totals):
    for total in totals:
        match.choose("roll")
        enter(match, (total // 2, total - total // 2))
    return match.view()


def ids(match):
    return [option.id for option in match.prompt.options]


def test_each_player_antes_one_coin_of_the_chosen_kind():
    match = table(coin="platinum")
    assert (match.view().hoard, match.view().net) == (3, (-1, -1, -1))
    assert match.story()[0] == "Ada, Bo and Cy each put a platinum coin on the Hoard."


def test_the_lowest_roll_starts_and_play_goes_left():
    match = table([(5, 5), (6, 6), (1, 1)])
    order = []
    for _ in range(4):
        order.append(match.prompt.seat)
        roll(match, 4)
    assert order == [2, 0, 1, 2]
    assert match.view().net == (-1, -1, -1), "opening rolls move no coin"


def test_only_those_tied_for_lowest_roll_again():
    match = table([(2, 3), (6, 6), (1, 4), (3, 3), (2, 4), (6, 5), (4, 4)])
    assert (match.prompt.seat, ids(match)[0]) == (2, "roll")


def test_the_thief_takes_all_but_the_hoard():
    view = roll(table(), 3, 8, 11, 2)
    assert (view.squares, view.hoard, view.net) == (set(), 3, (1, -2, -2))


@pytest.mark.parametrize("square", [3, 5, 6, 8, 9, 10, 11])
def test_a_square_takes_a_coin_when_empty_and_gives_it_back_when_full(square):
    match = table()
    assert roll(match, square).squares == {square}
    view = roll(match, square)
    assert (view.squares, view.net) == (set(), (-2, 0, -1))


def test_nothing_happens_on_four():
    view = roll(table(), 4)
    assert (view.squares, view.hoard, view.net, view.turn) == (set(), 3, (-1, -1, -1), 1)


def test_seven_always_adds_to_the_hoard():
    view = roll(table(), 7, 7)
    assert (view.hoard, view.net) == (5, (-2, -2, -1))


def test_the_dragon_takes_everything_and_play_goes_on_with_no_ante():
    view = roll(table(), 5, 7, 12)
    assert (view.coins_on_board, view.net, view.turn) == (0, (-2, -2, 4), 0)


def test_by_house_rule_all_ante_again_after_a_dragon():
    view = roll(table(ante_again=True), 12)
    assert (view.hoard, view.net) == (3, (1, -2, -2))


def test_a_newcomer_antes_and_a_leavers_coins_stay():
    match = table(players=4, latecomers=1)
    roll(match, 9)
    match.choose("join:3")
    match.choose("leave:0")
    view = match.view()
    assert (view.hoard, view.squares, view.net, view.turn) == (4, {9}, (-2, -1, -1, -1), 1)


def test_one_who_left_may_rejoin_when_the_dice_pass_their_chair():
    match = table()
    match.choose("leave")
    roll(match, 4, 4)
    with pytest.raises(DragonError, match="must join before rolling"):
        match.choose("roll")
    match.choose("join")
    assert (match.view().hoard, match.prompt.seat, ids(match)[0]) == (4, 0, "roll")


def test_stopping_reports_the_coins_left_and_shares_none():
    match = table()
    roll(match, 6, 6)
    match.choose("stop")
    assert match.story()[-1] == "The table calls it a night, with 3 coins left on the board."
    assert (match.result.scores, match.result.winners) == ((-2, 0, -1), (1,))


def test_the_game_ends_when_fewer_than_two_remain():
    match = table()
    match.choose("leave")
    match.choose("leave")
    assert match.prompt is None


def test_an_agreed_number_of_laps_ends_it_and_nobody_can_stop_it_sooner():
    match = table(laps=2)
    with pytest.raises(DragonError, match="T9"):
        match.choose("stop")
    roll(match, *[4] * 5)
    assert match.result is None
    roll(match, 4)
    assert match.result.winners == (0, 1, 2)


def test_the_first_dragon_may_end_it_with_no_new_ante():
    match = table(until_dragon=True, ante_again=True)
    roll(match, 7, 12)
    assert match.result.scores == (-2, 3, -1)


def test_one_who_only_watched_does_not_win():
    match = table(players=4, latecomers=1)
    match.choose("stop")
    assert match.result.winners == (0, 1, 2)


def test_the_tavern_closes_in_the_end():
    match = dragonlib.start("thief", 2, seed=1)
    while match.prompt:
        match.choose("roll")
    assert match.view().lap == CLOSING_TIME
    assert match.story()[-1].startswith("It is closing time")


def test_whoever_cannot_pay_is_out_for_good():
    match = table(purse=1)
    view = roll(match, 8, 4, 4)
    assert (view.places[0], view.squares, view.net[0], view.turn) == ("broke", set(), -1, 1)
    assert "join:0" not in ids(match)


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"weights": (1, 1, 1, 1, 1, 0), "until_dragon": True}, "Dragon can never come"),
        ({"board": ["square"] * 11, "until_dragon": True}, "Dragon can never come"),
        ({"weights": (0, 0, 0, 0, 0, 1)}, "tie for ever"),
        ({"weights": (0,) * 6}, "at least one face"),
        ({"weights": (1, 2, 3)}, "six whole numbers"),
        ({"latecomers": 2}, "At least two"),
    ],
)
def test_a_table_that_could_never_play_or_end_is_refused_at_once(house, cause):
    with pytest.raises(DragonError, match=cause):
        dragonlib.start("thief", 3, **house)


def test_each_seat_is_out_when_its_own_purse_is_empty():
    match = table(purse=[30, 2, 1])
    roll(match, 7, 7, 7)
    assert match.view().places == ("seated", "seated", "broke")
    assert [match.view().coins_left(seat) for seat in range(3)] == [28, 0, 0]


@pytest.mark.parametrize("purse", [[30, 12, 5], "30, 12, 5", " 30 12 5 "])
def test_a_purse_for_each_seat_outlives_a_save(purse, tmp_path):
    dragonlib.start("thief", 3, purse=purse).save(tmp_path / "game.json")
    assert dragonlib.load(tmp_path / "game.json").view().house.purse == (30, 12, 5)


@pytest.mark.parametrize(
    "purse", [[30, 12], [5], [], [30, 0, 5], [3, 2.5, 1], "30, lots, 5", True, {1: 2}, 0]
)
def test_purses_that_will_not_do_are_refused_with_the_cure(purse):
    with pytest.raises(DragonError, match="for each seat"):
        dragonlib.start("thief", 3, purse=purse)


@pytest.mark.parametrize(
    ("typed", "purse"),
    [
        ("1,500", 1500),
        ("10,000", 10_000),
        ("1,500, 2,000", (1500, 2000)),
        ("1, 500", (1, 500)),
        ("30,12", (30, 12)),
        ("100,200,300", (100, 200, 300)),
    ],
)
def test_a_comma_in_a_purse_may_mark_thousands(typed, purse):
    assert thief.HouseRules(purse=typed).purse == purse


@pytest.mark.parametrize("typed", ["12,500", "1 500", "1\u202f500", "1.500", "1,000,000"])
def test_one_large_purse_is_never_read_as_two(typed):
    with pytest.raises(dragonlib.DragonError):
        thief.HouseRules(purse=typed)
