"""Lesson 11's labs: duels to the last counter, their exact chances, and doubling the stake."""

from fractions import Fraction
from itertools import accumulate
from random import Random
from statistics import fmean, median_low

from dragonlib.engine import counted
from dragonlib.engine.checks import whole
from dragonlib.engine.formats import percent_chance
from dragonwidgets.teaching import (
    Action,
    GuessLab,
    Lab,
    Prediction,
    RollingLab,
    Series,
    batch_buttons,
    decimal,
    form,
    lab_box,
    line_chart,
    path_chart,
    percent,
    row,
    slider,
    spoken_note,
    tag,
    toggles,
)
from dragonwidgets.ui.markup import Child

from .walk import doubling_mean, mean_length, win_chance

THROWS = 36
FAIR = Fraction(1, 2)
MOST_PATHS, MOST_COUNTERS = 40, 60


def duel(random: Random, mine: int, total: int) -> list[int]:
    """Your counters after each roll of a fair duel."""
    path = [mine]
    while 0 < path[-1] < total:
        path.append(path[-1] + (1 if random.random() < 0.5 else -1))
    return path


class Duels(GuessLab):
    """Fair duels of `mine` counters against `theirs`."""

    purpose = "play duels here, or with two real dice and some counters"

    def __init__(self, guess: Prediction, mine: int, theirs: int, seed: int | None = None) -> None:
        self.mine = whole("Your purse", mine, 1, MOST_COUNTERS)
        self.total = self.mine + whole("Old Grum's purse", theirs, 1, MOST_COUNTERS)
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.paths: list[list[int]] = []
        self.lengths: list[int] = []
        self.wins = 0
        self.close_up = True

    def do_play(self, action: Action) -> None:
        self.close_up = int(action.value) == 1
        for _ in range(int(action.value)):
            path = duel(self.random, self.mine, self.total)
            self.paths = [*self.paths, path][-MOST_PATHS:]
            self.lengths.append(len(path) - 1)
            self.wins += path[-1] == self.total

    def draw(self) -> Child:
        # A duel that you win takes about total²/3 rolls. On that scale, a usual one is too short to follow.
        steps = max([60, *map(len, self.paths[-1:])]) if self.close_up else self.total**2 // 2
        chart = path_chart(
            f"Your counters: 0 is ruin, and {self.total} wins",
            self.paths,
            steps=steps,
            ends=(0, self.total),
            level=self.total,
            x_title="Rolls",
        )
        buttons = batch_buttons("play", {1: "Play 1 duel", 40: "40 duels", 500: "500 duels"})
        return self.frame(row(buttons, self.theory_button()), chart, remark=self._remark())

    def _remark(self) -> str:
        sentences = ["Each line will be one duel. How many will reach the top?"]
        if self.paths:
            rolls = counted(self.lengths[-1], "roll")
            sentences = [
                f"You won after {rolls}!" if self.paths[-1][-1] else f"You were ruined after {rolls}."
            ]
        if (played := len(self.lengths)) > 1:
            sentences += [
                f"You have won {self.wins:,} of {played:,} duels, which is {percent(self.wins / played)}.",
                f"Half were over by roll {median_low(self.lengths):,}, and the mean length was "
                f"{decimal(fmean(self.lengths), 0)}.",
            ]
            if (guessed := self.guess.answers.get("wins")) is not None:
                sentences.append(f"You guessed {guessed}% and {self.guess.answers['length']:,} rolls.")
        if self.theory:
            purses = self.mine, self.total, FAIR
            sentences.append(
                f"In theory you win {percent(win_chance(*purses))}, and the mean length is "
                f"{decimal(mean_length(*purses), 0)}."
            )
        return " ".join(sentences)


