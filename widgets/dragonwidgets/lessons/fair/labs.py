"""Lesson 4's first labs: the seats, and the value of a roll."""

from collections.abc import Collection
from fractions import Fraction
from math import sqrt
from pathlib import Path

import numpy as np

from dragonlib import thief
from dragonlib.engine import counted
from dragonlib.engine.checks import whole
from dragonlib.engine.formats import Value, decimal, exactly, fraction
from dragonlib.thief.odds import roll_gains, turn_values
from dragonlib.thief.simulation.cup import Integers
from dragonwidgets.games.thief.art import DICE_SPOT, SPOTS
from dragonwidgets.teaching.lab import (
    KIT_STYLE,
    Lab,
    RollingLab,
    batch_buttons,
    row,
    spoken_note,
    stat_card,
    until_run,
)
from dragonwidgets.teaching.mat import MAT_STYLE, mat, on_mat, place_button, still_mat
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import button, form, slider, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (KIT_STYLE, MAT_STYLE, Path(__file__).with_name("labs.css"))
GAME, TOTALS, THROWS = thief.HouseRules(), thief.total_chances(), len(thief.sample_space())
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
BATCHES = {1: "Play 1 game"} | {size: f"{size:,} games" for size in (100, 10_000, 100_000)}
REACH = 1
"""How far the chart of means goes each way."""
CHARTED_ROLLS = 16
LARGEST_HOARD = 40
FEWEST_TO_JUDGE = 30


def signed(value: Value, places: int = 2) -> str:
    return decimal(value, places, signed=True)


def seat_names(players: int) -> tuple[str, ...]:
    return *ORDINALS[: whole("the players", players, 3, len(ORDINALS) + 1) - 1], "Last"


def gain_chances(squares: Collection[int], hoard: int) -> dict[int, Fraction]:
    """The chance of each gain from the next roll, from the least gain to the most."""
    gains = roll_gains(GAME, squares, hoard)
    return {
        gain: sum((TOTALS[total] for total in gains if gains[total] == gain), Fraction(0))
        for gain in sorted(set(gains.values()))
    }


def totals_that_gain(gain: int, squares: Collection[int], hoard: int) -> str:
    return ", ".join(str(total) for total, won in roll_gains(GAME, squares, hoard).items() if won == gain)


class Results:
    """Running sums over games for several rivals: enough for each mean, and for how far to trust a lead."""

    def __init__(self, rivals: int) -> None:
        self.games = 0
        self.sums, self.ahead = np.zeros((2, rivals), np.int64)
        self._products = np.zeros((rivals, rivals), np.int64)

    def add(self, net: Integers) -> None:
        """`net` has a row for each game."""
        net = net.astype(np.int64, copy=False)
        self.games += len(net)
        self.sums += net.sum(axis=0)
        self.ahead += (net > 0).sum(axis=0)
        self._products += net.T @ net

    @property
    def means(self) -> list[float]:
        return [int(total) / (self.games or 1) for total in self.sums]

    @property
    def ranking(self) -> list[int]:
        """The rivals, from the best mean to the worst."""
        return [int(rival) for rival in np.argsort(-self.sums)]

    def surely_beats(self, one: int, other: int) -> bool:
        """Whether `one` leads by three standard errors, which luck seldom gives."""
        lead, products = self.means[one] - self.means[other], self._products
        squares = int(products[one, one] + products[other, other] - 2 * products[one, other])
        variance = squares / (self.games or 1) - lead**2
        return self.games >= FEWEST_TO_JUDGE and lead > 3 * sqrt(max(0, variance) / self.games)


class Seats(RollingLab):
    """Games to the first Dragon, and each seat's mean."""

    styles = STYLES
    purpose = "play thousands of games here"

    def __init__(self, vote: Prediction, players: int, seed: int | None = None) -> None:
        self.players, self.names, self.exact = players, seat_names(players), thief.seat_values(players)
        super().__init__(seed)
        self.vote = self.watch(vote)

    def clear(self) -> None:
        self.results = Results(self.players)
        self.last: list[int] = []
        self.last_rolls = 0

    def do_play(self, action: Action) -> None:
        games = thief.simulate(self.players, int(action.value), seed=self.random.getrandbits(64))
        self.results.add(games.net)
        self.last, self.last_rolls = games.net[-1].tolist(), int(games.rolls[-1])

    def draw(self) -> Child:
        return self.frame(
            row(batch_buttons("play", BATCHES), self.theory_button()),
            tag("div.dt-beside-chart", tag("div.dt-stack", self._latest(), self._means()), self._chart()),
            remark=self._remark(),
        )

    def _latest(self) -> Html:
        title = f"The latest game: {counted(self.last_rolls, 'roll')}" if self.last else "The latest game"
        return self._row(title, [signed(net, 0) for net in self.last], [])

    def _means(self) -> Html:
        means = [signed(mean) for mean in self.results.means] if self.last else []
        exact = [f"exact {signed(value)}" for value in self.exact] if self.theory else []
        return self._row("The mean so far", means, exact)

    def _row(self, title: str, values: list[str], notes: list[str]) -> Html:
        blank = [""] * self.players
        cards = (
            stat_card(name, value or "–", note)
            for name, value, note in zip(self.names, values or blank, notes or blank, strict=True)
        )
        return tag("div.dt-stack.dt-seats", tag("b", title), tag("div.dt-figures", cards))

    def _chart(self) -> Html:
        series = [Series("Played", self.results.means)]
        if self.theory:
            series.append(Series("Exact", [float(value) for value in self.exact], "dot", colour=3))
        title = f"Mean net counters in {counted(self.results.games, 'game')}"
        return bar_chart(
            title, self.names, series, low=-REACH, high=REACH, show=signed, x_title="Seat", height=230
        )

    def _remark(self) -> str:
        if not self.results.games:
            return "If the game is fair, all the means should close in on 0. Play, and see."
        best, second, *_, worst = self.results.ranking
        top, bottom = self.names[best].lower(), self.names[worst].lower()
        if self.results.surely_beats(best, second):
            return f"The {top} seat is the best, by more than luck can explain.{self.vote.reminder}"
        if self.results.surely_beats(best, worst):
            return (
                f"The seats differ: the {top} beats the {bottom} by more than luck can explain. To be sure "
                f"of the best seat, play more.{self.vote.reminder}"
            )
        cut = " Some bars run off the chart." if max(map(abs, self.results.means)) > REACH else ""
        return f"So far, luck could explain every gap between the seats. Play more.{cut}"


