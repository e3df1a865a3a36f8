"""K1 to K16, a rule at a time."""

from collections import Counter

import pytest

import dragonlib
from dragonlib import DragonError
from dragonlib.engine import Performance, Run, Setup
from dragonlib.knights.cards import PIECES
from dragonlib.knights.game import GAME
from dragonlib.knights.rules import PATIENCE
from dragonlib.knights.story import EXCUSES
from tests.knights.scenes import ADA, BO, CY, after, ids, table_of

TRUE, LIE = "hide:shield:horse", "hide:horse:horse"
RAISED = ("challenge", "raise", "press")


@pytest.mark.parametrize(("knights", "cards"), [(2, 15), (3, 20), (5, 30), (6, 40), (7, 45), (8, 50)])
def test_k1_a_set_for_each_knight_with_spares_and_four_cards_each(knights, cards):
    view = dragonlib.start("knights", knights, seed=1).view(0)
    assert view.hand_sizes == (4,) * knights
    assert view.stack == cards - 4 * knights


@pytest.mark.parametrize("knights", [1, 9])
def test_k1_the_table_seats_two_to_eight(knights):
    with pytest.raises(DragonError, match="seats 2 to 8"):
        dragonlib.start("knights", knights)


def test_k1_anyone_may_start():
    starters = {dragonlib.start("knights", 3, seed=seed, starter="lot").prompt.seat for seed in range(30)}
    assert starters == {0, 1, 2}


def test_k2_any_card_goes_with_any_claim_and_the_pack_moves_left():
    run = table_of(ADA, BO, CY)
    assert len(ids(run)) == 4 * 5
    after(run, LIE)
    assert (run.prompt.seat, run.table.pack) == (1, ["Horse"])
    assert TRUE in ids(run), "an earlier claim may be repeated"


def test_k2_a_claim_is_judged_against_the_pack_and_not_the_hand():
    run = after(table_of(ADA, BO, CY), TRUE, "challenge", "stand")
    assert "Horse" in run.table.hands[0]
    assert run.table.reveals[-1].loser == 1


def test_k3_a_face_up_piece_cannot_be_denied():
    run = table_of(f"{ADA} | Horse Armor", BO, CY)
    assert {option.value.claim for option in run.prompt.options} == {"Weapon", "Shield", "Helmet"}


def test_k4_only_the_latest_claim_is_tried_and_the_pack_may_go_round_again():
    run = after(table_of(ADA, BO, CY), LIE, "hide:shield:armor", "hide:shield:armor", "hide:shield:weapon")
    assert run.prompt.seat == 1
    after(run, "challenge", "stand")
    assert (len(run.table.pack), run.table.reveals[-1].loser) == (4, 1)


def test_k5_a_liar_lays_one_copy_face_up():
    run = after(table_of(ADA, BO, CY), "hide:horse:armor", LIE, "challenge", "stand")
    assert run.table.shown == [(), ("Horse",), ()]
    assert run.table.discards == ["Horse"]


def test_k6_the_wrongly_accused_gives_one_card_from_the_pack_or_the_hand():
    run = after(table_of(f"{ADA} | Armor", BO, CY), TRUE, "challenge", "stand")
    assert run.prompt.seat == 0
    assert ids(run) == ["give:pack:shield", "give:hand:horse", "give:hand:weapon", "give:hand:helmet"]
    after(run, "give:hand:helmet")
    assert run.table.shown[1] == ("Helmet",)
    assert run.prompt.topic == "excuse"


def test_k7_the_accused_may_raise_before_the_reveal():
    run = after(table_of(ADA, BO, CY), TRUE, "challenge")
    assert (run.prompt.seat, ids(run)) == (0, ["stand", "raise"])
    assert after(run, "raise").table.view(1).pack == (None,)


def test_k7_a_table_may_play_without_it():
    run = after(table_of(ADA, BO, CY, stiff_upper_lip=False), LIE, "challenge")
    assert run.table.shown[0] == ("Horse",)


