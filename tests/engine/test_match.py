import subprocess
import sys
from collections import Counter

import pytest

import dragonlib
from dragonlib import DragonError
from dragonlib.engine import Estimate, Roll


def played(seed, rolls=10):
    match = dragonlib.start("thief", 3, seed=seed)
    for _ in range(rolls):
        match.choose("roll")
    return match


def test_a_seed_fixes_the_dice_and_no_seed_is_fresh():
    assert played(5).story() == played(5).story() != played(6).story()
    assert played(None).story() != played(None).story()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "theif"}, "Did you mean 'thief'"),
        ({"players": 13}, "seats 2 to 12, not 13"),
        ({"players": 10**5000}, "seats 2 to 12"),
        ({"players": ["Ada"]}, "seats 2 to 12, not 1"),
        ({"players": "Ada"}, "a number or a list of names"),
        ({"players": ["Ada", " Ada "]}, "Two players are called Ada"),
        ({"players": ["Ada", ""]}, "1 to 24 characters"),
        ({"players": ["Ada", 7]}, "must be text"),
        ({"players": ["Ada", "\ud800"]}, "cannot be shown"),
        ({"seed": "seven"}, "A seed is a whole number"),
        ({"lapz": 3}, "no house rule 'lapz'. Did you mean 'laps'"),
        ({"laps": 0}, "from 1 to 1,000"),
        ({"laps": 2.5}, "whole number"),
        ({"coin": "tin"}, "'copper', 'silver'"),
        ({"ante_again": "no"}, "True or False"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(arguments, message):
    with pytest.raises(DragonError, match=message):
        dragonlib.start(**{"game": "thief"} | arguments)


def test_an_illegal_choice_lists_the_legal_ones():
    with pytest.raises(ValueError, match="'fly' is not allowed now. Choose 'roll', 'leave'"):  # noqa: RUF043
        played(1).choose("fly")


def test_there_is_nothing_to_undo_at_first_and_nothing_to_choose_at_last():
    match = played(1, rolls=0)
    with pytest.raises(DragonError, match="nothing to undo"):
        match.undo()
    match.choose("stop")
    with pytest.raises(DragonError, match="game is over"):
        match.choose("roll")


def test_a_seat_that_does_not_exist_has_no_view():
    with pytest.raises(DragonError, match="no seat 3"):
        played(1).view(3)


def test_a_real_die_showing_seven_is_refused_and_a_mistyped_one_can_be_undone():
    match = dragonlib.start("thief", 2, real_dice=True)
    with pytest.raises(DragonError, match="A die shows 1 to 6, not '7'"):
        match.choose("7")
    for face in "34":
        match.choose(face)
    match.undo()
    assert match.prompt.question == "Ada's opening roll: what does die 2 of 2 show?"
    match.choose("5")
    assert match.story()[-1] == "Ada opens with 3 and 5: 8."


def test_braces_in_a_name_are_only_text():
    assert dragonlib.start("thief", ["{seats}", "{0!r}"]).story()[0].startswith("{seats} and {0!r} each")


def test_seeded_dice_give_every_throw_its_exact_share():
    roll = Roll(0, "", 2, (1, 0, 1, 1, 1, 3))
    throws = Counter(roll.outcome((step + 0.5) / 49) for step in range(49))
    assert (throws[6, 6], throws[1, 6], throws[3, 4], throws[2, 2], len(throws)) == (9, 3, 1, 0, 25)


def test_an_estimate_has_wilsons_interval():
    assert f"{Estimate.of_share(10, 100):.4f}" == "0.1000 (0.0552 to 0.1744)"
    assert Estimate.of_share(0, 50).low == 0


def test_playing_imports_neither_numpy_nor_matplotlib():
    script = """
import sys, dragonwidgets
from dragonlib._catalogue import GAMES, find_game
for key in GAMES:
    panel = dragonwidgets.play(key)
    panel.act("option", panel.session.question.options[0].id)
    panel.act("skip")
    panel._repr_mimebundle_()
    dragonwidgets.example(key, find_game(key).examples[0].id)._repr_mimebundle_()
print({"numpy", "matplotlib"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr
