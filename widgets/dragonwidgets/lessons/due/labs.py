"""Lesson 3's labs: a guess, the wait for the Dragon, and what follows a drought."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from pathlib import Path
from random import Random

from dragonlib.engine import DragonError, counted
from dragonlib.engine.formats import decimal, percent
from dragonlib.thief import HouseRules
from dragonlib.thief import house as rules
from dragonwidgets.teaching.prose import KIT_STYLE
from dragonwidgets.teaching.rolling import (
    THROWS,
    RollingLab,
    Throw,
    Watched,
    prediction_form,
    radios,
    two_dice,
)
from dragonwidgets.ui.art import coin, dragon_shape
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import announce, button, number_box, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .content import ALL, DRAGON, DROUGHT

STYLES = (KIT_STYLE, Path(__file__).with_name("labs.css"))
ACTIONS = {throw: HouseRules().action(sum(throw)) for throw in THROWS}
HUNCHES = {"more": "More likely", "same": "Just as likely", "less": "Less likely"}
LONGEST_GUESS = 1000

WAIT_BAND, WAIT_BANDS = 12, 8
DROUGHT_BAND = 6
DROUGHT_BANDS = DROUGHT // DROUGHT_BAND + 1
WAITS_AT_ONCE = 1000
MOST_MARKS = 150


def until_dragon(random: Random) -> Iterator[Throw]:
    while ACTIONS[throw := random.choice(THROWS)] != rules.DRAGON:
        yield throw
    yield throw


class Guess(Watched):
    """A hunch about the next roll, and a guess at the median wait."""

    styles = STYLES

    def __init__(self) -> None:
        super().__init__()
        self.hunch = ""
        self.wait: int | None = None

    def do_lock(self, action: Action) -> None:
        if action.form.get("hunch") not in HUNCHES:
            raise DragonError("Choose an answer to the first question, then lock it in.")
        self.wait = action.number("wait", 1, LONGEST_GUESS, "Your guess at the wait")
        self.hunch = action.form["hunch"]

    def do_unlock(self, action: Action) -> None:
        self.hunch = ""

    def draw(self) -> Child:
        hunches = radios("hunch", HUNCHES, self.hunch)
        box = tag("div.dt-row.dt-answer", number_box("Your guess", "wait", self.wait))
        questions = {
            f"After {DROUGHT} rolls without a Dragon, how likely is it on the next?": hunches,
            "Half of all waits for the Dragon are over by which roll?": box,
        }
        return prediction_form(questions, bool(self.hunch), "Locked in. The rolls will tell.")

    def still(self) -> Child:
        return tag(
            "ul",
            tag("li", f"After {DROUGHT} rolls without a Dragon, is it more likely on the next, or less?"),
            tag("li", "Half of all waits for the Dragon are over by which roll?"),
        )


class Waits(RollingLab):
    """One wait, roll by roll, and a chart of all the waits so far."""

    styles = STYLES

    def __init__(self, guess: Guess, seed: int | None = None) -> None:
        self.guess = guess
        guess.watchers += (self,)
        self.theory = False
        super().__init__(seed)

    def clear(self) -> None:
        self.waits: Counter[int] = Counter()
        self.run: list[Throw] = []
        """The wait in hand, which stays on show once it is over."""

    @property
    def over(self) -> bool:
        return bool(self.run) and ACTIONS[self.run[-1]] == rules.DRAGON

    @property
    def median(self) -> int:
        """The first roll by which half of the waits were over."""
        lengths = sorted(self.waits)
        ended = accumulate(self.waits[length] for length in lengths)
        return next(n for n, done in zip(lengths, ended, strict=True) if 2 * done >= self.waits.total())

    def do_roll(self, action: Action) -> None:
        self.run = ([] if self.over else self.run) + [self.random.choice(THROWS)]
        if self.over:
            self.waits[len(self.run)] += 1

    def do_wait(self, action: Action) -> None:
        for _ in range(int(action.value)):
            self.run = ([] if self.over else self.run) + list(until_dragon(self.random))
            self.waits[len(self.run)] += 1

    def do_theory(self, action: Action) -> None:
        self.theory = not self.theory

    def draw(self) -> Child:
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack",
            tag(
                "div.dt-row",
                button("Roll once", "roll", cls="dt-primary"),
                button("Roll to the Dragon", "wait", 1, cls="dt-primary"),
                button(f"{WAITS_AT_ONCE:,} waits", "wait", WAITS_AT_ONCE, cls="dt-primary"),
                button("Show the theory", "theory", picture="eye", aria_pressed=self.theory, cls="dt-last"),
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
        bands: Counter[int] = Counter()
        for length, times in self.waits.items():
            bands[min((length - 1) // WAIT_BAND, WAIT_BANDS)] += times
        series = [Series("Your waits", [bands[at] / (bands.total() or 1) for at in range(len(labels))])]
        if self.theory:
            left = [float(DRAGON.none_in(start)) for start in starts]
            chances = [now - then for now, then in zip(left, [*left[1:], 0], strict=True)]
            series.append(Series("Theory", chances, "dot", colour=3))
        title = f"Share of {self.waits.total():,} {'wait' if self.waits.total() == 1 else 'waits'}"
        across = f"Rolls to the Dragon: up to {WAIT_BAND}, then up to {2 * WAIT_BAND}, and so on"
        return bar_chart(title, labels, series, high=0.4, show=percent, x_title=across, height=200)

    def _remark(self) -> str:
        theory = (
            self.theory
            and f" In theory, half are over by roll {DRAGON.median}, and the mean is {DRAGON.mean}."
        )
        if not self.waits:
            return f"No wait has ended yet.{theory or ''}"
        mean = Fraction(sum(length * times for length, times in self.waits.items()), self.waits.total())
        guessed = f" (you guessed {self.guess.wait})" if self.guess.hunch else ""
        if self.waits.total() == 1:
            return f"One wait tells us little. Try a few more.{theory or ''}"
        return (
            f"Half were over by roll {self.median}{guessed}. The mean was {decimal(mean, 1)}, the shortest "
            f"{min(self.waits)} and the longest {max(self.waits)}.{theory or ''}"
        )

    def still(self) -> Child:
        return tag("p", tag("i", "Run the notebook to wait for the Dragon here, or roll two real dice."))


class Tally:
    """For each band of droughts: the turns taken, the Dragons among them, and the Hoards that they met."""

    def __init__(self) -> None:
        self.turns, self.dragons, self.hoards = ([0] * DROUGHT_BANDS for _ in range(3))

    def add(self, throws: Iterable[Throw]) -> None:
        """One wait: `throws`, up to the first Dragon among them."""
        hoard = 0
        for drought, throw in enumerate(throws):
            band = min(drought, DROUGHT) // DROUGHT_BAND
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


class Droughts(RollingLab):
    """Every roll, sorted by the drought before it. Cards that are not put back make the contrast."""

    styles = STYLES

    def __init__(self, guess: Guess, seed: int | None = None) -> None:
        self.guess = guess
        guess.watchers += (self,)
        self.cards = False
        super().__init__(seed)

    def clear(self) -> None:
        self.tallies = {False: Tally(), True: Tally()}

    def do_source(self, action: Action) -> None:
        self.cards = action.value == "cards"

    def do_count(self, action: Action) -> None:
        for _ in range(WAITS_AT_ONCE):
            # A fresh shuffle for each wait, as after each Dragon.
            self.tallies[self.cards].add(
                self.random.sample(THROWS, ALL) if self.cards else until_dragon(self.random)
            )

    def draw(self) -> Child:
        tally, remark = self.tallies[self.cards], self._remark()
        turns = "cards" if self.cards else "rolls"
        labels = [f"{start}–{start + DROUGHT_BAND - 1}" for start in range(0, DROUGHT, DROUGHT_BAND)]
        labels.append(f"{DROUGHT}+")
        across = f"{turns.capitalize()} since the last Dragon"
        chance = [Series("Dragons", tally.per_turn(tally.dragons))]
        prize = [Series("Counters", tally.per_turn(tally.hoards), colour=1)]
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack",
            tag(
                "div.dt-row",
                button(f"Watch {WAITS_AT_ONCE:,} Dragons", "count", cls="dt-primary"),
                tag(
                    "div.dt-row.dt-last",
                    button("Dice", "source", "dice", aria_pressed=not self.cards),
                    button(f"A pack of {ALL} cards", "source", "cards", aria_pressed=self.cards),
                ),
            ),
            tag(
                "div.dt-columns.dt-droughts",
                bar_chart(
                    "The chance: Dragon next",
                    labels,
                    chance,
                    high=0.35,
                    show=percent,
                    x_title=across,
                    height=190,
                ),
                bar_chart("The prize: mean Hoard", labels, prize, high=15, x_title=across, height=190),
            ),
            self._two_way(tally, turns),
            tag("p.dt-note", remark),
            self.seed_row(),
            announce(remark),
        )

    def _two_way(self, tally: Tally, turns: str) -> Html:
        def row(name: str, dragons: int, seen: int) -> list[Child]:
            share = percent(Fraction(dragons, seen)) if seen else "–"
            return [name, f"{dragons:,}", f"{seen - dragons:,}", tag("b", share)]

        rows = [row(f"{DROUGHT} or more", *tally.late), row(f"Under {DROUGHT}", *tally.early)]
        return table(f"What came next, in {turns}", ["Drought", "Dragon", "No Dragon", "Share"], rows)

    def _remark(self) -> str:
        tally = self.tallies[self.cards]
        if not tally.late[1]:
            if self.cards:
                return "One card for each throw, not put back until the Dragon shows. What do you expect now?"
            return "If the Dragon can be due, its chance should climb from left to right. Does it?"
        late, early = (percent(Fraction(*counts)) for counts in (tally.late, tally.early))
        turns = "cards" if self.cards else "rolls"
        if tally.surprise < 2:
            luck = "Luck alone often makes a gap of that size."
        elif tally.surprise < 5:
            luck = "Luck makes such a gap only now and then. Watch more Dragons: does it last?"
        else:
            luck = "That gap is far too wide to be luck."
        said = self.guess.hunch and not self.cards and f" You said: {HUNCHES[self.guess.hunch].lower()}."
        return (
            f"After a drought of {DROUGHT} or more, {late} of {turns} were the Dragon. At other times, "
            f"{early} were. {luck}{said or ''}"
        )

    def still(self) -> Child:
        return tag(
            "p", tag("i", "Run the notebook to count what follows a drought, with dice and with cards.")
        )
