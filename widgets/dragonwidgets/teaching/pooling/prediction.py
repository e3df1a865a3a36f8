"""The predicted chart of totals, which the browser carries from lesson 1 to lesson 2."""

from contextlib import suppress

from dragonlib.engine import DragonError
from dragonwidgets.teaching.fields import PredictionForm
from dragonwidgets.teaching.lesson import Lesson
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.teaching.totals import CHART, VOTE, totals_form
from dragonwidgets.ui.panel import Action, Items, Work

FORMAT = "1"


class TotalsPrediction(Prediction):
    """Shared as `FORMAT` and the vote, then a line of heights.

    Args:
        lesson: The lesson that it joins.
        asked: A rewording of the usual form, whose fields keep the keys 'chart' and 'vote'.
    """

    shared_memory = "lesson-seven-prediction"
    _own = False
    """Whether it has been changed here, and so no longer follows another page's."""

    def __init__(self, lesson: Lesson | None = None, asked: PredictionForm | None = None) -> None:
        asked = asked or totals_form()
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
        self.share({"": f"{FORMAT} {self.vote}\n{' '.join(map(str, self.heights.values()))}"})

    def do_unlock(self, action: Action) -> None:
        super().do_unlock(action)
        self._own = True
        self.share({"": None})

    def do_afresh(self, action: Action) -> None:
        self.do_unlock(action)
        self.lock({})

    def recall(self, items: Items) -> None:
        if not (self._own or self.answers):
            self.migrate({"text": items.get("") or ""})

    def migrate(self, work: Work) -> None:
        head, _, heights = work.get("text", "").partition("\n")
        with suppress(DragonError, ValueError):  # a damaged one is just asked again
            bars = dict(zip(map(str, CHART.labels), heights.split(), strict=True))
            self.lock(self.asked.read({**bars, VOTE.key: head.removeprefix(f"{FORMAT} ")}))
