"""The arrays that the Champion is trained on, held to the real rules and to the bot that ships."""

from random import Random

import numpy as np
import pytest

from dragonlib.engine import Run, Setup
from dragonlib.knights import champion
from dragonlib.knights.cards import PIECES
from dragonlib.knights.features import TOPICS, features
from dragonlib.knights.game import GAME
from tools.champion import features as bulk
from tools.champion.learning import SelfPlay, learn
from tools.champion.network import Pass, sigmoid, softmax, untrained
from tools.champion.rivals import rides, shipped
from tools.champion.tables import MOVES, Tables


class Replayed(Tables):
    """One table, which draws the cards that a real game drew."""

    def __init__(self, run):
        self.cards = (PIECES.index(answer.value) for answer in run.answers if answer.kind == "draw")
        plain = not run.setup.house.stiff_upper_lip
        super().__init__(len(run.setup.names), 1, np.random.default_rng(0), plain)

    def _draw(self, at):
        card = next(self.cards, None)
        return super()._draw(at) if card is None else np.array([card])


def careless_game(players, seed):
    run = Run(Setup.checked(GAME, players, seed=seed, house={"stiff_upper_lip": seed % 4 > 0})).settle()
    rng, turns = Random(seed), []
    while prompt := run.prompt:
        calls = prompt.topic == "call" and rng.random() < seed % 3 / 5
        turns.append(
            (run.table.view(prompt.seat), prompt, rng.choice(prompt.options[: 1 if calls else None]))
        )
        run.choose(turns[-1][2])
    return run, turns


@pytest.mark.parametrize("players", range(2, 9))
def test_the_arrays_ask_what_the_rules_ask_and_show_what_the_view_shows(players):
    for seed in range(16 // players):
        run, turns = careless_game(players, seed)
        tables = Replayed(run)
        for view, prompt, choice in turns:
            assert (tables.turn[0], TOPICS[tables.topic[0]]) == (prompt.seat, prompt.topic)
            assert {MOVES[move] for move in np.flatnonzero(tables.legal())} == set(prompt.options)
            for ours, theirs in zip(features(view, prompt.topic), bulk.features(tables), strict=True):
                assert np.abs(theirs[..., 0].T - ours).max() < 1e-4
            _, losses = tables.step(np.array([MOVES.index(choice)]))
        assert losses[:, 0].tolist() == [seat not in run.result.winners for seat in range(players)]


@pytest.mark.parametrize("players", [2, 5])
def test_the_plain_network_gives_the_chances_and_risks_that_were_trained(players, monkeypatch):
    monkeypatch.setattr(champion, "RARE", 0)
    run, turns = careless_game(players, seed=1)
    tables, weights = Replayed(run), shipped(players)
    for view, prompt, choice in turns:
        out, moves = Pass(weights, *bulk.features(tables)), [MOVES.index(each) for each in prompt.options]
        _, chances, risks = zip(*champion.advise(view, prompt), strict=True)
        assert chances == pytest.approx(softmax(out.logits, tables.legal())[moves, 0], abs=1e-3)
        assert risks == pytest.approx(sigmoid(out.risk + out.regrets)[moves, 0], abs=1e-3)
        tables.step(np.array([MOVES.index(choice)]))


def test_backpropagation_agrees_with_finite_differences():
    rng = np.random.default_rng(1)
    weights = {name: layer.astype(float) for name, layer in untrained(rng).items()}
    inputs = [rng.random(part.shape) for part in bulk.features(Tables(3, 4, rng))]
    slopes = [rng.normal(size=shape) for shape in ((len(MOVES), 4), (len(MOVES), 4), 4)]

    def loss(weights):
        out = Pass(weights, *inputs)
        return sum(map(np.vdot, slopes, (out.logits, out.regrets, out.risk)))

    for name, gradient in Pass(weights, *inputs).gradient(*slopes).items():
        nudge = rng.normal(0, 1e-8, gradient.shape)
        change = loss(weights | {name: weights[name] + nudge}) - loss(weights)
        assert change == pytest.approx(np.vdot(gradient, nudge), rel=1e-3, abs=0)


@pytest.mark.slow
def test_a_little_self_play_beats_where_it_began():
    start, weights = (untrained(np.random.default_rng(1)) for _ in range(2))
    arena = SelfPlay(Tables(2, 128, np.random.default_rng(1)), careless=0.15)
    list(learn(weights, [arena], 6, rate=(4e-3, 4e-3), entropy=(0.05, 0.05)))
    assert rides(weights, start, 2, 400, seed=1).high < 0.4


def test_at_an_aimless_table_one_learner_meets_knights_who_pick_evenly():
    tables = Tables(4, 64, np.random.default_rng(1))
    arena, weights, learners = SelfPlay(tables, careless=1, counting=0.6, aimless=0.5), shipped(4), set()
    again = np.zeros(tables.games, int)
    for _ in range(300):
        step = arena.step(weights)
        others = step.aimless & ~step.learner
        assert step.chance[others] == pytest.approx(1 / step.legal.sum(0)[others])
        # The first game at each table is a warm-up, with the learner in every seat.
        at = np.flatnonzero(step.aimless & step.learner & (again == 1))
        learners |= set(zip(at, step.seat[at], strict=True))
        again[step.ended] += 1
    assert sorted(table for table, _ in learners) == list(range(32, 64))


@pytest.mark.slow
def test_the_champion_seldom_rides_off_against_three_knights_who_pick_evenly():
    weights = shipped(4)
    assert rides(weights, {name: 0 * layer for name, layer in weights.items()}, 4, 8000, seed=1).value < 0.005
