from fractions import Fraction as F

import pytest

from dragonlib.classroom.models import MODELS
from dragonwidgets.lessons.seven.labs import Rolls
from dragonwidgets.lessons.seven.models import ThreeModels, ThrowGrid
from dragonwidgets.lessons.seven.opening import OpeningGame
from dragonwidgets.teaching import Choice
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.pooling import TotalsPrediction
from dragonwidgets.ui.panel import Action
from tests.widgets.lessons.editing import edited, words

LESSON = lesson_named("1-seven")
FLAT = {str(total): "5" for total in range(2, 13)}


def shown(panel):
    assert not panel.problem
    return panel.html.striptags()


def pooled(rolls):
    return {total: times for total, times in rolls.tally.counts.items() if times}


def test_the_three_models_are_those_worked_by_hand():
    assert [(model.outcomes, model.chance(7)) for model in MODELS] == [
        (11, F(1, 11)),
        (21, F(1, 7)),
        (36, F(1, 6)),
    ]


def test_the_size_of_a_group_reaches_the_questions_the_plan_and_the_sheets(tmp_path):
    lesson = edited(tmp_path, "1-seven", {"GROUP_ROLLS = 60": "GROUP_ROLLS = 36"})["LESSON"]
    assert "60 rolls" not in words(lesson) and "540" not in words(lesson)
    assert lesson.question("expect").answer == 54
    assert lesson.worksheet[0].answer == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def test_a_reworded_prediction_is_asked_recalled_and_quoted_in_its_own_words(tmp_path):
    names = edited(tmp_path, "1-seven", {'"11 comes more"': '"Elevens win"'})
    assert names["LESSON"].predictions == [names["prediction"].asked]
    names["prediction"].migrate({"text": "1 11\n" + "5 " * 11})
    names["rolls_panel"].act("roll", "10")
    assert "You chose “Elevens win”" in shown(names["rolls_panel"])


def test_the_exit_ticket_has_one_wrong_option_for_each_misconception():
    assert all(isinstance(question, Choice) for question in LESSON.exit_ticket)
    lured = [lure.mistake for question in LESSON.exit_ticket for lure in question.wrong]
    assert sorted(lured) == sorted(LESSON.mistakes)


def test_a_prediction_needs_bars_and_a_vote_and_then_stands_beside_the_rolls(posted):
    prediction = TotalsPrediction()
    rolls = Rolls(prediction, seed=1)
    prediction.act("lock", **dict.fromkeys(FLAT, "0"), vote="same")
    assert "empty" in prediction.problem
    prediction.act("lock", **FLAT)
    assert "11 or 12" in prediction.problem
    assert "Your prediction" not in shown(rolls)
    prediction.act("lock", **FLAT, vote="same")
    assert posted[rolls][-1]["html"] == rolls.html
    assert rolls.html.count("<td>9.1%</td>") == 11


def test_a_seed_gives_the_same_rolls_in_any_batches():
    one, other = Rolls(TotalsPrediction(), seed=7), Rolls(TotalsPrediction(), seed=7)
    one.act("roll", "100")
    for _ in range(10):
        other.act("roll", "10")
    assert one.rolled == other.rolled
    assert one.rolled.total() == 100


def test_theory_is_hidden_until_asked_for_and_the_axis_stays_still():
    rolls = Rolls(TotalsPrediction(), seed=1)
    for batch in ("1", "10000"):
        rolls.act("roll", batch)
        assert ">30%</text>" in rolls.html
        assert ">40%</text>" not in rolls.html
    assert "6/36" not in shown(rolls)
    rolls.act("theory")
    assert "<td>6/36</td>" in rolls.html
    assert "<td>0.167</td>" in rolls.html


def test_what_is_said_of_real_dice_comes_from_them_alone():
    rolls = Rolls(TotalsPrediction(), seed=1)
    rolls.act("roll", "10000")
    rolls.act("source", "real")
    rolls.act("add", **{"5": "9", "7": " 4 ", "12": "2", "3": ""})
    assert "5 is in the lead. Elevens: 0. Twelves: 2." in shown(rolls)
    rolls.act("add", **{"7": "5"})
    assert "5 and 7 tie for the lead" in shown(rolls)
    assert "Share of 20 rolls" in shown(rolls)


