"""One panel asks any prediction, and its fields check their own answers."""

import pytest

from dragonlib.engine import DragonError
from dragonwidgets.teaching import (
    ChoiceField,
    NumberField,
    PercentField,
    Prediction,
    PredictionForm,
    SketchField,
)
from dragonwidgets.teaching.lab import Lab

FORM = PredictionForm(
    "all",
    [
        SketchField("chart", "How often?", labels=[2, 3], across="Total"),
        ChoiceField("more", "11 or 12?", {"11": "Eleven", "12": "<Twelve>"}),
        NumberField("wait", "How long?", low=1, high=1000),
        PercentField("share", "What share?"),
    ],
    done="Locked in: {wait}.",
)
TYPED = {"2": "0", "3": "20", "more": "12", "wait": " 36 ", "share": "17 %"}
ANSWERS = {"chart": {2: 0, 3: 20}, "more": "12", "wait": 36, "share": 17}


def test_each_kind_of_field_reads_its_answer():
    assert FORM.read(TYPED) == ANSWERS


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"3": "0"}, "Your chart is empty"),
        ({"3": "21"}, "The bar for 3 must be a whole number from 0 to 20"),
        ({"more": "13"}, "Choose an answer to “11 or 12"),
        ({"wait": "0"}, "from 1 to 1,000"),
        ({"wait": "3.5"}, "whole number"),
        ({"wait": "9" * 5000}, "whole number"),
        ({"share": ""}, "in per cent"),
        ({"share": "101%"}, "from 0 to 100"),
    ],
)
def test_a_bad_answer_is_refused_with_what_it_needs(typed, complaint):
    with pytest.raises(DragonError, match=complaint):
        FORM.read(TYPED | typed)


def test_a_prediction_counts_only_while_locked_and_is_kept_for_changing():
    panel = Prediction(FORM)
    panel.act("lock", **TYPED | {"wait": "soon"})
    assert panel.problem
    assert not panel.answers
    panel.act("lock", **TYPED)
    assert panel.answers == ANSWERS
    assert "Locked in: 36." in panel.html
    assert "&lt;Twelve&gt;" in panel.html
    panel.act("unlock")
    assert not panel.answers
    assert 'value="36"' in panel.html


def test_a_second_click_on_lock_is_harmless():
    panel = Prediction(FORM)
    panel.act("lock", **TYPED)
    panel.act("lock")
    assert (panel.answers, panel.problem) == (ANSWERS, "")


def test_dots_follow_their_slider_before_it_is_locked():
    panel = Prediction(PredictionForm("dots", [NumberField("groups", "How many?", control="dots", start=50)]))
    assert panel.html.count("dt-on") == 50
    panel.act("slide", groups="7")
    assert (panel.html.count("dt-on"), panel.answers) == (7, {})


def test_a_lab_that_watches_a_prediction_is_redrawn_with_its_answers():
    drawn = []

    class Watcher(Lab):
        def draw(self):
            drawn.append(panel.answers)

    panel = Watcher().watch(Prediction(FORM))
    panel.act("lock", **TYPED)
    panel.act("unlock")
    assert drawn == [ANSWERS, {}]
