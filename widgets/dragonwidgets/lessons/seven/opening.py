"""Lesson 1's opening: the game itself, a roll at a time, with none of its odds on show."""

import dragonlib
from dragonlib.engine import listed
from dragonwidgets.games.thief.art import DICE_SPOT, HEIGHT, WIDTH, cloth, coins
from dragonwidgets.teaching.dice import two_dice
from dragonwidgets.teaching.lab import RollingLab
from dragonwidgets.teaching.mat import on_mat
from dragonwidgets.ui.controls import announce
from dragonwidgets.ui.markup import Child, image, svg_file, tag
from dragonwidgets.ui.panel import Action

from .labs import STYLES

PLAYERS = 3


class OpeningGame(RollingLab):
    styles = STYLES

    def clear(self) -> None:
        self.match = dragonlib.start("thief", players=PLAYERS, seed=self.seed, coin="counter")
        self.news = f"Everyone has put a counter on the Hoard. {self.match.story()[-1]}"
        self.rolls = 0

    def do_roll(self, action: Action) -> None:
        told = len(self.match.story())
        self.match.choose("roll")
        self.news = " ".join(self.match.story()[told:]).replace("coin", "counter")
        self.rolls += 1

    def draw(self) -> Child:
        view = self.match.view()
        held = f"Squares with a counter: {listed(sorted(view.squares))}."
        board = tag(
            "svg",
            cloth(),
            coins(view.squares, view.hoard, "counter"),
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            aria_label=f"The board. The Hoard holds {view.hoard}. {held}",
        )
        dice = two_dice(view.dice if self.rolls else None, self.rolls)
        roll = on_mat(DICE_SPOT, "button.dt-button", dice, "Roll", type="button", data_do="roll")
        return tag(
            "div.dt-lesson.dt-column.dt-stack",
            tag("div.dt-demo", board, roll),
            tag("p.dt-note", self.news),
            self.seed_row(),
            announce(self.news, self.rolls),
        )

    def still(self) -> Child:
        drawing = svg_file(WIDTH, HEIGHT, cloth(), coins({5, 9}, PLAYERS, "counter"))
        return image(
            drawing, "A board with a place for each total from 2 to 12, and a heap of counters on 7."
        )
