"""The cells for Lab. Figures are tested as stored, and after the changes that the lesson asks for."""

import ast
import re
import symtable
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from bs4 import BeautifulSoup
from pytest import approx

from dragonlib import inn, knights, portal, thief
from dragonlib.classroom import WOLF, fit
from dragonlib.thief.odds import thief_hauls
from dragonwidgets.teaching import figures
from dragonwidgets.teaching.course import Course
from tests.widgets.lessons.spines import Spine, corners, is_lab
from tools.notebooks import NOTEBOOKS

CHANGES = {
    "1-seven": {"faces = [1, 2, 3, 4, 5, 6]": "faces = [1, 2, 3, 4, 5, 6, 7, 8]"},
    "2-trust": {"rolls = GROUP_ROLLS": "rolls = 20", "12: 3}": "12: 9}"},
    "3-due": {"dragon = 12": "dragon = 11", "6 in pair": "pair[0] == 6"},
    "4-fair": {"players = PLAYERS": "players = 8"},
    "5-markov": {"square = SQUARE": "square = 3"},
    "6-design": {'7: "dragon", 12: "hoard"': '7: "hoard", 11: "dragon", 12: "dragon"'},
    "7-trees": {"paying = {2, 6, 8, 12}": "paying = {2, 5, 6, 8, 12}"},
    "8-bayes": {'["fair"] * 9': '["fair"] * 19'},
    "9-variance": {"wins = {2, 12}": "wins = {5}"},
    "10-bell": {"target = 7": "target = 4"},
    "11-ruin": {"p, total = 18 / 36, 8": "p, total = 20 / 36, 8"},
    "bluff": {"bluff=Fraction(1, 2)": "bluff=Fraction(2, 5)"},
    "call": {
        "others = WEAPONS, OTHERS": "others = 2, 23",
        "sly = Fraction(1, 2)": "sly = Fraction(1, 10)",
    },
    "doubles": {"behind = BEHIND": "behind = 9"},
    "mayhem": {"in_play = 3": "in_play = 1"},
}
each_lesson = pytest.mark.parametrize("key", CHANGES)


@cache
def run(key, changed):
    return Spine(key, CHANGES[key] if changed else {})


@pytest.fixture(params=[False, True], ids=["as stored", "changed"])
def spine(request):
    return lambda key: run(key, request.param)


def cells(key, kind, *, lab):
    every = nbformat.read(NOTEBOOKS / f"lessons/{key}.ipynb", as_version=4).cells
    return [cell for cell in every if cell.cell_type == kind and lab == is_lab(cell)]


def bars(ax):
    return [bar.get_height() for bar in ax.patches]


def line(ax, label):
    return next(floats(each.get_ydata()) for each in ax.lines if each.get_label().startswith(label))


def uprights(ax):
    return [float(each.get_xdata()[0]) for each in ax.lines]


def floats(values):
    return [float(value) for value in values]


def test_every_lesson_is_tested_here():
    assert {cover.translates or cover.key for cover in Course(NOTEBOOKS).covers().values()} == set(CHANGES)


@each_lesson
def test_a_lesson_predicts_tries_explains_and_extends_and_says_what_to_change(key):
    prose = "\n".join(cell.source for cell in cells(key, "markdown", lab=False))
    stages = re.findall("^## (Predict|Try|Explain|Extend|Exit)", prose, re.MULTILINE)
    assert list(dict.fromkeys(stages)) == ["Predict", "Try", "Explain", "Extend", "Exit"]
    assert any("**Change it.**" in cell.source for cell in cells(key, "markdown", lab=True))


@each_lesson
def test_each_cell_after_the_imports_is_short_and_shows_a_result(key):
    for cell in cells(key, "code", lab=True)[1:]:
        assert cell.outputs, cell.source
        assert len([text for text in cell.source.splitlines() if text]) <= 16, cell.source


@each_lesson
def test_no_lab_cell_sets_a_name_that_the_app_or_the_teacher_s_cells_use(key):
    lab, app = ("\n".join(cell.source for cell in cells(key, "code", lab=lab)) for lab in (True, False))
    assigned = {s.get_name() for s in symtable.symtable(lab, key, "exec").get_symbols() if s.is_assigned()}
    known = {s.get_name() for s in symtable.symtable(app, key, "exec").get_symbols()}
    assert assigned & known == set()