@pytest.mark.parametrize(
    ("form", "words"), [({}, "how many"), ({"7": "-1"}, "count for 7"), ({"9": "x"}, "for 9")]
)
def test_a_bad_count_is_refused_and_nothing_is_lost(form, words):
    rolls = Rolls(TotalsPrediction())
    rolls.act("add", **FLAT)
    rolls.act("add", **form)
    assert words in rolls.problem
    assert rolls.tally.rolls == 55


def test_a_double_click_removes_one_group():
    rolls = Rolls(TotalsPrediction())
    rolls.act("add", **{"2": "1"})
    rolls.act("add", **{"3": "1"})
    click = Action("0", stamp=str(rolls.changes))
    rolls.act("remove", click)
    rolls.act("remove", click)
    assert pooled(rolls) == {3: 1}


def test_a_group_typed_before_the_last_is_answered_counts_too():
    rolls = Rolls(TotalsPrediction())
    for _ in range(2):
        rolls.act("add", Action(form={"7": "3"}, stamp="0"))
    assert pooled(rolls) == {7: 6}


def test_a_file_adds_its_groups_and_clearing_them_can_be_undone():
    rolls = Rolls(TotalsPrediction())
    rolls.act("open", Action("class.csv", content=b"group,red,white\nA,1,2\nA,6,6\nB,3,4\n"))
    assert (len(rolls.pool.groups), pooled(rolls)) == (2, {3: 1, 7: 1, 12: 1})
    rolls.act("open", Action("class.csv", content=b"group,red,white\nA,1,2\nA,6,9\n"))
    assert rolls.problem
    rolls.act("clear")
    assert not rolls.pool.groups
    rolls.act("undo")
    assert pooled(rolls) == {3: 1, 7: 1, 12: 1}


def test_the_opening_board_plays_the_real_game_for_counters():
    board = OpeningGame(seed=4)
    for _ in range(120):
        board.act("roll")
        assert " ".join(board.match.story()[-2:]).replace("coin", "counter") in shown(board)
    view = board.match.view()
    assert f"The Hoard holds {view.hoard} counter" in board.html
    assert f"rolls {view.dice[0]} and {view.dice[1]}" in shown(board)


def test_the_browser_gives_back_what_a_class_typed_in_format_1():
    prediction = TotalsPrediction()
    rolls = Rolls(prediction)
    prediction.recall({"": "1 same\n1 2 3 4 5 6 5 4 3 2 1"})
    rolls.recall({"": "1 \n0 0 0 0 0 9 0 0 0 0 1\n1 0 0 0 0 0 0 0 0 0 0"})
    assert (prediction.vote, prediction.heights[7]) == ("same", 6)
    assert pooled(rolls) == {2: 1, 7: 9, 12: 1}


@pytest.mark.parametrize(
    "text", ["junk", "2 \n" + "1 " * 11, "1 \n1 2", "1 \n" + "0 " * 11, "1 \n" + "² " * 11]
)
def test_a_damaged_memory_says_so_and_adds_nothing(text):
    rolls = Rolls(TotalsPrediction())
    rolls.receive({"kind": "shared", "items": {"": text}}, [])
    assert "damaged" in rolls.problem
    assert not rolls.pool.groups


def test_wolfs_dice_favour_the_throws_and_no_fit_shows_before_a_choice():
    models = ThreeModels(Rolls(TotalsPrediction()))
    assert "Which model comes closest to these 20,000 rolls?" in shown(models)
    assert "out of place" not in shown(models)
    models.act("choose", "0")
    assert "“Throws” is closer" in shown(models)
    models.act("choose", "2")
    assert "Yes: no model is closer" in shown(models)


def test_a_wrong_model_that_fits_a_small_sample_wins_with_a_warning():
    rolls = Rolls(TotalsPrediction())
    models = ThreeModels(rolls)
    rolls.act("add", **FLAT)
    models.act("choose", "0")
    assert "Yes: no model is closer to these 55 rolls. Move 0.0%" in shown(models)
    assert "a wrong model can win by luck" in shown(models)


def test_the_grid_gives_a_chance_only_when_every_way_is_found():
    grid = ThrowGrid()
    for _ in range(2):
        grid.act("cell", "29")
    assert "You have found 1 way to make 11" in shown(grid)
    grid.act("cell", "34")
    assert "2/36 = 1/18 ≈ 0.056" in shown(grid)
    grid.act("row")
    assert len(grid.filled) == 8
    grid.act("all")
    assert "total 7: 6 throws" in grid.html
    assert len(grid.filled) == 36
