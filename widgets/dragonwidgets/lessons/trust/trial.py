"""Lesson 2's test by simulation, and a closer look at Wolf's dice."""

from collections.abc import Mapping
from math import ceil

from dragonlib.classroom import FACES, TOTALS, WOLF, fit
from dragonlib.engine import DragonError
from dragonlib.engine.formats import decimal, percent
from dragonwidgets.lessons.seven.content import MODELS, THROWS
from dragonwidgets.teaching.pooling import ClassRolls
from dragonwidgets.teaching.pooling.pictures import AXIS_TOP, many, shares
from dragonwidgets.teaching.rolling import RollingLab
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import announce, button, form, menu
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .content import GROUP_ROLLS, LINE, WOLF_RED, WOLF_WHITE
from .labs import STYLES

BAND = 3
BANDS = 13
ENOUGH = 100
MOST = 20_000


class DiceOnTrial(RollingLab):
    """Real rolls' misfit, set among those of samples that the model makes."""

    styles = STYLES

    def __init__(self, class_rolls: ClassRolls, seed: int | None = None) -> None:
        self.class_rolls = class_rolls
        class_rolls.watchers += (self,)
        self.picked = ""
        self.model = THROWS
        super().__init__(seed)

    def clear(self) -> None:
        rolled = self.random.choices(TOTALS, [THROWS.ways[total] for total in TOTALS], k=GROUP_ROLLS)
        self._computer = {total: rolled.count(total) for total in TOTALS}
        self._tried: object = None
        self._misfits: list[float] = []

    @property
    def sources(self) -> dict[str, tuple[str, Mapping[int, int]]]:
        tally = self.class_rolls.tally
        groups = tally.groups if len(tally.groups) > 1 else ()
        return {
            **({"class": ("The whole class", tally.counts)} if tally.rolls else {}),
            **{f"group {group.name}": (group.name, group.counts) for group in groups},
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
    def trial(self) -> fit.Trial:
        """Samples count only for the model and the number of rolls that they were made for."""
        current = self._tried == (self.model.name, sum(self.counts.values()))
        return fit.Trial(float(fit.misfit(self.counts, self.model.ways)), self._misfits if current else [])

    def do_choose(self, action: Action) -> None:
        self.picked = action.form["rolls"]
        self.model = next(model for model in MODELS if model.name == action.form["model"])

    def do_sample(self, action: Action) -> None:
        so_far = self.trial.simulated
        if len(so_far) >= MOST:
            raise DragonError(f"{MOST:,} samples are plenty. Start again, or test other rolls.")
        more = fit.try_model(
            self.counts, self.model.ways, trials=int(action.value), seed=self.random.getrandbits(64)
        )
        self._misfits = [*so_far, *more.simulated]
        self._tried = self.model.name, sum(self.counts.values())

    def draw(self) -> Child:
        trial, remark = self.trial, self._remark()
        whose = {
            key: f"{name} ({many(sum(counts.values()))})" for key, (name, counts) in self.sources.items()
        }
        models = {model.name: f"{model.outcomes} equal {model.name.lower()}" for model in reversed(MODELS)}
        models[THROWS.name] += ": fair dice"
        series = [Series("Rolled", shares(self.counts)), Series("Model", shares(self.model.ways), "dot", 3)]
        title = f"These rolls misfit by {decimal(trial.misfit, 1)}"
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack",
            form(
                "choose",
                menu("Whose rolls", "rolls", whose, self.source),
                menu("Against which model", "model", models, self.model.name),
                live=True,
                cls="dt-columns",
            ),
            tag(
                "div.dt-columns",
                bar_chart(title, TOTALS, series, high=AXIS_TOP, show=percent, x_title="Total", height=200),
                self._spread(trial),
            ),
            tag(
                "div.dt-row",
                [
                    button(f"Make {many(n, 'sample')}", "sample", n, cls="dt-primary")
                    for n in (1, 10, fit.TRIALS)
                ],
            ),
            tag("p.dt-note", remark),
            self.seed_row(),
            announce(remark),
        )

    def _spread(self, trial: fit.Trial) -> Html:
        """The samples' misfits in bands, with those at least as large as the real one set apart."""
        smaller, larger = [0] * BANDS, [0] * BANDS
        for misfit in trial.simulated:
            (larger if trial.matched_by(misfit) else smaller)[min(int(misfit // BAND), BANDS - 1)] += 1
        top = max(5, ceil(0.35 * len(trial.simulated)))
        here = min(int(trial.misfit // BAND), BANDS - 1)
        series = [
            Series("Smaller", smaller, colour=7),
            Series("As large", larger, colour=0),
            Series("These rolls", [0 if band == here else None for band in range(BANDS)], "dot", 1),
        ]
        labels = [f"{band * BAND}{'+' * (band == BANDS - 1)}" for band in range(BANDS)]
        title = f"The misfits of {many(len(trial.simulated), 'sample')}"
        return bar_chart(
            title, labels, series, high=top, x_title=f"Misfit, in bands of {BAND} from", height=200
        )

    def _remark(self) -> str:
        trial, rolls = self.trial, sum(self.counts.values())
        made = len(trial.simulated)
        if not made:
            return (
                f"Is that a lot? Let the model itself make samples of {many(rolls)}, and see how they misfit."
            )
        found = f"{trial.as_bad:,} of {many(made, 'sample')} misfit at least as much"
        if made < ENOUGH:
            return f"The latest misfit by {decimal(trial.simulated[-1], 1)}. So far, {found}. Make many more."
        found += f": {percent(trial.share)}."
        if trial.surprising:
            return f"{found} That is under {LINE}, so these rolls are evidence against this model."
        return (
            f"{found} That is not rare, so these rolls give no reason to doubt this "
            "model. Nor do they prove it."
        )

    def still(self) -> Child:
        return tag("p", tag("i", "Run the notebook to test the class's rolls, or Wolf's, by simulation."))


def wolf_faces() -> Html:
    series = [
        Series("Red die", [WOLF_RED[face] / WOLF.rolls for face in FACES], colour=0),
        Series("White die", [WOLF_WHITE[face] / WOLF.rolls for face in FACES], colour=7),
        Series("A fair die", [1 / len(FACES)] * len(FACES), "outline", colour=1),
    ]
    return bar_chart(
        "Each face's share of Wolf's throws", FACES, series, high=0.2, show=percent, x_title="Face"
    )
