"""The prediction about two dice that lessons 1 and 2 and the live class all ask."""

from dragonlib.classroom import TOTALS
from dragonlib.engine.language import ENGLISH, gettext, speaking

from .fields import ChoiceField, PredictionForm, SketchField


def _chart() -> SketchField:
    note = gettext("Drag each bar up: the taller, the more often. Only the shape matters.")
    return SketchField(
        "chart", gettext("How often will each total come?"), labels=TOTALS, across=gettext("Total"), note=note
    )


def _vote() -> ChoiceField:
    options = {
        "11": gettext("11 comes more"),
        "same": gettext("They come equally"),
        "12": gettext("12 comes more"),
    }
    return ChoiceField("vote", gettext("11 or 12?"), options)


def totals_form() -> PredictionForm:
    """In the spoken language."""
    return PredictionForm(
        "totals", [_chart(), _vote()], gettext("Locked in. Your chart will stand beside the rolls.")
    )


with speaking(ENGLISH):
    CHART, VOTE = _chart(), _vote()