def roll_chart(players: int) -> Html:
    """What each of the first rolls of a game to the Dragon is worth, with the first seat's picked out."""
    rolls = range(1, CHARTED_ROLLS + 1)
    values = [float(value) for value in turn_values(thief.HouseRules(until_dragon=True), players, len(rolls))]
    firsts = [value if roll % players == 0 else None for roll, value in enumerate(values)]
    series = [Series("Each roll", values, colour=1), Series("The first seat's", firsts, "dot", colour=0)]
    return bar_chart(
        "Expected gain from each roll", rolls, series, low=-0.8, high=0.2, show=signed, x_title="Roll"
    )


class RollValue(Lab):
    """Any board, with the sum that gives the next roll's expected value."""

    styles = STYLES

    def __init__(self, players: int) -> None:
        super().__init__()
        self.players = players
        self.do_reset(Action())
        self.working = False

    def do_reset(self, action: Action) -> None:
        self.squares: set[int] = set()
        self.hoard = self.players

    def do_square(self, action: Action) -> None:
        self.squares ^= {int(action.value)}

    def do_working(self, action: Action) -> None:
        self.working = not self.working

    def do_hoard(self, action: Action) -> None:
        self.hoard = action.number("hoard", 0, LARGEST_HOARD)

    @property
    def value(self) -> Fraction:
        return thief.roll_value(GAME, self.squares, self.hoard)

    def draw(self) -> Child:
        size = slider("Counters in the Hoard", "hoard", self.hoard, 0, LARGEST_HOARD)
        hoard = form("hoard", size, live=True, cls="dt-grow")
        reset = button("New game", "reset", picture="new")
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-columns",
            tag("div.dt-stack", self._board(), row(hoard, reset)),
            tag(
                "div.dt-stack",
                tag("div", button("Show the working", "working", picture="eye", aria_pressed=self.working)),
                self._sums(),
                spoken_note(self._remark()),
            ),
        )

    def _board(self) -> Html:
        gains = roll_gains(GAME, self.squares, self.hoard)
        buttons = [
            place_button(square, "square", f"Counter on {square}", aria_pressed=square in self.squares)
            for square in thief.occupancy()
        ]
        badges = [
            on_mat(
                (x + 44, y - (70 if total in (2, 7, 12) else 38)),
                "span.dt-badge",
                signed(gains[total], 0),
                cls=gains[total] and ("dt-gain" if gains[total] > 0 else "dt-loss"),
                aria_hidden=True,
            )
            for total, (x, y) in SPOTS.items()
        ]
        value = tag("b", signed(self.value) if self.working else "?")
        worth = on_mat(DICE_SPOT, "p.dt-middle", tag("small", "Next roll"), value)
        return mat(buttons, badges, worth, squares=self.squares, hoard=self.hoard)

    def _sums(self) -> Html:
        def shown(value: Fraction) -> str:
            return fraction(value, THROWS) if self.working else "?"

        board = self.squares, self.hoard
        rows = [
            [totals_that_gain(gain, *board), signed(gain, 0), shown(chance), shown(gain * chance)]
            for gain, chance in gain_chances(*board).items()
        ]
        rows.append(["All", "", "1", shown(self.value)])
        return tag("div.dt-sums", table("The next roll", ["Totals", "Gain", "Chance", "Product"], rows))

    def _remark(self) -> str:
        if not self.working:
            return "Click a square to add or remove a counter. Would you want the next roll?"
        ledger = self.value * THROWS
        if not ledger:
            return "This roll is fair: its expected value is exactly 0."
        way = "gain" if ledger > 0 else "lose"
        return (
            f"The expected value is {exactly(self.value, THROWS)}. In {THROWS} rolls on boards like this, "
            f"expect to {way} {counted(int(abs(ledger)), 'counter')} in all."
        )

    def still(self) -> Child:
        return still_mat(hoard=self.players), until_run(
            "put counters on this board, and value the next roll here"
        )
