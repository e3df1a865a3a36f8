"""One trial serves as a lab and as a live class's experiment."""

import re
from fractions import Fraction
from random import Random

import pytest

from dragonlib import DragonError, repeat
from dragonwidgets.teaching import Experiment, Repeat


def higher(random):
    return max(random.randint(1, 6), random.randint(1, 6))


def test_the_lab_runs_as_repeat_does_and_keeps_the_theory_back():
    lab = Repeat(higher, seed=4)
    lab.act("run", "100")
    assert lab.counts == repeat(higher, 100, seed=4).counts
    assert "30.6%" not in lab.html
    lab.act("theory")
    assert "30.6%" in lab.html  # 11/36
    assert "Mean in theory: 4.47" in lab.html.striptags()  # 161/36


@pytest.mark.parametrize(
    "trial",
    [
        lambda r: r.random(),
        lambda r: -sum(r.randint(1, 60) for _ in range(50)),
        lambda r: r.choice(["<b>", 3, None]),
        lambda r: r.sample(range(9), 2),
        lambda r: r.randint(1, 6) == 6,
        lambda r: Fraction(r.randint(1, 60), 7),
        lambda r: 7,
    ],
)
def test_any_outcomes_fill_a_chart_whose_shares_add_up(trial):
    lab = Repeat(trial, seed=1)
    assert "Nothing has been run" in lab.html
    lab.act("run", "100")
    shares = [float(share) for share in re.findall(r"<td[^>]*>([\d.]+)%", lab.html)]
    assert sum(shares) == 100
    assert len(shares) <= 42
    lab.act("theory")
    assert not lab.problem
    assert "<b></" not in lab.html


def test_an_experiment_works_out_its_chances():
    made = Experiment(key="higher", ask="Keep the higher.", trial=higher)
    assert made.chances == {str(face): Fraction(2 * face - 1, 36) for face in range(1, 7)}
    assert made.outcome(Random(1)) in made.chances
    with pytest.raises(DragonError, match="its `chances`"):
        Experiment(key="any", ask="Any.", trial=lambda random: random.random() < 0.5)
