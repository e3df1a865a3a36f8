"""I6, I7, X8, X9, and the cards that bear on a round."""

from tests.inn.staging import IM_IN, START, Scene, kinds, offered, refused, shown, stage, stat


def test_one_who_passed_may_play_again_after_control_changes():
    assert stat(shown("gambling"), "gold") == [9, 12, 9]


def test_a_raise_makes_all_still_in_ante_and_catching_a_cheat_wins():
    assert stat(shown("raising"), "gold") == [13, 8, 9]


def test_only_cheating_beats_a_winning_hand():
    hands = {0: [IM_IN], 1: ["Four dragons"], 2: [IM_IN, "Up the stakes", "Four dragons", "Fifth ace"]}
    run = stage(Scene(hands=hands), START, "play:four-dragons")
    assert offered(run) == (2, ["pass", "play:fifth-ace"])
    assert "(I7)" in refused(run, START)


def test_a_gambling_card_beats_a_cheat_that_beat_a_winning_hand():
    hands = {0: [IM_IN, IM_IN], 1: ["Four dragons"], 2: ["Fifth ace"]}
    run = stage(Scene(hands=hands), START, "play:four-dragons", "play:fifth-ace", START)
    assert stat(run, "gold") == [12, 9, 9]


def test_leaving_is_only_at_an_ante_and_the_last_one_in_wins():
    assert stat(shown("last-one-in"), "gold") == [10, 10, 10]
    run = stage(Scene(hands={0: [IM_IN], 1: ["Deal me out", IM_IN]}), START, "pass")
    assert offered(run) == (1, ["pass", START])


def test_who_cannot_pay_a_raise_stays_in():
    scene = Scene(hands={0: [IM_IN], 1: ["Up the stakes"], 2: [IM_IN]}, gold={2: 1})
    assert stat(stage(scene, START, "play:up-the-stakes", START), "gold") == [8, 8, 5]


def test_a_pot_that_goes_to_the_inn_takes_its_prize_along():
    table = shown("bin").table
    assert (table.inn, sorted(table.inn_prizes), table.bin) == (3, ["Cactus Mace", "Leaky Tankard"], [])


def test_the_starter_must_stake_a_prize_before_the_antes():
    run = stage(Scene(hands={0: [IM_IN]}), START, prizes=True)
    assert (run.prompt.topic, len(run.prompt.options), stat(run, "gold")) == ("prize", 5, [10, 10, 10])
    assert "(X8)" in refused(run, "pass")


def test_the_winner_must_use_a_prize_and_it_goes_to_the_bin():
    run = shown("prize")
    assert (stat(run, "alcohol")[0], run.table.bin, stat(run, "prizes")[0]) == (1, ["Leaky Tankard"], [])


def test_the_bin_waits_while_the_inn_has_a_prize():
    run = stage(Scene(hands={0: [IM_IN]}, bin=["Cactus Mace"]), START, prizes=True)
    assert "prize:cactus-mace" not in offered(run)[1]


def test_with_the_inn_and_the_bin_empty_a_round_has_no_prize():
    assert shown("no-prize").table.round.prize is None


def test_a_losers_prizes_go_to_the_bin():
    scene = Scene(hands={0: ["Flying stool"]}, fortitude={1: 3}, prizes={1: ["Cactus Mace"]})
    assert stage(scene, "play:flying-stool", "target:1", prizes=True).table.bin == ["Cactus Mace"]


def test_hip_a_dee_doo_has_the_inn_pay_the_ante_and_here_too_may_follow():
    run = shown("hip-a-dee-doo")
    assert (stat(run, "gold"), run.table.inn) == ([10, 12, 9], -1)
    assert stat(run, "hand")[0] == ["Hip-a-dee-doo!", "Elbow room"]


def test_hip_a_dee_doo_cannot_take_control():
    run = stage(Scene(hands={0: [IM_IN], 1: ["Hip-a-dee-doo!", IM_IN]}), START)
    assert "(C1)" in refused(run, "play:hip-a-dee-doo")
    assert "cannot take control" in run.table.cards["Hip-a-dee-doo!"].text


