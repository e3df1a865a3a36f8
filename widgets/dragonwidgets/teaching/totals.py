"""The prediction about two dice that lessons 1 and 2 and the live class all ask."""

from collections.abc import Sequence

from dragonlib.classroom import TOTALS
from dragonlib.engine import DragonError

from .fields import Answers, ChoiceField, PredictionForm, SketchField

CHART = SketchField(
    "chart",
    "How often will each total come?",
    labels=TOTALS,
    across="Total",
    note="Drag each bar up: the taller, the more often. Only the shape matters.",
)
VOTE = ChoiceField(
    "vote", "11 or 12?", {"11": "11 comes more", "same": "They come equally", "12": "12 comes more"}
)
TOTALS_FORM = PredictionForm(
    "totals", [CHART, VOTE], done="Locked in. Your chart will stand beside the rolls."
)


def read_totals(heights: Sequence[object], vote: str) -> Answers:
    """The answers that a row of heights and a vote make, or a `DragonError` if the form would refuse them."""
    if len(heights) != len(CHART.labels):
        raise DragonError("A prediction needs a bar for each total.")
    bars = {str(label): str(height) for label, height in zip(CHART.labels, heights, strict=True)}
    return TOTALS_FORM.read({**bars, VOTE.key: vote})
