"""Why a fixed habit loses: a game small enough to solve, then a search for a rival in the real one."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple
from fractions import Fraction

from dragonlib.engine import Estimate
from dragonlib.engine.bots import BotLike
from dragonlib.engine.formats import percent
from dragonlib.engine.search import Search
from dragonlib.knights import rivals
from dragonlib.knights.bots import BOTS
from dragonwidgets.teaching.lab import Lab, RollingLab, lab_box, row, spoken_note
from dragonwidgets.teaching.slices import Job
from dragonwidgets.ui.charts import Series, line_chart
from dragonwidgets.ui.controls import after, button, form, progress, slider
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action

from .tournament import RIVALS, STYLES, own_bots, ride_chart

EVEN = Fraction(1, 2)


class Mix(Lab):
    """The small game, against a neighbour who knows how often you bluff.

    A call catches every bluff, and loses to every truth. An accepted bluff wins, and an accepted truth
    loses with the chance `truth_accepted`.
    """

    styles = STYLES
    purpose = "choose how often to bluff"
    bluffs = 0

    def __init__(self, *, truth_accepted: Fraction) -> None:
        super().__init__()
        self.truth_accepted = truth_accepted

    def _if_accepted(self, share: Fraction) -> Fraction:
        return (1 - share) * self.truth_accepted

    def do_set(self, action: Action) -> None:
        self.bluffs = action.number("bluffs", 0, 100)

    def _remark(self) -> str:
        share = Fraction(self.bluffs, 100)
        called, accepted = share, self._if_accepted(share)
        if called == accepted:
            return f"Whatever she does, you lose {percent(called)} of games. Knowing your habit is no help."
        risk, answer = max((called, "calls"), (accepted, "accepts"))
        return f"She knows your habit, so she always {answer}. You lose {percent(risk)} of games."

    def draw(self) -> Child:
        steps = range(0, 101, 10)
        shares = [Fraction(step, 100) for step in steps]
        mine = Fraction(self.bluffs, 100)
        series = [
            Series("If she calls", [float(share) for share in shares]),
            Series("If she accepts", [float(self._if_accepted(share)) for share in shares]),
            Series(
                "You now",
                [float(max(mine, self._if_accepted(mine)))] * len(steps),
                "dashed",
                7,
            ),
        ]
        setting = form(
            "set", slider("You bluff", "bluffs", self.bluffs, 0, 100, f"{self.bluffs}%"), live=True
        )
        chart = line_chart(
            "Your chance of losing", steps, series, high=1, show=percent, x_title="Bluffs in 100 claims"
        )
        return lab_box(
            tag("div.dt-columns", tag("div.dt-stack", setting, spoken_note(self._remark())), chart)
        )


def _steps(search: Search) -> Iterator[tuple[float, ...] | None]:
    """One for each game, and last the best rival's share of wins."""
    yield from search
    yield astuple(search.run().wins)


class RivalSearch(RollingLab):
    """`dragonlib.knights.weakness`, a few games at a time. `bots` names the reader's own bots."""

    styles = STYLES
    purpose = "search for a rival that beats a bot"

    def __init__(self, bots: Mapping[str, BotLike] | None = None, seed: int | None = None) -> None:
        self.bots: dict[str, BotLike] = {**own_bots(bots), **{RIVALS[key]: key for key in BOTS}}
        super().__init__(seed)

    def clear(self) -> None:
        self.found: dict[str, Estimate] = {}
        self._name = ""
        self._search: Job[tuple[float, ...] | None] | None = None

    def do_start(self, action: Action) -> None:
        search = rivals.search(self.bots[action.value], rivals.QUICK, self.seed)
        self._name, self._search, self._games = action.value, Job(_steps(search)), search.total

    def do_more(self, action: Action) -> None:
        search, self._search = self._search, None  # so that a bot's failure ends the search
        if search is None:
            return
        if wins := search.advance()[-1]:
            self.found[self._name] = Estimate(*wins)
        else:
            self._search = search

    def do_stop(self, action: Action) -> None:
        self._search = None

    def _remark(self) -> str:
        if self._search:
            return f"Rivals are playing {self._name}. Each new group is based on the best of the last."
        if (share := self.found.get(self._name)) is None:
            return "Choose a bot. The search looks for a rival that beats it, one to one."
        verdict = (
            "The search has found a weakness."
            if share.low > EVEN
            else "This short search found no clear weakness. A longer one might."
        )
        return f"{self._name} lost {percent(share.value, 0)} of new games against the best rival. {verdict}"

    def draw(self) -> Child:
        search = self._search
        starts = [button(f"Test {name}", "start", name, cls="dt-primary") for name in self.bots]
        return self.frame(
            row(starts, search is not None and button("Stop", "stop")),
            search is not None and (progress("Games played", search.done, self._games), after(0, "more")),
            ride_chart("Against the best rival found", self.found.items(), float(EVEN))
            if self.found
            else None,
            remark=self._remark(),
        )
