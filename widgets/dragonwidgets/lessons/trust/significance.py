"""Lesson 2's test by simulation, and a closer look at Wolf's dice."""

from collections.abc import Mapping
from math import ceil

from dragonlib.classroom import FACES, TOTALS, WOLF, fit
from dragonlib.classroom.models import MODELS, THROWS
from dragonlib.classroom.tally import shares
from dragonlib.engine import DragonError, counted
from dragonlib.engine.formats import Value, decimal, percent
from dragonlib.engine.text import isolated
from dragonwidgets.teaching.lab import RollingLab, batch_buttons
from dragonwidgets.teaching.pooling import ClassRolls
from dragonwidgets.teaching.pooling.pictures import many, totals_chart
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import form, menu
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .labs import STYLES

BATCHES = {size: f"Make {counted(size, 'sample')}" for size in (1, 10, fit.TRIALS)}
BAND = 3
BANDS = 13
ENOUGH = 100
MOST = 20_000


class ModelTest(RollingLab):
    """Real rolls' chi-square, set among those of samples that the model makes.

    The computer's group rolls `group_rolls` times. Rolls surprise if under `line` of the samples are as bad.
    """

    purpose = "test the class's rolls, or Wolf's, by simulation"
    styles = STYLES

    def __init__(
        self, class_rolls: ClassRolls, group_rolls: int, line: Value, seed: int | None = None
    ) -> None:
        self.group_rolls, self.line = group_rolls, line
        super().__init__(seed)
        self.class_rolls = self.watch(class_rolls)
        self.picked = ""
        self.model = THROWS

    def clear(self) -> None:
        rolled = self.random.choices(TOTALS, [THROWS.ways[total] for total in TOTALS], k=self.group_rolls)
        self._computer = {total: rolled.count(total) for total in TOTALS}
        self._tried: object = None
        self._simulated: list[float] = []

    @property
    def sources(self) -> dict[str, tuple[str, Mapping[int, int]]]:
        tally = self.class_rolls.tally
        groups = tally.groups if len(tally.groups) > 1 else ()
        return {
            **({"class": ("The whole class", tally.counts)} if tally.rolls else {}),
            **{f"group {group.name}": (isolated(group.name), group.counts) for group in groups},
            "computer": ("One of the computer's groups", self._computer),
            "wolf": ("Rudolf Wolf", WOLF.counts),
        }

    @property
    def source(self) -> str:
        return self.picked if self.picked in self.sources else next(iter(self.sources))

    @property
    def counts(self) -> Mapping[int, int]:
        return self.sources[self.source][1]

    @property
    def test(self) -> fit.MonteCarloTest:
        """Samples count only for the model and the number of rolls that they were made for."""
        current = self._tried == (self.model.name, sum(self.counts.values()))
        return fit.MonteCarloTest(
            float(fit.chi_square(self.counts, self.model.ways)), self._simulated if current else []
        )

    def do_choose(self, action: Action) -> None:
        self.picked = action.form["rolls"]
        self.model = next(model for model in MODELS if model.name == action.form["model"])

    def do_sample(self, action: Action) -> None:
        so_far = self.test.simulated
        if len(so_far) >= MOST:
            raise DragonError(f"{MOST:,} samples are plenty. Start again, or test other rolls.")
        more = fit.try_model(
            self.counts, self.model.ways, trials=int(action.value), seed=self.random.getrandbits(64)
        )
        self._simulated = [*so_far, *more.simulated]
        self._tried = self.model.name, sum(self.counts.values())

    def draw(self) -> Child:
        test = self.test
        whose = {
            key: f"{name} ({many(sum(counts.values()))})" for key, (name, counts) in self.sources.items()
        }
        models = {model.name: model.title for model in reversed(MODELS)}
        models[THROWS.name] += ": fair dice"
        series = [Series("Rolled", shares(self.counts)), Series("Model", shares(self.model.ways), "dot", 3)]
        title = f"These rolls misfit by {decimal(test.chi_square, 1)}"
        return self.frame(
            form(
                "choose",
                menu("Whose rolls", "rolls", whose, self.source),
                menu("Against which model", "model", models, self.model.name),
                live=True,
                cls="dt-columns",
            ),
            tag("div.dt-columns", totals_chart(title, series, height=200), self._spread(test)),
            tag("div.dt-row", batch_buttons("sample", BATCHES)),
            remark=self._remark(),
        )

    def _spread(self, test: fit.MonteCarloTest) -> Html:
        """The samples' chi-squares in bands, with those at least as large as the real one set apart."""
        smaller, larger = [0] * BANDS, [0] * BANDS
        for value in test.simulated:
            (larger if test.matched_by(value) else smaller)[min(int(value // BAND), BANDS - 1)] += 1
        top = max(5, ceil(0.35 * len(test.simulated)))
        here = min(int(test.chi_square // BAND), BANDS - 1)
        series = [
            Series("Smaller", smaller, colour=7),
            Series("As large", larger, colour=0),
            Series("These rolls", [0 if band == here else None for band in range(BANDS)], "dot", 1),
        ]
        labels = [f"{band * BAND}{'+' * (band == BANDS - 1)}" for band in range(BANDS)]
        title = f"The misfits of {counted(len(test.simulated), 'sample')}"
        return bar_chart(
            title, labels, series, high=top, x_title=f"Misfit, in bands of {BAND} from", height=200
        )

    def _remark(self) -> str:
        test, rolls = self.test, sum(self.counts.values())
        made = len(test.simulated)
        if not made:
            return (
                f"Is that a lot? Let the model itself make samples of {many(rolls)}, and see how they misfit."
            )
        found = f"{test.as_bad:,} of {counted(made, 'sample')} misfit at least as much"
        if made < ENOUGH:
            return f"The latest misfit by {decimal(test.simulated[-1], 1)}. So far, {found}. Make many more."
        found += f": {percent(test.share)}."
        if test.share < self.line:
            line = percent(self.line, 0)
            return f"{found} That is under {line}, so these rolls are evidence against this model."
        return (
            f"{found} That is not rare, so these rolls give no reason to doubt this "
            "model. Nor do they prove it."
        )


def wolf_faces() -> Html:
    red, white = fit.face_counts(WOLF.pairs)
    series = [
        Series("Red die", [red[face] / WOLF.rolls for face in FACES], colour=0),
        Series("White die", [white[face] / WOLF.rolls for face in FACES], colour=7),
        Series("A fair die", [1 / len(FACES)] * len(FACES), "outline", colour=1),
    ]
    return bar_chart(
        "Each face's share of Wolf's throws", FACES, series, high=0.2, show=percent, x_title="Face"
    )