def test_k8_backing_down_leaves_the_pack_hidden_and_that_claim_safe():
    run = after(table_of(ADA, BO, CY), LIE, "challenge", "raise", "back-down")
    assert (run.prompt.seat, run.table.view(1).pack, run.table.reveals) == (1, (None,), [])
    assert "challenge" not in ids(run)
    assert "challenge" in ids(after(run, "hide:armor:shield"))


def test_k9_raised_and_true_gives_two_different_pieces():
    run = after(table_of("Shield Shield Helmet Weapon | Armor", BO, CY), TRUE, *RAISED, "give:hand:helmet")
    assert ids(run) == ["give:pack:shield", "give:hand:weapon", "give:hand:shield"]
    assert after(run, "give:pack:shield").table.shown[1] == ("Shield", "Helmet")


def test_k9_or_else_one_face_up_piece_which_frees_that_claim():
    run = after(table_of(f"{ADA} | Armor", BO, CY), TRUE, *RAISED, "give:shown:armor")
    assert run.table.shown[:2] == [(), ("Armor",)]
    assert "hide:horse:armor" in ids(after(run, "hide:horse:shield", "hide:horse:shield"))


def test_k10_raised_and_false_the_accuser_picks_two_and_one_is_the_piece_denied():
    run = after(table_of(ADA, f"{BO} | Helmet", CY), LIE, *RAISED)
    assert (run.prompt.seat, ids(run)) == (1, ["give:pack:horse", "give:hand:horse"])
    after(run, "give:pack:horse")
    assert ids(run) == ["give:hand:weapon", "give:hand:shield", "give:hand:armor", "pass"]
    assert after(run, "give:hand:shield").table.shown[0] == ("Horse", "Shield")


def test_k11_knights_draw_one_at_a_time_from_the_losers_left():
    run = after(table_of(ADA, BO, CY), TRUE, "hide:armor:horse", "hide:armor:horse", "hide:weapon:weapon")
    after(run, "challenge").answer("stand")
    drawers = []
    while run.prompt is None:
        drawers += run.request.seen_by
        run.answer()
    assert drawers == [1, 2, 0, 0]
    assert Counter(run.table.discards) == {"Shield": 1, "Armor": 2}


def test_k11_the_discards_remake_the_stack_and_then_hands_stay_short():
    run = Performance(GAME, GAME.example("refill")).run
    assert "remake" in [event.kind for event in run.table.events]
    view = run.table.view(None)
    assert (view.stack, view.discards, view.hand_sizes) == (0, 0, (4, 4, 3))


@pytest.mark.parametrize(
    ("claim", "loser"),
    [((LIE, "challenge", "stand"), 0), ((TRUE, "challenge", "stand", "give:pack:shield"), 1)],
)
def test_k12_the_loser_starts_the_next_pack(claim, loser):
    assert after(table_of(ADA, BO, CY), *claim).prompt.seat == loser


def test_k12_a_loser_with_no_card_is_passed_over():
    run = table_of("Horse", BO, CY)
    run.table.stack.clear()
    assert after(run, LIE, "challenge", "stand").prompt.seat == 1


def test_k13_the_fifth_piece_ends_the_game_at_once():
    run = table_of(ADA, f"{BO} | Horse Weapon Helmet Armor", CY)
    after(run, TRUE, *RAISED, "give:pack:shield")
    assert run.prompt is None
    assert (run.result.winners, run.result.scores) == ((0, 2), (0, 5, 0))
    assert run.result.summary == "Bo rides off to the dragon. Ada and Cy survive."


def test_k13_knights_who_cannot_arm_each_other_all_survive_in_the_end():
    run = table_of(
        "Horse Horse Weapon | Weapon Shield Helmet Armor", "Shield Shield Helmet | Horse Weapon Helmet Armor"
    )
    while run.prompt:
        honest = [o for o in run.prompt.options if not o.id.startswith(("hide:horse", "hide:shield"))]
        run.choose(honest[0])
    assert (len(run.table.reveals), run.result.winners) == (PATIENCE, (0, 1))


