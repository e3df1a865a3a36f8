"""X2 to X7, and the notes on single Events."""

import dragonlib
from tests.inn.staging import IM_IN, START, Card, Scene, kinds, offered, refused, shown, stage, stat

PLATING, DILATION = "Not now, I'm plating!", "I didn't activate my temporal dilation field..."
VIOLENCE, TALK = "Less Talk. More Violence!", "Less Violence. More Talk!"


def event(name, *script, players=("Ada", "Bo", "Cy"), **scene):
    return stage(Scene("end", counters=[1], **scene), Card(name), *script, players=players, gm_events=True)


def counters(run):
    return [deck.counters for deck in run.table.event_decks]


def test_event_decks_are_optional_and_start_with_two_three_and_four_counters():
    def at_first(**house):
        return [deck.counters for deck in dragonlib.start("inn", seed=1, **house).view().countdowns]

    assert at_first(gm_events=False) == []
    assert at_first() == at_first(gm_events=False, dungeon_events=True) == [2]
    assert at_first(sea_events=True, dungeon_events=True) == [2, 3, 4]


def test_the_pound_cake_story():
    run = shown("pound-cake")
    assert (stat(run, "fortitude"), stat(run, "discards")[0], counters(run)) == (
        [20, 19, 19],
        ["Elbow room"],
        [3],
    )
    assert run.table.event_decks[0].discards == ["Dabarella Makes a Pound Cake"]


def test_the_haste_spores_story():
    run = shown("haste-spores")
    assert (stat(run, "gold"), len(stat(run, "hand")[1]), counters(run)) == ([10, 10, 9], 8, [4])


def test_a_spent_event_deck_is_reshuffled():
    run = stage(Scene("order", counters=[1]), gm_events=True)
    deck = run.table.event_decks[0]
    deck.cards, deck.discards = [], ["Loot the Room", "Happy Hour"]
    for answer in ("order:1", "pass", "pass", "pass"):
        run.choose(answer)
    assert (len(deck.cards), len(deck.discards)) == (1, 1)


def test_the_counter_comes_off_after_a_characters_own_effect():
    told = kinds(shown("very-last"))
    assert told.index("sober up") < told.index("habit") < told.index("tick") < told.index("event")


def test_a_counter_comes_off_when_the_player_has_just_lost():
    run = shown("out-on-your-turn")
    assert (stat(run, "out")[0], counters(run)) == ("passed out", [1])


def test_the_stopwatch_ends_a_turn_and_a_counter_still_comes_off():
    run = shown("stopwatch")
    assert ("order" in kinds(run), counters(run), run.table.turn) == (False, [1], 1)


def test_the_stopwatch_needs_nothing_to_be_pending():
    scene = Scene(hands={0: ["Flying stool"], 1: ["Timestop Stopwatch", "Duck!"]})
    assert offered(stage(scene, "play:flying-stool", "target:1")) == (1, ["pass", "play:duck"])


def test_choices_begin_with_whoever_is_finishing_their_turn():
    scene = Scene("end", hands={1: [IM_IN] * 7}, counters=[2])
    turn = ("draw", "skip", "order:0", Card("Small Beer"))
    run, asked = stage(scene, *turn, Card("A Visit from the Ferryman"), gm_events=True), []
    while run.prompt.only_pass or run.prompt.topic == "bargain":
        asked += [run.prompt.seat] * (run.prompt.topic == "bargain")
        run.choose(run.prompt.options[0])
    assert asked == [1, 2, 0]


def test_an_active_event_lasts_until_the_next_gm_event_but_not_a_sea_event():
    assert event("Loot the Room", active="Haste Spores").table.active is None
    scene = Scene("end", counters=[3, 1], active="Haste Spores")
    assert stage(scene, Card("Rogue Wave"), gm_events=True, sea_events=True).table.active == "Haste Spores"


def test_no_card_may_be_played_at_an_active_event_even_for_its_other_effects():
    run = event("Haste Spores", hands={1: [PLATING, "That never happened", "Second wind"]})
    assert offered(run) == (1, ["pass", "play:second-wind"])
    assert "(X5)" in refused(run, "play:not-now-im-plating")


