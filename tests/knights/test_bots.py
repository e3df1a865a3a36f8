"""The opponents and the tournament. tests/benchmarks/bench_knights.py measures their strength closely."""

import re
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from dragonlib import DragonError, knights
from dragonlib.engine import Run, Setup
from dragonlib.knights import champion
from dragonlib.knights.bots import BOTS, SPARRING
from dragonlib.knights.game import GAME
from dragonlib.knights.simulation import games_between
from tests.knights.conformance import swap_secrets
from tests.knights.scenes import ADA, BO, CY, after, table_of
from tools.champion.rivals import as_bot, shipped


def choices(run, tries=200):
    view, rng = run.table.view(run.prompt.seat), Random(1)
    return Counter(BOTS["champion"].decide(view, run.prompt, rng).id for _ in range(tries))


@pytest.mark.parametrize("rival", [*SPARRING, "squire", "steward"])
@pytest.mark.slow
def test_the_champion_rides_off_less_often_than_chance_against_three_of_any_rival(rival):
    entrants = {"Champion": as_bot(shipped(4)), "A": rival, "B": rival, "C": rival}
    standings = knights.tournament(entrants, 100, seed=1)
    assert standings["Champion"].high < 0.25


def test_the_steward_beats_the_squire():
    standings = knights.tournament({"Squire": "squire", "Steward": "steward"}, 200, seed=1)
    assert standings["Steward"].high < 0.5


@pytest.mark.parametrize("players", range(2, 9))
def test_every_bot_finishes_games_at_every_table(players):
    bots = [*BOTS, *SPARRING, "champion"]
    entrants = {f"Knight {seat}": bots[(seat + players) % len(bots)] for seat in range(players)}
    assert all(run.result for run in games_between(entrants, 6, seed=players))


def test_the_champion_calls_a_claim_that_it_knows_is_false():
    run = after(table_of(ADA, BO, CY), "hide:shield:horse", "hide:armor:horse", "hide:horse:shield")
    assert choices(run) == {"challenge": 200}


def test_the_champion_raises_when_it_has_nothing_to_lose():
    run = table_of("Horse Horse Shield | Weapon Shield Helmet Armor", "Weapon Armor", "Helmet")
    assert choices(after(run, "hide:horse:horse", "challenge")) == {"raise": 200}


def test_the_champion_gives_the_piece_that_ends_the_game():
    run = table_of(ADA, f"{BO} | Weapon Shield Helmet Armor", CY)
    assert choices(after(run, "hide:shield:weapon", "challenge", "stand")) == {"give:hand:horse": 200}


@pytest.mark.slow
def test_the_champion_mixes_its_play_and_keeps_a_table_lively():
    assert len(choices(table_of(ADA, BO, CY))) > 10
    claims, packs = Counter(), []
    for run in games_between(dict.fromkeys("ABCD", "champion"), 25, seed=1):
        for reveal in run.table.reveals:
            packs.append(len(reveal.cards))
            for at, claim in enumerate(reveal.claims):
                claims[reveal.was_bluff(at), claim.challenged, claim.raised] += 1
    assert len(claims) == 6, "bluffs and truths are each accepted, stood by and raised"
    assert sum(packs) / len(packs) < 6.5


def test_the_champions_advice_does_not_change_with_the_hidden_cards():
    run, rng = Run(Setup.checked(GAME, 3, seed=1)).settle(), Random(1)
    while prompt := run.prompt:
        table = deepcopy(run.table)
        swap_secrets(table, prompt.seat, rng)
        advice = champion.advise(run.table.view(prompt.seat), prompt)
        assert advice == champion.advise(table.view(prompt.seat), prompt)
        assert sum(each.chance for each in advice) == pytest.approx(1)
        run.ask_bot(BOTS["squire"], rng)


@pytest.mark.slow
def test_the_champions_risks_come_true_with_a_stalemate_as_half_a_ride():
    forecasts = []
    for seed in range(40):
        run, rng, risks = Run(Setup.checked(GAME, 2, seed=seed)).settle(), Random(seed), []
        while prompt := run.prompt:
            advice = champion.advise(run.table.view(prompt.seat), prompt)
            [chosen] = rng.choices(advice, [each.chance for each in advice])
            risks.append((prompt.seat, chosen.risk))
            run.choose(chosen.option)
        winners = run.result.winners
        forecasts += [(risk, (seat not in winners) + (len(winners) - 1) / 2) for seat, risk in risks]
    for third in range(3):
        said, happened = zip(*(pair for pair in forecasts if int(3 * pair[0]) == third), strict=True)
        assert fmean(happened) == pytest.approx(fmean(said), abs=0.12)


def test_the_champion_and_the_search_need_no_numpy():
    code = (
        "import sys; from dragonlib import knights; knights.tournament({'A': 'champion', 'B': 'squire'}, 1);"
        "assert knights.weakness and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_quick_search_finds_the_stewards_weakness():
    assert knights.weakness("steward", seed=1).low > 0.55


def test_a_tournament_seats_everyone_everywhere_and_repeats_from_its_seed():
    entrants = dict.fromkeys("ABC", "random")
    seatings = [run.setup.names for run in games_between(entrants, 30, seed=1)]
    assert set(Counter(pair for names in seatings for pair in enumerate(names)).values()) == {10}
    assert len(set(seatings)) == 6
    told = []
    standings = knights.tournament(entrants, 30, seed=1, progress=lambda *done: told.append(done))
    assert standings == knights.tournament(entrants, 30, seed=1)
    assert sum(share.value for share in standings.values()) == pytest.approx(1)
    assert told == [(game, 30) for game in range(1, 31)]


@pytest.mark.parametrize(
    ("entrants", "games", "complaint"),
    [
        (["steward", "squire"], 5, "as a dict"),
        ({"A": "steward"}, 5, "seats 2 to 8"),
        ({"A": "steward", "B": "champoin"}, 5, "Did you mean 'champion'"),
        ({"A": "steward", "B": 3}, 5, "must be a function"),
        ({"A": "steward", "B": "squire"}, 0, "games as a whole number from 1 to 100,000"),
        (
            {"A": "steward", "Mine": lambda view, prompt, rng: None},
            5,
            "Mine was asked .* None is not allowed",
        ),
        ({"A": "steward", "Mine": lambda view, prompt, rng: 1 / 0}, 5, "Mine was asked .* ZeroDivisionError"),
        ({"A": "steward", "Mine": lambda view, prompt, rng: "raise"}, 5, r"Mine was asked .*\(K7\)"),
    ],
)
def test_a_mistake_in_a_tournament_is_explained(entrants, games, complaint):
    with pytest.raises(DragonError, match=complaint):
        knights.tournament(entrants, games, seed=1)


def test_the_manuals_bot_is_ten_lines_and_beats_the_squire():
    manual = (Path(__file__).parents[2] / "docs/knights.md").read_text(encoding="utf-8")
    code, names = re.search(r"```python(.*?)```", manual, re.DOTALL)[1], {}
    exec(code, names)
    assert len(re.search(r"def .*?\n\n", code, re.DOTALL)[0].strip().splitlines()) <= 10
    assert names["standings"]["Mine"].high < names["standings"]["Squire"].low
