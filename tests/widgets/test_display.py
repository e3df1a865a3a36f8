"""Results as a cell's last line."""

import pickle
import re
import subprocess
import sys
from base64 import b64decode
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

import dragonlib
from dragonlib import inn, knights, portal, thief
from dragonlib.classroom.tally import Group, Tally

MARKUP = "<i>&'\""
GAMES = ("thief", "knights", "portal", "inn")
RESULTS = {
    "totals": (thief.total_chances, "7 1/6 16.7%"),
    "throws": (thief.sample_space, "3, 4 1/36 2.8%"),
    "board": (thief.board_after, "Mean: about 8.026"),
    "occupancy": (thief.occupancy, "6 5/12 41.7%"),
    "wait": (thief.wait_for, "Mean: 36"),
    "drinks": (inn.drink_strength, "−1 3.13%"),
    "attack": (portal.attack_odds, "Win 17/36 47.2%"),
    "seats": (lambda: thief.seat_values(2), "0 −0.233 1 +0.233"),
    "simulation": (lambda: thief.simulate(games=100, laps=2), "took 8.0 rolls"),
    "one game": (lambda: thief.simulate(games=1), "in 1 game"),
    "quests": (lambda: portal.simulate("Cadorus", "Wizard", 2), "Stand-in content"),
    "tournament": (lambda: knights.tournament({MARKUP: "squire", "B": "squire"}, 4, 1), "&lt;i&gt;"),
    "estimate": (lambda: dragonlib.engine.Estimate(0.5, 0.25, 0.75), "0.5 0.25 to 0.75"),
    "tally": (lambda: Tally((Group.of(MARKUP, [7] * 27 + [2] * 9),)), "7 27 75.0% 6.0"),
    "empty tally": (Tally, "0 rolls"),
} | {
    game: (lambda game=game: dragonlib.start(game, [MARKUP, MARKUP * 2], seed=1), "is asked")
    for game in GAMES
}


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def pictures(html):
    return [b64decode(data).decode() for data in re.findall(r'src="data:image/svg\+xml;base64,([^"]*)', html)]


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_shows_its_figures_alike_on_every_run_in_html_that_needs_no_trust(name):
    make, figures = RESULTS[name]
    html = make()._repr_html_()
    assert figures in words(html)
    assert html == make()._repr_html_()
    assert not re.search("<(svg|style|script|i)[ >]", html)
    for picture in pictures(html):
        assert ElementTree.fromstring(picture).find(".//{*}i") is None


def test_a_distribution_is_still_the_dict_that_it_was():
    plain = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    totals = thief.total_chances()
    assert isinstance(totals, dict)
    assert (totals, repr(totals)) == (plain, repr(plain))
    assert pickle.loads(pickle.dumps(totals))._repr_html_() == totals._repr_html_()


def test_means_are_exact():
    assert thief.total_chances(thief.HouseRules(weights=(1, 1, 1, 1, 1, 2))).mean == Fraction(54, 7)
    assert thief.sample_space().mean == (Fraction(7, 2), Fraction(7, 2))
    assert thief.odds.thief_hauls().mean == thief.occupancy().mean == thief.thief_haul()
    assert portal.attack_odds(hero=8, foe=9, pair=False).mean == Fraction(10 - 21, 36)


def test_a_chart_has_a_bar_for_each_value_and_leaves_a_gap_for_what_is_missing():
    (picture,) = pictures(thief.occupancy()._repr_html_())
    heights = [float(bar.get("height")[:-1]) for bar in ElementTree.fromstring(picture).iterfind(".//{*}g/*")]
    chances = [thief.occupancy().get(square, 0) for square in range(3, 12)]
    assert [h / max(heights) for h in heights] == pytest.approx([p / max(chances) for p in chances], abs=1e-3)


def test_plot_draws_the_chances_on_the_given_axes():
    ax, totals = Figure().subplots(), thief.total_chances()
    assert totals.plot(ax) is ax
    assert [bar.get_center()[0] for bar in ax.patches] == pytest.approx(list(totals))
    assert [bar.get_height() for bar in ax.patches] == [float(chance) for chance in totals.values()]


@pytest.mark.parametrize(
    ("make", "bars"), [(thief.sample_space, 36), (portal.attack_odds, 3), (thief.wait_for, 125)]
)
def test_throws_named_outcomes_and_waits_plot_too(make, bars):
    assert len(make().plot(Figure().subplots()).patches) == bars


@pytest.mark.parametrize("game", ["knights", "inn"])
def test_a_match_looks_the_same_whatever_the_hands_hold(game):
    match = dragonlib.start(game, seed=1)
    before, options, table = match._repr_html_(), match.prompt.options, match._run.table
    for hand in table.hands if game == "knights" else [player.hand for player in table.players]:
        hand[:] = hand[:1] * len(hand)
    assert match._repr_html_() == before
    assert [option.id for option in options if ":" in option.id and option.id in before] == []


def test_a_finished_match_shows_its_result():
    match = dragonlib.start("thief", players=["Ada", "Bo"], seed=3, laps=1)
    while match.prompt:
        match.choose("roll")
    ada, bo = (str(score).replace("-", "−") for score in match.result.scores)
    assert f"{match.result.summary} Player Score Ada {ada} Bo {bo}" in words(match._repr_html_())


def test_neither_importing_nor_showing_loads_jupyter_or_matplotlib():
    program = f"""
import sys, dragonlib
matches = [dragonlib.start(game) for game in {GAMES}]
assert "dragonwidgets" not in sys.modules
assert all("<img" in shown._repr_html_() for shown in [*matches, dragonlib.thief.total_chances()])
assert not {{"IPython", "ipywidgets", "matplotlib"}} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    "module", [dragonlib, thief, knights, portal, inn], ids=lambda module: module.__name__
)
def test_tab_completion_lists_a_modules_public_names_and_no_others(module):
    assert dir(module) == sorted(module.__all__)
    assert all(hasattr(module, name) for name in dir(module))


def test_tab_completion_on_a_match_hides_its_workings():
    names = dir(dragonlib.start("thief"))
    assert {"choose", "log", "prompt"} <= set(names)
    assert [name for name in names if name.startswith("_")] == []
