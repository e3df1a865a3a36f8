"""I1 to I5, I11 and I12."""

import pytest

import dragonlib
from dragonlib.engine import Run
from dragonlib.inn.house import CLOSING_TIME
from tests.inn.staging import IM_IN, ORDER, START, Card, Scene, kinds, offered, refused, shown, stage, stat

THROW = ("play:flying-stool", "target:1")


@pytest.mark.parametrize(("players", "gold"), [(2, 8), (3, 10), (6, 10), (7, 12), (8, 12)])
def test_each_starts_with_seven_cards_one_drink_and_gold_by_the_size_of_the_table(players, gold):
    mats = dragonlib.start("inn", players, seed=1).view().mats
    assert {(mat.fortitude, mat.alcohol, mat.gold, mat.hand, mat.deck, mat.pile) for mat in mats} == {
        (20, 0, gold, 7, 33, 1)
    }


def test_a_turn_is_draw_action_order_drink():
    run = shown("turn")
    told = kinds(run)
    assert told[told.index("turn") :] == [
        *("turn", "discard", "draw", "drawn", "play", "shift", "order", "reveal", "drink", "shift", "turn")
    ]
    assert [len(pile) for pile in stat(run, "pile")] == [0, 1, 2]


def test_only_one_action_is_played_in_a_turn():
    run = stage(Scene(hands={0: ["Flying stool", "Elbow room"]}), *THROW)
    assert offered(run) == (0, ["order:1", "order:2"])
    assert "(I2, I3)" in refused(run, "play:elbow-room")
    assert "(I2)" in refused(run, "order:0")


def test_nobody_sees_an_ordered_drink():
    run = stage(Scene("order"), "order:1", Card("Wyrmfire Brandy"))
    assert not any("Wyrmfire" in repr(run.table.view(seat)) + str(run.story(seat)) for seat in range(3))


def test_an_empty_pile_sobers_you_up_by_one():
    assert stat(shown("sober"), "alcohol") == [5, 0, 0]


def test_an_anytime_card_does_not_use_up_the_action():
    assert stat(shown("timing"), "fortitude") == [17, 20, 18]


def test_no_card_is_played_while_drawing():
    assert "(I3)" in refused(stage(Scene("draw", hands={0: ["Second wind"]})), "play:second-wind")


def test_a_spent_deck_is_remade_from_its_discards():
    deck = dragonlib.inn.HouseRules().box.characters["moped"].deck
    run = stage(Scene("draw", discards={0: deck[2:]}), "draw")
    ada = run.table.players[0]
    assert (len(ada.hand), len(ada.deck), ada.discards) == (7, 33, [])


def test_a_sometimes_card_is_not_playable_in_just_any_window():
    hand = ["Duck!", "Water the fern", "Deal me out", "Right back at you", "Put it on my tab"]
    run = stage(Scene(hands={0: ["Flying stool"], 1: hand}), *THROW)
    assert offered(run) == (1, ["pass", "play:duck"])
    assert "“When you are about to drink” (I3)" in refused(run, "play:water-the-fern")
    assert "not in Bo's hand" in refused(run, "play:four-dragons")


def test_responses_start_with_the_player_and_every_seat_is_asked():
    played = stage(Scene(hands={0: ["Flying stool"]}), *THROW)
    run, asked = Run(played.setup, played.answers[:2]), []
    while run.prompt.topic == "respond":
        asked.append(run.prompt.seat)
        run.choose("pass")
    assert asked == [0, 1, 2, 0, 1, 2]  # at the stool, and again once it has landed


def test_others_cannot_tell_who_passed_up_an_answer():
    holding = stage(
        Scene(hands={0: ["Flying stool"], 1: ["Duck!"]}), *THROW, "pass", characters="moped, tansy"
    )
    lacking = stage(Scene(hands={0: ["Flying stool"], 1: [IM_IN]}), *THROW, characters="moped, tansy")
    assert (holding.table.view(0), holding.story(0)) == (lacking.table.view(0), lacking.story(0))


def test_after_a_response_one_who_passed_may_act():
    assert stat(shown("afresh"), "alcohol") == [0, 0, 0]


def test_a_negated_ignore_leaves_the_effect_standing():
    assert stat(shown("responses"), "fortitude") == [20, 17, 20]


def test_ignore_shields_only_its_player():
    assert stat(shown("ignore"), "fortitude") == [20, 20, 19]


