"""Lesson 5's first lab: one square of a long game."""

from functools import cached_property
from math import log10
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dragonlib import thief
from dragonlib.engine import counted
from dragonlib.engine.formats import decimal, exactly, fraction, percent
from dragonlib.thief.odds import square_chain
from dragonlib.thief.simulation.chain import Walk, walk
from dragonwidgets.games.thief.art import DICE_SPOT, PILE
from dragonwidgets.teaching.dice import two_dice
from dragonwidgets.teaching.lab import KIT_STYLE, batch_buttons, row, until_run
from dragonwidgets.teaching.mat import MAT_STYLE, mat, on_mat, place_button, still_mat
from dragonwidgets.teaching.prediction import GuessLab, Prediction
from dragonwidgets.ui.art import coin_shape, place
from dragonwidgets.ui.charts import Series, line_chart
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (KIT_STYLE, MAT_STYLE, Path(__file__).with_name("labs.css"))
THROWS = len(thief.sample_space())
HELD = thief.occupancy()
SQUARES = list(HELD)
LONG_GAME = 100_000
BATCHES = {1: "Roll once", 10: "10 rolls", 1000: "1,000 rolls", LONG_GAME: f"Run to {LONG_GAME:,}"}
POWERS = [step / 20 for step in range(20 * round(log10(LONG_GAME)) + 1)]


def chain_diagram(labels: list[list[str]], held: bool) -> Html:
    """Two states and four arrows. `labels` is laid out as the matrix is."""
    # The left half. The right half is the same, turned through a half circle.
    arrows = tag("path", d="M-62-36Q0-80 60-38m-5-13 5 13-14 0M-134 26C-200 58-200-58-136-28m-5-13 5 13-14 2")
    spots = [[(-170, -48), (0, -70)], [(0, 86), (170, -48)]]
    texts = [
        tag("text", label, x=x, y=y)
        for row, places in zip(labels, spots, strict=True)
        for label, (x, y) in zip(row, places, strict=True)
    ]
    states = [
        place(
            x,
            0,
            tag("circle.dt-state", r=44, cls=full == held and "dt-now"),
            full and place(0, -15, coin_shape("counter")),
            tag("text", "held" if full else "empty", y=24 if full else 7),
        )
        for x, full in ((-95, False), (95, True))
    ]
    now = "held" if held else "empty"
    words = f"It is now {now}. Empty to held: {labels[0][1]}. Held to empty: {labels[1][0]}."
    halves = arrows, tag("g", arrows, transform="rotate(180)")
    return tag(
        "svg.dt-chain", halves, states, texts, viewBox="-210 -95 420 190", role="img", aria_label=words
    )


class OneSquare(GuessLab):
    """One long game, uncovered a few rolls at a time. `guess` is the "share" for which `square` is held."""

    styles = STYLES

    def __init__(self, guess: Prediction, seed: int | None = None, *, square: int) -> None:
        self.square = self._guessed_square = square
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.rolls = 0
        self.__dict__.pop("game", None)

    @cached_property
    def game(self) -> Walk:
        return walk(LONG_GAME, self.seed)

    @property
    def held(self) -> NDArray[np.bool]:
        """Whether the square held a counter at the start, and after each roll so far."""
        return np.insert(self.game.states[: self.rolls] & (1 << SQUARES.index(self.square)) != 0, 0, False)

    def do_roll(self, action: Action) -> None:
        self.rolls = min(self.rolls + int(action.value), LONG_GAME)

    def do_square(self, action: Action) -> None:
        self.square = int(action.value)

    def draw(self) -> Child:
        rolls = batch_buttons("roll", BATCHES, aria_disabled=self.rolls == LONG_GAME)
        held = self.held
        return self.frame(
            row(rolls, self.theory_button()),
            tag("div.dt-columns", self._board(), self._diagram(held)),
            self._chart(held),
            remark=self._remark(held),
        )

    def _board(self) -> Html:
        picks = [
            place_button(s, "square", f"Follow square {s}", aria_current=s == self.square) for s in SQUARES
        ]
        picks.append(on_mat(PILE, "p.dt-middle", tag("small", "left aside")))
        if not self.rolls:
            return mat(picks, on_mat(DICE_SPOT, "p.dt-middle", two_dice(None)))
        (dark, light), state = self.game.dice[self.rolls - 1].tolist(), int(self.game.states[self.rolls - 1])
        squares = [square for bit, square in enumerate(SQUARES) if state >> bit & 1]
        dice = on_mat(DICE_SPOT, "p.dt-middle", two_dice((dark, light), self.rolls))
        return mat(picks, dice, squares=squares, lit=dark + light)

    def _diagram(self, held: NDArray[np.bool]) -> Html:
        if self.theory:
            labels = [[fraction(chance, THROWS) for chance in row] for row in square_chain(self.square)]
        else:
            moves = np.bincount(2 * held[:-1] + held[1:], minlength=4).reshape(2, 2).tolist()
            labels = [[decimal(n / sum(row)) if sum(row) else "?" for n in row] for row in moves]
        title = (
            f"Square {self.square}: {'the chance of each move' if self.theory else 'shares of moves so far'}"
        )
        return tag("figure.dt-chart", tag("figcaption", title), chain_diagram(labels, bool(held[-1])))

    def _chart(self, held: NDArray[np.bool]) -> Html:
        times = held.cumsum()
        stops = (round(10**power) for power in POWERS)
        series = [Series("Simulation", [int(times[n]) / n if n <= self.rolls else None for n in stops])]
        if self.guess.answers and self.square == self._guessed_square:
            series.append(Series("Your guess", [self.guess.answers["share"] / 100] * len(POWERS), colour=1))
        if self.theory:
            series.append(Series("Formula", [float(HELD[self.square])] * len(POWERS), colour=2))
        title = f"Share of rolls after which square {self.square} was held"
        return line_chart(
            title, POWERS, series, high=1, show=percent, x_title="Rolls, as a power of 10", height=170
        )

    def _remark(self, held: NDArray[np.bool]) -> str:
        theory = f" The formula gives {exactly(HELD[self.square])}." if self.theory else ""
        if not self.rolls:
            return f"Roll, and watch square {self.square}. Click another square to follow that one.{theory}"
        times = int(held.sum())
        return (
            f"Square {self.square} is now {'held' if held[-1] else 'empty'}. It was held after {times:,} of "
            f"{counted(self.rolls, 'roll')}: {percent(times / self.rolls)}.{theory}"
        )

    def still(self) -> Child:
        return still_mat({self.square, 9}), until_run("follow one square through a long game here")