def test_aw_cmon_negates_leaving_and_dodging_an_ante():
    run = shown("aw-cmon")
    assert (stat(run, "gold"), kinds(run).count("negate")) == ([12, 9, 9], 2)


def test_aw_cmon_does_not_reach_other_payments_and_the_two_dodges_differ():
    run = shown("payments")
    assert (stat(run, "gold"), run.table.inn) == ([11, 10, 10], -1)
    assert stat(run, "hand")[0] == ["Aw c'mon, let's play!"]


def test_albert_takes_back_a_card_of_this_very_round():
    assert stat(shown("albert"), "gold") == [12, 9, 9]


def test_albert_takes_back_gambling_cards_but_not_cheating_ones():
    albert = "Look over there! It's Albert!"
    scene = Scene(hands={0: [IM_IN], 1: [albert]}, discards={1: ["Fifth ace", "Four dragons", IM_IN]})
    run = stage(scene, START, "play:look-over-there-its-albert")
    assert offered(run) == (1, ["take:four-dragons", "take:gambling-im-in"])


def test_the_cactus_mace_adds_one_to_each_loss_and_costs_its_holder_one():
    run = shown("cactus-mace")
    assert (stat(run, "fortitude"), run.table.bin) == ([19, 18, 18], ["Cactus Mace"])


def test_a_negated_card_spends_the_mace_and_hurts_nobody_more():
    hands = {0: ["Flying stool", "Not on my watch"], 1: ["Right back at you"]}
    script = ("play:flying-stool", "target:1", "play:right-back-at-you", "play:not-on-my-watch")
    run = stage(Scene(hands=hands, prizes={1: ["Cactus Mace"]}), *script, prizes=True)
    assert (stat(run, "fortitude"), run.table.bin) == ([20, 17, 20], ["Cactus Mace"])


def test_the_winery_map_puts_drinks_on_any_pile_your_own_too():
    run = shown("winery-map")
    assert (stat(run, "pile"), stat(run, "fortitude")[0]) == ([[], ["Small Beer"], ["Cider"]], 17)


BARKEEP, SWEEP = "The barkeep sweeps up", "play:the-barkeep-sweeps-up"


def test_the_pot_can_be_sent_to_the_inn_on_your_own_go():
    run = stage(Scene(hands={0: [IM_IN], 1: [BARKEEP]}), START)
    assert (run.prompt.topic, offered(run)) == ("gamble", (1, ["pass", SWEEP]))
    run = stage(Scene(hands={0: [IM_IN], 1: [BARKEEP]}), START, SWEEP)
    assert (run.table.inn, stat(run, "gold")) == (3, [9, 9, 9])


def test_the_pot_cannot_be_sent_to_the_inn_in_answer_to_an_ante_or_a_raise():
    scene = Scene(hands={0: [IM_IN], 1: ["Up the stakes"], 2: [BARKEEP, "Second wind"]})
    for script in ((START, "pass"), (START, "pass", "pass", "play:up-the-stakes")):
        run = stage(scene, *script)
        assert offered(run) == (2, ["pass", "play:second-wind"])
        assert "an ante or a raise (I7)" in refused(run, SWEEP)


def test_one_who_has_left_the_round_can_still_send_the_pot_to_the_inn():
    run = stage(Scene(hands={0: [IM_IN], 1: ["Deal me out", BARKEEP]}), START, "play:deal-me-out", SWEEP)
    assert (run.table.inn, stat(run, "gold")) == (2, [9, 10, 9])


def test_a_negated_sweep_does_not_use_up_your_go():
    scene = Scene(hands={0: [IM_IN, "Not on my watch"], 1: [BARKEEP, IM_IN]})
    assert offered(stage(scene, START, SWEEP, "play:not-on-my-watch")) == (1, ["pass", START])
