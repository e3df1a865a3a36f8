"""Lesson 1's opening: the game itself, a roll at a time, with none of its odds on show."""

import dragonlib
from dragonlib.engine import listed
from dragonlib.engine.language import gettext, ngettext, pgettext
from dragonlib.thief.house import DRAGON, HOARD, REST, THIEF
from dragonlib.thief.view import View
from dragonwidgets.games.thief.art import DICE_SPOT, HEIGHT, WIDTH, coins
from dragonwidgets.teaching.dice import two_dice
from dragonwidgets.teaching.lab import RollingLab
from dragonwidgets.teaching.mat import described, lesson_cloth, on_mat
from dragonwidgets.ui.controls import announce
from dragonwidgets.ui.markup import Child, image, svg_file, tag
from dragonwidgets.ui.panel import Action

from .labs import STYLES

PLAYERS = 3


def _what_happened(before: View, after: View, name: str) -> str:
    total, swept = sum(after.dice or ()), len(before.squares)
    action = after.house.action(total)
    if action == THIEF:
        if not swept:
            return gettext("The Thief! But {name} finds the squares bare.", name=name)
        return ngettext(
            "The Thief! {name} lifts {n} counter from the squares.",
            "The Thief! {name} lifts {n} counters from the squares.",
            swept,
            name=name,
        )
    if action == DRAGON:
        if not swept + before.hoard:
            return gettext("The Dragon! But {name} finds the board bare.", name=name)
        return ngettext(
            "The Dragon! {name} takes everything: {n} counter.",
            "The Dragon! {name} takes everything: {n} counters.",
            swept + before.hoard,
            name=name,
        )
    if action == HOARD:
        return gettext(
            "{name} adds a counter to the Hoard, which now holds {hoard}.", name=name, hoard=after.hoard
        )
    if action == REST:
        return gettext("Nothing happens on {total}.", total=total)
    if total in before.squares:
        return gettext("{name} takes the counter on {total}.", name=name, total=total)
    return gettext("{name} puts a counter on {total}.", name=name, total=total)


class OpeningGame(RollingLab):
    styles = STYLES

    def clear(self) -> None:
        self.match = dragonlib.start("thief", players=PLAYERS, seed=self.seed, coin="counter")
        view = self.match.view()
        self.news = gettext(
            "Everyone has put a counter on the Hoard. {name} rolled lowest, and goes first.",
            name=view.names[view.turn],
        )
        self.rolls = 0

    def do_roll(self, action: Action) -> None:
        before = self.match.view()
        self.match.choose("roll")
        after, name = self.match.view(), before.names[before.turn]
        rolled = gettext(
            "{name} rolls {dice}: {total}.", name=name, dice=listed(after.dice), total=sum(after.dice)
        )
        self.news = f"{rolled} {_what_happened(before, after, name)}"
        self.rolls += 1

    def draw(self) -> Child:
        view = self.match.view()
        board = tag(
            "svg",
            lesson_cloth(),
            coins(view.squares, view.hoard, "counter"),
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            aria_label=described(view.squares, view.hoard),
        )
        dice = two_dice(view.dice if self.rolls else None, self.rolls)
        roll = on_mat(
            DICE_SPOT, "button.dt-button", dice, pgettext("button", "Roll"), type="button", data_do="roll"
        )
        return tag(
            "div.dt-lesson.dt-column.dt-stack",
            tag("div.dt-demo", board, roll),
            tag("p.dt-note", self.news),
            self.seed_row(),
            announce(self.news, self.rolls),
        )

    def still(self) -> Child:
        drawing = svg_file(WIDTH, HEIGHT, lesson_cloth(), coins({5, 9}, PLAYERS, "counter"))
        return image(
            drawing, gettext("A board with a place for each total from 2 to 12, and a heap of counters on 7.")
        )
