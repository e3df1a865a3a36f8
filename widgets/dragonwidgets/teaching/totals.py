"""The prediction about two dice that lessons 1 and 2 and the live class all ask."""

from dragonlib.classroom import TOTALS

from .fields import ChoiceField, PredictionForm, SketchField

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