def test_a_hard_counter_is_stopped_by_another_and_the_first_card_then_works():
    hands = {0: ["Flying stool", "Not on my watch"], 1: ["Duck!", "Not on my watch"]}
    run = stage(Scene(hands=hands), *THROW, "play:duck", "pass", *["play:not-on-my-watch"] * 2)
    assert stat(run, "fortitude") == [20, 20, 20]


def test_the_drink_counter_cannot_touch_a_hard_counter():
    hands = {0: ["Water the fern", "Hands off that mug", "Second wind"], 1: ["Not on my watch"]}
    scene = Scene("drink", hands=hands, piles={0: ["Black Mead"]})
    run = stage(scene, "play:water-the-fern", "pass", "play:not-on-my-watch")
    assert "only a hard counter" in refused(run, "play:hands-off-that-mug")


def test_ignoring_a_card_does_not_stop_a_spike():
    hands = {0: ["Wrong table, friend"], 1: ["A drop of dragonfire"]}
    run = stage(Scene("drink", hands=hands, piles={0: ["Small Beer"]}), "play:a-drop-of-dragonfire")
    assert stat(run, "alcohol") == [3, 0, 0]


def test_hitting_back_comes_after_the_blow_and_picks_whoever_hit():
    assert stat(shown("card-right-back-at-you"), "fortitude") == [14, 13, 16]


def test_fortitude_and_alcohol_stay_within_0_and_20():
    assert (
        stat(stage(Scene(hands={0: ["Second wind"]}, fortitude={0: 19}), "play:second-wind"), "fortitude")[0]
        == 20
    )
    assert stat(stage(Scene("drink", piles={0: ["Bitter Roast"]})), "alcohol")[0] == 0
    assert stat(stage(Scene("drink", piles={0: ["Wyrmfire Brandy"]}, alcohol={0: 19})), "alcohol")[0] == 20
    assert stat(stage(Scene(hands={0: ["Flying stool"]}, fortitude={1: 1}), *THROW), "fortitude")[1] == 0


def test_survivors_share_half_the_gold_of_one_who_passes_out():
    run = shown("passing-out")
    assert (stat(run, "gold"), run.table.inn, stat(run, "out")) == ([12, 0, 12], 7, ["", "passed out", ""])


def test_a_player_with_no_gold_is_out():
    run = stage(Scene(hands={0: ["A friendly loan"]}, gold={1: 1}), "play:a-friendly-loan", "target:1")
    assert (stat(run, "gold"), stat(run, "out")) == ([11, 0, 10], ["", "broke", ""])


def test_nobody_is_out_the_instant_a_stat_moves():
    assert stat(shown("last-card"), "out") == ["", "", ""]
    scene = Scene(hands={0: ["Flying stool"], 1: ["Right back at you"]}, fortitude={1: 3})
    run = stage(scene, *THROW, "play:right-back-at-you")
    assert (stat(run, "fortitude")[0], stat(run, "out")[1]) == (18, "passed out")


def test_losing_waits_until_the_round_is_over():
    run = stage(Scene(hands={0: [IM_IN], 1: [IM_IN]}, gold={1: 1}), START, START)
    assert (stat(run, "gold"), stat(run, "out")) == ([9, 3, 9], ["", "", ""])


def test_one_losers_gold_does_not_save_another():
    scene = Scene("drink", piles={0: ["Drinking Contest"]}, alcohol={0: 17}, gold={1: 1})
    run = stage(scene, *map(Card, ["Wyrmfire Brandy", "Small Beer", "Small Beer"]))
    assert (stat(run, "gold"), stat(run, "out")) == ([0, 0, 15], ["passed out", "broke", ""])
    assert (run.result.winners, run.result.scores) == ((2,), (0, 0, 2))


def test_the_last_ones_out_together_tie_and_the_inn_takes_their_gold():
    scene = Scene("drink", piles={0: ["Round on the House"]}, alcohol=dict.fromkeys(range(3), 19))
    run = stage(scene, Card("Small Beer"))
    assert (run.result.winners, run.table.inn) == ((0, 1, 2), 30)


def test_those_still_in_at_closing_time_tie():
    run = stage(Scene("order"))
    run.table.turns = CLOSING_TIME
    for answer in (*ORDER[:1], "pass", "pass", "pass"):
        run.choose(answer)
    assert run.result.winners == (0, 1, 2)
