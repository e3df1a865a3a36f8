import re
from pathlib import Path
from random import Random

import nbformat
import pytest

import dragonwidgets
from dragonlib import DragonError
from dragonlib._catalogue import GAMES, find_game
from dragonwidgets.playing.step_screen import step_screen
from dragonwidgets.playing.what_if import forks, play_out
from dragonwidgets.ui.controls import button

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"


def step_shown(stepper):
    return int(re.search(r"Step (\d+) of", stepper.html)[1])


def test_the_steps_stop_at_both_ends():
    stepper, shown = dragonwidgets.example("thief", "squares"), []
    for where in ("back", "next", "last", "next", "back", "first"):
        stepper.act("step", where)
        shown.append(step_shown(stepper))
    assert shown == [1, 2, 4, 4, 3, 1]


def test_autoplay_runs_to_the_end_and_stops():
    stepper = dragonwidgets.example("thief", "squares")
    stepper.act("autoplay")
    for _ in range(3):
        assert "data-after" in stepper.html
        stepper.act("step", "auto")
    assert step_shown(stepper) == 4
    assert "data-after" not in stepper.html


def test_taking_over_starts_from_the_step_shown_and_leaves_the_example_as_it_was():
    stepper = dragonwidgets.example("thief", "squares")
    stepper.act("step", "next")
    before = stepper.html
    stepper.act("take_over")
    assert stepper.taken.session.run.story()[-1] == "Ada puts a coin on 8."
    stepper.act("skip")
    stepper.act("option", "stop")
    assert "Game over." in stepper.html
    stepper.act("give_back")
    assert str(stepper.html).replace(button("Resume your game", "take_back"), "") == before


def test_an_unknown_example_is_refused_with_the_nearest():
    with pytest.raises(DragonError, match="Did you mean 'dragon'"):
        dragonwidgets.example("thief", "dargon")


@pytest.mark.parametrize("key", GAMES)
def test_every_step_of_every_example_is_drawn_and_its_end_can_be_taken_over(key):
    for example in find_game(key).examples:
        stepper = dragonwidgets.example(key, example.id)
        for number in range(1, len(example.steps) + 1):
            assert step_shown(stepper) == number
            stepper.act("step", "next")
        stepper.act("take_over")
        assert "dt-play" in stepper.html
        assert stepper.problem == stepper.taken.problem == ""


@pytest.mark.parametrize("key", GAMES)
def test_the_rules_page_names_every_rule_and_shows_an_example_of_it(key):
    game, cells = find_game(key), nbformat.read(NOTEBOOKS / "rules" / f"{key}.ipynb", 4).cells
    code = "".join(cell.source for cell in cells if cell.cell_type == "code")
    shown = {rule for example in game.examples if f'"{example.id}"' in code for rule in example.rules}
    # The Inn's cards are in a list that opens each one's example; its own tests hold that.
    listed = {rule for rule in game.rules if key == "inn" and rule.startswith("C")}
    assert shown | listed == set(game.rules)


def suppose(stepper, fork, *values):
    stepper.act(
        "suppose", str(stepper.forks[fork].place), **{str(at): str(one) for at, one in enumerate(values)}
    )
    return stepper.html.striptags()


def test_what_changed_at_a_step_is_marked_on_the_board():
    stepper = dragonwidgets.example("thief", "squares")
    assert "<dt-mark" not in stepper.html
    stepper.act("step", "next")
    marks = re.findall(r'<dt-mark data-at="\[data-spot=([\w-]+)\]"[^>]*>(?:<b>(.*?)</b>)?', stepper.html)
    assert marks == [("on-8", "+1"), ("seat-0", "−1")]


def test_another_roll_is_played_out_by_the_rules_and_can_be_taken_over():
    stepper = dragonwidgets.example("thief", "dragon")
    stepper.act("step", "next")
    stepper.act("what_if")
    suppose(stepper, -1, 1, 1)
    stepper.act("take_over")
    view = stepper.taken.match.view(0)
    assert (view.hoard, view.squares) == (4, frozenset())  # three antes and a 7 stay, and 5 and 8 are stolen


def test_two_dice_can_be_changed_together_and_changed_back():
    stepper = dragonwidgets.example("portal", "critical")
    stepper.act("step", "last")
    stepper.act("what_if")
    before = stepper.html.striptags()
    assert "The attack on Slag Giant is lost" in suppose(stepper, 0, 3)
    assert "Critical" in suppose(stepper, 1, 3)
    suppose(stepper, 0, 1)
    assert suppose(stepper, 1, 1) == before


def test_a_move_that_is_not_allowed_names_its_rule_and_changes_nothing():
    stepper = dragonwidgets.example("inn", "turn")
    stepper.turn_to(3)
    before = stepper.html
    stepper.act("what_if")
    assert "Not allowed. A Drink is ordered for another player, not for yourself (I2)." in suppose(
        stepper, 0, "order:0"
    )
    stepper.act("what_if")
    assert stepper.html == before


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_whatever_is_supposed_plays_out_or_is_refused_by_a_rule(key):
    game, rng, refused = find_game(key), Random(1), 0
    for example in game.examples:
        stepper = dragonwidgets.example(key, example.id)
        for step, frame in enumerate(stepper.performance.frames):
            for fork in forks(stepper.performance, step):
                again = play_out(stepper.performance, frame, {fork.place: fork.given})[1]
                assert again.events == frame.events[len(frame.events) - len(again.events) :] or (
                    again.length > frame.length  # chance that the next step scripts has followed
                )
                for value in fork.choices or [tuple(rng.randint(1, 6) for _ in fork.given)]:
                    instead = play_out(stepper.performance, frame, {fork.place: value})
                    assert "dt-board" in step_screen(stepper.performance, step, instead=instead)
                    if instead[1].caption.startswith("Not allowed"):
                        refused += 1
                        assert set(re.findall(r"[A-Z]\d+", instead[1].caption)) & set(game.rules)
    assert refused or key == "thief"