def test_an_event_that_has_begun_to_resolve_cannot_be_ignored():
    run = event("Dabarella Makes a Pound Cake", "pass", hands={1: [PLATING, "Elbow room"]})
    assert "begun to resolve (X6)" in refused(run, "play:not-now-im-plating")


def test_a_card_that_names_a_kind_of_event_reaches_only_that_kind():
    run = event("Loot the Room", hands={0: [DILATION, PLATING]})
    assert "(X6)" in refused(run, "play:i-didnt-activate-my-temporal-dilation-field")
    assert stat(shown("dilation"), "alcohol") == [0, 3, 3]


def test_a_card_for_events_reaches_gm_sea_dungeon_and_drink_events():
    assert stat(shown("plating"), "fortitude") == [19, 20, 19]
    for deck, name in (("sea_events", "Rogue Wave"), ("dungeon_events", "Fungal Fumes")):
        run = stage(Scene("end", hands={1: [PLATING]}, counters=[1]), Card(name), **{deck: True})
        assert offered(run) == (1, ["pass", "play:not-now-im-plating"])
    run = stage(Scene("drink", hands={1: [PLATING]}, piles={0: ["Drinking Contest"]}))
    assert offered(run) == (1, ["pass", "play:not-now-im-plating"])


def test_a_negated_event_does_nothing_but_still_sets_the_counters():
    run = shown("card-that-never-happened")
    assert (stat(run, "fortitude"), counters(run)) == ([16, 16, 16], [4])


def test_several_decks_tick_in_order_and_can_bring_several_events():
    run = shown("three-decks")
    assert [e.facts["deck"] for e in run.table.events if e.kind == "tick"] == ["GM", "Sea", "Dungeon"]
    assert (kinds(run).count("event"), counters(run)) == (2, [2, 1, 5])


def test_under_less_talk_a_gambling_card_is_a_plain_hit_and_keeps_its_normal_use():
    run = shown("less-talk")
    assert (stat(run, "fortitude"), stat(run, "gold"), run.prompt.topic) == ([20, 18, 20], [10] * 3, "order")
    run = stage(Scene(hands={0: [IM_IN, "Fifth ace"]}, active=VIOLENCE), gm_events=True)
    assert offered(run)[1] == ["skip", START, "brawl:gambling-im-in", "brawl:fifth-ace"]


def test_under_less_violence_an_action_only_takes_control():
    run = shown("less-violence")
    assert (stat(run, "fortitude"), stat(run, "gold")) == ([20] * 3, [9, 12, 9])


def test_under_less_violence_an_action_does_not_beat_a_winning_hand():
    scene = Scene(hands={0: [IM_IN], 1: ["Four dragons"], 2: ["Elbow room"]}, active=TALK)
    assert stat(stage(scene, START, "play:four-dragons", gm_events=True), "gold") == [9, 12, 9]


def test_the_ferryman_takes_one_to_three_and_a_drawn_heal_can_save():
    run = event("A Visit from the Ferryman")
    assert offered(run) == (0, ["lose:1", "lose:2", "lose:3"])
    assert "(C9)" in refused(run, "lose:0")
    assert stat(shown("ferryman"), "out") == ["", "", ""]


def test_a_skill_check_passes_on_half_rounded_down():
    assert [len(hand) for hand in stat(shown("skill-check"), "hand")] == [1, 1, 1]


def test_a_failed_skill_check_gives_cards_only_to_those_who_revealed_actions():
    tops = map(Card, ["Elbow room", "Duck!", "Duck!", "Duck!"])
    run = event("Group Skill Check", *tops, players=("Ada", "Bo", "Cy", "Di"))
    assert stat(run, "hand") == [["Elbow room"], [], [], []]
    assert stat(run, "discards") == [[], ["Duck!"], ["Duck!"], ["Duck!"]]


def test_a_keg_delivery_costs_nothing_and_does_nothing_without_discards():
    run = shown("keg")
    assert (len(run.table.drink_deck), stat(run, "gold")) == (32, [10, 10, 10])
    assert not event("Dwarven Keg Delivery").table.drinks_remixed
