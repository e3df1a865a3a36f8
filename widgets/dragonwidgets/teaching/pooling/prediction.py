"""The predicted chart of totals, which the browser carries from lesson 1 to lesson 2."""

from contextlib import suppress

from dragonlib.engine import DragonError
from dragonwidgets.teaching.fields import PredictionForm
from dragonwidgets.teaching.lab import CarriedLab
from dragonwidgets.teaching.lesson import Lesson
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.teaching.totals import CHART, TOTALS_FORM, VOTE
from dragonwidgets.ui.panel import Action

FORMAT = "1"


class TotalsPrediction(CarriedLab, Prediction):
    """Kept as `FORMAT` and the vote, then a line of heights.

    Args:
        lesson: The lesson that it joins.
        asked: A rewording of the usual form, whose fields keep the keys 'chart' and 'vote'.
    """

    shared_memory = "lesson-seven-prediction"

    def __init__(self, lesson: Lesson | None = None, asked: PredictionForm = TOTALS_FORM) -> None:
        super().__init__(lesson.add(asked) if lesson else asked)

    @property
    def heights(self) -> dict[int, int]:
        """Empty until it is locked in, as is `vote`."""
        return dict(self.answers.get(CHART.key, {}))

    @property
    def vote(self) -> str:
        return str(self.answers.get(VOTE.key, ""))

    def do_lock(self, action: Action) -> None:
        super().do_lock(action)
        self.remember(f"{FORMAT} {self.vote}\n{' '.join(map(str, self.heights.values()))}")

    def do_unlock(self, action: Action) -> None:
        super().do_unlock(action)
        self.remember("")

    def do_recall(self, action: Action) -> None:
        self.lock({})
        head, _, heights = action.value.partition("\n")
        with suppress(DragonError, ValueError):  # a damaged one is just asked again
            bars = dict(zip(map(str, CHART.labels), heights.split(), strict=True))
            self.lock(self.asked.read({**bars, VOTE.key: head.removeprefix(f"{FORMAT} ")}))
