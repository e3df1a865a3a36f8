"""The best bot, its advice, and the search for a rival."""

import re
from random import Random

import pytest

from dragonlib.engine import Run, Setup
from dragonlib.engine.search import Effort
from dragonlib.inn.game import GAME
from dragonlib.inn.pending import Play
from dragonlib.inn.veteran.advice import advise
from tests.inn.conformance import SWITCHES, swap_secrets
from tests.inn.staging import IM_IN, START, Scene, stage
from tools.veteran import rivals
from tools.veteran.training import Learner

VETERAN, SHREWD, TIPSY = (GAME.bots[key] for key in ("veteran", "shrewd", "tipsy"))


def advice(run):
    return advise(run.table.view(run.prompt.seat), run.prompt)


def best(run):
    return max(advice(run), key=lambda one: one.value)


def prompts(players, seed, **house):
    run, rng = Run(Setup.checked(GAME, players, house, seed)).settle(), Random(seed)
    while run.prompt:
        if not run.prompt.only_pass:
            yield run
        run.ask_bot(rng.choice((SHREWD, TIPSY)), rng)


def test_it_beats_shrewd_far_more_often_than_not():
    assert rivals.wins(VETERAN, SHREWD, 2, range(60)).low > 0.7


def test_it_takes_a_knockout_and_says_so():
    scene = Scene(hands={0: ["Flying stool", "Elbow room", IM_IN]}, alcohol={1: 17})
    chosen = best(stage(scene, players=("Ada", "Bo")))
    assert chosen.option.id == "play:flying-stool"
    assert chosen.reason == "As things stand, it leaves Bo's gap at 0 instead of 3."


def test_it_saves_an_answer_for_a_drink_that_matters():
    def answer(drink):
        return best(stage(Scene("drink", hands={0: ["Water the fern"]}, piles={0: [drink]}))).option.id

    assert [answer("Well Water"), answer("Wyrmfire Brandy")] == ["pass", "play:water-the-fern"]


def test_it_keeps_a_defence_and_swaps_a_card_that_has_no_use():
    values = {
        one.option.id: one.value for one in advice(stage(Scene("draw", hands={0: ["Duck!", "Deal me out"]})))
    }
    assert values["discard:deal-me-out"] > values["draw"] > values["discard:duck"]


def test_it_fights_for_a_pot_that_it_can_take():
    chosen = best(stage(Scene(hands={0: [IM_IN], 1: ["Four dragons"]}), START))
    assert chosen.reason == "As things stand, it puts you in line for the pot of 3 Gold."


@pytest.mark.parametrize("players", [2, 5])
def test_every_option_has_one_sentence_and_the_advice_ignores_hidden_cards(players):
    for run in prompts(players, 1, **dict.fromkeys(SWITCHES, True)):
        given, twin = advice(run), Random(0)
        assert [one.option for one in given] == list(run.prompt.options)
        assert all(re.fullmatch(r"[A-Z][^.]+\.", one.reason) for one in given)
        chosen = VETERAN.decide(run.table.view(run.prompt.seat), run.prompt, twin)
        assert given[run.prompt.options.index(chosen)].value == pytest.approx(best(run).value, abs=1e-5)
        if run.prompt.topic == "action":
            swap_secrets(run.table, run.prompt.seat, twin)
            assert advice(run) == given


def unanswered(run, option):
    """A copy of the run, once `option` and what it answers have taken effect with no more cards played."""
    twin = Run(run.setup, run.answers)
    cups, waiting = twin.table.cups, list(twin.table.stack)
    twin.choose(option)
    floor = max((at + 1 for at, thing in enumerate(waiting) if not isinstance(thing, Play)), default=0)
    cards = twin.table.stack[floor : floor + 1]
    while any(thing is card for thing in twin.table.stack for card in cards) or (
        cups and twin.table.cups is cups
    ):
        twin.choose("pass")
    return twin


def test_the_gaps_that_a_reason_names_are_what_the_rules_give_if_nobody_answers():
    checked = 0
    for seed in range(6):
        for run in prompts(
            2, seed, characters="moped, orrin", prizes=False, pack_drinks=False, gm_events=False
        ):
            for one in advice(run):
                if claims := re.findall(r"(your|Ada's|Bo's) gap at (-?\d+) instead", one.reason):
                    twin = unanswered(run, one.option)
                    for whose, gap in claims:
                        seat = {"your": run.prompt.seat, "Ada's": 0, "Bo's": 1}[whose]
                        assert twin.table.players[seat].mat().margin == int(gap), one
                        checked += 1
    assert checked > 100


def test_training_is_seeded_and_learns_from_nothing_to_hit_its_rival():
    def train(games):
        learner = Learner({}, rivals.winners, seed=1)
        return learner.train(lambda me, rng: [me, me], games, 0.1).weights["duel"]

    assert (weights := train(32)) == train(32)
    assert weights["their gap"] < 0


def test_both_searches_find_a_rival_that_beats_a_random_player():
    effort = Effort(starts=1, generations=1, population=2, games=2, heat=2, final=20)
    assert rivals.search(TIPSY, effort).run().wins.low > 0.5
    assert rivals.best_response(TIPSY, effort).low > 0.5
