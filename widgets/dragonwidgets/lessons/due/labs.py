"""Lesson 3's labs: the wait for the Dragon, and what follows a drought."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import median_low

from dragonlib.classroom.tally import PAIRS, Pair
from dragonlib.engine import counted
from dragonlib.engine.checks import whole
from dragonlib.engine.formats import decimal, percent
from dragonlib.thief import HouseRules, wait_for
from dragonlib.thief import house as rules
from dragonwidgets.teaching.dice import two_dice
from dragonwidgets.teaching.lab import KIT_STYLE, batch_buttons, lab_box, row, toggles
from dragonwidgets.teaching.prediction import GuessLab, Prediction
from dragonwidgets.ui.art import coin, dragon_shape
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import announce, button, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (KIT_STYLE, Path(__file__).with_name("labs.css"))
ACTIONS = {throw: HouseRules().action(sum(throw)) for throw in PAIRS}
ALL, DRAGON = len(PAIRS), wait_for("dragon")

WAIT_BAND, WAIT_BANDS = 12, 8
SHORTER_BANDS = 5
LONGEST_DROUGHT = 150
"""A thousand waits hold hardly any that are longer."""
WAITS_AT_ONCE = 1000
MOST_MARKS = 150
SOURCES = {"dice": "Dice", "cards": f"A pack of {ALL} cards"}


def until_dragon(random: Random) -> Iterator[Pair]:
    while ACTIONS[throw := random.choice(PAIRS)] != rules.DRAGON:
        yield throw
    yield throw


class Waits(GuessLab):
    """One wait, roll by roll, and a chart of all the waits so far."""

    styles = STYLES
    purpose = "wait for the Dragon here, or roll two real dice"

    def clear(self) -> None:
        self.waits: Counter[int] = Counter()
        self.run: list[Pair] = []
        """The wait in hand, which stays on show once it is over."""

    @property
    def over(self) -> bool:
        return bool(self.run) and ACTIONS[self.run[-1]] == rules.DRAGON

    @property
    def median(self) -> int:
        """The first roll by which half of the waits were over."""
        return median_low(self.waits.elements())

    def do_roll(self, action: Action) -> None:
        self.run = ([] if self.over else self.run) + [self.random.choice(PAIRS)]
        if self.over:
            self.waits[len(self.run)] += 1

    def do_wait(self, action: Action) -> None:
        for _ in range(int(action.value)):
            self.run = ([] if self.over else self.run) + list(until_dragon(self.random))
            self.waits[len(self.run)] += 1

    def draw(self) -> Child:
        return lab_box(
            row(
                button("Roll once", "roll", cls="dt-primary"),
                batch_buttons("wait", {1: "Roll to the Dragon", WAITS_AT_ONCE: f"{WAITS_AT_ONCE:,} waits"}),
                self.theory_button(),
            ),
            self._scene(),
            self._chart(),
            tag("p.dt-note", self._remark()),
            self.seed_row(),
            announce(f"{self._news()} {self._remark() if self.over else ''}"),
        )

    def _news(self) -> str:
        hoard = counted(sum(ACTIONS[throw] == rules.HOARD for throw in self.run), "counter")
        if self.over:
            return f"The Dragon, on roll {len(self.run)}! The Hoard held {hoard}."
        return f"{counted(len(self.run), 'roll')} without a Dragon. The Hoard holds {hoard}."

    def _scene(self) -> Html:
        head = tag("svg.dt-dragon", dragon_shape(), viewBox="0 0 120 100")
        pictures = {rules.HOARD: coin("counter"), rules.DRAGON: head}
        marks = (tag("span", pictures.get(ACTIONS[throw], sum(throw))) for throw in self.run[-MOST_MARKS:])
        dice = two_dice(self.run[-1] if self.run else None, (self.waits.total(), len(self.run)))
        return tag(
            "div.dt-wood.dt-stack",
            tag("div.dt-news", dice, tag("b", self._news())),
            tag("div.dt-run", len(self.run) > MOST_MARKS and tag("span", "…"), marks, aria_hidden=True),
        )

    def _chart(self) -> Html:
        starts = range(0, WAIT_BAND * WAIT_BANDS + 1, WAIT_BAND)
        labels = [*(str(start) for start in starts[1:]), "more"]
        bands = Counter(min((length - 1) // WAIT_BAND, WAIT_BANDS) for length in self.waits.elements())
        series = [Series("Your waits", [bands[at] / (bands.total() or 1) for at in range(len(labels))])]
        if self.theory:
            left = [float(DRAGON.none_in(start)) for start in starts]
            chances = [now - then for now, then in zip(left, [*left[1:], 0], strict=True)]
            series.append(Series("Theory", chances, "dot", colour=3))
        title = f"Share of {counted(self.waits.total(), 'wait')}"
        across = f"Rolls to the Dragon: up to {WAIT_BAND}, then up to {2 * WAIT_BAND}, and so on"
        return bar_chart(title, labels, series, high=0.4, show=percent, x_title=across, height=200)

    def _remark(self) -> str:
        exact = f" In theory, half are over by roll {DRAGON.median}, and the mean is {DRAGON.mean}."
        theory = exact if self.theory else ""
        if not self.waits:
            return f"No wait has ended yet.{theory}"
        mean = Fraction(sum(self.waits.elements()), self.waits.total())
        guessed = f" (you guessed {self.guess.answers['wait']})" if "wait" in self.guess.answers else ""
        if self.waits.total() == 1:
            return f"One wait tells us little. Try a few more.{theory}"
        return (
            f"Half were over by roll {self.median}{guessed}. The mean was {decimal(mean, 1)}, the shortest "
            f"{min(self.waits)} and the longest {max(self.waits)}.{theory}"
        )


class DroughtCounts:
    """For each band of droughts: the turns taken, the Dragons among them, and the Hoards that they met."""

    def __init__(self, drought: int) -> None:
        self.drought = drought
        """Where the last band starts."""
        self.starts = sorted({drought * band // SHORTER_BANDS for band in range(SHORTER_BANDS + 1)})
        self.turns, self.dragons, self.hoards = ([0] * len(self.starts) for _ in range(3))

    @property
    def labels(self) -> list[str]:
        return [*(f"{start}–{end - 1}" for start, end in pairwise(self.starts)), f"{self.drought}+"]

    def add(self, throws: Iterable[Pair]) -> None:
        """One wait: `throws`, up to the first Dragon among them."""
        hoard = 0
        for drought, throw in enumerate(throws):
            band = bisect(self.starts, drought) - 1
            self.turns[band] += 1
            self.hoards[band] += hoard
            if ACTIONS[throw] == rules.DRAGON:
                self.dragons[band] += 1
                return
            hoard += ACTIONS[throw] == rules.HOARD

    def per_turn(self, counts: list[int]) -> list[float | None]:
        return [round(n / turns, 4) if turns else None for n, turns in zip(counts, self.turns, strict=True)]

    @property
    def late(self) -> tuple[int, int]:
        """Dragons and turns, after the longest droughts."""
        return self.dragons[-1], self.turns[-1]

    @property
    def early(self) -> tuple[int, int]:
        return sum(self.dragons[:-1]), sum(self.turns[:-1])

    @property
    def surprise(self) -> float:
        """The gap between the late share and the early, in standard errors."""
        (late, late_turns), (early, early_turns) = self.late, self.early
        share = (late + early) / (late_turns + early_turns)
        error = sqrt(share * (1 - share) * (1 / late_turns + 1 / early_turns))
        return abs(late / late_turns - early / early_turns) / error


class Droughts(GuessLab):
    """Every roll, sorted by the drought before it. Cards that are not put back make the contrast.

    A long drought is `drought` rolls, or `dealt` cards, since a pack runs out.
    """

    styles = STYLES
    purpose = "count what follows a drought, with dice and with cards"
    cards = False

    def __init__(self, guess: Prediction, drought: int, dealt: int, seed: int | None = None) -> None:
        self.drought = whole("the drought", drought, 1, LONGEST_DROUGHT)
        self.dealt = whole("the cards dealt", dealt, 1, ALL - 1)
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.counts = {False: DroughtCounts(self.drought), True: DroughtCounts(self.dealt)}

    def do_source(self, action: Action) -> None:
        self.cards = action.value == "cards"

    def do_count(self, action: Action) -> None:
        for _ in range(WAITS_AT_ONCE):
            # A fresh shuffle for each wait, as after each Dragon.
            self.counts[self.cards].add(
                self.random.sample(PAIRS, ALL) if self.cards else until_dragon(self.random)
            )

    def draw(self) -> Child:
        counts = self.counts[self.cards]
        turns = "cards" if self.cards else "rolls"
        chart = partial(bar_chart, x_title=f"{turns.capitalize()} since the last Dragon", height=190)
        chance = [Series("Dragons", counts.per_turn(counts.dragons))]
        prize = [Series("Counters", counts.per_turn(counts.hoards), colour=1)]
        sources = toggles("source", SOURCES, "cards" if self.cards else "dice")
        watch = button(f"Watch {WAITS_AT_ONCE:,} Dragons", "count", cls="dt-primary")
        return self.frame(
            row(watch, tag("div.dt-row.dt-last", sources)),
            tag(
                "div.dt-columns.dt-droughts",
                chart("The chance: Dragon next", counts.labels, chance, high=0.35, show=percent),
                chart("The prize: mean Hoard", counts.labels, prize, high=max(15, self.drought // 3 + 5)),
            ),
            self._two_way(counts, turns),
            remark=self._remark(),
        )

    def _two_way(self, counts: DroughtCounts, turns: str) -> Html:
        def line(name: str, dragons: int, seen: int) -> list[Child]:
            share = percent(Fraction(dragons, seen)) if seen else "–"
            return [name, f"{dragons:,}", f"{seen - dragons:,}", tag("b", share)]

        rows = [
            line(f"{counts.drought} or more", *counts.late),
            line(f"Under {counts.drought}", *counts.early),
        ]
        return table(f"What came next, in {turns}", ["Drought", "Dragon", "No Dragon", "Share"], rows)

    def _remark(self) -> str:
        counts = self.counts[self.cards]
        if not counts.late[1]:
            if self.cards:
                return "One card for each throw, not put back until the Dragon shows. What do you expect now?"
            return "If the Dragon can be due, its chance should climb from left to right. Does it?"
        late, early = (percent(Fraction(*pair)) for pair in (counts.late, counts.early))
        turns = "cards" if self.cards else "rolls"
        if counts.surprise < 2:
            luck = "Luck alone often makes a gap of that size."
        elif counts.surprise < 5:
            luck = "Luck makes such a gap only now and then. Watch more Dragons: does it last?"
        else:
            luck = "That gap is far too wide to be luck."
        said = "" if self.cards else self.guess.reminder
        return (
            f"After a drought of {counts.drought} or more, {late} of {turns} were the Dragon. "
            f"At other times, {early} were. {luck}{said}"
        )