class Edge(Lab):
    """The exact chance of winning from each share of `total` counters, as the bet tilts."""

    purpose = "tilt the bet, and see what that does to a duel"
    LEAST, MOST = 14, 22
    throws = THROWS // 2

    def __init__(self, mine: int, theirs: int) -> None:
        super().__init__()
        self.mine, self.total = mine, mine + theirs

    def do_set(self, action: Action) -> None:
        self.throws, self.mine = (
            action.number("throws", self.LEAST, self.MOST),
            action.number("mine", 1, self.total - 1),
        )

    def draw(self) -> Child:
        p, starts = Fraction(self.throws, THROWS), range(self.total + 1)
        series = [
            Series(name, [float(win_chance(start, self.total, chance)) for start in starts], colour=colour)
            for name, chance, colour in (("This bet", p, 0), ("A fair bet", FAIR, 1))
        ]
        chart = line_chart(
            f"The probability that you take all {self.total}",
            starts,
            series,
            high=1,
            show=percent,
            x_title="Your counters at the start",
            height=170,
        )
        dials = (
            slider(f"Throws of the {THROWS} that win", "throws", self.throws, self.LEAST, self.MOST),
            slider("Your counters", "mine", self.mine, 1, self.total - 1),
        )
        chance = win_chance(self.mine, self.total, p)
        length = decimal(mean_length(self.mine, self.total, p), 0)
        remark = (
            f"You win {percent(p)} of rolls. With {self.mine} against {self.total - self.mine}, you win "
            f"{percent_chance(chance)} of duels. A duel lasts {length} rolls on average."
        )
        return lab_box(form("set", tag("div.dt-columns", dials), live=True), chart, spoken_note(remark))


class Doubling(RollingLab):
    """Night after night of staking 1, 2, 4, … until a win, or until so many `bets` have emptied the purse."""

    purpose = "try doubling the stake"
    NIGHTS = 100
    CHOICES = ((18, "Fair: 18 throws win"), (17, "Unfair: 17 win"))
    throws = 18

    def __init__(self, bets: int, seed: int | None = None) -> None:
        self.bets = whole("The number of bets", bets, 2, 7)
        self.purse = 2**self.bets - 1
        super().__init__(seed)

    def clear(self) -> None:
        self.players: dict[int, list[list[int]]] = {throws: [] for throws, _ in self.CHOICES}
        """For each bet, each player's net on each night."""

    def night(self) -> int:
        net, stake = 0, 1
        while stake <= self.purse + net:
            if self.random.randrange(THROWS) < self.throws:
                return net + stake
            net, stake = net - stake, 2 * stake
        return net

    def do_bet(self, action: Action) -> None:
        self.throws = int(action.value)

    def do_play(self, action: Action) -> None:
        for _ in range(int(action.value)):
            self.players[self.throws].append([self.night() for _ in range(self.NIGHTS)])

    def draw(self) -> Child:
        players = self.players[self.throws]
        chart = path_chart(
            f"Each player's net over {self.NIGHTS} nights",
            [[0, *accumulate(nights)] for nights in players[-MOST_PATHS:]],
            steps=self.NIGHTS,
            ends=(-2 * self.NIGHTS, self.NIGHTS),
            x_title="Nights",
            height=190,
        )
        remark = (
            f"Each night, a player brings {self.purse} counters, and doubles until a win or an empty purse."
        )
        if nets := [net for nights in players for net in nights]:
            won = sum(net > 0 for net in nets)
            remark = (
                f"Of {len(nets):,} nights, {won:,} won 1 counter, and {len(nets) - won:,} lost {self.purse}. "
                f"The mean net was {decimal(fmean(nets), 2, signed=True)} a night."
            )
        if self.theory:
            mean = doubling_mean(self.bets, Fraction(self.throws, THROWS))
            remark += f" In theory, the mean is {decimal(mean, 2)}."
        buttons = batch_buttons("play", {1: "1 player", 100: "100 players"})
        return self.frame(
            row(toggles("bet", dict(self.CHOICES), self.throws)),
            row(buttons, self.theory_button()),
            chart,
            remark=remark,
        )
