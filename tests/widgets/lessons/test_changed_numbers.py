"""A teacher changes a number in one place, and all else follows: for lessons 5 and 6, and the other games."""

import re
from fractions import Fraction

import nbformat
import pytest

from tests.widgets.cells import run_cells
from tests.widgets.lessons.editing import edited
from tests.widgets.lessons.keys import bluff, call, design, doubles, markov, mayhem
from tests.widgets.lessons.spines import is_lab
from tests.widgets.lessons.test_keys import faults

CASES = {
    "call, the Pack": (
        "call",
        {"PACK = 4": "PACK = 2"},
        lambda: call.keys(pack=2),
        r"Packs? of 4|four (pupils|misses)|\b4 cards (are|have)|[Dd]eal 4|challenge wins",
        ["So far 2 cards", "two pupils", "1 − 20/25 × 19/24 =", "a challenge loses", 'max="8" value="2"'],
    ),
    "call, the deck and the knights": (
        "call",
        {
            "= 5, 25": "= 6, 30",
            "SLY = Fraction(1, 10), Fraction(1, 2)": "SLY = Fraction(1, 25), Fraction(2, 5)",
        },
        lambda: call.keys(weapons=6, cards=30, honest=Fraction(1, 25), sly=Fraction(2, 5)),
        r"(of|the|has|from) 25 cards|20/25|1/10|most bluffs are theirs",
        ["6 of them are Weapons", "probability 24/30", "false with chance 38%"],
    ),
    "bluff": (
        "bluff",
        {"ACCEPTED = Fraction(2, 3)": "ACCEPTED = Fraction(3, 4)"},
        lambda: bluff.keys(lost=3, games=4),
        r"2 games in 3|2/[35]",
        ["3 games in 4", "You lose 75.0%", "gives 3/7", "7b = 3"],
    ),
    "markov": (
        "5-markov",
        {"SQUARE = 6": "SQUARE = 11"},
        lambda: markov.keys(square=11, partner=3),
        r"(?<!Follow )[Ss]quares? [68]\b|A 6|one 6|6 and 8|A 11",
        ["does square 11 hold", "An 11 puts", "watch square 11", "Square 11, three ways", "Squares 11 and 3"],
    ),
    "markov, the square of another question": (
        "5-markov",
        {"SQUARE = 6": "SQUARE = 9"},
        lambda: markov.keys(square=9, partner=5, other=6),
        r"A 6|6 and 8",
        ["the chance that square 6 holds", "That is square 9"],
    ),
    "design": (
        "6-design",
        {"SECOND = 11": "SECOND = 9", "PLAYERS = 4": "PLAYERS = 6"},
        lambda: design.keys(second=9, players=6),
        r"11 and 12|total 11|Is 11|4 players ante",
        ["Dragons on 9 and 12", "6 players ante", "mean haul: 14.68"],
    ),
    "doubles": (
        "doubles",
        {"BEHIND = 4": "BEHIND = 7"},
        lambda: doubles.keys(behind=7),
        r"\b4 behind|take off 4|− 4\b",
        ["who are 7 behind", "attacks at 7 behind", "a battle at 7 behind"],
    ),
    "mayhem": (
        "mayhem",
        {"ACTIONS = 15": "ACTIONS = 10"},
        lambda: mayhem.keys(actions=10),
        r"[35]/8",
        ["with chance 1/4", "a chance of 1/4 each", 'max="40" value="10"'],
    ),
}


def everything_said(path, lesson):
    """By the lesson, by its computed prose and its labs, and behind its buttons."""
    cells = nbformat.read(path, as_version=4).cells
    shown = run_cells(cell.source for cell in cells if cell.cell_type == "code" and not is_lab(cell))
    texts = [repr([getattr(lesson, part) for part in lesson.__slots__])]
    for one in shown:
        texts += [getattr(one, "html", repr(one)), *getattr(one, "parts", ())]
    return " ".join(" ".join(map(str, texts)).split())


@pytest.mark.parametrize(("key", "changes", "worked_out", "stale", "fresh"), CASES.values(), ids=CASES)
def test_the_keys_the_words_and_the_labs_follow(tmp_path, key, changes, worked_out, stale, fresh):
    lesson = edited(tmp_path, key, changes)["LESSON"]
    said = everything_said(tmp_path / f"{key}.ipynb", lesson)
    assert faults(lesson, worked_out()) == {}
    assert re.findall(stale, said) == []
    assert [words for words in fresh if words not in said] == []


@pytest.mark.parametrize(
    ("key", "line", "values"),
    [
        ("call", "PACK = 4", [8]),
        ("call", "WEAPONS, CARDS = 5, 25", ["4, 30", "8, 20"]),
        ("bluff", "ACCEPTED = Fraction(2, 3)", ["Fraction(3, 5)", "Fraction(9, 10)"]),
        ("5-markov", "SQUARE = 6", [3, 5, 8]),
        ("6-design", "SECOND = 11", [3, 4, 5, 6, 8, 10]),
        ("6-design", "PLAYERS = 4", [2, 12]),
        ("doubles", "BEHIND = 4", [2, 8]),
        ("mayhem", "ACTIONS = 15", [4, 20, 36]),
    ],
)
def test_a_lesson_loads_with_the_numbers_that_its_comments_allow(tmp_path, key, line, values):
    """The kit would refuse a question whose foreseen wrong answer had become the right one."""
    for value in values:
        assert edited(tmp_path, key, {line: f"{line.partition(' = ')[0]} = {value}"})["LESSON"].worksheet