def test_k14_giving_is_optional_only_when_the_pack_has_no_legal_card():
    assert "pass" not in ids(after(table_of(ADA, BO, CY), TRUE, "challenge", "stand"))
    run = after(table_of(ADA, f"{BO} | Shield Helmet", CY), TRUE, "challenge", "stand")
    assert ids(run) == ["give:hand:horse", "give:hand:weapon", "pass"]


def test_k14_a_giver_with_nothing_legal_is_still_asked_so_that_their_hand_stays_secret():
    stories = []
    for hand in ("Shield Shield Helmet Helmet", "Shield Horse Helmet Helmet"):
        run = after(table_of(hand, "Weapon Armor | Shield Helmet", "Horse Armor"), TRUE, "challenge", "stand")
        assert run.prompt.seat == 0
        stories.append(after(run, "pass").story())
    assert stories[0] == stories[1]


def test_k15_a_knight_with_no_cards_must_challenge_and_cannot_back_down():
    run = after(table_of(ADA, "", CY), TRUE)
    assert ids(run) == ["challenge"]
    assert after(run, "challenge", "raise").table.face_up


def test_k16_counts_and_reveals_are_public_and_nothing_else():
    run = after(table_of(ADA, BO, CY), TRUE, "hide:armor:weapon")
    assert [run.table.view(seat).pack for seat in (0, 1, None)] == [
        ("Shield", None),
        (None, "Armor"),
        (None, None),
    ]
    assert not [line for line in run.story() + run.story(2) if "Shield" in line or "Armor" in line]
    view = after(run, "challenge", "stand", "give:pack:armor").table.view(None)
    assert (view.reveals[0].cards, view.discards, view.hand, view.review) == (
        ("Shield", "Armor"),
        1,
        (),
        None,
    )


@pytest.mark.parametrize(
    ("before", "choice", "rule"),
    [
        ((), "hide:horse:armor", "K3"),
        ((), "hide:armor:horse", "K2"),
        ((), "challenge", "K4"),
        ((), "give:hand:horse", "K6"),
        ((), "raise", "K7"),
        ((TRUE, "challenge"), "hide:horse:horse", "K4"),
        ((TRUE, "challenge"), "back-down", "K8"),
        ((TRUE, "challenge", "raise", "back-down"), "challenge", "K8"),
        ((TRUE, "challenge", "stand"), "give:hand:helmet", "K14"),
        ((TRUE, "challenge", "stand"), "pass", "K14"),
        ((TRUE, "challenge", "stand"), "give:shown:armor", "K6"),
        ((TRUE, "challenge", "stand"), "give:pack:horse", "K6"),
        ((TRUE, *RAISED, "give:pack:shield"), "give:shown:armor", "K9"),
        ((LIE, *RAISED), "give:hand:shield", "K10"),
        ((LIE, *RAISED, "give:pack:horse"), "give:shown:helmet", "K10"),
        ((TRUE, "hide:horse:shield"), "hide:horse:horse", "K15"),
    ],
)
def test_an_illegal_answer_is_refused_with_the_rule_that_forbids_it(before, choice, rule):
    run = after(table_of(f"{ADA} | Armor", f"{BO} | Helmet", ""), *before)
    with pytest.raises(DragonError, match=rf"\({rule}\)"):
        run.choose(choice)


@pytest.mark.parametrize(
    ("story", "seat", "pieces"),
    [("sword", 3, ("Weapon",)), ("horse", 4, ("Horse",)), ("huffy", 0, ("Horse", "Shield"))],
)
def test_the_rulebooks_stories_end_as_told(story, seat, pieces):
    shown = Performance(GAME, GAME.example(story)).run.table.shown
    assert {at: gear for at, gear in enumerate(shown) if gear} == {seat: pieces}


def test_no_excuse_is_told_twice_until_all_for_that_piece_have_been():
    run = Run(Setup.checked(GAME, 8, seed=3))
    run.play_out([GAME.bots["squire"]] * 8)
    told = [line.partition("but ")[2] for line in run.story() if "I would fight" in line]
    for piece in PIECES:
        first = [words for words in told if words[:-2] in EXCUSES[piece]][: len(EXCUSES[piece])]
        assert len(set(first)) == len(first) > 3