@each_lesson
def test_an_app_imports_nothing_that_draws_with_matplotlib(key):
    app = ast.parse("\n".join(cell.source for cell in cells(key, "code", lab=False)))
    imports = [ast.unparse(node) for node in ast.walk(app) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [each for each in imports if re.search("matplotlib|figures|ipywidgets", each)] == []


@each_lesson
def test_each_simulation_is_near_the_exact_answer_beside_it(spine, key):
    assert spine(key).checks
    for simulated, exact in spine(key).checks:
        assert float(simulated) == approx(float(exact), rel=0.03, abs=0.012)


@each_lesson
def test_sliders_work_at_their_ends_and_figures_are_labelled_and_hide_no_bar(key):
    lesson = run(key, False)
    already = len(lesson.drawn)
    assert already > len(lesson.sliders) >= 1
    for slider in lesson.sliders:
        for setting in corners(slider):
            slider(**setting)
    for figure in lesson.drawn:
        ax = figure.axes[0]
        assert (ax.get_xlabel() or figure.get_supxlabel()) and (ax.get_ylabel() or figure.get_supylabel())
        low, high = ax.get_ylim()
        assert all(low <= bar.get_height() <= high for group in ax.containers[:1] for bar in group)
    del lesson.drawn[already:]


def test_a_figure_is_shown_once_with_its_words_escaped(monkeypatch):
    shown = []
    monkeypatch.setattr(figures, "publish_display_data", shown.append)
    figure, ax = plt.subplots(figsize=(2, 1), dpi=100, layout="constrained")
    ax.plot([1, 2], label="Exact")
    figures.show(figure, 'A "line" <up>')
    [bundle] = shown
    image = BeautifulSoup(bundle["text/html"], "html.parser").img
    assert (image["alt"], image["width"], image["height"]) == ('A "line" <up>', "200", "100")
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["Exact"]
    assert not plt.fignum_exists(figure.number)


def test_seven_s_figures_count_the_throws(spine):
    s = spine("1-seven")
    ways = Counter(map(sum, product(s.faces, repeat=2)))
    assert Counter(round(brick.get_center()[0]) for brick in s.axes("throws").patches) == ways
    assert s.two_dice[9] == Fraction(len(s.nine), len(s.faces) ** 2)
    three = Counter(map(sum, product(range(1, 7), repeat=3)))
    assert bars(s.axes("Number of dice")) == approx([count / 216 for count in three.values()])


def test_trust_s_misfit_agrees_with_the_library_and_its_curve_with_the_printed_tables(spine):
    s = spine("2-trust")
    figure = s.axes("misfit")
    assert s.misfit(WOLF.counts) == approx(float(fit.chi_square(WOLF.counts)))
    assert figure.lines[-1].get_xdata()[0] == approx(float(fit.chi_square(s.tally)))
    assert (s.p_value < 0.05) == (s.tally[12] == 9)
    curve = line(figure, "Chi-square")
    assert bars(figure) == approx(curve[2::4], abs=0.015)
    assert np.interp(18.3, np.add(s.places, 1 / 8), np.cumsum(curve) / 4) == approx(0.95, abs=0.001)


@pytest.mark.parametrize(("extra", "size", "least", "most"), [(0, 120, 0.035, 0.065), (5, 1000, 0.9, 1)])
def test_the_test_accuses_one_fair_sample_in_twenty_and_can_catch_a_small_cheat(extra, size, least, most):
    s = run("2-trust", False)
    s.power(extra, size)
    assert least <= bars(s.drawn.pop().axes[0])[0] <= most


def test_due_s_dice_forget_and_its_cards_remember(spine):
    s = spine("3-due")
    wait, ways = thief.wait_for(s.dragon), 13 - s.dragon
    assert s.after_a_miss.probability(s.second_hits) == Fraction(ways, 36)
    assert s.after_a_card.probability(s.second_hits) == Fraction(ways, 35)
    assert s.possible[6, 6] == {12: Fraction(1, 11), 11: Fraction(1, 6)}[s.dragon]
    assert line(s.axes("over?"), "By the") == approx([float(wait.within(n)) for n in range(1, 151)])
    assert s.waits.median == approx(wait.median, abs=1)
    exact = line(s.axes("misses"), "Exact")
    assert exact == approx([float(wait.exactly(n)) for n in range(1, 151)])
    assert bars(s.axes("misses"))[:20] == approx(exact[:20], abs=0.012)


def test_fair_s_figures_agree_with_the_exact_values(spine):
    s = spine("4-fair")
    assert not any(map(sum, s.games))
    assert s.first_gain.mean == Fraction(s.players - 31, 36)
    boards = {total: ({total} - {2, 4, 7}, s.players + (total == 7)) for total in range(2, 12)}
    values = [(6 - abs(7 - total)) * thief.roll_value(s.GAME, *board) for total, board in boards.items()]
    assert s.second_roll.mean == sum(values) / 35
    exact = floats(thief.seat_values(s.players))
    assert floats(bars(s.axes("each seat"))) == exact == sorted(exact)
    assert (abs(s.axes("each seat").lines[0].get_ydata() - np.array(exact)) < 3 * np.array(s.errors)).all()
    # As many walks of nine steps never rise above 0 as end at −1: nine choose four.
    assert bars(s.axes("with a mean of 0"))[-1] == 1 - 126 / 512


def test_markov_s_figures_agree_with_the_library_s_chains(spine):
    s = spine("5-markov")
    assert s.by_formula == approx(float(thief.occupancy()[s.square]))
    for start, label in enumerate(["Began empty", "Began held"]):
        assert line(s.axes("forgets"), label) == approx([power[start, 1] for power in s.by_matrix])
    assert np.linalg.matrix_power(s.B, 60) == approx(np.tile(s.pi, (128, 1)), abs=1e-4)
    assert floats(s.late.map(len).values()) == approx(floats(thief_hauls().values()))
    assert s.by_signs == thief_hauls()[0]
    assert float(s.both) == approx(25 / 132)
    distance, bound = (np.array(line(s.axes("at the start"), label)) for label in ("Distance", "The coup"))
    assert distance[0] == approx(1 - s.pi[-1]) and (distance <= bound).all()


def test_design_s_figures_follow_the_design(spine):
    s = spine("6-design")
    assert s.wait == thief.wait_for("dragon", s.house).mean
    assert np.average(list(s.hauls), weights=bars(s.axes("wins"))) == approx(float(s.mean_haul), rel=0.02)
    assert uprights(s.axes("wins")) == floats([thief.dragon_haul(4, s.house)])
    ways = Counter(map(sum, product([1, 2, 3, 4, 5, 6, 6, 6], repeat=2)))
    assert bars(s.axes("weight 3")) == approx([64 / ways[total] for total in range(2, 13)])


def test_variance_s_figures_grow_as_a_root_and_keep_under_chebyshev(spine):
    s = spine("9-variance")
    assert line(s.axes("cancels"), "Exact") == approx([float(n * s.prize) ** 0.5 for n in range(1, 51)])
    tails = s.axes("tails")
    assert 0 < max(np.divide(line(tails, "Exact"), line(tails, "Chebyshev"))) <= 1


def test_bell_s_figures_show_a_slow_interval_and_a_close_poisson(spine):
    s = spine("10-bell")
    assert s.by_hand == s.hits
    dragon = line(s.axes("holds"), "The Dragon")
    assert dragon[4] == approx(1 - (35 / 36) ** 25, abs=0.001)  # in 25 rolls, nearly any Dragons will do
    assert 0.93 < line(s.axes("holds"), "A total")[-1] < 0.96
    assert bars(s.axes("Dragons in")) == approx(line(s.axes("Dragons in"), "Poisson"), abs=0.006)


def test_ruin_s_figures_agree_with_the_formulas(spine):
    s = spine("11-ruin")
    ends = [line(s.axes("purse"), f"{throws} throws")[-1] for throws in (17, 18, 19)]
    assert ends == approx([0, 5 / 205, 1 - (17 / 19) ** 5], abs=1e-6)
    assert uprights(s.axes("long")) == approx([s.lengths.median, s.d[3]], rel=0.02)
    assert s.w == approx([s.by_formula(i, s.total, s.p) for i in range(s.total + 1)])


def test_call_s_figures_agree_with_the_pack_s_odds_and_bayes_rule(spine):
    s = spine("call")
    hand, sizes = s.axes("your hand"), range(1, 9)
    assert line(hand, "Not knowing") == floats(knights.pack_odds(s.weapons, 25, size) for size in sizes)
    assert bars(hand) == [knights.pack_odds(max(s.weapons - 3, 0), 21, size) for size in sizes]
    assert bars(s.axes("ten claims")) == [s.chance_sly(n, 10 - n, s.share_sly) for n in range(11)]


def test_bluff_s_figures_agree_with_the_algebra(spine):
    s = spine("bluff")
    shares = np.linspace(0, 1, 11)
    assert line(s.axes("She calls"), "Exact") == approx(shares * 0.7 + (1 - shares) * 0.3 * 2 / 3)
    assert line(s.axes("best mix"), "By search") == approx(shares / (1 + shares), abs=0.01)
    best = Fraction(2, 5)
    assert {s.risk(best, other) for other in s.shares} | {s.risk(other, best) for other in s.shares} == {best}


@pytest.mark.parametrize("rule", ["plain", "split", "critical"])
def test_doubles_figures_agree_with_the_portal_s_odds(spine, rule):
    s = spine("doubles")
    odds = [portal.attack_odds(12, 12 + gap, doubles=rule) for gap in s.gaps]
    if rule != "plain":
        plain = [portal.attack_odds(12, 12 + gap, doubles="plain") for gap in s.gaps]
        gains = [each.win - other.win for each, other in zip(odds, plain, strict=True)]
        assert line(s.axes("adds"), rule.title()) == floats(gains)
    # Five wins before four losses is five or more wins in eight.
    edges = [each.win / (each.win + each.loss) for each in odds]
    kills = [
        sum(chance for wins, chance in inn.odds.successes([edge] * 8).items() if wins >= 5) for edge in edges
    ]
    assert line(s.axes("Lives"), rule.title()) == approx(floats(kills))


def test_mayhem_s_figures_agree_with_the_inn_s_odds(spine):
    s = spine("mayhem")
    assert s.rate == inn.event_rate(s.TABLES[s.in_play])
    assert (1 - s.events[0] == s.events.mean) == (s.in_play == 1)
    assert s.lengths.probability(range(3, 31)) == Fraction(5, 30) * Fraction(4, 29)
    drinks = s.axes("How strong")
    assert bars(drinks) == floats(s.strength.values())
    assert line(drinks, "Simulated") == approx(floats(s.strength[value] for value in s.poured), abs=0.015)
    assert max(s.poured) < max(s.strength)
    assert s.by_linearity == s.strength.mean
    assert line(s.axes("Actions"), "Exact")[:7] == approx(floats(s.PASSES.values()))
