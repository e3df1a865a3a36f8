"""I8 to I10, and the pack's Drinks."""

from tests.inn.staging import IM_IN, ORDER, Card, Scene, kinds, shown, stage, stat


def pile(*cards, **more):
    return Scene("drink", piles={0: cards}, **more)


def contest(*drinks, **more):
    return stage(pile("Drinking Contest", **more), *map(Card, drinks))


def test_a_chain_of_chasers_stops_at_a_plain_drink_and_a_split_rounds_up():
    run = shown("chasers")
    assert (stat(run, "alcohol"), stat(run, "pile")[0]) == ([3, 0, 3], ["Black Mead"])


def test_a_whole_chain_is_revealed_first_and_ignored_as_one():
    scene = pile("Cider", "Black Mead", hands={0: ["Water the fern"]})
    assert stage(scene).table.view(1).cups[0].alcohol == 4
    assert stat(stage(scene, "play:water-the-fern"), "alcohol")[0] == 0


def test_a_drink_event_as_a_chaser_does_nothing():
    run = stage(pile("Cider", "Round on the House", "Black Mead"))
    assert (stat(run, "alcohol"), stat(run, "pile")[0]) == ([1, 0, 0], ["Black Mead"])


def test_an_empty_pile_ends_the_chain_without_sobering():
    assert stat(stage(pile("Mulled Wine", alcohol={0: 3})), "alcohol")[0] == 5


def test_half_of_a_loss_rounds_up_in_size():
    run = stage(pile("Bog Grog", hands={0: ["Two straws"]}), "play:two-straws", "target:1")
    assert (stat(run, "alcohol"), stat(run, "fortitude")) == ([1, 1, 0], [19, 19, 20])


def test_whoever_is_handed_a_drink_may_answer_it():
    scene = pile("Black Mead", hands={0: ["This one is yours"], 1: ["Water the fern"]})
    run = stage(scene, "play:this-one-is-yours", "target:1", "play:water-the-fern")
    assert stat(run, "alcohol") == [0, 0, 0]


def test_a_round_on_the_house_skips_events_and_each_copy_is_answered_alone():
    assert stat(shown("house-round"), "alcohol") == [3, 3, 0]


def test_contest_scores_are_read_after_spiking_and_only_tied_leaders_repeat():
    run = shown("contest")
    assert (stat(run, "alcohol"), stat(run, "gold")) == ([5, 7, 0], [9, 12, 9])


def test_an_event_inside_a_contest_counts_nought_and_does_not_resolve():
    run = contest("Round on the House", "Small Beer", "Drinking Contest")
    assert (stat(run, "alcohol"), stat(run, "gold")) == ([0, 1, 0], [9, 12, 9])


def test_an_ignored_drink_still_scores_in_a_contest():
    scene = pile("Drinking Contest", hands={0: ["Water the fern"]})
    run = stage(scene, *map(Card, ["Black Mead", "Small Beer", "Small Beer"]), "play:water-the-fern")
    assert (stat(run, "alcohol")[0], stat(run, "gold")) == (0, [12, 9, 9])


def test_a_later_spike_reopens_an_earlier_drink():
    scene = pile("Drinking Contest", hands={0: ["A drop of dragonfire"], 1: ["From my own still"]})
    drinks = map(Card, ["Plum Wine", "Well Water", "Small Beer"])
    spikes = ("pass", "pass", "play:from-my-own-still", "pass", "pass", "play:a-drop-of-dragonfire")
    assert stat(stage(scene, *drinks, *spikes), "gold") == [12, 9, 9]


def test_if_the_tied_leaders_all_pass_out_nobody_wins():
    run = contest("Black Mead", "Black Mead", "Small Beer", alcohol={0: 18, 1: 18})
    assert "no winner" in kinds(run)
    assert stat(run, "out") == ["passed out", "passed out", ""]


def test_an_empty_deck_costs_everyone_one_and_is_remade():
    run = shown("refill")
    assert (stat(run, "gold"), len(run.table.drink_deck), run.table.drink_discards) == ([9, 9, 9], 31, [])


def test_with_no_discards_there_is_no_fee_and_no_drink():
    run = stage(Scene("order", drinks_left=()))
    run.table.drink_discards.clear()
    run.choose(ORDER[0])
    assert (stat(run, "gold"), stat(run, "pile")) == ([10, 10, 10], [[], [], []])


def test_a_chaser_from_the_deck_refills_it_but_not_with_the_cards_set_aside():
    run = stage(
        pile("Round on the House", drinks_left=["Mulled Wine"]), Card("Mulled Wine"), Card("Small Beer")
    )
    assert (stat(run, "alcohol"), stat(run, "gold")) == ([3, 3, 3], [9, 9, 9])
    assert sorted(run.table.drink_discards) == ["Mulled Wine", "Round on the House", "Small Beer"]


def test_a_contest_that_runs_out_of_cards_has_no_winner():
    run = stage(Scene("order", piles={0: ["Drinking Contest"]}, drinks_left=["Small Beer"] * 2))
    run.table.drink_discards.clear()
    run.choose("order:1")
    while run.prompt.only_pass:
        run.choose("pass")
    assert ("no winner" in kinds(run), stat(run, "gold")) == (True, [10, 10, 10])


def test_the_dumpster_diver_costs_two_with_or_without_a_card_to_take():
    assert stat(shown("dumpster-diver"), "fortitude")[0] == 18
    run = stage(pile("The Dumpster Diver", discards={0: ["Fifth ace", IM_IN]}), "take:fifth-ace")
    assert (stat(run, "fortitude")[0], stat(run, "hand")[0]) == (18, ["Fifth ace"])


def test_the_cosmopolitan_can_be_weakened_even_as_a_chaser():
    run = shown("cosmopolitan")
    assert (stat(run, "alcohol")[0], len(stat(run, "hand")[0])) == (3, 2)


def test_ordering_two_more_drinks_costs_one_gold():
    run = shown("card-keep-them-coming")
    assert (stat(run, "gold"), run.table.inn, kinds(run).count("order")) == ([9, 10, 10], 1, 3)
