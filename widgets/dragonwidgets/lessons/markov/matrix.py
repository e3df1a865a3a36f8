"""Lesson 5's last lab: powers of the whole board's matrix, against the formula and a simulation."""

import struct
import zlib
from base64 import b64encode
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from dragonlib.engine import counted
from dragonlib.engine.formats import exactly, percent
from dragonlib.thief.odds import thief_hauls
from dragonlib.thief.simulation import board_chain, walk
from dragonwidgets.teaching.lab import RollingLab, lab_box, spoken_note
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import form, menu, slider, switch
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .labs import HELD, LONG_GAME, STYLES

STATES = 2 ** len(HELD)
COUNTS = thief_hauls()
HIGHEST_POWER = 50
STARTS = {"0": "Bare", str(STATES - 1): "Full"}
OVERLAYS = {"formula": "Formula", "simulation": "Simulation", "independent": "If independent"}
_COUNTERS = np.bitwise_count(np.arange(STATES))
_DARKEST = 0.15
"""The chance at which a cell of the picture is fully inked."""
_INKS = ((255, 250, 239), (210, 96, 44), (58, 13, 8))
"""From blank paper to full ink."""
_PALETTE = np.array([np.interp(range(256), (0, 127, 255), rgb) for rgb in np.transpose(_INKS)], np.uint8).T


@cache
def power(rolls: int) -> NDArray[np.float64]:
    if rolls < 2:
        return board_chain() if rolls else np.eye(STATES)
    # Not `@`, whose threads stall when a whole class shares a few cores.
    return np.asarray(np.einsum("ij,jk", power(rolls // 2), power(rolls - rolls // 2)))


def by_count(chances: NDArray[np.float64]) -> list[float]:
    """From a chance for each state to a chance for each number of counters."""
    return [float(chance) for chance in np.bincount(_COUNTERS, chances)]


def if_independent() -> list[float]:
    squares = (np.array([1 - held, held], float) for held in HELD.values())
    return [float(chance) for chance in reduce(np.convolve, squares)]


def _png(ink: NDArray[np.uint8]) -> bytes:
    """In the colours of `_PALETTE`. Pillow would do this, but has no wheel for the browser."""
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *ink.shape[::-1], 8, 3, 0, 0, 0),
        b"PLTE" + _PALETTE.tobytes(),
        b"IDAT" + zlib.compress(np.pad(ink, ((0, 0), (1, 0))).tobytes()),
        b"IEND",
    )
    framed = (struct.pack(f">I{len(chunk)}sI", len(chunk) - 4, chunk, zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def picture(matrix: NDArray[np.float64], alt: str) -> Html:
    """A pixel for each entry: far too many for SVG. The square root lets small chances show."""
    png = _png((255 * np.sqrt(np.minimum(matrix / _DARKEST, 1))).astype(np.uint8))
    return tag("img", src=f"data:image/png;base64,{b64encode(png).decode()}", alt=alt)


class WholeBoard(RollingLab):
    """The matrix to any power, and the number of counters that it predicts."""

    styles = STYLES
    purpose = "raise the whole board's matrix to a power here"

    def __init__(self, seed: int | None = None) -> None:
        self.rolls, self.start = 1, 0
        self.overlays: set[str] = set()
        super().__init__(seed)

    def clear(self) -> None:
        visits = np.bincount(walk(LONG_GAME, self.seed).states, minlength=STATES)
        self.simulated = by_count(visits / LONG_GAME)

    def do_set(self, action: Action) -> None:
        self.rolls = action.number("rolls", 0, HIGHEST_POWER)
        self.start = action.number("start", 0, STATES - 1)
        self.overlays = OVERLAYS.keys() & action.form.keys()

    @property
    def memory_of_start(self) -> float:
        """The total variation distance between a bare start and a full one."""
        return float(np.abs(power(self.rolls)[0] - power(self.rolls)[-1]).sum() / 2)

    def draw(self) -> Child:
        remark = (
            f"After {counted(self.rolls, 'roll')}, the most that a bare start and a full one disagree on the "
            f"chance of any event is {exactly(self.memory_of_start)}. This is their total variation distance."
        )
        controls = form(
            "set",
            tag("div.dt-grow", slider("Rolls, n", "rolls", self.rolls, 0, HIGHEST_POWER)),
            menu("Start", "start", STARTS, self.start),
            [switch(label, name, name in self.overlays) for name, label in OVERLAYS.items()],
            live=True,
            cls="dt-row dt-spaced",
        )
        alt = f"The matrix to the power {self.rolls}. Its rows grow alike as the power rises."
        matrix = tag(
            "figure.dt-chart.dt-matrix",
            tag("figcaption", "The matrix P", tag("sup", self.rolls)),
            picture(power(self.rolls), alt),
            tag("p.dt-x-title", "A row for each start, from bare to full. Darker is likelier."),
        )
        return lab_box(
            controls,
            tag("div.dt-beside-chart", matrix, self._chart()),
            spoken_note(remark),
            "simulation" in self.overlays and self.seed_row(),
        )

    def _chart(self) -> Html:
        overlays = {
            "simulation": Series(f"Simulation of {LONG_GAME:,} rolls", self.simulated, colour=1),
            "independent": Series("If independent", if_independent(), "outline", colour=4),
            "formula": Series(
                "Long run, by formula", [float(chance) for chance in COUNTS.values()], "dot", colour=3
            ),
        }
        series = [Series(f"Matrix, n = {self.rolls}", by_count(power(self.rolls)[self.start]))]
        series += [overlay for name, overlay in overlays.items() if name in self.overlays]
        title = "Chance of each number of counters"
        return bar_chart(
            title, list(COUNTS), series, high=0.5, show=percent, x_title="Counters on the squares", height=270
        )
