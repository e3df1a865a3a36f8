"""A review judges a choice on what its seat could know, and keeps luck apart."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random
from statistics import fmean

import pytest

import dragonlib
from dragonlib.engine import Run
from dragonlib.engine.review import Choice, Review
from dragonlib.inn.review import known_cards
from dragonlib.knights.habits import Beliefs

GAMES = ("knights", "inn")


@cache
def played(game, seed, players=2, careless=True):
    """A finished game between best bots, but that seat 0 may choose at random."""
    match, rng = dragonlib.start(game, players, seed=seed), Random(seed)
    while prompt := match.prompt:
        match.choose(rng.choice(prompt.options) if careless and prompt.seat == 0 else match.hint().option)
    return match._run


def reviewed(run, deals=12):
    review = Review(run, 0)
    review.reviewer = replace(review.reviewer, deals=deals)
    for _ in review.steps:
        pass
    return review


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def moments(run, every=1):
    """The game as it stood at seat 0's choices."""
    places = [place for place, answer in enumerate(run.answers) if answer.decider == 0]
    return (Run(run.setup, run.answers[:place]) for place in places[::every])


def secrets(table):
    if hasattr(table, "hands"):
        return deepcopy([table.stack, table.pack, *table.hands])
    piles = [pile for player in table.players for pile in (player.hand, player.deck, player.pile)]
    return deepcopy([table.drink_deck, *piles])


@pytest.mark.parametrize(("game", "every"), [("knights", 1), ("inn", 6)])
def test_a_new_deal_keeps_the_view_and_owes_nothing_to_the_true_one(game, every):
    changed = 0
    for run in moments(played(game, 1, players=3), every):
        table, redeal = run.table, run.game.reviewer.redeal
        view, true = table.view(0), secrets(table)
        redeal(table, 0, Random(1))
        first = secrets(table)
        assert table.view(0) == view
        assert Counter(chain(*first)) == Counter(chain(*true))
        redeal(table, 0, Random(2))
        redeal(table, 0, Random(1))
        assert secrets(table) == first
        changed += first != true
    assert changed >= 5


def test_a_claim_is_dealt_false_as_often_as_the_coach_expects():
    runs = (run for run in moments(played("knights", 1, players=3)) if run.prompt.topic == "call")
    table = next(run.table for run in runs if 0.1 < Beliefs(run.table.view(0)).chance_false() < 0.9)
    rng, false = Random(0), []
    for _ in range(400):
        played("knights", 1).game.reviewer.redeal(table, 0, rng)
        false.append(table.claims[-1].piece in table.pack)
    assert fmean(false) == pytest.approx(Beliefs(table.view(0)).chance_false(), abs=0.07)


def test_a_card_that_all_saw_go_into_a_hand_stays_there():
    seen = 0
    for seed in range(3):
        for run in moments(played("inn", seed, players=3), every=8):
            known = known_cards(run.table)
            for _ in range(2):  # true of the real hands, and then of the new deal
                for seat in run.table.rivals(0):
                    assert known[seat] <= Counter(run.table.players[seat].hand)
                    seen += known[seat].total()
                run.game.reviewer.redeal(run.table, 0, Random(seed))
    assert seen


def test_other_hidden_cards_give_a_choice_the_same_cost():
    """Seat 0 opens the game with the same hand in each, and the other hand differs."""
    costs, hands = set(), set()
    original = played("knights", 1)
    opening = Run(original.setup).settle()
    choice = Choice(
        len(opening.answers), 1, "", opening.prompt.options[0], dragonlib.Match(opening).hint(), 1
    )
    for seed in range(3):
        run = Run(replace(original.setup, seed=seed))
        for answer in opening.answers:
            mine = run.request.seen_by == (0,)
            run.answer(answer.value if mine else Random(seed + len(run.answers)).choice(run.request.bag[:6]))
        hands.add(tuple(sorted(run.table.hands[1])))
        run.play_out([run.game.bots["squire"]] * 2)
        review = Review(run, 0)
        finish(review._read_game())
        finding = finish(review.judge(choice, range(8)))
        costs.add((finding.cost, finding.expected))
    assert len(hands) > 1
    assert len(costs) == 1


@pytest.mark.parametrize("game", GAMES)
def test_careless_play_has_up_to_three_findings_the_costliest_first(game):
    run = played(game, 1)
    answers, review = list(run.answers), reviewed(run)
    costs = [finding.cost.value for finding in review.findings]
    assert 1 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    assert review.deals_done == review.deals_in_all
    for finding in review.findings:
        choice = finding.choice
        assert run.answers[choice.place].value == choice.option.id != choice.hint.option.id
        assert review.before(choice.place).prompt.seat == 0
    assert run.answers == answers


@pytest.mark.parametrize("game", GAMES)
def test_a_game_lost_by_following_the_hints_is_put_down_to_luck(game):
    games = (played(game, seed, careless=False) for seed in range(20))
    review = reviewed(next(run for run in games if 0 not in run.result.winners))
    assert review.choices
    assert not review.doubted
    assert not review.findings
    first, second = review.swing
    assert second.chance < first.chance


def test_the_inns_estimates_come_true_about_as_often_as_they_say():
    """On games that the weights were not fitted to."""
    cases = []
    for seed in range(1000, 1040):
        run, rng, chances = dragonlib.start("inn", 2, seed=seed)._run, Random(seed), {}
        while prompt := run.prompt:
            if prompt.topic == "discard":
                chances[run.table.turns] = [run.game.reviewer.chance(run.table, prompt, s) for s in (0, 1)]
            run.ask_bot(run.game.bots["veteran"], rng)
        cases += [(pair[s], s in run.result.winners) for pair in chances.values() for s in (0, 1)]
    leads = [(chance, won) for chance, won in cases if chance > 0.6]
    assert fmean(won for _, won in leads) == pytest.approx(fmean(chance for chance, _ in leads), abs=0.1)
